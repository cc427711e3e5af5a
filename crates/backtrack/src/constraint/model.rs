//! Variables, and constraints with their labels.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use smallvec::SmallVec;

use super::catalogue::Constraint;
use super::custom::Propagator;
use super::error::{Error, MAX_VALUES, MAX_VARIABLES};
use super::scale::Declared;
use super::statement::{Shortcut, Statement, ids};
use super::variable::Var;

/// A constraint that was added to a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstraintId(pub(super) usize);

impl ConstraintId {
    /// How many constraints were added to the model before this one.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0
    }

    /// Its index, if it is among the first `count` constraints.
    pub(super) fn within(self, count: usize) -> Result<usize, Error> {
        match self.0 {
            constraint if constraint >= count => Err(Error::UnknownConstraint { constraint }),
            index => Ok(index),
        }
    }
}

/// A problem, as variables and the constraints that their values must meet. Each constraint has a label of
/// type `L`, by which a [`clash`](Self::clash) names it.
///
/// The [module](super) has an example.
#[derive(Clone)]
pub struct Model<L> {
    pub(super) declared: Vec<Declared>,
    pub(super) statements: Vec<Statement>,
    pub(super) labels: Vec<L>,
    pub(super) shortcuts: Vec<Shortcut>,
}

impl<L> Model<L> {
    /// A model with no variable and no constraint.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            declared: Vec::new(),
            statements: Vec::new(),
            labels: Vec::new(),
            shortcuts: Vec::new(),
        }
    }

    /// Adds a variable that takes one of `values`. They may be negative, far apart, and in any order. With
    /// none, the model has no solution.
    ///
    /// # Errors
    /// There are more than [`MAX_VALUES`] different values, or the model has [`MAX_VARIABLES`] variables.
    pub fn variable(&mut self, values: impl IntoIterator<Item = i64>) -> Result<Var, Error> {
        self.array(values).map(|[var]| var)
    }

    /// Adds `count` variables with the same values.
    ///
    /// # Errors
    /// As for [`variable`](Self::variable).
    pub fn variables(
        &mut self,
        count: usize,
        values: impl IntoIterator<Item = i64>,
    ) -> Result<Vec<Var>, Error> {
        let (start, mut sorted) = (self.declared.len(), SmallVec::<[i64; MAX_VALUES]>::new());
        if count > MAX_VARIABLES - start {
            return Err(Error::TooManyVariables);
        }
        for value in values {
            if sorted.len() < MAX_VALUES && sorted.last().is_none_or(|&last| last < value) {
                sorted.push(value);
            } else if let Err(at) = sorted.binary_search(&value) {
                if sorted.len() == MAX_VALUES {
                    return Err(Error::TooManyValues { variable: start });
                }
                sorted.insert(at, value);
            }
        }
        self.declared.resize(start + count, Declared::new(&sorted));
        Ok((start..start + count)
            .map(|index| Var(index as _))
            .collect())
    }

    /// Adds `N` variables with the same values, as in `let [x, y] = model.array(0..10)?`.
    ///
    /// # Errors
    /// As for [`variable`](Self::variable).
    pub fn array<const N: usize>(
        &mut self,
        values: impl IntoIterator<Item = i64>,
    ) -> Result<[Var; N], Error> {
        let vars = self.variables(N, values)?;
        Ok(core::array::from_fn(|at| vars[at]))
    }

    /// Adds a constraint.
    ///
    /// # Errors
    /// It has a variable of another model, a sum or product that can overflow, or a row of the wrong length,
    /// or it is over a limit.
    pub fn add(&mut self, label: L, constraint: Constraint<'_>) -> Result<ConstraintId, Error> {
        self.statements.push(constraint.state(&self.declared)?);
        self.labels.push(label);
        Ok(ConstraintId(self.labels.len() - 1))
    }

    /// Has the plain search run one fast propagator in place of some constraints. Learning, and all
    /// reasoning on the model, still use the constraints themselves.
    ///
    /// The propagator must accept exactly the solutions of those constraints, or of those and others of
    /// the model. It is not called again for its own strikes, so it must leave nothing for a second call.
    ///
    /// # Errors
    /// A constraint or a variable is of another model.
    #[doc(hidden)]
    pub fn add_shortcut(
        &mut self,
        replaced: impl IntoIterator<Item = ConstraintId>,
        vars: impl IntoIterator<Item = Var>,
        propagator: impl Propagator,
    ) -> Result<(), Error> {
        let replaced = replaced.into_iter().map(|id| id.within(self.labels.len()));
        self.shortcuts.push(Shortcut {
            replaced: replaced.collect::<Result<_, _>>()?,
            vars: ids(Vec::from_iter(vars), &self.declared)?,
            propagator: Arc::new(propagator),
        });
        Ok(())
    }

    /// The labels, in the order in which their constraints were added.
    #[must_use]
    pub fn labels(&self) -> &[L] {
        &self.labels
    }
}

impl<L> Default for Model<L> {
    fn default() -> Self {
        Self::new()
    }
}

impl<L> fmt::Debug for Model<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model")
            .field("variables", &self.declared.len())
            .field("constraints", &self.labels.len())
            .finish_non_exhaustive()
    }
}
