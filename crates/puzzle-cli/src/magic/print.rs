//! Prints squares: plain rows for a pipe, ruled ones for a terminal, or JSON.

use std::fmt::Display;
use std::io::{self, Write};

use magic_square::{Drawing, Grid};

use crate::shell::{Json, Output, Style, SvgFile};

/// The largest order that is drawn, with `--svg` or with rules on a terminal.
pub(super) const MAX_DRAWN: usize = 500;

/// Fails if a square of this order is too large for the picture that was asked for.
pub(super) fn admit_picture(svg: &SvgFile, order: usize) -> anyhow::Result<()> {
    anyhow::ensure!(
        !svg.is_set() || order <= MAX_DRAWN,
        "order {order} is too large to draw: the limit with --svg is {MAX_DRAWN}"
    );
    Ok(())
}

/// Prints one square after another, with an empty line between them unless they are JSON.
#[derive(Debug)]
pub(super) struct Printer {
    style: Style,
    printed: u64,
}

impl Printer {
    pub(super) fn new(json: Json) -> Self {
        let style = Style::new(json);
        Self { style, printed: 0 }
    }

    pub(super) fn print<T: Display>(&mut self, grid: &Grid<T>, out: &mut Output) -> io::Result<()> {
        if matches!(self.style, Style::Pretty { .. })
            && grid.height().max(grid.width()) <= MAX_DRAWN
        {
            self.separate(out)?;
            return writeln!(out, "{}", Drawing::new(grid).to_ruled_text());
        }
        self.plain(grid.rows(), out, |cell, out| write!(out, "{cell}"))
    }

    /// Prints a square without rules, and so without holding it.
    pub(super) fn stream(
        &mut self,
        rows: impl Iterator<Item = impl IntoIterator<Item = u64>>,
        out: &mut Output,
    ) -> io::Result<()> {
        // Nearly all the time of a large square goes to its digits.
        let mut digits = itoa::Buffer::new();
        self.plain(rows, out, |number, out| {
            out.write_all(digits.format(number).as_bytes())
        })
    }

    fn plain<T>(
        &mut self,
        rows: impl Iterator<Item = impl IntoIterator<Item = T>>,
        out: &mut Output,
        mut write: impl FnMut(T, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        self.separate(out)?;
        let (open, gap, between, close) = match self.style {
            Style::Json => ("[[", ",", "],[", "]]"),
            _ => ("", " ", "\n", ""),
        };
        for (index, row) in rows.enumerate() {
            let mut before = if index == 0 { open } else { between };
            for number in row {
                out.write_all(before.as_bytes())?;
                write(number, out)?;
                before = gap;
            }
        }
        writeln!(out, "{close}")
    }

    fn separate(&mut self, out: &mut Output) -> io::Result<()> {
        if self.printed > 0 && self.style != Style::Json {
            writeln!(out)?;
        }
        self.printed += 1;
        Ok(())
    }
}
