//! Problems that are easy only with the right order or the right method. The limits on nodes are
//! far below what a plain search takes.

use backtrack::cover::shapes::{Piece, Shape, Tiling};
use backtrack::cover::{self, Problem};
use backtrack::{Budget, Count, Part, Rng, Stopped};

/// The domino tilings of a board, with items and options in a random order. An id is two cells.
fn dominoes(rows: usize, columns: usize, seed: u64) -> Problem<usize, [usize; 2]> {
    let (mut rng, mut problem) = (Rng::new(seed), Problem::new());
    let mut cells = Vec::from_iter(0..rows * columns);
    let across = cells
        .iter()
        .filter(|&cell| cell % columns > 0)
        .map(|&cell| [cell - 1, cell]);
    let mut pairs =
        Vec::from_iter(across.chain((columns..cells.len()).map(|cell| [cell - columns, cell])));
    rng.shuffle(&mut cells);
    rng.shuffle(&mut pairs);
    cells
        .into_iter()
        .for_each(|cell| problem.add_primary(cell).unwrap());
    pairs
        .into_iter()
        .for_each(|pair| problem.add_option(pair, pair).unwrap());
    problem
}

#[test]
fn a_count_finds_a_narrow_order() {
    let budget = Budget::unlimited().nodes(100_000);
    for (rows, columns, tilings) in [
        (4, 40, 721_463_601_671_126_161),
        (12, 12, 53_060_477_521_960_000),
    ] {
        for problem in [dominoes(rows, columns, 1), dominoes(columns, rows, 2)] {
            assert_eq!(
                problem.solver().budget(&budget).count(),
                Count::Exact(tilings)
            );
            #[cfg(feature = "rayon")]
            assert_eq!(
                problem.solver().budget(&budget).par_count(),
                Count::Exact(tilings)
            );
        }
    }
    let problem = dominoes(4, 40, 3);
    let part = |part| problem.solver().budget(&budget).part(part).count();
    assert_eq!(
        Part::all(2).unwrap().map(part).sum::<Count>(),
        Count::Exact(721_463_601_671_126_161)
    );
}

#[test]
fn a_long_sweep_finds_a_better_order() {
    // The Aztec diamond of order n has 2^(n(n + 1)/2) tilings. It is narrow only on a slant.
    let cells = (0..400).map(|cell: i32| (cell / 20, cell % 20));
    let inside = cells.filter(|&(r, c)| (2 * r - 19).abs() + (2 * c - 19).abs() <= 20);
    let domino = Piece::new("##".parse().unwrap()).unlimited();
    let tiling = Tiling::new(&Shape::from_cells(inside).unwrap(), [domino]).unwrap();
    let solver = tiling.problem().solver();
    let count = solver
        .clone()
        .budget(&Budget::unlimited().nodes(300_000))
        .count();
    assert_eq!(count, Count::Exact(1 << 55));

    let step = Budget::unlimited().nodes(5000);
    let mut samples = solver.clone().budget(&step).samples(1);
    let resumed = std::iter::repeat_with(|| samples.resume(&step).next().unwrap());
    assert_eq!(resumed.flatten().next(), solver.samples(1).next());
}

#[test]
fn many_options_on_one_item_are_counted_and_listed() {
    let n = 20_000_u128;
    let read = |items: &str, lines: &str| {
        cover::read(format!("{items}\n{}", lines.repeat(n as usize)))
            .unwrap()
            .0
    };
    let budget = Budget::unlimited().nodes(20 * n as u64);
    for (items, lines, count) in [
        ("a", "a\n", n),
        ("0:1|a", "a\n", n + 1),
        ("2:3|a", "a\n", (n + 1) * n * (n - 1) / 6),
        ("19998|a", "a\n", n * (n - 1) / 2),
        ("a b", "a\nb\na b\n", n * n + n),
    ] {
        assert_eq!(
            read(items, lines).solver().budget(&budget).count(),
            Count::Exact(count)
        );
    }
    assert_eq!(
        read("0:1|a", "a\n").count_up_to(u128::MAX),
        Count::Exact(n + 1)
    );
}

#[test]
fn samples_spread_evenly_over_many_options() {
    for items in ["a", "0:1|a", "2:3|a"] {
        let text = format!("{items}\n{}", "a\n".repeat(5000));
        let (problem, mut tenths) = (cover::read(text).unwrap().0, [0_u32; 10]);
        for position in problem.samples(1).flatten().take(10_000) {
            tenths[position / 500] += 1;
        }
        assert!(tenths.iter().all(|n| n.abs_diff(1000) < 120), "{tenths:?}");
    }
}

#[test]
fn the_sweep_and_branch_and_bound_find_the_same_costs() {
    for seed in 0..3 {
        let (mut problem, mut rng) = (dominoes(8, 8, seed), Rng::new(seed));
        problem.set_costs(|_| rng.below(1000)).unwrap();
        let costs = |memory| {
            Vec::from_iter(
                problem
                    .solver()
                    .memory(memory)
                    .cheapest(3000)
                    .into_iter()
                    .map(|s| s.1),
            )
        };
        assert_eq!(costs(0), costs(1 << 24));

        let mut best = Vec::new();
        let end = problem
            .solver()
            .budget(&Budget::unlimited().nodes(1500))
            .cheapest(3000, &mut best);
        assert_eq!(end, Err(Stopped::Nodes));
        assert!(!best.is_empty() && best.is_sorted_by_key(|solution| solution.1));
    }
}

#[test]
fn samples_need_no_count_that_fits() {
    // A long strip of two rows starts with an upright domino in 1/φ of its tilings.
    let problem = dominoes(2, 400, 1);
    assert_eq!(problem.count(), Count::AtLeast(u128::MAX));
    let mut upright = 0;
    for tiling in problem.samples(1).take(1000) {
        let mut cells = tiling.concat();
        cells.sort_unstable();
        assert!(cells.into_iter().eq(0..800));
        upright += usize::from(tiling.contains(&[0, 400]));
    }
    assert!((560..680).contains(&upright), "{upright}");
}
