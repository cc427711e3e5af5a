//! The rules of a puzzle as small parts, each of which can be looked at alone. This is all that the
//! logic of clues knows of any rule.

use alloc::{sync::Arc, vec, vec::Vec};

use backtrack::constraint::{ConstraintId, Deductions};

use super::grid::{Bits, Grid, least, ones};
use super::sum::Sum;
use crate::explain::Premise;
use crate::propagate::Lowering;
use crate::rule::{Condition, Purpose};
use crate::{Cell, Puzzle};

/// A rule, or a sum that follows from several.
pub(crate) struct Clue {
    pub(crate) premise: Premise,
    /// Whether it is for the whole grid.
    pub(crate) is_global: bool,
    /// The first and the last cell that it is drawn on.
    pub(crate) ends: Option<[Cell; 2]>,
    /// Whether it lets no digit repeat, so that it is known by its set of digits.
    pub(crate) is_set: bool,
}

impl Clue {
    /// One that is drawn nowhere.
    pub(crate) fn derived(premise: Premise) -> Self {
        Self {
            premise,
            is_global: false,
            ends: None,
            is_set: false,
        }
    }
}

/// A cage, one link of a line, or the like.
pub(crate) struct Part {
    /// Its place among the clues.
    pub(crate) clue: usize,
    /// Each once.
    pub(crate) cells: Vec<usize>,
    pub(crate) test: Test,
}

pub(crate) enum Test {
    /// The one cell holds one of these digits.
    Only(Bits),
    Relation(Arc<Relation>),
    Sum(Sum),
    /// Anything else: one of the [`Filters`].
    Filter(ConstraintId),
}

/// For each of two cells and each of its digits, the digits that the other may then hold.
#[derive(PartialEq, Eq)]
pub(crate) struct Relation(pub(crate) [Vec<Bits>; 2]);

impl Relation {
    fn new(side: usize, holds: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut partners = [vec![0; side], vec![0; side]];
        for (a, b) in (0..side * side).map(|pair| (pair / side, pair % side)) {
            if holds(a, b) {
                partners[0][a] |= 1 << b;
                partners[1][b] |= 1 << a;
            }
        }
        Self(partners)
    }

    /// What one of `digits` in the cell at `end` leaves the other, which may have to `differ`.
    #[inline]
    pub(crate) fn partners(&self, end: usize, digits: Bits, differ: bool) -> Bits {
        ones(digits).fold(0, |all, d| all | self.0[end][d] & !(u64::from(differ) << d))
    }
}

/// The solver's propagators, run one at a time.
pub(crate) struct Filters(Option<Deductions>);

impl Filters {
    /// Strikes some of what the filter forbids from its `cells`, and says whether it may still be
    /// met. That is exact once each has one digit.
    pub(crate) fn narrow(&self, filter: ConstraintId, cells: &[usize], open: &mut [Bits]) -> bool {
        let Some(Ok(strikes)) = self.0.as_ref().map(|all| all.strikes(filter, 1, open)) else {
            return false;
        };
        let own = strikes
            .iter()
            .filter(|(var, _)| cells.contains(&var.index()));
        own.for_each(|(var, digits)| open[var.index()] &= !digits);
        cells.iter().all(|&cell| open[cell] != 0)
    }
}

struct Splitter<'a> {
    puzzle: &'a Puzzle,
    grid: &'a Grid,
    clues: Vec<Clue>,
    parts: Vec<Part>,
    /// It is made for the first filter.
    lowering: Option<Lowering<'a>>,
}

/// The clues of a puzzle and their parts. That digits differ is left to the peers.
pub(crate) fn split(puzzle: &Puzzle, grid: &Grid) -> (Vec<Clue>, Vec<Part>, Filters) {
    let layout = puzzle.layout();
    let mut all = Splitter {
        puzzle,
        grid,
        clues: Vec::new(),
        parts: Vec::new(),
        lowering: None,
    };
    for rule in puzzle.rules() {
        let cells = rule.cells(layout);
        all.clues.push(Clue {
            premise: Premise::Rule(rule.clone()),
            is_global: cells.is_empty(),
            ends: cells
                .first()
                .zip(cells.last())
                .map(|(&first, &last)| [first, last]),
            is_set: !rule.distinct_groups(layout).is_empty(),
        });
        let conditions = rule.kind().conditions(puzzle.setting(Purpose::Steps));
        conditions
            .iter()
            .for_each(|condition| all.condition(condition));
    }
    for rule in puzzle.shared_rules() {
        let (premise, mut cells) = (Premise::CustomRule(rule.name().into()), rule.cells(layout));
        cells.retain(|&cell| layout.contains(cell));
        all.clues.push(Clue::derived(premise));
        let filter = all.lowering().custom_rule(rule);
        all.add(&cells, Test::Filter(filter));
    }
    let filters = Filters(all.lowering.map(|lowering| lowering.model.deductions()));
    (all.clues, all.parts, filters)
}

impl<'a> Splitter<'a> {
    fn lowering(&mut self) -> &mut Lowering<'a> {
        (self.lowering).get_or_insert_with(|| Lowering::new(self.puzzle, Purpose::Steps))
    }

    /// Adds a part to the last clue.
    fn add(&mut self, listed: &[Cell], test: Test) {
        let (clue, mut cells) = (self.clues.len() - 1, Vec::new());
        for cell in listed.iter().map(|&cell| self.grid.index(cell)) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        self.parts
            .extend((!cells.is_empty()).then_some(Part { clue, cells, test }));
    }

    fn condition(&mut self, condition: &Condition) {
        // The digits that a quadruple or the like asks for are looked at together.
        let are_counts = |parts: &[Condition]| {
            let is_count = |part: &Condition| matches!(part, Condition::Count(cells, ..) if *cells == parts[0].cells());
            parts.iter().all(is_count)
        };
        match *condition {
            Condition::All(ref parts) if !are_counts(parts) => {
                parts.iter().for_each(|part| self.condition(part))
            }
            Condition::Among(cell, digits) => self.add(&[cell], Test::Only(digits.bits())),
            Condition::Sum(ref terms, total) => self.sum(terms, total),
            Condition::Pairs(ref pairs, ref test) => self.pairs(pairs, &**test),
            Condition::Distinct(_)
            | Condition::Sets(..)
            | Condition::Count(..)
            | Condition::Nfa(..)
            | Condition::All(_)
            | Condition::Any(_)
            | Condition::Own(..) => {
                let filter = self.lowering().condition(condition);
                self.add(&condition.cells(), Test::Filter(filter));
            }
        }
    }

    fn sum(&mut self, terms: &[(i64, Cell)], total: i64) {
        let terms = Vec::from_iter(terms.iter().map(|&(by, cell)| (by, self.grid.index(cell))));
        let sum = Sum::new(self.grid, &terms, total);
        let cells = Vec::from_iter(sum.terms.iter().map(|term| self.grid.cell(term.1)));
        self.add(&cells, Test::Sum(sum));
    }

    fn pairs(&mut self, pairs: &[[Cell; 2]], test: &dyn Fn(i64, i64) -> bool) {
        let side = self.grid.side;
        let relation = Arc::new(Relation::new(side, &|a, b| {
            test(a as i64 + 1, b as i64 + 1)
        }));
        // A test that asks for a sum, as an X does, takes part in the rule of 45.
        let total = (relation.0[0].iter().zip(1..))
            .find(|one| *one.0 != 0)
            .map(|(&all, digit)| digit + least(all));
        let total = total
            .filter(|&total| *relation == Relation::new(side, &|a, b| (a + b + 2) as i64 == total));
        let with_itself = (0..side).fold(0, |all, digit| all | relation.0[0][digit] & 1 << digit);
        for pair @ &[a, b] in pairs {
            match total.filter(|_| pairs.len() == 1) {
                _ if a == b => self.add(pair, Test::Only(with_itself)),
                Some(total) => self.sum(&[(1, a), (1, b)], total),
                None => self.add(pair, Test::Relation(Arc::clone(&relation))),
            }
        }
    }
}
