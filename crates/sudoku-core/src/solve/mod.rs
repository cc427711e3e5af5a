//! Solving and counting: the public verbs, over the 9×9 kernel and the general search.

mod backend;
mod batch;
mod error;
mod general;
pub(crate) mod kernel;
mod large;
mod possible;
mod puzzle;
mod solutions;
mod solver;
mod sudoku;
mod witnesses;

pub use backend::Backend;
pub use batch::{Batch, Solvable};
pub use error::SolveError;
pub(crate) use general::Compiled;
pub use solutions::{Solutions, TrySolutions};
pub use solver::Solver;
pub use witnesses::Witnesses;
