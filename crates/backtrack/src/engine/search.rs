//! A search and its options. The questions that it answers are in `answers` and `minimize`.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::sync::atomic::AtomicUsize;

use super::plan::Plan;
use super::restarts::Restarts;
use super::walk::Goal;
use super::worker::{Queue, Worker};
use super::{Observer, Problem, Statistics};
use crate::{Budget, Meter, Part, Stopped};

/// Marks a [`Search`], or another solver, with no budget.
///
/// It cannot be stopped, so its answers are plain values.
#[derive(Clone, Copy, Debug)]
pub enum Unlimited {}

/// Marks a [`Search`], or another solver, with a budget. Its answers are `Result`s.
#[derive(Clone, Copy, Debug)]
pub enum Budgeted {}

/// A depth-first search of a [`Problem`].
///
/// Solutions come in the order of the problem's choices. The search keeps its place: each question
/// goes on from where the last one ended. Its stack is on the heap, one small frame for each choice
/// on the current path, so any depth that fits in memory will do.
///
/// ```
/// use backtrack::{Budget, Search, from_fn};
///
/// let orders = from_fn(|_| 0..6, |list, next| !list.contains(next), |list| list.len() == 6);
/// let budget = Budget::unlimited().nodes(1000);
/// let mut search = Search::new(orders).budget(&budget);
/// while search.count().stopped().is_some() {
///     search.resume(&budget);
/// }
/// assert_eq!(search.count().exact(), Some(720));
/// ```
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<P: Problem, B = Unlimited, O = ()> {
    pub(super) worker: Worker<P>,
    /// The other threads' workers, where a parallel question has left them.
    pub(super) spare_workers: Vec<Worker<P>>,
    /// The work of the workers that have finished and gone.
    pub(super) retired: Statistics,
    pub(super) queue: Queue<P::Choice>,
    pub(super) part: Part,
    /// Whether a bound may have cut solutions off, so that no count is final.
    pub(super) is_bounded: bool,
    /// The rank of the subproblem in which the best solution so far was found.
    #[cfg_attr(not(feature = "rayon"), allow(dead_code))]
    pub(super) best_rank: usize,
    pub(super) meter: Meter,
    pub(super) observer: O,
    mode: PhantomData<B>,
}

impl<P: Problem> Search<P> {
    /// A search from the present state of `problem`.
    pub fn new(problem: P) -> Self {
        Self {
            worker: Worker::new(problem),
            spare_workers: Vec::new(),
            retired: Statistics::default(),
            queue: Queue::new(),
            part: Part::WHOLE,
            is_bounded: false,
            best_rank: 0,
            meter: Budget::unlimited().meter(),
            observer: (),
            mode: PhantomData,
        }
    }
}

impl<P: Problem, B, O: Observer<P>> Search<P, B, O> {
    /// Puts the rest of the search under `budget`. The start and each choice tried are one node.
    ///
    /// A deadline or a cancel flag is looked at between calls to the problem, and cannot interrupt
    /// one.
    pub fn budget(mut self, budget: &Budget) -> Search<P, Budgeted, O> {
        self.meter = budget.meter();
        self.convert(|observer| observer)
    }

    /// Searches one part of the tree only. All the parts together find each solution once.
    ///
    /// Every part first visits the same top of the tree, to cut it into 256 subproblems a part (at
    /// least 4,096 and at most about a million). A state with over 2²⁰ choices is not cut.
    /// The parts must start from equal problems, so a [`Shuffled`](crate::Shuffled) one needs the
    /// same seed in all of them.
    ///
    /// ```
    /// use backtrack::{Count, Part, Search, from_fn};
    ///
    /// let words = from_fn(|_| 0..3, |_, _| true, |word| word.len() == 9);
    /// let count = |part| Search::new(words.clone()).part(part).count();
    /// assert_eq!(Part::all(4)?.map(count).sum::<Count>(), Count::Exact(19_683));
    /// # Ok::<(), backtrack::PartError>(())
    /// ```
    ///
    /// # Panics
    /// The search has already begun.
    pub fn part(mut self, part: Part) -> Self {
        let fresh = self.queue.is_untouched() && self.queue.plan.is_none();
        assert!(fresh, "a search's part must be set before it begins");
        self.part = part;
        self
    }

    /// Starts again after 1, 1, 2, 1, 1, 2, 4, … times `nodes` nodes, until a solution is found.
    ///
    /// This rescues a search from a bad early choice, if the problem is
    /// [`Shuffled`](crate::Shuffled) or learns. Make `nodes` a few times the depth of a solution.
    /// The runs grow without end, so no solution is lost or repeated, but showing that there is
    /// none takes longer, by a factor of about the logarithm of the tree's size.
    pub fn restarts(mut self, nodes: u64) -> Self {
        self.worker.restarts = Some(Restarts::new(nodes));
        self
    }

    /// Reports every step from now on to `observer`. Pass `&mut observer` to keep it.
    pub fn observe<W: Observer<P>>(self, observer: W) -> Search<P, B, W> {
        self.convert(|_| observer)
    }

    /// The problem as it now stands: at the latest solution, where the search was stopped, or back
    /// at the start once it is over.
    pub fn problem(&self) -> &P {
        &self.worker.problem
    }

    /// Ends the search and takes back every choice. The problem keeps whatever it has learnt.
    ///
    /// A problem that was lent as `&mut` is thus ready for another search.
    pub fn into_problem(mut self) -> P {
        let mut meter = Budget::unlimited().meter();
        let at_root = self
            .worker
            .return_to_root(&self.queue, &mut meter, &mut self.observer);
        debug_assert!(at_root.is_ok(), "nothing can stop an unlimited meter");
        self.worker.problem
    }

    /// What the search has done since it began, on all threads.
    pub fn statistics(&self) -> Statistics {
        let workers = self
            .spare_workers
            .iter()
            .chain([&self.worker])
            .map(|worker| worker.statistics);
        let plan = self.queue.plan.as_ref().map(|plan| plan.statistics);
        workers.chain(plan).fold(self.retired, Statistics::merged)
    }

    fn convert<C, W>(self, observer: impl FnOnce(O) -> W) -> Search<P, C, W> {
        Search {
            worker: self.worker,
            spare_workers: self.spare_workers,
            retired: self.retired,
            queue: self.queue,
            part: self.part,
            is_bounded: self.is_bounded,
            best_rank: self.best_rank,
            meter: self.meter,
            observer: observer(self.observer),
            mode: PhantomData,
        }
    }

    /// Cuts the tree into subproblems, unless the search has begun.
    pub(super) fn cut(&mut self) -> Result<(), Stopped> {
        if !self.queue.is_untouched() {
            return Ok(());
        }
        let Worker {
            problem, cursor, ..
        } = &mut self.worker;
        let plan = self.queue.plan.get_or_insert_with(Plan::new);
        plan.cut(self.part, problem, cursor, &mut self.meter)
    }

    /// Searches until the goal pauses (`true`) or the tree is exhausted (`false`).
    pub(super) fn run(&mut self, goal: &mut impl Goal<P>) -> Result<bool, Stopped> {
        if !self.part.is_whole() || self.queue.plan.is_some() {
            self.cut()?;
        }
        // Where threads have left several workers, they go on in the order of their subproblems.
        loop {
            self.bring_forward();
            let horizon = self
                .spare_workers
                .iter()
                .map(|worker| worker.rank)
                .min()
                .map(AtomicUsize::new);
            let Self {
                worker,
                queue,
                meter,
                observer,
                ..
            } = self;
            if worker.run(queue, meter, observer, goal, horizon.as_ref())? {
                return Ok(true);
            }
            if self.worker.rank == usize::MAX {
                let Some(worker) = self.spare_workers.pop() else {
                    return Ok(false);
                };
                self.retired = self.retired.merged(self.worker.statistics);
                self.worker = worker;
            }
        }
    }

    /// Makes the worker with the earliest subproblem the search's own.
    pub(super) fn bring_forward(&mut self) {
        for worker in &mut self.spare_workers {
            if worker.rank < self.worker.rank {
                core::mem::swap(worker, &mut self.worker);
            }
        }
    }
}

impl<P: Problem, O> Search<P, Budgeted, O> {
    /// Gives the search a fresh budget, so that the next question goes on where it was stopped.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = budget.meter();
        self
    }
}

impl<P: Problem, B, O: Observer<P>> fmt::Debug for Search<P, B, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("part", &self.part)
            .field("statistics", &self.statistics())
            .finish_non_exhaustive()
    }
}
