#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod budget;
pub mod constraint;
mod count;
pub mod cover;
mod engine;
mod meter;
mod part;
pub mod queens;
mod rng;
mod turns;

pub use budget::{Budget, CancelFlag, Progress, Stopped};
pub use count::Count;
pub use engine::{
    Budgeted, Estimate, FromFn, Observer, Problem, Recorder, Search, Shuffled, Solutions,
    Statistics, TrySolutions, Unlimited, from_fn,
};
pub use grid_bitset::{self, BitSet, Drawing, Grid, Position, Symmetry, Tree};
pub use meter::Meter;
pub use part::{Part, PartError};
pub use rng::Rng;
// Hidden items serve the other crates of the workspace, and are no part of the API.
#[doc(hidden)]
pub use turns::Turns;
