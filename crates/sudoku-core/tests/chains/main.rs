//! Chains: their proofs, their lengths, and the ratings that they give.

mod memory;
mod proofs;
mod puzzles;
mod rated;
mod shortest;
