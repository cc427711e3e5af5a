//! What a trial did, cut down to the part that its contradiction rests on.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{boxed::Box, vec, vec::Vec};
use core::mem;

use super::state::{Start, TrialState};
use crate::explain::clues::Bits;
use crate::explain::{Case, Cause, Fact, Impasse, Inference, Step, Technique};
use crate::{Candidates, Cell, Digit};

/// A digit that was placed, or the first mark that a rule or an inner trial struck.
pub(super) struct Entry {
    pub(super) cell: usize,
    pub(super) digit: Digit,
    pub(super) reason: Reason,
}

/// Houses and parts of rules go by their places in the state's lists.
pub(super) enum Reason {
    Assumed,
    LastInCell,
    LastInHouse(usize),
    /// With the marks that its cells had, and those that it struck.
    Rule(usize, Vec<Bits>, Vec<(usize, Bits)>),
    Trial(Box<Refutation>),
}

/// A trial that ended in a contradiction.
pub(super) struct Refutation {
    pub(super) step: Step,
    /// The entries of the trials around it that it rests on.
    outer: Vec<usize>,
}

impl TrialState<'_> {
    /// The trial since `start`. Its entries are used up, so the state must be rewound next.
    pub(super) fn refutation(&mut self, start: &Start, impasse: Impasse) -> Refutation {
        let mut needed = BTreeSet::from([start.entry]);
        match impasse {
            Impasse::NoPlace(house, digit) => {
                let cells = self.houses.iter().filter(|(other, _)| *other == house);
                let cells = cells.flat_map(|(_, cells)| cells);
                needed.extend(cells.flat_map(|&cell| self.strikers(cell, digit.into())));
            }
            Impasse::EmptyCell(cell) | Impasse::Both(cell, _) => {
                needed.extend(self.strikers(self.index(cell), Candidates::up_to(self.side)));
            }
        }
        let mut kept = BTreeMap::new();
        while let Some(&entry) = needed.last().filter(|&&entry| entry >= start.entry) {
            needed.remove(&entry);
            let parents = self.parents(entry);
            needed.extend(&parents);
            kept.insert(entry, parents);
        }
        let order = Vec::from_iter(kept.keys().copied());
        let place = |entry: &usize| order.binary_search(entry).ok();
        let inferences = Vec::from_iter(kept.iter().map(|(&entry, parents)| {
            let (fact, cause) = self.take(entry);
            Inference {
                fact,
                cause,
                parents: parents.iter().rev().filter_map(place).collect(),
            }
        }));
        let mut step = Step::new(Technique::Trial);
        step.removals = vec![inferences[0].fact.candidate()];
        step.cases = vec![Case {
            inferences,
            impasse: Some(impasse),
        }];
        let outer = needed.into_iter().collect();
        Refutation { step, outer }
    }

    /// The entries that struck any of these marks of a cell.
    fn strikers(&self, cell: usize, digits: Candidates) -> impl Iterator<Item = usize> {
        let striker = move |digit: Digit| self.struck_by[cell * self.side + digit.index()];
        let gone = digits - self.marks(cell);
        gone.iter().filter_map(striker).map(|entry| entry as usize)
    }

    /// The earlier entries that one rests on.
    fn parents(&self, entry: usize) -> BTreeSet<usize> {
        let Entry {
            cell,
            digit,
            ref reason,
        } = self.trail[entry];
        let all = Candidates::up_to(self.side);
        let mut parents: BTreeSet<_> = match *reason {
            Reason::Assumed => BTreeSet::new(),
            Reason::LastInCell => self.strikers(cell, all).collect(),
            Reason::LastInHouse(house) => (self.houses[house].1.iter())
                .flat_map(|&other| self.strikers(other, digit.into()))
                .collect(),
            Reason::Rule(part, ..) => (self.parts[part].iter())
                .flat_map(|&cell| self.strikers(cell, all))
                .collect(),
            Reason::Trial(ref inner) => inner.outer.iter().copied().collect(),
        };
        parents.retain(|&parent| parent < entry);
        parents
    }

    fn take(&mut self, entry: usize) -> (Fact, Cause) {
        let entry = &mut self.trail[entry];
        let placed = Fact::Is(Cell::at(entry.cell, self.side), entry.digit);
        let step = match mem::replace(&mut entry.reason, Reason::Assumed) {
            Reason::Assumed => return (placed, Cause::Assumed),
            Reason::LastInCell => return (placed, Cause::LastInCell),
            Reason::LastInHouse(house) => {
                return (placed, Cause::LastInHouse(self.houses[house].0));
            }
            Reason::Rule(part, marks, strikes) => {
                let logic = self
                    .logic
                    .expect("only the parts of rules make such entries");
                let mut open = vec![Candidates::up_to(self.side).bits(); self.open.len()];
                (self.parts[part].iter().zip(marks)).for_each(|(&cell, bits)| open[cell] = bits);
                logic.inner_step(part, &mut open, &strikes.into(), false)
            }
            Reason::Trial(inner) => inner.step,
        };
        (placed.opposite(), Cause::Step(Box::new(step)))
    }
}
