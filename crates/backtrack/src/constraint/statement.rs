//! A constraint as a model keeps it: checked, and with its closures turned into tables.

use alloc::{sync::Arc, vec::Vec};

use super::bits::Bits;
use super::custom::Propagator;
use super::domains::Id;
use super::error::Error;
use super::propagators::{Diagram, Relation};
use super::scale::Declared;
use super::variable::{Goal, Var};

/// Bits here are on the scales that the variables were declared with.
#[derive(Clone)]
pub(super) enum Statement {
    Among(Id, Bits),
    Distinct(Vec<Id>),
    /// They all differ, and their values are one of these sets.
    Sets(Vec<Id>, Vec<Vec<i64>>),
    Linear(Linear),
    Pair([Id; 2], Relation),
    Diagram(Vec<Id>, Arc<Diagram>),
    /// Each variable with its values that count.
    Count(Vec<(Id, Bits)>, Goal),
    /// The index, and then the list.
    Element(Vec<Id>, Goal),
    All(Vec<Statement>),
    Any(Vec<Statement>),
    Custom(Vec<Id>, Arc<dyn Propagator>),
}

impl Statement {
    /// Calls `visit` with each statement that must hold for this one to, none of which is an `All`.
    pub(super) fn each_part<'a>(&'a self, visit: &mut dyn FnMut(&'a Self)) {
        match self {
            Self::All(parts) => parts.iter().for_each(|part| part.each_part(visit)),
            _ => visit(self),
        }
    }
}

/// The sum of the values, each times its coefficient, is from `low` to `high`.
#[derive(Clone, Debug)]
pub(super) struct Linear {
    /// By rising variable, each once, and with no coefficient of 0.
    pub(super) terms: Vec<(Id, i128)>,
    pub(super) low: i128,
    pub(super) high: i128,
}

impl Linear {
    /// `magnitude` gives the greatest absolute value of each of `count` variables.
    pub(super) fn new(
        terms: &[(i64, Var)],
        goal: Goal,
        count: usize,
        magnitude: impl Fn(Id) -> u64,
    ) -> Result<Self, Error> {
        let (mut all, mut reach) = (Vec::with_capacity(terms.len() + 1), 0);
        for &(by, var) in terms {
            let id = var.within(count)?;
            reach += u128::from(by.unsigned_abs()) * u128::from(magnitude(id));
            if reach > i64::MAX as u128 {
                let variable = var.index();
                return Err(Error::Overflow { variable });
            }
            all.push((id, i128::from(by)));
        }
        let (low, high) = match goal {
            Goal::Between(low, high) => (low, high),
            Goal::Var(var) => {
                all.push((var.within(count)?, -1));
                (0, 0)
            }
        };
        tiny_sort::stable::sort_by_key(&mut all, |term| term.0);
        all.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1 += if is_same { later.1 } else { 0 };
            is_same
        });
        all.retain(|term| term.1 != 0);
        Ok(Self {
            terms: all,
            low,
            high,
        })
    }
}

/// A propagator that stands in for some constraints in the tree search.
#[derive(Clone)]
pub(super) struct Shortcut {
    pub(super) replaced: Vec<usize>,
    pub(super) vars: Vec<Id>,
    pub(super) propagator: Arc<dyn Propagator>,
}

/// The indices of `vars`, if they are all among the `declared`.
pub(super) fn ids(vars: Vec<Var>, declared: &[Declared]) -> Result<Vec<Id>, Error> {
    (vars.into_iter().map(|var| var.within(declared.len()))).collect()
}
