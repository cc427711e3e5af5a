//! What the clues of any rule imply.
//!
//! A rule comes as small [parts]. A [unit](units) is one part or a few, and keeps the list of its
//! fillings once that is short enough. An argument is the reason that a player would give, and failing
//! that a bare list. The techniques that ask for them are in [`clues`](super::clues).
//!
//! Nothing here depends on the width of the grid, so it is compiled once.

mod added;
mod answers;
mod arguments;
pub(super) mod blocks;
mod cases;
pub(super) mod finding;
pub(super) mod grid;
mod house_sums;
pub(super) mod innies;
pub(super) mod joints;
mod lists;
mod needs;
pub(super) mod parts;
mod relations;
mod sight;
mod sum;
mod table;
mod total;
pub(super) mod trace;
pub(super) mod units;

use alloc::boxed::Box;
use core::{cell::RefCell, fmt};

use self::units::Logic;

/// Keeps the [`Logic`] of a board from step to step. It is made when it is first needed.
#[derive(Default)]
pub(crate) struct Cache(pub(super) RefCell<Option<Box<Logic>>>);

/// A copy may go its own way, so it starts afresh.
impl Clone for Cache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
