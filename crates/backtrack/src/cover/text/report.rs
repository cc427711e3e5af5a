//! What a reader says about a text: an error, or warnings.

use alloc::vec::Vec;
use core::fmt;

use super::TextProblem;
use crate::cover::Error;
use crate::cover::allocation::reserve_one;
use crate::cover::search::Kind;

/// Why a text is not a problem, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}{hint}")]
pub struct ReadError {
    line: u64,
    kind: Error,
    hint: Hint,
}

/// The likely cause of an error, where that is not on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    Matrix,
    /// This line was taken for the items, and may be a title.
    Title(u64),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Matrix => f.write_str("; the text looks like a matrix of 0 and 1"),
            Self::Title(line) => write!(
                f,
                "; line {line} lists the items, and a title or a comment must start with `|`"
            ),
        }
    }
}

impl ReadError {
    pub(super) fn new(line: u64, kind: Error) -> Self {
        let hint = Hint::None;
        Self { line, kind, hint }
    }

    pub(super) fn with(self, hint: Hint) -> Self {
        Self { hint, ..self }
    }

    /// The line of the fault, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    #[must_use]
    pub fn kind(&self) -> &Error {
        &self.kind
    }

    /// Whether the text looks like one for [`read_matrix`](super::read_matrix) instead.
    #[doc(hidden)]
    #[must_use]
    pub fn looks_like_matrix(&self) -> bool {
        self.hint == Hint::Matrix
    }
}

/// Something in a text that is allowed, but probably not meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// An option has no primary item, so no search will choose it.
    #[non_exhaustive]
    NoPrimaryItem {
        /// The option's line, from 1.
        line: u64,
    },
    /// An item must be covered and is in no option, so there is no solution.
    #[non_exhaustive]
    UnusedItem {
        /// The line of the items, or the first of a matrix.
        line: u64,
        /// The position of the first such item, from 0.
        item: usize,
    },
    /// The text was read in Knuth's format, but is also a matrix of 0 and 1.
    #[non_exhaustive]
    Matrix {
        /// The line that was taken for the items.
        line: u64,
    },
    /// A line above a matrix is neither a row nor the names of the columns, and was passed over.
    #[non_exhaustive]
    Title {
        /// That line.
        line: u64,
    },
    /// The last columns of a matrix hold only text, and were passed over.
    #[non_exhaustive]
    TextColumn {
        /// The first line of the matrix.
        line: u64,
    },
    /// A name has U+FFFD, which stands for bytes that could not be decoded. Names that differed
    /// only there are now the same.
    #[non_exhaustive]
    Undecoded {
        /// The name's line.
        line: u64,
    },
}

impl Warning {
    /// The line that it is about, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        let (Self::NoPrimaryItem { line }
        | Self::UnusedItem { line, .. }
        | Self::Matrix { line }
        | Self::Title { line }
        | Self::TextColumn { line }
        | Self::Undecoded { line }) = *self;
        line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line())?;
        f.write_str(match self {
            Self::NoPrimaryItem { .. } => "the option has no primary item, so it is in no solution",
            Self::UnusedItem { item, .. } => {
                let number = item + 1;
                return write!(
                    f,
                    "item number {number} is in no option, so there is no solution"
                );
            }
            Self::Matrix { .. } => "read as a list of items, but it may be a row of a matrix",
            Self::Title { .. } => "passed over as a title, because it is not a row of the matrix",
            Self::TextColumn { .. } => "the text after the entries of each row was passed over",
            Self::Undecoded { .. } => "a name has a character that could not be decoded",
        })
    }
}

pub(super) fn warn(warnings: &mut Vec<Warning>, warning: Warning) -> Result<(), ReadError> {
    reserve_one(warnings).map_err(|kind| ReadError::new(warning.line(), kind))?;
    warnings.push(warning);
    Ok(())
}

/// Warns of the first item that must be covered and cannot be.
pub(super) fn warn_of_unused_items(
    problem: &TextProblem,
    line: u64,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let mut kinds = problem.table.kinds.iter().zip(&problem.seen);
    match kinds.position(|item| matches!(item, (Kind::Primary { least: 1.., .. }, 0))) {
        Some(item) => warn(warnings, Warning::UnusedItem { line, item }),
        None => Ok(()),
    }
}
