//! Why text is not a square.

use alloc::string::String;

/// Why text is not a square. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text holds no row of numbers.
    #[error("there is no square: expected rows of whole numbers")]
    NoSquare,
    /// One square was wanted, and another follows it.
    #[error("line {line}: expected one square, but more numbers follow")]
    #[non_exhaustive]
    SeveralSquares {
        /// Where the second begins.
        line: usize,
    },
    /// A cell is not a whole number.
    #[error("line {line}: {text:?} is not a whole number")]
    #[non_exhaustive]
    NotANumber {
        /// The line of the cell.
        line: usize,
        /// The cell, cut short if it is long.
        text: String,
    },
    /// A number does not fit the type of the cells.
    #[error("line {line}: {text} does not fit the type {cell_type}")]
    #[non_exhaustive]
    OutOfRange {
        /// The line of the number.
        line: usize,
        /// The number, cut short if it is long.
        text: String,
        /// The type, such as `u8`.
        cell_type: &'static str,
    },
    /// A cell is blank where a full square is wanted.
    #[error("line {line}: a cell is blank, but the square must be full")]
    #[non_exhaustive]
    Blank {
        /// The line of the cell.
        line: usize,
    },
    /// A row is longer or shorter than the others.
    #[error("line {line}: a row of length {found} is among rows of length {expected}")]
    #[non_exhaustive]
    UnevenRow {
        /// The line of the row.
        line: usize,
        /// Its length.
        found: usize,
        /// The length of the others.
        expected: usize,
    },
    /// There are more or fewer rows than columns.
    #[error("line {line}: the grid that starts here is {height} high and {width} wide, not square")]
    #[non_exhaustive]
    NotSquare {
        /// The line of the first row.
        line: usize,
        /// The number of rows.
        height: usize,
        /// The length of each.
        width: usize,
    },
    /// The square does not fit in memory.
    #[error("line {line}: the square does not fit in memory")]
    #[non_exhaustive]
    OutOfMemory {
        /// The line that was being read.
        line: usize,
    },
    /// A [`MagicSquare`](crate::MagicSquare) was wanted, and the square is not magic.
    #[error("the square is not magic: {reason}")]
    #[non_exhaustive]
    NotMagic {
        /// The first line that fails, and its sum.
        reason: String,
    },
}
