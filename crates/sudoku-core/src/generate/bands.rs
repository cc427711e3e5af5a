//! Compact regions with a full grid, for a side that has no boxes to start from.
//!
//! ```text
//! a a a b b    Each band of rows is cut from left to right into as many regions as it has rows.
//! a a b b b    Two regions may share a column.
//! c d d e e
//! c c d d e    As for a plain grid, each region deals its digits to its columns, and each band those
//! c c d e e    of its columns to its rows. A cell belongs to the region that dealt its digit.
//! ```

use alloc::{vec, vec::Vec};

use backtrack::Rng;

use super::grid::matching;
use crate::model::MAX_SIDE;

/// Each cell's region and digit, in reading order. Every region has a whole column of its band, so it
/// is connected.
pub(super) fn cut(side: usize, rng: &mut Rng) -> (Vec<usize>, Vec<u8>) {
    let count = (4 * side).isqrt().div_ceil(2);
    let mut heights = Vec::from_iter((0..count).map(|band| (side + band) / count));
    rng.shuffle(&mut heights);
    // A band's regions are numbered as its rows are.
    let (mut band_of, mut room) = (Vec::new(), vec![vec![0; side]; side]);
    for (band, &height) in heights.iter().enumerate() {
        let top = band_of.len();
        (0..height * side).for_each(|cell| room[top + cell / side][cell / height] += 1);
        band_of.resize(top + height, band);
    }
    // The digits of each column within each band, and by digit and column the region that dealt it.
    let (mut dealt, mut dealers) = (vec![vec![0_u64; side]; count], Vec::new());
    for digit in 0..side {
        let columns = |room: &Vec<u8>| (0..side).map(|at| u64::from(room[at] > 0) << at).sum();
        let holders = matching::<MAX_SIDE>(&Vec::from_iter(room.iter().map(columns)), rng);
        for (column, region) in holders[..side].iter().map(|&n| usize::from(n)).enumerate() {
            room[region][column] -= 1;
            dealt[band_of[region]][column] |= 1 << digit;
        }
        dealers.push(holders);
    }
    let (down, across) = if rng.below(2) == 1 {
        (1, side)
    } else {
        (side, 1)
    };
    let (mut labels, mut grid) = (vec![0; side * side], vec![0; side * side]);
    for (row, &band) in band_of.iter().enumerate() {
        let holders = matching::<MAX_SIDE>(&dealt[band], rng);
        for (digit, column) in holders[..side].iter().map(|&n| usize::from(n)).enumerate() {
            dealt[band][column] ^= 1 << digit;
            let cell = row * down + column * across;
            (labels[cell], grid[cell]) = (dealers[digit][column].into(), digit as u8 + 1);
        }
    }
    (labels, grid)
}
