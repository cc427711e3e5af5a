//! What a line looks like by itself, as a part of a grid that spans lines.

use alloc::{boxed::Box, vec::Vec};

use super::line::{DELIMITERS, Line, Split, Token};
use super::{cells, tidy};
use crate::format::characters::{is_separator, is_stroke, value};
use crate::format::types::{Options, Outcome};

/// No row of the largest grid has more bytes.
const LONGEST: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Empty, or a comment.
    Gap,
    /// A rule or a frame.
    Rule,
    /// Only this stroke, or `,` for only empty fields: an empty row, or else a rule or a gap.
    Blanks(char),
    /// Words.
    Title,
    /// Such as a date or `ABCD`: a row if a grid needs it, and else a title.
    Unsure,
    /// Cells, whole or damaged. It is never passed over.
    Cells,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) line: Line,
    pub(crate) shape: Shape,
    /// Whether the line is too long to be a row. Its text is then not kept.
    pub(crate) is_overlong: bool,
    /// For each of [`Split::ALL`], the side of the grid that this is a sound row of, or 0.
    sides: [u8; Split::ALL.len()],
    /// How it writes a blank, with `,` for an empty field.
    pub(crate) blank: Option<char>,
    /// Its values, if it is nine digits and dots in the usual boxes.
    pub(crate) classic: Option<[u8; 9]>,
    /// What the line is if no grid takes it: a small puzzle, or a damaged one.
    pub(crate) alone: Option<Box<Outcome>>,
}

impl Row {
    pub(crate) fn new(mut line: Line, options: &Options) -> Self {
        let text = line.text.get(..LONGEST).unwrap_or(&line.text);
        let is_overlong = line.text.trim_end().len() > LONGEST && !tidy::is_comment(text);
        line.text = tidy::row(if is_overlong { "text" } else { text });
        let splits = Split::ALL.map(|how| line.whole().split(how));
        let [words, symbols, fields, ..] = &splits;
        let is_rating = is_rating(&line.text);
        let is_prose = is_rating || is_prose(words);
        let is_date = symbols.len() == 10 && is_number(line.text.trim_matches(is_separator));
        let sides = Split::ALL.map(|how| {
            let cells = &splits[how as usize];
            let is_barred = match how {
                Split::Words => false,
                Split::Symbols => is_prose || is_date || options.expects_marks(),
                // Beside another blank, empty fields are padding round a row that is too short.
                _ => cells.iter().any(is_empty) && cells.iter().any(|c| is_written(c, cells.len())),
            };
            let is_row = !is_barred && cells::are_row(cells, options);
            if is_row { cells.len() as u8 } else { 0 }
        });
        let cells = if sides[0] > 0 { words } else { symbols };
        let written = cells.iter().find(|cell| is_written(cell, cells.len()));
        let empty = sides[2] > 0 && fields.iter().any(is_empty);
        let blank = written.and_then(|cell| cell.text.chars().next());
        Self {
            shape: match is_rating {
                true => Shape::Title,
                false if has_one_bad_field(fields) => Shape::Cells,
                false => shape(&line.text, words, symbols, sides != [0; 4]),
            },
            line,
            is_overlong,
            sides,
            blank: if empty { Some(',') } else { blank },
            classic: None,
            alone: None,
        }
    }

    /// A short cut to [`new`](Self::new) for nine digits and dots: bare, spaced, boxed or one a field.
    /// It knows the empty lines and the usual rules between them too.
    #[inline]
    pub(crate) fn classic(number: u64, text: &[u8]) -> Option<Self> {
        let row = |shape| Self {
            line: Line::new(number, str::from_utf8(text).unwrap_or_default()),
            shape,
            is_overlong: false,
            sides: [0; 4],
            blank: None,
            classic: None,
            alone: None,
        };
        if text.is_empty() {
            return Some(row(Shape::Gap));
        } else if matches!(text, [b'-' | b'+', b'-', ..]) {
            let is_rule = text.contains(&b'+') && text.iter().all(|b| matches!(b, b'-' | b'+'));
            return (is_rule && text.len() < LONGEST).then(|| row(Shape::Rule));
        }
        let (mut values, mut count, mut words, mut blank) = ([0; 9], 0, 0, None);
        let (mut last, mut bars) = (b' ', 0);
        for (at, &byte) in text.iter().enumerate() {
            match byte {
                b'0'..=b'9' | b'.' => {
                    *values.get_mut(count)? = byte.saturating_sub(b'0');
                    blank = blank.or((byte <= b'0').then_some(char::from(byte)));
                    count += 1;
                    words += usize::from(!matches!(last, b'.' | b'0'..=b'9'));
                }
                b' ' if at < 64 => {}
                b'|' if count % 3 == 0 && bars < 4 => bars += 1,
                b',' | b';' | b'\t' if text.len() == 17 && at + 1 == 2 * count => {}
                _ => return None,
            }
            last = byte;
        }
        (count == 9 && matches!(words, 1 | 3 | 9)).then(|| Self {
            sides: [if words == 9 { 9 } else { 0 }, 9, 0, 0],
            blank,
            classic: Some(values),
            ..row(Shape::Cells)
        })
    }

    /// Makes a row that ends in one delimiter too many what it would be without that. Its last cell
    /// ends at byte `end`.
    pub(crate) fn drop_last_field(&mut self, end: usize) {
        self.line.text.truncate(end);
        let [_, _, fields, ended] = &mut self.sides;
        *fields = core::mem::take(ended);
    }

    /// The sides that this can be a sound row of, in order of preference.
    pub(crate) fn sides(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.sides.into_iter().filter(|&s| s > 0).map(usize::from)
    }

    pub(crate) fn fits(&self, side: usize) -> bool {
        self.sides.contains(&(side as u8))
    }

    pub(crate) fn fits_by(&self, how: Split, side: usize) -> bool {
        usize::from(self.sides[how as usize]) == side
    }

    /// The cells, if this is a sound row of `side`.
    pub(crate) fn cells(&self, side: usize) -> Option<Vec<Token<'_>>> {
        let how = Split::ALL
            .into_iter()
            .find(|&how| self.fits_by(how, side))?;
        Some(self.line.whole().split(how))
    }

    /// Whether anything but lines and space is written on it.
    pub(crate) fn is_written(&self) -> bool {
        matches!(self.shape, Shape::Title | Shape::Unsure | Shape::Cells)
    }

    /// Whether this is a ruled line, unless it is the empty row of a grid with dashes for blanks.
    pub(crate) fn is_ruled(&self) -> bool {
        self.shape == Shape::Rule || (!self.is_written() && self.line.text.contains("---"))
    }

    /// Whether this is a spreadsheet's empty line, or else an empty row.
    pub(crate) fn is_spacer(&self) -> bool {
        self.shape == Shape::Blanks(',') && !self.line.text.contains(['|', '│'])
    }

    /// Whether this is a row of candidates, each cell's in rising order.
    pub(crate) fn is_marks(&self) -> bool {
        let words = || self.line.whole().words().map(|word| word.text);
        self.sides[0] > 0
            && words().any(|word| word.len() > 1)
            && words().all(|word| word.trim_start_matches('u').chars().is_sorted())
    }

    /// Whether a digit stands twice however the row is cut, as it does in a small puzzle on one line.
    pub(crate) fn repeats(&self) -> bool {
        let mut splits = self.sides().filter_map(|side| self.cells(side));
        splits.all(|mut cells| {
            let is_digit = |c: &Token<'_>| c.single().is_some_and(char::is_alphanumeric);
            cells.retain(|c| !c.is_blank() && (is_digit(c) || c.text.contains(char::is_numeric)));
            distinct(&cells) < cells.len()
        })
    }
}

fn is_empty(cell: &Token<'_>) -> bool {
    cell.text.is_empty()
}

/// Whether `cell` is a blank that is written out. In a large grid, `0` and `X` may be digits.
fn is_written(cell: &Token<'_>, side: usize) -> bool {
    let may_be_digit = side > 9 && cell.text.starts_with(char::is_alphanumeric);
    !is_empty(cell) && cell.is_blank() && !may_be_digit
}

fn shape(text: &str, words: &[Token<'_>], symbols: &[Token<'_>], fits: bool) -> Shape {
    let mut marks = text.chars().filter(|&c| !is_separator(c));
    if marks.clone().all(is_stroke) {
        let is_drawn = text.contains(|c| matches!(c, '=' | '|' | '\u{2500}'..='\u{257f}'));
        return match marks.next() {
            Some(first) if fits && marks.all(|c| c == first) => Shape::Blanks(first),
            None if fits => Shape::Blanks(','),
            None if !is_drawn => Shape::Gap,
            _ => Shape::Rule,
        };
    }
    // Frames have dots for corners.
    if text.contains("--") && marks.all(|c| is_stroke(c) || c == '.') {
        return Shape::Rule;
    }
    let is_cell = |cell: &Token<'_>| cell.single().and_then(value).is_some();
    let cells = symbols.iter().filter(|cell| is_cell(cell)).count();
    let strays = symbols.len() - cells;
    let blanks = symbols.iter().filter(|c| is_written(c, 10)).count();
    let has_words = words.iter().any(|word| {
        word.text.starts_with(char::is_alphabetic)
            && word.text.matches(char::is_alphabetic).count() > 1
    });
    let leading = words
        .iter()
        .take_while(|word| word.symbols().all(|c| is_cell(&c)));
    // A sheet has its titles in the first field.
    let is_sparse = fits
        && cells <= 2
        && words
            .last()
            .is_some_and(|last| text[..last.span().start].contains(DELIMITERS));
    if !is_sparse && (cells + strays <= 2 || is_number(text.trim_matches(is_separator))) {
        Shape::Unsure
    } else if strays == 0
        || (!has_words && cells >= 6 && strays <= 3)
        || (fits && blanks >= 3)
        || (blanks > 0 && words.len() > 6 && words.iter().filter(|w| !is_cell(w)).count() == 1)
        || leading.map(|word| word.width()).sum::<usize>() == 9
    {
        Shape::Cells
    } else if fits || 2 * cells >= symbols.len() || has_only_cells(words) {
        Shape::Unsure
    } else {
        Shape::Title
    }
}

/// Whether these are a sheet's digits and blanks but for one, such as `#N/A`. A title would be the first.
fn has_one_bad_field(fields: &[Token<'_>]) -> bool {
    let is_digit = |field: &&Token<'_>| field.single().is_some_and(|c| c.is_ascii_digit());
    let count = |test: &dyn Fn(&&Token<'_>) -> bool| fields.iter().filter(test).count();
    let (digits, blanks) = (count(&is_digit), count(&|field| is_empty(field)));
    digits >= 2
        && blanks >= 1
        && digits + blanks + 1 == fields.len()
        && (is_empty(&fields[0]) || is_digit(&&fields[0]))
}

/// Whether `words` could be cells in some script: they are short, or one that may be the blank.
fn has_only_cells(words: &[Token<'_>]) -> bool {
    let long = Vec::from_iter(words.iter().copied().filter(|word| word.width() > 2));
    let is_short = long.len() != 1 && distinct(&long) <= 1;
    words.len() >= 2 * distinct(words) || (words.len() >= 4 && is_short)
}

pub(crate) fn distinct(tokens: &[Token<'_>]) -> usize {
    let mut texts = Vec::from_iter(tokens.iter().map(|token| token.text));
    tiny_sort::unstable::sort(&mut texts);
    texts.dedup();
    texts.len()
}

/// Whether `text` is a named list of ratings, as in `ED=11.9/11.9/11.3`.
fn is_rating(text: &str) -> bool {
    text.trim().split_once('=').is_some_and(|(name, ratings)| {
        let is_decimal = |part: &str| part.contains('.') && part.parse::<f32>().is_ok();
        name.len() > 1
            && name.chars().all(char::is_alphabetic)
            && ratings.split('/').all(is_decimal)
    })
}

/// Whether `text` is a short number, such as `12` or `3.`, or a size, or starts with a date or a time.
fn is_number(text: &str) -> bool {
    // A heading may stand between rules, as in `--- 1 ---`.
    let inside = text.trim_matches(is_stroke);
    let inside = inside
        .strip_prefix(' ')
        .and_then(|rest| rest.strip_suffix(' '));
    let text = inside.filter(|inside| inside.len() < 3).unwrap_or(text);
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let date = text.split(' ').next().unwrap_or(text);
    let parts = || date.split(['-', '/', '.', ':']);
    let is_date = date.len() <= 10
        && text.len() <= 19
        && parts().count() == 3
        && parts().all(|part| digits(part) && part.len() != 3)
        && (parts().any(|year| year.len() == 4 && ("1900".."2100").contains(&year))
            || (parts().all(|part| part.len() <= 2) && !date.contains(['-', '.'])));
    let is_size = text
        .split_once('x')
        .is_some_and(|(a, b)| digits(a) && a == b && a.len() <= 2);
    is_date || is_size || (text.len() <= 6 && digits(text.strip_suffix('.').unwrap_or(text)))
}

/// Whether `words` are words. Letters in a row stand in groups of one length, or in one case.
fn is_prose(words: &[Token<'_>]) -> bool {
    let is_even = words.iter().all(|w| w.text.len() == words[0].text.len());
    let is_word = |word: &&Token<'_>| {
        let has = |case: fn(char) -> bool| word.text.contains(case);
        let is_mixed = has(char::is_uppercase) && has(char::is_lowercase);
        word.text.len() > 1
            && word.text.chars().all(char::is_alphabetic)
            && (is_mixed || (!is_even && (has(char::is_lowercase) || words.len() < 4)))
    };
    let count = words.iter().filter(is_word).count();
    count > 0 && 4 * count >= words.len()
}
