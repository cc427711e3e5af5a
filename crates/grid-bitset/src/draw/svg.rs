//! Writes a drawing as SVG, layer by layer: fills, shapes, borders, dots, cages, text.

use super::{CELL, Drawing, Point, Shape, cage};
use crate::canvas::{Canvas, Xy, text_width};
use crate::{Color, Position, Stroke, TextStyle};
use alloc::{format, string::String, vec::Vec};

const PERCENT: i64 = CELL / 100;
const DARK_SQUARE: Color = Color::rgb(208, 214, 222);

/// The largest font size up to `size` at which the text fits the room.
fn fitted(text: &str, size: i64, room: i64) -> i64 {
    (size * room / text_width(text, size).max(room)).max(1)
}

/// The vector of this length that points from one place to another.
fn towards(from: Xy, to: Xy, length: i64) -> Xy {
    let scale = |d: i64| {
        (i128::from(d) * i128::from(length) / i128::from(distance(from, to).max(1))) as i64
    };
    (scale(to.0 - from.0), scale(to.1 - from.1))
}

fn distance(a: Xy, b: Xy) -> i64 {
    (i128::from(a.0 - b.0).pow(2) + i128::from(a.1 - b.1).pow(2)).isqrt() as i64
}

/// The control point of a gentle curve between two places.
fn bend(a: Xy, b: Xy) -> Xy {
    let (dx, dy) = towards(a, b, (distance(a, b) / 4).min(CELL));
    ((a.0 + b.0) / 2 + dy, (a.1 + b.1) / 2 - dx)
}

/// Points along a quadratic Bézier curve.
fn curve(a: Xy, control: Xy, b: Xy) -> Vec<Xy> {
    const PIECES: i64 = 16;
    let point = |t: i64| {
        let s = PIECES - t;
        let blend = |a, control, b| (s * s * a + 2 * s * t * control + t * t * b) / PIECES.pow(2);
        (blend(a.0, control.0, b.0), blend(a.1, control.1, b.1))
    };
    (0..=PIECES).map(point).collect()
}

impl Stroke {
    fn units(self) -> i64 {
        i64::from(self.width) * PERCENT
    }

    fn dashes(self) -> String {
        let period = 2 * self.units() + 8;
        if self.dashed {
            format!(r#" stroke-dasharray="{period}""#)
        } else {
            String::new()
        }
    }
}

impl Shape {
    fn points(&self) -> &[Point] {
        match self {
            Self::Line(points, _) | Self::Arrow(points, _) => points,
            Self::Circle { center, .. } => core::slice::from_ref(center),
        }
    }

    /// Whether it goes over the borders, as only a circle on an edge or a corner does.
    fn covers_borders(&self) -> bool {
        matches!(self, Self::Circle { center, .. } if center.xy.0 % CELL == 0 || center.xy.1 % CELL == 0)
    }
}

struct Painter<'a> {
    drawing: &'a Drawing,
    canvas: Canvas,
    /// The marks of a cell form this many columns and rows.
    mark_layout: Xy,
    /// The distance between neighbouring marks.
    mark_pitch: i64,
    /// How far the marks move down to clear the labels of cages.
    mark_drop: i64,
}

impl Drawing {
    /// The whole picture as a standalone SVG document, on white.
    pub fn to_svg(&self) -> String {
        let marked = self
            .cells
            .iter()
            .flat_map(|cell| cell.marks.iter().map(|mark| mark.0));
        let pointed = self
            .shapes
            .iter()
            .flat_map(Shape::points)
            .chain(self.labels.iter().map(|label| &label.0));
        let highest = marked.chain(pointed.filter_map(|point| point.slot)).max();
        let slots = highest.map_or(1, |slot| self.mark_slots.max(usize::from(slot) + 1)) as i64;
        let columns = (slots - 1).isqrt() + 1;
        let (room, drop) = if self.cages.is_empty() {
            (90, 0)
        } else {
            (63, 9)
        };
        let mut painter = Painter {
            drawing: self,
            canvas: Canvas::default(),
            mark_layout: (columns, (slots + columns - 1) / columns),
            mark_pitch: room * PERCENT / columns.max(2),
            mark_drop: drop * PERCENT,
        };
        // Cells grow on screen until the marks are legible.
        let pixels = (13 * CELL / painter.mark_pitch).max(52);
        painter.fills();
        painter.shapes(false);
        painter.borders();
        painter.shapes(true);
        painter.cages();
        painter.cell_text();
        painter.labels();
        painter.canvas.finish(15 * PERCENT, pixels, CELL)
    }
}

impl Painter<'_> {
    fn place(&self, point: Point) -> Xy {
        let ((x, y), (columns, rows)) = (point.xy, self.mark_layout);
        point.slot.map(i64::from).map_or((x, y), |slot| {
            let from_middle =
                |index: i64, count: i64| (2 * index + 1 - count) * self.mark_pitch / 2;
            (
                x + from_middle(slot % columns, columns),
                y + from_middle(slot / columns, rows) + self.mark_drop,
            )
        })
    }

    fn background(&self, at: Position) -> Option<Color> {
        let dark = self.drawing.checkered && (at.row() + at.column()) % 2 == 1;
        self.drawing.cells[at].fill.or(dark.then_some(DARK_SQUARE))
    }

    fn fills(&mut self) {
        for at in self.drawing.cells.size().positions() {
            if let Some(color) = self.background(at) {
                let corner = Point::center(at).offset(-50, -50).xy;
                self.canvas
                    .rectangle(corner, (CELL, CELL), format_args!(r#"fill="{color}""#));
            }
        }
    }

    fn borders(&mut self) {
        let drawing = self.drawing;
        let (height, width) = (drawing.cells.height(), drawing.cells.width());
        if height == 0 || width == 0 {
            return;
        }
        let corner = |row: usize, column: usize| (column as i64 * CELL, row as i64 * CELL);
        let across = (1..height).map(|row| [corner(row, 0), corner(row, width)]);
        let down = (1..width).map(|column| [corner(0, column), corner(height, column)]);
        let thin: Vec<_> = across.chain(down).collect();
        self.canvas
            .lines(&thin, Color::rgb(150, 150, 150), 2 * PERCENT, "");
        let mut thick = Vec::new();
        for (row, column) in
            (0..=height).flat_map(|row| (0..=width).map(move |column| (row, column)))
        {
            if drawing.border_above(row, column) {
                thick.push([corner(row, column), corner(row, column + 1)]);
            }
            if drawing.border_left(row, column) {
                thick.push([corner(row, column), corner(row + 1, column)]);
            }
        }
        self.canvas.lines(&thick, Color::BLACK, 5 * PERCENT, "");
    }

    fn shapes(&mut self, over_borders: bool) {
        let shapes = self.drawing.shapes.iter();
        for shape in shapes.filter(|shape| shape.covers_borders() == over_borders) {
            match *shape {
                Shape::Line(ref points, stroke) => {
                    let run: Vec<_> = points.iter().map(|&point| self.place(point)).collect();
                    self.canvas
                        .lines(&[run], stroke.color, stroke.units(), &stroke.dashes());
                }
                Shape::Arrow(ref points, stroke) => self.arrow(points, stroke),
                Shape::Circle {
                    center,
                    diameter,
                    fill,
                    outline,
                } => {
                    let ((x, y), r) = (self.place(center), i64::from(diameter) * PERCENT / 2);
                    let fill = fill.map_or("none".into(), |color| format!("{color}"));
                    let (color, width, dashes) = (outline.color, outline.units(), outline.dashes());
                    self.canvas.element(
                        &[(x, y)],
                        (r + width, r + width),
                        format_args!(r#"<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}" stroke="{color}" stroke-width="{width}"{dashes}/>"#),
                    );
                }
            }
        }
    }

    /// How far an arrow keeps from a point, so as not to run into the text there.
    fn clearance(&self, point: Point) -> i64 {
        let cell = ((point.xy.1 / CELL) as usize, (point.xy.0 / CELL) as usize);
        let has_text = self
            .drawing
            .cells
            .get(cell)
            .is_some_and(|cell| !cell.text.is_empty());
        match point.slot {
            Some(_) => self.mark_pitch / 2,
            None if has_text && point == Point::center(cell) => 30 * PERCENT,
            None => 0,
        }
    }

    fn arrow(&mut self, points: &[Point], stroke: Stroke) {
        let mut run: Vec<_> = points.iter().map(|&point| self.place(point)).collect();
        run.dedup();
        let between_marks = points.iter().all(|point| point.slot.is_some());
        let Some(before_last) = run.len().checked_sub(2) else {
            return;
        };
        let shorten = |end: Xy, next: Xy, point: Point| {
            let (dx, dy) = towards(
                end,
                next,
                self.clearance(point).min(distance(end, next) / 3),
            );
            (end.0 + dx, end.1 + dy)
        };
        // A straight arrow along a row of marks would seem to strike them out.
        let bend = (between_marks && run.len() == 2).then(|| bend(run[0], run[1]));
        let (from, to) = (bend.unwrap_or(run[before_last]), run[before_last + 1]);
        let head = (20 + 2 * stroke.units()).min(distance(run[before_last], to) / 3);
        let tip = shorten(to, from, points[points.len() - 1]);
        run[0] = shorten(run[0], bend.unwrap_or(run[1]), points[0]);
        run[before_last + 1] = tip;
        if let Some(bend) = bend {
            run = curve(run[0], bend, tip);
        }
        let (dx, dy) = towards(to, from, head);
        let barb = |side: i64| {
            (
                tip.0 + dx + side * dy * 6 / 10,
                tip.1 + dy - side * dx * 6 / 10,
            )
        };
        self.canvas
            .lines(&[run], stroke.color, stroke.units(), &stroke.dashes());
        self.canvas.lines(
            &[[barb(1), tip, barb(-1)]],
            stroke.color,
            stroke.units(),
            "",
        );
    }

    fn cages(&mut self) {
        let cages = &self.drawing.cages;
        for (cells, _) in cages {
            self.canvas.lines(
                &cage::outline(cells),
                Color::rgb(50, 50, 50),
                6,
                r#" stroke-dasharray="18 22""#,
            );
        }
        for (cells, label) in cages {
            let Some(&first) = cells.first() else {
                continue;
            };
            let size = fitted(label, 22 * PERCENT, CELL - 2 * cage::INSET);
            let (left, top) = Point::center(first).offset(-45, -45).xy;
            let style =
                TextStyle::default().background(self.background(first).unwrap_or(Color::WHITE));
            let half = text_width(label, size).max(size) / 2;
            self.text((left + half, top + size / 2), size, label, style);
        }
    }

    fn text(&mut self, (x, y): Xy, size: i64, text: &str, style: TextStyle) {
        if let Some(color) = style.background.filter(|_| !text.is_empty()) {
            let (h, w) = (size * 11 / 10, text_width(text, size).max(size) + size / 10);
            self.canvas.rectangle(
                (x - w / 2, y - h / 2),
                (w, h),
                format_args!(r#"rx="{}" fill="{color}""#, size / 3),
            );
        }
        self.canvas.text((x, y), size, text, style);
    }

    fn cell_text(&mut self) {
        let cells = &self.drawing.cells;
        // One size for all cells: that which fits the longest text.
        let sizes = cells
            .iter()
            .map(|cell| fitted(&cell.text, 60 * PERCENT, 66 * PERCENT));
        let size = sizes.min().unwrap_or(1);
        for (at, cell) in cells.cells() {
            self.text(Point::center(at).xy, size, &cell.text, cell.style);
            for &(slot, ref text, ref style) in &cell.marks {
                let room = self.mark_pitch * 9 / 10;
                self.text(
                    self.place(Point::mark(at, slot)),
                    fitted(text, room, room),
                    text,
                    *style,
                );
            }
        }
    }

    fn labels(&mut self) {
        let drawing = self.drawing;
        // Row and column labels go beyond whatever else lies in the margin.
        let (mut left, mut top) = (0, 0);
        for (point, text, style, size) in &drawing.labels {
            let (x, y) = self.place(*point);
            self.text((x, y), *size, text, *style);
            left = left.min(x - text_width(text, *size) / 2);
            top = top.min(y - *size / 2);
        }
        let (size, style) = (28 * PERCENT, TextStyle::new(Color::GRAY));
        for (row, text) in drawing.row_labels.iter().enumerate() {
            let x = left - 15 * PERCENT - text_width(text, size) / 2;
            self.text((x, Point::center((row, 0)).xy.1), size, text, style);
        }
        for (column, text) in drawing.column_labels.iter().enumerate() {
            let at = (Point::center((0, column)).xy.0, top - 26 * PERCENT);
            self.text(at, fitted(text, size, CELL), text, style);
        }
    }
}
