//! A place in a grid of any side.

use core::fmt;

use super::MAX_SIDE;

/// A row and a column, both from 0. Cells sort in reading order.
///
/// It prints as Sudoku players write it, counting from 1:
///
/// ```
/// use sudoku_core::Cell;
///
/// let cell = Cell::new(1, 4).unwrap();
/// assert_eq!((cell.row(), cell.column()), (1, 4));
/// assert_eq!(cell.to_string(), "r2c5");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at `row` and `column`, or `None` if either is 64 or more.
    #[must_use]
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < MAX_SIDE && column < MAX_SIDE {
            Some(Self {
                row: row as u8,
                column: column as u8,
            })
        } else {
            None
        }
    }

    /// The row, from 0.
    #[must_use]
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    #[must_use]
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The cell at `index` in reading order, which must be below `side * side`.
    #[inline]
    pub(crate) const fn at(index: usize, side: usize) -> Self {
        debug_assert!(index < side * side && side <= MAX_SIDE);
        Self {
            row: (index / side) as u8,
            column: (index % side) as u8,
        }
    }

    /// This cell's place in reading order, if a grid of `side` has it.
    #[inline]
    pub(crate) const fn index(self, side: usize) -> Option<usize> {
        if self.row() < side && self.column() < side {
            Some(self.row() * side + self.column())
        } else {
            None
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
