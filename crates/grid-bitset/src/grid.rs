//! A rectangle of values, stored row by row in one vector.

use crate::{GridError, Line, Position, Size, Symmetry};
use alloc::vec::{self, Vec};
use core::ops::{Index, IndexMut};
use core::slice;
use core::str::FromStr;

/// A rectangle of values, stored row by row in one vector.
///
/// Indexing panics outside the grid; [`get`](Self::get) does not. Steps, rays and the positions of
/// lines belong to its [`size`](Self::size). Grids sort by height, then by width, and then by their
/// values in reading order.
///
/// ```
/// use grid_bitset::{Grid, Line};
///
/// let mut grid = Grid::from_fn(2, 3, |at| 10 * at.row() + at.column())?;
/// grid[(0, 2)] = 7;
/// assert!(grid.line(Line::Column(2)).unwrap().eq(&[7, 12]));
/// assert_eq!(grid.get((2, 0)), None);
/// # Ok::<(), grid_bitset::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

/// An empty vector with room for every cell.
fn reserve<T>(size: Size) -> Result<Vec<T>, GridError> {
    let mut cells = Vec::new();
    cells
        .try_reserve_exact(size.area())
        .map_err(|_| GridError::too_large(size.height(), size.width()))?;
    Ok(cells)
}

impl<T> Grid<T> {
    /// A grid with the same value in every cell.
    ///
    /// # Errors
    /// If it does not fit in memory.
    pub fn filled(height: usize, width: usize, value: T) -> Result<Self, GridError>
    where
        T: Clone,
    {
        let size = Size::new(height, width)?;
        let mut cells = reserve(size)?;
        cells.resize(size.area(), value);
        Ok(Self { size, cells })
    }

    /// A grid of the values that `value` gives for each position, asked in reading order.
    ///
    /// # Errors
    /// If it does not fit in memory.
    #[inline]
    pub fn from_fn(
        height: usize,
        width: usize,
        mut value: impl FnMut(Position) -> T,
    ) -> Result<Self, GridError> {
        let size = Size::new(height, width)?;
        let mut cells = reserve(size)?;
        if width > 0 {
            // One `extend` a row has a known length, so the compiler can vectorise it.
            for row in 0..height {
                cells.extend((0..width).map(|column| value(Position::new(row, column))));
            }
        }
        Ok(Self { size, cells })
    }

    /// A grid that takes over values in reading order, without copying them.
    ///
    /// # Errors
    /// If there is not exactly one value for each cell.
    pub fn from_vec(height: usize, width: usize, cells: Vec<T>) -> Result<Self, GridError> {
        let size = Size::new(height, width)?;
        if cells.len() != size.area() {
            return Err(GridError::WrongLength {
                size,
                found: cells.len(),
            });
        }
        Ok(Self { size, cells })
    }

    /// A grid of these rows.
    ///
    /// # Errors
    /// If the rows differ in length, or do not fit in memory.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, GridError> {
        let mut cells = Vec::new();
        let (mut height, mut width) = (0, 0);
        for row in rows {
            let start = cells.len();
            let mut row = row.into_iter();
            while let Some(value) = row.next() {
                if cells.len() == cells.capacity() {
                    let more = row.size_hint().0.saturating_add(1);
                    let length = more.saturating_add(cells.len() - start).max(width);
                    cells
                        .try_reserve(more)
                        // Where there is no memory to double, there may be for a little more.
                        .or_else(|_| cells.try_reserve_exact(more.max(cells.len() / 16)))
                        .map_err(|_| GridError::too_large(height + 1, length))?;
                }
                cells.push(value);
            }
            let found = cells.len() - start;
            if height > 0 && found != width {
                return Err(GridError::Ragged {
                    row: height,
                    expected: width,
                    found,
                });
            }
            (height, width) = (height + 1, found);
        }
        Self::from_vec(height, width, cells)
    }

    /// The height and width.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.size.height()
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.size.width()
    }

    /// The value at a position, or `None` outside the grid.
    #[inline]
    pub fn get(&self, position: impl Into<Position>) -> Option<&T> {
        self.cells.get(self.size.index(position)?)
    }

    /// The value at a position, to change, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, position: impl Into<Position>) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(position)?)
    }

    /// Exchanges the values of two cells.
    ///
    /// # Panics
    /// If a position is outside the grid, as indexing does.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: impl Into<Position>, b: impl Into<Position>) {
        let (a, b) = (
            self.size.expect_index(a.into()),
            self.size.expect_index(b.into()),
        );
        self.cells.swap(a, b);
    }

    /// All values in reading order.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// All values in reading order, to change.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Gives up the values, in reading order.
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// Iterates over the values in reading order.
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Iterates over the values in reading order, to change them.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Each position with its value, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Position, &T)> + Clone {
        self.size.positions().zip(&self.cells)
    }

    /// A row, or `None` past the last.
    #[inline]
    pub fn row(&self, row: usize) -> Option<&[T]> {
        (row < self.height()).then(|| &self.cells[row * self.width()..][..self.width()])
    }

    /// A row to change, or `None` past the last.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        let width = self.width();
        (row < self.height()).then(|| &mut self.cells[row * width..][..width])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.height()).map(|row| &self.cells[row * self.width()..][..self.width()])
    }

    /// The rows, from the top, to change.
    pub fn rows_mut(&mut self) -> impl ExactSizeIterator<Item = &mut [T]> {
        let size = self.size;
        // A grid of width 0 still has its rows, though there is no chunk for them.
        let mut chunks = self.cells.chunks_exact_mut(size.width().max(1));
        (0..size.height()).map(move |_| chunks.next().unwrap_or_default())
    }

    /// The columns, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        (0..self.width()).map(move |column| self.rows().map(move |row| &row[column]))
    }

    /// The values along a line, or `None` if the grid has no such line.
    #[inline]
    pub fn line(
        &self,
        line: Line,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        Some(self.size.line(line)?.map(|at| &self[at]))
    }

    /// The values of the block with this top left corner, in reading order, or `None` if it
    /// reaches outside the grid.
    pub fn block(
        &self,
        corner: impl Into<Position>,
        height: usize,
        width: usize,
    ) -> Option<impl ExactSizeIterator<Item = &T> + Clone> {
        Some(self.size.block(corner, height, width)?.map(|at| &self[at]))
    }

    /// A grid of the same size with `f` applied to each value. It allocates as `clone` does.
    pub fn map<'a, U>(&'a self, f: impl FnMut(&'a T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            cells: self.cells.iter().map(f).collect(),
        }
    }

    /// A turned or flipped copy. It allocates as `clone` does.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self
    where
        T: Clone,
    {
        let (size, back) = (symmetry.apply_to_size(self.size), symmetry.inverse());
        let cells = size
            .positions()
            .map(|at| self[back.apply_inside(at, size)].clone())
            .collect();
        Self { size, cells }
    }
}

/// Reads a row from each line and a cell from each character, spaces included. Empty lines and a
/// byte order mark are passed over, and lines may end in LF, CRLF or CR.
impl FromStr for Grid<char> {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        Self::from_rows(lines.filter(|line| !line.is_empty()).map(str::chars))
    }
}

/// The grid with no rows and no columns.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            size: Size::default(),
            cells: Vec::new(),
        }
    }
}

impl<T, P: Into<Position>> Index<P> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: P) -> &T {
        &self.cells[self.size.expect_index(position.into())]
    }
}

impl<T, P: Into<Position>> IndexMut<P> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: P) -> &mut T {
        &mut self.cells[self.size.expect_index(position.into())]
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
