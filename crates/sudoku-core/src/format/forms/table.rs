//! A table with a header and a puzzle in each row: in one field, or in a field for each cell.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::Solution;
use crate::format::characters::{needs_guard, note};
use crate::format::text::boxes;
use crate::format::text::line::{DELIMITERS, Line};
use crate::format::types::{Outcome, Record};

/// No table of cells is this wide, so no more fields are kept.
const MOST_FIELDS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Column {
    Puzzle,
    Solution,
    Title,
    Author,
    Comment,
    /// Such as an id, which may stand before the cells.
    Label,
    Other,
}

impl Column {
    fn named(name: &str) -> Self {
        match name.trim_matches('\'').to_lowercase().trim_end_matches('s') {
            "puzzle" | "quizze" | "quiz" | "question" | "sudoku" | "grid" => Self::Puzzle,
            "solution" | "answer" => Self::Solution,
            "title" => Self::Title,
            "author" | "setter" => Self::Author,
            "comment" => Self::Comment,
            "" | "id" | "no" | "n" | "index" | "name" | "number" | "label" | "row" => Self::Label,
            _ => Self::Other,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Table {
    csv: Box<csv_core::Reader>,
    delimiter: char,
    columns: Vec<Column>,
}

impl Table {
    /// The table that `line` is the header of, if it names a puzzle column or one for every cell.
    pub(crate) fn new(line: &Line) -> Option<Self> {
        let is_named = |word: &str| word.len() > 3 && Column::named(word) == Column::Puzzle;
        let is_named = line.text.split(|c: char| !c.is_alphabetic()).any(is_named);
        let least = if is_named { 1 } else { 80 };
        let is_used = |&delimiter: &char| line.text.matches(delimiter).nth(least - 1).is_some();
        DELIMITERS
            .into_iter()
            .filter(is_used)
            .find_map(|delimiter| {
                let byte = u8::try_from(delimiter).unwrap_or(b'|');
                let csv = Box::new(ReaderBuilder::new().delimiter(byte).build());
                let columns = Vec::new();
                let mut table = Self {
                    csv,
                    delimiter,
                    columns,
                };
                let mut names = table.fields(&line.text)?;
                table.columns = names.iter().map(|name| Column::named(name)).collect();
                names.retain(|name| !name.is_empty());
                let is_distinct = (1..names.len()).all(|at| !names[..at].contains(&names[at]));
                let is_named = names.len() > 1 && table.has(Column::Puzzle);
                (is_distinct && (is_named || names.len() >= 81)).then_some(table)
            })
    }

    fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    /// Whether the header names a title or an author, whose text may look like anything.
    pub(crate) fn has_captions(&self) -> bool {
        self.has(Column::Puzzle) && (self.has(Column::Title) || self.has(Column::Author))
    }

    /// The fields without their quotes, or `None` if `text` ends inside quotes.
    pub(crate) fn fields(&mut self, text: &str) -> Option<Vec<String>> {
        let text = text.replace('│', "|") + " \n";
        let (mut rest, mut buffer, mut fields) = (&*text, vec![0; text.len()], Vec::new());
        self.csv.reset();
        loop {
            // People put a space before an opening quote.
            rest = rest.trim_start_matches(' ');
            let (result, read, written) = self.csv.read_field(rest.as_bytes(), &mut buffer);
            fields.push(String::from_utf8_lossy(&buffer[..written]).trim().into());
            rest = rest.get(read..)?;
            match result {
                ReadFieldResult::Field { record_end: false } if fields.len() < MOST_FIELDS => {}
                ReadFieldResult::InputEmpty if written > 0 => return None,
                _ => return Some(fields),
            }
        }
    }

    /// The record of a row, where the header is needed to find it. `read` reads a line's puzzle.
    pub(crate) fn row(
        &mut self,
        line: &Line,
        read: impl Fn(&Line) -> Option<Outcome>,
    ) -> Option<Outcome> {
        let labels = self
            .columns
            .iter()
            .take_while(|&&c| c == Column::Label)
            .count();
        if labels > 0 && self.columns.len() >= labels + 81 {
            let mut ends = line.text.match_indices(self.delimiter).map(|(at, _)| at);
            let end = ends
                .nth(labels - 1)
                .filter(|_| labels + ends.count() + 1 == self.columns.len())?;
            let (label, cells) = line.text.split_at(end + self.delimiter.len_utf8());
            let mut comment = String::new();
            label
                .split(self.delimiter)
                .for_each(|field| note(&mut comment, field));
            let indent = label.chars().count();
            return Some(
                read(&Line {
                    indent,
                    ..line.with(cells)
                })?
                .map(|record| {
                    note(&mut comment, record.comment().unwrap_or(""));
                    record.with_comment(comment)
                }),
            );
        }
        let fields = self.has_captions().then(|| self.fields(&line.text))??;
        let field = |column| fields.get(self.columns.iter().position(|&c| c == column)?);
        let grid = |column| read(&line.with(field(column)?))?.ok();
        let mut record = grid(Column::Puzzle).filter(|_| fields.len() <= self.columns.len() + 1)?;
        if let Some(solved) = grid(Column::Solution).filter(Record::is_filled) {
            record = record.with_solution(Solution::new(solved.values().iter().copied()));
        }
        let text = |column| field(column).map_or("", |text| unguarded(text));
        let mut comment = String::from(text(Column::Comment));
        for (field, column) in fields.iter().zip(&self.columns) {
            if !matches!(column, Column::Label | Column::Other) {
                continue;
            }
            let other = read(&line.with(field)).and_then(Result::ok);
            let mapped = match other.and_then(|other| boxes::mapped(other.values())) {
                Some(Ok(layout)) => record.with_layout(layout),
                Some(Err(error)) => Err(line.error(error.into())),
                None => {
                    note(&mut comment, field);
                    Ok(record)
                }
            };
            record = match mapped {
                Ok(record) => record,
                error => return Some(error),
            };
        }
        let record = record.with_title(text(Column::Title));
        Some(Ok(record
            .with_author(text(Column::Author))
            .with_comment(comment)))
    }

    /// Whether `line` is a row of this table with fewer than `least` bytes for its puzzle.
    pub(crate) fn lacks_puzzle(&mut self, line: &Line, least: usize) -> bool {
        let fields = self.fields(&line.text).unwrap_or_default();
        let mut named = fields.iter().zip(&self.columns);
        let is_short =
            |(field, &column): (&String, _)| column == Column::Puzzle && field.len() < least;
        fields.len() == self.columns.len() && named.any(is_short)
    }
}

fn unguarded(text: &str) -> &str {
    let rest = text.strip_prefix('\'');
    rest.filter(|rest| needs_guard(rest)).unwrap_or(text)
}
