//! Writes the moves of a supposition as the inferences of a case.

use alloc::{boxed::Box, vec::Vec};

use smallvec::SmallVec;

use super::finding::Finding;
use super::grid::{Bits, Strikes, lost};
use super::trace::{Effect, Event, Fault, Move, Trace};
use super::units::Logic;
use crate::explain::{
    Case, Cause, Fact, Impasse, Inference, Pattern, Premise, Reason, Step, Technique,
};
use crate::{Candidates, Digit};

impl Trace<'_> {
    /// Writes out moves that end in a fault, with only the strikes that are used.
    pub(crate) fn case(&mut self, moves: &[Move]) -> Case {
        let fault = self
            .replay(moves.iter().copied())
            .expect("the moves came to a fault before");
        let every = self.events.clone();
        self.slice(fault);
        let mut writer = Writer {
            logic: self.logic,
            open: self.start.into(),
            inferences: Vec::new(),
            strikers: Vec::new(),
        };
        let mut impasse = None;
        for (place, &made) in self.log.iter().enumerate() {
            let used = Vec::from_iter(
                self.events
                    .iter()
                    .copied()
                    .filter(|e| e.by == place && e.digits != 0),
            );
            let is_last = place + 1 == self.log.len() && fault == Fault::LastMove;
            if place == 0 || is_last || !used.is_empty() {
                impasse = writer.write(made, &used, is_last);
            }
            every
                .iter()
                .filter(|event| event.by == place)
                .for_each(|e| writer.open[e.cell] &= !e.digits);
        }
        if let Fault::EmptyCell(cell) = fault {
            impasse = Some(Impasse::EmptyCell(self.logic.grid.cell(cell)));
        }
        Case {
            inferences: writer.inferences,
            impasse,
        }
    }
}

/// All the candidates of the one of `cells` that has the most.
fn most_open(cells: &[usize], open: &[Bits]) -> Strikes {
    let cell = cells.iter().max_by_key(|&&cell| open[cell].count_ones());
    cell.map(|&cell| (cell, open[cell])).into_iter().collect()
}

/// Turns moves into inferences.
struct Writer<'a> {
    logic: &'a Logic,
    /// The candidates before the move in hand.
    open: Vec<Bits>,
    inferences: Vec<Inference>,
    /// Each strike that was told, with the inference that made it.
    strikers: Vec<(usize, Bits, usize)>,
}

impl Writer<'_> {
    /// Adds an inference that reads these digits of these cells, and gives its place.
    fn add(&mut self, fact: Fact, cause: Cause, cells: &[usize], digits: Bits) -> usize {
        let mut parents = SmallVec::new();
        for &(cell, struck, by) in self.strikers.iter().rev() {
            if cells.contains(&cell) && struck & digits != 0 && !parents.contains(&by) {
                parents.push(by);
            }
        }
        self.inferences.push(Inference {
            fact,
            cause,
            parents,
        });
        self.inferences.len() - 1
    }

    /// Adds an inference for each digit that a step places, or else for its first removal.
    fn add_step(&mut self, step: Step, cells: &[usize], digits: Bits, strikes: &[(usize, Bits)]) {
        let placed = step
            .placements
            .iter()
            .map(|&(cell, digit)| Fact::Is(cell, digit));
        let struck = step
            .removals
            .first()
            .map(|&(cell, digit)| Fact::IsNot(cell, digit));
        let (first, facts) = (self.inferences.len(), Vec::from_iter(placed.chain(struck)));
        for &fact in &facts {
            self.add(fact, Cause::Step(Box::new(step.clone())), cells, digits);
        }
        for &(cell, digits) in strikes {
            let own = facts
                .iter()
                .position(|fact| fact.candidate().0 == self.logic.grid.cell(cell));
            self.strikers
                .push((cell, digits, first + own.unwrap_or(facts.len() - 1)));
        }
    }

    /// Writes a move with the events of it that are `used`. If it is the fault, it gives the impasse.
    fn write(&mut self, made: Move, used: &[Event], is_fault: bool) -> Option<Impasse> {
        let (logic, grid) = (self.logic, &self.logic.grid);
        let own = Strikes::from_iter(
            used.iter()
                .filter(|e| e.effect == Effect::Own)
                .map(|e| (e.cell, e.digits)),
        );
        let is_filled = |cell| {
            used.iter().any(
                |e| matches!(e.effect, Effect::Conflict(at) | Effect::Partner(at) if at == cell),
            )
        };
        let place =
            |writer: &mut Self, cell: usize, digit: usize, cause, cells: &[usize], digits| {
                let by = writer.add(
                    Fact::Is(grid.cell(cell), Digit::from_index(digit)),
                    cause,
                    cells,
                    digits,
                );
                writer.strikers.push((cell, !0, by));
            };
        match made {
            Move::Suppose(cell, digit) => place(self, cell, digit, Cause::Assumed, &[], 0),
            Move::LastInCell(cell) => {
                let digit = self.open[cell].trailing_zeros() as usize;
                place(self, cell, digit, Cause::LastInCell, &[cell], !0);
            }
            Move::LastInHouse(house, digit) => {
                let (house, cells) = &grid.houses[house];
                match cells
                    .iter()
                    .find(|&&cell| self.open[cell] >> digit & 1 == 1)
                {
                    Some(&cell) => place(
                        self,
                        cell,
                        digit,
                        Cause::LastInHouse(*house),
                        cells,
                        1 << digit,
                    ),
                    None => return Some(Impasse::NoPlace(*house, Digit::from_index(digit))),
                }
            }
            Move::SeenPlaces(house, digit) => {
                let step = logic.seen_places_step(house, digit, &self.open, &own);
                self.add_step(step, &grid.houses[house].1, 1 << digit, &own);
            }
            Move::NakedPair(cells) => {
                self.add_step(logic.naked_pair(cells, &self.open, &own), &cells, !0, &own)
            }
            Move::Partners(cell) => self.partners(cell, &self.open.clone(), &own, &is_filled),
            Move::Unit(unit) => {
                let strikes = if is_fault {
                    logic.emptied(unit, &self.open)
                } else {
                    own.clone()
                };
                let step = logic.inner_step(unit, &mut self.open, &strikes, true);
                self.add_step(step, &logic.units[unit].cells, !0, &strikes);
                if is_fault {
                    return Some(Impasse::EmptyCell(grid.cell(strikes[0].0)));
                }
            }
            Move::Added(index) => {
                let added = &logic.added()[index];
                let strikes = if is_fault {
                    most_open(&added.cells, &self.open)
                } else {
                    own.clone()
                };
                let found = logic.by_spare(added, &self.open, strikes.clone());
                let step = logic.step(Technique::AddedClues, found, &self.open, &|_| true);
                self.add_step(step, &added.scope, !0, &strikes);
                if is_fault {
                    return Some(Impasse::EmptyCell(grid.cell(strikes[0].0)));
                }
            }
        }
        for cell in (0..self.open.len()).filter(|&cell| is_filled(cell)) {
            self.consequences(cell, used);
        }
        None
    }

    /// The strikes across the relations of a cell.
    fn partners(
        &mut self,
        cell: usize,
        open: &[Bits],
        strikes: &Strikes,
        places: &dyn Fn(usize) -> bool,
    ) {
        if let Some(found) = self.logic.across(cell, open, &|part, end| {
            lost(strikes, self.logic.parts[part].cells[1 - end]) != 0
        }) {
            let found = Finding {
                strikes: strikes.clone(),
                ..found
            };
            let step = self
                .logic
                .step(Technique::RuleElimination, found, open, places);
            self.add_step(step, &[cell], !0, strikes);
        }
    }

    /// What a digit that was just placed strikes from its peers, and across its relations.
    fn consequences(&mut self, cell: usize, used: &[Event]) {
        let grid = &self.logic.grid;
        let placing = self
            .inferences
            .iter()
            .enumerate()
            .rev()
            .find_map(|(at, one)| match one.fact {
                Fact::Is(own, digit) if own == grid.cell(cell) => Some((at, digit)),
                _ => None,
            });
        let Some((parent, digit)) = placing else {
            return;
        };
        for event in used
            .iter()
            .filter(|event| event.effect == Effect::Conflict(cell))
        {
            self.strikers
                .push((event.cell, event.digits, self.inferences.len()));
            let (fact, parents) = (
                Fact::IsNot(grid.cell(event.cell), digit),
                SmallVec::from_slice(&[parent]),
            );
            self.inferences.push(Inference {
                fact,
                cause: Cause::Conflict,
                parents,
            });
        }
        let related = used
            .iter()
            .filter(|event| event.effect == Effect::Partner(cell));
        let mut open = self.open.clone();
        open[cell] = 1 << digit.index();
        self.partners(
            cell,
            &open,
            &related.map(|event| (event.cell, event.digits)).collect(),
            &|_| false,
        );
    }
}

impl Logic {
    fn naked_pair(&self, cells: [usize; 2], open: &[Bits], strikes: &[(usize, Bits)]) -> Step {
        let (grid, mut step) = (&self.grid, Step::new(Technique::NakedPair));
        let marks = |&(cell, bits): &(usize, Bits)| {
            Candidates::from_bits(bits)
                .iter()
                .map(move |d| (grid.cell(cell), d))
        };
        step.premises
            .extend(cells.map(|cell| Premise::Cell(grid.cell(cell))));
        step.candidates
            .extend(cells.iter().flat_map(|&cell| marks(&(cell, open[cell]))));
        step.removals.extend(strikes.iter().flat_map(marks));
        tiny_sort::unstable::sort(&mut step.removals);
        let digits = Candidates::from_bits(open[cells[0]] | open[cells[1]]);
        step.show(Pattern::Subset {
            cells: grid.cells(&cells),
            digits,
        });
        step
    }

    /// A unit with no filling is told as one that takes all the candidates of its most open cell.
    pub(crate) fn emptied(&self, unit: usize, open: &[Bits]) -> Strikes {
        most_open(&self.units[unit].cells, open)
    }

    /// The step by which a unit makes these `strikes` within a supposition or a trial.
    pub(crate) fn inner_step(
        &self,
        unit: usize,
        open: &mut [Bits],
        strikes: &Strikes,
        places: bool,
    ) -> Step {
        let technique = match (unit < self.stated, unit < self.parts.len()) {
            (true, _) => Technique::RuleElimination,
            (_, true) => Technique::HouseSum,
            _ => Technique::JointFillings,
        };
        let is_met = self.infer(unit, true, open, &mut Strikes::new());
        let short = (is_met && unit < self.parts.len())
            .then(|| self.argue(unit, open, strikes, false))
            .flatten();
        let mut found = (short.or_else(|| self.by_any_means(unit, open, strikes)))
            .unwrap_or_else(|| self.broken(unit, open));
        let unused = found.strikes.iter().filter(|one| lost(strikes, one.0) == 0);
        let is_outside = |one: &&(usize, Bits)| !found.cells.contains(&one.0);
        let outside = |all: &mut dyn Iterator<Item = &(usize, Bits)>| {
            all.filter(is_outside).fold(0, |all, one| all | one.1)
        };
        found.held &= !outside(&mut { unused }) | outside(&mut strikes.iter());
        if let Reason::Bounds { bounds, .. } = &mut found.reason {
            bounds.retain_mut(|bound| {
                bound
                    .cells
                    .retain(|&cell| lost(strikes, self.grid.index(cell)) != 0);
                !bound.cells.is_empty()
            });
        }
        found.strikes.clone_from(strikes);
        self.step(technique, found, open, &|_| places)
    }

    /// The cells of each unit that a trial may use: the parts of the rules, and the sums of houses.
    pub(crate) fn trial_units(&self) -> Vec<&[usize]> {
        self.parts.iter().map(|part| &part.cells[..]).collect()
    }
}
