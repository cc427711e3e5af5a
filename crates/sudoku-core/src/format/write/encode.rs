//! Chooses the routine that writes a record in a format.

use alloc::string::String;

use super::plain;
use crate::format::types::{Format, Record, SMALLEST_SIDE, WriteError};
use crate::format::variants::{editors, iss};
use crate::{Board, Puzzle, Sudoku, Symbols};

impl Record {
    /// The record as a whole file in `format`, ending in a line break.
    ///
    /// # Errors
    /// The format has no place for a part of the puzzle, or is only read.
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        let mut text = String::from(opening(format));
        encode(self, format, None, &mut text).map(|()| text)
    }
}

impl Sudoku {
    /// The puzzle as a whole file in `format`, ending in a line break.
    ///
    /// # Errors
    /// The format is only read, or needs a feature that is off.
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        Record::from(*self).to_text(format)
    }
}

impl Puzzle {
    /// The puzzle as a whole file in `format`, ending in a line break.
    ///
    /// ```
    /// use sudoku_core::{Puzzle, Variant, format::Format};
    ///
    /// let mut puzzle: Puzzle = "1..4.3.22....4.1".parse()?;
    /// assert!(puzzle.to_text(Format::Grid)?.starts_with("1 . | . 4\n"));
    /// puzzle.add_variant(Variant::AntiKing)?;
    /// let error = puzzle.to_text(Format::Grid).unwrap_err();
    /// assert_eq!(error.to_string(), r#"the format grid would drop the rule "anti-king""#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The format has no place for a rule, the boxes or the given marks, or is only read.
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        Record::from(self.clone()).to_text(format)
    }
}

impl Board {
    /// The game as a whole file in `format`, ending in a line break. [`Format::Auto`] loses nothing.
    /// Of the other plain formats, only [`Format::Sdx`] keeps the player's digits apart.
    ///
    /// # Errors
    /// The format has no place for a rule, the boxes or the given marks, or is only read.
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        Record::from(self.clone()).to_text(format)
    }

    /// The whole game as text, which [`str::parse`] loads again without loss, in this release and
    /// in every later one. It is f-puzzles JSON.
    ///
    /// ```
    /// use sudoku_core::{Board, Cell, Digit};
    ///
    /// let mut board: Board = "1.....2..3.....4".parse()?;
    /// board.set(Cell::new(0, 1).unwrap(), Digit::new(2))?;
    /// assert_eq!(board.save()?.parse::<Board>()?, board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has a custom rule, or given marks that allow a cell no digit.
    #[cfg(feature = "f-puzzles")]
    #[doc(alias = "load")]
    pub fn save(&self) -> Result<String, WriteError> {
        let (record, mut text) = (self.clone().into(), String::new());
        editors::write(
            &record,
            Format::FPuzzles,
            self.puzzle().symbols(),
            &mut text,
        )
        .map(|()| text)
    }
}

/// What stands before the first record of a file.
pub(super) fn opening(format: Format) -> &'static str {
    match format {
        Format::Csv => plain::CSV_HEADER,
        _ => "",
    }
}

/// The format that [`Format::Auto`] stands for.
fn plainest(record: &Record) -> Format {
    let Some(board) = record.held_board() else {
        return Format::Line;
    };
    // The plain forms of a smaller grid are read only with the option `size`.
    if cfg!(feature = "f-puzzles") && board.puzzle().side() < SMALLEST_SIDE {
        return Format::FPuzzles;
    }
    let holds =
        |&format: &Format| board.is_untouched() && plain::check(board.puzzle(), format).is_ok();
    let plain = [Format::Line, Format::Grid, Format::Candidates];
    plain.into_iter().find(holds).unwrap_or(Format::FPuzzles)
}

/// Adds `record` and a line break to `out`. A plain grid is written in `symbols`, if there are any.
pub(super) fn encode(
    record: &Record,
    format: Format,
    symbols: Option<&Symbols>,
    out: &mut String,
) -> Result<(), WriteError> {
    match format {
        Format::FPuzzles | Format::Link => editors::write(record, format, None, out),
        Format::Iss => iss::write(record, out),
        Format::Auto => encode(record, plainest(record), symbols, out),
        Format::Line
        | Format::Grid
        | Format::Sdk
        | Format::Csv
        | Format::PencilMarks
        | Format::Candidates
        | Format::Sdx => plain::write(record, format, symbols, out),
        _ => Err(WriteError::Unsupported(format)),
    }
}
