//! The iterators over random solutions.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::search::{Plan, Sampler};
use super::solutions::unstopped;
use super::{Problem, Solver};
use crate::{Budget, Budgeted, Meter, Stopped, Unlimited};

impl<I, O, C> Problem<I, O, C> {
    /// Random solutions without end, or none if there is no solution. Each is drawn afresh, and
    /// every solution is equally likely, up to the rounding of an `f64`.
    ///
    /// The first takes about as long as a count, and the others are quick. A seed gives the same
    /// solutions on every processor, for the same problem and memory cap. Like the order of
    /// [`solutions`](Self::solutions), they may change between releases.
    ///
    /// ```
    /// let (problem, _) = backtrack::cover::read("a b\na\nb\na b")?;
    /// let pairs = problem.samples(7).take(1000).filter(|ids| ids.len() == 2).count();
    /// assert!((450..550).contains(&pairs));
    /// # Ok::<(), backtrack::cover::ReadError>(())
    /// ```
    ///
    /// # Panics
    /// At a call of `next`, if the work does not fit in memory: see [`Solver`].
    pub fn samples(&self, seed: u64) -> Samples<'_, O> {
        self.solver().samples(seed)
    }
}

impl<'a, I, O, C, B> Solver<'a, I, O, C, B> {
    fn try_samples(&self, seed: u64) -> TrySamples<'a, O> {
        TrySamples {
            meter: Some(self.plan.meter(&self.budget)),
            plan: self.plan.clone(),
            seed,
            sampler: None,
            was_interrupted: false,
            ids: &self.problem.ids,
        }
    }
}

impl<'a, I, O, C> Solver<'a, I, O, C, Unlimited> {
    /// Uniformly random solutions, as [`Problem::samples`] gives them.
    ///
    /// # Panics
    /// At a call of `next`, if the work does not fit in memory: see [`Solver`].
    pub fn samples(&self, seed: u64) -> Samples<'a, O> {
        Samples(self.try_samples(seed))
    }
}

impl<'a, I, O, C> Solver<'a, I, O, C, Budgeted> {
    /// Uniformly random solutions, as [`Problem::samples`] gives them, and then one error if the
    /// budget runs out. With 2¹²⁸ solutions or more, the subproblems must fit within the
    /// [`memory`](Self::memory) cap, or the error is [`Stopped::OutOfMemory`].
    pub fn samples(&self, seed: u64) -> TrySamples<'a, O> {
        self.try_samples(seed)
    }
}

/// Random solutions, from [`Problem::samples`].
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Samples<'a, O>(TrySamples<'a, O>);

impl<O: Clone> Iterator for Samples<'_, O> {
    type Item = Vec<O>;

    fn next(&mut self) -> Option<Vec<O>> {
        self.0.next().map(unstopped)
    }
}

impl<O: Clone> FusedIterator for Samples<'_, O> {}

/// Random solutions under a budget, from [`Solver::samples`].
///
/// If the budget runs out it yields one error, and then ends until it is [resumed](Self::resume).
#[must_use = "iterators are lazy"]
pub struct TrySamples<'a, O> {
    plan: Plan<'a>,
    seed: u64,
    /// `None` until it is first needed.
    sampler: Option<Box<Sampler>>,
    /// Whether a budget has run out. After that, no budget stops the set-up.
    was_interrupted: bool,
    /// `None` once the budget has run out.
    meter: Option<Meter>,
    ids: &'a [O],
}

impl<O> TrySamples<'_, O> {
    /// Goes on under a new budget, with the solutions that it would have given without the stop.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = Some(self.plan.meter(budget));
        self
    }

    fn draw(&mut self, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stopped> {
        let watched = (!self.was_interrupted).then_some(&*meter);
        let sampler = match self.sampler.take() {
            Some(sampler) => sampler,
            None => Box::new(Sampler::new(&self.plan, watched, self.seed)?),
        };
        self.sampler.insert(sampler).draw(meter)
    }
}

impl<O: Clone> Iterator for TrySamples<'_, O> {
    type Item = Result<Vec<O>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut meter = self.meter.take()?;
        let drawn = self.draw(&mut meter).transpose()?;
        self.was_interrupted |= drawn.is_err();
        self.meter = drawn.is_ok().then_some(meter);
        let id = |at: u32| self.ids[at as usize].clone();
        Some(drawn.map(|positions| positions.into_iter().map(id).collect()))
    }
}

impl<O> fmt::Debug for TrySamples<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrySamples")
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
