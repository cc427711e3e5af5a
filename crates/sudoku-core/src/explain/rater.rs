//! Rates many puzzles whose solutions are known.

use alloc::{borrow::Cow, vec::Vec};

use backtrack::{Meter, Stopped};

use super::driver::{NoStep, Strategy};
use super::state::{Geometry, State};
use super::{Rating, Step, Technique};
use crate::{Layout, Puzzle, Solution, Sudoku};

/// Holds what all classic puzzles share.
#[derive(Clone, Debug)]
pub(crate) struct Rater {
    /// No technique looks at the givens, so an empty grid stands for every puzzle.
    empty: Puzzle,
    geometry: Cow<'static, Geometry>,
}

impl Rater {
    pub(crate) fn new() -> Self {
        let empty = Puzzle::new(Layout::CLASSIC);
        let geometry = Geometry::of(&empty);
        Self { empty, geometry }
    }

    /// The rating of `sudoku`, whose only solution must be `solution`.
    pub(crate) fn rate(
        &self,
        sudoku: &Sudoku,
        solution: &Solution,
        cap: Rating,
        meter: &mut Meter,
    ) -> Result<Rating, NoStep> {
        let techniques = Technique::DEFAULT;
        let state = &mut State::of_givens(&self.geometry, sudoku.values());
        Strategy { techniques, cap }.solve(
            &self.empty,
            &self.geometry,
            state,
            Some(solution),
            None,
            meter,
        )
    }
}

/// The rating of any `puzzle` whose only solution is `solution`, unless it needs more than the
/// `techniques` and the `cap` allow. Each step is added to `steps`, if there is such a list.
pub(crate) fn rate_known(
    puzzle: &Puzzle,
    solution: &Solution,
    techniques: &[Technique],
    cap: Rating,
    steps: Option<&mut Vec<Step>>,
    meter: &mut Meter,
) -> Result<Option<Rating>, Stopped> {
    let geometry = &*Geometry::of(puzzle);
    let state = &mut State::of_puzzle(geometry, puzzle);
    let strategy = Strategy { techniques, cap };
    unless_too_hard(strategy.solve(puzzle, geometry, state, Some(solution), steps, meter))
}

/// Leaves a budget that ran out as the only error.
pub(crate) fn unless_too_hard(outcome: Result<Rating, NoStep>) -> Result<Option<Rating>, Stopped> {
    match outcome {
        Err(NoStep::Stopped(stopped)) => Err(stopped),
        other => Ok(other.ok()),
    }
}
