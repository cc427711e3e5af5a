//! What every method of search is told, and what it answers.

use alloc::vec::Vec;

use crate::constraint::bits::Bits;

/// The work after which propagation pauses, so that a budget is checked in time.
pub(super) const STRETCH: u64 = 40_000;

/// When a search learns from its conflicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Learning {
    /// Once a plain search has run for about a millisecond, the two take turns.
    #[default]
    Auto,
    /// Never. The search then needs little memory.
    Never,
    /// From the start, and with no turns for a plain search until a thousand solutions are found. A model
    /// whose all-different groups have millions of places for values is searched plainly even so.
    Always,
}

/// What a caller may choose.
#[derive(Clone, Debug, Default)]
pub(in crate::constraint) struct Options {
    pub(in crate::constraint) learning: Learning,
    pub(in crate::constraint) seed: Option<u64>,
    /// For each variable, or for none, the values to try first.
    pub(in crate::constraint) preferred: Vec<Bits>,
}

/// Why a method has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Solution,
    /// There is no solution but those that have been found.
    Exhausted,
    /// Its turn is over.
    Paused,
}
