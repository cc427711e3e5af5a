//! Asks each technique in turn for a step, until the grid is full.

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

use super::memory::Memory;
use super::patterns::{Sets, with_sets};
use super::registry::registry;
use super::sink::{Flow, Halt, Position, Sink, Want};
use super::state::{Geometry, State};
use super::width::{Set, by_width};
use super::{Rating, Step, Technique, chains, extra, patterns};
use super::{clues, trial};
use crate::{Puzzle, Solution};

macro_rules! finders {
    (|$group:ident, $one:ident, $at:ident, $sets:ident, $sink:ident| $($(#[$_about:meta])* $_family:ident { $(
        $(#[$_doc:meta])*
        $technique:ident $_name:literal $_title:literal $_tenths:literal $(with $_first:ident)?
        => $finder:expr;
    )* })*) => {
        /// Offers the sink the steps of techniques that one search serves.
        fn find<S: Set>(
            $group: &[Technique],
            $at: Position<'_>,
            $sets: &Sets<'_, S>,
            $sink: &mut Sink<'_>,
        ) -> Flow {
            let $one = $group[0];
            match $one {
                $($(Technique::$technique => $finder,)*)*
            }
        }
    };
}
registry!(finders);

/// How the default strategy starts. Of these, a rating can fill the singles in bulk.
const PLAIN_SINGLES: [Technique; 2] = [Technique::LastCell, Technique::HiddenSingle];
const OTHER_SINGLES: [Technique; 4] = [
    Technique::DirectPointing,
    Technique::DirectClaiming,
    Technique::DirectHiddenPair,
    Technique::NakedSingle,
];

/// Why there is no next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoStep {
    Capped,
    Stuck,
    Stopped(Stopped),
}

/// The techniques to try, in order, and the hardest step to take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strategy<'a> {
    pub(crate) techniques: &'a [Technique],
    pub(crate) cap: Rating,
}

impl Strategy<'_> {
    /// The easiest step of the first group that has one. The cap never changes which that is.
    pub(crate) fn next(
        self,
        at: Position<'_>,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Step, NoStep> {
        self.next_with(at, want, &mut Memory::default(), meter)
    }

    /// `memory` is of this strategy, on boards that led to this one.
    fn next_with(
        self,
        at: Position<'_>,
        want: Want,
        memory: &mut Memory,
        meter: &mut Meter,
    ) -> Result<Step, NoStep> {
        let within = (self.techniques.iter()).rposition(|technique| technique.rating() <= self.cap);
        let (within, beyond) = self.techniques.split_at(within.map_or(0, |last| last + 1));
        let mut sink = Sink::new(want, meter);
        memory.rewind();
        core::mem::swap(memory, &mut sink.memory);
        for group in within.chunk_by(|a, b| a.searched_with() == b.searched_with()) {
            run(group, at, &mut sink).map_err(NoStep::Stopped)?;
            if sink.has_step() {
                break;
            }
            if !PLAIN_SINGLES.contains(&group[0]) {
                by_width!(&at.state.places, |places| sink
                    .memory
                    .note_nothing(&places.digits));
            }
        }
        core::mem::swap(memory, &mut sink.memory);
        match sink.into_step() {
            Some(step) if step.rating <= self.cap => Ok(step),
            None if beyond.is_empty() => Err(NoStep::Stuck),
            _ => Err(NoStep::Capped),
        }
    }

    /// Every step within the cap. Trials count only where nothing else applies.
    pub(crate) fn all(self, at: Position<'_>, meter: &mut Meter) -> Result<Vec<Step>, Stopped> {
        let mut steps = Vec::new();
        for &technique in self.techniques {
            let needless = technique == Technique::Trial && !steps.is_empty();
            if technique.rating() <= self.cap && !needless {
                let mut sink = Sink::new(Want::All, meter);
                run(&[technique], at, &mut sink)?;
                steps.extend((sink.into_steps().into_iter()).filter(|s| s.rating <= self.cap));
            }
        }
        Ok(steps)
    }

    /// Fills the grid, and gives its rating. Each step is added to `steps`, if there is such a list.
    pub(crate) fn solve(
        self,
        puzzle: &Puzzle,
        geometry: &Geometry,
        state: &mut State,
        solution: Option<&Solution>,
        mut steps: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Rating, NoStep> {
        let want = steps.as_ref().map_or(Want::Result, |_| Want::First);
        let mut rating = Rating::MIN;
        // Then the order of singles that are no harder than the rating so far does not change it.
        let singles_first = (self.techniques.strip_prefix(&PLAIN_SINGLES))
            .is_some_and(|rest| rest.starts_with(&OTHER_SINGLES));
        let (mut strategy, mut memory) = (self, Memory::default());
        while !state.is_filled() {
            let at = Position {
                puzzle,
                geometry,
                state,
                solution,
            };
            let step = strategy.next_with(at, want, &mut memory, meter)?;
            rating = rating.max(step.rating);
            state.apply(geometry, &step);
            if let Some(steps) = &mut steps {
                steps.push(step);
            } else if singles_first && rating >= Technique::HiddenSingle.rating() {
                patterns::fill_singles(geometry, state, rating, meter).map_err(NoStep::Stopped)?;
                if rating > Technique::HiddenSingle.rating() {
                    // No last cell or hidden single is left, now or after any later step.
                    strategy.techniques = &self.techniques[PLAIN_SINGLES.len()..];
                }
            }
        }
        Ok(rating)
    }
}

/// Runs the finder of one group until it has what the sink wants.
fn run(group: &[Technique], at: Position<'_>, sink: &mut Sink<'_>) -> Result<(), Stopped> {
    sink.meter.tick()?;
    match with_sets!(at, |sets| find(group, at, sets, sink)) {
        Err(Halt::Stopped(stopped)) => Err(stopped),
        Err(Halt::Found) | Ok(()) => Ok(()),
    }
}
