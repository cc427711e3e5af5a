//! What `why` reports is true, and has nothing to spare.

use sudoku_core::explain::Why;
use sudoku_core::{Budget, Cell, Digit, Layout, Puzzle, Rule, Stopped, Sudoku};

use crate::random::thinned;
use crate::source::Source;

/// The solutions, up to two, with all of `givens` and then without each in turn.
fn counts(base: &Puzzle, givens: &[(Cell, Digit)]) -> Vec<u128> {
    let count = |left_out: Option<usize>| {
        let mut puzzle = base.clone();
        for (_, &(cell, digit)) in (0..).zip(givens).filter(|&(n, _)| Some(n) != left_out) {
            puzzle.set(cell, Some(digit)).unwrap();
        }
        puzzle.count_up_to(2).found()
    };
    let all = [None].into_iter().chain((0..givens.len()).map(Some));
    all.map(count).collect()
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..12).map(|seed| {
        let mut source = Source::new(Layout::new([4, 6, 9][seed as usize % 3]).unwrap(), seed);
        thinned(source.grid.clone(), &mut source)
    })
}

#[test]
fn clashing_givens_have_no_solution_and_each_is_needed() {
    for mut puzzle in puzzles() {
        let solution = puzzle.solve().unwrap();
        assert_eq!(puzzle.why(), Why::Unique(solution.clone()));
        // A wrong digit that repeats no given.
        let board = sudoku_core::Board::new(puzzle.clone());
        let wrong = |at| {
            Some((
                at,
                (board.candidates(at) - solution.get(at)?.into()).first()?,
            ))
        };
        let (cell, digit) = puzzle.cells().find_map(wrong).unwrap();
        puzzle.set(cell, Some(digit)).unwrap();
        let Why::NoSolution { givens, .. } = puzzle.why() else {
            panic!("{puzzle}");
        };
        assert!(givens.contains(&(cell, digit)));
        assert!(givens.iter().all(|&(at, d)| puzzle.get(at) == Some(d)));
        let counts = counts(&Puzzle::new(puzzle.layout().clone()), &givens);
        assert!(counts[0] == 0 && !counts[1..].contains(&0), "{puzzle}");
    }
}

#[test]
fn deciding_givens_leave_one_solution_and_each_is_needed() {
    for mut puzzle in puzzles() {
        for (cell, _) in Vec::from_iter(puzzle.givens().take(2)) {
            puzzle.set(cell, None).unwrap();
        }
        let Why::Many { cells, givens, .. } = puzzle.why() else {
            panic!("{puzzle}");
        };
        let all = Vec::from_iter(puzzle.solutions());
        let varies = |&cell: &Cell| all.iter().any(|one| one.get(cell) != all[0].get(cell));
        assert_eq!(cells, Vec::from_iter(puzzle.cells().filter(varies)));
        let counts = counts(&puzzle, &givens);
        assert!(counts[0] == 1 && counts[1..].iter().all(|&count| count == 2));
    }
}

#[test]
fn each_answer_is_put_in_words() {
    let values = [0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1];
    let mut puzzle = Puzzle::from_values(Layout::new(4).unwrap(), &values).unwrap();
    let start = "The puzzle has several solutions, which differ in 4 cells: r1c1, r1c2, r3c1, r3c2. \
                 This given would make it unique: r1c1=";
    assert!(puzzle.why().to_string().starts_with(start));
    let [blank, four] = [0, 3].map(|column| Cell::new(0, column).unwrap());
    puzzle.add_rule(Rule::Odd(blank)).unwrap();
    let words = |puzzle: &Puzzle| puzzle.why().to_string();
    assert_eq!(words(&puzzle), "The puzzle has exactly one solution.");
    puzzle.add_rule(Rule::Odd(four)).unwrap();
    assert!(words(&puzzle).contains("forbid this given: r1c4=4."));
    puzzle.add_rule(Rule::Even(four)).unwrap();
    assert!(words(&puzzle).contains("allow none, whatever the givens."));
}

#[test]
fn a_budget_stops_the_inquiry() {
    let explainer = Sudoku::EMPTY.explainer();
    let short = explainer.budget(&Budget::unlimited().nodes(3));
    assert_eq!(short.why(), Err(Stopped::Nodes));
    assert!(matches!(Sudoku::EMPTY.why(), Why::Many { cells, .. } if cells.len() == 81));
}
