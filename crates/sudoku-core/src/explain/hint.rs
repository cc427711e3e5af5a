//! What a player should do next: mend a mistake, or take a step.

use alloc::vec::Vec;

use super::Step;
use crate::{Board, Cell, Digit, Solution};

/// What a player should do next.
///
/// ```
/// use sudoku_core::{Board, Cell, Digit, Hint};
///
/// let mut board: Board = "1.....2..3.....4".parse()?;
/// assert!(matches!(board.hint()?, Hint::Step(_)));
/// board.set(Cell::new(0, 1).unwrap(), Digit::new(4))?;
/// assert_eq!(board.hint()?.to_string(), "Mistake: r1c2 is not 4.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Hint {
    /// Mend these first. They are in reading order, and there is at least one.
    Mistakes(Vec<Mistake>),
    /// Take this step.
    Step(Step),
    /// Nothing: the grid is full, and right.
    Solved,
}

/// Something that a player wrote which the solution contradicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Mistake {
    /// The player's digit, which does not belong in the cell.
    WrongDigit(Cell, Digit),
    /// The cell's true digit, which its pencil marks leave out.
    MissingMark(Cell, Digit),
}

impl Mistake {
    /// Where it is.
    #[must_use]
    pub const fn cell(self) -> Cell {
        let (Self::WrongDigit(cell, _) | Self::MissingMark(cell, _)) = self;
        cell
    }

    /// All of a board's, in reading order.
    pub(crate) fn all(board: &Board, solution: &Solution) -> Vec<Self> {
        let mistake = |cell| {
            let (truth, marks) = (solution.get(cell)?, board.marks(cell));
            match board.entry(cell) {
                Some(digit) => (digit != truth).then_some(Self::WrongDigit(cell, digit)),
                None if marks.is_empty() || marks.contains(truth) => None,
                None => Some(Self::MissingMark(cell, truth)),
            }
        };
        board.puzzle().cells().filter_map(mistake).collect()
    }
}
