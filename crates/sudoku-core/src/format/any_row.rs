//! A line that may be a row of a grid of any side, and the ways to read it.

use alloc::{string::String, vec::Vec};

use super::classify::Line;
use super::options::Options;
use super::symbols;
use super::tokens::{self, Split, Token, is_cell};
use crate::model::MAX_SIDE;

/// A way to cut the rows, and the side that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    pub(super) how: Split,
    pub(super) side: usize,
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) number: u64,
    pub(super) text: String,
    /// For each of [`Split::ALL`], the side of the grid that this can be a row of.
    pub(super) sides: [Option<usize>; 3],
    /// The most cells that any way to cut it gives.
    pub(super) length: usize,
    /// It has candidates, run together in rising order.
    pub(super) is_marks: bool,
    /// It repeats a symbol, as no row of a plain grid does.
    pub(super) repeats: bool,
    /// It is also a small puzzle on one line.
    pub(super) is_whole: bool,
    /// It was first read as a classic row, so its bars and the rules above it are gone.
    pub(super) is_retyped: bool,
    /// The rules and empty lines just above it.
    pub(super) spacers: Vec<(u64, String)>,
}

impl Row {
    /// The row that `line` may be, whole or damaged.
    pub(super) fn new(number: u64, line: &str, options: &Options) -> Option<Self> {
        let cells = without_remark(line);
        let [words, symbols, fields] = Split::ALL.map(|how| tokens::split(number, cells, how));
        let known = cells.chars().filter(|&c| is_cell(c, options)).count();
        if words.len() > MAX_SIDE + 8 || known * 4 < symbols.len() * 3 || is_prose(&words) {
            return None;
        }
        let is_blank = |cell: &Token<'_>| cell.single().and_then(symbols::value) == Some(0);
        let empty = fields
            .iter()
            .rev()
            .skip(1)
            .any(|field| field.text.is_empty());
        let needs_fields = empty && !symbols.iter().any(is_blank) && !cells.contains('|');
        let side = |cells: &[Token<'_>]| {
            let fits = |&side: &usize| cells.iter().all(|cell| cell.fits(side, options));
            Some(cells.len())
                .filter(|&side| options.allows(side))
                .filter(fits)
        };
        let sides = [
            side(&words).filter(|_| !needs_fields),
            side(&symbols).filter(|_| !needs_fields && !options.expects_marks()),
            side(&fields),
        ];
        let rises = |word: &Token<'_>| word.text.trim_start_matches('u').chars().is_sorted();
        let digits = || {
            words
                .iter()
                .flat_map(|word| word.symbols())
                .filter(|c| !is_blank(c))
        };
        let is_numbers = words.len() > 9 && words.iter().all(|word| word.text.len() <= 2);
        let seen = |(at, cell): (usize, Token<'_>)| digits().take(at).any(|c| c.text == cell.text);
        let is_marks = sides[0].is_some() && symbols.len() > words.len() && words.iter().all(rises);
        Some(Self {
            number,
            text: line.into(),
            sides,
            length: symbols.len().max(fields.len()),
            is_marks,
            repeats: !(is_numbers && symbols.len() > words.len()) && digits().enumerate().any(seen),
            is_whole: false,
            is_retyped: false,
            spacers: Vec::new(),
        })
    }

    /// Whether this row starts a grid here, although the line alone is `kind`.
    pub(super) fn starts(&self, kind: &Line, options: &Options) -> bool {
        let is_possible = self.sides.iter().any(Option::is_some);
        match kind {
            Line::Whole(Ok(_)) => self.is_marks || (is_possible && !self.repeats),
            Line::Row(row) if row.is_whole() => {
                self.is_marks
                    || (is_possible && !options.takes_classic())
                    || (self.sides[0].is_none()
                        && self.sides[2] > Some(10)
                        && has_empty_field(&self.text))
            }
            Line::Number(_) => is_possible && self.length <= 6,
            Line::Title => is_possible || (10..=MAX_SIDE).contains(&self.length),
            _ => is_possible || (3..=3 * MAX_SIDE).contains(&self.length),
        }
    }

    /// Whether this is a row of a 9×9 grid of candidates.
    pub(super) fn is_nine_marks(&self) -> bool {
        self.is_marks && self.sides[0] == Some(9)
    }

    pub(super) fn is_read_by(&self, reading: Reading) -> bool {
        self.sides[reading.how as usize] == Some(reading.side)
    }

    pub(super) fn cells(&self, how: Split) -> Vec<Token<'_>> {
        tokens::split(self.number, without_remark(&self.text), how)
    }

    fn follows(&self, is: impl Fn(&str) -> bool) -> bool {
        self.spacers.iter().any(|(_, line)| is(line))
    }

    pub(super) fn follows_rule(&self) -> bool {
        self.follows(|line| !is_empty(line))
    }

    pub(super) fn follows_gap(&self) -> bool {
        self.follows(is_empty)
    }
}

/// Whether an empty field stands between two cells.
pub(super) fn has_empty_field(line: &str) -> bool {
    let inside = line.trim_matches(symbols::is_separator).as_bytes();
    inside
        .windows(2)
        .any(|pair| matches!(pair, b",," | b";;" | b"\t\t"))
}

pub(super) fn is_empty(line: &str) -> bool {
    without_remark(line)
        .chars()
        .all(|c| c.is_whitespace() || ",;".contains(c))
        || line.trim_start().starts_with(['%', '/'])
}

pub(super) fn without_remark(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or(line);
    line.split(" //").next().unwrap_or(line)
}

/// Whether `words` are a title. Letters in a row stand in groups of one length, or in one case.
fn is_prose(words: &[Token<'_>]) -> bool {
    let is_even = words
        .iter()
        .all(|word| word.text.len() == words[0].text.len());
    let is_word = |word: &&Token<'_>| {
        let has = |case: fn(char) -> bool| word.text.contains(case);
        let is_mixed = has(char::is_uppercase) && has(char::is_lowercase);
        word.text.len() > 1
            && word.text.chars().all(char::is_alphabetic)
            && !word.text.starts_with('u')
            && (is_mixed || (!is_even && (has(char::is_lowercase) || words.len() < 4)))
    };
    let count = words.iter().filter(is_word).count();
    count > 0 && 4 * count >= words.len()
}
