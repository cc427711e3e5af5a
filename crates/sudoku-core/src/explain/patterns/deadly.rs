//! What follows from a deadly pattern: cells that must not all be left with two digits each.
//!
//! The cells that have further candidates are its exits, and one of those candidates is true.

use alloc::vec::Vec;

use super::best::Best;
use super::drafting::pick;
use super::subsets::{Items, add_candidates, add_places, clear_houses, tight_sets};
use super::with_sets;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{Premise, Rating, Step, Technique};
use crate::{Candidates, Rule};

/// Whether the puzzle is known to have one solution, and has no rule but houses, which a swap keeps.
/// Given pencil marks do no harm: they allow every candidate.
pub(crate) fn swaps_are_deadly(at: Position<'_>) -> bool {
    let is_houses = |rule: &Rule| match rule {
        Rule::Diagonal(_) | Rule::DisjointGroups => true,
        Rule::Region(cells) => cells.len() == at.geometry.side,
        _ => false,
    };
    at.solution.is_some() && at.puzzle.custom_rules().len() == 0 && at.puzzle.rules().all(is_houses)
}

/// Offers what follows from cells that must not all be left with the two digits beside them.
pub(crate) fn deadly(
    technique: Technique,
    pairs: &[(usize, Candidates)],
    at: Position<'_>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (mut best, base) = (Best::default(), technique.rating().to_tenths());
    Deadly::new(at, technique, base, pairs).conclude(&mut best, sink)?;
    best.finish(sink)
}

/// A deadly pattern on a board.
pub(super) struct Deadly<'a> {
    at: Position<'a>,
    technique: Technique,
    /// The rating of its plainest step, in tenths.
    base: u16,
    /// Each cell with its two digits.
    pairs: &'a [(usize, Candidates)],
    exits: Vec<usize>,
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

/// A house around the exits. Its blanks and the exits are bits for [`pick`].
#[derive(Clone, Copy)]
struct Within {
    house: usize,
    blanks: u64,
    exits: u64,
}

impl<'a> Deadly<'a> {
    pub(super) fn new(
        at: Position<'a>,
        technique: Technique,
        base: u16,
        pairs: &'a [(usize, Candidates)],
    ) -> Self {
        let (mut exits, mut extras) = (Vec::new(), Candidates::EMPTY);
        for &(cell, pair) in pairs {
            if !at.state.candidates[cell].is_subset(pair) {
                exits.push(cell);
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
    pub(super) fn conclude(&self, best: &mut Best, sink: &mut Sink<'_>) -> Flow {
        let (at, exits) = (self.at, &self.exits);
        if exits.len() < 2 {
            let mut step = Step::new(self.technique);
            self.strike_pairs(&mut step, Candidates::EMPTY);
            return self.enter(Kind::OneExit, 0, best, sink, step);
        }
        if let Some(digit) = self.extras.single() {
            let struck = with_sets!(at, |sets| sets.seen_by(&Set::of(exits), digit).list());
            let mut step = Step::new(self.technique);
            at.strike(&mut step, &struck, self.extras);
            self.enter(Kind::OneDigit, 0, best, sink, step)?;
        }
        for house in at.houses_around(exits) {
            let (mut blanks, mut places) = (0, 0);
            for (n, cell) in at.cells_of(house).iter().enumerate() {
                blanks |= u64::from(at.state.is_blank(*cell)) << n;
                places |= u64::from(exits.contains(cell)) << n;
            }
            let within = Within {
                house,
                blanks,
                exits: places,
            };
            if self.extras.len() > 1 {
                self.naked_subsets(within, best, sink)?;
                if self.technique != Technique::Bug {
                    self.hidden_subsets(within, best, sink)?;
                }
            }
            if exits.len() == 2 {
                self.strong_links(within, best, sink)?;
            }
        }
        Ok(())
    }

    /// One exit holds a digit that both have in their pairs, so the other holds an extra.
    fn strong_links(&self, within: Within, best: &mut Best, sink: &mut Sink<'_>) -> Flow {
        let (at, house) = (self.at, within.house);
        let shared = self.exit_pairs().map(|(_, pair)| pair).reduce(|a, b| a & b);
        for digit in shared.unwrap_or_default() {
            if at.places_in(house, digit.into()) == within.exits {
                let mut step = Step::new(self.technique);
                at.rest_on_house(&mut step, house, digit);
                step.houses.push(at.house(house));
                self.strike_pairs(&mut step, digit.into());
                self.enter(Kind::StrongLink, 0, best, sink, step)?;
            }
        }
        Ok(())
    }

    /// The extras act as one cell of a naked subset.
    fn naked_subsets(&self, within: Within, best: &mut Best, sink: &mut Sink<'_>) -> Flow {
        let (at, house) = (self.at, within.house);
        let others = pick(at.cells_of(house), within.blanks & !within.exits);
        let (mut items, start) = (Items::new(), (0, self.extras.bits()));
        add_candidates(at, &others, &mut items);
        let most = if self.technique == Technique::Bug {
            4
        } else {
            3
        };
        for more in self.extras.len() - 1..=most {
            tight_sets(
                &items,
                (more, more + 1),
                start,
                sink,
                &mut |chosen, union, sink| {
                    let (mut body, mut step) = (pick(&others, chosen), Step::new(self.technique));
                    body.extend_from_slice(&self.exits);
                    if !clear_houses(at, &mut step, house, &body, Candidates::from_bits(union)) {
                        return Ok(());
                    }
                    at.rest_on_cells(&mut step, &body[..body.len() - self.exits.len()]);
                    self.enter(Kind::Subset, more, best, sink, step)
                },
            )?;
        }
        Ok(())
    }

    /// The two exits of a loop hold at most one digit of its pair, so they act as one cell of a hidden
    /// subset. It is sought only where the naked subset beside it is larger.
    fn hidden_subsets(&self, within: Within, best: &mut Best, sink: &mut Sink<'_>) -> Flow {
        let (at, house, pair) = (self.at, within.house, self.pairs[0].1);
        let all = Candidates::up_to(at.geometry.side);
        let mut items = Items::new();
        add_places(at, house, all - pair - self.extras, &mut items);
        let start = (pair.bits(), at.places_in(house, pair) & !within.exits);
        let mut found = |chosen, cells: u64, sink: &mut Sink<'_>| {
            let (digits, cells) = (
                Candidates::from_bits(chosen),
                pick(at.cells_of(house), cells),
            );
            let mut step = Step::new(self.technique);
            for digit in digits {
                at.rest_on_house(&mut step, house, digit);
            }
            step.houses.push(at.house(house));
            at.strike(&mut step, &cells, all - digits);
            self.enter(Kind::Subset, cells.len() - 1, best, sink, step)
        };
        for more in (0..=2).take_while(|more| 2 * (more + 2) < within.blanks.count_ones() as usize)
        {
            if more > 0 {
                tight_sets(&items, (more, more + 1), start, sink, &mut found)?;
            } else if start.1.is_power_of_two() {
                found(start.0, start.1, sink)?;
            }
        }
        Ok(())
    }

    fn exit_pairs(&self) -> impl Iterator<Item = (usize, Candidates)> {
        (self.pairs.iter().copied()).filter(|(cell, _)| self.exits.contains(cell))
    }

    /// Removes each exit's pair, but for `kept`.
    fn strike_pairs(&self, step: &mut Step, kept: Candidates) {
        for (cell, pair) in self.exit_pairs() {
            self.at.strike(step, &[cell], pair - kept);
        }
    }

    /// Rests `step` on the pattern and enters it, if it removes anything.
    #[inline(never)]
    fn enter(
        &self,
        kind: Kind,
        surcharge: usize,
        best: &mut Best,
        sink: &mut Sink<'_>,
        mut step: Step,
    ) -> Flow {
        let harder_bug = self.technique == Technique::Bug && !matches!(kind, Kind::OneExit);
        let rating = Rating::tenths(self.base + u16::from(harder_bug) + surcharge as u16);
        if step.removals.is_empty() || !best.wants(rating, kind as isize) {
            return Ok(());
        }
        let mut pairs = Vec::with_capacity(self.pairs.len());
        for &(index, pair) in self.pairs {
            let cell = self.at.geometry.cell(index);
            pairs.push((cell, pair));
            for digit in pair & self.at.state.candidates[index] {
                step.candidates.push((cell, digit));
            }
        }
        tiny_sort::unstable::sort(&mut step.candidates);
        step.candidates.dedup();
        step.premises.insert(0, Premise::Unique(pairs));
        best.enter(sink, rating, kind as isize, step)
    }
}
