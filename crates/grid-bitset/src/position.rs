//! Where a cell is, and the move from one cell to another.

use core::{fmt, ops};

/// A row and a column, counted from 0 at the top left. Positions sort in reading order.
///
/// Every method that asks for one also takes a `(row, column)` pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    row: usize,
    column: usize,
}

impl Position {
    /// The position in this row and column.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.column
    }

    /// Where a step leads, or `None` above the first row or left of the first column.
    /// [`Size::step`](crate::Size::step) also minds the other two edges.
    #[must_use]
    #[inline]
    pub fn checked_add(self, step: Step) -> Option<Self> {
        let row = self.row.checked_add_signed(step.down)?;
        Some(Self::new(row, self.column.checked_add_signed(step.right)?))
    }
}

impl From<(usize, usize)> for Position {
    #[inline]
    fn from((row, column): (usize, usize)) -> Self {
        Self::new(row, column)
    }
}

impl From<Position> for (usize, usize) {
    #[inline]
    fn from(position: Position) -> Self {
        (position.row, position.column)
    }
}

/// Writes `(row, column)`, counting from 0.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// A move of some rows down and some columns right.
///
/// [`Size::step`](crate::Size::step) says where it leads, and `-step` is the way back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    down: isize,
    right: isize,
}

impl Step {
    /// One row up.
    pub const UP: Self = Self::new(-1, 0);
    /// One row down.
    pub const DOWN: Self = Self::new(1, 0);
    /// One column left.
    pub const LEFT: Self = Self::new(0, -1);
    /// One column right.
    pub const RIGHT: Self = Self::new(0, 1);
    /// The steps to the four cells that share a side, clockwise from up.
    pub const ORTHOGONAL: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
    /// The steps to the four cells that share only a corner, clockwise from up.
    pub const DIAGONAL: [Self; 4] = [
        Self::new(-1, 1),
        Self::new(1, 1),
        Self::new(1, -1),
        Self::new(-1, -1),
    ];
    /// A chess king's moves, clockwise from up.
    pub const KING: [Self; 8] = [
        Self::UP,
        Self::new(-1, 1),
        Self::RIGHT,
        Self::new(1, 1),
        Self::DOWN,
        Self::new(1, -1),
        Self::LEFT,
        Self::new(-1, -1),
    ];
    /// A chess knight's moves, clockwise from up.
    pub const KNIGHT: [Self; 8] = [
        Self::new(-2, 1),
        Self::new(-1, 2),
        Self::new(1, 2),
        Self::new(2, 1),
        Self::new(2, -1),
        Self::new(1, -2),
        Self::new(-1, -2),
        Self::new(-2, -1),
    ];

    /// A step down and to the right. Negative numbers go up and to the left.
    #[inline]
    pub const fn new(down: isize, right: isize) -> Self {
        Self { down, right }
    }

    /// The rows moved down.
    #[inline]
    pub const fn down(self) -> isize {
        self.down
    }

    /// The columns moved right.
    #[inline]
    pub const fn right(self) -> isize {
        self.right
    }
}

/// The opposite move. `isize::MIN`, which has no opposite, becomes `isize::MAX`.
impl ops::Neg for Step {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(self.down.saturating_neg(), self.right.saturating_neg())
    }
}

/// Where a step leads. It panics where [`Position::checked_add`] gives `None`.
impl ops::Add<Step> for Position {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, step: Step) -> Self {
        match self.checked_add(step) {
            Some(to) => to,
            None => panic!("{step:?} from {self} leads to no position"),
        }
    }
}

/// Where the opposite step leads. It panics as `+` does.
impl ops::Sub<Step> for Position {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, step: Step) -> Self {
        self + -step
    }
}

impl ops::AddAssign<Step> for Position {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, step: Step) {
        *self = *self + step;
    }
}

impl ops::SubAssign<Step> for Position {
    #[inline]
    #[track_caller]
    fn sub_assign(&mut self, step: Step) {
        *self = *self - step;
    }
}

/// One move and then another. It stops at the ends of `isize`.
impl ops::Add for Step {
    type Output = Self;

    #[inline]
    fn add(self, next: Self) -> Self {
        Self::new(
            self.down.saturating_add(next.down),
            self.right.saturating_add(next.right),
        )
    }
}

/// A move made so many times. It stops at the ends of `isize`.
impl ops::Mul<isize> for Step {
    type Output = Self;

    #[inline]
    fn mul(self, times: isize) -> Self {
        Self::new(
            self.down.saturating_mul(times),
            self.right.saturating_mul(times),
        )
    }
}
