//! Building magic squares: by method, by kind, at random, or from other numbers.

mod balance;
mod bimagic;
mod bordered;
mod construction;
mod error;
mod even;
mod formula;
mod linear;
mod method;
mod numbers;
mod pandiagonal;
mod random;
mod varied;
mod walk;

pub use construction::{Construction, magic_constant};
pub use error::BuildError;
pub(crate) use error::fit;
pub(crate) use linear::euclid;
pub use method::{Method, UnknownMethod};
pub use walk::{SiameseWalk, WalkRule, WalkStep};

use crate::{Integer, Kind, MagicSquare};

impl<T: Integer> MagicSquare<T> {
    /// A normal magic square of any order but 2, in O(n²): that of [`Construction::new`].
    ///
    /// ```
    /// let square = magic_square::MagicSquare::<u32>::new(3)?;
    /// assert_eq!(square.grid().as_slice(), [2, 7, 6, 9, 5, 1, 4, 3, 8]);
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// If the order is 0 or 2, if n² does not fit in `T`, or if the square does not fit in memory.
    pub fn new(order: usize) -> Result<Self, BuildError> {
        Construction::new(order)?.build()
    }

    /// The square of a classic method.
    ///
    /// ```
    /// use magic_square::{MagicSquare, Method};
    ///
    /// let square = MagicSquare::<u8>::with_method(3, Method::Matlab)?;
    /// assert_eq!(square.to_string(), "8 1 6\n3 5 7\n4 9 2");
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Self::new), or if the method does not apply to the order.
    pub fn with_method(order: usize, method: Method) -> Result<Self, BuildError> {
        Construction::with_method(order, method)?.build()
    }

    /// A normal magic square of this kind: that of [`Construction::of_kind`].
    ///
    /// ```
    /// use magic_square::{Kind, MagicSquare};
    ///
    /// assert!(MagicSquare::<u8>::of_kind(8, Kind::Bimagic)?.classify().is_bimagic());
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Self::new), or if no such square exists or there is no construction for it.
    pub fn of_kind(order: usize, kind: Kind) -> Result<Self, BuildError> {
        Construction::of_kind(order, kind)?.build()
    }

    /// A seeded random square: that of [`Construction::random`].
    ///
    /// ```
    /// let square = magic_square::MagicSquare::<u8>::random(6, 2024)?;
    /// assert_eq!(square.constant(), 111);
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn random(order: usize, seed: u64) -> Result<Self, BuildError> {
        // Room for the cells comes first, so that a hopeless order fails before any shuffling.
        let cells = Construction::new(order)?.reserve()?;
        Construction::random(order, seed)?.fill(cells)
    }
}
