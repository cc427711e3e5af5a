//! A grid of any side with a line for each row: plain, spaced, ruled, in fields, or of pencil marks.

use alloc::vec::Vec;

use crate::format::text::boxes::{self, Above};
use crate::format::text::cells;
use crate::format::text::line::{Split, Token};
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Options, Outcome, ReadErrorKind, Record};

/// What a form that spans lines makes of the lines from some place on.
#[derive(Debug)]
pub(crate) enum Claim {
    /// So many lines are a record, or else a heading.
    Lines(usize, Option<Outcome>),
    /// More lines must come first.
    Wait,
}

/// The record of the grid whose rows are at `places` among `lines`, and which should have `side`.
pub(crate) fn read(lines: &[Row], places: &[usize], side: usize, options: &Options) -> Outcome {
    let rows = || places.iter().map(|&at| &lines[at]);
    let first = &lines[places[0]].line;
    if side == 9 && places.len() == 9 && rows().all(|row| row.classic.is_some()) {
        let mut values = [0; 81];
        for (slot, row) in values.as_chunks_mut().0.iter_mut().zip(rows()) {
            *slot = row.classic.unwrap_or_default();
        }
        return Ok(Record::new(first.number, values));
    }
    let votes = |&how: &Split| rows().filter(|row| row.fits_by(how, side)).count();
    let splits = || Split::ALL.into_iter();
    // With no sound row, the error counts the cells in the way that comes nearest.
    let nearest = || splits().min_by_key(|&how| first.whole().split(how).len().abs_diff(side));
    let how = splits()
        .rev()
        .max_by_key(votes)
        .filter(|how| votes(how) > 0);
    let how = how.or_else(nearest).unwrap_or(Split::Words);
    let is_long = |cell: &Token<'_>| cell.text.chars().nth(1).is_some() && !cell.is_blank();
    let mut sound = rows().filter(|row| row.fits_by(how, side));
    // Rows may be spaced in different ways, unless that would cut a number or some marks in two.
    let is_plain = !sound.any(|row| row.line.whole().split(how).iter().any(is_long));
    let mut cells = Vec::with_capacity(side * side);
    for row in rows() {
        let whole = row.line.whole();
        let other = (is_plain && !row.fits_by(how, side)).then(|| row.cells(side));
        let own = other.flatten().unwrap_or_else(|| whole.split(how));
        let has_empty = own.iter().any(|cell| cell.text.is_empty());
        let is_padded = has_empty && !row.fits(side) && row.blank != Some(',');
        let found = if is_padded && whole.stray().is_none() {
            whole.words().count()
        } else {
            own.len()
        };
        if found != side {
            let stray = (is_plain && side == 9).then(|| whole.stray());
            let expected = side;
            return Err(row
                .line
                .error(stray.flatten().unwrap_or(match places.len() {
                    1 => ReadErrorKind::cells_of(side, whole.split(Split::Symbols).len()),
                    _ => ReadErrorKind::RowLength { found, expected },
                })));
        }
        cells.extend(own);
    }
    if places.len() != side {
        let (found, expected) = (places.len(), side);
        return Err(first.error(ReadErrorKind::RowCount { found, expected }));
    }
    record(lines, places, cells, options)
}

/// The record of `cells`, which are those of the rows at `places`, in the boxes that are drawn.
pub(crate) fn record(
    lines: &[Row],
    places: &[usize],
    cells: Vec<Token<'_>>,
    options: &Options,
) -> Outcome {
    let mut above = alloc::vec![Above::default()];
    above.extend(places.windows(2).map(|pair| {
        let between = &lines[pair[0] + 1..pair[1]];
        let is_gap = |row: &Row| row.shape == Shape::Gap || row.is_spacer();
        let rule = between.iter().rfind(|row| !is_gap(row));
        Above {
            rule: rule.map(|row| &*row.line.text),
            has_gap: between.iter().any(is_gap),
        }
    }));
    let layout = match options.layout {
        Some(_) => options.layout_of(places.len()),
        None => boxes::drawn(&cells, &above),
    };
    let layout = layout.map_err(|kind| cells[0].line.error(kind))?;
    cells::record(cells, layout, options)
}
