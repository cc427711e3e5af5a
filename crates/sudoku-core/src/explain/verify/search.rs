//! The exhaustive search for a way to meet all of a step's premises at once.

use alloc::vec::Vec;

use super::knowledge::Knowledge;
use super::{VerifyError, assignment, sums, swap};
use crate::explain::{Equation, Overlap, Premise};
use crate::rule::{Context, CustomRule};
use crate::{Candidates, Cell, Digit, Rule};

/// So many choices deep, each candidate is tried alone against the rules before any is taken. That
/// goes twice as deep when further cells are filled.
const LOOKAHEAD: usize = 2;

/// Candidates of which at least one is true.
type Choice = Vec<(Cell, Digit)>;

/// What the premises of a step ask for.
#[derive(Default)]
pub(super) struct Demands<'a> {
    choices: Vec<Choice>,
    rules: Vec<&'a Rule>,
    custom: Vec<&'a dyn CustomRule>,
    sums: Vec<Equation>,
    /// Those of the sums that may be too long to search.
    long: Vec<Equation>,
    overlaps: Vec<&'a Overlap>,
    /// The cells that are premises, in their order.
    cells: Vec<Cell>,
}

impl<'a> Demands<'a> {
    /// A custom rule is defined by what it strikes, so `known` learns that here.
    pub(super) fn new(
        premises: &'a [Premise],
        known: &mut Knowledge<'a>,
    ) -> Result<Self, VerifyError> {
        let (mut demands, puzzle) = (Self::default(), known.map.puzzle);
        let each = |cell, digits: Candidates| digits.iter().map(move |digit| (cell, digit));
        for premise in premises {
            match *premise {
                Premise::Cell(cell) => {
                    known.map.has_cell(cell)?;
                    demands.cells.push(cell);
                    demands.choices.push(each(cell, known.open(cell)).collect());
                }
                Premise::House(house, digit) => {
                    let places = known.places(house, digit)?.into_iter();
                    (demands.choices).push(places.map(|cell| (cell, digit)).collect());
                }
                Premise::Unique(ref pairs) => {
                    swap::check(pairs, known)?;
                    let others = |&(cell, pair)| each(cell, known.open(cell) - pair);
                    (demands.choices).push(pairs.iter().flat_map(others).collect());
                }
                Premise::Rule(ref rule) if puzzle.has_rule(rule) => {
                    demands.rules.push(rule);
                    let sums = sums::equations(rule, known.map);
                    let long = sums.iter().filter(|sum| sum.terms.len() > puzzle.side());
                    demands.long.extend(long.cloned());
                    demands.sums.extend(sums);
                }
                Premise::Rule(ref rule) => return Err(VerifyError::NoRule(rule.name().into())),
                Premise::Leftover(ref one) => demands.sums.push(sums::leftover(one, known.map)?),
                Premise::HouseSum(ref sum) => {
                    let left = sums::house_sum(sum, known.map)?;
                    demands.long.push(left.clone());
                    demands.sums.push(left);
                }
                Premise::Overlap(ref overlap) => {
                    sums::overlap(overlap, known.map)?;
                    demands.overlaps.push(overlap);
                }
                Premise::CustomRule(ref name) => {
                    let named = puzzle.custom_rules().filter(|rule| rule.name() == name);
                    if named.clone().next().is_none() {
                        return Err(VerifyError::NoRule(name.clone()));
                    }
                    demands.custom.extend(named);
                }
            }
        }
        for rule in &demands.custom {
            let (side, candidates) = (puzzle.side(), &mut known.open[..]);
            if rule.propagate(&mut Context { side, candidates }).is_err() {
                demands.choices.push(Choice::new());
            }
        }
        Ok(demands)
    }

    /// It gives up after so many `tries`.
    pub(super) fn can_be_met(
        &self,
        known: &Knowledge<'_>,
        tries: u32,
    ) -> Result<bool, VerifyError> {
        let is_met = self.search(known, &[], tries);
        let is_out = |sum| assignment::is_out_of_reach(sum, known);
        let misses = |sum| assignment::groups_miss_total(sum, &self.cells, known);
        let has_no_ends = |rule: &&Rule| has_no_ends(rule, known);
        if is_met != Ok(false)
            && (self.sums.iter().any(misses)
                || self.long.iter().any(is_out)
                || self.rules.iter().any(has_no_ends))
        {
            return Ok(false);
        }
        let is_met = is_met?;
        // A rule may show that it is broken only once more of its cells are filled.
        let layout = known.map.puzzle.layout();
        let local = self
            .rules
            .iter()
            .filter(|rule| is_met && !rule.cells(layout).is_empty());
        match Vec::from_iter(local.flat_map(|rule| rule.scope(layout))) {
            cells if cells.is_empty() => Ok(is_met),
            cells => self.search(known, &cells, tries),
        }
    }

    /// Whether they can be met with a digit in each of these `further` cells too.
    fn search(
        &self,
        known: &Knowledge<'_>,
        further: &[Cell],
        tries: u32,
    ) -> Result<bool, VerifyError> {
        let digits = |&cell: &Cell| known.open(cell).iter().map(|digit| (cell, digit)).collect();
        let still_open = |choice: &Choice| {
            let open = |&(cell, digit): &(Cell, Digit)| known.open(cell).contains(digit);
            choice.iter().copied().filter(open).collect()
        };
        let mut search = Search {
            demands: self,
            known,
            values: known.values(),
            has_further: !further.is_empty(),
            tries,
        };
        search.extend(
            self.choices
                .iter()
                .map(still_open)
                .chain(further.iter().map(digits))
                .collect(),
            usize::from(!self.rules.is_empty()) * LOOKAHEAD + further.len().min(LOOKAHEAD),
        )
    }
}

/// Whether any digits in the first and the last cell of a rule leave another of its cells nothing.
fn has_no_ends(rule: &Rule, known: &Knowledge<'_>) -> bool {
    let (map, puzzle) = (known.map, known.map.puzzle);
    let [first, ref inside @ .., last] = rule.cells(puzzle.layout())[..] else {
        return false;
    };
    let mut values = known.values();
    let has_digit = |cell: Cell, values: &mut [u8]| {
        known.open(cell).iter().any(|digit| {
            let before = core::mem::replace(&mut values[map.at(cell)], digit.get());
            let is_kept = puzzle.keeps(rule, values);
            values[map.at(cell)] = before;
            is_kept
        })
    };
    for a in known.open(first) {
        for b in known.open(last) {
            (values[map.at(first)], values[map.at(last)]) = (a.get(), b.get());
            if inside.iter().all(|&cell| has_digit(cell, &mut values)) {
                return false;
            }
        }
    }
    true
}

struct Search<'a> {
    demands: &'a Demands<'a>,
    known: &'a Knowledge<'a>,
    /// The digits held and tried, 0 for none.
    values: Vec<u8>,
    /// Whether it fills more cells than the premises name.
    has_further: bool,
    /// Those that are left.
    tries: u32,
}

impl Search<'_> {
    /// Whether the digits tried so far go with one candidate from each of `choices`.
    fn extend(&mut self, mut choices: Vec<Choice>, lookahead: usize) -> Result<bool, VerifyError> {
        if !self.keeps_rules() {
            return Ok(false);
        }
        let map = self.known.map;
        if lookahead > 0 && choices.iter().all(|choice| choice.len() > 1) {
            for choice in &mut choices {
                choice.retain(|&(cell, digit)| {
                    let before = core::mem::replace(&mut self.values[map.at(cell)], digit.get());
                    let is_kept = self.keeps_rules();
                    self.values[map.at(cell)] = before;
                    is_kept
                });
            }
        }
        // The cells that the step names come before the rest of its rules' cells.
        let rank = |&at: &usize| {
            let own = &choices[at];
            (
                own.len() > 1 && self.has_further && !self.demands.cells.contains(&own[0].0),
                own.len(),
            )
        };
        let Some(fewest) = (0..choices.len()).min_by_key(rank) else {
            return Ok(true);
        };
        let choice = choices.remove(fewest);
        let lookahead = lookahead.saturating_sub(usize::from(choice.len() > 1));
        for tried in choice {
            self.tries = self.tries.checked_sub(1).ok_or(VerifyError::TooOpen)?;
            let left = |choice: &Choice| {
                let agrees = |&other: &(Cell, Digit)| !map.conflict(tried, other);
                choice.iter().copied().filter(agrees).collect()
            };
            let unmet = choices.iter().filter(|choice| !choice.contains(&tried));
            let before = core::mem::replace(&mut self.values[map.at(tried.0)], tried.1.get());
            if self.extend(unmet.map(left).collect(), lookahead)? {
                return Ok(true);
            }
            self.values[map.at(tried.0)] = before;
        }
        Ok(false)
    }

    fn keeps_rules(&self) -> bool {
        let puzzle = self.known.map.puzzle;
        let keeps = |rule: &&dyn CustomRule| {
            let narrowed = |(&value, &open)| Digit::new(value).map_or(open, Candidates::from);
            let cells = self.values.iter().zip(&self.known.open);
            let (side, candidates) = (puzzle.side(), &mut Vec::from_iter(cells.map(narrowed)));
            rule.propagate(&mut Context { side, candidates }).is_ok()
        };
        (self.demands.sums.iter()).all(|sum| sums::may_balance(sum, self.known, &self.values))
            && (self.demands.rules.iter()).all(|rule| puzzle.keeps(rule, &self.values))
            && self.demands.custom.iter().all(keeps)
            && (self.demands.overlaps.iter())
                .all(|one| sums::may_match(one, self.known, &self.values))
    }
}
