//! Latin squares, which have each symbol once in every row and column, and orthogonal sets of them.
//!
//! ```
//! use magic_square::{Kind, latin};
//!
//! assert!(latin::is_latin(&latin::random(10, 2024)?));
//!
//! let set = latin::orthogonal_set(12, 2)?;
//! assert!(latin::are_orthogonal(&set[0], &set[1]));
//! assert!(Kind::SemiMagic.holds(&latin::semi_magic(&set[0], &set[1])?));
//! assert!(latin::orthogonal_set(6, 2).unwrap_err().is_impossible());
//! # Ok::<(), latin::Error>(())
//! ```

mod field;
mod walk;

use alloc::{vec, vec::Vec};

use backtrack::Rng;

use crate::Grid;
use field::Field;

/// The most cells of a square, or of a whole set.
const MAX_CELLS: usize = 1 << 24;
/// The largest order of a uniformly random square.
const MAX_RANDOM: usize = 256;

/// Why Latin squares were not built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There would be no cells, or more than 2²⁴ in all.
    #[error("the squares must have from 1 to {MAX_CELLS} cells in all")]
    BadSize,
    /// A random square above order 256 was asked for.
    #[error("the order of a uniformly random Latin square is at most {MAX_RANDOM}")]
    TooLargeForRandom,
    /// It is proved that there is no such set.
    #[error("no {count} orthogonal Latin squares of order {order} exist: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// The order asked for.
        order: usize,
        /// The squares asked for.
        count: usize,
        /// The proof in brief, or its source.
        reason: &'static str,
    },
    /// Such a set may exist, but this crate has no construction for it.
    #[error(
        "there is no construction here for {count} orthogonal Latin squares of order {order}, \
        only for {most}: one less than the least prime power in the order"
    )]
    #[non_exhaustive]
    NoConstruction {
        /// The order asked for.
        order: usize,
        /// The squares asked for.
        count: usize,
        /// The most that are built at this order.
        most: usize,
    },
    /// Two squares are not orthogonal Latin squares.
    #[error("the squares are not orthogonal Latin squares")]
    NotOrthogonal,
    /// The squares do not fit in memory.
    #[error("the squares do not fit in memory")]
    OutOfMemory,
}

impl Error {
    /// Whether it is proved that the set asked for does not exist.
    #[must_use]
    pub const fn is_impossible(&self) -> bool {
        matches!(self, Self::Impossible { .. })
    }
}

/// The rank of each cell's symbol, from 0, if the grid is a Latin square.
fn ranks<T: Ord>(grid: &Grid<T>) -> Option<Vec<usize>> {
    let n = grid.height();
    let mut symbols: Vec<_> = grid.row(0).filter(|row| row.len() == n)?.iter().collect();
    symbols.sort_unstable();
    let (mut in_row, mut in_column) = (vec![false; n * n], vec![false; n * n]);
    let ranks = grid.cells().map(|(at, symbol)| {
        let rank = symbols.binary_search(&symbol).ok()?;
        let seen = [
            &mut in_row[at.row() * n + rank],
            &mut in_column[at.column() * n + rank],
        ];
        seen.into_iter()
            .all(|seen| !core::mem::replace(seen, true))
            .then_some(rank)
    });
    ranks.collect()
}

/// Whether the grid is square and has the same n symbols once in every row and column.
#[must_use]
pub fn is_latin<T: Ord>(grid: &Grid<T>) -> bool {
    ranks(grid).is_some()
}

/// Whether both are Latin squares, and every pair of their symbols meets in just one cell.
#[must_use]
pub fn are_orthogonal<T: Ord, U: Ord>(first: &Grid<T>, second: &Grid<U>) -> bool {
    semi_magic(first, second).is_ok()
}

/// The semi-magic square of 1 to n² whose two digits in base n are the ranks of the symbols in two
/// orthogonal Latin squares.
///
/// # Errors
/// They are not orthogonal Latin squares.
pub fn semi_magic<T: Ord, U: Ord>(high: &Grid<T>, low: &Grid<U>) -> Result<Grid<u64>, Error> {
    let n = high.height();
    let digits = ranks(high).zip(ranks(low)).filter(|_| low.height() == n);
    let (high, low) = digits.ok_or(Error::NotOrthogonal)?;
    let mut seen = vec![false; n * n];
    let numbers = high.iter().zip(low).map(|(high, low)| {
        let number = high * n + low;
        (!core::mem::replace(&mut seen[number], true)).then_some(number as u64 + 1)
    });
    let numbers = numbers.collect::<Option<_>>().ok_or(Error::NotOrthogonal)?;
    Grid::from_vec(n, n, numbers).or(Err(Error::OutOfMemory))
}

fn admit(order: usize, count: usize) -> Result<(), Error> {
    let cells = order.saturating_mul(order).saturating_mul(count);
    (1..=MAX_CELLS)
        .contains(&cells)
        .then_some(())
        .ok_or(Error::BadSize)
}

/// The square of 1 to n whose symbols, from 0, are `symbol(row, column)`.
fn square(n: usize, symbol: impl Fn(usize, usize) -> usize) -> Result<Grid<u32>, Error> {
    Grid::from_fn(n, n, |at| symbol(at.row(), at.column()) as u32 + 1).or(Err(Error::OutOfMemory))
}

/// The Latin square of 1 to n in which each row is the last one moved left by one.
///
/// # Errors
/// The order is 0 or above 4,096.
pub fn cyclic(order: usize) -> Result<Grid<u32>, Error> {
    admit(order, 1)?;
    square(order, |row, column| (row + column) % order)
}

/// A random Latin square of 1 to n, the same for a seed on every platform.
///
/// It takes about 2n³ steps of the walk of Jacobson and Matthews (1996), in whose limit all Latin
/// squares are equally likely.
///
/// # Errors
/// The order is 0 or above 256.
pub fn random(order: usize, seed: u64) -> Result<Grid<u32>, Error> {
    if order > MAX_RANDOM {
        return Err(Error::TooLargeForRandom);
    }
    admit(order, 1)?;
    let rng = &mut Rng::stream(seed, order as u64);
    let symbols = walk::random_square(order, rng);
    let names = permutation(order, rng);
    square(order, |row, column| names[symbols[row * order + column]])
}

fn permutation(n: usize, rng: &mut Rng) -> Vec<usize> {
    let mut items: Vec<_> = (0..n).collect();
    rng.shuffle(&mut items);
    items
}

/// `count` Latin squares of 1 to n, every two of them orthogonal.
///
/// A prime power q has q − 1, which is the most that there can be. Any other order has as many here
/// as its least prime power has (MacNeish's product).
///
/// # Errors
/// The set cannot exist, there is no construction for it, or it has no cells or more than 2²⁴.
pub fn orthogonal_set(order: usize, count: usize) -> Result<Vec<Grid<u32>>, Error> {
    admit(order, 1)?;
    let reason = match (order, count) {
        (1, _) | (_, ..2) => None,
        _ if count >= order => Some("there are at most one fewer than the order"),
        (6, _) => Some("Tarry (1900) tried every square of this order"),
        _ => None,
    };
    if let Some(reason) = reason {
        return Err(Error::Impossible {
            order,
            count,
            reason,
        });
    }
    let fields = Field::factors(order);
    let most = fields
        .iter()
        .map(|field| field.size() - 1)
        .min()
        .unwrap_or(count);
    if count > most {
        return Err(Error::NoConstruction { order, count, most });
    }
    admit(order, count)?;
    let symbol = |slope: usize, row: usize, column: usize| {
        let (mut symbol, mut unit) = (0, 1);
        for field in &fields {
            let digit = |x: usize| x / unit % field.size();
            symbol += unit * field.add(field.multiply(slope, digit(row)), digit(column));
            unit *= field.size();
        }
        symbol
    };
    (1..=count)
        .map(|slope| square(order, |row, column| symbol(slope, row, column)))
        .collect()
}

/// An [`orthogonal_set`] with its rows, its columns and each square's symbols shuffled. This is no
/// uniform sample of all sets.
///
/// # Errors
/// As for [`orthogonal_set`].
pub fn shuffled_orthogonal_set(
    order: usize,
    count: usize,
    seed: u64,
) -> Result<Vec<Grid<u32>>, Error> {
    let (set, rng) = (
        orthogonal_set(order, count)?,
        &mut Rng::stream(seed, order as u64),
    );
    let (rows, columns) = (permutation(order, rng), permutation(order, rng));
    let shuffled = set.into_iter().map(|grid| {
        let names = permutation(order, rng);
        square(order, |row, column| {
            names[grid[(rows[row], columns[column])] as usize - 1]
        })
    });
    shuffled.collect()
}
