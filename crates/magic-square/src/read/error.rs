//! Why text is not a square.

use alloc::string::String;
use core::fmt;

/// Why text is not a square, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    line: u64,
    kind: ParseErrorKind,
}

impl ParseError {
    /// The line, from 1, of the faulty cell or row, or else where the square begins. It is 1 for
    /// text that holds no square.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause.
    #[must_use]
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind != ParseErrorKind::NoSquare {
            write!(f, "line {}: ", self.line)?;
        }
        self.kind.fmt(f)
    }
}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text holds no row of numbers.
    #[error("there is no square: expected rows of whole numbers")]
    NoSquare,
    /// One square was wanted, and another follows it.
    #[error("expected one square, but more numbers follow")]
    SeveralSquares,
    /// A cell is not a whole number.
    #[error("{text:?} is not a whole number")]
    #[non_exhaustive]
    NotANumber {
        /// The cell, cut short if it is long.
        text: String,
    },
    /// A number such as `8.000` could have three decimals or be thousands, and no other cell tells.
    #[error("{text:?} could have three decimals or be thousands: write it without the mark")]
    #[non_exhaustive]
    AmbiguousNumber {
        /// The cell.
        text: String,
    },
    /// The lines could each be a square, or together be one square of numbers with separators.
    #[error(
        "these lines could be a square each, or one square with separators in its numbers: \
         put empty lines between the squares, or take the separators out"
    )]
    AmbiguousRows,
    /// A number does not fit the type of the cells.
    #[error("{text} does not fit the type {cell_type}")]
    #[non_exhaustive]
    OutOfRange {
        /// The number, cut short if it is long.
        text: String,
        /// The type, such as `u8`.
        cell_type: &'static str,
    },
    /// A cell is blank where a full square is wanted.
    #[error("a cell is blank, but the square must be full")]
    Blank,
    /// A row is longer or shorter than the others.
    #[error("a row of length {found} is among rows of length {expected}")]
    #[non_exhaustive]
    UnevenRow {
        /// Its length.
        found: usize,
        /// The length of the others.
        expected: usize,
    },
    /// There are more or fewer rows than columns.
    #[error("the grid that starts here is {height} high and {width} wide, not square")]
    #[non_exhaustive]
    NotSquare {
        /// The number of rows.
        height: usize,
        /// The length of each.
        width: usize,
    },
    /// A [`MagicSquare`](crate::MagicSquare) was wanted, and the square is not magic.
    #[error("the square that starts here is not magic: {reason}")]
    #[non_exhaustive]
    NotMagic {
        /// The first row, column or diagonal that fails, and its sum.
        reason: String,
    },
    /// The square does not fit in memory.
    #[error("the square does not fit in memory")]
    OutOfMemory,
}

impl ParseErrorKind {
    pub(super) fn at(self, line: u64) -> ParseError {
        ParseError { line, kind: self }
    }
}
