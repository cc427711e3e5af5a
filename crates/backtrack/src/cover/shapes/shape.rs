//! A set of cells, its orientations and its placements.

use alloc::vec::Vec;

use super::motions::Orientation;
use super::{Cell, Motions, ShapeError};

/// The most cells in the box around a shape.
pub(super) const MOST_CELLS: usize = 1 << 24;

/// A set of squares or cubes: a piece, or a region to fill. It need not be connected.
///
/// A shape is moved so that its least row, column and layer are 0. So two shapes are equal if one
/// slides onto the other.
///
/// ```
/// use backtrack::cover::shapes::{Motions, Shape};
///
/// let ell: Shape = "#.\n##".parse()?;
/// assert_eq!(ell, Shape::from_cells([(5, 5), (6, 5), (6, 6)])?);
/// assert_eq!(ell.orientations(Motions::TurnAndFlip).len(), 4);
/// assert_eq!(ell.placements(&Shape::rectangle(2, 3)?, Motions::TurnAndFlip).count(), 8);
/// # Ok::<(), backtrack::cover::shapes::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    /// Ascending, and not empty.
    cells: Vec<Cell>,
}

/// The least or the greatest coordinate on each axis.
fn corner(cells: &[Cell], pick: fn(i32, i32) -> i32) -> Cell {
    cells
        .iter()
        .copied()
        .reduce(|a, b| a.zip(b, pick))
        .unwrap_or_default()
}

/// Slides `cells` to the origin, and keeps their order.
fn move_to_origin(cells: &mut [Cell]) {
    let least = corner(cells, i32::min);
    cells
        .iter_mut()
        .for_each(|cell| *cell = cell.zip(least, |at, least| at - least));
}

fn check_box(sides: [usize; 3]) -> Result<(), ShapeError> {
    match sides.into_iter().fold(1, usize::saturating_mul) {
        0 => Err(ShapeError::Empty),
        1..=MOST_CELLS => Ok(()),
        _ => Err(ShapeError::TooLarge),
    }
}

impl Shape {
    /// The shape of these cells, given as `(row, column)` or `(row, column, layer)`.
    ///
    /// # Errors
    /// There is no cell, one is repeated, or the box around them has over 2²⁴ cells.
    pub fn from_cells(
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Result<Self, ShapeError> {
        let mut cells = Vec::from_iter(cells.into_iter().take(MOST_CELLS + 1).map(Into::into));
        tiny_sort::unstable::sort(&mut cells);
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(ShapeError::RepeatedCell(pair[0]));
        }
        if cells.is_empty() {
            return Err(ShapeError::Empty);
        }
        let (least, most) = (corner(&cells, i32::min).0, corner(&cells, i32::max).0);
        check_box(
            [0, 1, 2].map(|axis| (most[axis].abs_diff(least[axis]) as usize).saturating_add(1)),
        )?;
        Ok(Self::of(cells))
    }

    /// The shape of cells that are known to make one.
    pub(super) fn of(mut cells: Vec<Cell>) -> Self {
        move_to_origin(&mut cells);
        tiny_sort::unstable::sort(&mut cells);
        Self { cells }
    }

    /// A rectangle in the plane.
    ///
    /// # Errors
    /// It has no cell, or over 2²⁴.
    pub fn rectangle(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        Self::cuboid(rows, columns, 1)
    }

    /// A box in space.
    ///
    /// # Errors
    /// It has no cell, or over 2²⁴.
    pub fn cuboid(rows: usize, columns: usize, layers: usize) -> Result<Self, ShapeError> {
        check_box([rows, columns, layers])?;
        let cell = |n: usize| {
            Cell([n / columns / rows, n / columns % rows, n % columns].map(|at| at as i32))
        };
        let cells = (0..rows * columns * layers).map(cell).collect();
        Ok(Self { cells })
    }

    /// The cells, layer by layer in reading order.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether it has this cell.
    #[must_use]
    pub fn contains(&self, cell: impl Into<Cell>) -> bool {
        self.index(cell.into()).is_some()
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    /// The layers, rows and columns of the box around it.
    pub(super) fn sides(&self) -> [usize; 3] {
        corner(&self.cells, i32::max)
            .0
            .map(|most| most as usize + 1)
    }

    /// Where each cell goes when the shape is turned and slid back to the origin.
    pub(super) fn images(&self, orientation: Orientation) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.cells.iter().map(|&cell| orientation.apply(cell)));
        move_to_origin(&mut cells);
        cells
    }

    /// The different shapes that `motions` make of it, ascending. The first is thus the same for
    /// all of them.
    #[must_use]
    pub fn orientations(&self, motions: Motions) -> Vec<Self> {
        let turned = |orientation| Self::of(self.images(orientation));
        let mut shapes = Vec::from_iter(motions.orientations().map(turned));
        tiny_sort::unstable::sort(&mut shapes);
        shapes.dedup();
        shapes
    }

    /// Every different set of cells of `region` that the shape can be moved onto. Each is ascending.
    pub fn placements<'a>(
        &self,
        region: &'a Self,
        motions: Motions,
    ) -> impl Iterator<Item = Vec<Cell>> + use<'a> {
        self.orientations(motions)
            .into_iter()
            .flat_map(move |shape| {
                region.cells.iter().filter_map(move |&anchor| {
                    let shift = anchor.zip(shape.cells[0], |to, from| to - from);
                    let cells = shape
                        .cells
                        .iter()
                        .map(|cell| cell.zip(shift, |at, by| at + by));
                    cells
                        .clone()
                        .all(|cell| region.contains(cell))
                        .then(|| cells.collect())
                })
            })
    }
}
