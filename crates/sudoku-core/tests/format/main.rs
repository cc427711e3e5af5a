//! The reader, on files as people write and save them.
#![cfg(feature = "std")]

mod collections;
#[cfg(feature = "f-puzzles")]
mod editors;
#[cfg(feature = "f-puzzles")]
mod f_puzzles;
mod faults;
mod forms;
mod games;
mod iss;
mod mixed;
#[cfg(feature = "opensudoku")]
mod open_sudoku;
mod pasted;
#[cfg(feature = "f-puzzles")]
mod plain_checker;
mod printed;
mod round_trip;
mod samples;
mod sizes;
mod streams;
#[cfg(feature = "f-puzzles")]
mod variant_collections;
mod variant_strings;
mod writing;
