//! The generic engine, against a plain recursion on random trees.

mod answers;
mod budgets;
mod maze;
mod observing;
mod random;
mod splitting;
#[cfg(feature = "rayon")]
mod threads;
