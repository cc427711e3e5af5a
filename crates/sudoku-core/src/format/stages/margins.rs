//! Takes the empty columns off a spreadsheet whose grid does not start in its corner.
//!
//! With its empty rows and columns, a 9×9 that starts at C3 has the shape of an 11×11.

use alloc::vec::Vec;
use core::ops::Range;

use crate::format::text::cells;
use crate::format::text::line::{Line, Split, Token};
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Options, ReadError, ReadErrorKind, SMALLEST_SIDE};

/// The sides that a grid with empty columns at its edge is taken to have.
const USUAL_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

const IN_DOUBT: ReadErrorKind = ReadErrorKind::Ambiguous(
    "cannot tell the empty columns of this grid from the sheet's margin: write blanks as `.`",
);

/// Where the grids of a sheet stand.
#[derive(Debug)]
pub(super) struct Margins {
    /// The fields of each line.
    width: usize,
    /// Those that are cells.
    columns: Range<usize>,
    /// The lines that its first grid still lacks. Until they have come, a gap does not end the sheet.
    lacking: usize,
}

impl Margins {
    /// The margins of the sheet that `lines` start with, if it has any and enough of it is at hand. If
    /// they are in doubt, the lines of its first grid and their error.
    pub(super) fn of(
        lines: &[Row],
        is_final: bool,
        options: &Options,
    ) -> Option<Result<Self, (usize, ReadError)>> {
        let width = (lines[0].classic).map_or_else(|| fields(&lines[0]).len(), |_| 9);
        let is_named = options.side().is_some();
        if width <= options.side().unwrap_or(0).max(SMALLEST_SIDE)
            || (!is_named && matches!(width, 6 | 9))
        {
            return None;
        }
        // One grid with a delimiter after each row needs no closer look.
        let is_ended = |row: &&Row| row.fits_by(Split::EndedFields, width - 1);
        if lines.iter().take(width).take_while(is_ended).count() == width - 1
            && lines.get(width - 1).is_some_and(|row| !row.fits(width))
        {
            return None;
        }
        let no_gaps = lines.iter().filter(|row| row.shape != Shape::Gap);
        let sheet = no_gaps.clone().map(|row| (row, fields(row)));
        let sheet = sheet.take_while(|(_, fields)| fields.len() == width);
        let top = no_gaps.take_while(|row| row.is_spacer()).count();
        let enough = top.max(1) + width;
        let seen = Vec::from_iter(sheet.take(enough));
        let is_cut = core::ptr::eq(seen.last()?.0, lines.last()?);
        if !is_final && is_cut && seen.len() < enough {
            return None;
        }
        // A small grid often lacks its greatest digit and a whole column. Its rows then tell its side.
        let square = (lines.iter().zip(&seen)).take_while(|(row, one)| core::ptr::eq(*row, one.0));
        let is_row = |at: usize| has_cells(seen[at].0, &seen[at].1);
        if !is_named && width < 9 && square.count() == width && is_row(0) && is_row(width - 1) {
            return None;
        }
        let with_cells = seen.iter().filter(|(row, fields)| has_cells(row, fields));
        let rows = Vec::from_iter(with_cells.map(|(_, fields)| &fields[..]));
        let used = used_columns(&rows)?;
        let side = (options.side()).or_else(|| likely_side(&rows, used.clone(), seen.len()))?;
        if !(used.len().max(SMALLEST_SIDE)..width).contains(&side) {
            return None;
        }
        let first = used.end.saturating_sub(side);
        let columns = first..first + side;
        let is_tight = width == side + 1;
        let is_enough = 2 * rows.len() > side || (is_tight && seen.len() >= side);
        let is_wider = |row: &&[Token<'_>]| {
            !cells::are_row(&row[columns.clone()], options) && cells::are_row(row, options)
        };
        if !is_enough || rows.iter().any(is_wider) {
            return None;
        }
        // Unless there is a margin above too, one field too many is a delimiter at the end of each line.
        let is_ended = is_tight && (top == 0 || seen.len() == side);
        let lacking = top + side;
        Some(match is_ended || first == used.start.min(width - side) {
            true => Ok(Self {
                width,
                columns,
                lacking,
            }),
            false => {
                let last = seen[seen.len().min(lacking) - 1].0;
                let length = lines.iter().position(|row| core::ptr::eq(row, last))? + 1;
                Err((length, seen.get(top)?.0.line.error(IN_DOUBT)))
            }
        })
    }

    /// Takes the margins off `row` unless something is written in them, and says whether it is a line
    /// of this sheet.
    pub(super) fn trim(&mut self, row: &mut Row, options: &Options) -> bool {
        let (fields, Range { start, end }) = (fields(row), self.columns.clone());
        if fields.len() != self.width {
            return row.shape == Shape::Gap && self.lacking > 0;
        }
        if !fields[..start].iter().chain(&fields[end..]).all(is_empty) {
            return true;
        }
        self.lacking = self.lacking.saturating_sub(1);
        let span = fields[start].span().start..fields[end - 1].span().end;
        if (start, end + 1) == (0, self.width) && row.fits_by(Split::EndedFields, end) {
            row.drop_last_field(span.end);
        } else {
            let text = &row.line.text[span];
            let indent = fields[start].column() - 1;
            let line = Line {
                indent,
                ..row.line.with(text)
            };
            *row = Row::new(line, options);
        }
        true
    }
}

/// The fields of a sheet's line. Bars are drawn, and leave no margin.
fn fields(row: &Row) -> Vec<Token<'_>> {
    match row.line.text.contains(['|', '│']) {
        true => Vec::new(),
        false => row.line.whole().split(Split::Fields),
    }
}

/// Whether a line is a row of cells. A sheet has its titles in the first field.
fn has_cells(row: &Row, fields: &[Token<'_>]) -> bool {
    row.shape == Shape::Cells || (row.shape == Shape::Unsure && !fields[1..].iter().all(is_empty))
}

/// The side of the grid whose `rows` are written in the `used` columns of a sheet that has at least
/// `height` lines. `None` if the sheet may be a grid as it stands.
fn likely_side(rows: &[&[Token<'_>]], used: Range<usize>, height: usize) -> Option<usize> {
    let (width, is_usual) = (rows[0].len(), |side: &usize| USUAL_SIDES.contains(side));
    let is_full = !(rows.iter()).any(|row| row[used.clone()].iter().any(is_empty));
    match used.len() {
        side if is_full && rows.len() > 1 => Some(side),
        least if least < width && is_usual(&(width - 1)) => Some(width - 1),
        side if is_usual(&side) => Some(side),
        _ if is_usual(&width) && height >= width => None,
        least => USUAL_SIDES.into_iter().find(|&side| side >= least),
    }
}

/// The columns from the first to the last in which something is written.
fn used_columns(rows: &[&[Token<'_>]]) -> Option<Range<usize>> {
    let is_used = |&column: &usize| rows.iter().any(|row| !is_empty(&row[column]));
    let columns = 0..rows.first()?.len();
    Some(columns.clone().find(is_used)?..columns.rev().find(is_used)? + 1)
}

fn is_empty(field: &Token<'_>) -> bool {
    field.text.is_empty()
}
