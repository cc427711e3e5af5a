//! Magic cubes and hypercubes.
//!
//! ```
//! use magic_square::cube::{Construction, Kind};
//!
//! let cube = Construction::new(3, 3)?.build::<u8>()?;
//! assert_eq!(cube.constant(), Some(42));
//! assert_eq!(cube.kinds(), [Kind::SemiMagic, Kind::Magic]);
//! assert_eq!(cube.layers().count(), 3);
//!
//! // Any cell of a huge one, without building it.
//! assert_eq!(Construction::new(1001, 6)?.get(&[500; 6]), Some(1001_u64.pow(6) / 2 + 1));
//! # Ok::<(), magic_square::cube::Error>(())
//! ```

mod cells;
mod construction;
mod halves;
mod kind;
mod shape;

pub use cells::Cube;
pub use construction::Construction;
pub use kind::Kind;
pub use shape::Error;
