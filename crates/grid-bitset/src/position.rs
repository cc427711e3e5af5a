//! Where a cell is, and the move from one cell to another.

use core::fmt;

/// A row and a column, counted from 0 at the top left. Positions sort in reading order.
///
/// Every method that asks for one also takes a `(row, column)` pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
impl core::ops::Neg for Step {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(self.down.saturating_neg(), self.right.saturating_neg())
    }
}
