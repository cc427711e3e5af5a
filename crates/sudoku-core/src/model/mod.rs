//! The nouns: cells, digits, puzzles and solutions.

mod board;
mod candidates;
mod cell;
mod digit;
mod house;
mod layout;
mod puzzle;
mod range;
mod solution;
mod sudoku;
mod symbols;

pub use board::{Board, MoveError};
pub use candidates::{Candidates, Digits};
pub use cell::Cell;
pub use digit::Digit;
pub use house::House;
pub use layout::{Layout, LayoutError};
pub use puzzle::Puzzle;
pub use range::RangeError;
pub use solution::Solution;
pub use sudoku::Sudoku;
pub use symbols::Symbols;

/// The longest side of any grid, and so the largest digit.
pub(crate) const MAX_SIDE: usize = 64;
