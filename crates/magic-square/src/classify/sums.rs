//! The exact sums of all rows, columns and both diagonals, in one pass over memory.
//!
//! A cell is counted from the least value of its type and cut into 32-bit limbs. Each limb is
//! summed in 64 bits, which vectorises and cannot wrap, as an order is below 2³².

use alloc::{vec, vec::Vec};

use ethnum::I256;
use fearless_simd::{Level, dispatch};

use crate::integer::above_least;
use crate::{Grid, Integer, Line, WideSum};

/// The sums of the rows, then the columns, the diagonal and the anti-diagonal.
pub(super) struct LineSums(Vec<I256>);

impl LineSums {
    /// The grid must be square and not empty.
    pub(super) fn new<T: Integer>(grid: &Grid<T>) -> Self {
        let n = grid.height();
        let mut sums = vec![WideSum::of(T::min_value()).0 * I256::from(n as u64); 2 * n];
        let mut columns = vec![0; n * limbs::<T>()];
        let level = Level::try_detect().unwrap_or(Level::baseline());
        dispatch!(level, _simd => add_rows(grid, &mut sums[..n], &mut columns));
        for (limb, columns) in columns.chunks_exact(n).enumerate() {
            for (sum, &column) in sums[n..].iter_mut().zip(columns) {
                *sum += I256::from(column) << (32 * limb);
            }
        }
        for line in [Line::Diagonal, Line::AntiDiagonal] {
            let cells = grid.line(line).into_iter().flatten();
            sums.push(cells.map(|&cell| WideSum::of(cell).0).sum());
        }
        Self(sums)
    }

    fn straight(&self) -> &[I256] {
        &self.0[..self.0.len() - 2]
    }

    pub(super) fn first(&self) -> I256 {
        self.0[0]
    }

    pub(super) fn are_semi_magic(&self) -> bool {
        self.straight().iter().all(|&sum| sum == self.first())
    }

    pub(super) fn are_magic(&self) -> bool {
        self.0.iter().all(|&sum| sum == self.first())
    }

    /// The commonest sum of a row or column. The diagonals settle a tie.
    pub(super) fn commonest(&self) -> I256 {
        let mut sums = self.straight().to_vec();
        sums.sort_unstable();
        let diagonals = &self.0[sums.len()..];
        (sums.chunk_by(|a, b| a == b))
            .max_by_key(|run| (run.len(), diagonals.contains(&run[0])))
            .map_or(self.first(), |run| run[0])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Line, I256)> {
        let n = self.straight().len() / 2;
        let lines = (0..n).map(Line::Row).chain((0..n).map(Line::Column));
        (lines.chain([Line::Diagonal, Line::AntiDiagonal])).zip(self.0.iter().copied())
    }
}

const fn limbs<T>() -> usize {
    size_of::<T>().div_ceil(4)
}

#[inline(always)]
fn add_rows<T: Integer>(grid: &Grid<T>, rows: &mut [I256], columns: &mut [u64]) {
    let n = rows.len();
    for (row, sum) in grid.rows().zip(rows) {
        for limb in 0..limbs::<T>() {
            let mut across = 0;
            for (column, &cell) in columns[limb * n..][..n].iter_mut().zip(row) {
                let part = u64::from((above_least(cell) >> (32 * limb)) as u32);
                across += part;
                *column += part;
            }
            *sum += I256::from(across) << (32 * limb);
        }
    }
}
