//! The limits of a model, and what can be wrong with one.

use crate::Stopped;

/// The most values that a variable may have.
pub const MAX_VALUES: usize = 64;

/// The most variables in a model.
pub const MAX_VARIABLES: usize = 16_384;

/// The most transitions in an automaton once it is unrolled along its line. A table has at most one
/// for each entry, and a product one for each partial product and next factor.
pub const MAX_TRANSITIONS: usize = 1 << 20;

/// The deepest that [`any_of`](super::any_of) and [`all_of`](super::all_of) may be nested.
pub const MAX_NESTING: usize = 32;

/// Why a model does not take a variable or a constraint, or why a search has no answer.
///
/// A model is left as it was by a call that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A variable was given more than [`MAX_VALUES`] values.
    #[error("variable {variable} has more than the limit of {MAX_VALUES} values")]
    #[non_exhaustive]
    TooManyValues {
        /// The index that it would have had.
        variable: usize,
    },
    /// The model already has [`MAX_VARIABLES`] variables.
    #[error("a model has at most {MAX_VARIABLES} variables")]
    TooManyVariables,
    /// A variable is from another model.
    #[error("variable {variable} is not in this model")]
    #[non_exhaustive]
    UnknownVariable {
        /// Its index.
        variable: usize,
    },
    /// A constraint's id is from another model.
    #[error("constraint {constraint} is not in this model")]
    #[non_exhaustive]
    UnknownConstraint {
        /// Its index.
        constraint: usize,
    },
    /// The absolute values of a sum's terms can add up to more than `i64::MAX`, or those of a
    /// product's factors can multiply to more.
    #[error("a sum or product can overflow 64 bits at its term for variable {variable}")]
    #[non_exhaustive]
    Overflow {
        /// The index of the variable at which it first can.
        variable: usize,
    },
    /// A row of a table, or a set of values, does not have one value for each variable.
    #[error("row {row} has {found} values for {expected} variables")]
    #[non_exhaustive]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The number of variables.
        expected: usize,
    },
    /// An automaton, a table or a product needs more than [`MAX_TRANSITIONS`] transitions.
    #[error(
        "an automaton, table or product needs more than the limit of {MAX_TRANSITIONS} transitions"
    )]
    TooManyTransitions,
    /// Constraints are nested deeper than [`MAX_NESTING`].
    #[error("constraints are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The values that are left cannot meet a constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the values that are left cannot meet the constraint")]
pub struct Contradiction;
