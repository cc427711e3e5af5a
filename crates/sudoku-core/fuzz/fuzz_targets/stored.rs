//! The `serde` form of a board, and the names of options.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sudoku_core::format::{Alphabet, Format};
use sudoku_core::generate::Symmetry;
use sudoku_core::render::CellNames;
use sudoku_core::{Board, Rating, Solution, Technique, Variant};

/// What parses is the same after it is printed and parsed again.
fn name<T: FromStr<Err: Display> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = serde_json::from_str::<Board>(text) {
        let stored = serde_json::to_string(&board).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&stored).unwrap(), board);
        sudoku_core_fuzz::search_and_save(&board);
    }
    let _ = serde_json::from_str::<Solution>(text);
    if text.len() < 300 {
        let _ = text.parse::<Alphabet>();
        name::<CellNames>(text);
        name::<Format>(text);
        name::<Rating>(text);
        name::<Symmetry>(text);
        name::<Technique>(text);
        name::<Variant>(text);
    }
});
