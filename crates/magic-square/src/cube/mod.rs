//! Magic cubes and hypercubes.
//!
//! ```
//! use magic_square::cube::{Construction, Kind};
//!
//! let cube = Construction::new(3, 3)?.build::<u8>()?;
//! assert_eq!(cube.constant(), Some(42));
//! assert_eq!(cube.kinds(), [Kind::SemiMagic, Kind::Magic]);
//! assert_eq!(cube.layers().count(), 3);
//!
//! // Any cell of a huge one, without building it.
//! assert_eq!(Construction::new(1001, 6)?.get(&[500; 6]), Some(1001_u64.pow(6) / 2 + 1));
//! # Ok::<(), magic_square::cube::Error>(())
//! ```

mod construction;
mod halves;
mod kind;

use alloc::vec::Vec;

pub use construction::Construction;
pub use kind::Kind;

use crate::{Drawing, Grid, Integer, WideSum};

/// The most dimensions of a cube.
const MAX_DIMENSIONS: usize = 16;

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
fn volume(order: usize, dimensions: usize) -> Result<Option<u64>, Error> {
    if order == 0 || !(2..=MAX_DIMENSIONS).contains(&dimensions) {
        return Err(Error::BadShape);
    }
    Ok((order as u64).checked_pow(dimensions as u32))
}

/// The place of a cell in reading order, unless it is outside the cube.
fn index(order: usize, dimensions: usize, position: &[usize]) -> Option<u64> {
    let is_inside = position.len() == dimensions && position.iter().all(|&x| x < order);
    is_inside.then(|| {
        position
            .iter()
            .fold(0, |index, &x| index * order as u64 + x as u64)
    })
}

/// Numbers in a cube of 2 to 16 dimensions, magic or not. The last coordinate is the column, and the
/// one before it the row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube<T> {
    order: usize,
    dimensions: usize,
    cells: Vec<T>,
}

impl<T: Integer> Cube<T> {
    /// The cube of these numbers, layer by layer in reading order.
    ///
    /// # Errors
    /// The shape is unfit, or there is not one number for each cell.
    pub fn from_vec(order: usize, dimensions: usize, cells: Vec<T>) -> Result<Self, Error> {
        let found = cells.len();
        if volume(order, dimensions)? != Some(found as u64) {
            return Err(Error::CellCount {
                order,
                dimensions,
                found,
            });
        }
        Ok(Self {
            order,
            dimensions,
            cells,
        })
    }

    /// The number of cells along an edge.
    #[must_use]
    pub fn order(&self) -> usize {
        self.order
    }

    /// The number of coordinates of a cell.
    #[must_use]
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// The numbers, layer by layer in reading order.
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The number at `position`, or `None` outside the cube.
    #[must_use]
    pub fn get(&self, position: &[usize]) -> Option<T> {
        Some(self.cells[index(self.order, self.dimensions, position)? as usize])
    }

    /// The squares that the cube is a stack of.
    pub fn layers(&self) -> impl Iterator<Item = Grid<T>> {
        let n = self.order;
        (self.cells.chunks(n * n)).flat_map(move |cells| Grid::from_vec(n, n, cells.to_vec()))
    }

    /// The sum of each line along an axis, if the cube is semi-magic.
    #[must_use]
    pub fn constant(&self) -> Option<T::Sum> {
        self.is(Kind::SemiMagic)
            .then(|| T::narrow(WideSum(self.first_sum())))
    }

    /// Every kind of the cube, in the order of [`Kind::ALL`].
    #[must_use]
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::ALL
            .iter()
            .copied()
            .filter(|&kind| self.is(kind))
            .collect()
    }

    /// A picture of the layers side by side, with thick lines between them. Each further dimension
    /// adds rows of layers.
    ///
    /// # Errors
    /// The picture does not fit in memory.
    pub fn drawing(&self) -> Result<Drawing, Error> {
        let n = self.order;
        let width = (n * n).min(self.cells.len() / n);
        let grid = Grid::from_fn(self.cells.len() / width, width, |at| {
            let layer = at.row() / n * n + at.column() / n;
            self.cells[(layer * n + at.row() % n) * n + at.column() % n]
        });
        let mut drawing = Drawing::new(&grid.or(Err(Error::OutOfMemory))?);
        drawing.boxes(n, n);
        Ok(drawing)
    }
}
