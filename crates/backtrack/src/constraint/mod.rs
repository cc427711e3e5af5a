//! A constraint solver for problems the size of puzzles: say what must hold, and it does the search.
//!
//! ```
//! use backtrack::constraint::{Model, all_different, among, linear};
//!
//! // SEND + MORE = MONEY
//! let mut model = Model::new();
//! let letters @ [s, e, n, d, m, o, r, y] = model.array(0..=9)?;
//! model.add("a digit for each letter", all_different(letters))?;
//! model.add("SEND has four figures", among(s, 1..=9))?;
//! model.add("MORE has four figures", among(m, 1..=9))?;
//! let send = [(1000, s), (100, e), (10, n), (1, d)];
//! let more = [(1000, m), (100, o), (10, r), (1, e)];
//! let money = [(-10000, m), (-1000, o), (-100, n), (-10, e), (-1, y)];
//! model.add("the sum", linear([&send[..], &more, &money].concat(), 0))?;
//!
//! assert_eq!(model.count().exact(), Some(1));
//! assert_eq!(model.first().unwrap().values(), [9, 5, 6, 7, 1, 0, 8, 2]);
//! # Ok::<(), backtrack::constraint::Error>(())
//! ```
//!
//! A [`Model`] has variables of up to 64 integer values each, and [constraints](#functions) with labels of
//! your own. Its verbs give the [`first`](Model::first) solution, all [`solutions`](Model::solutions), their
//! [`count`](Model::count), the [cheapest](Model::minimize), the [values](Model::possible_values) that occur
//! in any, or the constraints that [`clash`](Model::clash). A [`Solver`] adds a budget, a seed and parts.
//!
//! # How it searches
//!
//! A depth-first search with propagation goes first, and ends most puzzles in microseconds. If it does not,
//! the solver adds and subtracts overlapping sums, and finds the values that groups of variables must hold.
//! The search then takes turns with one that learns a clause from each conflict and, in a large model that
//! only keeps values apart, with a local search. Turns are counted in work and never in time, so the
//! solutions and their order are the same on every run and processor.

mod bits;
mod catalogue;
mod clash;
mod custom;
mod deductions;
mod derive;
mod domains;
mod error;
mod lists;
mod model;
mod network;
mod optimize;
mod peers;
mod plan;
mod propagators;
mod scale;
mod search;
mod solutions;
mod solver;
mod statement;
mod strengthen;
mod variable;

pub use catalogue::{
    Constraint, all_different, all_of, among, any_of, automaton, count, custom, element, linear,
    nondeterministic, permutation_of, product, relation, relations, sum, table,
};
pub use custom::{Propagator, Scope};
#[doc(hidden)]
pub use deductions::Deductions;
pub use error::{Contradiction, Error, MAX_NESTING, MAX_TRANSITIONS, MAX_VALUES, MAX_VARIABLES};
pub use model::{ConstraintId, Model};
pub use optimize::Improvements;

pub use search::Learning;
pub use solutions::{Counter, Solutions, TrySolutions};
pub use solver::Solver;
pub use variable::{Solution, Target, Var};
