//! Magic squares of other numbers than 1 to n²: progressions, wanted sums and products.

use ethnum::I256;
use grid_bitset::Grid;

use super::{BuildError, Construction, balance, fit};
use crate::{Integer, Kind, MagicSquare, WideSum};

/// The square of these numbers, which must be magic.
fn collect<T: Integer>(
    order: usize,
    number: impl Fn(usize, usize) -> I256,
) -> Result<MagicSquare<T>, BuildError> {
    let mut grid = Grid::filled(order, order, T::zero()).map_err(BuildError::memory(order))?;
    for (row, cells) in grid.rows_mut().enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = fit(number(row, column))?;
        }
    }
    Ok(MagicSquare { grid })
}

impl<T: Integer> MagicSquare<T> {
    /// The default square, holding `first`, `first + difference` and so on in place of 1, 2, ….
    ///
    /// ```
    /// let square = magic_square::MagicSquare::from_progression(3, -8, 2)?;
    /// assert_eq!(square.grid().as_slice(), [-6, 4, 2, 8, 0, -8, -2, -4, 6]);
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Self::new), or if a number does not fit in `T`.
    pub fn from_progression(order: usize, first: T, difference: T) -> Result<Self, BuildError> {
        let normal = Construction::new(order)?;
        let (first, difference) = (WideSum::of(first).0, WideSum::of(difference).0);
        let term = |number: u64| first + difference * I256::from(number - 1);
        fit::<T>(term((order as u64).pow(2)))?;
        collect(order, |row, column| term(normal.number(row, column)))
    }

    /// A square of distinct integers whose lines sum to `sum`.
    ///
    /// The numbers are consecutive where that is possible, and otherwise have one gap. They are
    /// positive whenever the sum allows, which is from [`magic_constant`](crate::magic_constant) up.
    ///
    /// It costs O(n²). A gap at an order from 6 up that 2 or 3 divides takes a seeded search of about
    /// n² log n steps, and two more words of memory a cell.
    ///
    /// ```
    /// let square = magic_square::MagicSquare::<u8>::with_sum(4, 35)?;
    /// assert_eq!(square.constant(), 35);
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Self::new), if the order is 3 and the sum no multiple of 3, or if a number
    /// does not fit in `T`.
    pub fn with_sum(order: usize, sum: i128) -> Result<Self, BuildError> {
        let normal = Construction::new(order)?;
        // The normal square plus `shift` falls short of the sum by `rest`.
        let lack = I256::from(sum) - I256::from(normal.constant());
        let n = I256::from(order as u64);
        let (shift, rest) = (lack.div_euclid(n), lack.rem_euclid(n).as_u64());
        if order == 3 && rest != 0 {
            return Err(BuildError::ImpossibleSum { sum });
        }
        fit::<T>(shift + 1)?;
        fit::<T>(shift + n * n + I256::from(rest))?;
        if rest == 0 {
            return collect(order, |row, column| {
                shift + I256::from(normal.number(row, column))
            });
        }

        // The rest goes to one cell of each line. If those hold the n largest numbers, none collide.
        let raise_largest = |number: u64| {
            let is_large = number > order as u64 * (order as u64 - 1);
            shift + I256::from(number + if is_large { rest } else { 0 })
        };
        if order == 4 {
            return collect(order, |row, column| raise_largest(latin_four(row, column)));
        } else if order % 2 == 1 && !order.is_multiple_of(3) {
            let latin = Construction::of_kind(order, Kind::Pandiagonal)?;
            return collect(order, |row, column| {
                raise_largest(latin.number(row, column))
            });
        }

        // At the other orders no simple formula places them so.
        let cells =
            balance::with_gap(order, rest as usize).ok_or(BuildError::OutOfMemory { order })?;
        collect(order, |row, column| {
            shift + 1 + I256::from(cells[row * order + column] as u64)
        })
    }

    /// The square in which each number a of this one becomes a copy of `inner`, of order m, raised
    /// by (a − 1)m². The product of normal squares is normal.
    ///
    /// ```
    /// use magic_square::MagicSquare;
    ///
    /// let square = MagicSquare::<u8>::new(3)?.product(&MagicSquare::new(4)?)?;
    /// assert_eq!((square.order(), square.constant()), (12, 870));
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// If a number does not fit in `T`, or the square in memory.
    pub fn product(&self, inner: &Self) -> Result<Self, BuildError> {
        let m = inner.order();
        let area = I256::from(inner.grid.as_slice().len() as u64);
        collect(self.order().saturating_mul(m), |row, column| {
            let outer = WideSum::of(self[(row / m, column / m)]).0;
            (outer - 1) * area + WideSum::of(inner[(row % m, column % m)]).0
        })
    }
}

/// A square of order 4 whose two digits each take every value in every line. They are
/// `2 row + column` and `3 row + column` in the field of four elements.
fn latin_four(row: usize, column: usize) -> u64 {
    (4 * ([0, 2, 3, 1][row] ^ column) + ([0, 3, 1, 2][row] ^ column) + 1) as u64
}
