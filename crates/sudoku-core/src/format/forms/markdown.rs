//! A Markdown table, whose first line is a header and not a row.

use alloc::{string::String, vec::Vec};

use super::grid::{self, Claim};
use super::labelled;
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Options, SMALLEST_SIDE, Warning};

fn fields(row: &Row) -> impl Iterator<Item = &str> {
    let text = row.line.text.trim();
    let text = text.strip_prefix('|').unwrap_or(text);
    text.strip_suffix('|')
        .unwrap_or(text)
        .split('|')
        .map(str::trim)
}

fn is_delimiter(row: &Row) -> bool {
    let is_dashes = |field: &str| field.contains('-') && field.chars().all(|c| "-:".contains(c));
    !row.is_written() && fields(row).all(is_dashes)
}

/// The columns of the table that `lines` start with. A grid with a rule under every row is none.
pub(crate) fn columns(lines: &[Row]) -> Option<usize> {
    let [header, delimiter, rest @ ..] = lines else {
        return None;
    };
    let is_ruled = rest.get(1).is_some_and(Row::is_ruled);
    let count = (is_delimiter(delimiter) && !is_ruled).then(|| fields(delimiter).count())?;
    (count >= SMALLEST_SIDE && fields(header).count() == count).then_some(count)
}

/// The row with spaces for the stars round its bold cells.
fn without_emphasis(row: &Row, options: &Options) -> Row {
    let plain = |field: &str| match field.contains(char::is_alphanumeric) {
        true => field.replace("**", "  "),
        false => field.into(),
    };
    let text = String::from_iter(row.line.text.split_inclusive('|').map(plain));
    Row::new(row.line.with(text), options)
}

pub(crate) fn read(lines: &[Row], is_final: bool, options: &Options) -> Option<Claim> {
    let side = columns(lines)?;
    let is_next = |at: usize| {
        at >= side
            && lines.get(at + 1).is_some_and(Row::is_ruled)
            && columns(&lines[at..]).is_some()
    };
    let end = (2..lines.len()).find(|&at| !lines[at].line.text.contains('|') || is_next(at));
    let Some(end) = end.or(is_final.then_some(lines.len())) else {
        return Some(Claim::Wait);
    };
    let rows = Vec::from_iter((2..end).filter(|&at| !lines[at].is_ruled()));
    let is_row =
        lines[0].is_written() && lines[0].fits(side) && labelled::columns(&lines[0]).is_none();
    let mut lines = Vec::from_iter(
        lines[..end]
            .iter()
            .map(|row| without_emphasis(row, options)),
    );
    let has_cells = |&at: &usize| lines[at].fits(side) || lines[at].shape == Shape::Cells;
    let has_labels = || labelled::read(&lines[2..], true, options).is_some();
    let outcome = if !rows.iter().any(has_cells) || has_labels() {
        return Some(Claim::Lines(2, None));
    } else if rows.len() != side && !lines[1].is_ruled() {
        // Single dashes may be an empty row of a plain grid.
        return None;
    } else if rows.len() + 1 == side && is_row {
        // The line under the header is no edge of a box.
        lines.remove(1);
        let rows = Vec::from_iter([0].into_iter().chain(rows.iter().map(|at| at - 1)));
        grid::read(&lines, &rows, side, options).map(|r| r.with_warning(Warning::HeaderRow))
    } else {
        grid::read(&lines, &rows, side, options)
    };
    Some(Claim::Lines(end, Some(outcome)))
}
