//! A game: a board with undo and redo, which is saved with its history.

mod moves;
#[cfg(feature = "serde")]
mod saved;

use core::str::FromStr;

use crate::format::{ReadError, Record};
pub use moves::{Game, Move};

/// Loads what `Game::save` wrote. Any other text that holds one board starts a game with nothing to undo.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let record: Record = text.parse()?;
        #[cfg(feature = "f-puzzles")]
        return saved::load(text, record.to_board()).map_err(|cause| {
            let kind = crate::format::ReadErrorKind::malformed("saved game", cause);
            ReadError::new(record.line(), kind)
        });
        #[cfg(not(feature = "f-puzzles"))]
        Ok(Self::new(record.to_board()))
    }
}
