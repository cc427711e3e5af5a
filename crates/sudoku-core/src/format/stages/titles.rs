//! Passes over the lines that no grid has taken, unless they are shaped like one.

use alloc::{string::String, vec::Vec};

use super::join::{Joiner, Part};
use crate::format::text::line::{Split, Token};
use crate::format::text::row::{Row, Shape, distinct};
use crate::format::types::{Options, ReadErrorKind, SMALLEST_SIDE};

const UNKNOWN: ReadErrorKind = ReadErrorKind::Ambiguous(
    "these lines are shaped like a grid, but not of known cells: \
     set the option `alphabet` or `encoding`, or start titles with `#`",
);

const OVERLONG: ReadErrorKind = ReadErrorKind::Ambiguous(
    "these lines may be a grid, but are longer than the limit of 4 KiB for a row",
);

/// Passes over gaps, rules and titles. Lines that are shaped like a grid are an error instead.
pub(super) fn pass_over(lines: &[Row], options: &Options, out: &mut Joiner) {
    let is_kept = |row: &&Row| row.is_written() || row.shape == Shape::Gap;
    let lines = Vec::from_iter(lines.iter().filter(is_kept));
    for line in lines.iter().filter(|row| row.shape == Shape::Unsure) {
        out.push_number(&line.line, options);
    }
    if lines.len() < SMALLEST_SIDE - 1 {
        return;
    }
    for paragraph in lines.split(|row| row.shape == Shape::Gap) {
        let mut starts = of_unknown_symbols(paragraph);
        if starts.is_empty() {
            starts = in_unknown_frames(paragraph);
        }
        for row in starts {
            let kind = if row.is_overlong { OVERLONG } else { UNKNOWN };
            out.push(Err(row.line.error(kind)), Part::Whole, options);
        }
    }
}

/// The first lines of the runs that have about as many rows as columns, and as many symbols. So has
/// a column of cells.
fn of_unknown_symbols<'a>(lines: &[&'a Row]) -> Vec<&'a Row> {
    let cells = |row: &'a Row| match row.line.whole().split(Split::Words) {
        words if words.len() < SMALLEST_SIDE => row.line.whole().split(Split::Symbols),
        words => words,
    };
    let rows = Vec::from_iter(lines.iter().map(|&row| (row, cells(row))));
    let runs = rows.chunk_by(|a, b| a.1.len() == b.1.len()).filter(|run| {
        let (rows, symbols) = match run[0].1.len() {
            0 => return false,
            width @ SMALLEST_SIDE.. => ((width - 1).max(SMALLEST_SIDE), width + 2),
            _ => (16, 11),
        };
        let cells = run.iter().flat_map(|row| &row.1).copied();
        run.len() >= rows && distinct(&Vec::from_iter(cells)) <= symbols
    });
    runs.map(|run| run[0].0).collect()
}

/// The first lines of the runs that differ only in their labels and cells, as the rows of a table in
/// HTML or LaTeX do.
fn in_unknown_frames<'a>(lines: &[&'a Row]) -> Vec<&'a Row> {
    let rows = Vec::from_iter(lines.iter().map(|&row| (row, frame(row.line.whole()))));
    let runs = rows.chunk_by(|a, b| a.1 == b.1).filter(|run| {
        let digits = run
            .iter()
            .flat_map(|row| row.0.line.text.matches(char::is_numeric));
        run[0].1.is_some() && run.len() >= SMALLEST_SIDE - 1 && digits.count() > run.len()
    });
    runs.map(|run| run[0].0).collect()
}

/// What is left of a line without its label and its cells, if that has room for a row of them.
fn frame(line: Token<'_>) -> Option<String> {
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let text = line
        .text
        .trim_start()
        .trim_start_matches(char::is_alphanumeric);
    let frame = text.replace(|c: char| is_cell(c) || c == ' ', "");
    let repeats = |c: char| !c.is_alphabetic() && frame.matches(c).count() >= SMALLEST_SIDE - 1;
    let has_room = frame.chars().any(repeats)
        || frame == "||"
        || (frame.is_empty() && text.matches(is_cell).count() >= SMALLEST_SIDE);
    let are_single = text.split(|c| !is_cell(c)).all(|cell| cell.len() <= 1);
    (has_room && are_single).then_some(frame)
}
