//! Checking digits against the rules, with no search. It needs only the model and the rules.

mod breach;
mod grid;

pub use breach::Breach;
pub use grid::{CheckError, Clash};
