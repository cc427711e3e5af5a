//! A puzzle that has its constraints on lines of their own.
//!
//! A line that has several constraints is a whole puzzle, unless a file of this kind is under way.

use alloc::string::String;

use super::items::{is_start, nesting};
use super::read::read;
use crate::format::text::line::Line;
use crate::format::types::{LIMIT, Outcome, ReadError, ReadErrorKind, Record};

/// So many givens on one line are those of a whole puzzle.
const WHOLE_GRID: usize = 17;

#[derive(Debug, Default)]
pub(crate) struct File {
    first: u64,
    /// Cut short once it is past the limit.
    text: String,
    lines: usize,
    depth: isize,
    has_shape: bool,
    has_grid: bool,
}

fn constraints(line: &str) -> impl Iterator<Item = &str> {
    line.split('.')
        .map(str::trim)
        .filter(|text| !text.is_empty())
}

fn is_grid(line: &str) -> bool {
    constraints(line).any(|text| text.starts_with('~') && text.matches('~').count() >= WHOLE_GRID)
}

/// Whether the line is one constraint with nothing beside it, or leaves one open.
fn is_part(line: &str) -> bool {
    let is_open = || constraints(line).map(nesting).sum::<isize>() > 0;
    is_start(line)
        && !line.contains(['\t', ',', ';', ' '])
        && (constraints(line).count() == 1 || is_open())
}

impl File {
    /// The file that `line` starts.
    pub(crate) fn open(line: &Line) -> Option<Self> {
        is_part(line.text.trim()).then(|| Self {
            first: line.number,
            ..Self::default()
        })
    }

    /// Whether `line` belongs to something else.
    pub(crate) fn is_interrupted_by(&self, line: &str) -> bool {
        let line = line.trim();
        let is_again = self.has_shape && line.contains(".Shape~") || self.has_grid && is_grid(line);
        let goes_on = is_part(line)
            || line.starts_with('~')
            || self.lines > 1 && is_start(line)
            || self.depth > 0 && line.starts_with('.');
        !(line.is_empty() || line.starts_with('#') || goes_on && !is_again)
    }

    pub(crate) fn push(&mut self, line: &str) {
        let line = line.trim();
        if !(line.is_empty() || line.starts_with('#') || self.text.len() > LIMIT) {
            self.text.push_str(line);
            self.lines += 1;
            self.depth += constraints(line).map(nesting).sum::<isize>();
            self.has_shape |= line.contains(".Shape~");
            self.has_grid |= is_grid(line);
        }
    }

    pub(crate) fn finish(self) -> Outcome {
        let puzzle = if self.text.len() > LIMIT {
            Err(ReadErrorKind::TooLong)
        } else {
            read(&self.text)
        };
        puzzle
            .map(|puzzle| Record::at(self.first, puzzle))
            .map_err(|kind| ReadError::new(self.first, kind))
    }
}
