//! The search over `Puzzle`: every rule against brute force, and the edges of its range.

mod brute;
mod cases;
mod data;
mod kept;
mod random;
mod source;
