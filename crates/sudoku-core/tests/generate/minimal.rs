//! Minimising, against the naive solver.

use sudoku_core::{Budget, Cell, Generator, Layout, Puzzle, SolveError, Stopped, Sudoku};

use crate::naive::is_minimal;

#[test]
fn minimising_keeps_the_solution_and_leaves_no_spare_given() {
    for k in 0..30 {
        let sudoku = Generator::new(1)
            .givens(22 + k as usize..)
            .puzzle(k)
            .unwrap();
        assert_eq!(sudoku.is_minimal(), Ok(is_minimal(sudoku)));
        let lean = sudoku.minimize().unwrap();
        assert!(
            lean.givens()
                .all(|(cell, digit)| sudoku.get(cell) == Some(digit))
        );
        assert!(is_minimal(lean) && lean.is_minimal() == Ok(true));
        assert_eq!(lean.solve(), sudoku.solve());
        assert_eq!(Puzzle::from(sudoku).minimize(), Ok(lean.into()));
    }
}

#[test]
fn other_puzzles_are_minimised_under_a_budget() {
    let generator = Generator::new(2).layout(Layout::new(6).unwrap()).jigsaw();
    let puzzle = generator.givens(25..).generate().unwrap();
    let lean = puzzle.minimize().unwrap();
    assert_eq!(
        (puzzle.is_minimal(), lean.is_minimal()),
        (Ok(false), Ok(true))
    );
    assert!(lean.solve() == puzzle.solve() && is_minimal(lean));
    let stopped = puzzle
        .solver()
        .budget(&Budget::unlimited().nodes(50))
        .minimize();
    assert_eq!(stopped, Err(SolveError::Stopped(Stopped::Nodes)));
}

#[test]
fn a_puzzle_without_one_solution_is_an_error() {
    assert!(matches!(Sudoku::EMPTY.minimize(), Err(SolveError::Many(_))));
    assert_eq!(
        Sudoku::from_values([1; 81]).unwrap().is_minimal(),
        Err(SolveError::NoSolution)
    );
}

#[test]
fn a_restriction_stays_as_marks_and_spares_its_given() {
    let sudoku = Generator::new(3).generate().unwrap();
    let (cell, digit): (Cell, _) = sudoku.givens().next().unwrap();
    let solver = sudoku.solver().restrict(cell, digit.into()).unwrap();
    let mut expected = Puzzle::from(sudoku);
    expected.set_marks(cell, Some(digit.into())).unwrap();
    assert_eq!(expected.is_minimal(), Ok(false));
    expected.set(cell, None).unwrap();
    assert_eq!(solver.minimize(), Ok(expected));
}
