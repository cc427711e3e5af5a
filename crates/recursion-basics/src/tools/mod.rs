//! Runs a recursive function that is written once: plainly, counted, memoised, recorded or deep.

mod engine;
mod heap;
mod memo;
mod record;
mod recursion;
mod runner;

pub use memo::{Memo, Memory};
pub use record::Recording;
pub use recursion::{Caller, Recursion};
pub use runner::{Counted, RunError, Runner};
