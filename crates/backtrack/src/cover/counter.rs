//! A count that keeps its place.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::search::{
    Matrix, Memo, Number, Plan, Schedule, Search, SearchProgress, SetUpMeter, Share, Turn,
};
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
    meter: Meter,
    /// One for each thread. Empty until the count begins.
    workers: Vec<Worker>,
    /// `None` until the count begins.
    schedule: Option<Schedule<Number>>,
    /// The sweep's answer.
    swept: Option<Count>,
    /// Whether it has been asked to count.
    has_run: bool,
    /// Whether it was resumed after that. The set-up cannot be paused, so it then runs to its end.
    is_resumed: bool,
}

/// One thread's share of a count.
struct Worker {
    matrix: Arc<Matrix>,
    share: Share,
    memory: usize,
    /// `None` until it is set up.
    work: Option<(Search, Memo)>,
    end: Option<Count>,
}

impl Worker {
    /// `None` once it has visited `nodes` in all.
    fn count(&mut self, meter: &mut Meter, is_resumed: bool, nodes: u64) -> Option<Count> {
        if self.end.is_some() {
            return self.end;
        }
        let (search, memo) = match &mut self.work {
            Some(work) => work,
            None => {
                let mut set_up = SetUpMeter::new((!is_resumed).then_some(meter));
                match Search::new(self.matrix.clone(), self.share.clone(), &mut set_up) {
                    Ok(search) => self
                        .work
                        .insert((search, Memo::new(&self.matrix, self.memory))),
                    Err(reason) => return Some(Count::Stopped { found: 0, reason }),
                }
            }
        };
        let count = search.count(meter, memo, nodes)?;
        if count.stopped().is_none() {
            (self.work, self.end) = (None, Some(count));
        }
        Some(count)
    }

    fn found(&self) -> Count {
        let found = self.work.as_ref().map_or(0, |(search, _)| search.found());
        self.end.unwrap_or(Count::AtLeast(found))
    }
}

impl<'a> Counter<'a> {
    pub(super) fn new(plan: Plan<'a>, budget: &Budget) -> Self {
        Self {
            meter: plan.meter(budget),
            plan,
            workers: Vec::new(),
            schedule: None,
            swept: None,
            has_run: false,
            is_resumed: false,
        }
    }

    /// Counts on this thread. The solutions counted before a stop are included.
    pub fn count(&mut self) -> Count {
        self.run(
            &[Share::of(self.plan.part)],
            |workers, meter, is_resumed, nodes| {
                workers
                    .iter_mut()
                    .map(|worker| worker.count(meter, is_resumed, nodes))
                    .collect()
            },
        )
    }

    /// Counts on the current rayon pool. A count keeps the number of threads that it began with.
    #[cfg(feature = "rayon")]
    pub fn par_count(&mut self) -> Count {
        use rayon::prelude::*;

        let threads = rayon::current_num_threads();
        if threads == 1 {
            return self.count();
        }
        let (shares, mut meters) = (
            Vec::from_iter(Share::among(self.plan.part, threads)),
            Vec::new(),
        );
        self.run(&shares, |workers, meter, is_resumed, nodes| {
            meters.resize_with(workers.len(), || meter.fork());
            let workers = workers.par_iter_mut().zip(&mut meters);
            workers
                .map(|(worker, meter)| worker.count(meter, is_resumed, nodes))
                .collect()
        })
    }

    /// Lets the sweep and the search take turns. `search` calls `count` on every worker.
    fn run(
        &mut self,
        shares: &[Share],
        mut search: impl FnMut(&mut [Worker], &mut Meter, bool, u64) -> Vec<Option<Count>>,
    ) -> Count {
        let reason = loop {
            let nodes = match self.sweep(shares) {
                Ok(ControlFlow::Continue(nodes)) => nodes,
                Ok(ControlFlow::Break(count)) => return count,
                Err(reason) => break reason,
            };
            let counts = search(&mut self.workers, &mut self.meter, self.is_resumed, nodes);
            if let Some(reason) = counts.iter().flatten().find_map(|count| count.stopped()) {
                break reason;
            }
            if let Some(count) = counts.into_iter().sum() {
                return count;
            }
        };
        let found = self
            .workers
            .iter()
            .map(Worker::found)
            .sum::<Count>()
            .found();
        Count::Stopped { found, reason }
    }

    /// Gives the sweep its turn. Returns its count, or the nodes that each worker is to reach.
    fn sweep(&mut self, shares: &[Share]) -> Result<ControlFlow<Count, u64>, Stopped> {
        if let Some(count) = self.swept {
            return Ok(ControlFlow::Break(count));
        }
        self.begin(shares)?;
        let matrix = &self.workers[0].matrix;
        let schedule = self
            .schedule
            .get_or_insert_with(|| self.plan.schedule(matrix));
        let working = self
            .workers
            .iter()
            .filter_map(|worker| worker.work.as_ref());
        let progresss = working.clone().map(|(search, _)| search.progress());
        let progress: Option<SearchProgress> = progresss.min_by_key(|progress| progress.nodes);
        let bytes = self
            .plan
            .memory
            .saturating_sub(working.map(|(_, memo)| memo.bytes()).sum());
        let count =
            match schedule.next(matrix, &mut self.meter, progress.unwrap_or_default(), bytes)? {
                Turn::Search(nodes) => return Ok(ControlFlow::Continue(nodes)),
                Turn::Swept(_, u128::MAX) => Count::AtLeast(u128::MAX),
                Turn::Swept(_, count) => Count::Exact(count),
            };
        (self.swept, self.workers) = (Some(count), Vec::new());
        Ok(ControlFlow::Break(count))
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

    /// Makes a worker for each share, unless the count has begun.
    fn begin(&mut self, shares: &[Share]) -> Result<(), Stopped> {
        self.has_run = true;
        if self.workers.is_empty() {
            let matrix = self
                .plan
                .matrix((!self.is_resumed).then_some(&self.meter))?;
            self.workers.extend(shares.iter().map(|share| Worker {
                matrix: matrix.clone(),
                share: share.clone(),
                memory: self.plan.memory / shares.len(),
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
