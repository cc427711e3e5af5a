//! Solving one step at a time, for a caller that decides what happens between the steps.

use backtrack::{Meter, Stopped};

use super::driver::{NoStep, Strategy};
use super::sink::{Position, Want};
use super::state::{Geometry, State};
use super::{Rating, Step, Technique, patterns};
use crate::{Candidates, Digit, Puzzle, Solution};

/// A puzzle on its way to a known solution. Unless that is its only one, ask for no technique that
/// assumes so.
pub(crate) trait Session {
    /// The easiest step of the first technique that has one, unless it is above `cap`. It has only its
    /// technique, rating, placements and removals.
    fn find(
        &self,
        techniques: &[Technique],
        cap: Rating,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped>;

    /// The same with no cap, but many short suppositions may come as one step, whose rating says nothing.
    fn find_progress(
        &self,
        techniques: &[Technique],
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped>;

    fn apply(&mut self, step: &Step);

    /// Takes the singles that are rated up to `cap`, until none is left.
    fn fill_singles(&mut self, cap: Rating, meter: &mut Meter) -> Result<(), Stopped>;

    /// Fills a cell from the solution, if it is blank.
    fn reveal(&mut self, cell: usize);

    /// By cell in reading order. A filled one has none.
    fn candidates(&self) -> &[Candidates];

    fn is_solved(&self) -> bool;
}

/// Runs `job` on `puzzle`, from its givens.
pub(crate) fn with_session<R>(
    puzzle: &Puzzle,
    solution: &Solution,
    job: &mut dyn FnMut(&mut dyn Session) -> R,
) -> R {
    let geometry = &*Geometry::of(puzzle);
    let state = State::of_puzzle(geometry, puzzle);
    job(&mut Solving {
        puzzle,
        geometry,
        state,
        solution,
    })
}

struct Solving<'a> {
    puzzle: &'a Puzzle,
    geometry: &'a Geometry,
    state: State,
    solution: &'a Solution,
}

impl Solving<'_> {
    fn next(
        &self,
        strategy: Strategy<'_>,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        let at = Position {
            puzzle: self.puzzle,
            geometry: self.geometry,
            state: &self.state,
            solution: Some(self.solution),
        };
        match strategy.next(at, want, meter) {
            Err(NoStep::Stopped(stopped)) => Err(stopped),
            other => Ok(other.ok()),
        }
    }
}

impl Session for Solving<'_> {
    fn find(
        &self,
        techniques: &[Technique],
        cap: Rating,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        self.next(Strategy { techniques, cap }, Want::Result, meter)
    }

    fn find_progress(
        &self,
        techniques: &[Technique],
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        let cap = Rating::MAX;
        self.next(Strategy { techniques, cap }, Want::Progress, meter)
    }

    fn apply(&mut self, step: &Step) {
        self.state.apply(self.geometry, step);
    }

    fn fill_singles(&mut self, cap: Rating, meter: &mut Meter) -> Result<(), Stopped> {
        patterns::fill_singles(self.geometry, &mut self.state, cap, meter)
    }

    fn reveal(&mut self, cell: usize) {
        if let Some(digit) = Digit::new(self.solution.values()[cell])
            && self.state.is_blank(cell)
        {
            self.state.place(self.geometry, cell, digit);
        }
    }

    fn candidates(&self) -> &[Candidates] {
        &self.state.candidates
    }

    fn is_solved(&self) -> bool {
        self.state.is_filled()
    }
}
