//! What a step rests on, in words.

use alloc::{string::String, vec, vec::Vec};

use super::phrases::{Or, Phraser, sentences};
use crate::explain::{Leftover, Link, Pattern, Premise};
use crate::rule::Words;
use crate::{Candidates, Cell, Digit, House, Rule, Step};

/// The candidates that the step shows or supposes in a cell.
pub(super) fn held(step: &Step, cell: Cell) -> Candidates {
    let supposed = step.cases.iter().map(|case| case.assumption().candidate());
    let known = step.candidates.iter().copied().chain(supposed);
    known.filter(|c| c.0 == cell).map(|c| c.1).collect()
}

/// Whether a link is told with its places. In a box they are left to the picture when the step
/// is crowded already: by a deadly pattern, or by groups and another box.
fn lists_places(step: &Step, link: &Link) -> bool {
    let is_line = |link: &Link| matches!(link.house, House::Row(_) | House::Column(_));
    let links = || step.links.iter();
    let is_crowded = match (step.pattern(), step.premises.first()) {
        (Some(Pattern::StrongLinks { .. }), _) => {
            links().any(|one| one.places.len() > 2)
                && links().any(|other| other != link && !is_line(other))
        }
        (_, first) => matches!(first, Some(Premise::Unique(_))),
    };
    is_line(link) || !is_crowded
}

impl Phraser<'_> {
    /// Every premise, in sentences.
    pub(super) fn premises(&self, step: &Step) -> String {
        let (mut all, mut cells) = (Vec::new(), Vec::new());
        for premise in &step.premises {
            match *premise {
                Premise::Unique(ref cells) => all.push(self.unique(step, cells)),
                Premise::Rule(ref rule) => all.push(self.demand(rule)),
                Premise::HouseSum(ref sum) => all.push(self.house_sum(sum)),
                Premise::Overlap(ref one) => {
                    all.push(self.overlap(&one.lines, &one.boxes, &one.innies, &one.outies))
                }
                Premise::CustomRule(ref name) => {
                    all.push(self.custom_rule(&name.replace(char::is_control, " ")));
                }
                Premise::Leftover(ref leftover) => all.push(self.leftover(leftover)),
                Premise::Cell(cell) => cells.push(cell),
                Premise::House(..) => {}
            }
        }
        all.push(self.holdings(step, &cells));
        all.extend(
            step.links
                .iter()
                .map(|link| match lists_places(step, link) {
                    true => self.only_in(link.house, link.digit, Or(&link.places)),
                    false => self.needs_digit(link.house, link.digit),
                }),
        );
        sentences(all)
    }

    /// "The killer cage on r1c1 and r1c2 sums to 3, with no digit twice."
    pub(super) fn demand(&self, rule: &Rule) -> String {
        let english = rule.kind().demand(&Words {
            cell: &|cell| self.cell(cell),
            house: &|house| self.house(house),
            digit: &|digit| self.digit(digit),
        });
        self.rule_demands(rule, &english)
    }

    /// "r1c1 is 1 or 2, and r1c2 is 3." It is empty if the step shows nothing in those cells.
    pub(super) fn holdings(&self, step: &Step, cells: &[Cell]) -> String {
        let known = cells.iter().map(|&cell| (cell, held(step, cell)));
        let known = known.filter(|(_, digits)| !digits.is_empty());
        let parts = known.map(|(cell, digits)| (self.is_one_of(cell, Or(digits)), digits.len()));
        match Vec::from_iter(parts) {
            parts if parts.is_empty() => String::new(),
            parts => self.statement(&self.clauses(parts)),
        }
    }

    fn unique(&self, step: &Step, cells: &[(Cell, Candidates)]) -> String {
        if let [(_, pair), rest @ ..] = cells
            && rest.iter().all(|other| other.1 == *pair)
        {
            return self.deadly_pair(&Vec::from_iter(cells.iter().map(|cell| cell.0)), *pair);
        }
        let pair = |cell| cells.iter().find(|c| c.0 == cell).map(|c| c.1);
        let is_spare = |c: &&(Cell, Digit)| pair(c.0).is_some_and(|pair| !pair.contains(c.1));
        let spares = step
            .candidates
            .iter()
            .chain(&step.placements)
            .filter(is_spare);
        let mut spares = Vec::from_iter(spares.map(|&(cell, digit)| self.spare(digit, cell)));
        spares.dedup();
        if spares.is_empty() {
            spares = vec![self.spares()];
        }
        self.deadly_grid(&self.all(spares))
    }

    /// "Row 1 sums to 45, and the 2 cages within it to 38. That leaves 7 for r1c8 and r1c9."
    pub(super) fn leftover(&self, leftover: &Leftover) -> String {
        let sum = |rule: &Rule| match *rule {
            Rule::Cage { sum, .. } => sum.map_or(0, i64::from),
            _ => 0,
        };
        let Leftover {
            houses,
            innies,
            outies,
            ..
        } = leftover;
        let (caged, left) = (
            leftover.cages.iter().map(sum).sum::<i64>(),
            leftover.difference,
        );
        let (whole, over) = (caged.saturating_add(left), left.saturating_neg());
        let cages = &match leftover.cages.len() {
            1 => self.cage(),
            count => self.cages(count as i64),
        };
        if outies.is_empty() {
            self.innies(houses, whole, cages, caged, left, innies)
        } else if innies.is_empty() {
            self.outies(houses, whole, cages, caged, over, outies)
        } else {
            self.innies_and_outies(houses, whole, cages, caged, innies, &self.gap(left), outies)
        }
    }

    /// "3 more than".
    pub(super) fn gap(&self, gap: i64) -> String {
        match gap {
            0 => self.as_much_as(),
            1.. => self.more_than(gap),
            _ => self.less_than(gap.saturating_neg()),
        }
    }
}
