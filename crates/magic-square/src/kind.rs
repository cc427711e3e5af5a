//! The kinds of square, and their names.

use alloc::string::String;
use core::{fmt, str::FromStr};

use grid_bitset::names;

/// A property of a square of order n. Kinds overlap.
///
/// It prints as its name, such as `most-perfect`, and parses from that in any case, with or
/// without its hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// All rows and columns have one sum, the constant.
    SemiMagic,
    /// Semi-magic, and both diagonals sum to the constant too.
    Magic,
    /// Holds each number from 1 to n² once.
    Normal,
    /// Magic, and cells opposite through the centre have one sum.
    Associative,
    /// Magic, and the broken diagonals sum to the constant too.
    Pandiagonal,
    /// Associative and pandiagonal.
    Ultramagic,
    /// All 2×2 blocks, wrapping round the edges, have one sum.
    Compact,
    /// Normal and magic, with n a multiple of 4. Every 2×2 block sums to 2(n² + 1), and cells n/2
    /// apart on a diagonal to n² + 1.
    MostPerfect,
    /// Of order 5 or more, and magic after each ring is peeled off, down to order 3 or 4.
    Bordered,
    /// Semi-magic and compact. Half lines sum to half the constant, and bent diagonals to all of it.
    Franklin,
    /// Magic, and still so when every number is squared.
    Bimagic,
    /// Magic, and of none of the kinds from `Associative` to `Bimagic`. Some authors use the word
    /// for any magic square.
    Simple,
}

impl Kind {
    /// Every kind, in the order of this list.
    pub const ALL: &[Self] = &[
        Self::SemiMagic,
        Self::Magic,
        Self::Normal,
        Self::Associative,
        Self::Pandiagonal,
        Self::Ultramagic,
        Self::Compact,
        Self::MostPerfect,
        Self::Bordered,
        Self::Franklin,
        Self::Bimagic,
        Self::Simple,
    ];

    /// The name, such as `most-perfect`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::SemiMagic => "semi-magic",
            Self::Magic => "magic",
            Self::Normal => "normal",
            Self::Associative => "associative",
            Self::Pandiagonal => "pandiagonal",
            Self::Ultramagic => "ultramagic",
            Self::Compact => "compact",
            Self::MostPerfect => "most-perfect",
            Self::Bordered => "bordered",
            Self::Franklin => "franklin",
            Self::Bimagic => "bimagic",
            Self::Simple => "simple",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Kind`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown kind {:?}: use one of {}", .0, names::list(Kind::ALL))]
pub struct UnknownKind(String);

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Self, UnknownKind> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownKind(name.into()))
    }
}
