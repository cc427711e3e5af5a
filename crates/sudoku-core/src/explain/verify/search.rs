//! The exhaustive search for a way to meet all of a step's premises at once.

use alloc::vec::Vec;

use super::world::World;
use super::{VerifyError, assignment, ledger, swap};
use crate::explain::{Equation, Overlap, Premise};
use crate::rule::{Context, CustomRule};
use crate::{Candidates, Cell, Digit, Rule};

/// So many choices deep, each candidate is tried alone against the rules before any is taken.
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
}

impl<'a> Demands<'a> {
    /// A custom rule is defined by what it strikes, so `world` learns that here.
    pub(super) fn new(premises: &'a [Premise], world: &mut World<'a>) -> Result<Self, VerifyError> {
        let (mut demands, puzzle) = (Self::default(), world.map.puzzle);
        let each = |cell, digits: Candidates| digits.iter().map(move |digit| (cell, digit));
        for premise in premises {
            match *premise {
                Premise::Cell(cell) => {
                    world.map.has_cell(cell)?;
                    demands.choices.push(each(cell, world.open(cell)).collect());
                }
                Premise::House(house, digit) => {
                    let places = world.places(house, digit)?.into_iter();
                    (demands.choices).push(places.map(|cell| (cell, digit)).collect());
                }
                Premise::Unique(ref pairs) => {
                    swap::check(pairs, world)?;
                    let others = |&(cell, pair)| each(cell, world.open(cell) - pair);
                    (demands.choices).push(pairs.iter().flat_map(others).collect());
                }
                Premise::Rule(ref rule) if puzzle.has_rule(rule) => {
                    demands.rules.push(rule);
                    let sums = ledger::equations(rule, world.map);
                    let long = sums.iter().filter(|sum| sum.terms.len() > puzzle.side());
                    demands.long.extend(long.cloned());
                    demands.sums.extend(sums);
                }
                Premise::Rule(ref rule) => return Err(VerifyError::NoRule(rule.name().into())),
                Premise::Leftover(ref one) => demands.sums.push(ledger::leftover(one, world.map)?),
                Premise::HouseSum(ref sum) => {
                    let left = ledger::house_sum(sum, world.map)?;
                    demands.long.push(left.clone());
                    demands.sums.push(left);
                }
                Premise::Overlap(ref overlap) => {
                    ledger::overlap(overlap, world.map)?;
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
            let (side, candidates) = (puzzle.side(), &mut world.open[..]);
            if rule.propagate(&mut Context { side, candidates }).is_err() {
                demands.choices.push(Choice::new());
            }
        }
        Ok(demands)
    }

    /// It gives up after so many `tries`.
    pub(super) fn can_be_met(&self, world: &World<'_>, tries: u32) -> Result<bool, VerifyError> {
        let is_met = self.search(world, &[], tries);
        let is_out = |sum| assignment::is_out_of_reach(sum, world);
        if is_met != Ok(false) && self.long.iter().any(is_out) {
            return Ok(false);
        }
        let is_met = is_met?;
        // A rule may show that it is broken only once more of its cells are filled.
        let layout = world.map.puzzle.layout();
        let local = self
            .rules
            .iter()
            .filter(|rule| is_met && !rule.cells(layout).is_empty());
        match Vec::from_iter(local.flat_map(|rule| rule.scope(layout))) {
            cells if cells.is_empty() => Ok(is_met),
            cells => self.search(world, &cells, tries),
        }
    }

    /// Whether they can be met with a digit in each of these `further` cells too.
    fn search(&self, world: &World<'_>, further: &[Cell], tries: u32) -> Result<bool, VerifyError> {
        let digits = |&cell: &Cell| world.open(cell).iter().map(|digit| (cell, digit)).collect();
        let still_open = |choice: &Choice| {
            let open = |&(cell, digit): &(Cell, Digit)| world.open(cell).contains(digit);
            choice.iter().copied().filter(open).collect()
        };
        let value = |held: &Candidates| held.first().map_or(0, Digit::get);
        let mut search = Search {
            demands: self,
            world,
            values: world.held.iter().map(value).collect(),
            tries,
        };
        search.extend(
            self.choices
                .iter()
                .map(still_open)
                .chain(further.iter().map(digits))
                .collect(),
            usize::from(!self.rules.is_empty()) * LOOKAHEAD,
        )
    }
}

struct Search<'a> {
    demands: &'a Demands<'a>,
    world: &'a World<'a>,
    /// The digits held and tried, 0 for none.
    values: Vec<u8>,
    /// Those that are left.
    tries: u32,
}

impl Search<'_> {
    /// Whether the digits tried so far go with one candidate from each of `choices`.
    fn extend(&mut self, mut choices: Vec<Choice>, lookahead: usize) -> Result<bool, VerifyError> {
        if !self.keeps_rules() {
            return Ok(false);
        }
        let map = self.world.map;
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
        let Some(fewest) = (0..choices.len()).min_by_key(|&at| choices[at].len()) else {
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
        let puzzle = self.world.map.puzzle;
        let keeps = |rule: &&dyn CustomRule| {
            let narrowed = |(&value, &open)| Digit::new(value).map_or(open, Candidates::from);
            let cells = self.values.iter().zip(&self.world.open);
            let (side, candidates) = (puzzle.side(), &mut Vec::from_iter(cells.map(narrowed)));
            rule.propagate(&mut Context { side, candidates }).is_ok()
        };
        (self.demands.sums.iter()).all(|sum| ledger::may_balance(sum, self.world, &self.values))
            && (self.demands.rules.iter()).all(|rule| puzzle.keeps(rule, &self.values))
            && self.demands.custom.iter().all(keeps)
            && (self.demands.overlaps.iter())
                .all(|one| ledger::may_match(one, self.world, &self.values))
    }
}
