//! A whole solution as one web page.
//!
//! The board is drawn once. Each step is a few short lists, which `page.js` draws over it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_bitset::{Color, player};
use serde::Serialize;

use super::phrases::Phraser;
use super::scene::{Mark, Role, Scene, Shade};
use super::{json, svg, words};
use crate::{Board, Candidates, Cell, Rule, Step};

/// Cells go by their places in reading order, and marks by [`Numbers::mark`].
#[derive(Serialize)]
struct Data {
    side: usize,
    caged: bool,
    ink: String,
    shades: Vec<String>,
    /// The ink, the background and the name of each.
    roles: Vec<[String; 3]>,
    digits: Vec<String>,
    labels: [String; 5],
    board: String,
    marks: Vec<usize>,
    steps: Vec<Frame>,
}

type Lists = Vec<Vec<usize>>;

/// The text; cells by shade; marks by role; the ends of weak and of strong arrows; and the marks that
/// the placed digits strike.
type Frame = (String, Lists, Lists, Lists, Vec<usize>);

pub(super) fn page(say: &Phraser<'_>, title: &str, board: &Board, steps: &[Step]) -> String {
    let puzzle = board.puzzle();
    let (side, houses, numbers) = (puzzle.side(), puzzle.houses(), Numbers(board));
    let marks = puzzle.cells().zip(svg::marks(board, say.wording));
    let marks = marks.flat_map(|(cell, marks)| marks.iter().map(move |digit| (cell, digit)));
    let role = |role: Role| {
        let (ink, background): (Color, Color) = role.colors();
        [ink.to_string(), background.to_string(), role.name(say)]
    };
    let frame = |step| {
        numbers.frame(
            words::text(say, step),
            step,
            &Scene::new(step, puzzle, &houses),
        )
    };
    let data = Data {
        side,
        caged: (puzzle.rules()).any(|rule| matches!(rule, Rule::Cage { .. } | Rule::Region(_))),
        ink: svg::MARK_INK.to_string(),
        shades: Shade::ALL.map(|shade| shade.color().to_string()).into(),
        roles: Role::ALL.map(role).into(),
        digits: say.digits(Candidates::up_to(side)),
        labels: [
            say.page_language(),
            say.page_key(),
            say.page_at_start(),
            say.page_unsolved(),
            say.page_solved(),
        ],
        board: svg::backdrop(board, say.wording).to_svg(),
        marks: marks.map(|mark| numbers.mark(mark)).collect(),
        steps: steps.iter().map(frame).collect(),
    };
    // No text may end the script that it stands in.
    let object = json::write(&data).replace('<', "\\u003c");
    player::page(title, &object[1..object.len() - 1], include_str!("page.js"))
}

/// Numbers the cells and marks of the board before the first step.
struct Numbers<'a>(&'a Board);

impl Numbers<'_> {
    fn cell(&self, cell: Cell) -> usize {
        cell.row() * self.0.puzzle().side() + cell.column()
    }

    fn mark(&self, (cell, digit): Mark) -> usize {
        self.cell(cell) * self.0.puzzle().side() + digit.index()
    }

    fn frame(&self, text: String, step: &Step, scene: &Scene) -> Frame {
        let shaded = |shade| {
            let cells = scene.shades.iter().filter(|(_, held)| *held == shade);
            cells.map(|&(cell, _)| self.cell(cell)).collect()
        };
        let coloured = |role| {
            let marks = scene.roles.iter().filter(|(_, held)| *held == role);
            marks.map(|&(mark, _)| self.mark(mark)).collect()
        };
        let arrows = |is_strong| {
            let arrows = scene.arrows.iter().filter(|a| a.is_strong == is_strong);
            let ends = arrows.flat_map(|arrow| [arrow.from, arrow.to]);
            ends.map(|mark| self.mark(mark)).collect()
        };
        let struck = step.placements.iter().flat_map(|&(cell, digit)| {
            let peers = self.0.puzzle().peers(cell).into_iter();
            let blanks = peers.filter(|&peer| self.0.get(peer).is_none());
            blanks.map(move |peer| self.mark((peer, digit)))
        });
        (
            text,
            Shade::ALL.map(shaded).into(),
            Role::ALL.map(coloured).into(),
            [false, true].map(arrows).into(),
            struck.collect(),
        )
    }
}
