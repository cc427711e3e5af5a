//! Exact cover: choose options so that every item is covered the right number of times.
//!
//! A [`Problem`] has *items*, under labels of your own type, and *options*, which are sets of
//! items under ids of your own type. A solution is a set of options.
//!
//! | Item | Added by | In a solution |
//! |---|---|---|
//! | Primary | [`Problem::add_primary`] | Exactly one option has it |
//! | Primary, with a multiplicity | [`Problem::add_primary_times`] | The number of options that have it lies in a range |
//! | Secondary | [`Problem::add_secondary`] | At most one option has it, or all that have it give it the same colour |
//!
//! ```
//! use backtrack::Count;
//! use backtrack::cover::Problem;
//!
//! // Six queens: one in each row and column, at most one on each diagonal.
//! #[derive(Clone, Debug, PartialEq, Eq, Hash)]
//! enum Line { Row(i32), Column(i32), Rising(i32), Falling(i32) }
//! use Line::*;
//!
//! let mut problem = Problem::new();
//! for n in 0..6 {
//!     problem.add_primary(Row(n))?;
//!     problem.add_primary(Column(n))?;
//! }
//! for n in 0..11 {
//!     problem.add_secondary(Rising(n))?;
//!     problem.add_secondary(Falling(n - 5))?;
//! }
//! for (r, c) in (0..36).map(|n| (n / 6, n % 6)) {
//!     problem.add_option((r, c), [Row(r), Column(c), Rising(r + c), Falling(r - c)])?;
//! }
//! assert_eq!(problem.count(), Count::Exact(4));
//!
//! let queens = problem.solver().force([(0, 1)])?.first();
//! assert_eq!(queens, Some(vec![(0, 1), (1, 3), (2, 5), (3, 0), (4, 2), (5, 4)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Options may have costs, for [`Problem::cheapest`], and [`Problem::samples`] draws solutions at
//! random. [`shapes`] states the problem of a tiling.
//!
//! [`read`] and [`write`](write()) speak Knuth's text format, and [`read_matrix`] reads rows of 0
//! and 1. The terms and the method, which
//! always branches on an item with the fewest options, are from section 7.2.2.1 of his *The Art of
//! Computer Programming*.
//!
//! A solution lists its options in the order in which they were added. The order of the solutions
//! is the same on every processor, but may change between releases.

mod allocation;
mod cheapest;
mod counter;
mod error;
mod labels;
mod problem;
mod samples;
mod search;
pub mod shapes;
mod solutions;
mod solver;
mod text;

pub use counter::Counter;
pub use error::Error;
pub use problem::{NoColor, OptionRef, Problem};
pub use samples::{Samples, TrySamples};
pub use solutions::{Solutions, TrySolutions};
pub use solver::Solver;
pub use text::{ReadError, TextProblem, Warning, read, read_matrix, write};
