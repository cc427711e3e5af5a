//! One word with a place for every digit of every cell, so 729 characters for a 9×9.

use alloc::{format, string::String};

use crate::format::characters::{LAST_LETTERED, is_stroke, note, value};
use crate::format::text::cells::Script;
use crate::format::text::line::{Line, Token};
use crate::format::types::{Format, Options, Outcome, ReadErrorKind, Record};
use crate::{Candidates, Puzzle, Solution};

pub(crate) fn read(line: &Line, options: &Options) -> Option<Outcome> {
    let mut words = line.whole().words();
    let (word, outcome) = words.find_map(|word| Some((word, meant(word, options)?)))?;
    Some(outcome.map(|record| {
        let side = record.values().len().isqrt();
        let digit = |symbol| Some(Script::FromOne.read(symbol, side).ok()??.get());
        let solution = words
            .filter(|word| word.width() == side * side)
            .find_map(|word| {
                let values = word
                    .symbols()
                    .map(digit)
                    .collect::<Option<alloc::vec::Vec<_>>>()?;
                Some((word.span(), Solution::new(values)))
            });
        let (span, end, mut comment) = (word.span(), line.text.len(), String::new());
        let solved = solution.as_ref().map_or(end..end, |(span, _)| span.clone());
        for part in [0..span.start, span.end..solved.start, solved.end..end] {
            note(&mut comment, &line.text[part]);
        }
        record.beside(solution.map(|(_, solution)| solution), comment)
    }))
}

/// The record of `word`, if it is meant as candidates.
fn meant(word: Token<'_>, options: &Options) -> Option<Outcome> {
    let length = word.width();
    let side = (1..=LAST_LETTERED).find(|side| side * side * side >= length);
    let side = side.filter(|&side| side * side * side == length && options.allows(side))?;
    let is_cell = |c: char| c.is_alphanumeric() || value(c).is_some();
    if word.text.matches(is_cell).count() * 10 < length * 9 || word.text.chars().all(is_stroke) {
        return None;
    }
    let outcome = puzzle(word, side, options);
    let is_named = options.format == Format::Candidates || options.side().is_some();
    let is_meant = match outcome {
        _ if is_named => true,
        Err(_) if side == 9 && word.text.matches(char::is_uppercase).count() > 9 => {
            return Some(Err(word.line.error(ReadErrorKind::Ambiguous(
                "729 characters are the candidates of a 9×9 grid: \
                 for a 27×27 grid, set the option `size` to 27",
            ))));
        }
        // The candidates of a 4×4 are as long as an 8×8, in which a digit would have only two columns.
        Ok(_) if side == 4 => ('1'..='4').any(|digit| word.text.matches(digit).count() > 2),
        Ok(_) => true,
        Err(_) => side == 9,
    };
    is_meant.then_some(outcome)
}

/// A lone candidate is a given.
fn puzzle(word: Token<'_>, side: usize, options: &Options) -> Outcome {
    let script = (options.alphabet.as_ref()).map_or(Script::FromOne, Script::Named);
    let mut puzzle = Puzzle::new(
        options
            .layout_of(side)
            .map_err(|kind| word.line.error(kind))?,
    );
    let mut symbols = word.symbols();
    for at in puzzle.cells() {
        let mut set = Candidates::EMPTY;
        for (place, symbol) in (1..).zip(symbols.by_ref().take(side)) {
            match script.read(symbol, side)? {
                None => {}
                Some(digit) if digit.get() == place => set |= digit.into(),
                Some(_) => {
                    let (text, column) = (symbol.text, symbol.column());
                    return Err(word.line.error(ReadErrorKind::Invalid(format!(
                        "{text:?} in column {column} stands in the place of candidate {place}"
                    ))));
                }
            }
        }
        let done = match set.single() {
            None => puzzle.set_marks(at, Some(set)),
            given => puzzle.set(at, given),
        };
        done.map_err(|error| word.line.error(error.into()))?;
    }
    puzzle.set_symbols(script.symbols(word.symbols(), side));
    Ok(Record::at(word.line.number, puzzle))
}
