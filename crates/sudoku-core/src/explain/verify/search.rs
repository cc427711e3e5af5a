//! The exhaustive search for a way to meet all of a step's premises at once.

use alloc::vec::Vec;

use super::world::World;
use super::{VerifyError, ledger, swap};
use crate::explain::{Leftover, Premise};
use crate::rule::{Context, CustomRule};
use crate::{Candidates, Cell, Digit, Rule};

/// The candidates tried for one result, before the search gives up.
const MOST_TRIES: u32 = 4_000_000;

/// Candidates of which at least one is true.
type Choice = Vec<(Cell, Digit)>;

/// What the premises of a step ask for.
#[derive(Default)]
pub(super) struct Demands<'a> {
    choices: Vec<Choice>,
    rules: Vec<&'a Rule>,
    custom: Vec<&'a dyn CustomRule>,
    leftovers: Vec<&'a Leftover>,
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
                Premise::Rule(ref rule) if puzzle.has_rule(rule) => demands.rules.push(rule),
                Premise::Rule(ref rule) => return Err(VerifyError::NoRule(rule.name().into())),
                Premise::Leftover(ref leftover) => {
                    ledger::check(leftover, world.map)?;
                    demands.leftovers.push(leftover);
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

    pub(super) fn can_be_met(&self, world: &World<'_>) -> Result<bool, VerifyError> {
        let still_open = |choice: &Choice| {
            let open = |&(cell, digit): &(Cell, Digit)| world.open(cell).contains(digit);
            choice.iter().copied().filter(open).collect()
        };
        let value = |held: &Candidates| held.first().map_or(0, Digit::get);
        let mut search = Search {
            demands: self,
            world,
            values: world.held.iter().map(value).collect(),
            tries: 0,
        };
        search.extend(self.choices.iter().map(still_open).collect())
    }
}

struct Search<'a> {
    demands: &'a Demands<'a>,
    world: &'a World<'a>,
    /// The digits held and tried, 0 for none.
    values: Vec<u8>,
    tries: u32,
}

impl Search<'_> {
    /// Whether the digits tried so far go with one candidate from each of `choices`.
    fn extend(&mut self, mut choices: Vec<Choice>) -> Result<bool, VerifyError> {
        if !self.keeps_rules() {
            return Ok(false);
        }
        let Some(fewest) = (0..choices.len()).min_by_key(|&at| choices[at].len()) else {
            return Ok(true);
        };
        let map = self.world.map;
        for tried in choices.remove(fewest) {
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return Err(VerifyError::TooOpen);
            }
            let left = |choice: &Choice| {
                let agrees = |&other: &(Cell, Digit)| !map.conflict(tried, other);
                choice.iter().copied().filter(agrees).collect()
            };
            let unmet = choices.iter().filter(|choice| !choice.contains(&tried));
            let before = core::mem::replace(&mut self.values[map.at(tried.0)], tried.1.get());
            if self.extend(unmet.map(left).collect())? {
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
        (self.demands.rules.iter()).all(|rule| puzzle.keeps(rule, &self.values))
            && self.demands.custom.iter().all(keeps)
            && (self.demands.leftovers.iter())
                .all(|one| ledger::allows(one, self.world.map, &self.values))
    }
}
