//! Questions that run on all the threads of a rayon pool.
//!
//! Subproblems are ranked in depth-first order. Of two equally good solutions, the one of the lower
//! rank wins, so the answer is the one that a single thread would give.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::minimize::{Cheapest, Hooks, Record, all_choices, skips_none};
use super::worker::{Queue, Worker};
use super::{Budgeted, Problem, Search, Unlimited};
use crate::{Count, Meter, Stopped};

impl<P, B> Search<P, B>
where
    P: Problem + Clone + Send,
    P::Choice: Send + Sync,
    <P::Choices as IntoIterator>::IntoIter: Send,
{
    /// [`count`](Self::count) on the current rayon pool, with a clone of the problem on each thread.
    ///
    /// An exact count does not depend on the threads. They share one budget, and a stopped count
    /// can be resumed. A search that began with another question stays on one thread.
    pub fn par_count(&mut self) -> Count {
        let outcome = self.on_every_worker(|worker, queue, meter| {
            worker.run(queue, meter, &mut (), &mut |_: &P| false, None)
        });
        self.tally(outcome.and_then(|ends| ends.into_iter().try_fold(false, |_, end| end)))
    }

    /// Runs `work` on a worker for each thread.
    fn on_every_worker<T: Send>(
        &mut self,
        work: impl Fn(&mut Worker<P>, &Queue<P::Choice>, &mut Meter) -> T + Sync,
    ) -> Result<Vec<T>, Stopped> {
        self.cut()?;
        if self.queue.is_untouched() {
            // The problem stands at the root, as a new worker expects.
            let clone = |_| {
                let mut worker = Worker::new(self.worker.problem.clone());
                worker.restarts = self.worker.restarts;
                worker
            };
            self.spare_workers = (1..rayon::current_num_threads()).map(clone).collect();
        }
        self.bring_forward();
        let mut meters: Vec<_> = self
            .spare_workers
            .iter()
            .map(|_| self.meter.fork())
            .collect();
        let spare = self.spare_workers.iter_mut().zip(&mut meters);
        let workers: Vec<_> = [(&mut self.worker, &mut self.meter)]
            .into_iter()
            .chain(spare)
            .collect();
        let workers = workers.into_par_iter().with_max_len(1);
        Ok(workers
            .map(|(worker, meter)| work(worker, &self.queue, meter))
            .collect())
    }

    fn try_par_first(&mut self) -> Result<Option<P::Solution>, Stopped> {
        let holding = self
            .spare_workers
            .iter()
            .chain([&self.worker])
            .filter(|worker| worker.is_holding);
        let horizon = AtomicUsize::new(
            holding
                .map(|worker| worker.rank)
                .min()
                .unwrap_or(usize::MAX),
        );
        let ends = self.on_every_worker(|worker, queue, meter| {
            if !worker.is_holding
                && worker.run(queue, meter, &mut (), &mut |_: &P| true, Some(&horizon))?
            {
                horizon.fetch_min(worker.rank, Relaxed);
                worker.statistics.solutions -= 1;
                worker.is_holding = true;
            }
            Ok(())
        })?;
        self.bring_forward();
        match self.worker.is_holding {
            true => self.try_first(),
            false => ends.into_iter().try_fold(None, |_, end| end.map(|()| None)),
        }
    }

    fn try_par_minimize<C>(
        &mut self,
        best: &mut Option<(P::Solution, C)>,
        bound: impl Fn(&P) -> C + Sync,
        choices: impl Fn(&mut P, &C) -> P::Choices + Sync,
        skips_rest: impl Fn(&P, &P::Choice, &C) -> bool + Sync,
    ) -> Result<(), Stopped>
    where
        C: PartialOrd + Clone + Send,
        P::Solution: Send,
    {
        self.is_bounded = true;
        let costs = Mutex::new(Vec::from_iter(
            best.iter().map(|(_, cost)| (self.best_rank, cost.clone())),
        ));
        let hooks = Hooks {
            bound: &bound,
            choices: &choices,
            skips_rest: &skips_rest,
        };
        // No worker passes this horizon, but with one they pause to look at `costs`.
        let horizon = AtomicUsize::new(usize::MAX);
        let ends = self.on_every_worker(|worker, queue, meter| {
            let mut record = Shared {
                costs: &costs,
                rank: 0,
                to_beat: None,
                to_match: None,
                best: None,
            };
            let mut goal = Cheapest {
                record: &mut record,
                hooks,
            };
            (
                worker.run(queue, meter, &mut (), &mut goal, Some(&horizon)),
                record.best,
            )
        })?;
        let mut outcome = Ok(());
        for (end, found) in ends {
            outcome = outcome.and(end.map(drop));
            if let Some((rank, solution, cost)) = found
                && best
                    .to_beat()
                    .is_none_or(|least| (&cost, rank) < (least, self.best_rank))
            {
                (*best, self.best_rank) = (Some((solution, cost)), rank);
            }
        }
        outcome
    }
}

impl<P> Search<P, Unlimited>
where
    P: Problem + Clone + Send,
    P::Choice: Send + Sync,
    <P::Choices as IntoIterator>::IntoIter: Send,
{
    /// [`first`](Self::first) on the current rayon pool. Called again, it gives the next.
    ///
    /// The solution is the one that a single thread finds, unless the problem learns or shuffles as
    /// it goes. A search that began with another question stays on one thread.
    pub fn par_first(&mut self) -> Option<P::Solution> {
        self.try_par_first().unwrap_or_default()
    }

    /// [`minimize`](Self::minimize) on the current rayon pool. The threads share the best cost.
    ///
    /// The solution is the one that a single thread finds, as for [`par_first`](Self::par_first).
    pub fn par_minimize<C>(&mut self, bound: impl Fn(&P) -> C + Sync) -> Option<(P::Solution, C)>
    where
        C: PartialOrd + Clone + Send,
        P::Solution: Send,
    {
        self.par_minimize_with(bound, all_choices, skips_none)
    }

    /// [`minimize_with`](Self::minimize_with) on the current rayon pool. For the same solution as
    /// on one thread, `choices` must keep the order of [`Problem::choices`].
    pub fn par_minimize_with<C>(
        &mut self,
        bound: impl Fn(&P) -> C + Sync,
        choices: impl Fn(&mut P, &C) -> P::Choices + Sync,
        skips_rest: impl Fn(&P, &P::Choice, &C) -> bool + Sync,
    ) -> Option<(P::Solution, C)>
    where
        C: PartialOrd + Clone + Send,
        P::Solution: Send,
    {
        let mut best = None;
        self.try_par_minimize(&mut best, bound, choices, skips_rest)
            .ok()?;
        best
    }
}

impl<P> Search<P, Budgeted>
where
    P: Problem + Clone + Send,
    P::Choice: Send + Sync,
    <P::Choices as IntoIterator>::IntoIter: Send,
{
    /// [`first`](Self::first) on the current rayon pool, as for a search with no budget.
    ///
    /// # Errors
    /// The budget ran out. The search can be [resumed](Self::resume).
    pub fn par_first(&mut self) -> Result<Option<P::Solution>, Stopped> {
        self.try_par_first()
    }

    /// [`minimize`](Self::minimize) on the current rayon pool, as for a search with no budget.
    ///
    /// # Errors
    /// The budget ran out, and `best` is the best so far. To go on, [resume](Self::resume) and
    /// call this again with the same `best`.
    pub fn par_minimize<C>(
        &mut self,
        best: &mut Option<(P::Solution, C)>,
        bound: impl Fn(&P) -> C + Sync,
    ) -> Result<(), Stopped>
    where
        C: PartialOrd + Clone + Send,
        P::Solution: Send,
    {
        self.try_par_minimize(best, bound, all_choices, skips_none)
    }

    /// [`minimize_with`](Self::minimize_with) on the current rayon pool, as for a search with no
    /// budget.
    ///
    /// # Errors
    /// The budget ran out, and `best` is the best so far.
    pub fn par_minimize_with<C>(
        &mut self,
        best: &mut Option<(P::Solution, C)>,
        bound: impl Fn(&P) -> C + Sync,
        choices: impl Fn(&mut P, &C) -> P::Choices + Sync,
        skips_rest: impl Fn(&P, &P::Choice, &C) -> bool + Sync,
    ) -> Result<(), Stopped>
    where
        C: PartialOrd + Clone + Send,
        P::Solution: Send,
    {
        self.try_par_minimize(best, bound, choices, skips_rest)
    }
}

/// One worker's view of the best solutions of all.
struct Shared<'a, S, C> {
    /// The costs found, each with its rank. None is kept that another makes useless.
    costs: &'a Mutex<Vec<(usize, C)>>,
    rank: usize,
    /// The least cost up to this worker's rank, and the least of all.
    to_beat: Option<C>,
    to_match: Option<C>,
    /// This worker's latest solution, which is its best, with its rank.
    best: Option<(usize, S, C)>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S, C: PartialOrd + Clone> Record<S> for Shared<'_, S, C> {
    type Cost = C;

    fn prepare(&mut self, rank: usize) {
        let costs = lock(self.costs);
        let least = |last: usize| {
            let costs = costs
                .iter()
                .filter(|found| found.0 <= last)
                .map(|found| &found.1);
            costs.reduce(|a, b| if b < a { b } else { a }).cloned()
        };
        (self.rank, self.to_beat, self.to_match) = (rank, least(rank), least(usize::MAX));
    }

    #[inline(always)]
    fn to_beat(&self) -> Option<&C> {
        self.to_beat.as_ref()
    }

    #[inline(always)]
    fn to_match(&self) -> Option<&C> {
        self.to_match.as_ref()
    }

    fn improve(&mut self, solution: S, cost: C) {
        let mut costs = lock(self.costs);
        costs.retain(|found| found.0 < self.rank || found.1 < cost);
        costs.push((self.rank, cost.clone()));
        (self.to_beat, self.best) = (Some(cost.clone()), Some((self.rank, solution, cost)));
    }
}
