//! Where a clue can stand, and which parts of the picture it takes up there.
//!
//! The picture is a lattice of points, two to a cell: centres (`o`), the middles of borders (`-`, `|`)
//! and corners (`+`), with one more ring of centres outside the grid. No two clues take the same
//! point. So lines share no cell and never cross at a corner, and no dot lies under a line.
//!
//! ```text
//! o | o | o
//! - + - + -
//! o | o | o
//! ```

use alloc::{vec, vec::Vec};
use core::iter::successors;

use crate::rule::Site;
use crate::{Cell, Layout, Puzzle, Rule};

/// The moves to a cell's neighbours, and then to the cells at its corners.
pub(super) const MOVES: [(isize, isize); 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (1, 1),
    (1, -1),
    (-1, -1),
    (-1, 1),
];

/// The rows down and the columns right from one cell to another.
pub(super) fn offset(from: Cell, to: Cell) -> (isize, isize) {
    let between = |from: usize, to: usize| to as isize - from as isize;
    (
        between(from.row(), to.row()),
        between(from.column(), to.column()),
    )
}

/// Every place for a clue that has no shape of its own to choose.
pub(super) fn fixed(site: Site, layout: &Layout) -> Vec<Vec<Cell>> {
    let (moves, length) = match site {
        Site::Border => (&MOVES[..2], 2),
        Site::House => (&MOVES[..2], usize::MAX),
        Site::Edge => (&MOVES[..4], usize::MAX),
        Site::Diagonal => (&MOVES[4..], usize::MAX),
        Site::Line { .. } | Site::Cage => return Vec::new(),
    };
    let mut sites = Vec::new();
    for first in layout.cells() {
        for &(down, right) in moves {
            if length == 2 || layout.step(first, -down, -right).is_none() {
                let ray = successors(Some(first), |&cell| layout.step(cell, down, right));
                sites.push(Vec::from_iter(ray.take(length)));
            }
        }
    }
    sites.retain(|cells| cells.len() > 1);
    sites
}

/// The points that are taken.
#[derive(Clone)]
pub(super) struct Lattice {
    side: usize,
    taken: Vec<bool>,
}

impl Lattice {
    /// With the points that the rules of `frame` are drawn on. Cages leave room for other clues.
    pub(super) fn new(frame: &Puzzle) -> Self {
        let side = frame.side();
        // The lattice, and then one point for each diagonal, which has two ends but only one sum.
        let taken = vec![false; (2 * side + 3).pow(2) + 4 * side];
        let mut lattice = Self { side, taken };
        for rule in frame.rules() {
            let cells = rule.cells(frame.layout());
            let points = match rule {
                Rule::Diagonal(_) | Rule::Region(_) | Rule::Cage { .. } => continue,
                _ if cells.len() < 2 => lattice.points(Site::Cage, &cells),
                Rule::Sandwich { .. } | Rule::Outside { .. } => lattice.points(Site::Edge, &cells),
                Rule::LittleKiller { .. } => lattice.points(Site::Diagonal, &cells),
                _ => lattice.path(&cells),
            };
            points.into_iter().for_each(|at| lattice.taken[at] = true);
        }
        lattice
    }

    /// The point so many half cells down and right of a cell's centre.
    fn point(&self, cell: Cell, (down, right): (isize, isize)) -> usize {
        let line = |line: usize, by: isize| (2 * line + 2).wrapping_add_signed(by);
        line(cell.row(), down) * (2 * self.side + 3) + line(cell.column(), right)
    }

    fn path(&self, cells: &[Cell]) -> Vec<usize> {
        let middle = |pair: &[Cell]| self.point(pair[0], offset(pair[0], pair[1]));
        let centres = cells.iter().map(|&cell| self.point(cell, (0, 0)));
        centres.chain(cells.windows(2).map(middle)).collect()
    }

    fn points(&self, site: Site, cells: &[Cell]) -> Vec<usize> {
        let outside = || {
            let (down, right) = offset(cells[1], cells[0]);
            self.point(cells[0], (2 * down, 2 * right))
        };
        match site {
            Site::Line { .. } => self.path(cells),
            Site::Cage => (cells.iter().map(|&cell| self.point(cell, (0, 0)))).collect(),
            Site::Border => vec![self.point(cells[0], offset(cells[0], cells[1]))],
            Site::Edge | Site::House => vec![outside()],
            Site::Diagonal => {
                let (row, column) = (cells[0].row(), cells[0].column());
                let diagonal = match offset(cells[0], cells[1]) {
                    (down, right) if down == right => 3 * self.side + row - column,
                    _ => row + column,
                };
                vec![outside(), self.taken.len() - 1 - diagonal]
            }
        }
    }

    pub(super) fn is_free(&self, cell: Cell, half_move: (isize, isize)) -> bool {
        !self.taken[self.point(cell, half_move)]
    }

    /// Takes the points of all these clues, unless one is taken already or wanted twice.
    pub(super) fn take(&mut self, site: Site, clues: &[Vec<Cell>]) -> bool {
        let points = Vec::from_iter(clues.iter().flat_map(|cells| self.points(site, cells)));
        let is_open = |at: usize| !self.taken[points[at]] && !points[..at].contains(&points[at]);
        let fits = (0..points.len()).all(is_open);
        if fits {
            points.into_iter().for_each(|at| self.taken[at] = true);
        }
        fits
    }
}
