//! Whether a grid has room for a cell or a digit.

use super::{Candidates, Cell};

/// A cell or a digit that the grid has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RangeError {
    /// The cell lies outside the grid.
    #[error("{cell} is outside the {side}×{side} grid")]
    #[non_exhaustive]
    Cell {
        /// The cell asked for.
        cell: Cell,
        /// The side of the grid.
        side: usize,
    },
    /// The number is larger than the side of the grid.
    #[error("{cell} holds {value}, but the digits of a {side}×{side} grid end at {side}")]
    #[non_exhaustive]
    Digit {
        /// Where the number was to go.
        cell: Cell,
        /// The number.
        value: u8,
        /// The side of the grid.
        side: usize,
    },
    /// There is not one value for each cell.
    #[error("found {found} values, but a {side}×{side} grid has {}", side.saturating_mul(*side))]
    #[non_exhaustive]
    Length {
        /// The number of values.
        found: usize,
        /// The side of the grid.
        side: usize,
    },
}

impl RangeError {
    /// The place of `cell` in reading order, if a grid of `side` has it.
    pub(crate) fn check_cell(cell: Cell, side: usize) -> Result<usize, Self> {
        cell.index(side).ok_or(Self::Cell { cell, side })
    }

    /// The place of `cell` in reading order, if a grid of `side` has it and all of `digits`.
    pub(crate) fn check_digits(cell: Cell, digits: Candidates, side: usize) -> Result<usize, Self> {
        let index = Self::check_cell(cell, side)?;
        match (digits - Candidates::up_to(side)).first().map(u8::from) {
            Some(value) => Err(Self::Digit { cell, value, side }),
            None => Ok(index),
        }
    }

    /// Checks that `values` fill a grid of `side` with its digits and zeros.
    #[inline]
    pub(crate) fn check_values(values: &[u8], side: usize) -> Result<(), Self> {
        let found = values.len();
        if found != side * side {
            return Err(Self::Length { found, side });
        }
        match values.iter().position(|&value| usize::from(value) > side) {
            Some(at) => Err(Self::Digit {
                cell: Cell::at(at, side),
                value: values[at],
                side,
            }),
            None => Ok(()),
        }
    }
}
