//! Steers the clues of a draft, with its givens and cages, towards a technique. It knows no one technique.
//!
//! One step decides a puzzle only where the logic nearly runs out. So the draft changes a little at a
//! time, is always solved by its goal, and keeps the changes that make that more work. A step counts many
//! times over if the wanted technique has one there too.

use alloc::vec::Vec;

use backtrack::{Meter, Rng, Stopped};

use super::{Draft, Item};
use crate::explain::{Session, with_session};
use crate::generate::cages;
use crate::generate::goal::{Goal, charge};
use crate::generate::request::{BASIC, Places};
use crate::{Candidates, Puzzle, Rating, Solution, Step, Technique};

/// The changes in a row that may bring no more work, before another draft is tried.
const PATIENCE: usize = 400;

/// How many times a step counts if the wanted technique has one too.
const RIVALLED: u64 = 20;

/// The givens that are tried where the technique is used, but the logic is stuck later.
const GIVENS_TO_FINISH: usize = 10;

/// How far the logic gets with a puzzle.
struct Outcome {
    is_used: bool,
    work: u64,
    /// That of the hardest step, unless the logic is stuck.
    rating: Option<Rating>,
    /// By cell, what is left in the end.
    left: Vec<Candidates>,
}

/// What a draft is steered to.
struct Target<'a> {
    technique: Technique,
    goal: &'a Goal,
    grid: &'a Solution,
}

impl Target<'_> {
    fn solve(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Stopped> {
        charge(puzzle, meter)?;
        with_session(puzzle, self.grid, &mut |session| {
            let (mut is_used, mut work) = (false, 0);
            let watcher = &mut |session: &dyn Session, step: &Step, meter: &mut Meter| {
                let rating = step.technique().rating();
                is_used |= step.technique() == self.technique;
                if rating >= BASIC {
                    let is_rivalled =
                        !is_used && session.find_progress(&[self.technique], meter)?.is_some();
                    work += u64::from(rating.to_tenths()).pow(3)
                        * if is_rivalled { RIVALLED } else { 1 };
                }
                Ok(())
            };
            let rating = self.goal.advance_watched(session, watcher, meter)?;
            Ok(Outcome {
                is_used,
                work,
                rating,
                left: session.candidates().into(),
            })
        })
    }

    fn is_met(&self, outcome: &Outcome) -> bool {
        outcome.is_used && (outcome.rating).is_some_and(|rating| self.goal.is_reached(rating))
    }
}

impl Draft<'_> {
    /// Says whether the puzzle came to need `technique` and meet `goal`.
    pub(in crate::generate) fn steer(
        &mut self,
        technique: Technique,
        goal: &Goal,
        places: &Places,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let (grid, items) = (self.grid, self.items(places));
        let target = Target {
            technique,
            goal,
            grid,
        };
        let (mut kept, mut stale) = (target.solve(&self.puzzle, meter)?, 0);
        while !target.is_met(&kept) {
            stale += 1;
            if stale > PATIENCE || kept.rating.is_none() {
                return Ok(false);
            }
            let Some(mut trial) = self.neighbour(&items, rng, meter)? else {
                continue;
            };
            let now = trial.finish(&target, &items[0], rng, meter)?;
            let [after, before] = [&now, &kept].map(|outcome| (outcome.is_used, outcome.work));
            if now.rating.is_some() && after >= before {
                stale *= usize::from(after == before);
                (*self, kept) = (trial, now);
            }
        }
        let mut items = items.concat();
        items.retain(|&item| self.has(item));
        self.prune(&mut items, &mut |puzzle| {
            Ok(target
                .is_met(&target.solve(puzzle, meter)?)
                .then_some(false))
        })?;
        Ok(true)
    }

    /// The draft with a few cages cut anew, or with a given or a clue added, taken away or moved.
    fn neighbour(
        &self,
        [givens, clues]: &[Vec<Item<'_>>; 2],
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stopped> {
        meter.tick()?;
        let (request, mut trial) = (self.request, self.clone());
        if let Some(kind) = request.cover().filter(|_| rng.below(5) < 3) {
            let style = (kind.recipe(), request.symmetry_of_clues());
            trial.puzzle = cages::recut(
                &self.puzzle,
                &request.template,
                self.grid,
                style,
                rng,
                meter,
            )?;
        } else {
            let items = if clues.is_empty() || rng.below(5) < 3 {
                givens
            } else {
                clues
            };
            let (used, spare): (Vec<Item<'_>>, Vec<_>) =
                items.iter().partition(|&&item| self.has(item));
            let change = rng.below(10);
            let gone = rng.choose(&used).filter(|_| change >= 2);
            let new = rng.choose(&spare).filter(|_| change < 7);
            if gone.is_some_and(|&item| !trial.remove(item))
                || new.is_some_and(|&item| !trial.restore(item))
            {
                return Ok(None);
            }
        }
        Ok((trial.puzzle != self.puzzle).then_some(trial))
    }

    /// Solves the draft. If it is stuck after the technique, it gets those of `givens` that help and
    /// leave the technique in use.
    fn finish(
        &mut self,
        target: &Target<'_>,
        givens: &[Item<'_>],
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Outcome, Stopped> {
        let mut outcome = target.solve(&self.puzzle, meter)?;
        for _ in 0..GIVENS_TO_FINISH {
            if !outcome.is_used || outcome.rating.is_some() {
                break;
            }
            let is_open = |&cell: &u16| !outcome.left[usize::from(cell)].is_empty();
            let mut helpful = givens.to_vec();
            helpful.retain(|item| matches!(item, Item::Givens(orbit) if orbit.iter().any(is_open)));
            let mut trial = self.clone();
            if rng
                .choose(&helpful)
                .is_some_and(|&item| trial.restore(item))
            {
                let now = target.solve(&trial.puzzle, meter)?;
                if now.is_used {
                    (*self, outcome) = (trial, now);
                }
            }
        }
        Ok(outcome)
    }
}
