//! What a step rests on, in words.

use alloc::string::String;
use alloc::{format, vec::Vec};

use super::phrases::{all, any, capital, clauses};
use super::reasons::Reasons;
use crate::explain::Premise;
use crate::{Candidates, Cell, Digit, House};

const SECOND_SOLUTION: &str = "and the puzzle would have a second solution";

impl Reasons<'_> {
    pub(super) fn digits(&self) -> Candidates {
        self.cells
            .iter()
            .flat_map(|&cell| self.held(cell))
            .collect()
    }

    pub(super) fn held(&self, cell: Cell) -> Candidates {
        let supposed = self
            .step
            .cases
            .iter()
            .map(|case| case.assumption().candidate());
        let known = self.step.candidates.iter().copied().chain(supposed);
        known.filter(|c| c.0 == cell).map(|c| c.1).collect()
    }

    /// The places of a premise's digit, or none if the step does not tell.
    fn places(&self, house: House, digit: Digit) -> Vec<Cell> {
        let step = self.step;
        let mut cells: Vec<_> = match step.cases.is_empty() {
            true => step.candidates.clone(),
            false => (step.cases.iter())
                .map(|case| case.assumption().candidate())
                .collect(),
        }
        .into_iter()
        .filter_map(|(cell, other)| (other == digit).then_some(cell))
        .collect();
        let others = self
            .links
            .iter()
            .filter(|link| link.1 == digit && link.0 != house);
        if matches!(house, House::Row(_) | House::Column(_)) {
            cells.retain(|&cell| holds(house, cell) == Some(true));
        } else if matches!(step.premises[..], [Premise::Unique(_), ..]) {
            // The candidates include the pattern's own, which may lie outside the house.
            cells.clear();
        } else if self.links.len() > 1
            && cells.len() == 2 * self.links.len()
            && self.cells.is_empty()
        {
            // Strong links list their ends in pairs.
            let at = self.links.iter().position(|&link| link == (house, digit));
            cells = cells
                .chunks(2)
                .nth(at.unwrap_or(0))
                .unwrap_or_default()
                .into();
        } else if others
            .clone()
            .all(|link| matches!(link.0, House::Row(_) | House::Column(_)))
        {
            cells.retain(|cell| !self.cells.contains(cell));
            cells.retain(|&cell| {
                others
                    .clone()
                    .all(|link| holds(link.0, cell) == Some(false))
            });
        } else {
            cells.clear();
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Every premise, in sentences.
    pub(super) fn premises(&self) -> String {
        let wording = self.wording;
        let mut sentences = Vec::new();
        for premise in &self.step.premises {
            match premise {
                Premise::Unique(cells) => sentences.push(self.unique(cells)),
                Premise::Rule(rule) => {
                    sentences.push(wording.demand(rule));
                    let is_outside = |removal: &(Cell, Digit)| !self.cells.contains(&removal.0);
                    if self.step.removals.iter().any(is_outside) {
                        sentences.push("A cell that sees all its places for a digit that it needs cannot hold that digit.".into());
                    }
                }
                Premise::CustomRule(name) => {
                    let name = name.replace(char::is_control, " ");
                    sentences.push(format!("The rule \"{name}\" must hold."));
                }
                Premise::Leftover(leftover) => sentences.push(wording.leftover(leftover)),
                Premise::Cell(_) | Premise::House(..) => {}
            }
        }
        let cells = self
            .cells
            .iter()
            .filter(|&&cell| !self.held(cell).is_empty());
        let cells =
            cells.map(|&cell| format!("{} is {}", wording.cell(cell), any(self.held(cell))));
        let cells = clauses(cells.collect());
        if !cells.is_empty() {
            sentences.push(cells + ".");
        }
        for &(house, digit) in &self.links {
            let (places, house) = (self.places(house, digit), wording.house(house));
            sentences.push(match places.is_empty() {
                true => format!("{} needs its {digit}.", capital(&house)),
                false => format!(
                    "In {house}, {digit} can only be in {}.",
                    any(wording.cells(places))
                ),
            });
        }
        sentences.join(" ")
    }

    fn unique(&self, cells: &[(Cell, Candidates)]) -> String {
        match cells {
            [(_, pair), rest @ ..] if rest.iter().all(|other| other.1 == *pair) => format!(
                "If {} held only {}, the two could swap {SECOND_SOLUTION}.",
                all(self.wording.cells(cells.iter().map(|cell| cell.0))),
                all(*pair),
            ),
            _ => {
                let pair = |cell| cells.iter().find(|c| c.0 == cell).map(|c| c.1);
                let is_spare =
                    |c: &&(Cell, Digit)| pair(c.0).is_some_and(|pair| !pair.contains(c.1));
                let spares = self
                    .step
                    .candidates
                    .iter()
                    .chain(&self.step.placements)
                    .filter(is_spare);
                let mut spares: Vec<_> = spares
                    .map(|&(c, d)| format!("the {d} in {}", self.wording.cell(c)))
                    .collect();
                spares.dedup();
                format!(
                    "Without {}, every blank would have two candidates and every digit two places in each house, {SECOND_SOLUTION}.",
                    if spares.is_empty() {
                        "the spare candidates".into()
                    } else {
                        all(spares)
                    },
                )
            }
        }
    }
}

/// Whether a line has the cell. A step does not know the cells of other houses.
pub(super) fn holds(house: House, cell: Cell) -> Option<bool> {
    match house {
        House::Row(row) => Some(cell.row() == row),
        House::Column(column) => Some(cell.column() == column),
        _ => None,
    }
}
