//! A picture of a step on its board.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_bitset::{Color, Drawing, Point, Stroke};

use super::Wording;
use super::phrases::Phraser;
use super::scene::{Mark, Scene};
use crate::explain::Detail;
use crate::render::{entry::Entry, shapes::position};
use crate::{Board, Candidates, Step};

pub(super) const MARK_INK: Color = Color::rgb(90, 90, 90);

pub(super) fn picture(say: &Phraser<'_>, step: &Step, board: &Board) -> String {
    let puzzle = board.puzzle();
    let scene = match say.wording.detail {
        Detail::Step => Scene::new(step, puzzle, &puzzle.houses()),
        _ => Scene::of_focus(&step.focus(), &puzzle.houses()),
    };
    let mut drawing = backdrop(board, say.wording);
    for (cell, marks) in puzzle.cells().zip(marks(board, say.wording)) {
        for digit in marks {
            drawing.mark(
                position(cell),
                digit.index() as u8,
                say.digit(digit),
                MARK_INK,
            );
        }
    }
    for &(cell, shade) in &scene.shades {
        drawing.fill(position(cell), shade.color());
    }
    for &((cell, digit), role) in &scene.roles {
        if board.get(cell).is_none() {
            drawing.mark(
                position(cell),
                digit.index() as u8,
                say.digit(digit),
                role.style(),
            );
        }
    }
    let point = |(cell, digit): Mark| Point::mark(position(cell), digit.index() as u8);
    for arrow in &scene.arrows {
        let stroke = match arrow.is_strong {
            true => Stroke::new(Color::BLUE),
            false => Stroke::new(Color::ORANGE).dashed(),
        };
        drawing.arrow([point(arrow.from), point(arrow.to)], stroke.width(2));
    }
    drawing.to_svg()
}

/// The board's digits and rules, with its rows and columns named.
pub(super) fn backdrop(board: &Board, wording: Wording) -> Drawing {
    let side = board.puzzle().side();
    let mut drawing = board
        .picture()
        .drawing(|entry| !matches!(entry, Entry::Blank { .. }));
    drawing.row_labels((0..side).map(|row| wording.names.row(row)));
    drawing.column_labels((1..=side).map(|column| column.to_string()));
    drawing
}

/// The marks to show in each cell, in reading order.
pub(super) fn marks(board: &Board, wording: Wording) -> Vec<Candidates> {
    let cells = board.puzzle().cells().zip(board.all_candidates());
    let shown = |(index, (cell, candidates))| match board.get(cell) {
        Some(_) => Candidates::EMPTY,
        None if wording.is_pencil => board.marked(index),
        None => candidates,
    };
    cells.enumerate().map(shown).collect()
}
