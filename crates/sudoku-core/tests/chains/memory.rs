//! An explanation looks only at what has changed since its last step. A hint starts afresh.

use sudoku_core::{Hint, Layout, Puzzle, Rating, Rule};

use crate::puzzles::{classic, minimal};

#[test]
fn each_step_is_the_hint_for_its_board() {
    let mut kings = Puzzle::new(Layout::new(8).unwrap());
    kings.add_rule(Rule::AntiKing).unwrap();
    let others = (0..6).map(|seed| minimal(&kings, seed));
    let mut with_chains = 0;
    for puzzle in (0..120).map(classic).chain(others) {
        let explanation = puzzle.explain().unwrap();
        if explanation.rating() < Rating::tenths(26) {
            continue;
        }
        with_chains += usize::from(explanation.rating() >= Rating::tenths(70));
        let mut board = explanation.start().clone();
        for step in explanation.steps() {
            assert_eq!(board.hint().unwrap(), Hint::Step(step.clone()), "{puzzle}");
            board.apply(step).unwrap();
        }
    }
    assert!(with_chains > 5, "{with_chains}");
}
