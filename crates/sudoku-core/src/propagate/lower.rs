//! Each rule as a few constraints.

use alloc::collections::BTreeSet;
use alloc::{sync::Arc, vec::Vec};
use core::iter;

use backtrack::constraint::{
    Constraint, ConstraintId, Model, Propagator, Var, all_different, all_of, among, any_of, count,
    custom, linear, permutation_of, relations, sum,
};

use super::custom::Custom;
use super::digits::Place;
use super::lines::{Between, Run, WideArrow};
use super::sandwich::Sandwich;
use crate::rule::CustomRule;
use crate::{Cell, Puzzle, Rule};

/// A bulb of more cells holds a number that no shaft in memory sums to.
const LONGEST_BULB: usize = 15;

/// What a model is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Each rule is stated as strongly as can be.
    Search,
    /// Each link of a line is a constraint of its own. What these strike decides the ratings of variants, and
    /// so which puzzle a seed generates: it is frozen.
    Steps,
}

/// A condition on the digits of two cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Less,
    Difference(u8),
    Gap(u8),
    Ratio(u8),
    Total(u8),
}

impl Link {
    fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::Less => a < b,
            Self::Difference(by) => (a - b).abs() == i64::from(by),
            Self::Gap(gap) => (a - b).abs() >= i64::from(gap),
            Self::Ratio(by) => a == b * i64::from(by) || b == a * i64::from(by),
            Self::Total(sum) => a + b == i64::from(sum),
        }
    }
}

/// Builds the model of a puzzle, which has a variable for each cell in reading order. The givens and marks
/// play no part.
pub(crate) struct Lowering<'a> {
    puzzle: &'a Puzzle,
    purpose: Purpose,
    pub(crate) model: Model<()>,
    pub(crate) vars: Vec<Var>,
    /// The constraints that keep digits apart. Those of the rows, columns and boxes come first.
    pub(crate) groups: Vec<ConstraintId>,
    /// For [`Purpose::Steps`], the other constraints, each with its cells.
    pub(super) pieces: Vec<(ConstraintId, Vec<Place>)>,
}

impl<'a> Lowering<'a> {
    /// Starts with all that the layout and the rules say about which digits differ.
    pub(crate) fn new(puzzle: &'a Puzzle, purpose: Purpose) -> Self {
        let (side, mut model) = (puzzle.side(), Model::new());
        let vars = (model.variables(side * side, 1..=side as i64))
            .expect("a grid is within a model's limits");
        let mut lowering = Self {
            puzzle,
            purpose,
            model,
            vars,
            groups: Vec::new(),
            pieces: Vec::new(),
        };
        for cells in puzzle.distinct_groups() {
            let id = lowering.state(all_different(lowering.vars_of(&cells)));
            lowering.groups.push(id);
        }
        lowering
    }

    fn place(&self, cell: Cell) -> Place {
        (cell.row() * self.puzzle.side() + cell.column()) as Place
    }

    fn var(&self, cell: Cell) -> Var {
        self.vars[usize::from(self.place(cell))]
    }

    fn vars_of(&self, cells: &[Cell]) -> Vec<Var> {
        cells.iter().map(|&cell| self.var(cell)).collect()
    }

    fn state(&mut self, constraint: Constraint<'_>) -> ConstraintId {
        (self.model.add((), constraint)).expect("a valid rule is within a model's limits")
    }

    fn add(&mut self, cells: &[Cell], constraint: Constraint<'_>) {
        let id = self.state(constraint);
        if self.purpose == Purpose::Steps {
            let places = cells.iter().map(|&cell| self.place(cell)).collect();
            self.pieces.push((id, places));
        }
    }

    fn add_own(&mut self, cells: &[Cell], propagator: impl Propagator) {
        self.add(cells, custom(self.vars_of(cells), propagator));
    }

    /// Adds one of the puzzle's rules.
    pub(crate) fn rule(&mut self, rule: &Rule) {
        let (puzzle, side) = (self.puzzle, self.puzzle.side());
        let mut cells = rule.cells(puzzle.layout());
        let is_dot = |rule: &Rule| matches!(rule, Rule::Difference { .. } | Rule::Ratio { .. });
        let (digits, is_search) = (1..=side as i64, self.purpose == Purpose::Search);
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
            Rule::Cage {
                sum: Some(total), ..
            }
            | Rule::LittleKiller { sum: total, .. } => {
                self.add(&cells, sum(self.vars_of(&cells), i64::from(total)));
            }
            Rule::Sandwich { sum, .. } => {
                self.add_own(&cells, Sandwich::new(side, sum.into(), is_search))
            }
            Rule::Arrow { ref bulb, .. } => self.arrow(&cells, bulb.len()),
            Rule::Thermometer(_) => self.chain(&cells, Link::Less),
            Rule::Whispers { gap, .. } => self.chain(&cells, Link::Gap(gap)),
            Rule::Difference { by, .. } => self.chain(&cells, Link::Difference(by)),
            Rule::Ratio { by, .. } => self.chain(&cells, Link::Ratio(by)),
            Rule::X(_) if is_search => self.add(&cells, sum(self.vars_of(&cells), 10)),
            Rule::V(_) if is_search => self.add(&cells, sum(self.vars_of(&cells), 5)),
            Rule::X(_) => self.chain(&cells, Link::Total(10)),
            Rule::V(_) => self.chain(&cells, Link::Total(5)),
            Rule::Odd(cell) => self.add(&cells, among(self.var(cell), digits.step_by(2))),
            Rule::Even(cell) => self.add(&cells, among(self.var(cell), digits.skip(1).step_by(2))),
            Rule::Minimum(cell) => {
                let pairs = self
                    .neighbours_but(cell, Rule::Minimum)
                    .map(|other| [cell, other]);
                self.link(pairs, |a, b| a < b);
            }
            Rule::Maximum(cell) => {
                let pairs = self
                    .neighbours_but(cell, Rule::Maximum)
                    .map(|other| [other, cell]);
                self.link(pairs, |a, b| a < b);
            }
            Rule::Palindrome(_) => {
                let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                self.link(pairs.map(|(&a, &b)| [a, b]), |a, b| a == b);
            }
            Rule::Clones(ref pairs) => self.link(pairs.iter().copied(), |a, b| a == b),
            Rule::Renban(_) => {
                cells.sort_unstable();
                cells.dedup();
                let length = cells.len() as i64;
                let runs = (length..=side as i64).map(|last| last + 1 - length..=last);
                match self.purpose {
                    Purpose::Search => self.add(&cells, permutation_of(self.vars_of(&cells), runs)),
                    Purpose::Steps => self.add_own(&cells, Run),
                }
            }
            Rule::Between(_) if cells.len() < 3 => {}
            Rule::Between(_) => self.add_own(&cells, Between),
            Rule::Quadruple { ref digits, .. } => {
                let runs = digits.chunk_by(|a, b| a == b).chain([&digits[..]]);
                let at_least = |run: &[crate::Digit]| {
                    let values = run.iter().map(|digit| i64::from(digit.get()));
                    count(self.vars_of(&cells), values, run.len() as i64..)
                };
                self.add(&cells, all_of(runs.map(at_least)));
            }
        }
    }

    /// Adds one of the puzzle's custom rules.
    pub(crate) fn custom_rule(&mut self, rule: Arc<dyn CustomRule>) {
        let mut cells = rule.cells(self.puzzle.layout());
        cells.retain(|&cell| self.puzzle.layout().contains(cell));
        let places = Vec::from_iter(cells.iter().map(|&cell| self.place(cell)));
        self.add(
            &cells,
            custom(
                self.vars.clone(),
                Custom::new(rule, &places, self.vars.len()),
            ),
        );
    }

    fn arrow(&mut self, cells: &[Cell], bulb: usize) {
        if bulb > LONGEST_BULB {
            self.add(cells, any_of([]));
        } else if bulb > 1 && self.puzzle.side() > 9 {
            self.add_own(cells, WideArrow { bulb });
        } else {
            let powers = (0..bulb as u32).rev().map(|power| -10_i64.pow(power));
            self.add(
                cells,
                linear(powers.chain(iter::repeat(1)).zip(self.vars_of(cells)), 0),
            );
        }
    }

    /// Links each cell to the next.
    fn chain(&mut self, cells: &[Cell], link: Link) {
        self.link(cells.windows(2).map(|pair| [pair[0], pair[1]]), |a, b| {
            link.holds(a, b)
        });
    }

    fn link(&mut self, pairs: impl Iterator<Item = [Cell; 2]>, holds: impl Fn(i64, i64) -> bool) {
        let (pairs, holds) = (Vec::from_iter(pairs), &holds as &dyn Fn(i64, i64) -> bool);
        let together = if self.purpose == Purpose::Steps {
            1
        } else {
            usize::MAX
        };
        for pairs in pairs.chunks(together) {
            let vars = pairs.iter().map(|pair| pair.map(|cell| self.var(cell)));
            self.add(pairs.as_flattened(), relations(vars, holds));
        }
    }

    /// No neighbours have any of these links, unless a rule that `excuses` them is on the two.
    fn negative(&mut self, excuses: impl Fn(&Rule) -> bool, links: &[Link]) {
        let layout = self.puzzle.layout();
        let marked = self.puzzle.rules().filter(|rule| excuses(rule));
        let marked: BTreeSet<_> = marked.map(|rule| rule.cells(layout)).collect();
        let pairs = |cell| {
            [(0, 1), (1, 0)].map(|(down, right)| Some([cell, layout.step(cell, down, right)?]))
        };
        let pairs = layout
            .cells()
            .flat_map(pairs)
            .flatten()
            .filter(|pair| !marked.contains(&pair[..]));
        self.link(pairs, |a, b| {
            a != b && !links.iter().any(|link| link.holds(a, b))
        });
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
