//! The search over `Puzzle`: every rule against brute force, and the edges of its range.

mod brute;
mod cases;
mod random;
mod source;
