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
use core::ops::{Range, RangeInclusive};

use backtrack::{Budget, Problem, Search};
use ethnum::U256;

use super::{lines, model::Model};
use crate::Kind;
use member::Member;
use naming::Naming;
use numeral::{Digit, Numeral, digits, two_digit_numerals, writes};
use pattern::{Pattern, Placement};

/// Below these orders the blind search is quick, and above them the patterns take long to make.
pub(crate) const ORDERS: RangeInclusive<usize> = 6..=32;
/// Above this order only the usual numerals are tried, unless the kind is most-perfect.
const EVERY_NUMERAL: usize = 16;
/// A pattern or a numeral that shows no square within so many nodes is left to the blind search.
const NAMING_NODES: u64 = 1000;
const NUMERAL_NODES: u64 = 20_000;

/// A family, before it is fitted to the givens.
#[derive(Debug)]
enum Family {
    /// Two digits with these steps, on the cyclic patterns.
    Cyclic([Vec<usize>; 2]),
    /// The digits in this prime base, on the linear forms in those of the row and the column.
    Digitwise(usize, Placement),
}

/// What all searches of one task share.
#[derive(Debug)]
struct Shared {
    order: usize,
    families: Vec<Family>,
    weights: Vec<i64>,
    sets: Vec<Vec<usize>>,
    /// Cells and their values.
    givens: Vec<(usize, usize)>,
}

/// The search through the families: first one of them, and then its members. A solution is the value
/// in each cell. Fitting a family to the givens is costly, so it waits until the search gets there.
#[derive(Clone, Debug)]
pub(super) struct Families {
    shared: Arc<Shared>,
    cyclic: Vec<Pattern>,
    /// The numerals of the first few families, or `None` where the givens rule one out.
    fitted: Vec<Option<Numeral>>,
    /// The chosen family, and the search within it.
    current: Option<(usize, Member)>,
    /// Whether they hold every completion, each in one family.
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
        let has_own_numbers = !model.has_surplus && weights.len() == n * n;
        if !(is_narrow && ORDERS.contains(&n) && has_own_numbers && model.exact) || model.impossible
        {
            return None;
        }
        let are_complete = kind == MostPerfect && weights[n * n - 1] == (n * n - 1) as i64;
        let mut families = Vec::from_iter(two_digit_numerals(n).into_iter().map(Family::Cyclic));
        if n > EVERY_NUMERAL && !are_complete {
            families.truncate(1);
        }
        let prime = (2..n).find(|&p| n.is_multiple_of(p));
        if let Some(p) =
            prime.filter(|&p| p.pow(n.ilog(p)) == n && n <= EVERY_NUMERAL && !are_complete)
        {
            families.extend(Placement::all(n, p).map(|placement| Family::Digitwise(p, placement)));
        }
        let givens = (0..n * n).filter_map(|cell| Some((cell, givens[cell]?)));
        Some(Self {
            shared: Arc::new(Shared {
                order: n,
                families,
                weights: weights.to_vec(),
                sets: lines::all(n, kind),
                givens: givens.collect(),
            }),
            cyclic: pattern::cyclic(n, kind),
            fitted: Vec::new(),
            current: None,
            are_complete,
        })
    }

    /// Fits the first `count` families to the givens.
    fn fit(&mut self, count: usize) {
        let (shared, n) = (&self.shared, self.shared.order);
        for family in shared.families.iter().take(count).skip(self.fitted.len()) {
            self.fitted.push(match *family {
                Family::Cyclic(ref steps) => {
                    shared.numeral(steps.to_vec(), &mut self.cyclic, self.are_complete)
                }
                Family::Digitwise(p, placement) => {
                    let steps = |place| (0..p).map(|name| name * p.pow(place)).collect();
                    let steps = (0..2 * n.ilog(p)).map(steps).collect();
                    shared.numeral(steps, &mut pattern::digitwise(n, p, placement), false)
                }
            });
        }
    }

    pub(super) fn fit_all(&mut self) {
        self.fit(usize::MAX);
    }

    /// Whether a family that is fitted has the square with these values in its cells.
    pub(super) fn have(&self, values: &[usize]) -> bool {
        self.fitted
            .iter()
            .flatten()
            .any(|digits| writes(digits, values))
    }

    /// Whether a family is chosen.
    pub(super) fn is_entered(&self) -> bool {
        self.current.is_some()
    }

    /// The number of most-perfect completions, if the families are complete. A naming there only has
    /// to give complements to the classes of each pair.
    pub(super) fn count(&self) -> Option<U256> {
        let mut all = self.are_complete.then(|| self.clone())?;
        all.fit_all();
        let namings = |naming: &Naming| {
            let size = naming.names.len();
            let is_free = |name: usize| !naming.names.contains(&Some(name as u8));
            let open = (0..size / 2).filter(|&name| is_free(name) && is_free(size - 1 - name));
            let solution = Search::new(naming.clone()).first();
            solution.map_or(U256::ZERO, |()| pairings(open.count()))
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
        Some(all.fitted.iter().flatten().map(squares).sum())
    }
}

impl Shared {
    /// The numeral with these steps, if each digit has a pattern that fits the givens. Unless all must
    /// be kept, those that show no square soon are dropped.
    fn numeral(
        &self,
        steps: Vec<Vec<usize>>,
        patterns: &mut [Pattern],
        keeps_all: bool,
    ) -> Option<Numeral> {
        let mut digits = digits(steps, &self.weights)?;
        for digit in &mut digits {
            let weights = digit.centred_weights(&self.weights);
            let option = |pattern: &mut Pattern| self.naming(digit, &weights, pattern);
            let is_kept =
                |naming: &Naming| keeps_all || is_soon_solved(naming.clone(), NAMING_NODES);
            digit.options = patterns
                .iter_mut()
                .filter_map(option)
                .filter(is_kept)
                .collect();
            digit.options.first()?;
        }
        digits.sort_by_key(|digit| digit.options.len());
        let numeral = Numeral::from(digits);
        (keeps_all || is_soon_solved(Member::new(numeral.clone()), NUMERAL_NODES))
            .then_some(numeral)
    }

    /// The names that the givens fix, if `digit` can follow `pattern`.
    fn naming(&self, digit: &Digit, weights: &Arc<[i64]>, pattern: &mut Pattern) -> Option<Naming> {
        let size = digit.steps.len();
        let cells = self
            .givens
            .iter()
            .map(|&(cell, value)| (cell, digit.names[value]));
        let names = naming::names(&pattern.classes, size, cells)?;
        let equations = pattern.equations(size, &self.sets);
        Naming::new(pattern.classes.clone(), equations, weights.clone(), names)
    }
}

impl Problem for Families {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = Vec<usize>;

    fn choices(&mut self) -> Range<usize> {
        match &mut self.current {
            Some((_, member)) => member.choices(),
            None => 0..self.shared.families.len(),
        }
    }

    fn apply(&mut self, &choice: &usize) -> bool {
        if let Some((_, member)) = &mut self.current {
            return member.apply(&choice);
        }
        self.fit(choice + 1);
        let numeral = self.fitted[choice].clone();
        self.current = numeral.map(|numeral| (choice, Member::new(numeral)));
        self.is_entered()
    }

    fn undo(&mut self, choice: &usize) {
        match &mut self.current {
            Some((_, member)) if member.is_begun() => member.undo(choice),
            _ => self.current = None,
        }
    }

    /// A square that several families have belongs to the first.
    fn is_solved(&self) -> bool {
        self.current.as_ref().is_some_and(|(at, member)| {
            let mut earlier = self.fitted[..*at].iter().flatten().peekable();
            member.is_solved()
                && (self.are_complete || earlier.peek().is_none() || {
                    let values = member.solution();
                    !earlier.any(|digits| writes(digits, &values))
                })
        })
    }

    fn solution(&self) -> Vec<usize> {
        let current = self.current.as_ref();
        current.map_or(Vec::new(), |(_, member)| member.solution())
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
