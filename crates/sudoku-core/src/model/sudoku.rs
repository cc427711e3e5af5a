//! The givens of a classic puzzle.

use core::fmt;

use super::solution::{Solution, write_line};
use super::{Cell, Digit, RangeError};

/// A classic 9×9 puzzle: 81 bytes, `Copy`, with no allocation.
///
/// Its givens may clash. Such a puzzle is well formed, and has no solution. It prints as one line
/// with `.` for a blank.
///
/// ```
/// use sudoku_core::{Cell, Digit, Sudoku};
///
/// let sudoku: Sudoku =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(sudoku.get(Cell::new(0, 1).unwrap()), Digit::new(3));
/// assert!(sudoku.solve()?.to_string().starts_with("534678912"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sudoku {
    /// In reading order: 0 for a blank, else 1 to 9.
    pub(crate) values: [u8; 81],
}

impl Sudoku {
    /// The grid with no givens.
    pub const EMPTY: Self = Self { values: [0; 81] };

    /// The puzzle with these values in reading order, 0 for a blank.
    ///
    /// # Errors
    /// A value is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Result<Self, RangeError> {
        RangeError::check_values(&values, 9).map(|()| Self { values })
    }

    /// The values in reading order, 0 for a blank.
    #[must_use]
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.values
    }

    /// The given in `cell`: `None` for a blank, or a cell outside the grid.
    #[must_use]
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index(9)?])
    }

    /// Puts a given in `cell`, or blanks it with `None`.
    ///
    /// # Errors
    /// The cell is outside the grid, or the digit is above 9.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), RangeError> {
        let index = RangeError::check_digits(cell, digit.into_iter().collect(), 9)?;
        self.values[index] = digit.map_or(0, Digit::get);
        Ok(())
    }

    /// All 81 cells in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..81).map(|index| Cell::at(index, 9))
    }

    /// The filled cells and their digits, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + '_ {
        self.cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Whether no cell is blank.
    #[must_use]
    pub fn is_filled(&self) -> bool {
        !self.values.contains(&0)
    }
}

impl Default for Sudoku {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Solution {
    /// The same grid as a filled [`Sudoku`], if its side is 9.
    #[must_use]
    pub fn to_sudoku(&self) -> Option<Sudoku> {
        Some(Sudoku {
            values: self.values().try_into().ok()?,
        })
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(&self.values, f)
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sudoku({self})")
    }
}
