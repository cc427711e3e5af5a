//! The generator and minimising, checked by a solver that shares nothing with the crate's.

mod classic;
mod clues;
mod levels;
mod minimal;
mod naive;
mod naive_clues;
mod pinned;
mod refusals;
mod variants;
