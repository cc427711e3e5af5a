//! Describes a picture of a grid. `text` and `svg` turn the description into output.

mod cage;
mod point;
mod svg;
mod text;

pub use point::Point;

use crate::escape::one_line;
use crate::{Color, Grid, Position, Stroke, TextStyle};
use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;
use core::fmt::Display;

/// The side of a cell in SVG units. It is large so that every coordinate is a whole number.
const CELL: i64 = 400;

/// A picture of a grid, to write as aligned text or as SVG.
///
/// [`Display`] gives plain columns, [`to_ruled_text`](Self::to_ruled_text) adds borders, and
/// [`to_svg`](Self::to_svg) shows everything. Text leaves out colours, shapes, cages and free
/// labels. A cell outside the grid cannot be filled, styled, marked or caged: such a call does
/// nothing. Shapes and labels may lie outside, and the picture grows to hold them. Any text is
/// safe: it is put on one line and escaped.
///
/// ```
/// use grid_bitset::{Color, Drawing, Grid};
///
/// let grid = Grid::from_rows([[1, 2, 3, 4], [3, 4, 1, 2]])?;
/// let mut drawing = Drawing::new(&grid);
/// drawing.boxes(2, 2).fill((0, 0), Color::YELLOW.pale()).arrow([(0, 0), (1, 2)], Color::RED);
/// assert_eq!(drawing.to_string(), "1 2 3 4\n3 4 1 2");
/// assert_eq!(drawing.to_ruled_text(), "\
/// ┌─────┬─────┐
/// │ 1 2 │ 3 4 │
/// │ 3 4 │ 1 2 │
/// └─────┴─────┘");
/// assert!(drawing.to_svg().starts_with("<svg"));
/// # Ok::<(), grid_bitset::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    cells: Grid<Cell>,
    checkered: bool,
    mark_slots: usize,
    row_labels: Vec<String>,
    column_labels: Vec<String>,
    shapes: Vec<Shape>,
    cages: Vec<(Vec<Position>, String)>,
    /// Each with its font size.
    labels: Vec<(Point, String, TextStyle, i64)>,
}

#[derive(Clone, Debug, Default)]
struct Cell {
    text: String,
    style: TextStyle,
    fill: Option<Color>,
    region: usize,
    /// In the order of their slots.
    marks: Vec<(u8, String, TextStyle)>,
}

#[derive(Clone, Debug)]
enum Shape {
    Line(Vec<Point>, Stroke),
    Arrow(Vec<Point>, Stroke),
    Circle {
        center: Point,
        diameter: u8,
        fill: Option<Color>,
        outline: Stroke,
    },
}

impl Drawing {
    /// A drawing of each value as it displays. Use [`Grid::map`] to show something else; an empty
    /// string leaves a cell blank.
    pub fn new<T: Display>(grid: &Grid<T>) -> Self {
        Self {
            cells: grid.map(|value| Cell {
                text: one_line(value),
                ..Cell::default()
            }),
            checkered: false,
            mark_slots: 9,
            row_labels: Vec::new(),
            column_labels: Vec::new(),
            shapes: Vec::new(),
            cages: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Draws borders around boxes of this size, in place of any earlier regions. A side of 0
    /// leaves that direction undivided.
    pub fn boxes(&mut self, height: usize, width: usize) -> &mut Self {
        self.regions(|at| (at.row().checked_div(height), at.column().checked_div(width)))
    }

    /// Draws a border wherever `region` differs between neighbours, in place of any earlier ones.
    pub fn regions<K: Ord>(&mut self, region: impl FnMut(Position) -> K) -> &mut Self {
        let keys: Vec<K> = self.cells.size().positions().map(region).collect();
        self.number_regions(&|a, b| keys[a].cmp(&keys[b]))
    }

    /// Gives one number to the cells that are equal by `order`, which takes places in reading order.
    fn number_regions(&mut self, order: &dyn Fn(usize, usize) -> Ordering) -> &mut Self {
        let cells = self.cells.as_mut_slice();
        let mut places: Vec<usize> = (0..cells.len()).collect();
        tiny_sort::stable::sort_by(&mut places, |&a, &b| order(a, b));
        for region in places.chunk_by(|&a, &b| order(a, b).is_eq()) {
            for &place in region {
                cells[place].region = region[0];
            }
        }
        self
    }

    /// Shades every other cell, as on a chessboard. The top left one is light.
    pub fn checkered(&mut self) -> &mut Self {
        self.checkered = true;
        self
    }

    /// Sets a cell's background.
    pub fn fill(&mut self, cell: impl Into<Position>, color: Color) -> &mut Self {
        self.change(cell.into(), |cell| cell.fill = Some(color))
    }

    /// Sets the style of a cell's text.
    pub fn style(&mut self, cell: impl Into<Position>, style: impl Into<TextStyle>) -> &mut Self {
        self.change(cell.into(), |cell| cell.style = style.into())
    }

    /// Sets how many small marks each cell has room for; the default is 9. The slots fill a small
    /// square in reading order, which grows if a higher slot is used.
    pub fn mark_slots(&mut self, slots: u8) -> &mut Self {
        self.mark_slots = slots.into();
        self
    }

    /// Puts a small mark in a slot of a cell, from 0, in place of any that was there; empty text
    /// clears the slot. Plain text lists a cell's marks if the cell is otherwise blank.
    pub fn mark(
        &mut self,
        cell: impl Into<Position>,
        slot: u8,
        text: impl Display,
        style: impl Into<TextStyle>,
    ) -> &mut Self {
        self.change(cell.into(), |cell| {
            let text = one_line(text);
            cell.marks.retain(|mark| mark.0 != slot);
            if !text.is_empty() {
                let at = cell.marks.partition_point(|mark| mark.0 < slot);
                cell.marks.insert(at, (slot, text, style.into()));
            }
        })
    }

    /// Names the rows, on the left. Labels past the last row are not read.
    pub fn row_labels(&mut self, labels: impl IntoIterator<Item = impl Display>) -> &mut Self {
        self.row_labels = self.read_labels(labels, self.cells.height());
        self
    }

    /// Names the columns, above. Labels past the last column are not read.
    pub fn column_labels(&mut self, labels: impl IntoIterator<Item = impl Display>) -> &mut Self {
        self.column_labels = self.read_labels(labels, self.cells.width());
        self
    }

    /// Draws a line through the points. Shapes lie under all text, later ones over earlier ones.
    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = impl Into<Point>>,
        stroke: impl Into<Stroke>,
    ) -> &mut Self {
        let points = points.into_iter().map(Into::into).collect();
        self.shapes.push(Shape::Line(points, stroke.into()));
        self
    }

    /// Draws a line with a head at its last point. At a mark or a cell with text, it stops short.
    /// One from a mark to a mark is slightly curved.
    pub fn arrow(
        &mut self,
        points: impl IntoIterator<Item = impl Into<Point>>,
        stroke: impl Into<Stroke>,
    ) -> &mut Self {
        let points = points.into_iter().map(Into::into).collect();
        self.shapes.push(Shape::Arrow(points, stroke.into()));
        self
    }

    /// Draws a circle whose diameter is in hundredths of a cell: about 80 rings a digit, and 22
    /// makes a dot. One that is filled and centred on an edge or a corner covers the borders.
    pub fn circle(
        &mut self,
        center: impl Into<Point>,
        diameter: u8,
        fill: Option<Color>,
        outline: impl Into<Stroke>,
    ) -> &mut Self {
        self.shapes.push(Shape::Circle {
            center: center.into(),
            diameter,
            fill,
            outline: outline.into(),
        });
        self
    }

    /// Draws a dashed outline just inside these cells, with a label, which may be empty, in the
    /// corner of the first in reading order.
    pub fn cage(
        &mut self,
        cells: impl IntoIterator<Item = impl Into<Position>>,
        label: impl Display,
    ) -> &mut Self {
        let inside = |&at: &Position| self.cells.size().contains(at);
        let mut cells: Vec<_> = cells.into_iter().map(Into::into).filter(inside).collect();
        tiny_sort::unstable::sort(&mut cells);
        cells.dedup();
        self.cages.push((cells, one_line(label)));
        self
    }

    /// Writes text centred on any point, such as an edge or a place outside the grid, over all else.
    pub fn label(
        &mut self,
        at: impl Into<Point>,
        text: impl Display,
        style: impl Into<TextStyle>,
    ) -> &mut Self {
        self.labels
            .push((at.into(), one_line(text), style.into(), 36 * CELL / 100));
        self
    }

    /// A [`label`](Self::label) in small type, which fits inside a dot.
    pub fn small_label(
        &mut self,
        at: impl Into<Point>,
        text: impl Display,
        style: impl Into<TextStyle>,
    ) -> &mut Self {
        self.labels
            .push((at.into(), one_line(text), style.into(), 20 * CELL / 100));
        self
    }

    /// A grid with no cells may have any number of rows or columns, and shows none of them.
    fn read_labels(
        &self,
        labels: impl IntoIterator<Item = impl Display>,
        count: usize,
    ) -> Vec<String> {
        let count = count.min(self.cells.size().area());
        labels.into_iter().take(count).map(one_line).collect()
    }

    fn change(&mut self, at: Position, change: impl FnOnce(&mut Cell)) -> &mut Self {
        self.cells.get_mut(at).map(change);
        self
    }

    /// The region of a cell, or `None` outside. An index that wrapped below 0 is outside.
    fn region(&self, row: usize, column: usize) -> Option<usize> {
        self.cells.get((row, column)).map(|cell| cell.region)
    }

    /// Whether a border runs along the top of this place, which may be outside the grid.
    fn border_above(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row.wrapping_sub(1), column)
    }

    /// Whether a border runs along the left of this place, which may be outside the grid.
    fn border_left(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row, column.wrapping_sub(1))
    }
}
