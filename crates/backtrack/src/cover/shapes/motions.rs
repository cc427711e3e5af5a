//! The ways in which a shape may be turned.

use super::Cell;

/// How a shape may be moved and still count as the same. It may always slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motions {
    /// It is not turned: *fixed* polyominoes and polycubes.
    Slide,
    /// The four turns in the plane: *one-sided* polyominoes.
    Turn,
    /// Those and their mirror images in the plane: *free* polyominoes.
    TurnAndFlip,
    /// The 24 turns in space, as of a wooden piece: *one-sided* polycubes.
    TurnInSpace,
    /// Those and their mirror images: *free* polycubes.
    TurnAndMirrorInSpace,
}

/// One of the 48 symmetries of a cube: each axis takes the coordinate of another, with a sign.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    axes: [usize; 3],
    signs: [i32; 3],
}

impl Orientation {
    pub(super) fn apply(self, cell: Cell) -> Cell {
        Cell([0, 1, 2].map(|axis| self.signs[axis] * cell.0[self.axes[axis]]))
    }

    fn is_reflection(self) -> bool {
        let is_odd = (self.axes[0] + 1) % 3 != self.axes[1];
        is_odd != (self.signs.iter().product::<i32>() < 0)
    }
}

impl Motions {
    /// The identity comes first.
    pub(super) fn orientations(self) -> impl Iterator<Item = Orientation> + Clone {
        const AXES: [[usize; 3]; 6] = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        let all = (0..48).map(|number: usize| Orientation {
            axes: AXES[number / 8],
            signs: [4, 2, 1].map(|bit| if number & bit == 0 { 1 } else { -1 }),
        });
        all.filter(move |orientation| {
            let is_planar = (orientation.axes[0], orientation.signs[0]) == (0, 1);
            match self {
                Self::Slide => (orientation.axes, orientation.signs) == (AXES[0], [1; 3]),
                Self::Turn => is_planar && !orientation.is_reflection(),
                Self::TurnAndFlip => is_planar,
                Self::TurnInSpace => !orientation.is_reflection(),
                Self::TurnAndMirrorInSpace => true,
            }
        })
    }
}
