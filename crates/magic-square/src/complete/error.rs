//! Why a partial square cannot be searched, or was not filled.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use backtrack::Stopped;
use grid_bitset::Position;

use crate::WideSum;

/// The largest order that can be completed.
pub(super) const MAX_ORDER: usize = 1000;
/// The largest order that can be completed to a sum or from a pool.
pub(crate) const MAX_OPEN_ORDER: usize = 32;
/// The most numbers in a pool.
pub(super) const MAX_POOL: usize = 1 << 20;

/// Why a partial square was not completed. Messages count rows and columns from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompleteError {
    /// The grid is empty, or its sides differ.
    #[error("expected a square of at least one cell, found {height} rows of {width}")]
    #[non_exhaustive]
    NotSquare {
        /// The number of rows.
        height: usize,
        /// The number of columns.
        width: usize,
    },
    /// The order is above 1,000.
    #[error("order {order} is too large to complete: the limit is {MAX_ORDER}")]
    #[non_exhaustive]
    TooLarge {
        /// The order of the grid.
        order: usize,
    },
    /// The cell type cannot hold n².
    #[error("a square of order {order} holds {}, which does not fit its cell type", order * order)]
    #[non_exhaustive]
    Overflow {
        /// The order of the grid.
        order: usize,
    },
    /// There is not one number for each cell.
    #[error("the square has {cells} cells and needs as many numbers, givens included, but got {}",
        if found > cells { "more".into() } else { alloc::format!("{found}") })]
    #[non_exhaustive]
    NumberCount {
        /// The cells of the square.
        cells: usize,
        /// The numbers read, which stops at one too many.
        found: usize,
    },
    /// A given is not one of the square's numbers.
    #[error("row {}, column {}: {number} is not one of the square's numbers, which run from \
        {} to {}", position.row() + 1, position.column() + 1, range.start(), range.end())]
    #[non_exhaustive]
    UnknownNumber {
        /// Where it stands.
        position: Position,
        /// The given.
        number: WideSum,
        /// From the least of the square's numbers to the greatest.
        range: Box<RangeInclusive<WideSum>>,
    },
    /// A number is given more often than it occurs among the square's numbers.
    #[error("row {}, column {}: {number} is used once too often; it is also at row {}, column {}",
        position.row() + 1, position.column() + 1, first.row() + 1, first.column() + 1)]
    #[non_exhaustive]
    Repeated {
        /// The cell that is one too many.
        position: Position,
        /// The given.
        number: WideSum,
        /// The first cell that holds it.
        first: Position,
    },
    /// The order is above 32, and there is a sum or a pool.
    #[error(
        "order {order} is too large to complete to a sum or from a pool: the limit is {MAX_OPEN_ORDER}"
    )]
    #[non_exhaustive]
    TooLargeForSum {
        /// The order of the grid.
        order: usize,
    },
    /// The pool has fewer numbers than the square has cells, or more than 2²⁰.
    #[error("the pool must have from {cells} to {MAX_POOL} numbers, givens included, but has {}",
        if *found > MAX_POOL { "more".into() } else { alloc::format!("{found}") })]
    #[non_exhaustive]
    PoolSize {
        /// The cells of the square.
        cells: usize,
        /// The numbers read, which stops at one too many.
        found: usize,
    },
    /// The givens leave the sum open, so there are completions without end.
    #[error("the givens imply no sum, so the completions are endless")]
    NoImpliedSum,
    /// The completions to a sum cannot be counted, as they have no end.
    #[error("no completion has only positive numbers, and the others are endless")]
    Endless,
    /// The equations of a large square of a narrow kind led to factors above 2⁴⁰.
    #[error("the sums of this kind and order are too intricate to solve for free numbers")]
    TooIntricate,
    /// It is proved that there is no completion. Only [`complete`](crate::complete) gives this.
    #[error("the square has no completion")]
    NoSolution,
    /// The budget or memory ran out before a completion was found or ruled out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
