//! The stored form of a game: its board, and a history with a version of its own.

use alloc::{format, vec::Vec};

use serde::{Deserialize, Serialize};

use super::moves::{Game, Turn};
use crate::model::Written;
use crate::stored::{Refusal, Version, stored_as};
use crate::{Board, Candidates, Cell, Digit, MoveError, RangeError};

stored_as!(Game, StoredGame, store_game, load_game);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    history: History,
    board: Board,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct History {
    version: Version,
    undo: Vec<Vec<Change>>,
    redo: Vec<Vec<Change>>,
}

/// A cell's place in reading order, its digit or 0, and its pencil and corner marks as bits.
type Change = (u32, u8, u64, u64);

fn store_game(game: &Game) -> Result<StoredGame, Refusal> {
    let (history, board) = (History::of(game), game.board.clone());
    Ok(StoredGame { history, board })
}

fn load_game(stored: StoredGame) -> Result<Game, Refusal> {
    stored.history.with_board(stored.board)
}

impl History {
    fn of(game: &Game) -> Self {
        let change = |&(at, cell): &(usize, Written)| {
            let (digit, marks) = (cell.entry.map_or(0, Digit::get), cell.marks.bits());
            (at as u32, digit, marks, cell.corner_marks.bits())
        };
        let list = |turns: &[Turn]| {
            Vec::from_iter(turns.iter().map(|turn| turn.iter().map(change).collect()))
        };
        Self {
            version: Version,
            undo: list(&game.undo),
            redo: list(&game.redo),
        }
    }

    /// The game that has this history and stands at `board`.
    fn with_board(self, board: Board) -> Result<Game, Refusal> {
        let list = |name: &str, turns: &[Vec<Change>]| {
            let each = turns.iter().enumerate().map(|(n, changes)| {
                load_turn(changes, &board).map_err(|cause| format!("{name}[{n}]: {cause}"))
            });
            each.collect::<Result<Vec<_>, _>>()
        };
        let (undo, redo) = (list("undo", &self.undo)?, list("redo", &self.redo)?);
        Ok(Game { board, undo, redo })
    }
}

fn load_turn(changes: &[Change], board: &Board) -> Result<Turn, Refusal> {
    let side = board.puzzle().side();
    if changes.is_empty() || !changes.is_sorted_by(|a, b| a.0 < b.0) {
        return Err("a move must list one cell or more, each once and in reading order".into());
    }
    let change = |&(at, digit, marks, corner_marks): &Change| {
        let at = at as usize;
        if at >= side * side {
            return Err(format!("cell {at} is outside the {side}×{side} grid").into());
        } else if usize::from(digit) > side {
            return Err(format!("the digit {digit} is above {side}").into());
        }
        let (cell, all) = (Cell::at(at, side), marks | corner_marks);
        RangeError::check_digits(cell, Candidates::from_bits(all), side)?;
        if board.puzzle().get(cell).is_some() {
            return Err(MoveError::Given(cell).into());
        }
        let written = Written {
            entry: Digit::new(digit),
            marks: Candidates::from_bits(marks),
            corner_marks: Candidates::from_bits(corner_marks),
        };
        Ok((at, written))
    };
    changes.iter().map(change).collect()
}

#[cfg(feature = "f-puzzles")]
impl Game {
    /// The game with its history as text, which [`str::parse`] loads again without loss, in this
    /// release and in every later one.
    ///
    /// It is what [`Board::save`] writes, with one more key. So whatever
    /// reads a board reads it too, and gets the board as it stands.
    ///
    /// ```
    /// use sudoku_core::{Game, Move};
    ///
    /// let mut game: Game = "1... ..2. .3.. ...4".parse()?;
    /// game.play(Move::FillMarks)?;
    /// let mut resumed: Game = game.save()?.parse()?;
    /// assert!(resumed == game && resumed.undo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board cannot be saved, or the history is longer than about 130,000 moves of one cell each.
    pub fn save(&self) -> Result<alloc::string::String, crate::format::WriteError> {
        crate::format::with_history(&self.board.save()?, &History::of(self))
    }
}

/// The game that `text` holds, given the board that was read from it.
#[cfg(feature = "f-puzzles")]
pub(super) fn load(text: &str, board: Board) -> Result<Game, Refusal> {
    #[derive(Deserialize)]
    struct Saved {
        sudokucorehistory: Option<History>,
    }
    let json = text
        .find('{')
        .filter(|_| text.contains(crate::format::HISTORY_KEY));
    let read = |at| Saved::deserialize(&mut serde_json::Deserializer::from_str(&text[at..]));
    match json
        .map(read)
        .transpose()?
        .and_then(|saved| saved.sudokucorehistory)
    {
        Some(history) => history.with_board(board),
        None => Ok(Game::new(board)),
    }
}
