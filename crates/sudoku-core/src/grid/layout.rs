//! The shape of a grid: its side and its boxes.

use alloc::{sync::Arc, vec, vec::Vec};

use super::{Cell, MAX_SIDE};

/// A square grid and the way it is cut into boxes: rectangles, jigsaw pieces, or not at all.
///
/// ```
/// use sudoku_core::{Cell, Layout};
///
/// let layout = Layout::new(6)?;
/// assert_eq!(layout, Layout::boxes(2, 3)?);
/// assert_eq!(layout.box_of(Cell::new(2, 3).unwrap()), Some(3));
/// # Ok::<(), sudoku_core::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    side: u8,
    boxes: Boxes,
}

/// Each way to cut a grid has one value, so that equal layouts compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Boxes {
    None,
    /// At least 2 high and 2 wide.
    Rectangles {
        height: u8,
    },
    /// Each cell's box, numbered in the order that boxes first appear.
    Jigsaw(Arc<[u8]>),
}

/// Why there is no such [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The side is 0 or above 64.
    #[error("a side of {0} is outside the limit of 1 to {MAX_SIDE}")]
    Side(usize),
    /// The number of cells is not a square.
    #[error("{0} cells do not make a square grid")]
    NotSquare(usize),
    /// A jigsaw piece has too few or too many cells.
    #[error("the region of {first} has {found} cells, but each must have {side}")]
    #[non_exhaustive]
    RegionSize {
        /// The piece's first cell in reading order.
        first: Cell,
        /// Its number of cells.
        found: usize,
        /// The side of the grid.
        side: usize,
    },
}

impl Layout {
    /// The 9×9 grid with 3×3 boxes.
    pub const CLASSIC: Self = Self {
        side: 9,
        boxes: Boxes::Rectangles { height: 3 },
    };

    /// A grid with the squarest boxes that are no higher than wide. A prime side has none.
    ///
    /// # Errors
    /// The side is 0 or above 64.
    pub fn new(side: usize) -> Result<Self, LayoutError> {
        Self::without_boxes(side)?;
        let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height));
        let height = height.unwrap_or(1);
        Self::boxes(height, side / height)
    }

    /// A grid whose boxes have `height` rows and `width` columns. Its side is their product.
    ///
    /// # Errors
    /// That side is 0 or above 64.
    pub fn boxes(height: usize, width: usize) -> Result<Self, LayoutError> {
        let mut layout = Self::without_boxes(height.saturating_mul(width))?;
        if height > 1 && width > 1 {
            let height = height as u8;
            layout.boxes = Boxes::Rectangles { height };
        }
        Ok(layout)
    }

    /// A grid with rows and columns only: a Latin square.
    ///
    /// # Errors
    /// The side is 0 or above 64.
    pub fn without_boxes(side: usize) -> Result<Self, LayoutError> {
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(LayoutError::Side(side));
        }
        let (side, boxes) = (side as u8, Boxes::None);
        Ok(Self { side, boxes })
    }

    /// A grid cut into pieces of any shape. `labels` names each cell's piece, in reading order.
    ///
    /// ```
    /// let layout = sudoku_core::Layout::jigsaw(b"aaabcabbccdbcddd")?;
    /// assert!(layout.is_jigsaw());
    /// # Ok::<(), sudoku_core::LayoutError>(())
    /// ```
    ///
    /// # Errors
    /// The labels do not fill a square of side 1 to 64, or a piece has not as many cells as a row.
    pub fn jigsaw<L: PartialEq>(labels: &[L]) -> Result<Self, LayoutError> {
        let side = labels.len().isqrt();
        if side * side != labels.len() {
            return Err(LayoutError::NotSquare(labels.len()));
        }
        let mut layout = Self::without_boxes(side)?;
        let mut numbers = vec![u8::MAX; labels.len()];
        for number in 0..side as u8 {
            let first = numbers.iter().take_while(|&&n| n != u8::MAX).count();
            let mut found = 0;
            for (slot, label) in numbers.iter_mut().zip(labels) {
                if *slot == u8::MAX && *label == labels[first] {
                    *slot = number;
                    found += 1;
                }
            }
            if found != side {
                let first = Cell::at(first, side);
                return Err(LayoutError::RegionSize { first, found, side });
            }
        }
        let is_cut_by = |height: usize| {
            let number = |cell| rectangle_of(cell, height, side) as u8;
            side.is_multiple_of(height) && layout.cells().map(number).eq(numbers.iter().copied())
        };
        if let Some(height) = (1..=side).find(|&height| is_cut_by(height)) {
            return Self::boxes(height, side / height);
        }
        layout.boxes = Boxes::Jigsaw(numbers.into());
        Ok(layout)
    }

    /// The number of rows, which is that of columns and digits too.
    #[must_use]
    #[inline]
    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// The height and width of a box, if the boxes are rectangles.
    #[must_use]
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        match self.boxes {
            Boxes::Rectangles { height } => Some((height.into(), (self.side / height).into())),
            _ => None,
        }
    }

    /// Whether there are boxes, of any shape.
    #[must_use]
    pub fn has_boxes(&self) -> bool {
        self.boxes != Boxes::None
    }

    /// Whether there are boxes that are not all alike rectangles.
    #[must_use]
    pub fn is_jigsaw(&self) -> bool {
        matches!(self.boxes, Boxes::Jigsaw(_))
    }

    /// The box that holds `cell`, from 0, unless it is outside the grid or there are no boxes.
    /// Boxes are numbered by their first cells, in reading order.
    #[must_use]
    pub fn box_of(&self, cell: Cell) -> Option<usize> {
        let index = cell.index(self.side())?;
        match &self.boxes {
            Boxes::None => None,
            &Boxes::Rectangles { height } => Some(rectangle_of(cell, height.into(), self.side())),
            Boxes::Jigsaw(numbers) => Some(numbers[index].into()),
        }
    }

    /// Whether the grid has this cell.
    #[must_use]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.index(self.side()).is_some()
    }

    /// All cells in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let side = self.side();
        (0..side * side).map(move |index| Cell::at(index, side))
    }

    /// The cell `down` rows and `right` columns from `cell`, if the grid has it.
    #[must_use]
    pub fn step(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(right)?;
        Cell::new(row, column).filter(|&cell| self.contains(cell))
    }

    /// The cells of each box, in reading order.
    pub(crate) fn box_cells(&self) -> Vec<Vec<Cell>> {
        let count = if self.has_boxes() { self.side() } else { 0 };
        let mut boxes = vec![Vec::new(); count];
        for cell in self.cells() {
            if let Some(number) = self.box_of(cell) {
                boxes[number].push(cell);
            }
        }
        boxes
    }
}

fn rectangle_of(cell: Cell, height: usize, side: usize) -> usize {
    cell.row() / height * height + cell.column() / (side / height)
}

impl Default for Layout {
    fn default() -> Self {
        Self::CLASSIC
    }
}
