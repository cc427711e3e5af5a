//! Suppositions that pass through clues: the search for the shortest.

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

use crate::explain::logic::grid::{Bits, is_single, ones};
use crate::explain::logic::trace::{Move, Trace};
use crate::explain::logic::units::Logic;
use crate::explain::sink::Want;
use crate::explain::{Rating, Step, Technique};
use crate::{Cell, Digit, Solution};

/// The most moves after the supposition in a short one, and in one that is not long. With its
/// heading, its supposition, its fault and its result, the latter takes 16 lines.
const SHORT: usize = 3;
const MEDIUM: usize = 12;

/// The refutations that are cut down, of those that look shortest.
const SHORTLIST: usize = 24;

/// The moves of a supposition that ends in a fault. The first is the supposition.
struct Refutation {
    cell: usize,
    digit: usize,
    moves: Vec<Move>,
}

impl Refutation {
    fn candidate(&self, logic: &Logic) -> (Cell, Digit) {
        (logic.grid.cell(self.cell), Digit::from_index(self.digit))
    }
}

impl Logic {
    /// The shortest suppositions of one of the three techniques: one step, or all that are found.
    pub(super) fn suppositions(
        &self,
        technique: Technique,
        open: &[Bits],
        solution: Option<&Solution>,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let all = want == Want::All;
        let (most, depths): (usize, &[usize]) = match technique {
            Technique::ShortSupposition => (SHORT, &[1, SHORT]),
            Technique::Supposition => (MEDIUM, &[5, MEDIUM]),
            _ => (usize::MAX, &[4, usize::MAX]),
        };
        let mut trace = Trace::new(self, open, technique);
        if technique != Technique::ShortSupposition {
            trace.added = self.tightest(open);
        }
        let mut found = Vec::new();
        for (n, &rounds) in depths.iter().enumerate().skip(usize::from(all)) {
            found = refutations(&mut trace, rounds, solution, meter)?;
            let fits = |one: &Refutation| one.moves.len() - 1 <= most;
            if want == Want::Progress && most == SHORT && found.iter().any(fits) {
                let mut step = Step::new(technique);
                for one in found.iter().filter(|one| fits(one)) {
                    step.removals.push(one.candidate(self));
                }
                return Ok([step].into());
            }
            cut_down(&mut found, &mut trace, all, meter)?;
            found.retain(fits);
            // More rounds could only find a shorter one if this is longer than they are.
            let enough = if n == 0 {
                (2 * rounds).min(MEDIUM)
            } else {
                most
            };
            if found
                .first()
                .is_some_and(|best| best.moves.len() - 1 <= enough)
            {
                break;
            }
        }
        if all {
            return Ok(found
                .iter()
                .map(|one| trace.step(technique, &[one], want))
                .collect());
        }
        // A player takes the other candidates of the cell that fail as quickly in the same go.
        Ok(Vec::from_iter(found.first().map(|best| {
            let alike = found
                .iter()
                .filter(|one| (one.cell, one.moves.len()) == (best.cell, best.moves.len()));
            let room = ((MEDIUM + 2) / (best.moves.len() + 1)).max(1);
            trace.step(technique, &Vec::from_iter(alike.take(room)), want)
        })))
    }
}

/// The candidates that fail within so many rounds.
fn refutations(
    trace: &mut Trace<'_>,
    rounds: usize,
    solution: Option<&Solution>,
    meter: &mut Meter,
) -> Result<Vec<Refutation>, Stopped> {
    let (open, mut found) = (trace.start, Vec::new());
    // By cell, the digits that follow from a supposition which came to rest. They cannot fail.
    let mut safe = alloc::vec![0; open.len()];
    for (cell, &digits) in open.iter().enumerate().filter(|one| !is_single(*one.1)) {
        let truth = solution.map_or(0, |solution| 1 << (solution.values()[cell] - 1));
        for digit in ones(digits & !truth & !safe[cell]) {
            let outcome = trace.follow(cell, digit, rounds);
            meter.spend(1 + trace.log.len() as u64 / 4, || None)?;
            match outcome {
                Err(fault) => found.push(Refutation {
                    cell,
                    digit,
                    moves: trace.slice(fault),
                }),
                Ok(true) => {
                    for (safe, &left) in safe.iter_mut().zip(&trace.open) {
                        *safe |= if is_single(left) { left } else { 0 };
                    }
                }
                Ok(false) => {}
            }
        }
    }
    Ok(found)
}

/// Shortens `all` the refutations, or those that look shortest, and puts the shortest first. Among
/// equals, one that leaves its cell fewer comes first.
fn cut_down(
    found: &mut Vec<Refutation>,
    trace: &mut Trace<'_>,
    all: bool,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let open = trace.start;
    let rank = |one: &Refutation| (one.moves.len(), open[one.cell].count_ones());
    tiny_sort::stable::sort_by_key(found, rank);
    found.truncate(if all { usize::MAX } else { SHORTLIST });
    for Refutation { cell, digit, moves } in core::mem::take(found) {
        meter.spend(moves.len().pow(2) as u64 / 16, || None)?;
        found.extend(
            trace
                .shorten(moves)
                .map(|moves| Refutation { cell, digit, moves }),
        );
    }
    tiny_sort::stable::sort_by_key(found, rank);
    Ok(())
}

impl Trace<'_> {
    fn step(&mut self, technique: Technique, refutations: &[&Refutation], want: Want) -> Step {
        let mut step = Step::new(technique);
        for one in refutations {
            step.removals.push(one.candidate(self.logic));
            (step.cases).extend(want.has_reasons().then(|| self.case(&one.moves)));
        }
        let moves = refutations[0].moves.len() - 1;
        let tenths = match technique {
            Technique::ShortSupposition => moves,
            Technique::Supposition => moves.saturating_sub(SHORT + 1),
            _ => moves.min(30),
        };
        step.rating = Rating::tenths(technique.rating().to_tenths() + tenths as u16);
        step
    }
}
