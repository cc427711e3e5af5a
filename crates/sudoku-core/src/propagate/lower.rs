//! Each rule as a few constraints.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{vec, vec::Vec};

use super::cage::{Cage, Combinations, combinations};
use super::constraint::{Constraint, Kind};
use super::domains::{Bits, Place};
use super::pair::Relation;
use super::peers::Peers;
use super::sandwich::Sandwich;
use super::sum::Sum;
use crate::{Cell, Puzzle, Rule};

const ODD_DIGITS: Bits = 0x5555_5555_5555_5555;

/// A bulb of more cells holds a number that no shaft in memory sums to.
const LONGEST_BULB: usize = 15;

/// The indices of `cells`, which are in a grid of `side`.
pub(super) fn places(cells: &[Cell], side: usize) -> Vec<Place> {
    let place = |cell: &Cell| (cell.row() * side + cell.column()) as Place;
    cells.iter().map(place).collect()
}

/// A relation that many rules may share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Less,
    Difference(u8),
    Gap(u8),
    Ratio(u8),
    Total(u8),
}

impl Link {
    fn holds(self, a: usize, b: usize) -> bool {
        match self {
            Self::Less => a < b,
            Self::Difference(by) => a.abs_diff(b) == usize::from(by),
            Self::Gap(gap) => a.abs_diff(b) >= gap.into(),
            Self::Ratio(by) => a == b * usize::from(by) || b == a * usize::from(by),
            Self::Total(sum) => a + b == usize::from(sum),
        }
    }
}

/// Collects constraints. That digits differ is left to the [`Peers`].
pub(super) struct Lowering<'a> {
    puzzle: &'a Puzzle,
    peers: &'a Peers,
    relations: BTreeMap<Link, Relation>,
    /// By the least digit, the number of digits and their sum.
    combinations: BTreeMap<(i64, usize, i64), Option<Combinations>>,
    pub(super) constraints: Vec<Constraint>,
}

impl<'a> Lowering<'a> {
    /// The lists of combinations that are worked out. Sums beyond them go by their bounds.
    const MOST_LISTS: usize = 512;

    pub(super) fn new(puzzle: &'a Puzzle, peers: &'a Peers) -> Self {
        Self {
            puzzle,
            peers,
            relations: BTreeMap::new(),
            combinations: BTreeMap::new(),
            constraints: Vec::new(),
        }
    }

    /// Adds one of the puzzle's rules.
    pub(super) fn rule(&mut self, rule: &Rule) {
        let (puzzle, side) = (self.puzzle, self.puzzle.side());
        let mut cells = rule.cells(puzzle.layout());
        let is_dot = |rule: &Rule| matches!(rule, Rule::Difference { .. } | Rule::Ratio { .. });
        match *rule {
            Rule::Diagonal(_)
            | Rule::DisjointGroups
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::Region(_)
            | Rule::Cage { sum: None, .. } => {}
            Rule::NonConsecutive => self.negative(is_dot, &[Link::Difference(1)]),
            Rule::NegativeRatio => {
                let ratios = puzzle.rules().filter_map(|rule| match *rule {
                    Rule::Ratio { by, .. } => Some(Link::Ratio(by)),
                    _ => None,
                });
                let mut ratios = Vec::from_iter(ratios.collect::<BTreeSet<_>>());
                ratios.extend(ratios.is_empty().then_some(Link::Ratio(2)));
                self.negative(is_dot, &ratios);
            }
            Rule::NegativeXv => {
                let is_letter = |rule: &Rule| matches!(rule, Rule::X(_) | Rule::V(_));
                self.negative(is_letter, &[Link::Total(10), Link::Total(5)]);
            }
            Rule::Cage { sum: Some(sum), .. } | Rule::LittleKiller { sum, .. } => {
                self.sum(
                    places(&cells, side).into_iter().map(|at| (at, 1)),
                    sum.into(),
                );
            }
            Rule::Sandwich { sum, .. } => {
                let sum = sum.into();
                let fillings = (0..side - 1).map(|count| self.combinations(2, count, sum));
                let fillings = fillings.collect();
                self.add(&cells, Kind::Sandwich(Sandwich { sum, fillings }));
            }
            Rule::Arrow { ref bulb, .. } => self.arrow(&cells, bulb.len()),
            Rule::Thermometer(_) => self.chain(&cells, Link::Less),
            Rule::Whispers { gap, .. } => self.chain(&cells, Link::Gap(gap)),
            Rule::Difference { by, .. } => self.chain(&cells, Link::Difference(by)),
            Rule::Ratio { by, .. } => self.chain(&cells, Link::Ratio(by)),
            Rule::X(_) => self.chain(&cells, Link::Total(10)),
            Rule::V(_) => self.chain(&cells, Link::Total(5)),
            Rule::Odd(_) => self.add(&cells, Kind::Among(ODD_DIGITS)),
            Rule::Even(_) => self.add(&cells, Kind::Among(!ODD_DIGITS)),
            Rule::Minimum(cell) => (self.neighbours_but(cell, Rule::Minimum))
                .for_each(|other| self.chain(&[cell, other], Link::Less)),
            Rule::Maximum(cell) => (self.neighbours_but(cell, Rule::Maximum))
                .for_each(|other| self.chain(&[other, cell], Link::Less)),
            Rule::Palindrome(_) => (cells.iter().zip(cells.iter().rev()).take(cells.len() / 2))
                .for_each(|(&a, &b)| self.chain(&[a, b], Link::Difference(0))),
            Rule::Clones(ref pairs) => {
                (pairs.iter()).for_each(|pair| self.chain(pair, Link::Difference(0)));
            }
            Rule::Renban(_) => {
                cells.sort_unstable();
                cells.dedup();
                self.add(&cells, Kind::Run);
            }
            Rule::Between(_) if cells.len() < 3 => {}
            Rule::Between(_) => self.add(&cells, Kind::Between),
            Rule::Quadruple { ref digits, .. } => {
                let runs = digits.chunk_by(|a, b| a == b);
                let wanted = runs.map(|run| (1 << run[0].index(), run.len()));
                self.add(&cells, Kind::Hold(wanted.collect()));
            }
        }
    }

    pub(super) fn add(&mut self, cells: &[Cell], kind: Kind) {
        let places = places(cells, self.puzzle.side());
        self.constraints.push(Constraint { places, kind });
    }

    /// Adds that the digits, each times its coefficient, sum to `total`. A cell may come twice.
    pub(super) fn sum(&mut self, terms: impl Iterator<Item = (Place, i64)>, total: i64) {
        let mut merged = BTreeMap::new();
        terms.for_each(|(place, by)| *merged.entry(place).or_insert(0) += by);
        let terms = Vec::from_iter(merged.into_iter().filter(|&(_, by)| by != 0));
        let (places, sum) = Sum::new(&terms, total, self.peers);
        let listed = (sum.as_cage()).and_then(|total| self.combinations(1, places.len(), total));
        let kind = match listed {
            _ if sum.as_cage().is_some() && places.len() > self.puzzle.side() => Kind::Impossible,
            Some(combinations) => Kind::Cage(Cage::new(combinations)),
            None => Kind::Sum(sum),
        };
        self.constraints.push(Constraint { places, kind });
    }

    /// The combinations of all digits but the `first - 1` least and greatest.
    fn combinations(&mut self, first: i64, count: usize, sum: i64) -> Option<Combinations> {
        let (key, last) = ((first, count, sum), self.puzzle.side() as i64 + 1 - first);
        if self.combinations.len() < Self::MOST_LISTS {
            (self.combinations.entry(key)).or_insert_with(|| combinations(first, last, count, sum));
        }
        self.combinations.get(&key)?.clone()
    }

    fn arrow(&mut self, cells: &[Cell], bulb: usize) {
        let side = self.puzzle.side();
        if bulb > LONGEST_BULB {
            self.add(cells, Kind::Impossible);
        } else if bulb > 1 && side > 9 {
            self.add(cells, Kind::Arrow(bulb));
        } else {
            let powers = (0..bulb as u32).rev().map(|power| -10_i64.pow(power));
            let coefficients = powers.chain(vec![1; cells.len() - bulb]);
            self.sum(places(cells, side).into_iter().zip(coefficients), 0);
        }
    }

    /// Links each cell to the next.
    fn chain(&mut self, cells: &[Cell], link: Link) {
        let (side, peers) = (self.puzzle.side(), self.peers);
        let relation = (self.relations.entry(link))
            .or_insert_with(|| Relation::new(side, |a, b| link.holds(a, b)))
            .clone();
        for pair in cells.windows(2) {
            let ends = places(pair, side);
            let clash = link == Link::Difference(0) && peers.differ(ends[0], ends[1]);
            let kind = if clash {
                Kind::Impossible
            } else {
                Kind::Pair(relation.clone())
            };
            self.add(pair, kind);
        }
    }

    /// No neighbours have any of these links, unless a rule that `excuses` them is on the two.
    fn negative(&mut self, excuses: impl Fn(&Rule) -> bool, links: &[Link]) {
        let layout = self.puzzle.layout();
        let marked = self.puzzle.rules().filter(|rule| excuses(rule));
        let marked: BTreeSet<_> = marked.map(|rule| rule.cells(layout)).collect();
        let allowed = |a, b| a != b && !links.iter().any(|link| link.holds(a, b));
        let relation = Relation::new(layout.side(), allowed);
        for cell in layout.cells() {
            for next in [layout.step(cell, 0, 1), layout.step(cell, 1, 0)]
                .into_iter()
                .flatten()
            {
                if !marked.contains(&[cell, next][..]) {
                    self.add(&[cell, next], Kind::Pair(relation.clone()));
                }
            }
        }
    }

    /// The neighbours of `cell` that do not have the rule `mark` on them.
    fn neighbours_but(
        &self,
        cell: Cell,
        mark: fn(Cell) -> Rule,
    ) -> impl Iterator<Item = Cell> + use<'a> {
        let puzzle = self.puzzle;
        ([(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter())
            .filter_map(move |(down, right)| puzzle.layout().step(cell, down, right))
            .filter(move |&other| !puzzle.has_rule(&mark(other)))
    }
}
