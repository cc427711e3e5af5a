//! One module for each form. `stages::recognise` lists them.

pub(super) mod aligned;
pub(super) mod candidates;
pub(super) mod classic;
pub(super) mod encoded;
pub(super) mod grid;
pub(super) mod hodoku;
pub(super) mod json;
mod killer;
pub(super) mod labelled;
pub(super) mod link;
pub(super) mod list;
pub(super) mod markdown;
pub(super) mod one_line;
#[cfg(feature = "opensudoku")]
pub(super) mod open_sudoku;
pub(super) mod sdk;
mod solo;
#[cfg(not(feature = "opensudoku"))]
mod switched_off;
pub(super) mod table;

#[cfg(not(feature = "opensudoku"))]
pub(super) use switched_off::open_sudoku;
