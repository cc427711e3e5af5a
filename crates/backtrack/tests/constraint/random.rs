//! Random models agree with brute force.

use backtrack::constraint::{Learning, Solution, Solver};
use backtrack::{Budget, Count, Part, Rng};

use crate::plain::{Problem, Rule};

const MODES: [Learning; 3] = [Learning::Never, Learning::Always, Learning::Auto];

pub(crate) fn sorted(solutions: impl IntoIterator<Item = Solution>) -> Vec<Vec<i64>> {
    let mut all = Vec::from_iter(solutions.into_iter().map(|one| one.values().to_vec()));
    all.sort();
    all
}

/// Checks every verb in every mode, and gives the number of solutions.
fn check(problem: &Problem, rng: &mut Rng) -> usize {
    let ((model, vars, _), expected) = (problem.model(), problem.solutions());
    let cost = Vec::from_iter(vars.iter().map(|&var| (rng.index(9) as i64 - 4, var)));
    let cost_of = |values: &[i64]| {
        cost.iter()
            .map(|&(by, var)| by * values[var.index()])
            .sum::<i64>()
    };
    let possible = Vec::from_iter((0..vars.len()).map(|var| {
        let values = std::collections::BTreeSet::from_iter(expected.iter().map(|one| one[var]));
        Vec::from_iter(values)
    }));
    for mode in MODES {
        let mut solver = model.solver().learning(mode);
        if rng.index(2) == 0 {
            solver = solver.seed(rng.next_u64());
        }
        assert_eq!(sorted(solver.solutions()), expected, "{mode:?} {problem:?}");
        let few = if expected.len() < 3 {
            Count::Exact(expected.len() as u128)
        } else {
            Count::AtLeast(3)
        };
        assert_eq!(solver.count_up_to(3), few);
        assert_eq!(solver.possible_values(), possible, "{mode:?} {problem:?}");
        let best = solver.minimize(cost.clone()).unwrap();
        assert_eq!(
            best.as_ref().map(|best| best.1),
            expected.iter().map(|one| cost_of(one)).min(),
            "{mode:?} {problem:?}"
        );
        assert!(best.is_none_or(|(one, cost)| cost_of(one.values()) == cost
            && expected.contains(&one.values().to_vec())));
    }
    expected.len()
}

fn rounds(usual: u64) -> u64 {
    std::env::var("CONSTRAINT_ROUNDS")
        .map_or(usual, |factor| usual * factor.parse::<u64>().unwrap())
}

#[test]
fn small_models_agree_with_brute_force() {
    let counts = (0..rounds(700)).map(|seed| {
        let rng = &mut Rng::new(seed);
        check(&Problem::small(rng), rng)
    });
    let counts = Vec::from_iter(counts);
    assert!(counts.iter().filter(|&&count| count == 0).count() > 100);
    assert!(counts.iter().filter(|&&count| count > 10).count() > 100);
}

#[test]
fn latin_squares_under_any_constraints_agree_with_brute_force() {
    let counts = (0..rounds(60)).map(|seed| {
        let rng = &mut Rng::new(seed);
        let (side, rules) = if seed % 6 == 0 {
            (5, 18)
        } else {
            (4, 2 + rng.index(8))
        };
        check(&Problem::square(rng, side, rules), rng)
    });
    assert!(counts.filter(|&count| count > 1).count() > 20);
}

/// These are too large for brute force, and have enough conflicts for long chains of learnt clauses.
#[test]
fn learning_finds_the_solutions_of_the_plain_search() {
    let mut total = 0;
    for seed in 0..rounds(25) {
        let problem = Problem::square(&mut Rng::new(seed), 6, 22);
        let (solver, budget) = (problem.model().0.solver(), Budget::unlimited().nodes(5000));
        let list = |mode| solver.clone().learning(mode).solutions();
        if solver
            .clone()
            .learning(Learning::Never)
            .budget(&budget)
            .count()
            .is_exact()
        {
            let [plain, learnt, mixed] = MODES.map(|mode| sorted(list(mode)));
            assert!(plain == learnt && plain == mixed, "{problem:?}");
            assert!(
                plain
                    .iter()
                    .all(|one| problem.rules.iter().all(|rule| rule.holds(one)))
            );
            total += plain.len();
        }
    }
    assert!(total > 100);
}

#[test]
fn a_clash_has_no_solution_and_nothing_to_spare() {
    let mut sizes = Vec::new();
    for seed in 0..rounds(500) {
        let problem = Problem::small(&mut Rng::new(seed));
        let has_solution = |labels: &[&usize]| {
            let rules = labels
                .iter()
                .map(|&&at| problem.rules[at].clone())
                .collect();
            !Problem {
                rules,
                ..problem.clone()
            }
            .solutions()
            .is_empty()
        };
        let model = problem.model().0;
        let Some(clash) = model.clash() else {
            assert!(has_solution(&Vec::from_iter(model.labels())));
            continue;
        };
        assert!(!has_solution(&clash), "{problem:?}");
        assert!(
            (0..clash.len()).all(|at| has_solution(&[&clash[..at], &clash[at + 1..]].concat())),
            "{problem:?}"
        );
        sizes.push(clash.len());
    }
    assert!(sizes.iter().filter(|&&size| size > 1).count() > 10);
}

fn in_short_turns(solver: Solver, nodes: u64) -> Vec<Solution> {
    let budget = Budget::unlimited().nodes(nodes);
    let (mut solutions, mut all) = (solver.budget(&budget).solutions(), Vec::new());
    while let Some(next) = solutions.next() {
        match next {
            Ok(solution) => all.push(solution),
            Err(_) => _ = solutions.resume(&budget),
        }
    }
    all
}

#[test]
fn parts_threads_and_resumed_searches_give_the_whole() {
    for seed in 0..rounds(60) {
        let rng = &mut Rng::new(seed);
        let problem = if seed % 3 == 0 {
            Problem::square(rng, 4, 3)
        } else {
            Problem::small(rng)
        };
        let (model, vars, _) = problem.model();
        let solver = model.solver().learning(MODES[rng.index(3)]);
        let whole = Vec::from_iter(solver.solutions());
        assert_eq!(in_short_turns(solver.clone(), 1 + rng.below(5)), whole);
        let mut together = Vec::new();
        for part in Part::all(2 + rng.below(3) as u32).unwrap() {
            let solver = solver.clone().part(part);
            let own = in_short_turns(solver.clone(), 3);
            let least = own.iter().map(|one| one[vars[0]]).min();
            assert_eq!(
                solver.minimize([(1, vars[0])]).unwrap().map(|best| best.1),
                least
            );
            assert_eq!(solver.possible_values()[0].first().copied(), least);
            #[cfg(feature = "rayon")]
            assert_eq!(solver.par_count(), Count::Exact(own.len() as u128));
            together.extend(own);
        }
        #[cfg(feature = "rayon")]
        assert_eq!(solver.par_count(), Count::Exact(whole.len() as u128));
        assert_eq!(sorted(together), sorted(whole), "{problem:?}");
    }
}

#[test]
fn one_constraint_alone_strikes_no_value_of_a_solution() {
    let mut struck = 0;
    for seed in 0..rounds(300) {
        let problem = Problem::small(&mut Rng::new(seed));
        if problem
            .domains
            .iter()
            .flatten()
            .any(|value| !(-2..62).contains(value))
        {
            continue;
        }
        let (model, _, ids) = problem.model();
        let mask = |values: &Vec<i64>| values.iter().fold(0, |all, value| all | 1 << (value + 2));
        let (masks, solutions) = (
            Vec::from_iter(problem.domains.iter().map(mask)),
            problem.solutions(),
        );
        for id in ids {
            let Ok(strikes) = model.deductions().strikes(id, -2, &masks) else {
                assert!(solutions.is_empty(), "{problem:?}");
                continue;
            };
            for (var, values) in strikes {
                assert!(
                    solutions
                        .iter()
                        .all(|one| values >> (one[var.index()] + 2) & 1 == 0),
                    "{problem:?}"
                );
                struck += 1;
            }
        }
    }
    assert!(struck > 30);
}

/// Boxes cross rows and columns in several cells, so two candidates can share several items.
#[test]
fn learning_finds_the_solutions_of_grids_with_boxes() {
    let mut total = 0;
    for seed in 0..rounds(30) {
        let rng = &mut Rng::new(seed);
        let domain = |at: usize| {
            let planted = (at / 9 * 3 + at / 27 + at) % 9;
            Vec::from_iter((0..9).filter(|&value| value == planted as i64 || rng.index(100) < 48))
        };
        let house = |(width, house): (usize, usize)| {
            let corner = house * width / 9 * (81 / width) + house * width % 9;
            Rule::Distinct(
                (0..9)
                    .map(|at| corner + at / width * 9 + at % width)
                    .collect(),
            )
        };
        let problem = Problem {
            domains: (0..81).map(domain).collect(),
            rules: (0..27)
                .map(|at| house(([9, 1, 3][at / 9], at % 9)))
                .collect(),
        };
        let solver = problem.model().0.solver();
        let [plain, learnt] = [Learning::Never, Learning::Always]
            .map(|mode| sorted(solver.clone().learning(mode).solutions()));
        assert!(!plain.is_empty() && plain == learnt, "{problem:?}");
        total += plain.len();
    }
    assert!(total > 30);
}
