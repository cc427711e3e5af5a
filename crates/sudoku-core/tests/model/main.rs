//! The model, and what works on it with little search: checking, drawing and storing.

mod boards;
mod booklet;
mod checking;
mod games;
mod large;
mod layouts;
mod pictures;
mod samples;
#[cfg(feature = "f-puzzles")]
mod saved;
#[cfg(feature = "serde")]
mod stored;
mod traits;
