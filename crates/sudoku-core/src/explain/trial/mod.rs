//! Trials: a candidate is tried, and singles, rules and further trials lead to a contradiction.

mod state;
mod trail;

use alloc::vec::Vec;
use core::cmp::Reverse;

use backtrack::{Meter, Stopped};

use super::clues;
use super::sink::{Flow, Position, Sink, Want};
use crate::{Candidates, Digit};
use state::{Refutation, TrialState};

/// The cells that are looked at before one is chosen for a trial within which there are others.
const MOST_CELLS: usize = 32;

/// Offers the shortest trial that needs no other, or else one that does.
pub(super) fn trials(at: Position<'_>, sink: &mut Sink<'_>) -> Flow {
    let logic = clues::for_trial(at, sink)?;
    let mut state = TrialState::new(at, logic.as_deref());
    let (mut plain, mut undecided) = (Vec::new(), Vec::new());
    for cell in state.cells_with_fewest() {
        let truth = (at.solution).and_then(|solution| solution.get(at.geometry.cell(cell)));
        for digit in state.marks(cell).iter().filter(|&d| Some(d) != truth) {
            match attempt(&mut state, cell, digit, Depth::Flat, sink.meter)? {
                Outcome::Refuted(refutation) => plain.push(refutation.step),
                Outcome::Open { progress } => undecided.push((Reverse(progress), cell, digit)),
            }
        }
    }
    if !plain.is_empty() {
        if sink.want != Want::All {
            tiny_sort::stable::sort_by_key(&mut plain, |step| step.cases[0].inferences.len());
        }
        return plain.into_iter().try_for_each(|step| sink.offer(step));
    }
    tiny_sort::unstable::sort(&mut undecided);
    for (_, cell, digit) in undecided {
        if let Outcome::Refuted(found) = attempt(&mut state, cell, digit, Depth::Any, sink.meter)? {
            return sink.offer(found.step);
        }
    }
    Ok(())
}

/// Whether a trial may have others within it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Flat,
    Any,
}

enum Outcome {
    Refuted(Refutation),
    /// The trial got stuck or filled the grid, after striking so many marks.
    Open {
        progress: usize,
    },
}

/// Tries a mark, and leaves the state as it was.
fn attempt(
    state: &mut TrialState<'_>,
    cell: usize,
    digit: Digit,
    depth: Depth,
    meter: &mut Meter,
) -> Result<Outcome, Stopped> {
    let start = state.assume(cell, digit);
    let outcome = loop {
        if let Some(impasse) = state.settle(meter)? {
            break Outcome::Refuted(state.refutation(&start, impasse));
        }
        let inner = match depth {
            Depth::Flat => None,
            Depth::Any => inner_trial(state, meter)?,
        };
        let Some(inner) = inner else {
            let progress = state.struck_since(&start);
            break Outcome::Open { progress };
        };
        state.adopt(inner);
    };
    state.rewind(start);
    Ok(outcome)
}

/// Refutes some mark of a state that is stuck. It fails only if the state has a solution.
///
/// Where no mark fails at once, it takes the cell whose marks all get furthest, which keeps the
/// tree of trials small.
fn inner_trial(
    state: &mut TrialState<'_>,
    meter: &mut Meter,
) -> Result<Option<Refutation>, Stopped> {
    let mut best = None;
    for cell in state.cells_with_fewest().into_iter().take(MOST_CELLS) {
        let marks: Candidates = state.marks(cell);
        let (mut score, mut furthest) = (1_usize, None);
        for digit in marks {
            match attempt(state, cell, digit, Depth::Flat, meter)? {
                Outcome::Refuted(refutation) => return Ok(Some(refutation)),
                Outcome::Open { progress } => {
                    score = score.saturating_mul(progress);
                    furthest = furthest.max(Some((progress, digit)));
                }
            }
        }
        best = best.max(furthest.map(|(_, digit)| (score, cell, digit)));
    }
    let Some((_, cell, digit)) = best else {
        return Ok(None);
    };
    Ok(match attempt(state, cell, digit, Depth::Any, meter)? {
        Outcome::Refuted(refutation) => Some(refutation),
        Outcome::Open { .. } => None,
    })
}
