//! Parses text that holds exactly one puzzle.

use core::str::FromStr;

use super::types::{Format, ReadError, ReadErrorKind, Record};
use super::{characters, forms::classic, reader::Reader};
use crate::{Board, Puzzle, Sudoku};

/// Reads exactly one puzzle, in any form that [`Reader`] takes.
impl FromStr for Sudoku {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let bare = text.trim_ascii().as_bytes();
        if let (81, Some(values)) = (bare.len(), classic::plain(bare)) {
            return Ok(Self { values });
        }
        text.parse::<Record>()?.to_sudoku()
    }
}

/// Reads exactly one record, in any form that [`Reader`] takes.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let bare = text.trim_ascii().as_bytes();
        let mut reader = Reader::from_text(text);
        if bare.len() == 81 && bare.iter().all(|&b| characters::value(b.into()).is_some()) {
            reader = reader.format(Format::Line);
        }
        let none = || Err(ReadError::new(1, ReadErrorKind::NoPuzzle));
        let first = reader.next().unwrap_or_else(none)?;
        match reader.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(ReadError::new(second.line(), ReadErrorKind::SecondPuzzle)),
        }
    }
}

/// Reads exactly one puzzle, in any form that [`Reader`] takes, without what a player has written.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(text.parse::<Record>()?.to_puzzle())
    }
}

/// Reads exactly one game, in any form that [`Reader`] takes. This loads what `Board::save` wrote.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(text.parse::<Record>()?.to_board())
    }
}
