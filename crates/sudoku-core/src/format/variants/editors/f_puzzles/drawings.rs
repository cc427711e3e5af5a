//! Drawings and words for the rules that the editor and SudokuPad do not draw by themselves.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use grid_bitset::{Color, Drawing, Grid};
use serde_json::{Value, json};

use super::keys::{name, name_outside, names, script_name};
use crate::rule::{Caption, Pen, Purpose, Shape, Words};
use crate::{Cell, Puzzle, Rule};

/// What the drawings of given pencil marks say that they come from.
pub(super) const MARKS: &str = "given pencil marks";

/// What `rule` is drawn with, and whether that tells all of it.
fn shapes(puzzle: &Puzzle, rule: &Rule) -> (Vec<Shape>, bool) {
    let mut drawing = Drawing::new(&Grid::<u8>::default());
    let mut pen = Pen::new(&mut drawing, puzzle.setting(Purpose::Search));
    // Colours and numbers that a pen hands out mean nothing here, where each rule has its own pen.
    let is_told = rule.kind().draw(&mut pen) != Caption::Legend && !pen.has_handed_out();
    (pen.shapes, is_told)
}

/// The lists that the rule's drawings go in, and their items. Each is marked with its rule, so that
/// the userscript draws it anew and no reader takes it for a rule of its own.
pub(super) fn of_rule(puzzle: &Puzzle, rule: &Rule) -> Vec<(&'static str, Value)> {
    let side = puzzle.side();
    let (hex, size) = (
        |color: Color| format!("{color}"),
        |percent: u8| f64::from(percent) / 100.0,
    );
    let text = |cells: Value, text, color| {
        (
            "text",
            json!({"cells": cells, "value": text, "fontC": hex(color), "size": 0.5}),
        )
    };
    let figure = |cell: Cell, fill: String, outline: String, across: f64| json!({"cells": [name(cell)], "baseC": fill, "outlineC": outline, "width": across, "height": across});
    let item = |shape| match shape {
        Shape::Line(cells, color, width) => (
            "line",
            json!({"lines": [names(&cells)], "outlineC": hex(color), "width": size(width)}),
        ),
        Shape::Circle(cell, fill, outline, across) => (
            "circle",
            figure(cell, hex(fill), hex(outline), size(across)),
        ),
        Shape::Diamond(cell, color) => {
            let mut square = figure(cell, hex(Color::WHITE), hex(color), 0.6);
            square["angle"] = 45.into();
            ("rectangle", square)
        }
        // SudokuPad knows an indexer by its cage.
        Shape::Shade(cell, color) if matches!(rule, Rule::Indexer(..)) => (
            "cage",
            json!({"cells": [name(cell)], "outlineC": hex(color)}),
        ),
        Shape::Shade(cell, color) => (
            "rectangle",
            figure(cell, hex(color) + "80", hex(color), 1.0),
        ),
        Shape::Cage(cells, label) => (
            "cage",
            json!({"cells": names(&cells), "value": label, "outlineC": "#000000", "fontC": "#000000"}),
        ),
        Shape::Sign(cells, sign) => text(names(&cells), sign, Color::BLACK),
        Shape::Outside(edge, clue, color) => text(json!([name_outside(edge, side)]), clue, color),
    };
    let mut items = Vec::from_iter(shapes(puzzle, rule).0.into_iter().map(item));
    let source = script_name(rule, side).unwrap_or(rule.name());
    items
        .iter_mut()
        .for_each(|(_, item)| item["fromConstraint"] = source.into());
    items
}

/// SudokuPad does not show given pencil marks.
pub(super) fn of_marks(puzzle: &Puzzle) -> impl Iterator<Item = (&'static str, Value)> {
    puzzle.cells().filter_map(|cell| {
        let digits = Vec::from_iter(puzzle.marks(cell)?.iter().map(|digit| format!("{digit}")));
        let text = digits.join(if puzzle.side() > 9 { " " } else { "" });
        Some(("text", json!({"cells": [name(cell)], "value": text, "fontC": "#555555", "size": 0.25, "fromConstraint": MARKS})))
    })
}

/// The rules for a player, one a line. `is_drawn_by_us` says which rules get their drawings from here.
pub(super) fn ruleset(puzzle: &Puzzle, is_drawn_by_us: &dyn Fn(&Rule) -> bool) -> String {
    let (mut lines, mut said) = (
        puzzle.with_rules_among(&[]).rules_in_words(),
        BTreeSet::new(),
    );
    for rule in puzzle.rules() {
        let line = match is_drawn_by_us(rule).then(|| shapes(puzzle, rule)) {
            Some((_, false)) => rule.kind().demand(&Words::PLAIN),
            Some((shapes, true)) => {
                let color = shapes.iter().find_map(|shape| {
                    if let Shape::Line(_, color, _) = shape {
                        Some(*color)
                    } else {
                        None
                    }
                });
                color.map_or(String::new(), |color| {
                    format!("{} lines: ", color_name(color))
                }) + &rule.meaning()
            }
            None => rule.meaning(),
        };
        lines.extend(said.insert(line.clone()).then_some(line));
    }
    lines.join("\n")
}

/// The everyday name of a colour's hue.
fn color_name(color: Color) -> &'static str {
    let number = i32::from_str_radix(&format!("{color}")[1..], 16).unwrap_or(0);
    let [red, green, blue] = [16, 8, 0].map(|shift| number >> shift & 0xFF);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let degrees = match most - least {
        ..24 => return "Grey",
        spread if most == red => (360 + 60 * (green - blue) / spread) % 360,
        spread if most == green => 120 + 60 * (blue - red) / spread,
        spread => 240 + 60 * (red - green) / spread,
    };
    match degrees {
        15..28 => "Peach",
        28..42 => "Orange",
        42..70 => "Yellow",
        70..165 => "Green",
        165..190 => "Teal",
        190..250 => "Blue",
        250..290 => "Purple",
        290..345 => "Pink",
        _ => "Red",
    }
}
