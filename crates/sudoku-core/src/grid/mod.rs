//! What a grid is made of, whatever its rules: cells, digits, houses and boxes.

mod candidates;
mod cell;
mod digit;
mod house;
mod layout;
mod range;

pub use candidates::{Candidates, Digits};
pub use cell::Cell;
pub use digit::Digit;
pub use house::{Diagonal, House};
pub use layout::{Layout, LayoutError};
pub use range::RangeError;

/// The longest side of any grid, and so the largest digit.
pub(crate) const MAX_SIDE: usize = 64;
