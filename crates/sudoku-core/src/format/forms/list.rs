//! Nested lists, as programs print them and as code has them, however they are spread over lines.
//!
//! They are unfolded into the lines that the other forms read: each innermost list becomes one.

use alloc::{string::String, vec::Vec};

use crate::format::text::line::Line;
use crate::format::types::{LIMIT, ReadError, ReadErrorKind, SMALLEST_SIDE};

pub(crate) const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// How R's `dput` starts a matrix.
const BY_COLUMNS: &str = "structure(c(";
const TRANSPOSED: ReadErrorKind = ReadErrorKind::Unsupported(
    "R's `dput`, which lists the cells by columns: print the matrix instead",
);
const DEEPEST: usize = 64;

/// A string of this many bytes is a puzzle or a long row, and not a cell.
const LONG_STRING: usize = 16;

#[derive(Debug)]
pub(crate) enum Piece {
    /// An innermost list, or one of its long strings.
    Line(Line),
    /// An innermost list that cannot be read.
    Fault(ReadError),
    /// What stands between lists. It is passed over unless it holds a whole puzzle.
    Code(Line),
    /// A list of lists has ended, and so has its grid.
    End,
}

#[derive(Debug, Default)]
pub(crate) struct Lists {
    open: Vec<Open>,
    /// What has been read since the last piece.
    text: String,
    number: u64,
    /// The last line ended in a comma or an opening bracket.
    must_go_on: bool,
    /// The next innermost list follows [`BY_COLUMNS`].
    is_by_columns: bool,
}

#[derive(Debug)]
struct Open {
    /// Where its text starts, until it is known to hold other lists.
    start: Option<usize>,
    /// The place of its bracket in the input.
    place: Line,
}

/// Whether `text` starts a list that goes on in the next line.
pub(crate) fn is_unclosed(text: &str) -> bool {
    is_list(text) && text.matches(OPENING).count() > text.matches(CLOSING).count()
}

/// Whether `text` has whole lists to unfold. One that `is_record` as it stands needs no unfolding,
/// unless its cells are in another order.
pub(crate) fn is_closed(text: &str, is_record: bool) -> bool {
    (!is_record || text.contains(BY_COLUMNS)) && is_list(text)
}

/// Whether `text` has a list of lists or of strings, or a list in an assignment or a call.
fn is_list(text: &str) -> bool {
    text.match_indices(OPENING).any(|(at, _)| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let is_smiley = text[..=at].ends_with(":(") || text[..=at].ends_with(":-(");
        let is_wrapped =
            before.is_empty() && !after.contains(CLOSING) && after.split_whitespace().count() > 16;
        !is_smiley
            && (after.is_empty()
                || is_wrapped
                || after.starts_with(['[', '{', '(', '"', '\''])
                || before.ends_with(['=', '-', ':'])
                || (after.contains(',')
                    && (before.ends_with(['c', 'y']) || !after.contains(CLOSING))))
    })
}

impl Lists {
    pub(crate) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether `text` belongs to the open lists. If not, they have lost their closing brackets.
    pub(crate) fn go_on_in(&self, text: &str) -> bool {
        let is_inside = |c: char| c.is_whitespace() || "[]{}()\"'".contains(c);
        self.must_go_on
            || text
                .strip_prefix(',')
                .unwrap_or(text)
                .starts_with(is_inside)
            || (text.is_empty() && self.text.trim().is_empty())
    }

    pub(crate) fn push(&mut self, line: &Line, out: &mut impl FnMut(Piece)) {
        self.number = line.number;
        self.is_by_columns |= line.text.contains(BY_COLUMNS);
        let mut is_quoted = false;
        for (column, symbol) in (line.indent + 1..).zip(line.text.chars()) {
            is_quoted ^= symbol == '"' && !self.text.ends_with('\\');
            match symbol {
                _ if is_quoted => self.text.push(symbol),
                _ if OPENING.contains(&symbol) && self.open.len() < DEEPEST => {
                    self.text.push(' ');
                    let place = Line {
                        indent: column,
                        ..line.with("")
                    };
                    let start = Some(self.text.len());
                    self.open.push(Open { start, place });
                }
                _ if CLOSING.contains(&symbol) => self.close(out),
                ',' if self.innermost().is_some_and(is_long_string) => self.flush(true, out),
                _ => self.text.push(symbol),
            }
        }
        self.text.push(' ');
        self.must_go_on = line.text.trim_end().ends_with([',', '[', '{', '(']);
        if self.innermost().is_none() || self.text.len() > LIMIT {
            self.flush(false, out);
        }
    }

    /// The text of the list in hand, if it holds no other and is no object.
    fn innermost(&self) -> Option<&str> {
        let text = &self.text[self.open.last()?.start?..];
        let key = text.trim_start().splitn(3, ['"', '\'']).nth(2);
        (!key.is_some_and(|rest| rest.trim_start().starts_with(':'))).then_some(text)
    }

    fn close(&mut self, out: &mut impl FnMut(Piece)) {
        // A size such as `[9]`, or three cells of a box, stays a part of what is round it.
        let is_small = |text: &str| {
            let is_few = |count: usize| count < SMALLEST_SIDE;
            is_few(text.split(',').count())
                && is_few(text.split_whitespace().count())
                && text.split_whitespace().all(|word| word.len() < 9)
        };
        match self.innermost().map(is_small) {
            Some(true) => self.text.push(' '),
            Some(false) => self.flush(false, out),
            None => {
                self.flush(false, out);
                out(Piece::End);
            }
        }
        self.open.pop();
    }

    /// Gives out the text in hand. With `is_string` the innermost list goes on after it.
    fn flush(&mut self, is_string: bool, out: &mut impl FnMut(Piece)) {
        let start = self
            .innermost()
            .map(|inside| self.text.len() - inside.len());
        let inside = start.map(|start| self.text.split_off(start));
        out(Piece::Code(Line::new(
            self.number,
            core::mem::take(&mut self.text),
        )));
        self.open.iter_mut().for_each(|open| open.start = None);
        if let (Some(inside), Some(open)) = (inside, self.open.last_mut()) {
            if is_long_string(&inside) && open.place.number != self.number {
                open.place = Line::new(self.number, "");
            }
            let line = open.place.with(inside);
            out(match core::mem::take(&mut self.is_by_columns) {
                true => Piece::Fault(line.error(TRANSPOSED)),
                false => Piece::Line(line),
            });
            open.start = is_string.then_some(0);
        }
    }

    /// Ends the lists that are still open.
    pub(crate) fn finish(&mut self, out: &mut impl FnMut(Piece)) {
        self.flush(false, out);
        self.open.clear();
    }
}

fn is_long_string(text: &str) -> bool {
    let text = text.trim();
    let inside = (text.strip_prefix(['"', '\''])).and_then(|rest| rest.strip_suffix(['"', '\'']));
    inside.is_some_and(|inside| inside.len() >= LONG_STRING && !inside.contains(['"', '\'']))
}
