//! The questions that a completer answers, and the choice of method for each.

use alloc::{boxed::Box, sync::Arc};

use backtrack::{Budgeted, Count, Estimate, Meter, Search};
use ethnum::U256;
use grid_bitset::Grid;

use super::filling::Guide;
use super::methods::{HEAD_START, portfolio};
use super::open::{Extent, Method, Open};
use super::solutions::{Listing, TryCompletions};
use super::source::{AnySource, Metered};
use super::task::Task;
use super::{CompleteError, Completer, Staged, Sum};
use crate::{Integer, WideSum};

/// Up to this order the complete search needs no help.
pub(crate) const SMALL: usize = 5;

impl<T: Integer, B> Completer<'_, T, B> {
    /// One completion, or `None` if it is proved that there is none. It need not be the first item of
    /// `solutions`.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit, or the budget or memory ran out.
    pub fn first(&self) -> Result<Option<Grid<T>>, CompleteError> {
        if !self.part.is_whole() {
            return Ok(self.listing()?.next().transpose()?);
        }
        let meter = &mut self.budget.meter();
        Ok(self.source(0, meter)?.next(meter)?)
    }

    /// The number of completions, or the number so far if the budget runs out.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit, or the completions are endless.
    pub fn count(&self) -> Result<Count, CompleteError> {
        counted(self.count_with(Search::count))
    }

    /// Counts like [`count`](Self::count), but gives [`Count::AtLeast`] on reaching `limit`. A limit
    /// of 2 tells whether a completion is unique.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit.
    pub fn count_up_to(&self, limit: u128) -> Result<Count, CompleteError> {
        let meter = &mut self.budget.meter();
        counted(if self.takes_turns() {
            (self.source(HEAD_START, meter)).map(|mut source| source.count_up_to(limit, meter))
        } else {
            (self.task(meter)).map(|task| self.search(task, Guide::Likeliest).count_up_to(limit))
        })
    }

    /// Counts on the current rayon pool. An exact count does not depend on the threads. With a sum
    /// or a pool it runs on one.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Result<Count, CompleteError> {
        counted(self.count_with(Search::par_count))
    }

    /// Whether the completions come to an end. Only those to a sum, with no list of numbers, may not.
    /// It searches until it has a positive completion or the proof that there is none.
    ///
    /// # Errors
    /// As for [`first`](Self::first).
    pub fn extent(&self) -> Result<Extent, CompleteError> {
        let Some(open) = self.open()? else {
            return Ok(Extent::Finite);
        };
        match open.squares(Method::Search(self.part), &mut self.budget.meter()) {
            Err(CompleteError::NoImpliedSum) => Ok(Extent::Endless),
            outcome => Ok(outcome?.1),
        }
    }

    /// The constant that was asked for or that the givens imply, if there is a sum or a pool. It is
    /// `None` if they imply none, or if their sums already rule out any completion.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit.
    pub fn constant(&self) -> Result<Option<WideSum>, CompleteError> {
        Ok(self.open()?.and_then(|open| open.sum()).map(WideSum))
    }

    /// The likely size of the complete search, from `probes` random paths through it. It tells
    /// whether a count, or a proof that there is no completion, is within reach. It is `None` if there
    /// is nothing to search, or a search for each of many sums.
    ///
    /// # Errors
    /// As for [`first`](Self::first).
    pub fn estimate(&self, probes: u32, seed: u64) -> Result<Option<Estimate>, CompleteError> {
        if let Some(open) = self.open()? {
            return open.estimate(probes, seed, &self.budget);
        }
        let task = self.task(&mut self.budget.meter())?;
        Ok(Some(
            self.search(task, Guide::Ascending).estimate(probes, seed)?,
        ))
    }

    pub(super) fn listing(&self) -> Result<TryCompletions<T>, CompleteError> {
        let meter = &mut self.budget.meter();
        Ok(TryCompletions(if self.takes_turns() {
            Listing::Turns(Metered::new(self.source(HEAD_START, meter)?, &self.budget))
        } else {
            Listing::Search(Box::new(
                self.search(self.task(meter)?, Guide::Likeliest).solutions(),
            ))
        }))
    }

    /// Whether a list comes from a source that works in turns, and not from one plain search.
    fn takes_turns(&self) -> bool {
        self.is_open() || (self.part.is_whole() && self.partial.height() > SMALL)
    }

    fn is_open(&self) -> bool {
        self.is_pool || self.sum.is_some()
    }

    fn open(&self) -> Result<Option<Open<T>>, CompleteError> {
        let sum = match self.sum {
            Some(Sum::Wanted(sum)) => Some(sum),
            _ => None,
        };
        self.is_open()
            .then(|| Open::new(self.partial, self.kind, self.numbers.as_deref(), sum))
            .transpose()
    }

    pub(crate) fn source(
        &self,
        head_start: usize,
        meter: &mut Meter,
    ) -> Result<AnySource<T>, CompleteError> {
        Ok(match self.open()? {
            Some(open) if self.part.is_whole() => open.squares(Method::Portfolio, meter)?.0,
            Some(open) => open.squares(Method::Search(self.part), meter)?.0,
            None => portfolio(&self.task(meter)?, head_start),
        })
    }

    fn count_with(
        &self,
        count: impl FnOnce(&mut Search<Staged<T>, Budgeted>) -> Count,
    ) -> Result<Count, CompleteError> {
        let meter = &mut self.budget.meter();
        if let Some(open) = self.open()? {
            return match open.squares(Method::Search(self.part), meter)? {
                (_, Extent::Endless) => Err(CompleteError::Endless),
                (mut squares, _) => Ok(squares.count_up_to(u128::MAX, meter)),
            };
        }
        let task = self.task(meter)?;
        // A part must hold the same squares whether it is listed or counted.
        if !self.part.is_whole() {
            return Ok(count(&mut self.search(task, Guide::Likeliest)));
        }
        Ok(
            match task.families.as_ref().and_then(|families| families.count()) {
                Some(total) => total
                    .try_into()
                    .map_or(Count::AtLeast(u128::MAX), Count::Exact),
                None => count(&mut self.search(task, Guide::Ascending)),
            },
        )
    }

    fn task(&self, meter: &mut Meter) -> Result<Arc<Task<T>>, CompleteError> {
        Task::new(
            self.partial,
            self.numbers.as_deref(),
            self.kind,
            None,
            meter,
        )
        .map(Arc::new)
    }

    fn search(&self, task: Arc<Task<T>>, guide: Guide) -> Search<Staged<T>, Budgeted> {
        Search::new(Staged::new(task, guide))
            .part(self.part)
            .budget(&self.budget)
    }

    /// The bare search, for a census to run. Ranking the choices pays only in larger squares.
    pub(crate) fn problem(&self, meter: &mut Meter) -> Result<Staged<T>, CompleteError> {
        let guide = if self.partial.height() > SMALL {
            Guide::Likeliest
        } else {
            Guide::Ascending
        };
        Ok(Staged::new(self.task(meter)?, guide))
    }

    /// The number of completions, if it follows from their structure.
    pub(crate) fn structural_count(&self) -> Option<U256> {
        self.task(&mut backtrack::Budget::unlimited().meter())
            .ok()?
            .families
            .as_ref()?
            .count()
    }
}

/// A count. One that was stopped while it was set up has found nothing.
fn counted(count: Result<Count, CompleteError>) -> Result<Count, CompleteError> {
    match count {
        Err(CompleteError::Stopped(reason)) => Ok(Count::Stopped { found: 0, reason }),
        count => count,
    }
}
