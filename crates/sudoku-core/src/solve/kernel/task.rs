//! What a search is asked for and what it finds, apart from how it is run.

use backtrack::{Budget, Count, Meter, Stopped};

use super::board::Stored;
use super::marks::Marks;
use crate::solve::{SolveError, Witnesses};
use crate::{Solution, Sudoku};

/// What a search starts from. Cells are in reading order.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    /// 0 for a blank, else 1 to 9.
    Givens(&'a [u8; 81]),
    Marks(&'a Marks),
    /// The boards that another search has deferred, the next one last.
    Deferred(&'a [Stored]),
}

impl<'a> From<&'a Sudoku> for Start<'a> {
    fn from(sudoku: &'a Sudoku) -> Self {
        Self::Givens(&sudoku.values)
    }
}

/// What a search is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The number of solutions to stop at. At least 1.
    pub(super) wanted: u128,
    /// How many of the first solutions to write out, at most 2.
    pub(super) grids: u8,
    /// Whether subtrees may be searched side by side, so that solutions come in another order.
    pub(super) splits: bool,
}

impl Goal {
    /// The solution, or two if there are several.
    pub(crate) const UNIQUE: Self = Self {
        wanted: 2,
        grids: 2,
        splits: false,
    };

    /// The first solution.
    pub(crate) const FIRST: Self = Self {
        wanted: 1,
        grids: 1,
        splits: false,
    };

    /// Whether there is a solution.
    pub(crate) const ANY: Self = Self {
        grids: 0,
        ..Self::FIRST
    };

    /// A count up to `limit`, unless that is 0.
    #[inline]
    pub(crate) fn count(limit: u128) -> Option<Self> {
        (limit != 0).then_some(Self {
            wanted: limit,
            grids: 0,
            splits: false,
        })
    }

    /// Lets a count split, unless `budget` has a node limit: that must stop it at the same count on
    /// every back end.
    #[inline]
    pub(crate) fn within(self, budget: &Budget) -> Self {
        let splits = self.grids == 0 && budget.node_limit().is_none();
        Self { splits, ..self }
    }
}

/// How a search ended.
pub(crate) struct Outcome {
    pub(super) found: u128,
    pub(super) grids: [[u8; 81]; 2],
    pub(super) stopped: Option<Stopped>,
}

impl Outcome {
    /// No solution.
    pub(crate) const NONE: Self = Self {
        found: 0,
        grids: [[0; 81]; 2],
        stopped: None,
    };

    /// The answer to [`Goal::UNIQUE`] or [`Goal::FIRST`].
    #[inline]
    pub(crate) fn solution(&self) -> Result<Solution, SolveError> {
        match (self.stopped, self.found) {
            (Some(reason), _) => Err(reason.into()),
            (_, 0) => Err(SolveError::NoSolution),
            (_, 1) => Ok(Solution::classic(self.grids[0])),
            _ => Err(SolveError::Many(Witnesses::classic(&self.grids))),
        }
    }

    /// The answer to [`Goal::ANY`], if the search was not stopped.
    pub(crate) fn has_solution(&self) -> bool {
        self.found != 0
    }

    /// The answer to [`Goal::count`].
    #[inline]
    pub(crate) fn count(&self, goal: Goal) -> Count {
        let found = self.found;
        match self.stopped {
            Some(reason) => Count::Stopped { found, reason },
            None if found == goal.wanted => Count::AtLeast(found),
            None => Count::Exact(found),
        }
    }
}

/// Hands a pool its tasks, and takes their outcomes, which come in any order.
pub(crate) trait Tasks {
    /// A number to know the next task by, and its start. It sets `meter` to the task's own.
    ///
    /// After `None` it is asked again for as long as some task is under way.
    fn next(&mut self, meter: &mut Meter) -> Option<(usize, Start<'_>)>;

    /// Takes the outcome of a task, and may take its meter back.
    fn finish(&mut self, id: usize, outcome: &Outcome, meter: &mut Meter);
}
