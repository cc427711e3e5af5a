//! The exact cover problem of filling a region with pieces.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use grid_bitset::{Color, Drawing, Grid, Position};

use super::{Cell, Piece, Shape, ShapeError};
use crate::Count;
use crate::cover::Problem;

/// An item in the problem of a [`Tiling`]. It displays as a name for Knuth's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// A cell of the region.
    Cell(Cell),
    /// The piece at this position, from 0. One that is [unlimited](Piece::unlimited) has no item.
    Piece(usize),
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Piece(number) => write!(f, "piece{number}"),
        }
    }
}

/// One piece on some cells of the region: an option in the problem of a [`Tiling`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(super) piece: usize,
    pub(super) cells: Vec<Cell>,
}

impl Placement {
    /// The position of the piece among those of the tiling, from 0.
    #[must_use]
    pub fn piece(&self) -> usize {
        self.piece
    }

    /// The cells that it covers, ascending.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// The problem of covering each cell of a region with exactly one piece.
///
/// ```
/// use backtrack::Count;
/// use backtrack::cover::shapes::{Piece, Shape, Tiling};
///
/// let domino = Piece::new("##".parse()?).unlimited();
/// let tiling = Tiling::new(&Shape::rectangle(8, 8)?, [domino])?;
/// assert_eq!(tiling.count(), Count::Exact(12_988_816));
///
/// let random = tiling.problem().samples(1).next().unwrap();
/// assert!(tiling.draw(&random).to_svg().starts_with("<svg"));
/// # Ok::<(), backtrack::cover::shapes::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tiling {
    pub(super) region: Shape,
    pub(super) pieces: Vec<Piece>,
    pub(super) problem: Problem<Item, Placement>,
}

impl Tiling {
    /// States the problem. A piece may be a plain [`Shape`], which is used once.
    ///
    /// # Errors
    /// A piece's range of copies is empty, or the problem is too large.
    pub fn new(
        region: &Shape,
        pieces: impl IntoIterator<Item = impl Into<Piece>>,
    ) -> Result<Self, ShapeError> {
        let pieces = Vec::from_iter(pieces.into_iter().map(Into::<Piece>::into));
        let mut problem = Problem::new();
        for &cell in region.cells() {
            problem.add_primary(Item::Cell(cell))?;
        }
        for (number, piece) in pieces.iter().enumerate() {
            let own = (piece.times != (0..=u32::MAX)).then_some(Item::Piece(number));
            if let Some(item) = own {
                problem.add_primary_times(item, piece.times.clone())?;
            }
            for cells in piece.shape.placements(region, piece.motions) {
                let items =
                    Vec::from_iter(own.into_iter().chain(cells.iter().copied().map(Item::Cell)));
                problem.add_option(
                    Placement {
                        piece: number,
                        cells,
                    },
                    items,
                )?;
            }
        }
        let region = region.clone();
        Ok(Self {
            region,
            pieces,
            problem,
        })
    }

    /// The exact cover problem: for all solutions, random or cheapest ones, budgets and threads.
    #[must_use]
    pub fn problem(&self) -> &Problem<Item, Placement> {
        &self.problem
    }

    /// Gives every placement a cost, for [`Problem::cheapest`].
    ///
    /// # Errors
    /// The costs do not fit in memory.
    pub fn set_costs(&mut self, mut cost: impl FnMut(&Placement) -> u64) -> Result<(), ShapeError> {
        Ok(self.problem.set_costs(|option| cost(option.id()))?)
    }

    /// Whether the pieces can have as many cells as the region. A search is slow to see that they
    /// cannot.
    pub(super) fn has_right_area(&self) -> bool {
        let (mut least, mut most, mut divisor) = (0, 0, 0);
        for piece in &self.pieces {
            let size = piece.shape.cells().len() as u128;
            least += size * u128::from(*piece.times.start());
            most += size * u128::from(*piece.times.end());
            let mut other = size;
            while other > 0 {
                (divisor, other) = (other, divisor % other);
            }
        }
        let area = self.region.cells().len() as u128;
        (least..=most).contains(&area) && area.is_multiple_of(divisor)
    }

    /// One tiling, if there is one.
    ///
    /// # Panics
    /// As [`Problem::first`] does, if memory runs out.
    #[must_use]
    pub fn first(&self) -> Option<Vec<Placement>> {
        self.has_right_area().then(|| self.problem.first())?
    }

    /// Counts the tilings. Those that are turns or mirror images of each other all count.
    pub fn count(&self) -> Count {
        match self.has_right_area() {
            true => self.problem.count(),
            false => Count::Exact(0),
        }
    }

    /// A picture of `placements` in the region, with its layers from left to right. A piece with
    /// no name shows its position, from 1.
    #[must_use]
    pub fn draw(&self, placements: &[Placement]) -> Drawing {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        enum Spot {
            Outside,
            Open,
            Covered(usize),
        }

        let [layers, rows, columns] = self.region.sides();
        let position = |cell: Cell| {
            let [layer, row, column] = cell.0.map(|at| at as usize);
            Position::new(row, layer * (columns + 1) + column)
        };
        let mut board =
            Grid::filled(rows, layers * (columns + 1) - 1, Spot::Outside).unwrap_or_default();
        let open = self.region.cells().iter().map(|&cell| (cell, Spot::Open));
        let covered = placements.iter().enumerate().flat_map(|(at, placement)| {
            placement
                .cells
                .iter()
                .map(move |&cell| (cell, Spot::Covered(at)))
        });
        for (cell, spot) in open.chain(covered) {
            if let Some(place) = board.get_mut(position(cell)) {
                *place = spot;
            }
        }
        let mut drawing = Drawing::new(&board.map(|&spot| match spot {
            Spot::Outside => String::new(),
            Spot::Open => ".".into(),
            Spot::Covered(at) => {
                let number = placements[at].piece;
                let name = self.pieces.get(number).and_then(Piece::name);
                name.map_or_else(|| (number + 1).to_string(), String::from)
            }
        }));
        drawing.regions(|at| board[at]);
        for (at, &spot) in board.cells() {
            if let Spot::Covered(number) = spot {
                drawing.fill(at, Color::palette(number).pale());
            }
        }
        drawing
    }
}
