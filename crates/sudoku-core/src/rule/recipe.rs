//! How a family says which clues a full grid meets, so that the generator can draw them.

use super::definition::Rule;
use crate::grid::Cell;

/// Where a kind of clue can stand, and what it says there. Published puzzles rest on these.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) site: Site,
    /// The clue that these digits meet, if there is one.
    pub(crate) clue: fn(Sample<'_>) -> Option<Rule>,
}

/// The cells that a clue takes.
#[derive(Clone, Copy)]
pub(crate) enum Site {
    /// Three or more, each a king's move from the last.
    Line {
        longest: usize,
        /// Whether a line of so many cells may start in this way. It started well before its last cell.
        may_start: fn(Sample<'_>, usize) -> bool,
    },
    /// A few that are joined by their edges.
    Cage,
    /// Two neighbours.
    Border,
    /// A row or a column, as it is seen from either end.
    Edge,
    /// A row or a column, whose clue stands on its left or above it.
    House,
    /// A diagonal from edge to edge.
    Diagonal,
}

/// Some cells of a full grid, in the order of their site.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub(crate) cells: &'a [Cell],
    pub(crate) digits: &'a [u8],
    /// The greatest digit of the grid.
    pub(crate) top: u8,
}

pub(super) fn total(digits: &[u8]) -> u32 {
    digits.iter().map(|&digit| u32::from(digit)).sum()
}

impl Sample<'_> {
    /// The two cells of a border, with the lesser digit and the greater.
    pub(super) fn pair(self) -> ([Cell; 2], u8, u8) {
        let (a, b) = (self.digits[0], self.digits[1]);
        ([self.cells[0], self.cells[1]], a.min(b), a.max(b))
    }

    /// Whether each digit and the next pass `test`.
    pub(super) fn steps(self, test: &dyn Fn(u8, u8) -> bool) -> bool {
        self.digits.windows(2).all(|pair| test(pair[0], pair[1]))
    }

    pub(super) fn has_repeat(self) -> bool {
        (1..self.digits.len()).any(|at| self.digits[..at].contains(&self.digits[at]))
    }
}
