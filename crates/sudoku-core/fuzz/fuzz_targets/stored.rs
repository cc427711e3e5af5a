//! The `serde` form of a board, a saved game, and the names of options.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sudoku_core::format::{Alphabet, Format};
use sudoku_core::generate::Symmetry;
use sudoku_core::render::CellNames;
use sudoku_core::{Board, Game, Rating, Solution, Technique, Variant};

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
    let games = [serde_json::from_str::<Game>(text).ok(), text.parse().ok()];
    for mut game in games.into_iter().flatten() {
        let (before, count) = (game.clone(), game.undo_count());
        assert!((0..count).all(|_| game.undo()) && (0..count).all(|_| game.redo()));
        assert_eq!(game, before);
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
