//! Why a rule makes no sense on a grid. One that cannot be met still does.

use alloc::string::String;

use crate::grid::{Cell, House, RangeError};

/// A rule that makes no sense on the puzzle's grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule}: {kind}")]
pub struct RuleError {
    rule: String,
    kind: RuleErrorKind,
}

/// What is wrong with a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleErrorKind {
    /// A cell or a digit is outside the grid's range.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// A line, a cage or another list of cells is empty.
    #[error("it has no cells")]
    NoCells,
    /// A cell is listed twice where that has no meaning.
    #[error("it lists {0} twice")]
    Repeated(Cell),
    /// An extra region has more cells than there are digits.
    #[error("it has {found} cells, but there are only {side} digits")]
    #[non_exhaustive]
    RegionSize {
        /// Its number of cells.
        found: usize,
        /// The side of the grid.
        side: usize,
    },
    /// A sandwich or another outside clue is not on a row or a column of the grid.
    #[error("{0} is no row or column of the grid")]
    NotALine(House),
    /// A little killer starts inside the grid, or points in from no edge.
    #[error("it does not enter the grid at {0}")]
    NotOnEdge(Cell),
    /// The rule needs boxes, and the grid has none.
    #[error("it needs boxes")]
    NeedsBoxes,
    /// The rule needs square boxes, and the grid has none.
    #[error("it needs square boxes")]
    NeedsSquareBoxes,
    /// A number, a list or an expression of the rule is malformed, in this way.
    #[error("{0}")]
    Malformed(String),
    /// The rule is past this limit.
    #[error("it is past the limit of {0}")]
    TooLarge(&'static str),
}

impl RuleError {
    pub(crate) fn new(rule: &str, kind: RuleErrorKind) -> Self {
        let rule = rule.into();
        Self { rule, kind }
    }

    /// The name of the rule.
    #[must_use]
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// What is wrong with it.
    #[must_use]
    pub fn kind(&self) -> &RuleErrorKind {
        &self.kind
    }
}
