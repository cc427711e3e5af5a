//! Equations, and the least and the most that their sides make.

use alloc::{format, string::String, vec::Vec};

use super::{ClueWords, MOST_NAMED, constant};
use crate::explain::{Bound, Equation, HouseSum, Premise};
use crate::render::steps::phrases::Phraser;
use crate::render::steps::premises::held;
use crate::{Cell, Rule};

impl Phraser<'_> {
    /// "Row 1 sums to 45. Less the 12 cage at r1c1 and the arrow …, that leaves r1c8 + 2×r1c9 = 20."
    pub(in crate::render::steps) fn house_sum(&self, sum: &HouseSum) -> String {
        let is_cage =
            |clue: &&(Rule, Equation)| matches!(clue.0, Rule::Cage { .. }) && clue.1.total > 0;
        let are_counted =
            sum.clues.len() > MOST_NAMED && sum.clues.iter().filter(is_cage).count() > 1;
        let (cages, others): (Vec<_>, Vec<_>) = sum
            .clues
            .iter()
            .partition(|clue| are_counted && is_cage(clue));

        let total = cages
            .iter()
            .fold(0_i64, |all, cage| all.saturating_add(cage.1.total));
        let counted = are_counted.then(|| self.cages_making(cages.len() as i64, total));
        let names = self.all(
            counted
                .into_iter()
                .chain(others.into_iter().map(|clue| self.sum_name(clue)))
                .collect(),
        );
        self.houses_and_clues(&sum.houses, sum.whole, &names, &self.equation(&sum.left))
    }

    pub(super) fn sum_name(&self, (rule, equation): &(Rule, Equation)) -> String {
        let ends = equation.terms.first().zip(equation.terms.last());
        self.clue_name(rule, ends.map(|(first, last)| [first.1, last.1]))
    }

    /// "Add up the 47 little killer at … and the 42 little killer at …: that makes 89."
    pub(super) fn added_up(&self, sum: &HouseSum) -> String {
        let mut names = [
            Vec::from_iter(sum.houses.iter().map(|&house| self.house(house))),
            Vec::new(),
        ];
        for clue in &sum.clues {
            let is_taken_away = clue.1.terms.first().is_some_and(|term| term.0 > 0);
            names[usize::from(is_taken_away)].push(self.sum_name(clue));
        }
        let is_plain = names[1].is_empty();
        let [added, taken] = names.map(|names| self.all(names));
        match is_plain {
            true => self.add_up(&added, sum.left.total),
            false => self.add_up_less(&added, &taken, sum.left.total),
        }
    }

    /// "r1c2 + r1c3 = r1c1", with no minus sign.
    pub(super) fn equation(&self, equation: &Equation) -> String {
        let side = |is_positive| self.summands(equation, is_positive).join(" + ");
        format!("{} = {}", side(true), side(false))
    }

    /// The terms of one side, and its constant.
    pub(super) fn summands(&self, equation: &Equation, is_positive: bool) -> Vec<String> {
        let (mut all, constant) = (
            self.terms(equation, is_positive),
            constant(equation, is_positive),
        );
        all.extend((constant > 0 || all.is_empty()).then(|| format!("{constant}")));
        all
    }

    /// The terms of one side.
    pub(super) fn terms(&self, equation: &Equation, is_positive: bool) -> Vec<String> {
        let own = (equation.terms.iter()).filter(|term| (term.0 > 0) == is_positive);
        own.map(|&term| self.summand(term)).collect()
    }

    /// "2×r1c1", with no sign.
    pub(super) fn summand(&self, (by, cell): (i64, Cell)) -> String {
        match by.unsigned_abs() {
            1 => self.cell(cell),
            size => format!("{size}×{}", self.cell(cell)),
        }
    }
}

impl ClueWords<'_> {
    /// The sum that is argued about, unless that has been told or the clue's name tells it.
    pub(super) fn equation(&self, equation: &Equation) -> String {
        match self.rule {
            None => match self.step.premises.first() {
                Some(Premise::Leftover(_)) if equation.terms.iter().any(|term| term.0 < 0) => {
                    self.say.that_is(&self.say.equation(equation))
                }
                _ => String::new(),
            },
            Some(Rule::Cage { .. } | Rule::LittleKiller { .. }) => self.say.look_at(&self.clues),
            Some(_) => self
                .say
                .clue_says(&self.clues, &self.say.equation(equation)),
        }
    }

    pub(super) fn limit(&self, is_upper: bool, sum: i64) -> String {
        match is_upper {
            true => self.say.at_most(sum),
            false => self.say.at_least(sum),
        }
    }

    /// One side, or a name for it if it is long, and whether it is.
    pub(super) fn side(&self, equation: &Equation, is_positive: bool) -> (String, bool) {
        match self.say.summands(equation, is_positive) {
            terms if terms.len() <= 2 => (terms.join(" + "), false),
            _ if is_positive => (self.say.left_cells(), true),
            _ => (self.say.right_cells(), true),
        }
    }

    /// What the opposite side makes, and what the rest of its own side leaves a cell.
    pub(super) fn bound(&self, equation: &Equation, bound: &Bound) -> [String; 2] {
        let (say, terms) = (self.say, &equation.terms);
        let is_positive = (terms.iter()).any(|term| term.0 > 0 && bound.cells.contains(&term.1));
        let own = terms
            .iter()
            .filter(|term| (term.0 > 0) == is_positive)
            .count();
        let opposite = (bound.opposite).saturating_add(constant(equation, !is_positive));
        let rest = bound.rest.saturating_add(constant(equation, is_positive));
        let left = &self.limit(bound.is_upper, opposite.saturating_sub(rest));
        let (opposite, rest) = (
            &self.limit(bound.is_upper, opposite),
            &self.limit(!bound.is_upper, rest),
        );
        let named = terms.iter().filter(|term| bound.cells.contains(&term.1));
        let named = &say.all(named.map(|&term| say.summand(term)).collect());
        let (count, (side, is_long)) =
            (bound.cells.len() as i64, self.side(equation, !is_positive));
        match (own < terms.len(), own) {
            (false, _) => [
                String::new(),
                say.others_make(named, count, own as i64 - 1, rest, left),
            ],
            (true, 1) => [say.side_limits(&side, opposite, named, left), String::new()],
            (true, _) => [
                match is_long {
                    true => say.long_side_is(&side, opposite),
                    false => say.side_is(&side, opposite),
                },
                say.others_on_side_make(named, count, rest, left),
            ],
        }
    }

    /// "r1c1 is odd, and r1c2 and r1c3 are even", of the other cells that count for the parity of a sum.
    pub(super) fn parities(&self, equation: &Equation) -> String {
        let (say, mut cells) = (self.say, [Vec::new(), Vec::new()]);
        for &(_, cell) in equation
            .terms
            .iter()
            .filter(|term| term.0 % 2 != 0 && term.1 != self.cells[0])
        {
            let is_even = held(self.step, cell)
                .iter()
                .all(|digit| digit.get() % 2 == 0);
            cells[usize::from(is_even)].push(cell);
        }
        let mut parts = Vec::new();
        for (cells, parity) in cells.iter().zip([say.odd(), say.even()]) {
            parts.extend(
                cells
                    .first()
                    .map(|_| (say.cells_are(cells, &parity), cells.len())),
            );
        }
        match parts.is_empty() {
            true => say.other_terms_are_even(),
            false => say.clauses(parts),
        }
    }
}
