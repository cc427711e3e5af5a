//! Magic rectangles: 1 to mn, with one sum in every row and another in every column.
//!
//! ```
//! use magic_square::rectangle;
//!
//! let grid = rectangle::build::<u8>(3, 5)?;
//! assert!(rectangle::is_magic(&grid));
//! assert_eq!(grid.row(0).unwrap().iter().sum::<u8>(), 40);
//! assert!(rectangle::build::<u8>(3, 4).unwrap_err().is_impossible());
//! # Ok::<(), rectangle::Error>(())
//! ```

use alloc::vec::Vec;

use backtrack::Rng;
use ethnum::I256;

use crate::{Grid, Integer, WideSum};

/// The most cells of a rectangle that is built.
const MAX_CELLS: usize = 1 << 24;

/// Why a rectangle was not built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is proved that there is none of this shape.
    #[error("no magic rectangle of {rows} by {columns} exists: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
        /// The proof in brief.
        reason: &'static str,
    },
    /// It has no cells, or more than 2²⁴.
    #[error("a rectangle has from 1 to {MAX_CELLS} cells")]
    BadSize,
    /// The greatest number does not fit in the cell type.
    #[error("the numbers of this rectangle do not fit in {cell_type}")]
    #[non_exhaustive]
    Overflow {
        /// The name of the type, such as `u8`.
        cell_type: &'static str,
    },
    /// The rectangle does not fit in memory.
    #[error("the rectangle does not fit in memory")]
    OutOfMemory,
}

impl Error {
    /// Whether it is proved that the rectangle asked for does not exist.
    #[must_use]
    pub const fn is_impossible(&self) -> bool {
        matches!(self, Self::Impossible { .. })
    }
}

/// Whether all rows have one sum, and all columns have one too. The numbers may be any.
#[must_use]
pub fn is_magic<T: Integer>(grid: &Grid<T>) -> bool {
    fn agree<'a, T: Integer>(lines: impl Iterator<Item = impl IntoIterator<Item = &'a T>>) -> bool {
        let mut sums = lines.map(|line| {
            line.into_iter()
                .map(|&cell| WideSum::of(cell).0)
                .sum::<I256>()
        });
        sums.next()
            .is_some_and(|first| sums.all(|sum| sum == first))
    }
    agree(grid.rows()) && agree(grid.columns())
}

/// A magic rectangle of 1 to mn. There is one if the sides are both even or both odd, unless one of
/// them is 1 and the other is not, or both are 2. It takes about mn log n steps.
///
/// # Errors
/// There is none, it has no cells or more than 2²⁴, mn does not fit in `T`, or memory runs out.
pub fn build<T: Integer>(rows: usize, columns: usize) -> Result<Grid<T>, Error> {
    let area = rows
        .checked_mul(columns)
        .filter(|area| (1..=MAX_CELLS).contains(area));
    let area = area.ok_or(Error::BadSize)?;
    let (short, long) = (rows.min(columns), rows.max(columns));
    let reason = match (short, long) {
        (1, 2..) => Some("lines of one cell would all hold the same number"),
        (2, 2) => Some("a row and a column share a cell, so two numbers would be equal"),
        _ if short % 2 != long % 2 => {
            Some("with one side even and one odd, a line of odd length would sum to a fraction")
        }
        _ => None,
    };
    if let Some(reason) = reason {
        return Err(Error::Impossible {
            rows,
            columns,
            reason,
        });
    }
    let cell_type = core::any::type_name::<T>();
    T::from(area).ok_or(Error::Overflow { cell_type })?;
    let wide = Grid::from_fn(short, long, |at| {
        even_columns(short, long, at.row(), at.column())
    });
    let mut wide = wide.or(Err(Error::OutOfMemory))?;
    let rng = &mut Rng::new(0);
    while !(1..short).all(|row| settle(&mut wide, row - 1, rng)) {
        for column in 0..long {
            for row in 1..short {
                exchange(&mut wide, column, row, rng.index(row + 1));
            }
        }
    }
    let number = |row, column| {
        let at = if rows == short {
            (row, column)
        } else {
            (column, row)
        };
        T::from(wide[at] + 1).unwrap_or(T::zero())
    };
    Grid::from_fn(rows, columns, |at| number(at.row(), at.column())).or(Err(Error::OutOfMemory))
}

/// Row r holds rn to rn + n − 1 in an order that gives all columns one sum (a Kotzig array): forwards
/// and backwards in turn, after three special rows if their number is odd.
fn even_columns(m: usize, n: usize, row: usize, column: usize) -> i32 {
    let shifted = (column + n / 2) % n;
    let place = match row {
        1 if m % 2 == 1 => shifted,
        2 if m % 2 == 1 => 3 * (n / 2) - column - shifted,
        _ if row.is_multiple_of(2) => column,
        _ => n - 1 - column,
    };
    (row * n + place) as i32
}

fn exchange(grid: &mut Grid<i32>, column: usize, row: usize, other: usize) {
    let n = grid.width();
    grid.as_mut_slice()
        .swap(row * n + column, other * n + column);
}

/// Gives a row its sum by exchanges with later rows, within columns, or gives up.
fn settle(grid: &mut Grid<i32>, row: usize, rng: &mut Rng) -> bool {
    let (m, n) = (grid.height(), grid.width());
    let wanted = (n * (m * n - 1) / 2) as i64;
    for _ in 0..64 {
        let sum: i64 = (0..n).map(|column| i64::from(grid[(row, column)])).sum();
        let mut lack = wanted - sum;
        if lack == 0 {
            return true;
        }
        let offer = |column| {
            let other = row + 1 + rng.index(m - row - 1);
            (
                i64::from(grid[(other, column)] - grid[(row, column)]),
                column,
                other,
            )
        };
        let mut offers: Vec<_> = (0..n).map(offer).collect();
        offers.sort_unstable();
        let partner = |&(gain, column, other): &(i64, usize, usize)| {
            let found = offers[offers.partition_point(|offer| offer.0 < lack - gain)..].iter();
            let mut found = found
                .take(2)
                .filter(|offer| offer.0 == lack - gain && offer.1 != column);
            found
                .next()
                .map(|offer| [(column, other), (offer.1, offer.2)])
        };
        if let Some(pair) = offers.iter().find_map(partner) {
            pair.into_iter()
                .for_each(|(column, other)| exchange(grid, column, row, other));
            return true;
        }
        // One exchange at random, and then every one that brings the sum nearer.
        rng.shuffle(&mut offers);
        for (turn, (gain, column, other)) in offers.into_iter().enumerate() {
            if turn == 0 || (lack - gain).abs() < lack.abs() {
                exchange(grid, column, row, other);
                lack -= gain;
            }
        }
    }
    false
}
