//! What the reader chose where text could be meant in another way.

use core::fmt;

/// A choice that the reader made, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseWarning {
    line: u64,
    kind: ParseWarningKind,
}

impl ParseWarning {
    /// The line, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The choice.
    #[must_use]
    pub fn kind(&self) -> ParseWarningKind {
        self.kind
    }
}

impl fmt::Display for ParseWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}

/// The cause of a [`ParseWarning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseWarningKind {
    /// Words with several numbers, or lines of equally many words, were passed over.
    TakenForTitle,
    /// A first row or column that counts up from 0 or 1 was passed over.
    CountingLabels,
    /// A number such as `1,250` or `1.250` was read as a whole number of thousands.
    Thousands,
    /// R's `matrix(c(…))` was read row by row, though R fills it column by column.
    ReadByRows,
}

impl ParseWarningKind {
    pub(super) fn at(self, line: u64) -> ParseWarning {
        ParseWarning { line, kind: self }
    }
}

impl fmt::Display for ParseWarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TakenForTitle => {
                "this was taken for a title, though it looks like part of a square"
            }
            Self::CountingLabels => "numbers that count the rows or columns were taken for labels",
            Self::Thousands => {
                "a point or comma before three digits was taken to separate thousands"
            }
            Self::ReadByRows => "the numbers were read by rows; without byrow, R fills by columns",
        })
    }
}
