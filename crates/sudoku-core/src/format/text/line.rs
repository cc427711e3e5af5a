//! A line of the input, and the ways to cut it into cells.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::format::characters::{is_separator, narrow, value};
use crate::format::types::{ReadError, ReadErrorKind};
use crate::model::MAX_SIDE;

/// What may stand between the fields of a table.
pub(crate) const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '│'];

/// What a spreadsheet leaves in place of a cell. Each is one word, and no comment.
const ERROR_VALUES: [&str; 9] = [
    "#N/A", "N/A", "n/a", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// One more than the largest grid has cells, so that a longer line costs no more memory.
const MOST_TOKENS: usize = MAX_SIDE * MAX_SIDE + 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
    /// The characters before `text`, if that is only a part of its line.
    pub(crate) indent: usize,
}

/// What makes one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// A word: a symbol, a number, or candidates run together.
    Words,
    /// A character.
    Symbols,
    /// A field of a table, which is a blank if it is empty.
    Fields,
    /// The same, on a line that ends in one delimiter too many.
    EndedFields,
}

impl Split {
    /// In order of preference.
    pub(crate) const ALL: [Self; 4] = [Self::Words, Self::Symbols, Self::Fields, Self::EndedFields];
}

impl Line {
    pub(crate) fn new(number: u64, text: impl Into<String>) -> Self {
        let (text, indent) = (text.into(), 0);
        Self {
            number,
            text,
            indent,
        }
    }

    /// Other text in the place of this line.
    pub(crate) fn with(&self, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { text, ..*self }
    }

    pub(crate) fn error(&self, kind: ReadErrorKind) -> ReadError {
        ReadError::new(self.number, kind)
    }

    pub(crate) fn part(&self, span: Range<usize>) -> Token<'_> {
        let text = &self.text[span];
        Token { text, line: self }
    }

    pub(crate) fn whole(&self) -> Token<'_> {
        self.part(0..self.text.len())
    }
}

/// The place of `part`, which is a slice of `text`.
pub(crate) fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The spreadsheet's error value that `text` starts with.
pub(crate) fn error_value(text: &str) -> Option<&'static str> {
    let may_be = matches!(text.as_bytes(), [b'#', ..] | [_, b'/', ..]);
    may_be.then(|| ERROR_VALUES.into_iter().find(|v| text.starts_with(v)))?
}

/// A part of a line, such as the text of one cell, and its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    /// A slice of the line's text.
    pub(crate) text: &'a str,
    pub(crate) line: &'a Line,
}

impl<'a> Token<'a> {
    /// `text` must be a slice of the same line.
    pub(crate) fn with(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub(crate) fn span(self) -> Range<usize> {
        span_in(&self.line.text, self.text)
    }

    /// The place of the first character in its line, from 1.
    pub(crate) fn column(self) -> usize {
        self.line.indent + self.line.text[..self.span().start].chars().count() + 1
    }

    /// The length in characters.
    pub(crate) fn width(self) -> usize {
        self.text.chars().count()
    }

    /// The character, if there is only one.
    pub(crate) fn single(self) -> Option<char> {
        let mut symbols = self.text.chars().map(narrow);
        symbols.next().filter(|_| symbols.next().is_none())
    }

    /// The number that two decimal digits make.
    pub(crate) fn decimal(self) -> Option<usize> {
        let mut figures = self.text.chars().map(|c| narrow(c).to_digit(10));
        let (tens, units) = (figures.next()??, figures.next()??);
        (figures.next().is_none()).then_some((10 * tens + units) as usize)
    }

    /// Whether this is nothing, or one of the usual blanks, which may be doubled to fill a column.
    pub(crate) fn is_blank(self) -> bool {
        let mut symbols = self.text.chars();
        symbols.next().is_none_or(|first| {
            value(first) == Some(0)
                && symbols.next().is_none_or(|second| second == first)
                && symbols.next().is_none()
        })
    }

    /// Each character.
    pub(crate) fn symbols(self) -> impl Iterator<Item = Self> + Clone {
        (self.text.split_inclusive(|_| true)).map(move |text| self.with(text))
    }

    /// What stands between the separators.
    pub(crate) fn words(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self.text;
        core::iter::from_fn(move || {
            let starts = |&(at, c): &_| !is_separator(c) || error_value(&rest[at..]).is_some();
            rest = &rest[rest.char_indices().find(starts)?.0..];
            let end = (error_value(rest).map(str::len)).or_else(|| rest.find(is_separator));
            let word;
            (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
            Some(self.with(word))
        })
    }

    /// The cells. There are none if the text cannot be cut in this way.
    pub(crate) fn split(self, how: Split) -> Vec<Self> {
        let words = self.words();
        match how {
            Split::Words => words.map(Self::whole_number).take(MOST_TOKENS).collect(),
            Split::Symbols => words.flat_map(Self::symbols).take(MOST_TOKENS).collect(),
            Split::Fields => self.fields(),
            Split::EndedFields => {
                let mut fields = self.fields();
                let is_ended = fields.pop().is_some_and(|last| last.text.is_empty());
                if is_ended { fields } else { Vec::new() }
            }
        }
    }

    /// The fields of a table of cells. No cell holds a delimiter, so quotes are only trimmed.
    fn fields(self) -> Vec<Self> {
        let is_used = |&delimiter: &char| self.text.matches(delimiter).nth(2).is_some();
        let Some(delimiter) = DELIMITERS.into_iter().find(is_used) else {
            return Vec::new();
        };
        let framed = self.text.trim().strip_prefix(['|', '│']);
        let inside = framed.and_then(|rest| rest.strip_suffix(delimiter));
        let fields = inside.unwrap_or(self.text).split(delimiter);
        let cell = |field: &'a str| self.with(field.trim_matches(is_separator)).whole_number();
        fields.map(cell).take(MOST_TOKENS).collect()
    }

    /// Arrays of floats print a cell as `5.`, `5.0`, `5.000e+00` or `5E+00`.
    pub(crate) fn whole_number(self) -> Self {
        let mantissa = self.text.strip_suffix("+00");
        let mantissa = mantissa.and_then(|rest| rest.strip_suffix(['e', 'E']));
        let mantissa = mantissa.unwrap_or(self.text);
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let is_whole = whole.len() <= 2 && whole.parse::<i8>().is_ok();
        match is_whole && fraction.bytes().all(|byte| byte == b'0') {
            true => self.with(whole),
            false => self,
        }
    }

    /// The fault of the first character that is neither a cell of a 9×9 nor a separator.
    pub(crate) fn stray(self) -> Option<ReadErrorKind> {
        let is_stray = |token: &Self| token.single().and_then(value).is_none();
        self.words()
            .find_map(|word| match word.text.starts_with('#') {
                true => Some(ReadErrorKind::ERROR_VALUE),
                false => word.symbols().find(is_stray).map(Self::as_stray),
            })
    }

    /// The fault of the first character, where a cell should be.
    pub(crate) fn as_stray(self) -> ReadErrorKind {
        let (symbol, column) = (self.text.chars().next().unwrap_or(' '), self.column());
        ReadErrorKind::Symbol { symbol, column }
    }
}
