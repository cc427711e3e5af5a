//! Why a record could not be read, and where.

use alloc::{boxed::Box, string::String};

use crate::{LayoutError, RangeError, rule::RuleError};

/// A record that could not be read. It prints as `line 3: ` and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ReadError {
    line: u64,
    kind: Box<ReadErrorKind>,
}

impl ReadError {
    pub(crate) fn new(line: u64, kind: ReadErrorKind) -> Self {
        let kind = Box::new(kind);
        Self { line, kind }
    }

    /// The line of the fault, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause.
    #[must_use]
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// A puzzle on one line has too few or too many cells.
    #[error("found {found} cells, but a puzzle has {expected}")]
    #[non_exhaustive]
    CellCount {
        /// The cells on the line.
        found: usize,
        /// The cells of a puzzle.
        expected: usize,
    },
    /// A row of a grid has too few or too many cells.
    #[error("found {found} cells, but a row has {expected}")]
    #[non_exhaustive]
    RowLength {
        /// The cells in the row.
        found: usize,
        /// The cells of a whole row.
        expected: usize,
    },
    /// A grid has too few or too many rows.
    #[error("a grid has {expected} rows, but the one that starts here has {found}")]
    #[non_exhaustive]
    RowCount {
        /// The rows that are there.
        found: usize,
        /// The rows of a whole grid.
        expected: usize,
    },
    /// A character stands where a cell should.
    #[error("{symbol:?} in column {column} is not a digit or a blank")]
    #[non_exhaustive]
    Symbol {
        /// The character.
        symbol: char,
        /// Its place in the line, in characters from 1.
        column: usize,
    },
    /// The text can be read in more than one way, for this reason.
    #[error("{0}")]
    Ambiguous(&'static str),
    /// The text is in this form, which the reader does not take.
    #[error("cannot read {0}")]
    Unsupported(&'static str),
    /// The text is in a known form but breaks its rules, or describes no possible puzzle.
    #[error("{0}")]
    Invalid(String),
    /// The puzzle uses this rule, which the library does not know.
    #[error("unknown rule {0:?}")]
    UnknownRule(String),
    /// The regions do not make a grid.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// A cell or a digit is outside the grid's range.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// A rule makes no sense on the grid.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// A [`Sudoku`](crate::Sudoku) was asked for, and only a [`Puzzle`](crate::Puzzle) can hold this.
    #[error("not a classic 9×9 puzzle: it has another size, other boxes, pencil marks or rules")]
    NotClassic,
    /// A record is longer than the limit of 4 MiB.
    #[error("the record is longer than the limit of 4 MiB")]
    TooLong,
    /// There is no puzzle where one must be.
    #[error("found no puzzle")]
    NoPuzzle,
    /// A second puzzle starts in text that must hold only one.
    #[error("found a second puzzle, but expected only one")]
    SecondPuzzle,
    /// The input failed. Nothing is read after this.
    #[cfg(feature = "std")]
    #[error("{message}")]
    #[non_exhaustive]
    Io {
        /// The class of failure.
        kind: std::io::ErrorKind,
        /// What the system said.
        message: String,
    },
}

impl ReadErrorKind {
    pub(crate) const ERROR_VALUE: Self =
        Self::Unsupported("a spreadsheet's error value, such as #N/A");

    pub(crate) fn cells_of(side: usize, found: usize) -> Self {
        let expected = side * side;
        Self::CellCount { found, expected }
    }

    /// The fault of text in a known `form`.
    pub(crate) fn malformed(form: &str, cause: impl core::fmt::Display) -> Self {
        Self::Invalid(alloc::format!("{form}: {cause}"))
    }
}
