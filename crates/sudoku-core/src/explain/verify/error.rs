//! Why a step was not confirmed.

use alloc::{boxed::Box, string::String};
use core::fmt;

use crate::explain::Fact;
use crate::{Cell, Digit, House, RangeError};

/// What fails in a step. Cases and inferences count from 0, and print from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The step holds only if the puzzle has one solution, and that was not granted.
    #[error("the step assumes that the puzzle has one solution")]
    AssumesUnique,
    /// The step places and removes nothing.
    #[error("the step places and removes nothing")]
    NoResult,
    /// A cell or a digit is outside the grid's range.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// The puzzle lacks a house that the step names.
    #[error("{0} is not a house of this puzzle")]
    NoHouse(House),
    /// The puzzle lacks the rule of this name that the step rests on.
    #[error("the step rests on a rule that the puzzle lacks: {0}")]
    NoRule(String),
    /// The step places, removes or shows a candidate that is not on the board.
    #[error("{1} is not a candidate of {0}")]
    NoCandidate(Cell, Digit),
    /// A swap of digits would not give a second solution, because of a given, a mark, a house or
    /// a rule at this cell. There is no cell if the swap has none.
    #[error(fmt = write_swap)]
    NoSwap(Option<Cell>),
    /// The houses and cages do not leave the innies, the outies or the difference that the step names.
    #[error("the houses and cages do not leave those innies and outies, with that difference")]
    NoLeftover,
    /// The premises can be met, outside all the cases, with this result false.
    #[error("the step does not show that {}", Claim(*.0))]
    Unproven(Fact),
    /// An inference does not follow for the cause that it gives.
    #[error("inference {} of case {} does not follow", .inference + 1, .case + 1)]
    #[non_exhaustive]
    Inference {
        /// The place of the case in the step.
        case: usize,
        /// The place of the inference in the case.
        inference: usize,
    },
    /// A case does not come to the contradiction that it claims.
    #[error("case {} does not come to its contradiction", .case + 1)]
    #[non_exhaustive]
    NoImpasse {
        /// The place of the case in the step.
        case: usize,
    },
    /// A case is possible, and does not give one of the step's results.
    #[error("case {} does not show that {}", .case + 1, Claim(*.result))]
    #[non_exhaustive]
    Inconclusive {
        /// The place of the case in the step.
        case: usize,
        /// The result.
        result: Fact,
    },
    /// A step within a case fails.
    #[error("in inference {} of case {}: {error}", .inference + 1, .case + 1)]
    #[non_exhaustive]
    Nested {
        /// The place of the case in the step.
        case: usize,
        /// The place of the inference in the case.
        inference: usize,
        /// What fails in the inner step.
        error: Box<VerifyError>,
    },
    /// The premises leave too many ways to try. No step does so on the board that it was found on.
    #[error("the step's premises leave too many ways to try on this board")]
    TooOpen,
}

fn write_swap(cell: &Option<Cell>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("swapping the digits would not give a second solution")?;
    cell.map_or(Ok(()), |cell| write!(f, ", because of {cell}"))
}

struct Claim(Fact);

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fact::Is(cell, digit) => write!(f, "{cell} is {digit}"),
            Fact::IsNot(cell, digit) => write!(f, "{cell} is not {digit}"),
        }
    }
}
