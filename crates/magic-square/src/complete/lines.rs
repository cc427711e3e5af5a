//! The sets of cells whose sums a kind fixes.
//!
//! In every kind, such a set sums to its size times the mean of the square's numbers.

use alloc::{vec, vec::Vec};

use ethnum::I256;

use crate::{Grid, Integer, Kind, WideSum};

/// Whether the diagonals of a square of this kind must have its constant.
pub(super) fn has_diagonals(kind: Kind) -> bool {
    !matches!(kind, Kind::SemiMagic | Kind::Franklin)
}

/// Every set of `kind`, the rows first.
pub(crate) fn all(n: usize, kind: Kind) -> Vec<Vec<usize>> {
    let mut sets: Vec<_> = straight(n, has_diagonals(kind)).collect();
    let Ok(()) = of_kind::<core::convert::Infallible>(n, kind, |set| {
        sets.push(set);
        Ok(())
    });
    sets
}

/// Whether every set of `kind` has its share of the first row's sum.
pub(crate) fn hold<T: Integer>(square: &Grid<T>, kind: Kind) -> bool {
    let (n, cells) = (square.height(), square.as_slice());
    let sum = |set: &[usize]| {
        set.iter()
            .map(|&cell| WideSum::of(cells[cell]).0)
            .sum::<I256>()
    };
    let constant = sum(&Vec::from_iter(0..n));
    let check = |set: Vec<usize>| {
        (sum(&set) * n as i128 == constant * set.len() as i128)
            .then_some(())
            .ok_or(())
    };
    straight(n, has_diagonals(kind))
        .try_for_each(check)
        .and_then(|()| of_kind(n, kind, check))
        .is_ok()
}

/// The cells, in row-major numbering, of the rows, then the columns, then the two diagonals.
pub(super) fn straight(n: usize, diagonals: bool) -> impl Iterator<Item = Vec<usize>> {
    let rows = (0..n).map(move |row| (row * n, 1));
    let columns = (0..n).map(move |column| (column, n));
    let slants = [(0, n + 1), (n - 1, n - 1)]
        .into_iter()
        .filter(move |_| diagonals);
    let cells = move |(start, step)| (0..n).map(|i| start + i * step).collect();
    rows.chain(columns).chain(slants).map(cells)
}

/// Passes the further sets of `kind` to `add`, until it fails.
pub(super) fn of_kind<E>(
    n: usize,
    kind: Kind,
    mut add: impl FnMut(Vec<usize>) -> Result<(), E>,
) -> Result<(), E> {
    use Kind::{Associative, Bordered, Compact, Franklin, MostPerfect, Pandiagonal, Ultramagic};
    let at = |row: usize, column: usize| row % n * n + column % n;
    let cells = || (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
    let half = n / 2;
    if matches!(kind, Associative | Ultramagic) {
        (0..n * n / 2).try_for_each(|cell| add(vec![cell, n * n - 1 - cell]))?;
        if n % 2 == 1 {
            add(vec![at(half, half)])?;
        }
    }
    if matches!(kind, Pandiagonal | Ultramagic) {
        for k in 1..n {
            add((0..n).map(|i| at(i, i + k)).collect())?;
            add((0..n).map(|i| at(i, n - 1 - i + k)).collect())?;
        }
    }
    if matches!(kind, Compact | MostPerfect | Franklin) && n > 1 {
        for (r, c) in cells() {
            add(vec![at(r, c), at(r, c + 1), at(r + 1, c), at(r + 1, c + 1)])?;
        }
    }
    if kind == MostPerfect {
        for (r, c) in cells().take(half * n) {
            add(vec![at(r, c), at(r + half, c + half)])?;
        }
    }
    if kind == Bordered {
        // Peeling a ring keeps a square magic just if the two ends of each line make a pair.
        for near in 0..n.saturating_sub(3) / 2 {
            let far = n - 1 - near;
            add(vec![at(near, near), at(far, far)])?;
            add(vec![at(near, far), at(far, near)])?;
            for i in near + 1..far {
                add(vec![at(near, i), at(far, i)])?;
                add(vec![at(i, near), at(i, far)])?;
            }
        }
    }
    if kind == Franklin && n.is_multiple_of(2) {
        for k in 0..n {
            for range in [0..half, half..n] {
                add(range.clone().map(|i| at(k, i)).collect())?;
                add(range.map(|i| at(i, k)).collect())?;
            }
            let bend = |i: usize| i.min(n - 1 - i);
            add((0..n).map(|i| at(k + bend(i), i)).collect())?;
            add((0..n).map(|i| at(k + n - bend(i), i)).collect())?;
            add((0..n).map(|i| at(i, k + bend(i))).collect())?;
            add((0..n).map(|i| at(i, k + n - bend(i))).collect())?;
        }
    }
    Ok(())
}
