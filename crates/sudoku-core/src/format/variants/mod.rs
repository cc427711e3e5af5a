//! The formats of variant Sudoku that have a grammar of their own.

#[cfg(feature = "f-puzzles")]
pub(super) mod editors;
#[cfg(not(feature = "f-puzzles"))]
#[path = "no_editors.rs"]
pub(super) mod editors;
pub(super) mod iss;
mod regions;
