//! Models with known answers, and those that a model refuses.

use std::env;

use backtrack::constraint::*;
use backtrack::{Budget, Count, Rng};

use crate::pencil;

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn published_pencil_puzzles_have_their_one_solution() {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    let mut unsound = Vec::new();
    for (kind, build) in pencil::KINDS {
        for [name, problem, solution] in pencil::read(folder.as_ref(), kind) {
            let words = solution.split_once('\n').unwrap().1.split_whitespace();
            let expected = Vec::from_iter(words.filter_map(|word| word.parse::<i64>().ok()));
            let found = pencil::solve(build, &problem);
            if found != [expected] {
                unsound.push(format!("{kind} {name}: {}", found.len()));
            }
        }
    }
    assert!(unsound.is_empty(), "{unsound:?}");
}

#[test]
fn overflow_in_a_sum_or_a_product_is_an_error() {
    let mut model = Model::new();
    let [a, b, c] = model.array([-(1 << 31), 1, 1 << 31]).unwrap();
    let overflows = |error, at| matches!(error, Error::Overflow { variable, .. } if variable == at);
    let too_large = [
        (product([a, b, c], 1), 2),
        (product([a, b, a], c), 0),
        (linear([(1 << 31, a), (-(1 << 31), b)], 0), 1),
        (linear([(i64::MIN, c)], ..=0), 2),
        (any_of([sum([a], 1), linear([(1 << 32, b)], 0)]), 1),
    ];
    for (constraint, at) in too_large {
        assert!(overflows(model.add((), constraint).unwrap_err(), at));
    }
    assert!(overflows(model.minimize([(1 << 32, c)]).unwrap_err(), 2));
    assert_eq!(model.count(), Count::Exact(27));

    model.add((), product([a, b], 1 << 62)).unwrap();
    assert_eq!(
        model.minimize([((1 << 32) - 1, a)]).unwrap().unwrap().1,
        i64::MIN + (1 << 31)
    );
    assert_eq!(model.count(), Count::Exact(6));
}

#[test]
fn the_ends_of_the_integers_are_values_like_any_other() {
    for values in [
        [i64::MIN, 0, i64::MAX],
        [i64::MAX - 2, i64::MAX - 1, i64::MAX],
        [i64::MIN, i64::MIN + 1, i64::MIN + 2],
    ] {
        let mut model = Model::new();
        let vars @ [a, b, c] = model.array(values).unwrap();
        let index = model.variable(-1..=3).unwrap();
        model.add((), all_different(vars)).unwrap();
        model.add((), relation(a, b, |a, b| a < b)).unwrap();
        model.add((), element(vars, index, values[2])).unwrap();
        model.add((), count([c], [values[0]], 0)).unwrap();
        for learning in [Learning::Never, Learning::Always] {
            let possible = model.solver().learning(learning).possible_values();
            assert_eq!(
                possible,
                [&values[..1], &values[1..], &values[1..], &[1, 2]]
            );
        }
    }
}

#[test]
fn each_limit_is_named() {
    let mut model = Model::new();
    let wide = model
        .variable((0..64).map(|at| at * at).cycle().take(200))
        .unwrap();
    let refusal = model.variable(0..).unwrap_err().to_string();
    assert_eq!(refusal, "variable 1 has more than the limit of 64 values");
    assert_eq!(
        model.variables(usize::MAX, 0..2),
        Err(Error::TooManyVariables)
    );

    let stranger = Model::<()>::new().variables(5, 0..2).unwrap()[4];
    let nested = (0..10_000).fold(among(wide, [0]), |inner, _| any_of([inner]));
    let endless = automaton(
        [wide; 6],
        0,
        |state, value| Some(4096 * state + value),
        |_| true,
    );
    let refused = [
        (among(stranger, [0]), "variable 4 is not in this model"),
        (
            table([wide], [[1, 4]]),
            "row 0 has 2 values for 1 variables",
        ),
        (nested, "limit of 32"),
        (endless, "limit of 1048576 transitions"),
    ];
    for (constraint, words) in refused {
        assert!(
            model
                .add((), constraint)
                .unwrap_err()
                .to_string()
                .contains(words)
        );
    }
    assert_eq!(model.count(), Count::Exact(64));
}

fn latin_square(side: usize) -> (Model<()>, Vec<Var>) {
    let mut model = Model::new();
    let cells = model.variables(side * side, 0..side as i64).unwrap();
    for (line, (a, b)) in (0..side).flat_map(|line| [(line, (side, 1)), (line, (1, side))]) {
        model
            .add(
                (),
                all_different((0..side).map(|at| cells[line * a + at * b])),
            )
            .unwrap();
    }
    (model, cells)
}

/// More solutions than a search remembers, so the tree search must end what learning began.
#[test]
fn latin_squares_are_counted_in_every_mode() {
    let (model, cells) = latin_square(5);
    let fix = |solver: Solver, at: usize| solver.restrict(cells[at], [at as i64]).unwrap();
    for learning in [Learning::Auto, Learning::Never, Learning::Always] {
        let solver = (0..5).fold(model.solver().learning(learning), fix);
        // OEIS A002860 has 161,280, which is this for each of the 120 first rows.
        assert_eq!(solver.count(), Count::Exact(1344));
    }
}

/// It takes thousands of conflicts, so clauses are forgotten while solutions that were found stay ruled out.
#[test]
fn ten_queens_are_counted_by_learning_alone() {
    let mut model = Model::new();
    let queens = model.variables(10, 0..10).unwrap();
    model.add((), all_different(queens.clone())).unwrap();
    for (row, &queen) in queens.iter().enumerate() {
        for (gap, &other) in (1..).zip(&queens[row + 1..]) {
            let apart = relation(queen, other, move |a, b| (a - b).abs() != gap);
            model.add((), apart).unwrap();
        }
    }
    let solver = model.solver().learning(Learning::Always);
    assert_eq!(solver.count(), Count::Exact(724));
}

#[test]
fn a_large_square_is_completed_in_different_ways() {
    let (side, rng) = (30, &mut Rng::new(1));
    let (model, cells) = latin_square(side);
    let full = model.solver().seed(1).first().unwrap();
    let givens = Vec::from_iter(cells.iter().copied().filter(|_| rng.index(100) < 40));
    let give = |solver: Solver, &cell: &Var| solver.restrict(cell, [full[cell]]).unwrap();
    let solver = givens
        .iter()
        .fold(model.solver(), give)
        .budget(&Budget::unlimited().nodes(300_000));
    let found: Vec<_> = solver
        .solutions()
        .take(3)
        .collect::<Result<_, _>>()
        .unwrap();
    assert!(found[0] != found[1] && found[1] != found[2] && found[0] != found[2]);
    for one in &found {
        assert!(givens.iter().all(|&cell| one[cell] == full[cell]));
        for (line, (a, b)) in (0..side).flat_map(|line| [(line, (side, 1)), (line, (1, side))]) {
            let seen: u64 = (0..side)
                .map(|at| 1 << one.values()[line * a + at * b])
                .sum();
            assert_eq!(seen, (1 << side) - 1);
        }
    }
}

/// Each sum is easy to meet. Together they ask more of the rows than those have.
#[test]
fn overlapping_sums_are_refuted_with_little_search() {
    let (mut model, cells) = latin_square(9);
    for shift in 0..5 {
        let diagonal = (0..9).map(|row| cells[9 * row + (row + shift) % 9]);
        model.add((), sum(diagonal, 64)).unwrap();
    }
    let solver = model.solver().budget(&Budget::unlimited().nodes(20_000));
    assert_eq!(solver.count(), Count::Exact(0));
}
