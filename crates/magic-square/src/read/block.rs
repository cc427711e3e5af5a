//! A run of rows, and which of its empty fields are blanks and which are padding.

use alloc::vec::Vec;

use super::cells::is_word;
use super::labels::drop_labels;
use super::row::Row;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blanks {
    Allowed,
    Refused,
}

/// Rows with no gap or title between them.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) follows_title: bool,
    /// Whether a rule follows the first row, as it does the header of a Markdown table.
    pub(super) has_header: bool,
}

impl Block<'_> {
    /// The number of fields, if every row has the same.
    pub(super) fn width(&self) -> Option<usize> {
        let width = self.rows.first()?.cells.len();
        (self.rows.iter().all(|row| row.cells.len() == width)).then_some(width)
    }

    /// Drops a header, labels that count, and the empty fields that are padding and not blanks.
    /// Returns whether there were such labels.
    pub(super) fn tidy(&mut self, blanks: Blanks) -> bool {
        let rows = &mut self.rows;
        if self.has_header && rows.len() > 1 && rows[1].cells.len() == rows.len() - 1 {
            rows.remove(0);
        }
        // A column of remarks may stand beside the square.
        let n = rows.len();
        let is_remark =
            |row: &Row| row.width() == n + 1 && (is_word(&row.cells[n]) || row.cells[n].is_empty());
        if n >= 3
            && rows.iter().all(is_remark)
            && rows.iter().filter(|row| !row.cells[n].is_empty()).count() > 1
        {
            rows.iter_mut().for_each(|row| row.cells.truncate(n));
        }
        let had_labels = drop_labels(rows);
        self.drop_padding(blanks);
        had_labels || drop_labels(&mut self.rows)
    }

    fn drop_padding(&mut self, blanks: Blanks) {
        let rows = &mut self.rows;
        let n = rows.len();
        let fits = |row: &Row| {
            row.cells
                .get(n..)
                .is_some_and(|rest| rest.iter().all(|c| c.is_empty()))
        };
        // One empty field at the end of a lone row is more likely a trailing comma than a blank.
        let is_flat_with_blanks = matches!(&rows[..], [row]
            if row.is_flat() && row.cells[..row.width() - 1].iter().any(|cell| cell.is_empty()));
        if blanks == Blanks::Allowed && is_flat_with_blanks {
            return;
        }
        if blanks == Blanks::Allowed && rows.iter().all(fits) {
            rows.iter_mut().for_each(|row| row.cells.truncate(n));
        } else if blanks == Blanks::Refused || !self.keep_as_table() {
            (self.rows.iter_mut()).for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
            self.rows.retain(|row| !row.cells.is_empty());
        }
    }

    /// Keeps the empty fields of a spreadsheet's table as blanks, and drops the rows of separators
    /// round and between its squares. It declines if this is no table, or could be read in two ways.
    fn keep_as_table(&mut self) -> bool {
        let is_table = |&width: &usize| has_no_empty_column(self.rows.iter(), width);
        let Some(width) = self.width().filter(is_table) else {
            return false;
        };
        let rows = &mut self.rows;
        let used = rows.iter().filter(|row| !row.is_empty()).count();
        if used.is_multiple_of(width) {
            let runs = rows.split(Row::is_empty).filter(|run| !run.is_empty());
            let is_between = runs.map(<[Row]>::len).all(|run| run.is_multiple_of(width));
            // An empty row within a square may be a row of blanks, unless that makes no whole squares.
            if !is_between && (used > width || rows.len().is_multiple_of(width)) {
                return false;
            }
            rows.retain(|row| !row.is_empty());
        }
        true
    }
}

/// Whether each of the rows' `width` columns holds something. One that does not may be padding.
pub(super) fn has_no_empty_column<'a>(
    rows: impl Iterator<Item = &'a Row<'a>> + Clone,
    width: usize,
) -> bool {
    (0..width).all(|column| rows.clone().any(|row| !row.cells[column].is_empty()))
}
