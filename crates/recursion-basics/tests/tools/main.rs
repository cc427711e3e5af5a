//! The tools for one's own recursion, and the textbook forms that are written with them.

mod record;
mod runner;
mod textbook;
mod traits;
