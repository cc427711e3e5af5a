//! Polyominoes and polycubes, and the ways to fill a region with them.
//!
//! ```
//! use backtrack::Count;
//! use backtrack::cover::shapes::{Piece, Shape, Tiling};
//!
//! let tiling = Tiling::new(&Shape::rectangle(3, 20)?, Piece::pentominoes())?;
//! assert_eq!((tiling.count(), tiling.count_distinct()), (Count::Exact(8), Count::Exact(2)));
//! println!("{}", tiling.draw(&tiling.first().unwrap()).to_ruled_text());
//! # Ok::<(), backtrack::cover::shapes::ShapeError>(())
//! ```
//!
//! A [`Shape`] is a set of cells, in the plane or in space. A [`Piece`] is a shape with the
//! [`Motions`] that it may make and the number of its copies. A [`Tiling`] states the exact cover
//! problem of a region and some pieces.

mod cell;
mod distinct;
mod drawn;
mod error;
mod growth;
mod motions;
mod piece;
mod shape;
mod tiling;

pub use cell::Cell;
pub use error::ShapeError;
pub use motions::Motions;
pub use piece::Piece;
pub use shape::Shape;
pub use tiling::{Item, Placement, Tiling};
