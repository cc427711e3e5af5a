//! Seeded puzzles with none, one and many solutions.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sudoku_core::{Backend, Batch, Candidates, Count, Puzzle, SolveError, Solver, Sudoku};

use crate::naive::{self, Marks};

const LIMIT: usize = 40;

fn samples<T>(count: usize, strategy: impl Strategy<Value = T>) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count)
        .map(|_| strategy.new_tree(&mut runner).unwrap().current())
        .collect()
}

/// A full grid grown from three shuffled boxes, which never clash.
fn grids() -> impl Strategy<Value = [u8; 81]> {
    let boxful = || Just((1..=9).collect::<Vec<u8>>()).prop_shuffle();
    [boxful(), boxful(), boxful()].prop_map(|boxes| {
        let mut values = [0; 81];
        for (n, &digit) in boxes.concat().iter().enumerate() {
            values[n / 9 * 30 + n % 9 / 3 * 9 + n % 3] = digit;
        }
        naive::solutions(&naive::marks(&values), 1)[0]
    })
}

/// Some cells of a grid, one of them perhaps changed.
fn puzzles() -> impl Strategy<Value = Sudoku> {
    let cells = Just((0..81).collect::<Vec<usize>>()).prop_shuffle();
    (grids(), cells, 26..50_usize, 0..20_u8).prop_map(|(mut values, cells, givens, change)| {
        cells[givens..].iter().for_each(|&cell| values[cell] = 0);
        if change <= 9 {
            values[cells[0]] = change;
        }
        Sudoku::from_values(values).unwrap()
    })
}

/// Checks every verb on every back end, and returns the number of solutions up to 2.
fn check(solver: &Solver, marks: &Marks) -> usize {
    let mut expected = naive::solutions(marks, LIMIT);
    expected.sort_unstable();
    let order: Vec<_> = solver.solutions().take(LIMIT).map(Result::unwrap).collect();
    assert!(
        order
            .iter()
            .all(|grid| naive::completes(grid.values(), marks))
    );
    let mut found: Vec<_> = order.iter().map(|grid| grid.values()).collect();
    found.sort_unstable();
    found.dedup();
    assert_eq!(found.len(), expected.len(), "{solver:?}");
    assert!(found.len() == LIMIT || found == expected, "{solver:?}");

    for backend in Backend::available() {
        let solver = solver.clone().backend(backend);
        assert!(
            solver.solutions().take(LIMIT).flatten().eq(order.clone()),
            "{solver:?}"
        );
        let count = if found.len() == LIMIT {
            Count::AtLeast
        } else {
            Count::Exact
        };
        assert_eq!(
            solver.count_up_to(LIMIT as u128),
            count(found.len() as u128)
        );
        assert_eq!(solver.solve_any().ok().as_ref(), order.first());
        match solver.solve() {
            Ok(solution) => assert_eq!([solution], *order),
            Err(SolveError::Many(two)) => assert_eq!(two.solutions(), order[..2]),
            Err(error) => assert_eq!((error, order.len()), (SolveError::NoSolution, 0)),
        }
    }
    found.len().min(2)
}

#[test]
fn every_back_end_agrees_with_the_naive_solver_on_givens() {
    println!("back ends: {:?}", Backend::available());
    let mut kinds = [0; 3];
    for puzzle in samples(3000, puzzles()) {
        kinds[check(&puzzle.solver(), &naive::marks(puzzle.values()))] += 1;
    }
    assert!(kinds.iter().all(|&puzzles| puzzles > 200), "{kinds:?}");
}

#[test]
fn every_back_end_agrees_with_the_naive_solver_on_pencil_marks() {
    let extras = prop::collection::vec((0..512_u16, 0..512_u16, 0..512_u16), 81);
    let mut kinds = [0; 3];
    for (grid, extras, lost) in samples(400, (grids(), extras, 0..200_usize)) {
        let mut marks = naive::marks(&grid);
        let mut solver = Sudoku::EMPTY.solver();
        for (at, cell) in Sudoku::EMPTY.cells().enumerate() {
            let (a, b, c) = extras[at];
            marks[at] = if at == lost {
                a & b
            } else {
                marks[at] | a & (b | c)
            };
            solver = solver
                .restrict(cell, Candidates::from_bits(marks[at].into()))
                .unwrap();
        }
        kinds[check(&solver, &marks)] += 1;
    }
    assert!(kinds.iter().all(|&puzzles| puzzles > 10), "{kinds:?}");
}

#[test]
fn batches_of_every_length_agree_with_the_naive_solver_on_every_back_end() {
    let puzzles = samples(400, puzzles());
    let naive = |puzzle: &Sudoku| naive::solutions(&naive::marks(puzzle.values()), LIMIT);
    let expected: Vec<_> = puzzles.iter().map(naive).collect();
    for backend in Backend::available() {
        let batch = Batch::new().backend(backend);
        // Each length has other puzzles. The longest fill every slot of a pool twice over.
        for range in (0..=110).map(|length| length * 2..length * 3) {
            let (puzzles, expected) = (&puzzles[range.clone()], &expected[range]);
            let (solved, any) = (batch.solve(puzzles), batch.solve_any(puzzles));
            let counts = batch.count_up_to(puzzles, LIMIT as u128);
            assert_eq!([solved.len(), any.len(), counts.len()], [puzzles.len(); 3]);
            for (at, (puzzle, grids)) in puzzles.iter().zip(expected).enumerate() {
                assert_eq!(
                    counts[at].found(),
                    grids.len() as u128,
                    "{backend} {puzzle}"
                );
                assert_eq!(counts[at].is_exact(), grids.len() < LIMIT);
                match (&solved[at], &grids[..]) {
                    (Err(SolveError::NoSolution), []) | (Err(SolveError::Many(_)), [_, _, ..]) => {}
                    (Ok(solution), [grid]) => assert_eq!(solution.values(), grid),
                    (answer, _) => panic!("{backend} {puzzle}: {answer:?}"),
                }
                assert_eq!(
                    (&solved[at], &any[at]),
                    (&puzzle.solve(), &puzzle.solve_any())
                );
            }
        }
    }
}

#[test]
fn a_large_count_is_the_same_on_every_back_end() {
    let mut large = 0;
    for grid in samples(12, grids()) {
        let values = std::array::from_fn(|at| if at % 3 == at / 9 % 3 { grid[at] } else { 0 });
        let puzzle = Sudoku::from_values(values).unwrap();
        let all = naive::solutions(&naive::marks(&values), 3000).len() as u128;
        large += usize::from((300..3000).contains(&all));
        for backend in Backend::available() {
            for limit in [256, 257, 513, all, 3000] {
                let expected = if all < limit {
                    Count::Exact(all)
                } else {
                    Count::AtLeast(limit)
                };
                assert_eq!(
                    puzzle.solver().backend(backend).count_up_to(limit),
                    expected
                );
            }
        }
    }
    assert!(large > 0);
}

#[test]
fn a_batch_mixes_classic_puzzles_with_others() {
    let mut puzzles: Vec<Puzzle> = samples(60, puzzles()).into_iter().map(Into::into).collect();
    for at in [0, 7, 8, 62] {
        puzzles.insert(at, "1.....2..3.....4".parse().unwrap());
    }
    let solved: Vec<_> = puzzles.iter().map(Puzzle::solve).collect();
    assert_eq!(Batch::new().solve(&puzzles), solved);
    assert_eq!(
        Batch::new().count_up_to(&puzzles, 0),
        [Count::AtLeast(0); 64]
    );
    #[cfg(feature = "rayon")]
    assert_eq!(Batch::new().par_solve(&puzzles), solved);
}

#[test]
fn a_batch_keeps_the_order_of_its_puzzles() {
    let puzzles = samples(300, puzzles());
    let batch = Batch::new();
    let solved: Vec<_> = puzzles.iter().map(Sudoku::solve).collect();
    let any: Vec<_> = puzzles.iter().map(Sudoku::solve_any).collect();
    let counts: Vec<_> = puzzles.iter().map(|puzzle| puzzle.count_up_to(9)).collect();
    assert_eq!(batch.solve(&puzzles), solved);
    assert_eq!(batch.solve_any(&puzzles), any);
    assert_eq!(batch.count_up_to(&puzzles, 9), counts);
    #[cfg(feature = "rayon")]
    {
        assert_eq!(batch.par_solve(&puzzles), solved);
        assert_eq!(batch.par_solve_any(&puzzles), any);
        assert_eq!(batch.par_count_up_to(&puzzles, 9), counts);
    }
}
