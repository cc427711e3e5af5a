//! The sweep: dynamic programming over the frontier, breadth first.
//!
//! It settles the options in a fixed order. Partial solutions that agree on the items of the
//! frontier have the same completions, so they are kept as one *state*. The work is the number of
//! states, however many solutions there are. The method is known as the transfer matrix, or as
//! frontier-based search.

mod diagram;
mod layer;
mod steps;
mod weighted;

pub(super) use diagram::Diagram;
pub(super) use steps::Steps;
pub(super) use weighted::WeightedDiagram;

use super::Matrix;
use crate::{Meter, Stopped};
use layer::Layer;
use steps::{State, Step};

/// Work is measured in moves tested. This much takes about as long as one node of a search.
pub(super) const NODE: u64 = 64;
/// The work of finding a state in a layer.
const LOOK_UP: u64 = 12;
/// The work that is paid for at once, so that a meter with a deadline seldom reads the clock.
const BATCH: u64 = 1 << 11;

/// What is kept of the partial solutions that lead to one state.
pub(crate) trait Tally: Default {
    type Value: Copy + Default;

    /// Only the empty partial solution. The default value is none at all.
    const EMPTY: Self::Value;

    /// Those of `from`, each with `option`, and those of `others`.
    fn extend(
        &mut self,
        from: Self::Value,
        option: u32,
        others: Option<Self::Value>,
    ) -> Self::Value;

    fn join(&mut self, a: Self::Value, b: Self::Value) -> Self::Value;

    /// Prepares for `more` calls, unless that takes over `bytes` in all.
    fn try_reserve(&mut self, _more: usize, _bytes: usize) -> Option<()> {
        Some(())
    }

    fn bytes(&self) -> usize {
        0
    }
}

/// Keeps their number, which stops at `u128::MAX`.
#[derive(Default)]
pub(crate) struct Number;

impl Tally for Number {
    type Value = u128;

    const EMPTY: u128 = 1;

    #[inline(always)]
    fn extend(&mut self, from: u128, _: u32, others: Option<u128>) -> u128 {
        from.saturating_add(others.unwrap_or(0))
    }

    #[inline(always)]
    fn join(&mut self, a: u128, b: u128) -> u128 {
        a.saturating_add(b)
    }
}

/// Why a sweep returned.
pub(super) enum Outcome<V> {
    Paused,
    Finished(V),
    /// The frontier is too wide, or the states do not fit in memory.
    Abandoned,
}

pub(super) struct Sweep<T: Tally> {
    pub(super) tally: T,
    pub(super) work: u64,
    /// The states that the meter has allowed and that have not yet taken their step.
    paid: u64,
    steps: Steps,
    step: Step,
    /// The states before the step, of which `done` have taken it, and those after it.
    before: Layer<T::Value>,
    done: usize,
    after: Layer<T::Value>,
}

impl<T: Tally> Sweep<T> {
    /// `None` if the frontier is too wide.
    pub(super) fn new(steps: Steps) -> Option<Self> {
        if steps.order.width > State::BITS.into() {
            return None;
        }
        let mut after = Layer::default();
        after
            .states
            .extend((!steps.has_bare_item()).then_some((0, T::EMPTY)));
        Some(Self {
            tally: T::default(),
            work: 0,
            paid: 0,
            steps,
            step: Step::default(),
            before: Layer::default(),
            done: 0,
            after,
        })
    }

    /// Starts again with `steps`, if their order promises less than half the work.
    pub(super) fn reconsider(&mut self, steps: Steps) {
        if 2.0 * steps.order.work < self.steps.order.work
            && let Some(fresh) = Self::new(steps)
        {
            *self = Self {
                work: self.work,
                ..fresh
            };
        }
    }

    /// Two guesses at the work to come: if the states stay as many as now, and if every pattern of
    /// bits is a state.
    pub(super) fn forecast(&self) -> (f64, f64) {
        let states = self.before.states.len().max(self.after.states.len()) as f64;
        let options = (self.steps.options_left + self.step.moves.len()) as f64;
        (states * options, self.steps.order.work)
    }

    /// Goes on until its work reaches `until`, in at most `bytes`. To the meter, a node is one
    /// state that takes one step.
    pub(super) fn run(
        &mut self,
        matrix: &Matrix,
        meter: &mut Meter,
        until: u64,
        bytes: usize,
    ) -> Result<Outcome<T::Value>, Stopped> {
        while self.work < until {
            if self.done < self.before.states.len() {
                self.pay(matrix, meter)?;
                if self.take_step(until, bytes).is_none() {
                    return Ok(Outcome::Abandoned);
                }
                continue;
            }
            // After the last step every field has ended, so one state is left at most.
            let Some(&(_, value)) = self.after.states.first() else {
                return Ok(Outcome::Finished(T::Value::default()));
            };
            match self.steps.advance(matrix, &mut self.step) {
                Ok(true) => self.work += LOOK_UP * self.step.moves.len() as u64,
                Ok(false) => return Ok(Outcome::Finished(value)),
                Err(_) => return Ok(Outcome::Abandoned),
            }
            core::mem::swap(&mut self.before, &mut self.after);
            self.after.clear(self.before.states.len());
            self.done = 0;
        }
        Ok(Outcome::Paused)
    }

    /// Makes sure that at least one state is paid for, and no more than a batch.
    fn pay(&mut self, matrix: &Matrix, meter: &mut Meter) -> Result<(), Stopped> {
        let batch = BATCH.div_ceil(LOOK_UP + self.step.moves.len() as u64);
        self.paid = self.paid.min(batch);
        if self.paid == 0 {
            let (left, all) = (self.steps.options_left, matrix.table.options());
            let fraction = || Some(1.0 - left as f64 / f64::from(all));
            let mut spend = |nodes| meter.spend(nodes, fraction).map(|()| nodes);
            self.paid = spend(batch).or_else(|_| spend(1))?;
        }
        Ok(())
    }

    /// Takes the states that are paid for through the step, until the work reaches `until`. `None`
    /// if memory runs out.
    #[inline]
    fn take_step(&mut self, until: u64, bytes: usize) -> Option<()> {
        let Self {
            tally,
            step,
            before,
            after,
            ..
        } = self;
        let (more, bytes) = (step.moves.len() + 1, bytes.checked_sub(before.bytes())?);
        let (mut work, mut done) = (self.work, self.done);
        let end = before.states.len().min(done + self.paid as usize);
        while let Some(&(state, value)) = before.states[..end].get(done)
            && work < until
        {
            if !after.has_capacity(more) {
                after.grow(more, bytes.checked_sub(tally.bytes())?)?;
            }
            tally.try_reserve(more, bytes.checked_sub(after.bytes())?)?;
            (work, done) = (work + LOOK_UP, done + 1);
            if let Some(next) = step.end(state) {
                after.update(next, |others| {
                    others.map_or(value, |others| tally.join(value, others))
                });
            }
            if state & step.common != 0 {
                continue;
            }
            work += step.moves.len() as u64;
            for taken in &step.moves {
                if state & taken.clash == 0
                    && let Some(next) = step.take(state, taken)
                {
                    after.update(next, |others| tally.extend(value, taken.option, others));
                    work += LOOK_UP;
                }
            }
        }
        self.paid -= (done - self.done) as u64;
        (self.work, self.done) = (work, done);
        Some(())
    }
}
