//! A square of the plane, or a cube of space.

use core::fmt;

/// A square or a cube, by its row, column and layer. Cells sort by layer and then in reading order.
///
/// `(row, column)` converts to one in layer 0, and `(row, column, layer)` to any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) [i32; 3]);

impl Cell {
    /// The cell in this row, column and layer.
    #[must_use]
    pub const fn new(row: i32, column: i32, layer: i32) -> Self {
        Self([layer, row, column])
    }

    /// The row, which counts downwards.
    #[must_use]
    pub const fn row(self) -> i32 {
        self.0[1]
    }

    /// The column, which counts to the right.
    #[must_use]
    pub const fn column(self) -> i32 {
        self.0[2]
    }

    /// The layer, which is 0 in the plane.
    #[must_use]
    pub const fn layer(self) -> i32 {
        self.0[0]
    }

    /// Combines two cells axis by axis.
    pub(super) fn zip(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        Self([0, 1, 2].map(|axis| combine(self.0[axis], other.0[axis])))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((row, column): (i32, i32)) -> Self {
        Self::new(row, column, 0)
    }
}

impl From<(i32, i32, i32)> for Cell {
    fn from((row, column, layer): (i32, i32, i32)) -> Self {
        Self::new(row, column, layer)
    }
}

/// Writes `row,column`, and then `,layer` unless that is 0.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [0, row, column] => write!(f, "{row},{column}"),
            [layer, row, column] => write!(f, "{row},{column},{layer}"),
        }
    }
}
