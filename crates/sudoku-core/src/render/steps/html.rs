//! A whole solution as one web page.
//!
//! The board is drawn once. Each step is a few short lists, which `page.js` draws over it.

use alloc::{format, string::String};

use grid_bitset::Color;
use grid_bitset::player::{self, Json, array};

use super::scene::{Mark, Role, Scene, Shade};
use super::{Wording, svg};
use crate::explain::Explanation;
use crate::{Board, Cell, Rule, Step};

impl Explanation {
    /// The steps as one HTML page that needs no other file and no network. Any `title` is safe.
    ///
    /// The arrow keys step forwards and back, Home and End go to either end, Space plays, and `#12`
    /// after the address opens step 12. Steps look as in [`Step::to_svg`]. The board is stored once,
    /// so the page grows with the steps' words and not with their pictures.
    ///
    /// ```
    /// use sudoku_core::{Sudoku, render::Wording};
    ///
    /// let text = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
    /// let html = text.parse::<Sudoku>()?.explain()?.to_html("Monday", Wording::FULL);
    /// assert!(html.starts_with("<!doctype html>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_html(&self, title: &str, wording: Wording) -> String {
        let board = self.start();
        Page { board, wording }.html(title, self.steps())
    }
}

struct Page<'a> {
    /// Before the first step.
    board: &'a Board,
    wording: Wording,
}

impl Page<'_> {
    fn html(&self, title: &str, steps: &[Step]) -> String {
        let puzzle = self.board.puzzle();
        let (side, houses) = (puzzle.side(), puzzle.houses());
        let marks = svg::marks(self.board, self.wording);
        let all = puzzle.cells().zip(marks);
        let all = all.flat_map(|(cell, marks)| marks.iter().map(move |digit| (cell, digit)));
        let frame = |step| self.frame(step, &Scene::new(step, puzzle, &houses));
        let color = |color: Color| format!(r#""{color}""#);
        let colors = |role: Role| array(<[Color; 2]>::from(role.colors()).map(color));
        let is_caged = (puzzle.rules()).any(|r| matches!(r, Rule::Cage { .. } | Rule::Region(_)));
        let members = format!(
            r#""side":{side},"caged":{is_caged},"ink":{},"shades":{},"roles":{},"board":{},"marks":{},"steps":{}"#,
            color(svg::MARK_INK),
            array(Shade::ALL.map(|shade| color(shade.color()))),
            array(Role::ALL.map(colors)),
            Json(&svg::backdrop(self.board, self.wording).to_svg()),
            array(all.map(|mark| self.number(mark))),
            array(steps.iter().map(frame)),
        );
        player::page(title, &members, include_str!("page.js"))
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.board.puzzle().side() + cell.column()
    }

    fn number(&self, (cell, digit): Mark) -> usize {
        self.index(cell) * self.board.puzzle().side() + digit.index()
    }

    /// The text; cells by shade; marks by role; the ends of weak and of strong arrows; and the marks
    /// that the placed digits strike.
    fn frame(&self, step: &Step, scene: &Scene) -> String {
        let shaded = |shade| {
            let cells = scene.shades.iter().filter(|(_, held)| **held == shade);
            array(cells.map(|(&cell, _)| self.index(cell)))
        };
        let coloured = |role| {
            let marks = scene.roles.iter().filter(|(_, held)| **held == role);
            array(marks.map(|(&mark, _)| self.number(mark)))
        };
        let arrows = |is_strong| {
            let arrows = scene.arrows.iter().filter(|a| a.is_strong == is_strong);
            let ends = arrows.flat_map(|arrow| [arrow.from, arrow.to]);
            array(ends.map(|mark| self.number(mark)))
        };
        let struck = step.placements.iter().flat_map(|&(cell, digit)| {
            let peers = self.board.puzzle().peers(cell).into_iter();
            let blanks = peers.filter(|&peer| self.board.get(peer).is_none());
            blanks.map(move |peer| self.number((peer, digit)))
        });
        format!(
            "\n[{},{},{},{},{}]",
            Json(&step.to_text(self.wording)),
            array(Shade::ALL.map(shaded)),
            array(Role::ALL.map(coloured)),
            array([false, true].map(arrows)),
            array(struck),
        )
    }
}
