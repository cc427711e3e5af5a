//! The lazy iterators over solutions.

use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

use backtrack::{Meter, Stopped, constraint};

use super::{compiled, kernel};
use crate::Solution;

/// The solutions of a puzzle, from [`Sudoku::solutions`](crate::Sudoku::solutions) or
/// [`Puzzle::solutions`](crate::Puzzle::solutions).
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions(pub(super) TrySolutions);

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        // Only a budget makes errors, and there is none.
        self.0.next()?.ok()
    }
}

impl FusedIterator for Solutions {}

/// The solutions of a puzzle under a budget, from [`Solver::solutions`](crate::Solver::solutions).
///
/// If the budget runs out it yields one error, and then ends.
#[must_use = "iterators are lazy"]
pub struct TrySolutions(Option<Source>);

enum Source {
    Kernel(Box<kernel::Paused>, Meter),
    General(Box<constraint::TrySolutions>),
    /// The budget ran out before the search began.
    Stopped(Stopped),
}

impl TrySolutions {
    pub(super) fn classic(search: kernel::Paused, meter: Meter) -> Self {
        Self(Some(Source::Kernel(Box::new(search), meter)))
    }

    pub(super) fn stopped(reason: Stopped) -> Self {
        Self(Some(Source::Stopped(reason)))
    }

    pub(super) fn general(search: constraint::TrySolutions) -> Self {
        Self(Some(Source::General(Box::new(search))))
    }
}

impl Iterator for TrySolutions {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match self.0.as_mut()? {
            Source::Kernel(search, meter) => search.next(meter).transpose(),
            Source::General(search) => search.next().map(|found| found.map(compiled::solution)),
            Source::Stopped(reason) => Some(Err(*reason)),
        };
        if !matches!(item, Some(Ok(_))) {
            self.0 = None;
        }
        item
    }
}

impl fmt::Debug for TrySolutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrySolutions")
            .field("ended", &self.0.is_none())
            .finish_non_exhaustive()
    }
}
