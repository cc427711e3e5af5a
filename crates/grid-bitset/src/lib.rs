#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bit_grid;
mod bit_set;
mod canvas;
mod draw;
mod error;
mod escape;
mod grid;
mod members;
#[doc(hidden)]
pub mod names;
mod neighbors;
#[doc(hidden)]
pub mod player;
mod position;
mod regions;
mod size;
#[cfg(feature = "serde")]
mod stored;
mod style;
mod symmetry;
mod tree;

pub use bit_grid::{BitGrid, BitGridIter};
pub use bit_set::BitSet;
pub use draw::{Drawing, Point};
pub use error::GridError;
pub use grid::Grid;
pub use members::Members;
pub use neighbors::Neighbors;
pub use player::Picture;
pub use position::{Position, Step};
pub use size::{Line, Size};
pub use style::{Color, Stroke, TextStyle};
pub use symmetry::Symmetry;
pub use tree::{NodeId, NodeMark, Tree};
