//! The search: one walk over one of three representations of what is left to cover.
//!
//! All representations first take the options that are forced, in any order. Then they branch on
//! the first item with the fewest choices and try its options in the order of their numbers. So
//! they give the solutions in one order, and which one runs is only a matter of speed.
//!
//! Counts, costs and samples also run a second method, the sweep, in turns with the walk.
//!
//! Everything on the way to a vector operation is `#[inline(always)]`: only code that is inlined
//! into the dispatched function gets its instruction set.

mod bits;
mod bound;
mod costs;
mod depth_first;
mod incidence;
mod masks;
mod matrix;
mod memo;
mod order;
mod plan;
mod sampler;
mod schedule;
mod set_up;
mod share;
mod sparse;
mod state;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod walk;

pub(super) use costs::Best;
pub(super) use depth_first::Search;
pub(super) use matrix::Matrix;
pub(super) use memo::Memo;
pub(super) use plan::Plan;
pub(super) use sampler::Sampler;
pub(super) use schedule::{Schedule, SearchProgress, Turn};
pub(super) use set_up::SetUpMeter;
pub(super) use share::Share;
pub(super) use sweep::Number;
pub(super) use table::{Entry, Kind, Table};
