//! The innies and outies of killer cages.

mod blocks;
mod fillings;
mod leftover;

pub(crate) use blocks::Blocks;
pub(super) use blocks::groupings;
pub use leftover::Leftover;
pub(super) use leftover::innies_and_outies;
