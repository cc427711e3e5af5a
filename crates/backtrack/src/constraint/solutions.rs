//! The lazy iterators over solutions, and a count that keeps its place.

use alloc::{vec, vec::Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::plan::{Plan, Stream};
use super::variable::Solution;
use crate::{Budget, Count, Meter, Stopped};

/// The solutions of a model, from [`Model::solutions`](super::Model::solutions).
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

/// The solutions under a budget, from [`Solver::solutions`](super::Solver::solutions).
///
/// If the budget runs out it yields one error, and then ends until it is [resumed](Self::resume).
#[must_use = "iterators are lazy"]
pub struct TrySolutions {
    stream: Stream,
    /// `None` once the budget has run out.
    meter: Option<Meter>,
}

impl TrySolutions {
    pub(super) fn new(plan: Plan, budget: &Budget) -> Self {
        let (stream, meter) = (Stream::new(plan), Some(budget.meter()));
        Self { stream, meter }
    }

    /// Goes on from where the search is, under a new budget. Where it was stopped has no effect on the
    /// solutions or their order.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = Some(budget.meter());
        self
    }
}

impl Iterator for TrySolutions {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.stream.next(self.meter.as_mut()?).transpose()?;
        self.meter.take_if(|_| found.is_err());
        Some(found)
    }
}

impl fmt::Debug for TrySolutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrySolutions").finish_non_exhaustive()
    }
}

/// A count that keeps its place, from [`Solver::counter`](super::Solver::counter).
///
/// ```
/// use backtrack::constraint::{Model, all_different};
/// use backtrack::{Budget, Count};
///
/// let mut model = Model::new();
/// let seats = model.variables(6, 1..=6)?;
/// model.add("one each", all_different(seats))?;
/// let budget = Budget::unlimited().nodes(100);
/// let mut counter = model.solver().budget(&budget).counter();
/// while counter.resume(&budget).count().stopped().is_some() {}
/// assert_eq!(counter.count(), Count::Exact(720));
/// # Ok::<(), backtrack::constraint::Error>(())
/// ```
#[must_use]
pub struct Counter {
    plan: Plan,
    /// `None` until the first count, which decides whether the search is cut up for threads.
    streams: Option<Vec<Stream>>,
    found: u128,
    meter: Meter,
}

impl Counter {
    pub(super) fn new(plan: Plan, budget: &Budget) -> Self {
        Self {
            plan,
            streams: None,
            found: 0,
            meter: budget.meter(),
        }
    }

    /// Counts on, and gives all the solutions so far.
    pub fn count(&mut self) -> Count {
        self.count_up_to(u128::MAX)
    }

    pub(super) fn count_up_to(&mut self, limit: u128) -> Count {
        let streams = self
            .streams
            .get_or_insert_with(|| vec![Stream::new(self.plan.clone())]);
        while let Some(stream) = streams.last_mut() {
            let count = count(stream, limit - self.found, &mut self.meter);
            let all = Count::Exact(self.found) + count;
            self.found = all.found();
            if !count.is_exact() {
                return all;
            }
            streams.pop();
        }
        Count::Exact(self.found)
    }

    /// Counts on with the current rayon pool. A count that began on one thread stays on one.
    #[cfg(feature = "rayon")]
    pub fn par_count(&mut self) -> Count {
        use rayon::prelude::*;

        let strands = super::plan::CUBES_PER_PART;
        let strand = |index| Stream::strand(self.plan.clone(), index, strands);
        let streams = self
            .streams
            .get_or_insert_with(|| (0..strands).map(strand).collect());
        let jobs = Vec::from_iter(streams.iter_mut().map(|stream| (stream, self.meter.fork())));
        let counts = jobs
            .into_par_iter()
            .with_max_len(1)
            .map(|(stream, mut meter)| count(stream, u128::MAX, &mut meter));
        let all = Count::Exact(self.found) + counts.sum();
        self.found = all.found();
        all
    }

    /// Gives the counts from now on a new budget.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = budget.meter();
        self
    }
}

fn count(stream: &mut Stream, limit: u128, meter: &mut Meter) -> Count {
    let mut found = 0;
    while found < limit {
        match stream.advance(meter) {
            Ok(true) => found += 1,
            Ok(false) => return Count::Exact(found),
            Err(reason) => return Count::Stopped { found, reason },
        }
    }
    Count::AtLeast(found)
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("found", &self.found)
            .finish_non_exhaustive()
    }
}
