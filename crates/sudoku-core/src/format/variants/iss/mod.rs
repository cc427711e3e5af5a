//! The constraint strings of Interactive Sudoku Solver, its links and its `.iss` files.
//!
//! The grammar and the meanings are those of sigh/Interactive-Sudoku-Solver.

mod file;
mod general;
mod items;
mod packed;
mod read;
mod rules;
mod translator;
mod write;

pub(crate) use file::File;
pub(crate) use items::find;
pub(crate) use read::read;
pub(crate) use write::write;
