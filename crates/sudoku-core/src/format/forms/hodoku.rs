//! HoDoKu's library lines: `:technique:digits:grid:struck candidates:…`.
//!
//! In the grid, `+` marks a digit that the player placed. A struck candidate such as `436` is the
//! digit 4 in row 3, column 6.

use alloc::string::String;

use crate::format::characters::{note, value};
use crate::format::text::line::Line;
use crate::format::types::{Options, Outcome, Record};
use crate::{Board, Cell, Digit, Sudoku};

pub(crate) fn read(line: &Line, options: &Options) -> Option<Outcome> {
    let mut fields = line.text.strip_prefix(':')?.split(':').map(str::trim);
    let (text, (values, entries)) = fields.find_map(|field| Some((field, grid(field)?)))?;
    let mut board = Board::new(Sudoku { values });
    for (cell, value) in board.puzzle().cells().zip(entries) {
        // Only a given's cell refuses, and it has no entry.
        _ = board.set(cell, Digit::new(value));
    }
    let words = fields.next().unwrap_or("").split_whitespace();
    for (cell, digit) in words.filter_map(struck) {
        let left = board.candidates(cell) - digit.into();
        if board.get(cell).is_none() && !left.is_empty() {
            _ = board.set_marks(cell, left);
        }
    }
    let mut comment = String::new();
    (line.text.splitn(2, text)).for_each(|piece| note(&mut comment, piece));
    (options.takes_classic()).then(|| Ok(Record::at(line.number, board).with_comment(comment)))
}

/// The givens and the player's digits in `text`, if that is a grid.
fn grid(text: &str) -> Option<([u8; 81], [u8; 81])> {
    let mut symbols = text.chars();
    let (mut givens, mut entries) = ([0; 81], [0; 81]);
    for (given, entry) in givens.iter_mut().zip(&mut entries) {
        match symbols.next()? {
            '+' => *entry = symbols.next().and_then(value)?,
            symbol => *given = value(symbol)?,
        }
    }
    symbols.next().is_none().then_some((givens, entries))
}

fn struck(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    let cell = Cell::new((row - b'1').into(), (column - b'1').into())?;
    Some((cell, Digit::new(digit - b'0')?))
}
