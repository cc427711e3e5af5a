//! Puzzles, games and solutions: a grid with its rules and digits.

mod board;
mod puzzle;
mod solution;
mod sudoku;
mod symbols;
mod topology;

pub(crate) use crate::grid::MAX_SIDE;
use crate::grid::{Candidates, Cell, Digit, Layout, RangeError};
pub(crate) use board::Written;
pub use board::{Board, MoveError};
pub use puzzle::Puzzle;
pub use solution::Solution;
pub use sudoku::Sudoku;
pub use symbols::Symbols;
