//! One copy of the problem at work: it takes subproblems, walks them and checks the budget.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::plan::{Cursor, Plan};
use super::restarts::Restarts;
use super::walk::{Goal, Walk};
use super::{Observer, Problem, Statistics};
use crate::{Meter, Stopped};

/// The most nodes between two looks at what other workers have found.
const STRIDE: u64 = 1 << 10;

/// The subproblems of a search, and the next that no worker has taken.
pub(super) struct Queue<C> {
    /// `None` if the only subproblem is the whole tree.
    pub(super) plan: Option<Plan<C>>,
    next: AtomicUsize,
}

impl<C: Clone> Queue<C> {
    pub(super) fn new() -> Self {
        Self {
            plan: None,
            next: AtomicUsize::new(0),
        }
    }

    fn jobs(&self) -> &[usize] {
        self.plan.as_ref().map_or(&[0], Plan::jobs)
    }

    /// The *rank* of the next subproblem: its place in depth-first order.
    fn take(&self) -> Option<usize> {
        let next = |taken| (taken < self.jobs().len()).then_some(taken + 1);
        self.next.fetch_update(Relaxed, Relaxed, next).ok()
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.next.load(Relaxed) == 0
    }

    /// How much is done, given how much of the latest subproblem is.
    fn fraction(&self, latest: Option<f64>) -> Option<f64> {
        let latest = if self.plan.is_some() {
            latest.unwrap_or(0.0)
        } else {
            latest?
        };
        Some((self.next.load(Relaxed) as f64 - 1.0 + latest) / self.jobs().len() as f64)
    }
}

/// Workers run side by side, so no two may share a cache line.
#[repr(align(128))]
pub(super) struct Worker<P: Problem> {
    pub(super) problem: P,
    pub(super) cursor: Cursor,
    pub(super) restarts: Option<Restarts>,
    pub(super) statistics: Statistics,
    walk: Walk<P>,
    /// The rank of the subproblem in hand, or `usize::MAX` with none.
    pub(super) rank: usize,
    /// Whether the problem stands at a solution that is yet to be reported and counted.
    pub(super) is_holding: bool,
    /// Whether its walk has yet to start.
    waiting: bool,
}

impl<P: Problem> Worker<P> {
    pub(super) fn new(problem: P) -> Self {
        Self {
            problem,
            cursor: Cursor::default(),
            restarts: None,
            statistics: Statistics::default(),
            walk: Walk::new(),
            rank: usize::MAX,
            is_holding: false,
            waiting: false,
        }
    }

    /// Searches until the goal pauses (`true`) or the queue is empty (`false`). Given a `horizon`,
    /// it also returns `false` once its subproblem has a higher rank than that.
    pub(super) fn run(
        &mut self,
        queue: &Queue<P::Choice>,
        meter: &mut Meter,
        observer: &mut impl Observer<P>,
        goal: &mut impl Goal<P>,
        horizon: Option<&AtomicUsize>,
    ) -> Result<bool, Stopped> {
        if core::mem::take(&mut self.is_holding) {
            goal.prepare(self.rank);
            if goal.admits(&self.problem) {
                self.statistics.solutions += 1;
                observer.solution(&self.problem);
                if goal.pauses_at(&self.problem) {
                    return Ok(true);
                }
            }
        }
        self.walk.step_off(&mut self.problem, observer);
        let most = horizon.map_or(u64::MAX, |_| STRIDE);
        loop {
            let is_busy = self.waiting || !self.walk.is_over();
            if is_busy && horizon.is_some_and(|horizon| self.rank > horizon.load(Relaxed)) {
                return Ok(false);
            }
            goal.prepare(self.rank);
            let paused = if self.waiting {
                self.start(queue, meter, observer, goal)?
            } else if is_busy {
                self.stride(queue, meter, observer, goal, most)?
            } else if let Some(rank) = queue.take() {
                (self.rank, self.waiting) = (rank, true);
                self.restarts.iter_mut().for_each(Restarts::reset);
                false
            } else {
                self.rank = usize::MAX;
                self.return_to_root(queue, meter, observer)?;
                return Ok(false);
            };
            if paused {
                return Ok(true);
            }
        }
    }

    /// Takes back every choice.
    pub(super) fn return_to_root(
        &mut self,
        queue: &Queue<P::Choice>,
        meter: &mut Meter,
        observer: &mut impl Observer<P>,
    ) -> Result<(), Stopped> {
        self.walk.rewind(&mut self.problem, observer);
        if let Some(plan) = &queue.plan {
            plan.go(
                0,
                &mut self.problem,
                observer,
                &mut self.cursor,
                meter,
                None,
            )?;
        }
        Ok(())
    }

    fn start(
        &mut self,
        queue: &Queue<P::Choice>,
        meter: &mut Meter,
        observer: &mut impl Observer<P>,
        goal: &mut impl Goal<P>,
    ) -> Result<bool, Stopped> {
        let Self {
            problem,
            cursor,
            statistics,
            walk,
            ..
        } = self;
        let (job, done) = (queue.jobs()[self.rank], queue.fraction(Some(0.0)));
        let (alive, depth) = match &queue.plan {
            Some(plan) => (
                plan.go(job, problem, observer, cursor, meter, done)?,
                plan.depth(job),
            ),
            None => (meter.spend(1, || done).map(|()| true)?, 0),
        };
        self.waiting = false;
        statistics.nodes += 1;
        statistics.depth = statistics.depth.max(depth);
        Ok(alive && walk.start(depth, problem, observer, goal, statistics))
    }

    /// Walks until the budget needs a look or a restart is due, and for `most` nodes at most.
    fn stride(
        &mut self,
        queue: &Queue<P::Choice>,
        meter: &mut Meter,
        observer: &mut impl Observer<P>,
        goal: &mut impl Goal<P>,
        mut most: u64,
    ) -> Result<bool, Stopped> {
        let Self {
            problem,
            statistics,
            walk,
            ..
        } = self;
        // A restart after a solution would find that solution again.
        let restarts = self.restarts.as_mut().filter(|_| statistics.solutions == 0);
        if let Some(restarts) = restarts {
            if restarts.left == 0 {
                walk.rewind(problem, observer);
                problem.restart();
                restarts.next_run();
                statistics.restarts += 1;
                self.waiting = true;
                return Ok(false);
            }
            most = most.min(restarts.left);
        }
        let credit = meter.credit(|| queue.fraction(walk.fraction()))?.min(most);
        let before = statistics.nodes;
        let paused = walk.run(credit, problem, observer, goal, statistics);
        let spent = statistics.nodes - before;
        meter.debit(spent);
        if let Some(restarts) = &mut self.restarts {
            restarts.left = restarts.left.saturating_sub(spent);
        }
        Ok(paused)
    }
}
