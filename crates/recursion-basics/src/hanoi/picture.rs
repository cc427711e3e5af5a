//! Draws a position as text and as SVG.

use super::{Peg, Position};
use alloc::{format, string::String};
use core::fmt;
use grid_bitset::{Color, Drawing, Grid, Point, Stroke};

/// Draws the pegs side by side, with disc d as d signs `=` on each side of its peg.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let discs = self.discs() as usize;
        let width = 2 * discs + 1;
        for level in (0..discs).rev() {
            let row = Peg::ALL.map(|peg| {
                let half = "=".repeat(self.stack(peg).nth(level).unwrap_or(0) as usize);
                format!("{:^width$}", format!("{half}|{half}"))
            });
            writeln!(f, "{}", row.join(" ").trim_end())?;
        }
        f.write_str(&Peg::ALL.map(|peg| format!("{peg:-^width$}")).join(" "))
    }
}

impl Position {
    /// A picture in SVG, with each disc numbered and in a colour of its own.
    #[must_use]
    pub fn to_svg(&self) -> String {
        self.drawing().to_svg()
    }

    /// The same picture, to add to or to show beside the calls of a recursion.
    #[expect(
        clippy::missing_panics_doc,
        reason = "a grid with no cells always fits"
    )]
    #[must_use]
    pub fn drawing(&self) -> Drawing {
        // Lengths are in hundredths of a cell, from the foot of the first peg.
        const THICKNESS: i32 = 90;
        let at = |up: i32, right: i32| Point::center((0, 0)).offset(-up, right);
        let radius = |disc: u32| 20 + 30 * disc as i32;
        let pitch = 2 * radius(self.discs()) + 2 * THICKNESS;
        let height = THICKNESS * (self.discs() as i32 + 1);
        let wood = Stroke::new(Color::GRAY).width(16);

        let mut drawing = Drawing::new(&Grid::from_fn(0, 0, |_| "").expect("no cells"));
        drawing.line([at(0, -pitch / 2), at(0, 5 * pitch / 2)], wood);
        for (peg, x) in Peg::ALL.into_iter().zip([0, pitch, 2 * pitch]) {
            drawing.line([at(0, x), at(height, x)], wood);
            drawing.label(at(-60, x), peg, Color::GRAY);
            for (level, disc) in (0..).zip(self.stack(peg)) {
                let y = 55 + THICKNESS * level;
                let stroke = Stroke::new(Color::palette(disc as usize)).width(84);
                drawing.line([at(y, x - radius(disc)), at(y, x + radius(disc))], stroke);
                drawing.label(at(y, x), disc, Color::BLACK);
            }
        }
        drawing
    }
}
