//! What follows from a deadly pattern: cells that must not all be left with two digits each.
//!
//! The cells that have further candidates are its exits, and one of those candidates is true.

use alloc::vec::Vec;

use grid_bitset::BitSet;

use super::contest::Contest;
use super::subsets::{digits, tight_sets, word};
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::Unit;
use crate::explain::{Premise, Rating, Step, Technique};
use crate::{Candidates, Rule};

/// Whether the puzzle is known to have one solution, and has no rule but houses, which a swap keeps.
/// Given pencil marks do no harm: they allow every candidate.
pub(crate) fn swaps_are_deadly<const B: usize, const W: usize>(at: Position<'_, B, W>) -> bool {
    let is_houses = |rule: &Rule| match rule {
        Rule::Diagonal(_) | Rule::DisjointGroups => true,
        Rule::Region(cells) => cells.len() == at.geometry.side,
        _ => false,
    };
    at.solution.is_some() && at.puzzle.custom_rules().len() == 0 && at.puzzle.rules().all(is_houses)
}

/// Offers what follows from cells that must not all be left with the two digits beside them.
pub(crate) fn deadly<const B: usize, const W: usize>(
    technique: Technique,
    pairs: &[(usize, Candidates)],
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (mut contest, base) = (Contest::default(), technique.rating().to_tenths());
    Deadly::new(at, technique, base, pairs).conclude(&mut contest, sink)?;
    contest.finish(sink)
}

/// A deadly pattern on a board.
pub(super) struct Deadly<'a, const B: usize, const W: usize> {
    at: Position<'a, B, W>,
    technique: Technique,
    /// The rating of its plainest step, in tenths.
    base: u16,
    /// Each cell with its two digits.
    pairs: &'a [(usize, Candidates)],
    exits: BitSet<B, W>,
    /// The exits' further candidates.
    extras: Candidates,
}

/// The kinds of step, best first among equals. They are commonly called types 1 to 4.
#[derive(Clone, Copy)]
enum Kind {
    OneExit,
    OneDigit,
    Subset,
    StrongLink,
}

impl<'a, const B: usize, const W: usize> Deadly<'a, B, W> {
    pub(super) fn new(
        at: Position<'a, B, W>,
        technique: Technique,
        base: u16,
        pairs: &'a [(usize, Candidates)],
    ) -> Self {
        let (mut exits, mut extras) = (BitSet::EMPTY, Candidates::EMPTY);
        for &(cell, pair) in pairs {
            if !at.state.candidates[cell].is_subset(pair) {
                exits.insert(cell);
                extras |= at.state.candidates[cell] - pair;
            }
        }
        Self {
            at,
            technique,
            base,
            pairs,
            exits,
            extras,
        }
    }

    /// Enters every step that follows.
    pub(super) fn conclude(&self, contest: &mut Contest, sink: &mut Sink<'_>) -> Flow {
        let (at, exits) = (self.at, self.exits);
        if exits.len() < 2 {
            return self.enter(Kind::OneExit, 0, contest, sink, |step| {
                self.strike_pairs(step, Candidates::EMPTY)
            });
        }
        if let Some(digit) = self.extras.single() {
            let struck = at.seen_by(exits, digit);
            self.enter(Kind::OneDigit, 0, contest, sink, |step| {
                at.strike(step, struck, self.extras)
            })?;
        }
        for unit in at.houses_around(exits) {
            if self.extras.len() > 1 {
                self.naked_subsets(unit, contest, sink)?;
                if self.technique != Technique::Bug {
                    self.hidden_subsets(unit, contest, sink)?;
                }
            }
            if exits.len() == 2 {
                self.strong_links(unit, contest, sink)?;
            }
        }
        Ok(())
    }

    /// One exit holds a digit that both have in their pairs, so the other holds an extra.
    fn strong_links(&self, unit: &Unit<B, W>, contest: &mut Contest, sink: &mut Sink<'_>) -> Flow {
        let shared = self.exit_pairs().map(|(_, pair)| pair).reduce(|a, b| a & b);
        for digit in shared.unwrap_or_default() {
            if self.at.places_of(digit) & unit.cells == self.exits {
                self.enter(Kind::StrongLink, 0, contest, sink, |step| {
                    self.at.rest_on_house(step, unit, digit);
                    step.houses.push(unit.house);
                    self.strike_pairs(step, digit.into());
                })?;
            }
        }
        Ok(())
    }

    /// The extras act as one cell of a naked subset.
    fn naked_subsets(&self, unit: &Unit<B, W>, contest: &mut Contest, sink: &mut Sink<'_>) -> Flow {
        let at = self.at;
        let others = (unit.cells & at.state.blanks) - self.exits;
        let items: Vec<_> = (others
            .iter()
            .map(|cell| (cell, word(at.state.candidates[cell]))))
        .collect();
        let most = if self.technique == Technique::Bug {
            4
        } else {
            3
        };
        for more in self.extras.len() - 1..=most {
            let start = (BitSet::EMPTY, word(self.extras));
            tight_sets(
                &items,
                (more, more + 1),
                start,
                sink,
                &mut |cells, union, sink| {
                    let body = cells | self.exits;
                    let victims = at.places_of_any(digits(union)) - body;
                    let houses = || {
                        at.houses_around(body)
                            .filter(|unit| !victims.is_disjoint(unit.cells))
                    };
                    if houses().last().is_none_or(|last| last.house != unit.house) {
                        return Ok(());
                    }
                    self.enter(Kind::Subset, more, contest, sink, |step| {
                        at.rest_on_cells(step, cells);
                        for unit in houses() {
                            step.houses.push(unit.house);
                            at.strike(step, victims & unit.cells, digits(union));
                        }
                    })
                },
            )?;
        }
        Ok(())
    }

    /// The two exits of a loop hold at most one digit of its pair, so they act as one cell of a hidden
    /// subset. It is sought only where the naked subset beside it is larger.
    fn hidden_subsets(
        &self,
        unit: &Unit<B, W>,
        contest: &mut Contest,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let (at, pair) = (self.at, self.pairs[0].1);
        let blanks = unit.cells & at.state.blanks;
        let items: Vec<_> = (at.digit_places())
            .filter(|&(digit, places)| {
                !(pair | self.extras).contains(digit) && !places.is_disjoint(blanks)
            })
            .map(|(digit, places)| (digit.index(), places & blanks))
            .collect();
        let start = (word(pair), (at.places_of_any(pair) & blanks) - self.exits);
        let mut found = |chosen, cells: BitSet<B, W>, sink: &mut Sink<'_>| {
            self.enter(Kind::Subset, cells.len() - 1, contest, sink, |step| {
                (digits(chosen).iter()).for_each(|digit| at.rest_on_house(step, unit, digit));
                step.houses.push(unit.house);
                at.strike(
                    step,
                    cells,
                    Candidates::up_to(at.geometry.side) - digits(chosen),
                );
            })
        };
        for more in (0..=2).take_while(|more| 2 * (more + 2) < blanks.len()) {
            if more > 0 {
                tight_sets(&items, (more, more + 1), start, sink, &mut found)?;
            } else if start.1.len() == 1 {
                found(start.0, start.1, sink)?;
            }
        }
        Ok(())
    }

    fn exit_pairs(&self) -> impl Iterator<Item = (usize, Candidates)> {
        (self.pairs.iter().copied()).filter(|&(cell, _)| self.exits.contains(cell))
    }

    /// Removes each exit's pair, but for `kept`.
    fn strike_pairs(&self, step: &mut Step, kept: Candidates) {
        for (cell, pair) in self.exit_pairs() {
            self.at.strike(step, BitSet::EMPTY.with(cell), pair - kept);
        }
    }

    /// Enters the step that `write` describes, if it removes anything.
    fn enter(
        &self,
        kind: Kind,
        surcharge: usize,
        contest: &mut Contest,
        sink: &mut Sink<'_>,
        write: impl FnOnce(&mut Step),
    ) -> Flow {
        let mut step = Step::new(self.technique);
        write(&mut step);
        if step.removals.is_empty() {
            return Ok(());
        }
        let harder_bug = self.technique == Technique::Bug && !matches!(kind, Kind::OneExit);
        let rating = Rating::tenths(self.base + u16::from(harder_bug) + surcharge as u16);
        contest.enter(sink, rating, kind as isize, || {
            let pairs: Vec<_> = (self.pairs.iter())
                .map(|&(cell, pair)| (self.at.geometry.cell(cell), pair))
                .collect();
            for (&(index, _), &(cell, pair)) in self.pairs.iter().zip(&pairs) {
                let left = pair & self.at.state.candidates[index];
                (step.candidates).extend(left.iter().map(|digit| (cell, digit)));
            }
            tiny_sort::unstable::sort(&mut step.candidates);
            step.candidates.dedup();
            step.premises.insert(0, Premise::Unique(pairs));
            step
        })
    }
}
