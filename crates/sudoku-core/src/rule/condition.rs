//! The few conditions that every rule is stated in, for the solver and the explainer.

use alloc::{collections::BTreeMap, sync::Arc, vec, vec::Vec};
use core::ops::RangeInclusive;

use backtrack::constraint::Propagator;

use crate::grid::{Candidates, Cell, Digit};

/// A condition on the digits of some cells. A cell may come more than once.
#[derive(Clone)]
pub(crate) enum Condition {
    Among(Cell, Candidates),
    /// The digits all differ. Only a case of `Any` needs it: a rule states its distinct groups apart.
    Distinct(Vec<Cell>),
    /// The digits, each times its coefficient, have this sum.
    Sum(Vec<(i64, Cell)>, i64),
    /// The digits of each pair pass the test.
    Pairs(Vec<[Cell; 2]>, Arc<dyn Fn(i64, i64) -> bool + Send + Sync>),
    /// The digits all differ, and are one of these sets.
    Sets(Vec<Cell>, Vec<Candidates>),
    /// So many of the cells hold one of these digits.
    Count(Vec<Cell>, Candidates, RangeInclusive<i64>),
    /// The automaton accepts the digits in this order.
    Nfa(Vec<Cell>, Nfa),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// A propagator of the rule's own accepts the digits.
    Own(Vec<Cell>, Arc<dyn Propagator>),
}

/// What an automaton remembers.
pub(crate) type State = [i64; 2];

/// A state, a digit and a next state, in an automaton that is a table.
pub(crate) type Transition = (u16, Digit, u16);

type Step = dyn Fn(usize, State, i64, &mut dyn FnMut(State)) + Send + Sync;

/// An automaton, which may be in several states at once.
#[derive(Clone)]
pub(crate) struct Nfa {
    pub(crate) starts: Vec<State>,
    /// Given a place on the line from 0, a state and the digit there, it names each next state.
    pub(crate) step: Arc<Step>,
    pub(crate) accepts: Arc<dyn Fn(State) -> bool + Send + Sync>,
    /// A propagator that does the same work on words, and so is quicker than the unrolled automaton.
    pub(crate) shortcut: Option<Arc<dyn Propagator>>,
}

impl Nfa {
    /// One that has at most one next state.
    pub(crate) fn new(
        starts: Vec<State>,
        step: impl Fn(usize, State, i64) -> Option<State> + Send + Sync + 'static,
        accepts: impl Fn(State) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            starts,
            step: Arc::new(move |at, state, digit, next| {
                if let Some(state) = step(at, state, digit) {
                    next(state);
                }
            }),
            accepts: Arc::new(accepts),
            shortcut: None,
        }
    }

    pub(super) fn with_shortcut(self, shortcut: Option<impl Propagator>) -> Self {
        let shortcut = shortcut.map(|own| Arc::new(own) as _);
        Self { shortcut, ..self }
    }

    /// The sorted transitions and accepting states of a table that does the same on a line of `length`,
    /// with state 0 for all the starts. `None` if the states are too many to number.
    pub(crate) fn tabulate(
        &self,
        length: usize,
        side: usize,
    ) -> Option<(Vec<Transition>, Vec<u16>)> {
        let mut layer = BTreeMap::new();
        layer.extend(self.starts.iter().map(|&state| (state, 0)));
        let (mut transitions, mut numbered) = (Vec::new(), 1);
        for at in 0..length {
            let mut next = BTreeMap::new();
            for (&state, &from) in &layer {
                for digit in Candidates::up_to(side) {
                    (self.step)(at, state, digit.get().into(), &mut |after| {
                        let unused = (numbered + next.len()) as u16;
                        transitions.push((from, digit, *next.entry(after).or_insert(unused)));
                    });
                }
                u16::try_from(numbered + next.len()).ok()?;
            }
            (numbered, layer) = (numbered + next.len(), next);
        }
        let mut accepting = Vec::from_iter(
            layer
                .into_iter()
                .filter(|end| (self.accepts)(end.0))
                .map(|end| end.1),
        );
        tiny_sort::unstable::sort(&mut transitions);
        transitions.dedup();
        tiny_sort::unstable::sort(&mut accepting);
        Some((transitions, accepting))
    }
}

impl Condition {
    /// Nothing meets it.
    pub(super) const NEVER: Self = Self::Any(Vec::new());

    pub(super) fn pairs(
        pairs: Vec<[Cell; 2]>,
        test: impl Fn(i64, i64) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::Pairs(pairs, Arc::new(test))
    }

    pub(super) fn sum(cells: &[Cell], total: impl Into<i64>) -> Self {
        Self::difference(cells, &[], total.into())
    }

    /// The sum of `more` is so much greater than that of `less`.
    pub(super) fn difference(more: &[Cell], less: &[Cell], by: i64) -> Self {
        let terms = more.iter().map(|&cell| (1, cell));
        Self::Sum(
            terms.chain(less.iter().map(|&cell| (-1, cell))).collect(),
            by,
        )
    }

    pub(super) fn own(cells: &[Cell], propagator: impl Propagator) -> Self {
        Self::Own(cells.into(), Arc::new(propagator))
    }

    /// Its cells, of which some may be listed again.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Among(cell, _) => vec![*cell],
            Self::Sum(terms, _) => terms.iter().map(|term| term.1).collect(),
            Self::Pairs(pairs, _) => pairs.concat(),
            Self::Distinct(cells)
            | Self::Sets(cells, _)
            | Self::Count(cells, ..)
            | Self::Nfa(cells, _)
            | Self::Own(cells, _) => cells.clone(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::cells).collect(),
        }
    }
}
