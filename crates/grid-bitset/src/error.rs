//! Why a grid could not be made.

use crate::Size;

/// Why a grid could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The cells do not fit in memory.
    #[error("a grid of {height} rows and {width} columns does not fit in memory")]
    #[non_exhaustive]
    TooLarge {
        /// The rows asked for.
        height: usize,
        /// The columns asked for.
        width: usize,
    },
    /// The number of values is not the number of cells.
    #[error("a {size} grid has {} cells, but {found} values were given", size.area())]
    #[non_exhaustive]
    WrongLength {
        /// The size asked for.
        size: Size,
        /// The number of values given.
        found: usize,
    },
    /// The rows differ in length.
    #[error("row {} has length {found}, but row 1 has length {expected}", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs, from 0. The message counts from 1.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
}

impl GridError {
    pub(crate) const fn too_large(height: usize, width: usize) -> Self {
        Self::TooLarge { height, width }
    }
}

impl Size {
    /// A size of `height` rows and `width` columns.
    ///
    /// # Errors
    /// If the number of cells overflows a `usize`.
    #[inline]
    pub const fn new(height: usize, width: usize) -> Result<Self, GridError> {
        match Self::checked(height, width) {
            Some(size) => Ok(size),
            None => Err(GridError::too_large(height, width)),
        }
    }
}
