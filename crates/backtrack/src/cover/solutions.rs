//! The lazy iterators over solutions.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::search::{Plan, Search};
use crate::{Budget, Meter, Stopped};

/// The solutions of a problem, from [`Problem::solutions`](super::Problem::solutions).
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions<'a, O>(pub(super) TrySolutions<'a, O>);

impl<O: Clone> Iterator for Solutions<'_, O> {
    type Item = Vec<O>;

    fn next(&mut self) -> Option<Vec<O>> {
        self.0.next().map(unstopped)
    }
}

/// The answer of a search with no budget, which only a lack of memory can stop.
pub(super) fn unstopped<T>(answer: Result<T, Stopped>) -> T {
    answer.unwrap_or_else(|reason| panic!("{reason}"))
}

impl<O: Clone> FusedIterator for Solutions<'_, O> {}

/// The solutions under a budget, from [`Solver::solutions`](super::Solver::solutions).
///
/// If the budget runs out it yields one error, and then ends until it is
/// [resumed](Self::resume).
#[must_use = "iterators are lazy"]
pub struct TrySolutions<'a, O> {
    plan: Plan<'a>,
    /// `None` until it is first needed.
    search: Option<Box<Search>>,
    /// Whether a budget has run out during the set-up, which cannot be paused.
    was_interrupted: bool,
    /// `None` once the budget has run out.
    meter: Option<Meter>,
    ids: &'a [O],
}

impl<'a, O> TrySolutions<'a, O> {
    pub(super) fn new(plan: Plan<'a>, budget: &Budget, ids: &'a [O]) -> Self {
        Self {
            meter: Some(plan.meter(budget)),
            plan,
            search: None,
            was_interrupted: false,
            ids,
        }
    }

    /// Goes on from where the search is, under a new budget.
    ///
    /// If the search was stopped while it was being set up, the set-up now runs to its end whatever
    /// the budget, so that a series of short budgets always gets on.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = Some(self.plan.meter(budget));
        self
    }
}

impl<O: Clone> Iterator for TrySolutions<'_, O> {
    type Item = Result<Vec<O>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let meter = self.meter.as_mut()?;
        if self.search.is_none() {
            match self.plan.start((!self.was_interrupted).then_some(meter)) {
                Ok(search) => self.search = Some(Box::new(search)),
                Err(reason) => {
                    (self.meter, self.was_interrupted) = (None, true);
                    return Some(Err(reason));
                }
            }
        }
        let found = self.search.as_mut()?.next(meter).transpose()?;
        if found.is_err() {
            self.meter = None;
        }
        let id = |&at: &u32| self.ids[at as usize].clone();
        Some(found.map(|positions| positions.iter().map(id).collect()))
    }
}

impl<O> fmt::Debug for TrySolutions<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrySolutions").finish_non_exhaustive()
    }
}
