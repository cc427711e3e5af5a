//! A count that keeps its place.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::search::{Matrix, Memo, Plan, Search, Share, Watch};
use crate::{Budget, Count, Meter, Stopped};

/// A count that can be stopped and resumed, from [`Solver::counter`](super::Solver::counter).
///
/// ```
/// use backtrack::{Budget, Count, Stopped, cover};
///
/// let (problem, _) = cover::read("a b c\na\nb\nc\na b\nb c")?;
/// let budget = Budget::unlimited().nodes(2);
/// let mut counter = problem.solver().budget(&budget).counter();
/// while counter.count().stopped() == Some(Stopped::Nodes) {
///     counter.resume(&budget);
/// }
/// assert_eq!(counter.count(), Count::Exact(3));
/// # Ok::<(), cover::ReadError>(())
/// ```
#[must_use = "a counter does nothing until it is asked to count"]
pub struct Counter<'a> {
    plan: Plan<'a>,
    memory: usize,
    meter: Meter,
    /// One for each thread. Empty until the count begins.
    lanes: Vec<Lane>,
    /// Whether it has been asked to count.
    has_run: bool,
    /// Whether it was resumed after that. The set-up cannot be paused, so it then runs to its end.
    is_resumed: bool,
}

/// One thread's share of a count.
struct Lane {
    matrix: Arc<Matrix>,
    share: Share,
    memory: usize,
    /// `None` until it is set up.
    work: Option<(Search, Memo)>,
    end: Option<Count>,
}

impl Lane {
    fn count(&mut self, meter: &mut Meter, is_resumed: bool) -> Count {
        if let Some(count) = self.end {
            return count;
        }
        let (search, memo) = match &mut self.work {
            Some(work) => work,
            None => {
                let mut watch = Watch::new((!is_resumed).then_some(meter));
                match Search::new(self.matrix.clone(), self.share.clone(), &mut watch) {
                    Ok(search) => self
                        .work
                        .insert((search, Memo::new(&self.matrix, self.memory))),
                    Err(reason) => return Count::Stopped { found: 0, reason },
                }
            }
        };
        let count = search.count(meter, memo);
        if count.stopped().is_none() {
            (self.work, self.end) = (None, Some(count));
        }
        count
    }
}

impl<'a> Counter<'a> {
    pub(super) fn new(plan: Plan<'a>, budget: &Budget, memory: usize) -> Self {
        Self {
            meter: plan.meter(budget),
            plan,
            memory,
            lanes: Vec::new(),
            has_run: false,
            is_resumed: false,
        }
    }

    /// Counts on this thread. The solutions counted before a stop are included.
    pub fn count(&mut self) -> Count {
        if let Err(reason) = self.begin(&[Share::of(self.plan.part)]) {
            return Count::Stopped { found: 0, reason };
        }
        let count = |lane: &mut Lane| lane.count(&mut self.meter, self.is_resumed);
        self.lanes.iter_mut().map(count).sum()
    }

    /// Counts on the current rayon pool. A count keeps the number of threads that it began with.
    #[cfg(feature = "rayon")]
    pub fn par_count(&mut self) -> Count {
        use rayon::prelude::*;

        let threads = rayon::current_num_threads();
        if threads == 1 {
            return self.count();
        }
        if let Err(reason) = self.begin(&Vec::from_iter(Share::among(self.plan.part, threads))) {
            return Count::Stopped { found: 0, reason };
        }
        let meters: Vec<_> = self.lanes.iter().map(|_| self.meter.fork()).collect();
        let lanes = self.lanes.par_iter_mut().zip(meters);
        lanes
            .map(|(lane, mut meter)| lane.count(&mut meter, self.is_resumed))
            .sum()
    }

    /// Gives the count a fresh budget, so that it goes on where it was stopped.
    ///
    /// If it was stopped while it was being set up, the set-up now runs to its end whatever the
    /// budget, so that a series of short budgets always gets on. No budget helps after
    /// [`Stopped::OutOfMemory`].
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        (self.meter, self.is_resumed) = (self.plan.meter(budget), self.has_run);
        self
    }

    /// Makes a lane for each share, unless the count has begun.
    fn begin(&mut self, shares: &[Share]) -> Result<(), Stopped> {
        self.has_run = true;
        if self.lanes.is_empty() {
            let matrix = self
                .plan
                .matrix((!self.is_resumed).then_some(&self.meter))?;
            self.lanes.extend(shares.iter().map(|share| Lane {
                matrix: matrix.clone(),
                share: share.clone(),
                memory: self.memory / shares.len(),
                work: None,
                end: None,
            }));
        }
        Ok(())
    }
}

impl fmt::Debug for Counter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("part", &self.plan.part)
            .finish_non_exhaustive()
    }
}
