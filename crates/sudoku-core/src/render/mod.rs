//! Shows puzzles and solutions as boxed text and as SVG.
//!
//! Start from [`Sudoku::picture`](crate::Sudoku::picture), [`Puzzle::picture`](crate::Puzzle::picture),
//! [`Board::picture`](crate::Board::picture) or
//! [`Solution::picture`](crate::Solution::picture). A [`Booklet`] lays out many for printing.
//!
//! A step has [`to_text`](crate::Step::to_text), [`to_json`](crate::Step::to_json) and
//! [`to_svg`](crate::Step::to_svg), and a worked solution
//! [`to_html`](crate::explain::Explanation::to_html). Each takes a [`Wording`]. A [`Narrator`] gives
//! the same in another language.

mod booklet;
mod entry;
mod page;
mod picture;
mod shapes;
mod steps;

pub use booklet::Booklet;
pub use page::{PageSize, ParsePageSizeError};
pub use picture::Picture;
pub use steps::{
    Argument, Catalogue, CellNames, Message, Narrator, Notation, UnknownCellNames, Value, Wording,
};
