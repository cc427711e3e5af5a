//! The classic methods, and their names.

use alloc::string::String;
use core::{fmt, str::FromStr};

use grid_bitset::names;

/// A classic way to build a normal magic square.
///
/// It prints as its name, such as `doubly-even`, and parses from that in any case, with or
/// without its hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Odd orders, and their default: the walk of [`SiameseWalk`](crate::SiameseWalk).
    Siamese,
    /// Multiples of 4, and their default: count in reading order, but backwards on the diagonals
    /// of each 4×4 block.
    DoublyEven,
    /// Orders 4k + 2, by Conway's L, U and X patterns of 2×2 blocks.
    Lux,
    /// Orders 4k + 2, and their default: four odd squares, with some cells exchanged.
    Strachey,
    /// Any order: rings of the smallest and largest numbers round a smaller magic square.
    Bordered,
    /// Any order: the square of MATLAB's `magic(n)`. Order 2 is refused, as MATLAB's is not magic.
    Matlab,
}

impl Method {
    /// Every method, in the order of this list.
    pub const ALL: &[Self] = &[
        Self::Siamese,
        Self::DoublyEven,
        Self::Lux,
        Self::Strachey,
        Self::Bordered,
        Self::Matlab,
    ];

    /// The name, such as `doubly-even`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Siamese => "siamese",
            Self::DoublyEven => "doubly-even",
            Self::Lux => "lux",
            Self::Strachey => "strachey",
            Self::Bordered => "bordered",
            Self::Matlab => "matlab",
        }
    }

    pub(super) const fn orders(self) -> &'static str {
        match self {
            Self::Siamese => "odd orders",
            Self::DoublyEven => "multiples of 4",
            Self::Lux | Self::Strachey => "orders 6, 10, 14 and so on",
            Self::Bordered | Self::Matlab => "every order but 2",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Method`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown method {:?}: use one of {}", .0, names::list(Method::ALL))]
pub struct UnknownMethod(String);

impl FromStr for Method {
    type Err = UnknownMethod;

    fn from_str(name: &str) -> Result<Self, UnknownMethod> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownMethod(name.into()))
    }
}
