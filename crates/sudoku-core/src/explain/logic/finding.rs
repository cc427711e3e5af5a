//! An argument about some clues with what it strikes, and the step that it makes.

use alloc::{vec, vec::Vec};

use super::grid::{Bits, Strikes, covers, is_single, lost, ones};
use super::units::{Logic, VERY_FEW};
use crate::explain::{Node, Pattern, Premise, Reason, Step, Technique};
use crate::{Candidates, Digit};

pub(crate) struct Finding {
    pub(crate) parts: Vec<usize>,
    /// A clue that it rests on, which has no part.
    pub(crate) clue: Option<usize>,
    /// In the order that the reason has them.
    pub(crate) cells: Vec<usize>,
    pub(crate) reason: Reason,
    pub(crate) strikes: Strikes,
    /// The digits that the cells must hold, where that strikes something.
    pub(crate) held: Bits,
    /// Other cells, which must keep a candidate.
    pub(crate) peers: Vec<usize>,
    /// Houses, each with a digit from 0 that has no place there but among the cells.
    pub(crate) links: Vec<(usize, usize)>,
    /// The house that the cells fill.
    pub(crate) house: Option<usize>,
}

impl Finding {
    pub(crate) fn new(
        parts: Vec<usize>,
        cells: Vec<usize>,
        reason: Reason,
        strikes: Strikes,
    ) -> Self {
        Self {
            parts,
            clue: None,
            cells,
            reason,
            strikes,
            held: 0,
            peers: Vec::new(),
            links: Vec::new(),
            house: None,
        }
    }

    /// Whether it strikes something, and all that is `wanted`.
    pub(crate) fn gives(&self, wanted: &[(usize, Bits)]) -> bool {
        !self.strikes.is_empty() && covers(&self.strikes, wanted)
    }

    /// Whether a player takes it in at a glance.
    pub(crate) fn is_plain(&self) -> bool {
        match &self.reason {
            Reason::Combinations(ways) => ways.len() <= VERY_FEW,
            Reason::Fillings(ways) => ways.len() <= VERY_FEW,
            Reason::Crusts(ways) => ways.len() <= VERY_FEW,
            Reason::RuledOut(given) => given.len() <= 2,
            Reason::Arrangements(_) | Reason::Many(_) | Reason::Spare { .. } => false,
            Reason::Only(_)
            | Reason::NoPartner(_)
            | Reason::Partners(_)
            | Reason::Lacks(_)
            | Reason::Same
            | Reason::Rising
            | Reason::Alternation(_)
            | Reason::Greater
            | Reason::Less
            | Reason::Crowded(_)
            | Reason::Bounds { .. }
            | Reason::Parity(_)
            | Reason::Holds
            | Reason::Broken(_)
            | Reason::TooFew(_)
            | Reason::OutOfReach { .. } => true,
        }
    }
}

impl Logic {
    /// An argument about all of a unit.
    pub(crate) fn finding(&self, unit: usize, reason: Reason, strikes: Strikes) -> Finding {
        let unit = &self.units[unit];
        let outside = strikes.iter().filter(|one| !unit.cells.contains(&one.0));
        Finding {
            held: outside.fold(0, |all, one| all | one.1),
            house: unit.house,
            ..Finding::new(unit.parts.clone(), unit.cells.clone(), reason, strikes)
        }
    }

    /// The step of a finding. It places the last candidate of each of its own cells for which `places`
    /// says so.
    pub(crate) fn step(
        &self,
        technique: Technique,
        found: Finding,
        open: &[Bits],
        places: &dyn Fn(usize) -> bool,
    ) -> Step {
        let premise = found.clue.map(|clue| self.clues[clue].premise.clone());
        self.step_on(premise, technique, found, open, places)
    }

    /// The same, for a finding that rests on a `first` premise as well as on its parts.
    pub(crate) fn step_on(
        &self,
        first: Option<Premise>,
        technique: Technique,
        found: Finding,
        open: &[Bits],
        places: &dyn Fn(usize) -> bool,
    ) -> Step {
        let (grid, mut step) = (&self.grid, Step::new(technique));
        let marks = |cell, bits| {
            Candidates::from_bits(bits)
                .iter()
                .map(move |d| (grid.cell(cell), d))
        };
        for (n, &(cell, _)) in found.strikes.iter().enumerate() {
            let gone = lost(&found.strikes, cell);
            let left = open[cell] & !gone;
            if found.strikes[..n].iter().any(|earlier| earlier.0 == cell) {
                continue;
            } else if left != 0 && is_single(left) && found.cells.contains(&cell) && places(cell) {
                step.placements.extend(marks(cell, left));
            } else {
                step.removals.extend(marks(cell, gone));
            }
        }
        tiny_sort::unstable::sort(&mut step.removals);
        let mut ends = vec![None; usize::from(first.is_some())];
        step.premises.extend(first);
        for &part in &found.parts {
            let premise = &self.clue(part).premise;
            if !step.premises.contains(premise) {
                step.premises.push(premise.clone());
                ends.push(self.clue(part).ends);
                if let Premise::HouseSum(sum) = premise {
                    step.houses.extend(&sum.houses);
                }
            }
        }
        step.houses
            .extend(found.house.map(|house| grid.houses[house].0));
        let is_bare = matches!(found.reason, Reason::Only(_) | Reason::NoPartner(_));
        for &cell in found.cells.iter().chain(&found.peers) {
            step.premises.push(Premise::Cell(grid.cell(cell)));
            step.candidates
                .extend(marks(cell, if is_bare { 0 } else { open[cell] }));
        }
        for &(house, digit) in &found.links {
            self.rest_on_house(&mut step, house, digit, open);
        }
        step.show(Pattern::Clue {
            ends,
            cells: grid.cells(&found.cells),
            peers: grid.cells(&found.peers),
            held: self.holders(&found, open),
            reason: found.reason,
        });
        step
    }

    /// The places of each digit that a finding holds. What it strikes outside sees them all.
    fn holders(&self, found: &Finding, open: &[Bits]) -> Vec<Node> {
        let mut all = Vec::new();
        for digit in ones(found.held) {
            let holds = |&&cell: &&usize| {
                let is_seen = |&(struck, digits): &(usize, Bits)| {
                    digits >> digit & 1 == 0
                        || struck != cell
                            && (found.cells.contains(&struck) || self.grid.sees(struck, cell))
                };
                open[cell] >> digit & 1 == 1 && found.strikes.iter().all(is_seen)
            };
            let mut cells = Vec::from_iter(found.cells.iter().filter(holds).copied());
            tiny_sort::unstable::sort(&mut cells);
            let (digit, cells) = (Digit::from_index(digit), self.grid.cells(&cells));
            all.push(Node { digit, cells });
        }
        all
    }

    pub(crate) fn rest_on_house(&self, step: &mut Step, house: usize, digit: usize, open: &[Bits]) {
        let (house, cells) = &self.grid.houses[house];
        let places = cells.iter().filter(|&&cell| open[cell] >> digit & 1 == 1);
        let places = places.map(|&cell| self.grid.cell(cell)).collect();
        step.rest_on_link(*house, Digit::from_index(digit), places);
    }
}
