//! The techniques whose premises alone imply their result.

mod aligned;
mod best;
mod bug;
mod deadly;
mod doubt;
mod drafting;
mod fish;
mod links;
mod locked;
mod loops;
mod sets;
mod singles;
mod subsets;
mod wings;

pub(crate) use aligned::{aligned_pair, aligned_triple};
pub(crate) use bug::bug;
pub(crate) use deadly::{deadly, swaps_are_deadly};
pub(super) use doubt::is_doubtful;
pub(super) use fish::fish;
pub(crate) use links::strong_links;
pub(crate) use locked::locked;
pub(crate) use loops::unique_loops;
pub(crate) use sets::{Sets, with_sets};
pub(crate) use singles::{fill_singles, hidden_single, last_cell, naked_single};
pub(crate) use subsets::{hidden_subset, naked_subset};
pub(crate) use wings::{large_wing, small_wing};
