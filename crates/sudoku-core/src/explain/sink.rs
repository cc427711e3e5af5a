//! What a finder looks at, and where it puts the steps that it finds.

use alloc::{boxed::Box, rc::Rc, vec::Vec};
use core::any::Any;

use backtrack::{Meter, Stopped};

use super::memory::Memory;
use super::state::{Geometry, State};
use super::{Rating, Step};
use crate::{Puzzle, Solution};

/// A board in the middle of being solved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) geometry: &'a Geometry,
    pub(crate) state: &'a State,
    /// The one solution, if `state` is known to allow it. It may spare a finder a search that is
    /// bound to fail, but no step rests on it. Without it no technique assumes one solution.
    pub(crate) solution: Option<&'a Solution>,
}

/// What a [`Sink`] is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The first of the easiest steps.
    First,
    /// The same step, but only its rating, placements and removals.
    Result,
    /// The same, except that short suppositions come many in one, and unrated. It is the quickest way to where
    /// some techniques run out.
    Progress,
    /// Every step.
    All,
}

impl Want {
    pub(crate) fn has_reasons(self) -> bool {
        matches!(self, Self::First | Self::All)
    }
}

/// Why a finder returns early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The sink has what it wants.
    Found,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// What a finder returns, so that `?` ends its search.
pub(crate) type Flow = Result<(), Halt>;

/// Takes the steps that finders offer, and keeps all of them or the easiest.
#[derive(Debug)]
pub(crate) struct Sink<'a> {
    pub(crate) want: Want,
    pub(crate) meter: &'a mut Meter,
    /// What earlier steps have ruled out. It only spares a finder work.
    pub(super) memory: Memory,
    /// What one kind of chain has built of the position, for the next kind.
    pub(super) chains: Option<Box<dyn Any>>,
    /// What a finder has worked out about the position, for the next one. A sink serves one position.
    pub(super) shared: Option<Rc<dyn Any>>,
    best: Option<Step>,
    all: Vec<Step>,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(want: Want, meter: &'a mut Meter) -> Self {
        Self {
            want,
            meter,
            memory: Memory::default(),
            chains: None,
            shared: None,
            best: None,
            all: Vec::new(),
        }
    }

    /// Whether a step needs its premises, houses, candidates and cases.
    pub(crate) fn wants_reasons(&self) -> bool {
        self.want.has_reasons()
    }

    /// Whether a step of this rating would be kept.
    pub(crate) fn wants(&self, rating: Rating) -> bool {
        self.best.as_ref().is_none_or(|best| rating < best.rating)
    }

    /// Counts one node against the budget.
    pub(crate) fn tick(&mut self) -> Flow {
        Ok(self.meter.tick()?)
    }

    /// Takes a step, and halts the finder if its technique can have none easier. A finder that
    /// offers the easiest first may return after that one unless [`Want::All`].
    pub(crate) fn offer(&mut self, mut step: Step) -> Flow {
        tiny_sort::unstable::sort(&mut step.removals);
        step.removals.dedup();
        if self.want == Want::All {
            self.all.push(step);
        } else if self.wants(step.rating) {
            let easiest = step.rating <= step.technique.rating();
            self.best = Some(step);
            if easiest {
                return Err(Halt::Found);
            }
        }
        Ok(())
    }

    /// Whether one step is wanted, and there is one.
    pub(crate) fn has_step(&self) -> bool {
        self.best.is_some()
    }

    /// The step kept, unless [`Want::All`].
    pub(crate) fn into_step(self) -> Option<Step> {
        self.best
    }

    /// The steps kept under [`Want::All`].
    pub(crate) fn into_steps(self) -> Vec<Step> {
        self.all
    }
}
