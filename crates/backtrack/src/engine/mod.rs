//! The generic depth-first search.
//!
//! A `Search` owns a `Worker`: one copy of the problem and a `Walk` through it. To run a part, or on
//! several threads, a `Plan` first cuts the top of the tree into subproblems, and each worker walks
//! its share of them.

mod answers;
mod closures;
mod estimate;
mod minimize;
mod observer;
#[cfg(all(feature = "rayon", target_has_atomic = "64"))]
mod parallel;
mod plan;
mod problem;
mod restarts;
mod search;
mod shuffled;
mod solutions;
mod statistics;
mod walk;
mod worker;

pub use closures::{FromFn, from_fn};
pub use estimate::Estimate;
pub use observer::{Observer, Recorder};
pub use problem::Problem;
pub use search::{Budgeted, Search, Unlimited};
pub use shuffled::Shuffled;
pub use solutions::{Solutions, TrySolutions};
pub use statistics::Statistics;
