//! A solution: checked, compared with its symmetric images, and drawn.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_bitset::{Size, Symmetry};

use super::attacks::Attacks;
use super::error::Error;
use crate::{Budget, Drawing, Grid};

/// The largest side of a [`Placement::drawing`], which holds every square.
const MAX_DRAWN_SIDE: usize = 1000;

/// One queen in each row of a square board, none attacking another.
///
/// [`Display`](fmt::Display) draws the board as text, at any size.
///
/// ```
/// use backtrack::queens::Placement;
///
/// let placement = Placement::new([1, 3, 0, 2])?;
/// assert_eq!(placement.to_string(), "\
/// . Q . .
/// . . . Q
/// Q . . .
/// . . Q .");
/// assert!(Placement::new([1, 3, 2, 0]).is_err());
/// # Ok::<(), backtrack::queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(super) columns: Vec<usize>,
}

impl Placement {
    /// Takes the column of each row's queen.
    ///
    /// # Errors
    /// Those of [`check`](super::check).
    pub fn new(columns: impl Into<Vec<usize>>) -> Result<Self, Error> {
        let columns = columns.into();
        check(&columns)?;
        Ok(Self { columns })
    }

    /// The number of rows, of columns and of queens.
    #[must_use]
    pub fn side(&self) -> usize {
        self.columns.len()
    }

    /// The column of each row's queen.
    #[must_use]
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The column of each row's queen, without a copy.
    #[must_use]
    pub fn into_columns(self) -> Vec<usize> {
        self.columns
    }

    /// The solution turned or reflected.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let (last, mut columns) = (self.side().saturating_sub(1), self.columns.clone());
        // A `Size` cannot hold every board, but a 2×2 one shows what the symmetry does.
        let image = |corner| {
            Size::new(2, 2)
                .ok()
                .and_then(|size| symmetry.apply(corner, size))
        };
        if let (Some(origin), Some(along)) = (image((0, 0)), image((0, 1))) {
            let flip = |far: usize, at: usize| if far == 1 { last - at } else { at };
            for (row, &column) in self.columns.iter().enumerate() {
                let (row, column) = if origin.row() == along.row() {
                    (row, column)
                } else {
                    (column, row)
                };
                columns[flip(origin.row(), row)] = flip(origin.column(), column);
            }
        }
        Self { columns }
    }

    /// Whether this is the least of its turns and reflections. One solution of each family is.
    #[must_use]
    pub fn is_canonical(&self) -> bool {
        Symmetry::ALL
            .into_iter()
            .all(|symmetry| *self <= self.transformed(symmetry))
    }

    /// A chessboard with the queens on it, to write as SVG or ruled text.
    ///
    /// # Errors
    /// The side is above 1,000.
    pub fn drawing(&self) -> Result<Drawing, Error> {
        let side = self.side();
        Error::unless_within(side, MAX_DRAWN_SIDE)?;
        let mut grid = Grid::filled(side, side, "").or(Err(Error::OutOfMemory))?;
        for (row, &column) in self.columns.iter().enumerate() {
            grid[(row, column)] = "♛";
        }
        let mut drawing = Drawing::new(&grid);
        drawing.checkered();
        Ok(drawing)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, &column) in self.columns.iter().enumerate() {
            if row > 0 {
                f.write_char('\n')?;
            }
            (0..column).try_for_each(|_| f.write_str(". "))?;
            f.write_char('Q')?;
            (column + 1..self.side()).try_for_each(|_| f.write_str(" ."))?;
        }
        Ok(())
    }
}

/// Checks that queens in these columns, one in each row, are a solution. Takes linear time.
///
/// ```
/// use backtrack::queens;
///
/// assert!(queens::check(&[1, 3, 0, 2]).is_ok());
/// assert_eq!(
///     queens::check(&[1, 3, 2, 0]).unwrap_err().to_string(),
///     "the queens at row 2, column 4 and row 3, column 3 attack each other",
/// );
/// ```
///
/// # Errors
/// Names the first queen that is off the board or attacked from above. Also fails if the board is
/// beyond [`MAX_SIDE`](super::MAX_SIDE) or memory.
pub fn check(columns: &[usize]) -> Result<(), Error> {
    Attacks::of(
        columns.iter().copied().map(Some),
        &mut Budget::unlimited().meter(),
    )
    .map(drop)
}
