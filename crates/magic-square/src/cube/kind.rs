//! The kinds of cube, by the lines that have one sum.

use alloc::vec::Vec;
use core::fmt;

use ethnum::I256;

use super::cells::Cube;
use super::shape::MAX_DIMENSIONS;
use crate::{Integer, WideSum};

/// A property of a cube, in the terms of Hendricks. Kinds overlap.
///
/// It prints as its name, such as `semi-magic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// All lines along an axis have one sum, the constant.
    SemiMagic,
    /// Semi-magic, and the diagonals from corner to opposite corner have that sum too.
    Magic,
    /// Magic, and so is every square slice. Some authors call this perfect.
    Diagonal,
    /// Magic, and so are the diagonals through all dimensions that wrap round the faces.
    Pantriagonal,
    /// Every line has the constant: along an axis or any diagonal, whole or wrapping.
    Perfect,
}

impl Kind {
    /// Every kind, in the order of this list.
    pub const ALL: &[Self] = &[
        Self::SemiMagic,
        Self::Magic,
        Self::Diagonal,
        Self::Pantriagonal,
        Self::Perfect,
    ];

    /// The name, such as `semi-magic`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::SemiMagic => "semi-magic",
            Self::Magic => "magic",
            Self::Diagonal => "diagonal",
            Self::Pantriagonal => "pantriagonal",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Lines {
    Whole,
    Wrapping,
}

impl<T: Integer> Cube<T> {
    /// Whether the cube is of this kind. It gives up at the first line that fails.
    #[must_use]
    pub fn is(&self, kind: Kind) -> bool {
        let d = self.dimensions;
        match kind {
            _ if self.order == 1 => true,
            Kind::SemiMagic => self.agree(1, Lines::Whole),
            Kind::Magic => self.agree(d, Lines::Whole) && self.is(Kind::SemiMagic),
            Kind::Diagonal => self.agree(2, Lines::Whole) && self.is(Kind::Magic),
            Kind::Pantriagonal => self.agree(d, Lines::Wrapping) && self.is(Kind::SemiMagic),
            Kind::Perfect => (1..=d).rev().all(|axes| self.agree(axes, Lines::Wrapping)),
        }
    }

    /// The sum of each line along an axis, if the cube is semi-magic.
    #[must_use]
    pub fn constant(&self) -> Option<T::Sum> {
        self.is(Kind::SemiMagic)
            .then(|| T::narrow(WideSum(self.first_sum())))
    }

    /// Every kind of the cube, in the order of [`Kind::ALL`].
    #[must_use]
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::ALL
            .iter()
            .copied()
            .filter(|&kind| self.is(kind))
            .collect()
    }

    fn first_sum(&self) -> I256 {
        self.cells[..self.order]
            .iter()
            .map(|&cell| WideSum::of(cell).0)
            .sum()
    }

    /// Whether the lines that move along so many axes at once have the sum of the first row. Bit k
    /// of a set of axes is the axis whose cells lie n^k apart.
    fn agree(&self, axes: usize, lines: Lines) -> bool {
        let mut sets =
            (1..1_u32 << self.dimensions).filter(|set| set.count_ones() as usize == axes);
        sets.all(|moving| {
            // A line is the same backwards, so its first axis goes forwards.
            let others = moving & (moving - 1);
            let next = |&set: &u32| (set != 0).then(|| (set - 1) & others);
            core::iter::successors(Some(others), next)
                .all(|back| self.parallels_agree(moving, back, lines))
        })
    }

    /// Tests the lines that move along the axes `moving`, backwards on those in `back`.
    fn parallels_agree(&self, moving: u32, back: u32, lines: Lines) -> bool {
        let (n, wanted) = (self.order, self.first_sum());
        let fixed = match lines {
            Lines::Whole => moving,
            Lines::Wrapping => moving & moving.wrapping_neg(),
        };
        (0..self.cells.len() / n.pow(fixed.count_ones())).all(|mut line| {
            let mut start = [0; MAX_DIMENSIONS];
            for axis in (0..self.dimensions).filter(|axis| fixed >> axis & 1 == 0) {
                (start[axis], line) = (line % n, line / n);
            }
            let cell = |step: usize| {
                let index = (0..self.dimensions).rev().fold(0, |index, axis| {
                    let x = (start[axis] + step * (moving >> axis & 1) as usize) % n;
                    index * n + if back >> axis & 1 == 1 { n - 1 - x } else { x }
                });
                WideSum::of(self.cells[index]).0
            };
            (0..n).map(cell).sum::<I256>() == wanted
        })
    }
}
