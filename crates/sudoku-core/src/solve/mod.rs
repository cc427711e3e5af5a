//! Solving and counting: the public verbs, over the 9×9 kernel and the general search.

mod backend;
mod batch;
mod compiled;
mod error;
pub(crate) mod kernel;

mod possible;
mod puzzle;
mod solutions;
mod solver;
mod sudoku;
mod sweep;
mod witnesses;

pub use backend::Backend;
#[cfg(all(test, feature = "std"))]
pub(crate) use backend::CHOSEN;
pub use batch::{Batch, Solvable};
pub(crate) use compiled::Compiled;
pub use error::SolveError;
pub use solutions::{Solutions, TrySolutions};
pub use solver::Solver;
pub use witnesses::Witnesses;
