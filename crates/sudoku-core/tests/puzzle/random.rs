//! Random small puzzles under each rule, and under mixes, against brute force.

use sudoku_core::{Candidates, Count, Digit, Layout, Puzzle, Rule, SolveError};

use crate::brute;
use crate::source::{KINDS, Source, is_global, layout};

/// Holds every verb to brute force, and returns the number of solutions.
fn compare(puzzle: &Puzzle) -> usize {
    let expected = brute::solutions(puzzle);
    let mut found: Vec<_> = puzzle.solutions().map(|s| s.values().to_vec()).collect();
    found.sort();
    assert_eq!(found, expected, "{puzzle:?}");
    assert_eq!(puzzle.count(), Count::Exact(expected.len() as u128));
    match puzzle.solve() {
        Ok(only) => assert_eq!(expected, [only.values()]),
        Err(SolveError::Many(two)) => {
            assert!(two.differences().count() > 0);
            assert!(
                two.solutions()
                    .iter()
                    .all(|s| expected.contains(&s.values().to_vec()))
            );
        }
        Err(error) => assert_eq!((error, expected.len()), (SolveError::NoSolution, 0)),
    }
    let digits = |at: usize| {
        expected
            .iter()
            .filter_map(|grid| Digit::new(grid[at]))
            .collect()
    };
    let possible: Vec<Candidates> = (0..puzzle.values().len()).map(digits).collect();
    assert_eq!(puzzle.possible_digits(), possible, "{puzzle:?}");
    expected.len()
}

#[test]
fn each_rule_alone_agrees_with_brute_force() {
    for kind in 0..KINDS {
        let solved = (0..48).filter(|&seed| {
            let mut source = Source::new(layout(seed), seed + 100 * kind as u64);
            if is_global(kind) {
                source.meet(kind);
            }
            compare(&source.puzzle(&vec![kind; 1 + seed as usize / 24])) > 0
        });
        assert!(solved.count() > 0, "kind {kind} was never met");
    }
}

#[test]
fn mixed_rules_agree_with_brute_force() {
    let solved = (0..600).filter(|&seed| {
        let mut source = Source::new(layout(seed), seed);
        let mut kinds = Vec::from_iter((0..3).map(|_| 7 + source.rng.index(KINDS - 7)));
        kinds.extend((seed % 3 == 0).then(|| source.rng.index(7)));
        compare(&source.puzzle(&kinds)) > 0
    });
    assert!(solved.count() > 100);
}

/// Digits are taken from a grid that keeps a rule, and then others are put in outside its scope.
#[test]
fn a_rule_is_broken_neither_by_blanks_nor_outside_its_scope() {
    for kind in 0..KINDS {
        let kept = (0..3000).filter_map(|seed| {
            let mut source = Source::new(layout(seed), seed + 100 * kind as u64);
            if is_global(kind) {
                source.meet(kind);
            }
            let (rule, mut puzzle) = (source.rule(kind), source.grid.clone());
            let is_kept = puzzle.add_rule(rule.clone()).is_ok() && puzzle.check().is_ok();
            is_kept.then_some((source, rule, puzzle))
        });
        let kept = Vec::from_iter(kept.take(8));
        assert!(!kept.is_empty(), "kind {kind} was never met");
        for (mut source, rule, mut puzzle) in kept {
            let (scope, mut cells) = (rule.scope(puzzle.layout()), Vec::from_iter(puzzle.cells()));
            source.rng.shuffle(&mut cells);
            for cell in cells {
                let other = Digit::new(1 + source.rng.index(puzzle.side()) as u8);
                puzzle
                    .set(cell, other.filter(|_| !scope.contains(&cell)))
                    .unwrap();
                assert_eq!(puzzle.breaches(), [], "{puzzle:?}");
            }
        }
    }
}

/// Such a table is searched by its sets of digits.
#[test]
fn tables_that_keep_digits_apart_agree_with_brute_force() {
    let solved = (0..200).filter(|&seed| {
        let mut source = Source::new(layout(seed), seed);
        let (mut puzzle, mut table) = (source.puzzle(&[]), source.rule(54));
        if let Rule::Table {
            all_pairs, allowed, ..
        } = &mut table
        {
            allowed.retain(|[a, b]| a != b);
            *all_pairs = true;
        }
        puzzle.add_rule(table).unwrap();
        compare(&puzzle) > 0
    });
    assert!(solved.count() > 20);
}

/// Eight cells of each of three columns sum to 108 at least. Their rows alone would allow 48.
#[test]
fn a_long_sum_is_bounded_by_its_largest_groups() {
    let mut puzzle = Puzzle::default();
    let is_summed = |cell: &sudoku_core::Cell| cell.column().is_multiple_of(4) && cell.row() < 8;
    let terms = Vec::from_iter(puzzle.cells().filter(is_summed).map(|cell| (1, cell)));
    puzzle.add_rule(Rule::Sum { terms, total: 107 }).unwrap();
    let solver = puzzle
        .solver()
        .budget(&sudoku_core::Budget::unlimited().nodes(10));
    assert_eq!(solver.count(), Count::Exact(0));
}

#[test]
fn long_sum_lines_agree_with_brute_force() {
    let solved = (0..36).filter(|&seed| {
        let mut source = Source::new(Layout::new(6).unwrap(), seed);
        let (mut puzzle, mut line) = (source.puzzle(&[]), Vec::from_iter(source.grid.cells()));
        // Each row sums to 21, so a loop through all of them is met wherever it starts.
        line.rotate_left(seed as usize % 7);
        let (sum, closed) = ([21, 42, 63, 7][seed as usize % 4], seed % 3 == 0);
        puzzle
            .add_rule(Rule::SumLine { line, sum, closed })
            .unwrap();
        compare(&puzzle) > 0
    });
    assert!(solved.count() > 8);
}

#[test]
fn many_sums_agree_with_brute_force() {
    let solved = (0..160).filter(|&seed| {
        let mut source = Source::new(layout(seed), seed);
        let mut puzzle = source.puzzle(&[]);
        // Cages that tile most of the grid leave the most innies and outies.
        let mut free: Vec<_> = puzzle.cells().collect();
        for _ in 0..20 * puzzle.side() {
            let Rule::Cage { cells, sum } = source.rule(8) else {
                unreachable!()
            };
            let digits: Candidates = cells.iter().filter_map(|&c| source.grid.get(c)).collect();
            if digits.len() == cells.len().max(2) && cells.iter().all(|c| free.contains(c)) {
                free.retain(|cell| !cells.contains(cell));
                puzzle.add_rule(Rule::Cage { cells, sum }).unwrap();
            }
        }
        compare(&puzzle) > 0
    });
    assert_eq!(solved.count(), 160);
}

/// With a parity in every cell, the houses and the other rules come after 256 constraints.
#[test]
fn hundreds_of_rules_agree_with_brute_force() {
    let solved = (0..6).filter(|&seed| {
        let mut source = Source::new(Layout::new(16).unwrap(), seed);
        let mut puzzle = source.puzzle(&[8, 8, 8, 9, 9]);
        for (cell, digit) in source.grid.givens() {
            let rule = [Rule::Even, Rule::Odd][usize::from(digit.get() % 2)];
            puzzle.add_rule(rule(cell)).unwrap();
        }
        compare(&puzzle) > 0
    });
    assert!(solved.count() > 0);
}

#[test]
fn large_sums_keep_the_grid_that_they_came_from() {
    for (seed, side) in (0..).zip([12, 16, 20, 25]) {
        let mut source = Source::new(Layout::new(side).unwrap(), seed);
        let mut puzzle = source.puzzle(&[]);
        for _ in 0..side {
            let length = 2 + source.rng.index(side / 2);
            let first = source.rng.index(side * side - length);
            let cells: Vec<_> = puzzle
                .cells()
                .skip(first)
                .take(length)
                .filter(|c| c.row() == first / side)
                .collect();
            let sum = Some(source.sum(&cells));
            puzzle.add_rule(Rule::Cage { cells, sum }).unwrap();
            puzzle.add_rule(source.rule(9)).unwrap();
        }
        assert!(
            puzzle
                .solutions()
                .any(|found| found.values() == source.grid.values())
        );
        assert!(
            puzzle
                .solutions()
                .all(|found| brute::filled(&puzzle, found.values()).check().is_ok())
        );
    }
}
