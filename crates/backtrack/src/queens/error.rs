//! What can go wrong with a board of queens.

use alloc::vec::Vec;

use crate::{Position, Stopped};

/// Why there is no answer. Fields count rows and columns from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is beyond a limit of this module.
    #[error("a board of side {side} is too large: the limit here is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The side asked for.
        side: usize,
        /// The largest side allowed.
        limit: usize,
    },
    /// There is not enough memory for the board.
    #[error("the board does not fit in memory")]
    OutOfMemory,
    /// A queen's column is not on the board.
    #[error("the queen of row {} is in column {}, off a board of side {side}", queen.row() + 1, queen.column() as u128 + 1)]
    #[non_exhaustive]
    OffBoard {
        /// The queen.
        queen: Position,
        /// The side of the board, which is its number of rows.
        side: usize,
    },
    /// Two queens share a column or a diagonal.
    #[error(
        "the queens at row {}, column {} and row {}, column {} attack each other",
        first.row() + 1, first.column() + 1, second.row() + 1, second.column() + 1
    )]
    #[non_exhaustive]
    Attack {
        /// The upper queen.
        first: Position,
        /// The first queen from the top that another above it attacks.
        second: Position,
    },
    /// It is proved that the queens cannot be placed.
    #[error("the board has no solution")]
    NoSolution,
    /// The budget ran out, so there may or may not be a solution.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    pub(super) fn unless_within(side: usize, limit: usize) -> Result<(), Self> {
        if side > limit {
            Err(Self::TooLarge { side, limit })
        } else {
            Ok(())
        }
    }
}

/// An empty vector with room for `len` items.
pub(super) fn reserve<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).or(Err(Error::OutOfMemory))?;
    Ok(items)
}
