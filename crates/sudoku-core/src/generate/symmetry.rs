//! The symmetries that the places of the givens and the clues can have.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use grid_bitset::names;

/// Cells, by index, that a symmetry maps onto each other. They are all given or all blank.
pub(super) type Orbit = ArrayVec<u16, 8>;

/// A symmetry of the places of the givens or the clues. It says nothing of their digits, or of regions.
///
/// It prints as its name, such as `half-turn`, and parses from that in any case, with or
/// without its hyphens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Givens stand anywhere.
    #[default]
    None,
    /// The same after a turn of 180°, as in most newspapers.
    HalfTurn,
    /// The same after a turn of 90°.
    QuarterTurn,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// Both [`LeftRight`](Self::LeftRight) and [`TopBottom`](Self::TopBottom).
    Mirrors,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
    /// Mirrored in the diagonal from the top right.
    AntiDiagonal,
    /// Mirrored in both diagonals.
    Diagonals,
    /// The same under every turn and mirror.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Mirrors,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Diagonals,
        Self::Full,
    ];

    /// The name, such as `half-turn`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Mirrors => "mirrors",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::Diagonals => "diagonals",
            Self::Full => "full",
        }
    }

    /// The cell itself, and then where each turn or mirror takes it. A cell may come twice.
    pub(super) fn images(self, cell: usize, side: usize) -> Orbit {
        let (r, c) = (cell / side, cell % side);
        let (up, left) = (side - 1 - r, side - 1 - c);
        let images: &[_] = match self {
            Self::None => &[],
            Self::HalfTurn => &[(up, left)],
            Self::QuarterTurn => &[(c, up), (up, left), (left, r)],
            Self::LeftRight => &[(r, left)],
            Self::TopBottom => &[(up, c)],
            Self::Mirrors => &[(r, left), (up, c), (up, left)],
            Self::Diagonal => &[(c, r)],
            Self::AntiDiagonal => &[(left, up)],
            Self::Diagonals => &[(c, r), (left, up), (up, left)],
            Self::Full => &[
                (c, up),
                (up, left),
                (left, r),
                (r, left),
                (up, c),
                (c, r),
                (left, up),
            ],
        };
        let all = [(r, c)].into_iter().chain(images.iter().copied());
        all.map(|(r, c)| (r * side + c) as u16).collect()
    }

    /// Every orbit, in the reading order of their first cells.
    pub(super) fn orbits(self, side: usize) -> Vec<Orbit> {
        let mut orbits = Vec::with_capacity(side * side);
        if self == Self::None {
            orbits.extend((0..(side * side) as u16).map(|cell| Orbit::from_iter([cell])));
            return orbits;
        }
        for cell in 0..side * side {
            let mut orbit = Orbit::new();
            for image in self.images(cell, side) {
                if !orbit.contains(&image) {
                    orbit.push(image);
                }
            }
            if orbit.iter().all(|&image| usize::from(image) >= cell) {
                orbits.push(orbit);
            }
        }
        orbits
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown symmetry {:?}: use one of {}", .0, names::list(Symmetry::ALL))]
pub struct UnknownSymmetry(String);

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(name: &str) -> Result<Self, UnknownSymmetry> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownSymmetry(name.into()))
    }
}
