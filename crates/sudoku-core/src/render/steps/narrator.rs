//! Tells and draws steps in a chosen language.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::message::Catalogue;
use super::phrases::Phraser;
use super::{Wording, english, html, json, svg, words};
use crate::explain::{Detail, Hint, Mistake, Why};
use crate::{Board, Puzzle, Step};

/// A [`Wording`] with the [`Catalogue`] to take the words from, and the symbols for digits.
///
/// [`Step::to_text`] and its like are short for the same call on `Narrator::new(wording)`.
#[derive(Clone, Copy)]
#[must_use]
pub struct Narrator<'a>(Phraser<'a>);

impl<'a> Narrator<'a> {
    /// One that speaks English.
    pub const fn new(wording: Wording) -> Self {
        Self(Phraser {
            wording,
            catalogue: None,
            symbols: None,
            is_small: false,
        })
    }

    /// Takes the words from `catalogue`, and from English only what that lacks.
    pub const fn catalogue(mut self, catalogue: &'a dyn Catalogue) -> Self {
        self.0.catalogue = Some(catalogue);
        self
    }

    /// Names the puzzle that the steps are of. Digits are then written in its
    /// [symbols](Puzzle::symbols), such as 0-F, and Eureka notation is shorter up to side 9. A picture
    /// or a page always takes the puzzle of its board.
    pub fn puzzle(mut self, puzzle: &'a Puzzle) -> Self {
        self.0.symbols = puzzle.symbols();
        self.0.is_small = puzzle.side() <= 9;
        self
    }

    /// The id of every [`Message`](super::Message) with its English
    /// [template](super::Message::fill), for a translation to start from.
    pub fn messages() -> impl Iterator<Item = (&'static str, &'static str)> {
        english::ENGLISH.iter().copied()
    }

    /// As [`Step::to_text`].
    #[must_use]
    pub fn step(&self, step: &Step) -> String {
        match self.0.wording.detail {
            Detail::Step => words::text(&self.0, step),
            _ => self.0.step_stage(step),
        }
    }

    /// As [`Hint::to_text`].
    #[must_use]
    pub fn hint(&self, hint: &Hint) -> String {
        match hint {
            Hint::Mistakes(all) => {
                let mut lines = Vec::from_iter(all.iter().map(|&one| self.mistake(one)));
                lines.dedup();
                lines.join("\n")
            }
            Hint::Step(step) => self.step(step),
            Hint::Solved => self.0.solved(),
        }
    }

    /// As [`Mistake::to_text`].
    #[must_use]
    pub fn mistake(&self, mistake: Mistake) -> String {
        match mistake {
            _ if self.0.wording.detail < Detail::Step => self.0.mistake_stage(mistake),
            Mistake::WrongDigit(cell, digit) => self.0.wrong_digit(cell, digit),
            Mistake::MissingMark(cell, _) => self.0.missing_mark(cell),
        }
    }

    /// As [`Why::to_text`].
    #[must_use]
    pub fn why(&self, why: &Why) -> String {
        self.0.why(why)
    }

    /// As [`Step::to_json`].
    #[must_use]
    pub fn json(&self, step: &Step) -> String {
        match self.0.wording.detail {
            Detail::Step => json::text(step, &self.step(step)),
            _ => self.0.stage_json(step),
        }
    }

    /// As [`Step::to_svg`].
    #[must_use]
    pub fn svg(&self, step: &Step, board: &Board) -> String {
        svg::picture(&self.puzzle(board.puzzle()).0, step, board)
    }

    /// As [`Explanation::to_html`](crate::Explanation::to_html), for any `steps` that lead on from `start`.
    #[must_use]
    pub fn html(&self, title: &str, start: &Board, steps: &[Step]) -> String {
        html::page(&self.puzzle(start.puzzle()).0, title, start, steps)
    }
}

impl fmt::Debug for Narrator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Narrator");
        fields
            .field("wording", &self.0.wording)
            .finish_non_exhaustive()
    }
}
