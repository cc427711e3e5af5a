//! Why a shape or a tiling could not be made.

use super::Cell;

/// Why a shape or a tiling could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There is no cell.
    #[error("a shape has at least one cell")]
    Empty,
    /// A list has this cell twice.
    #[error("the cell {0} is listed twice")]
    RepeatedCell(Cell),
    /// The box around the cells is too large.
    #[error("the box around a shape holds at most 2^24 cells")]
    TooLarge,
    /// All the shapes of this many cells were asked for.
    #[error("shapes are listed for 1 to 32 cells, not {0}")]
    Size(usize),
    /// A drawing has a character whose width or meaning is unclear, such as a tab.
    #[error("line {line}: {character:?} is neither a cell nor a gap; a gap is `.` or a space")]
    #[non_exhaustive]
    Character {
        /// Its line, from 1.
        line: usize,
        /// The character.
        character: char,
    },
    /// The exact cover problem of a tiling could not be stated.
    #[error(transparent)]
    Cover(#[from] crate::cover::Error),
}
