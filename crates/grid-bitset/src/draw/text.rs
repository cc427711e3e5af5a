//! Writes a drawing as aligned text.

use super::{Cell, Drawing};
use crate::escape::{one_line, width};
use crate::{Grid, TextStyle};
use alloc::{format, string::String, vec::Vec};
use core::{fmt, iter};

const BLANK: &str = ".";

/// Indexed by the arms that meet: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] = [
    ' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼',
];

impl Cell {
    fn plain_text(&self) -> String {
        let show = |text: &str, style: TextStyle| {
            if style.struck {
                format!("({text})")
            } else {
                text.into()
            }
        };
        if !self.text.is_empty() {
            return show(&self.text, self.style);
        }
        if self.marks.is_empty() {
            return BLANK.into();
        }
        let short = self
            .marks
            .iter()
            .all(|(_, text, _)| text.chars().count() == 1);
        let marks: Vec<_> = self
            .marks
            .iter()
            .map(|(_, text, style)| show(text, *style))
            .collect();
        marks.join(if short { "" } else { "," })
    }
}

/// Appends text, aligned right. The width of `format!` would count characters, not columns.
fn push_aligned(line: &mut String, text: Option<&String>, columns: usize) {
    let text = text.map_or("", String::as_str);
    line.extend(iter::repeat_n(' ', columns.saturating_sub(width(text))));
    line.push_str(text);
}

fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
    texts.map(|text| width(text)).max().unwrap_or(0)
}

/// The measurements that all lines share.
struct Layout<'a> {
    drawing: &'a Drawing,
    texts: Grid<String>,
    cell_width: usize,
    label_width: usize,
    /// For each gap between columns, the outer two included, whether it has room for a border.
    ruled_gaps: Vec<bool>,
}

impl Layout<'_> {
    /// One line: the row label, then `border` in each ruled gap and `cell` in each column. `filler`
    /// gives the character that pads a column on both sides.
    fn line(
        &self,
        label: Option<&String>,
        border: impl Fn(usize) -> char,
        filler: impl Fn(usize) -> char,
        cell: impl Fn(&mut String, usize),
    ) -> String {
        let mut line = String::new();
        if self.label_width > 0 {
            push_aligned(&mut line, label, self.label_width);
            line.push(' ');
        }
        for (column, &ruled) in self.ruled_gaps.iter().enumerate() {
            if column > 0 {
                line.push(filler(column - 1));
            }
            if ruled {
                line.extend([border(column), filler(column)]);
            }
            if column < self.texts.width() {
                cell(&mut line, column);
            }
        }
        line.truncate(line.trim_end_matches(' ').len());
        line
    }

    fn values(
        &self,
        label: Option<&String>,
        texts: &[String],
        border: impl Fn(usize) -> bool,
    ) -> String {
        self.line(
            label,
            |column| if border(column) { '│' } else { ' ' },
            |_| ' ',
            |line, column| push_aligned(line, texts.get(column), self.cell_width),
        )
    }

    fn rule_above(&self, row: usize) -> String {
        let drawing = self.drawing;
        let joint = |column: usize| {
            JOINTS[usize::from(drawing.border_left(row.wrapping_sub(1), column))
                | usize::from(drawing.border_left(row, column)) << 1
                | usize::from(drawing.border_above(row, column.wrapping_sub(1))) << 2
                | usize::from(drawing.border_above(row, column)) << 3]
        };
        let filler = |column| {
            if drawing.border_above(row, column) {
                '─'
            } else {
                ' '
            }
        };
        self.line(None, joint, filler, |line, column| {
            line.extend(iter::repeat_n(filler(column), self.cell_width));
        })
    }
}

impl Drawing {
    /// Aligned text in a frame, with the borders of boxes or regions, and no final newline.
    pub fn to_ruled_text(&self) -> String {
        self.text(true)
    }

    fn text(&self, ruled: bool) -> String {
        let size = self.cells.size();
        if size.area() == 0 {
            return String::new();
        }
        let texts = self.cells.map(Cell::plain_text);
        let layout = Layout {
            drawing: self,
            cell_width: widest(texts.iter().chain(&self.column_labels)),
            label_width: widest(self.row_labels.iter()),
            ruled_gaps: (0..=size.width())
                .map(|column| ruled && (0..size.height()).any(|row| self.border_left(row, column)))
                .collect(),
            texts,
        };
        let mut lines = Vec::new();
        if !self.column_labels.is_empty() {
            lines.push(layout.values(None, &self.column_labels, |_| false));
        }
        for row in 0..=size.height() {
            if ruled && (0..size.width()).any(|column| self.border_above(row, column)) {
                lines.push(layout.rule_above(row));
            }
            if let Some(texts) = layout.texts.row(row) {
                let border = |column| self.border_left(row, column);
                lines.push(layout.values(self.row_labels.get(row), texts, border));
            }
        }
        lines.join("\n")
    }
}

/// Writes columns of one width, aligned right, with `.` for a blank cell and no final newline.
impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(false))
    }
}

/// Writes the values in aligned columns, as a plain [`Drawing`] does. A precision, as in `{:.2}`,
/// applies to each value.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Formatting each value twice needs no memory for the grid, which may be huge.
        let precision = f.precision();
        let show = |value: &T| {
            let text = match precision {
                Some(precision) => one_line(format_args!("{value:.precision$}")),
                None => one_line(value),
            };
            if text.is_empty() { BLANK.into() } else { text }
        };
        let columns = self
            .iter()
            .map(|value| width(&show(value)))
            .max()
            .unwrap_or(0);
        let mut line = String::new();
        for (at, value) in self.cells() {
            push_aligned(&mut line, Some(&show(value)), columns);
            line.push(' ');
            if at.column() + 1 == self.width() {
                let separator = if at.row() == 0 { "" } else { "\n" };
                write!(f, "{separator}{}", line.trim_end_matches(' '))?;
                line.clear();
            }
        }
        Ok(())
    }
}
