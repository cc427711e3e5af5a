//! Makes new grids and puzzles to order. Start at [`Generator`].

// What a seed gives is a promise. So every choice in this folder rests on the seeded `Rng` and on
// facts about the puzzle that no solver's order can change: whether it has a solution, how many,
// and which if there is just one. A budget that runs out is an error, never a choice.
//
// A new draw, or a new order of draws, changes published puzzles. `tests/generate/pinned.rs` tells.

mod attempt;
mod bands;
mod basics;
mod batch;
mod cages;
mod classic;
mod climb;
mod dig;
mod draft;
mod error;
mod generator;
mod givens;
mod goal;
mod graded;
mod grid;
mod jigsaw;
mod judge;
mod minimal;
mod need;
mod oracle;
mod placing;
mod puzzles;
mod request;
mod salt;
mod singles;
mod sites;
mod sketch;
mod steer;
mod symmetry;
#[cfg(all(test, feature = "std"))]
mod tests;

pub use error::GenerateError;
pub use generator::Generator;
pub use puzzles::Puzzles;
pub use symmetry::{Symmetry, UnknownSymmetry};
