//! A worked solution.

use alloc::{vec, vec::Vec};
use core::slice;

use super::{Rating, Step};
use crate::{Board, Solution};

/// A worked solution: a board, and the steps from there.
///
/// ```
/// use sudoku_core::Sudoku;
///
/// let sudoku: Sudoku =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let explanation = sudoku.explain()?;
/// let mut board = explanation.start().clone();
/// for step in &explanation {
///     board.apply(step)?;
/// }
/// board.check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Explanation {
    pub(crate) start: Board,
    pub(crate) steps: Vec<Step>,
    pub(crate) solution: Solution,
}

impl Explanation {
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

    /// Iterates over the steps.
    pub fn iter(&self) -> slice::Iter<'_, Step> {
        self.steps.iter()
    }

    /// The rating of the hardest step.
    #[must_use]
    pub fn rating(&self) -> Rating {
        self.iter().map(Step::rating).max().unwrap_or(Rating::MIN)
    }

    /// The puzzle's solution.
    #[must_use]
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}

impl IntoIterator for Explanation {
    type Item = Step;
    type IntoIter = vec::IntoIter<Step>;

    fn into_iter(self) -> Self::IntoIter {
        self.steps.into_iter()
    }
}

impl<'a> IntoIterator for &'a Explanation {
    type Item = &'a Step;
    type IntoIter = slice::Iter<'a, Step>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
