//! A solved grid.

use core::fmt;

use smallvec::SmallVec;

use super::{Cell, Digit};

/// A grid that a solver filled. A 9×9 one needs no allocation. It prints as one line.
///
/// ```
/// use sudoku_core::{Cell, Digit, Puzzle};
///
/// let solution = "1.....2..3.....4".parse::<Puzzle>()?.solve()?;
/// assert_eq!(solution.get(Cell::new(0, 1).unwrap()), Digit::new(2));
/// assert_eq!(solution.to_string(), "1243342143122134");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    /// In reading order, each from 1 to the side.
    values: SmallVec<[u8; 81]>,
}

impl Solution {
    #[inline]
    pub(crate) fn classic(values: [u8; 81]) -> Self {
        Self {
            values: SmallVec::from_buf(values),
        }
    }

    /// `values` must fill a square grid, in reading order.
    pub(crate) fn new(values: impl IntoIterator<Item = u8>) -> Self {
        let values = values.into_iter().collect();
        Self { values }
    }

    /// The number of rows, which is that of columns and digits too.
    #[must_use]
    pub fn side(&self) -> usize {
        self.values.len().isqrt()
    }

    /// The digits in reading order, as numbers from 1.
    #[must_use]
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The digit in `cell`, or `None` outside the grid.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index(self.side())?])
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(&self.values, f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

/// Writes a grid's values with one symbol a cell: `.` for 0, then `1-9` and `A-Z`. Above side
/// 35, where the letters run out, it writes numbers with spaces between.
pub(super) fn write_line(values: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if values.len() > 35 * 35 {
        return values.iter().enumerate().try_for_each(|(at, value)| {
            f.write_str(if at == 0 { "" } else { " " })?;
            match value {
                0 => f.write_str("."),
                _ => write!(f, "{value}"),
            }
        });
    }
    for chunk in values.chunks(96) {
        let mut symbols = [0; 96];
        for (symbol, &value) in symbols.iter_mut().zip(chunk) {
            *symbol = match value {
                0 => b'.',
                1..=9 => b'0' + value,
                _ => b'A' - 10 + value,
            };
        }
        f.write_str(str::from_utf8(&symbols[..chunk.len()]).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}
