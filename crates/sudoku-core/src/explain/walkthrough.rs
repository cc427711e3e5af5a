//! The steps that were found, however the search for them ended.

use alloc::vec::Vec;

use super::{ExplainError, Step};
use crate::{Board, Solution};

/// The steps from a board for as far as they go, and why they end there.
///
/// ```
/// use sudoku_core::{Budget, ExplainError, Generator};
///
/// let killer = Generator::new(1).killer().generate()?;
/// let brief = killer.explainer().budget(&Budget::unlimited().nodes(300)).explain_partly();
/// assert!(matches!(brief.outcome(), Err(ExplainError::Stopped(_))));
/// assert!(!brief.steps().is_empty() && killer.explain()?.steps().starts_with(brief.steps()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub(super) start: Board,
    pub(super) steps: Vec<Step>,
    pub(super) outcome: Result<Solution, ExplainError>,
}

impl Walkthrough {
    /// The board before the first step. [`Board::apply`] moves it on.
    #[must_use]
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The steps, in order.
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The solution, if the steps reach it.
    ///
    /// # Errors
    /// They do not, for this reason. It has no steps of its own.
    pub fn outcome(&self) -> Result<&Solution, &ExplainError> {
        self.outcome.as_ref()
    }
}
