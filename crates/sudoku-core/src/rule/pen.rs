//! The strokes that rules are drawn with.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use grid_bitset::{Color, Drawing, Point, Position, Stroke, TextStyle};

use super::definition::Rule;
use super::parameters::Edge;
use super::setting::Setting;
use crate::grid::{Cell, Layout};

pub(super) const SILVER: Color = Color::rgb(204, 204, 204);
pub(super) const STEEL: Color = Color::rgb(140, 140, 140);
pub(super) const SKY: Color = Color::rgb(130, 190, 240);

/// Draws a rule on the picture of a puzzle. Cells outside the grid are passed over.
#[derive(Debug)]
pub struct Pen<'a> {
    /// For the strokes that are no [`Shape`].
    pub(super) drawing: &'a mut Drawing,
    layout: &'a Layout,
    /// What has been drawn, for a format that has such shapes too.
    pub(crate) shapes: Vec<Shape>,
    /// How far from the centre of an outer cell text is clear of the little killers' clues.
    margin: i32,
    /// Whether the numbers outside the grid must be told apart.
    pub(super) mixes_outside_clues: bool,
    /// Whether a V is drawn, which a sign that points down would look like.
    pub(super) has_v: bool,
    /// How many sets of cells have been given a colour of their own.
    tints: usize,
    /// The numbers of the keys that have one.
    numbers: BTreeMap<String, usize>,
}

/// What must stand below the grid for a rule's drawing to tell all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    None,
    /// What this colour stands for.
    Key(Color, String),
    /// Its legend.
    Legend,
}

/// A stroke that any format with drawings has.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(feature = "f-puzzles"),
    expect(dead_code, reason = "only links carry shapes")
)]
pub(crate) enum Shape {
    /// With its width in hundredths of a cell.
    Line(Vec<Cell>, Color, u8),
    /// With its fill, its outline and its diameter.
    Circle(Cell, Color, Color, u8),
    Diamond(Cell, Color),
    Cage(Vec<Cell>, String),
    Shade(Cell, Color),
    /// Between two cells.
    Sign([Cell; 2], String),
    Outside(Edge, String, Color),
}

pub(super) fn position(cell: Cell) -> Position {
    Position::new(cell.row(), cell.column())
}

pub(super) fn center(cell: Cell) -> Point {
    Point::center(position(cell))
}

pub(super) fn between([a, b]: [Cell; 2]) -> Point {
    Point::between(position(a), position(b))
}

/// Whether two cells share an edge.
pub(crate) fn touch([a, b]: [Cell; 2]) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

impl Caption {
    /// None if the drawing `tells` all, and otherwise the legend.
    pub(super) fn unless(tells: bool) -> Self {
        if tells { Self::None } else { Self::Legend }
    }
}

impl<'a> Pen<'a> {
    pub(crate) fn new(drawing: &'a mut Drawing, setting: Setting<'a>) -> Self {
        let is_crowded = setting
            .rules
            .iter()
            .any(|rule| matches!(rule, Rule::LittleKiller { .. }));
        let (layout, margin) = (setting.layout, if is_crowded { 160 } else { 95 });
        Self {
            drawing,
            layout,
            shapes: Vec::new(),
            margin,
            mixes_outside_clues: setting.mixes_outside_clues(),
            has_v: setting.rules.iter().any(|rule| matches!(rule, Rule::V(_))),
            tints: 0,
            numbers: BTreeMap::new(),
        }
    }

    /// The grid that is drawn on.
    #[must_use]
    pub fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// Draws a line through the cells' centres. Its `width` is in hundredths of a cell.
    pub fn line(&mut self, cells: &[Cell], color: Color, width: u8) {
        let cells = self.inside(cells);
        self.drawing.line(
            cells.iter().copied().map(center),
            Stroke::new(color).width(width),
        );
        self.shapes.push(Shape::Line(cells, color, width));
    }

    /// Draws a ring round the cell's digit.
    pub fn ring(&mut self, cell: Cell, color: Color) {
        if self.layout.contains(cell) {
            self.drawing.circle(
                center(cell),
                78,
                Some(Color::WHITE),
                Stroke::new(color).width(5),
            );
            self.shapes
                .push(Shape::Circle(cell, Color::WHITE, color, 78));
        }
    }

    /// Draws a dashed outline round the cells, with a `label` in its corner. That may be empty.
    pub fn cage(&mut self, cells: &[Cell], label: &str) {
        self.drawing
            .cage(cells.iter().copied().map(position), label);
        self.shapes
            .push(Shape::Cage(self.inside(cells), label.into()));
    }

    /// Colours the cells' backgrounds.
    pub fn shade(&mut self, cells: &[Cell], color: Color) {
        for cell in self.inside(cells) {
            self.drawing.fill(position(cell), color);
            self.shapes.push(Shape::Shade(cell, color));
        }
    }

    /// Writes a few letters half way between two cells.
    pub fn sign(&mut self, cells: [Cell; 2], text: &str) {
        if self.inside(&cells).len() == 2 {
            let style = TextStyle::new(Color::BLACK).background(Color::WHITE).bold();
            self.drawing.label(between(cells), text, style);
            self.shapes.push(Shape::Sign(cells, text.into()));
        }
    }

    fn inside(&self, cells: &[Cell]) -> Vec<Cell> {
        cells
            .iter()
            .copied()
            .filter(|&cell| self.layout.contains(cell))
            .collect()
    }

    /// Draws a line whose colour is explained below the grid.
    pub(super) fn keyed_line(
        &mut self,
        cells: &[Cell],
        color: Color,
        width: u8,
        key: String,
    ) -> Caption {
        self.line(cells, color, width);
        Caption::Key(color, key)
    }

    pub(super) fn disc(&mut self, cell: Cell, color: Color, diameter: u8) {
        self.drawing
            .circle(center(cell), diameter, Some(color), color);
        self.shapes
            .push(Shape::Circle(cell, color, color, diameter));
    }

    pub(super) fn diamond(&mut self, cell: Cell, color: Color) {
        let corners = |reach: i32| {
            [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 0)]
                .map(|(down, right)| center(cell).offset(down * reach, right * reach))
        };
        // A broad stroke clears the inside.
        self.drawing
            .line(corners(21), Stroke::new(Color::WHITE).width(32));
        self.drawing.line(corners(44), Stroke::new(color).width(5));
        self.shapes.push(Shape::Diamond(cell, color));
    }

    /// Writes a number outside the grid, beyond any that stand there already.
    pub(super) fn outside(&mut self, edge: Edge, text: String, color: Color) {
        let ((down, right), away) = (edge.inward(), self.clearance(edge));
        let at =
            center(edge.cells(self.layout)[0]).offset(-away * down as i32, -away * right as i32);
        self.drawing.label(at, &text, TextStyle::new(color).bold());
        self.shapes.push(Shape::Outside(edge, text, color));
    }

    /// How far from the centre of the outer cell the margin is free.
    pub(crate) fn clearance(&self, edge: Edge) -> i32 {
        let is_here = |shape: &&Shape| matches!(shape, Shape::Outside(other, ..) if *other == edge);
        self.margin + 55 * self.shapes.iter().filter(is_here).take(64).count() as i32
    }

    /// The number of a key, from 1.
    pub(super) fn number(&mut self, key: &str) -> usize {
        let next = self.numbers.len() + 1;
        *self.numbers.entry(key.into()).or_insert(next)
    }

    /// Whether a rule has been given a number or a colour of its own.
    #[cfg(feature = "f-puzzles")]
    pub(crate) fn has_handed_out(&self) -> bool {
        self.tints + self.numbers.len() > 0
    }

    /// A pale colour that no other rule has been given.
    pub(super) fn tint(&mut self) -> Color {
        self.tints += 1;
        Color::palette(8 + 2 * self.tints)
    }
}
