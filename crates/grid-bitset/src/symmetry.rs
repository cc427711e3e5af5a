//! The eight ways to turn and flip a square.

use crate::{Position, Size, Step};

/// One of the eight symmetries of a square. Turns are clockwise.
///
/// They apply to any rectangle; four of them swap its height and width.
///
/// ```
/// use grid_bitset::Symmetry;
///
/// assert_eq!(Symmetry::Transpose.then(Symmetry::FlipLeftRight), Symmetry::Rotate90);
/// assert_eq!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
/// ```
// Exhaustive, since a square will never have a ninth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn: the top row becomes the right column.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// Three quarter turns: the top row becomes the left column.
    Rotate270,
    /// Reverses each row.
    FlipLeftRight,
    /// Mirrors in the diagonal from the top right corner.
    AntiTranspose,
    /// Reverses each column.
    FlipUpDown,
    /// Mirrors in the diagonal from the top left corner.
    Transpose,
}

// The discriminant is `4 * flip + turns`: flip left to right if asked, then make the quarter turns.
impl Symmetry {
    /// All eight, the four turns first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::AntiTranspose,
        Self::FlipUpDown,
        Self::Transpose,
    ];

    /// Whether this is a mirror image rather than a turn.
    #[inline]
    pub const fn is_reflection(self) -> bool {
        self as usize >= 4
    }

    /// The symmetry that does `self` first and `next` second.
    #[must_use]
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        let (first, second) = (self as usize, next as usize);
        // A later flip reverses the direction of the turns already made.
        let turns = if next.is_reflection() {
            second + 8 - first
        } else {
            second + first
        };
        Self::ALL[((first ^ second) & 4) | (turns % 4)]
    }

    /// The symmetry that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            other => other,
        }
    }

    /// The size that a rectangle has afterwards.
    #[inline]
    pub const fn apply_to_size(self, size: Size) -> Size {
        if self as usize % 2 == 1 {
            size.transposed()
        } else {
            size
        }
    }

    /// The way that a step points afterwards.
    #[must_use]
    #[inline]
    pub const fn apply_to_step(self, step: Step) -> Step {
        let (down, right) = (step.down(), step.right());
        let (up, left) = (down.saturating_neg(), right.saturating_neg());
        match self {
            Self::Identity => step,
            Self::Rotate90 => Step::new(right, up),
            Self::Rotate180 => Step::new(up, left),
            Self::Rotate270 => Step::new(left, down),
            Self::FlipLeftRight => Step::new(down, left),
            Self::AntiTranspose => Step::new(left, up),
            Self::FlipUpDown => Step::new(up, right),
            Self::Transpose => Step::new(right, down),
        }
    }

    /// Where a cell of a rectangle of this size moves to, or `None` if it is outside.
    #[inline]
    pub fn apply(self, position: impl Into<Position>, size: Size) -> Option<Position> {
        let position = position.into();
        size.contains(position)
            .then(|| self.apply_inside(position, size))
    }

    #[inline]
    pub(crate) fn apply_inside(self, position: Position, size: Size) -> Position {
        let (top, left) = position.into();
        let (bottom, right) = (size.height() - 1 - top, size.width() - 1 - left);
        Position::from(match self {
            Self::Identity => (top, left),
            Self::Rotate90 => (left, bottom),
            Self::Rotate180 => (bottom, right),
            Self::Rotate270 => (right, top),
            Self::FlipLeftRight => (top, right),
            Self::AntiTranspose => (right, bottom),
            Self::FlipUpDown => (bottom, left),
            Self::Transpose => (left, top),
        })
    }
}
