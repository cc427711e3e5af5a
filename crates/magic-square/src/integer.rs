//! The types that a cell may have, and the wider types of their sums.

use core::fmt::{self, Debug, Display};
use core::hash::Hash;

use ethnum::I256;
use num_traits::PrimInt;

/// A primitive integer type, from `u8` to `i128`. The trait is sealed.
pub trait Integer: PrimInt + Debug + Display + Hash + Send + Sync + 'static + Sealed {
    /// The exact sum of a line: `i128`, or [`WideSum`] for the two 128-bit types.
    type Sum: Copy + Ord + Debug + Display + Hash + Send + Sync + From<i128> + Into<WideSum>;
}

pub trait Sealed {
    /// A sum of cells of this type, as the type that is sure to hold it.
    fn narrow(sum: WideSum) -> Self::Sum
    where
        Self: Integer;
}

macro_rules! integers {
    ($sum:ty, $narrow:expr; $($cell:ty),*) => {$(
        impl Sealed for $cell {
            fn narrow(sum: WideSum) -> $sum {
                $narrow(sum)
            }
        }

        impl Integer for $cell {
            type Sum = $sum;
        }
    )*};
}

integers!(i128, |sum: WideSum| sum.0.as_i128(); u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
integers!(WideSum, core::convert::identity; u128, i128);

/// An integer wide enough for any cell, and for any sum of 128-bit cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideSum(pub(crate) I256);

impl WideSum {
    /// The sum as an `i128`, if it fits.
    #[must_use]
    pub fn to_i128(self) -> Option<i128> {
        self.0.try_into().ok()
    }

    /// The sum as a `u128`, if it fits.
    #[must_use]
    pub fn to_u128(self) -> Option<u128> {
        self.0.try_into().ok()
    }

    /// The value of one cell.
    pub(crate) fn of<T: Integer>(cell: T) -> Self {
        let unsigned = || cell.to_u128().unwrap_or_default().into();
        Self(cell.to_i128().map_or_else(unsigned, I256::from))
    }

    /// The value as a cell, if it fits.
    pub(crate) fn to_cell<T: Integer>(self) -> Option<T> {
        let signed = self.to_i128().and_then(T::from);
        signed.or_else(|| T::from(self.to_u128()?))
    }
}

impl From<i128> for WideSum {
    fn from(value: i128) -> Self {
        Self(value.into())
    }
}

impl PartialEq<i128> for WideSum {
    fn eq(&self, other: &i128) -> bool {
        self.0 == *other
    }
}

impl Display for WideSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl Debug for WideSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// How far `cell` is above the least value of its type.
#[inline(always)]
pub(crate) fn above_least<T: Integer>(cell: T) -> u128 {
    let bits = |cell: T| match cell.to_i128() {
        Some(signed) => signed as u128,
        None => cell.to_u128().unwrap_or_default(),
    };
    bits(cell).wrapping_sub(bits(T::min_value()))
}
