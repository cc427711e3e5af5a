//! The geometry of a rectangle of cells, apart from what the cells hold.

use crate::{Position, Step};
use core::{fmt, iter};

/// A line of cells. Rows run left to right, and all others top to bottom.
///
/// Only a square has diagonals. Below, `n` is its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Line {
    /// A row, from 0.
    Row(usize),
    /// A column, from 0.
    Column(usize),
    /// From the top left corner to the bottom right.
    Diagonal,
    /// From the top right corner to the bottom left.
    AntiDiagonal,
    /// Down and right from this column of the top row, wrapping. Column 0 gives the diagonal.
    BrokenDiagonal(usize),
    /// Down and left from this column of the top row, wrapping. Column `n - 1` gives the
    /// anti-diagonal.
    BrokenAntiDiagonal(usize),
}

/// A height and a width whose product fits in a `usize`. Either may be 0.
///
/// ```
/// use grid_bitset::{Position, Size, Step};
///
/// let board = Size::new(8, 8)?;
/// let corner = Position::new(0, 0);
/// assert_eq!(board.neighbors(corner, Step::KNIGHT).count(), 2);
/// assert_eq!(board.wrapping_step(corner, Step::UP), Some(Position::new(7, 0)));
/// # Ok::<(), grid_bitset::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    height: usize,
    width: usize,
}

impl Size {
    /// As [`new`](Self::new), which stands beside its error because that error can hold a size.
    #[inline]
    pub(crate) const fn checked(height: usize, width: usize) -> Option<Self> {
        match height.checked_mul(width) {
            Some(_) => Some(Self { height, width }),
            None => None,
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.height * self.width
    }

    /// Whether the height equals the width.
    #[inline]
    pub const fn is_square(self) -> bool {
        self.height == self.width
    }

    pub(crate) const fn transposed(self) -> Self {
        Self {
            height: self.width,
            width: self.height,
        }
    }

    /// Whether the position is inside.
    #[inline]
    pub fn contains(self, position: impl Into<Position>) -> bool {
        let position = position.into();
        position.row() < self.height && position.column() < self.width
    }

    /// The place of a position in reading order, or `None` if it is outside.
    #[inline]
    pub fn index(self, position: impl Into<Position>) -> Option<usize> {
        let position = position.into();
        self.contains(position)
            .then(|| position.row() * self.width + position.column())
    }

    /// The index of a position that the caller promised is inside.
    #[inline]
    #[track_caller]
    pub(crate) fn expect_index(self, position: Position) -> usize {
        match self.index(position) {
            Some(index) => index,
            None => self.outside(position),
        }
    }

    #[cold]
    #[track_caller]
    fn outside(self, position: Position) -> ! {
        panic!("position {position} is outside a {self} grid")
    }

    /// The position at this place in reading order, or `None` past the last cell.
    #[inline]
    pub fn position(self, index: usize) -> Option<Position> {
        (index < self.area()).then(|| Position::new(index / self.width, index % self.width))
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        let (mut row, mut column) = (0, 0);
        // Counting saves a division for each cell. It is why the iterator cannot run backwards.
        (0..self.area()).map(move |_| {
            let position = Position::new(row, column);
            column += 1;
            if column == self.width {
                (row, column) = (row + 1, 0);
            }
            position
        })
    }

    /// Where a step leads, or `None` if it starts or ends outside.
    #[inline]
    pub fn step(self, from: impl Into<Position>, step: Step) -> Option<Position> {
        let from = from.into();
        let to = from.checked_add(step)?;
        (self.contains(from) && self.contains(to)).then_some(to)
    }

    /// Where a step leads when opposite edges are joined, or `None` if it starts outside.
    #[inline]
    pub fn wrapping_step(self, from: impl Into<Position>, step: Step) -> Option<Position> {
        let from = from.into();
        self.contains(from).then(|| {
            Position::new(
                wrap(from.row(), step.down(), self.height),
                wrap(from.column(), step.right(), self.width),
            )
        })
    }

    /// The positions reached by repeating a step up to the edge, without `from` itself.
    /// A step of zero reaches none.
    pub fn ray(
        self,
        from: impl Into<Position>,
        step: Step,
    ) -> impl Iterator<Item = Position> + Clone {
        let from = from.into();
        let first = self.step(from, step).filter(|&to| to != from);
        iter::successors(first, move |&at| self.step(at, step))
    }

    /// The positions of a line, or `None` if there is no such line.
    #[inline]
    pub fn line(
        self,
        line: Line,
    ) -> Option<impl DoubleEndedIterator<Item = Position> + ExactSizeIterator + Clone> {
        let Self { height, width } = self;
        let (exists, length) = match line {
            Line::Row(row) => (row < height, width),
            Line::Column(column) => (column < width, height),
            Line::Diagonal | Line::AntiDiagonal => (self.is_square(), height),
            Line::BrokenDiagonal(start) | Line::BrokenAntiDiagonal(start) => {
                (self.is_square() && start < width, height)
            }
        };
        let fold = move |column| {
            if column >= width {
                column - width
            } else {
                column
            }
        };
        exists.then_some((0..length).map(move |i| match line {
            Line::Row(row) => Position::new(row, i),
            Line::Column(column) => Position::new(i, column),
            Line::Diagonal => Position::new(i, i),
            Line::AntiDiagonal => Position::new(i, width - 1 - i),
            Line::BrokenDiagonal(start) => Position::new(i, fold(start + i)),
            Line::BrokenAntiDiagonal(start) => Position::new(i, fold(start + width - i)),
        }))
    }

    /// The positions of the block with this top left corner, in reading order, or `None` if it
    /// reaches outside.
    pub fn block(
        self,
        corner: impl Into<Position>,
        height: usize,
        width: usize,
    ) -> Option<impl ExactSizeIterator<Item = Position> + Clone> {
        let corner = corner.into();
        let fits = corner.row().checked_add(height)? <= self.height
            && corner.column().checked_add(width)? <= self.width;
        fits.then(|| {
            Self { height, width }.positions().map(move |at| {
                Position::new(corner.row() + at.row(), corner.column() + at.column())
            })
        })
    }
}

/// `(at + by) mod length` for `at < length`, without overflow.
#[inline]
fn wrap(at: usize, by: isize, length: usize) -> usize {
    let distance = by.unsigned_abs();
    let distance = if distance < length {
        distance
    } else {
        distance % length
    };
    let forward = if by < 0 { length - distance } else { distance };
    let room = length - at;
    if forward < room {
        at + forward
    } else {
        forward - room
    }
}

/// Writes `height×width`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.height, self.width)
    }
}

/// Names the line for a reader, counting from 1: `Row(0)` is `row 1`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, number) = match *self {
            Self::Diagonal => return f.write_str("diagonal"),
            Self::AntiDiagonal => return f.write_str("anti-diagonal"),
            Self::Row(row) => ("row", row),
            Self::Column(column) => ("column", column),
            Self::BrokenDiagonal(column) => ("broken diagonal", column),
            Self::BrokenAntiDiagonal(column) => ("broken anti-diagonal", column),
        };
        write!(f, "{name} {}", number as u128 + 1)
    }
}
