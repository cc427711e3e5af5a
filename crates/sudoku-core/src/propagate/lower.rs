//! The conditions of rules as constraints.

use alloc::{sync::Arc, vec::Vec};

use backtrack::constraint::{
    Constraint, ConstraintId, Contradiction, Model, Propagator, Scope, Var, all_different, all_of,
    among, any_of, count, custom, linear, nondeterministic, permutation_of, relations,
};

use super::custom::{Custom, Place};

use crate::rule::{Condition, CustomRule, Nfa, Purpose, State};
use crate::{Candidates, Cell, Puzzle, Rule};

/// Builds the model of a puzzle, which has a variable for each cell in reading order. The givens and marks
/// play no part.
pub(crate) struct Lowering<'a> {
    puzzle: &'a Puzzle,
    purpose: Purpose,
    pub(crate) model: Model<()>,
    pub(crate) vars: Vec<Var>,
    /// The constraints that keep digits apart. Those of the rows, columns and boxes come first.
    pub(crate) groups: Vec<ConstraintId>,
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

    /// Adds one of the puzzle's rules.
    pub(crate) fn rule(&mut self, rule: &Rule) {
        for condition in rule.kind().conditions(self.puzzle.setting(self.purpose)) {
            match condition {
                Condition::Pairs(pairs, _) if pairs.is_empty() => {}
                condition => _ = self.condition(&condition),
            }
        }
    }

    pub(crate) fn condition(&mut self, condition: &Condition) -> ConstraintId {
        let unrolled = self.constraint(condition, true);
        (self.model.add((), unrolled))
            .unwrap_or_else(|_| self.state(self.constraint(condition, false)))
    }

    /// Automata are `unrolled` along their lines, unless that has turned out too large.
    fn constraint<'c>(&self, condition: &'c Condition, unrolled: bool) -> Constraint<'c> {
        let values = |digits: Candidates| digits.iter().map(|digit| i64::from(digit.get()));
        let each = |parts: &'c [Condition]| {
            Vec::from_iter(parts.iter().map(|part| self.constraint(part, unrolled)))
        };
        match condition {
            &Condition::Among(cell, digits) => among(self.var(cell), values(digits)),
            Condition::Distinct(cells) => all_different(self.vars_of(cells)),
            Condition::Sum(terms, total) => {
                linear(terms.iter().map(|&(by, cell)| (by, self.var(cell))), *total)
            }
            Condition::Pairs(pairs, test) => relations(
                pairs.iter().map(|pair| pair.map(|cell| self.var(cell))),
                &**test,
            ),
            Condition::Sets(cells, sets) => {
                permutation_of(self.vars_of(cells), sets.iter().copied().map(values))
            }
            Condition::Count(cells, digits, range) => {
                count(self.vars_of(cells), values(*digits), range.clone())
            }
            Condition::Own(cells, own)
            | Condition::Nfa(
                cells,
                Nfa {
                    shortcut: Some(own),
                    ..
                },
            ) => custom(self.vars_of(cells), Shared(Arc::clone(own))),
            Condition::Nfa(line, machine) if unrolled => {
                let step = |&(at, state): &(usize, State), digit| {
                    let mut next = smallvec::SmallVec::<[_; 2]>::new();
                    (machine.step)(at, state, digit, &mut |state| next.push((at + 1, state)));
                    next
                };
                let starts = machine.starts.iter().map(|&state| (0, state));
                nondeterministic(self.vars_of(line), starts, step, |end| {
                    (machine.accepts)(end.1)
                })
            }
            Condition::Nfa(line, machine) => custom(self.vars_of(line), machine.clone()),
            Condition::All(parts) => all_of(each(parts)),
            Condition::Any(cases) => any_of(each(cases)),
        }
    }

    /// Adds one of the puzzle's custom rules.
    pub(crate) fn custom_rule(&mut self, rule: Arc<dyn CustomRule>) -> ConstraintId {
        let mut cells = rule.cells(self.puzzle.layout());
        cells.retain(|&cell| self.puzzle.layout().contains(cell));
        let places = Vec::from_iter(cells.iter().map(|&cell| self.place(cell)));
        let whole_grid = Custom::new(rule, &places, self.vars.len());
        self.state(custom(self.vars.clone(), whole_grid))
    }
}

struct Shared(Arc<dyn Propagator>);

impl Propagator for Shared {
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction> {
        self.0.propagate(scope)
    }
}

/// An automaton that is too large to unroll is run as far as its line is filled, and one cell more.
impl Propagator for Nfa {
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction> {
        let mut states = self.starts.clone();
        for at in 0..scope.len() {
            let mut next = Vec::new();
            scope.retain(at, |digit| {
                let before = next.len();
                (states.iter()).for_each(|&state| {
                    (self.step)(at, state, digit, &mut |state| next.push(state))
                });
                next.len() > before
            })?;
            if scope.value(at).is_none() {
                return Ok(());
            }
            tiny_sort::unstable::sort(&mut next);
            next.dedup();
            states = next;
        }
        states
            .into_iter()
            .any(&*self.accepts)
            .then_some(())
            .ok_or(Contradiction)
    }
}
