//! What follows from sums: the ways to fill a cage, and innies and outies.

mod blocks;
mod fillings;
mod leftover;

pub(crate) use blocks::Blocks;
pub(super) use fillings::of_cage;
pub use leftover::Leftover;
pub(super) use leftover::innies_and_outies;
