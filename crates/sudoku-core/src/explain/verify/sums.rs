//! Checks what some houses leave over once clues or other houses are taken from them.

use alloc::{vec, vec::Vec};

use super::VerifyError;
use super::knowledge::{Knowledge, Map};
use crate::explain::{Equation, HouseSum, Leftover, Overlap};
use crate::rule::Operation;
use crate::{Candidates, Cell, Digit, House, Rule};

/// The most ways to fill the cells of a sum that are tried.
const MOST_WAYS: u64 = 5_000_000;

/// Digits, each times a coefficient, less a total.
struct Weights<'a> {
    map: &'a Map<'a>,
    /// By cell, its coefficient.
    weights: Vec<i128>,
    total: i128,
}

impl<'a> Weights<'a> {
    fn new(map: &'a Map<'a>) -> Self {
        Self {
            map,
            weights: vec![0; map.puzzle.cells().len()],
            total: 0,
        }
    }

    fn add(&mut self, equation: &Equation, times: i128) -> Result<(), VerifyError> {
        self.total += times * i128::from(equation.total);
        equation.terms.iter().try_for_each(|&(by, cell)| {
            self.map.has_cell(cell)?;
            self.weights[self.map.at(cell)] += times * i128::from(by);
            Ok(())
        })
    }

    fn add_houses(&mut self, houses: &[House], times: i128) -> Result<(), VerifyError> {
        let whole = (1..=self.map.puzzle.side() as i64).sum();
        (houses.iter())
            .try_for_each(|&house| self.add(&difference(self.map.house(house)?, &[], whole), times))
    }

    fn is_even(&self) -> bool {
        self.total == 0 && self.weights.iter().all(|&weight| weight == 0)
    }

    /// Whether the equation is what has been added, or its negative.
    fn comes_to(&mut self, equation: &Equation) -> Result<bool, VerifyError> {
        self.add(equation, -1)?;
        Ok(self.is_even() || self.add(equation, 2).is_ok_and(|()| self.is_even()))
    }
}

fn difference(more: &[Cell], less: &[Cell], total: i64) -> Equation {
    let terms = more
        .iter()
        .map(|&cell| (1, cell))
        .chain(less.iter().map(|&cell| (-1, cell)));
    Equation {
        terms: terms.collect(),
        total,
    }
}

/// The sums that a rule states in so many words.
pub(super) fn equations(rule: &Rule, map: &Map<'_>) -> Vec<Equation> {
    let layout = map.puzzle.layout();
    let cells = &rule.cells(layout)[..];
    let alike = |lists: &[Vec<Cell>]| {
        let pairs = (0..lists.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs
            .map(|(a, b)| difference(&lists[a], &lists[b], 0))
            .collect()
    };
    vec![match *rule {
        Rule::Cage { sum: Some(sum), .. } | Rule::LittleKiller { sum, .. } => {
            difference(cells, &[], sum.into())
        }
        Rule::KenKen {
            operation: Operation::Sum,
            result,
            ..
        } => difference(cells, &[], result.min(1 << 32) as i64),
        Rule::X(_) => difference(cells, &[], 10),
        Rule::V(_) => difference(cells, &[], 5),
        Rule::Arrow {
            ref bulb,
            ref shaft,
        } if bulb.len() == 1 || layout.side() < 10 && bulb.len() < 16 => {
            let mut equation = difference(shaft, &[], 0);
            let powers = (0..bulb.len() as u32).rev().map(|power| -10_i64.pow(power));
            equation.terms.extend(powers.zip(bulb.iter().copied()));
            equation
        }
        Rule::Sum { ref terms, total } => Equation {
            terms: terms.iter().map(|&(by, cell)| (by.into(), cell)).collect(),
            total: total.into(),
        },
        Rule::DoubleArrow(_) => match *cells {
            [first, ref inside @ .., last] => difference(inside, &[first, last], 0),
            _ => return Vec::new(),
        },
        Rule::EqualSums(ref lists) | Rule::SameValues(ref lists) => return alike(lists),
        Rule::RegionSum(_) => {
            let stretches = cells.chunk_by(|&a, &b| layout.box_of(a) == layout.box_of(b));
            return alike(&Vec::from_iter(stretches.map(Vec::from)));
        }
        Rule::Zipper(_) => {
            let mirrored = |at: usize| match cells.len() - 1 - at {
                other if other == at => vec![cells[at]],
                other => vec![cells[at], cells[other]],
            };
            return alike(&Vec::from_iter((0..cells.len().div_ceil(2)).map(mirrored)));
        }
        Rule::All(ref rules) => {
            return rules.iter().flat_map(|rule| equations(rule, map)).collect();
        }
        _ => return Vec::new(),
    }]
}

/// Whether every way that the rule allows to fill the rest of the terms makes the rest of the total.
/// It is how a sum is confirmed that the rule does not state in so many words.
fn always_makes(
    rule: &Rule,
    terms: &[(i64, Cell)],
    total: i128,
    map: &Map<'_>,
    values: &mut [u8],
) -> bool {
    let Some((&(by, cell), rest)) = terms.split_first() else {
        return total == 0;
    };
    let holds = (1..=map.puzzle.side() as u8).all(|digit| {
        values[map.at(cell)] = digit;
        !map.puzzle.keeps(rule, values)
            || always_makes(
                rule,
                rest,
                total - i128::from(by) * i128::from(digit),
                map,
                values,
            )
    });
    values[map.at(cell)] = 0;
    holds
}

fn known(rule: &Rule, map: &Map<'_>) -> Result<Vec<Equation>, VerifyError> {
    match map.puzzle.has_rule(rule) {
        true => Ok(equations(rule, map)),
        false => Err(VerifyError::NoRule(rule.name().into())),
    }
}

/// The houses less the cages must be the innies less the outies, which it gives.
pub(super) fn leftover(leftover: &Leftover, map: &Map<'_>) -> Result<Equation, VerifyError> {
    let mut weights = Weights::new(map);
    weights.add_houses(&leftover.houses, 1)?;
    for rule in &leftover.cages {
        known(rule, map)?
            .iter()
            .try_for_each(|equation| weights.add(equation, -1))?;
    }
    let left = difference(&leftover.innies, &leftover.outies, leftover.difference);
    weights
        .comes_to(&left)?
        .then_some(left)
        .ok_or(VerifyError::NoLeftover)
}

/// Each clue must state its equation, and the houses less those must be what is left.
pub(super) fn house_sum(sum: &HouseSum, map: &Map<'_>) -> Result<Equation, VerifyError> {
    let mut weights = Weights::new(map);
    weights.add_houses(&sum.houses, 1)?;
    let mut is_sound = weights.total == sum.whole.into();
    for (rule, equation) in &sum.clues {
        let mut is_stated = false;
        for stated in known(rule, map)? {
            let mut own = Weights::new(map);
            own.add(&stated, 1)?;
            is_stated |= own.comes_to(equation)?;
        }
        weights.add(equation, -1)?;
        let (terms, blank) = (&equation.terms, &mut vec![0; weights.weights.len()]);
        let ways = (map.puzzle.side() as u64).saturating_pow(terms.len().min(64) as u32);
        let are_distinct = terms
            .iter()
            .enumerate()
            .all(|(n, a)| terms[..n].iter().all(|b| a.1 != b.1));
        is_sound &= is_stated
            || ways <= MOST_WAYS
                && are_distinct
                && always_makes(rule, terms, equation.total.into(), map, blank);
    }
    (is_sound && weights.comes_to(&sum.left)?)
        .then(|| sum.left.clone())
        .ok_or(VerifyError::NoLeftover)
}

/// As many lines as boxes must differ by just the innies and the outies.
pub(super) fn overlap(overlap: &Overlap, map: &Map<'_>) -> Result<(), VerifyError> {
    let mut weights = Weights::new(map);
    weights.add_houses(&overlap.lines, 1)?;
    weights.add_houses(&overlap.boxes, -1)?;
    let left = difference(&overlap.innies, &overlap.outies, 0);
    weights
        .comes_to(&left)?
        .then_some(())
        .ok_or(VerifyError::NoLeftover)
}

/// A cell's digit among `values`, which are in reading order, or else its candidates.
fn digits(cell: Cell, known: &Knowledge<'_>, values: &[u8]) -> Candidates {
    Digit::new(values[known.map.at(cell)]).map_or(known.open(cell), Candidates::from)
}

/// Whether the total is within what the cells can make.
pub(super) fn may_balance(equation: &Equation, known: &Knowledge<'_>, values: &[u8]) -> bool {
    let (mut least, mut most) = (0, 0);
    for &(by, cell) in &equation.terms {
        let digits = digits(cell, known, values);
        let ends = [digits.first(), digits.last()]
            .map(|end| i128::from(by) * i128::from(end.map_or(0, Digit::get)));
        (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
    }
    (least..=most).contains(&equation.total.into())
}

/// Whether each side may still hold every digit as often as the other does.
pub(super) fn may_match(overlap: &Overlap, known: &Knowledge<'_>, values: &[u8]) -> bool {
    let count = |cells: &[Cell], test: &dyn Fn(Candidates) -> bool| {
        cells
            .iter()
            .filter(|&&cell| test(digits(cell, known, values)))
            .count()
    };
    let sides = [
        [&overlap.innies, &overlap.outies],
        [&overlap.outies, &overlap.innies],
    ];
    Candidates::up_to(known.map.puzzle.side())
        .iter()
        .all(|digit| {
            sides.iter().all(|[own, other]| {
                count(own, &|all| all == digit.into()) <= count(other, &|all| all.contains(digit))
            })
        })
}
