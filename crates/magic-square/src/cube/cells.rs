//! A cube of numbers in memory.

use alloc::vec::Vec;

use super::shape::{Error, index, volume};
use crate::{Drawing, Grid, Integer};

/// Numbers in a cube of 2 to 16 dimensions, magic or not. The last coordinate is the column, and the
/// one before it the row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube<T> {
    pub(super) order: usize,
    pub(super) dimensions: usize,
    pub(super) cells: Vec<T>,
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
