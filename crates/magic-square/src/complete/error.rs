//! Why a partial square cannot be searched, or was not filled.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use backtrack::Stopped;
use grid_bitset::Position;

use crate::WideSum;

/// The largest order that can be completed.
pub(super) const MAX_ORDER: usize = 1000;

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
    /// It is proved that there is no completion. Only [`complete`](crate::complete) gives this.
    #[error("the square has no completion")]
    NoSolution,
    /// The budget or memory ran out before a completion was found or ruled out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
