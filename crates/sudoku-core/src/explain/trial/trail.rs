//! What a trial did, cut down to the part that its contradiction rests on.

use alloc::{boxed::Box, vec, vec::Vec};
use core::mem;

use super::state::{Entry, Reason, Refutation, Start, TrialState};

use crate::explain::{Case, Cause, Fact, Impasse, Inference, Step, Technique};
use crate::{Candidates, Cell, Digit};

/// Adds an entry to a list in which they rise.
fn insert(set: &mut Vec<usize>, entry: usize) {
    if let Err(place) = set.binary_search(&entry) {
        set.insert(place, entry);
    }
}

fn rising(entries: Vec<usize>) -> Vec<usize> {
    let mut set = Vec::new();
    (entries.into_iter()).for_each(|entry| insert(&mut set, entry));
    set
}

impl TrialState<'_> {
    /// The trial since `start`. Its entries are used up, so the state must be rewound next.
    pub(super) fn refutation(&mut self, start: &Start, impasse: Impasse) -> Refutation {
        let mut needed = vec![start.entry];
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
        let (mut needed, mut kept) = (rising(needed), Vec::new());
        while let Some(&entry) = needed.last().filter(|&&entry| entry >= start.entry) {
            needed.pop();
            let parents = self.parents(entry);
            parents
                .iter()
                .for_each(|&parent| insert(&mut needed, parent));
            kept.push((entry, parents));
        }
        kept.reverse();
        let order = Vec::from_iter(kept.iter().map(|one| one.0));
        let place = |entry: &usize| order.binary_search(entry).ok();
        let inferences = Vec::from_iter(kept.iter().map(|&(entry, ref parents)| {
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
        Refutation {
            step,
            outer: needed,
        }
    }

    /// The entries that struck any of these marks of a cell.
    fn strikers(&self, cell: usize, digits: Candidates) -> impl Iterator<Item = usize> {
        let striker = move |digit: Digit| self.struck_by[cell * self.side + digit.index()];
        let gone = digits - self.marks(cell);
        gone.iter().filter_map(striker).map(|entry| entry as usize)
    }

    /// The earlier entries that one rests on.
    fn parents(&self, entry: usize) -> Vec<usize> {
        let Entry {
            cell,
            digit,
            ref reason,
        } = self.trail[entry];
        let all = Candidates::up_to(self.side);
        let mut parents: Vec<_> = match *reason {
            Reason::Assumed => Vec::new(),
            Reason::LastInCell => self.strikers(cell, all).collect(),
            Reason::LastInHouse(house) => (self.houses[house].1.iter())
                .flat_map(|&other| self.strikers(other, digit.into()))
                .collect(),
            Reason::Rule(part, ..) => (self.parts[part].iter())
                .flat_map(|&cell| self.strikers(cell, all))
                .collect(),
            Reason::Trial(ref inner) => inner.outer.clone(),
        };
        parents.retain(|&parent| parent < entry);
        rising(parents)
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
