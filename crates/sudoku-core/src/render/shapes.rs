//! Draws a puzzle's rules, with a key and a legend below the grid for what their shapes do not tell.

use alloc::{collections::BTreeSet, string::String, vec, vec::Vec};

use grid_bitset::{Color, Drawing, Point, Position, Stroke};

use crate::rule::{Caption, Edge, Pen};
use crate::{Cell, Puzzle};

/// The letters of a caption that fit under one cell.
const LETTERS_A_CELL: usize = 5;

pub(super) fn position(cell: Cell) -> Position {
    Position::new(cell.row(), cell.column())
}

pub(super) fn draw_rules(puzzle: &Puzzle, drawing: &mut Drawing) {
    let (layout, last) = (puzzle.layout(), puzzle.side() - 1);
    let mut pen = Pen::new(drawing, puzzle.setting(crate::rule::Purpose::Search));
    let mut kinds = Vec::from_iter(puzzle.rules().map(|rule| rule.kind()));
    tiny_sort::stable::sort_by_key(&mut kinds, |kind| kind.layer());
    let (mut captions, mut keyed) = (Vec::new(), BTreeSet::new());
    for kind in kinds {
        match kind.draw(&mut pen) {
            Caption::None => {}
            Caption::Key(color, text) if keyed.insert(alloc::format!("{color} {text}")) => {
                captions.insert(
                    keyed.len() - 1,
                    (Some(color).filter(|&color| color != Color::BLACK), text),
                );
            }
            Caption::Key(..) => {}
            Caption::Legend => captions.push((None, kind.legend(layout))),
        }
    }
    for rule in puzzle.custom_rules() {
        rule.draw(&mut pen);
        captions.push((None, rule.name().into()));
    }

    let below = (0..=last)
        .map(|column| pen.clearance(Edge::Bottom(column)))
        .max();
    let mut at = Point::between((last, 0), (last, last)).offset(below.unwrap_or(0), 0);
    for (mut swatch, caption) in captions {
        for line in wrapped(&caption, (LETTERS_A_CELL * puzzle.side()).max(30)) {
            if let Some(color) = swatch.take() {
                let start = at.offset(0, -10 * line.chars().count() as i32 - 20);
                drawing.line([start.offset(0, -40), start], Stroke::new(color).width(18));
            }
            drawing.label(at, line, Color::GRAY);
            at = at.offset(45, 0);
        }
    }
}

/// The text in lines of about `width` letters.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if line.len() + word.len() < width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}
