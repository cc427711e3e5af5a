//! The order and dimensions of a cube, and why there may be none.

/// The most dimensions of a cube.
pub(super) const MAX_DIMENSIONS: usize = 16;

/// Why there is no cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The order is 0, or the dimensions are not from 2 to 16.
    #[error("a cube has an order from 1 and from 2 to {MAX_DIMENSIONS} dimensions")]
    BadShape,
    /// No magic cube of order 2 exists.
    #[error(
        "no magic cube of order 2 exists: two lines share a cell, so two numbers would be equal"
    )]
    Impossible,
    /// The greatest number does not fit in the cell type, or in `u64`.
    #[error("the numbers of this cube do not fit in {cell_type}")]
    #[non_exhaustive]
    Overflow {
        /// The name of the type, such as `u8`.
        cell_type: &'static str,
    },
    /// There is not one number for each cell.
    #[error("{found} numbers do not fill a cube of order {order} in {dimensions} dimensions")]
    #[non_exhaustive]
    CellCount {
        /// The order asked for.
        order: usize,
        /// The dimensions asked for.
        dimensions: usize,
        /// How many numbers there are.
        found: usize,
    },
    /// The cube does not fit in memory.
    #[error("the cube does not fit in memory")]
    OutOfMemory,
}

/// The number of cells, if it fits in `u64`.
pub(super) fn volume(order: usize, dimensions: usize) -> Result<Option<u64>, Error> {
    if order == 0 || !(2..=MAX_DIMENSIONS).contains(&dimensions) {
        return Err(Error::BadShape);
    }
    Ok((order as u64).checked_pow(dimensions as u32))
}

/// The place of a cell in reading order, unless it is outside the cube.
pub(super) fn index(order: usize, dimensions: usize, position: &[usize]) -> Option<u64> {
    let is_inside = position.len() == dimensions && position.iter().all(|&x| x < order);
    is_inside.then(|| {
        position
            .iter()
            .fold(0, |index, &x| index * order as u64 + x as u64)
    })
}
