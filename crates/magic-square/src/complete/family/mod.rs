//! The known families of narrow kinds: squares whose digits are each right on their own.
//!
//! A *numeral* writes each value as a sum of digits, such as n · high + low. Each digit follows a
//! *pattern* of classes, and a *naming* gives each class its digit. If the patterns together tell all
//! cells apart, every number occurs once. A given fixes one name of each digit, so a few givens leave
//! few patterns, and the search is over some dozens of parameters instead of n² cells.

mod member;
mod naming;
mod numeral;
mod pattern;

use alloc::{sync::Arc, vec::Vec};
use core::ops::RangeInclusive;

use backtrack::{Budget, Problem, Search};
use ethnum::U256;

use super::{lines, model::Model};
use crate::Kind;
pub(super) use member::Member;
use naming::Naming;
use numeral::{Numeral, digits, two_digit_numerals, writes};
use pattern::Pattern;

/// Below these orders the blind search is quick, and above them the patterns take long to make.
pub(crate) const ORDERS: RangeInclusive<usize> = 6..=32;
/// Above this order only the usual numerals are tried, unless the kind is most-perfect.
const EVERY_NUMERAL: usize = 16;
/// A pattern or a numeral that shows no square within so many nodes is left to the blind search.
const NAMING_NODES: u64 = 1000;
const NUMERAL_NODES: u64 = 20_000;

/// The numerals that can write a completion, each as its digits.
#[derive(Debug)]
pub(super) struct Families {
    numerals: Arc<[Numeral]>,
    /// Whether they hold every completion, each in one numeral.
    pub(super) are_complete: bool,
}

impl Families {
    /// `None` if this kind, order or set of numbers has no families. `givens` has each cell's value.
    pub(super) fn new(model: &Model, kind: Kind, givens: &[Option<usize>]) -> Option<Self> {
        use Kind::{Associative, Compact, Franklin, MostPerfect, Pandiagonal, Ultramagic};
        let (n, weights) = (model.order, &model.weights[0]);
        let is_narrow = matches!(
            kind,
            Associative | Pandiagonal | Ultramagic | Compact | MostPerfect | Franklin
        );
        if !is_narrow
            || !ORDERS.contains(&n)
            || model.impossible
            || !model.exact
            || model.has_surplus
            || weights.len() != n * n
        {
            return None;
        }
        let sets = lines::all(n, kind);
        let givens = givens
            .iter()
            .enumerate()
            .filter_map(|(cell, &value)| Some((cell, value?)));
        let givens: Vec<_> = givens.collect();
        let are_complete = kind == MostPerfect && weights[n * n - 1] == (n * n - 1) as i64;
        let numeral = |steps: Vec<Vec<usize>>, patterns: &[Pattern]| {
            let mut digits = digits(steps, weights)?;
            for digit in &mut digits {
                let size = digit.steps.len();
                let total: i64 = digit.steps.iter().map(|&step| weights[step]).sum();
                let centred = digit
                    .steps
                    .iter()
                    .map(|&step| weights[step] * size as i64 - total);
                let centred: Arc<[i64]> = centred.collect();
                let option = |pattern: &Pattern| {
                    let cells = givens
                        .iter()
                        .map(|&(cell, value)| (cell, digit.names[value]));
                    let names = naming::names(&pattern.classes, size, cells)?;
                    let equations = pattern.equations(size, &sets);
                    let naming =
                        Naming::new(pattern.classes.clone(), equations, centred.clone(), names)?;
                    (are_complete || is_soon_solved(naming.clone(), NAMING_NODES)).then_some(naming)
                };
                digit.options = patterns.iter().filter_map(option).collect();
                digit.options.first()?;
            }
            digits.sort_by_key(|digit| digit.options.len());
            let numeral = Numeral::from(digits);
            let alone = Member::new([numeral.clone()].into(), are_complete);
            (are_complete || is_soon_solved(alone, NUMERAL_NODES)).then_some(numeral)
        };
        let cyclic: Vec<_> = pattern::cyclic(n, kind)
            .into_iter()
            .map(Pattern::new)
            .collect();
        let most = if n <= EVERY_NUMERAL || are_complete {
            usize::MAX
        } else {
            1
        };
        let pairs = two_digit_numerals(n).into_iter().take(most);
        let mut numerals: Vec<_> = pairs
            .filter_map(|steps| numeral(steps.into(), &cyclic))
            .collect();
        let prime = (2..n)
            .find(|&p| n.is_multiple_of(p))
            .filter(|&p| p.pow(n.ilog(p)) == n);
        if let Some(p) = prime.filter(|_| !are_complete && n <= EVERY_NUMERAL) {
            let patterns: Vec<_> = pattern::digitwise(n, p)
                .into_iter()
                .map(Pattern::new)
                .collect();
            let steps =
                (0..2 * n.ilog(p)).map(|place| (0..p).map(|name| name * p.pow(place)).collect());
            numerals.extend(numeral(steps.collect(), &patterns));
        }
        Some(Self {
            numerals: numerals.into(),
            are_complete,
        })
    }

    /// The search through the squares of the families.
    pub(super) fn members(&self) -> Member {
        Member::new(self.numerals.clone(), self.are_complete)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numerals.is_empty()
    }

    /// Whether a family has the square with these values in its cells.
    pub(super) fn have(&self, values: &[usize]) -> bool {
        self.numerals.iter().any(|digits| writes(digits, values))
    }

    /// The number of most-perfect completions, if the families are complete. A naming there only has
    /// to give complements to the classes of each pair.
    pub(super) fn count(&self) -> Option<U256> {
        let namings = |naming: &Naming| {
            let mut naming = naming.clone();
            let (near, far) = naming.names.split_at(naming.names.len() / 2);
            let open = near
                .iter()
                .zip(far)
                .filter(|(a, b)| a.is_none() && b.is_none())
                .count();
            Search::new(&mut naming)
                .first()
                .map_or(U256::ZERO, |()| pairings(open))
        };
        let squares = |digits: &Numeral| {
            let pairs = digits[0]
                .options
                .iter()
                .flat_map(|a| digits[1].options.iter().map(move |b| (a, b)));
            pairs
                .filter(|(a, b)| a.classes != b.classes)
                .map(|(a, b)| namings(a) * namings(b))
                .sum::<U256>()
        };
        self.are_complete
            .then(|| self.numerals.iter().map(squares).sum())
    }
}

/// The ways to give `pairs` pairs of names to as many pairs of classes, up to 2¹²⁷.
pub(crate) fn pairings(pairs: usize) -> U256 {
    (1..=pairs as u128).fold(U256::ONE, |ways, k| (ways * 2 * k).min(U256::ONE << 127))
}

fn is_soon_solved(problem: impl Problem, nodes: u64) -> bool {
    let mut search = Search::new(problem).budget(&Budget::unlimited().nodes(nodes));
    matches!(search.first(), Ok(Some(_)))
}
