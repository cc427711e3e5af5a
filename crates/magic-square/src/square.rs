//! A square that is known to be magic.

use core::{fmt, ops::Index};

use grid_bitset::{Grid, Position};

use crate::{Classification, Drawing, Integer, Kind, Symmetry, WideSum};

/// A square whose rows, columns and two diagonals all have one sum. Its order is at least 1.
///
/// It is built by [`new`](Self::new) and its kin, parsed from text, or checked from a [`Grid`] by
/// `try_from`. A method that returns another square takes O(n²), and allocates as `clone` does.
///
/// ```
/// use magic_square::MagicSquare;
///
/// let lo_shu: MagicSquare<u8> = "4 9 2 / 3 5 7 / 8 1 6".parse()?;
/// assert_eq!((lo_shu.order(), lo_shu.constant(), lo_shu[(0, 1)]), (3, 15, 9));
/// assert!(lo_shu.is_equivalent(&MagicSquare::new(3)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MagicSquare<T> {
    pub(crate) grid: Grid<T>,
}

impl<T: Integer> MagicSquare<T> {
    /// The number of rows, which is that of columns too.
    #[must_use]
    pub fn order(&self) -> usize {
        self.grid.height()
    }

    /// The sum of each line.
    #[must_use]
    pub fn constant(&self) -> T::Sum {
        let first_row = &self.grid.as_slice()[..self.order()];
        let sum = first_row.iter().map(|&cell| WideSum::of(cell).0).sum();
        T::narrow(WideSum(sum))
    }

    /// The number at `position`, or `None` outside the square.
    #[must_use]
    pub fn get(&self, position: impl Into<Position>) -> Option<T> {
        self.grid.get(position).copied()
    }

    /// The numbers.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        &self.grid
    }

    /// The numbers, free to be changed.
    #[must_use]
    pub fn into_grid(self) -> Grid<T> {
        self.grid
    }

    /// Every kind of the square. See [`classify`](crate::classify).
    pub fn classify(&self) -> Classification<T> {
        crate::classify(&self.grid)
    }

    /// The square turned or reflected.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let grid = self.grid.transformed(symmetry);
        Self { grid }
    }

    /// The standard one of its turns and reflections. See [`frenicle_form`](crate::frenicle_form).
    #[must_use]
    pub fn frenicle_form(&self) -> Self {
        let grid = crate::frenicle_form(&self.grid);
        Self { grid }
    }

    /// Whether `other` is a turn or a reflection of this square.
    #[must_use]
    pub fn is_equivalent(&self, other: &Self) -> bool {
        crate::is_equivalent(&self.grid, &other.grid)
    }

    /// The square with great and small numbers exchanged. See [`complement`](crate::complement).
    #[must_use]
    pub fn complement(&self) -> Self {
        let grid = crate::complement(&self.grid);
        Self { grid }
    }

    /// A picture, for ruled text or SVG.
    #[must_use]
    pub fn drawing(&self) -> Drawing {
        Drawing::new(&self.grid)
    }

    /// A picture with a path through the numbers. See [`path_drawing`](crate::path_drawing).
    #[must_use]
    pub fn path_drawing(&self) -> Drawing {
        crate::path_drawing(&self.grid)
    }
}

/// Checks that the grid is magic, in one pass over it.
impl<T: Integer> TryFrom<Grid<T>> for MagicSquare<T> {
    type Error = NotMagic<T>;

    fn try_from(grid: Grid<T>) -> Result<Self, NotMagic<T>> {
        if Kind::Magic.holds(&grid) {
            Ok(Self { grid })
        } else {
            Err(NotMagic { grid })
        }
    }
}

impl<T> AsRef<Grid<T>> for MagicSquare<T> {
    fn as_ref(&self) -> &Grid<T> {
        &self.grid
    }
}

impl<T> From<MagicSquare<T>> for Grid<T> {
    fn from(square: MagicSquare<T>) -> Self {
        square.grid
    }
}

/// Rows of numbers in aligned columns, with no line break after the last.
impl<T: Integer> fmt::Display for MagicSquare<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.grid, f)
    }
}

/// A grid that is not magic. The message names its first failing line, counting from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotMagic<T: Integer> {
    grid: Grid<T>,
}

impl<T: Integer> NotMagic<T> {
    /// Gives the grid back. [`classify`](crate::classify) names all its failing lines.
    #[must_use]
    pub fn into_grid(self) -> Grid<T> {
        self.grid
    }
}

impl<T: Integer> fmt::Display for NotMagic<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = crate::classify(&self.grid);
        let Some((&(line, sum), wanted)) =
            report.failing_lines().first().zip(report.expected_sum())
        else {
            return write!(
                f,
                "a grid of {} is not a square of order 1 or more",
                self.grid.size()
            );
        };
        write!(f, "{line} sums to {sum}, not {wanted}")
    }
}

/// The number at a position. Panics outside the square, where [`MagicSquare::get`] gives `None`.
impl<T, P: Into<Position>> Index<P> for MagicSquare<T> {
    type Output = T;

    fn index(&self, position: P) -> &T {
        &self.grid[position]
    }
}
