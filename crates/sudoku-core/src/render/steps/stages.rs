//! The first two stages of a hint, in words and as JSON: where to look, and what to look for.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::json;
use super::phrases::Phraser;
use crate::explain::{Detail, Focus, Mistake, Pattern, Premise};
use crate::{House, Step};

#[derive(Serialize)]
struct StageJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    text: &'a str,
    houses: Vec<String>,
    cells: Vec<[usize; 2]>,
}

impl Phraser<'_> {
    pub(super) fn step_stage(&self, step: &Step) -> String {
        let focus = step.focus();
        let place = &self.place_of(step, &focus);
        match (self.wording.detail, focus.digit()) {
            (Detail::Nudge, _) => self.nudge(place),
            (_, None) => self.look_for(step.technique, place),
            (_, Some(digit)) => self.look_for_digit(step.technique, digit, place),
        }
    }

    pub(super) fn mistake_stage(&self, mistake: Mistake) -> String {
        let house = mistake.focus().houses()[0];
        match (self.wording.detail, mistake) {
            (Detail::Nudge, _) => self.mistake_in(house),
            (_, Mistake::WrongDigit(..)) => self.wrong_digit_in(house),
            (_, Mistake::MissingMark(..)) => self.missing_mark_in(house),
        }
    }

    pub(super) fn stage_json(&self, step: &Step) -> String {
        let (focus, is_named) = (step.focus(), self.wording.detail > Detail::Nudge);
        let cells = focus.cells().iter();
        json::write(&StageJson {
            technique: is_named.then(|| step.technique.name()),
            digit: focus.digit().filter(|_| is_named).map(|digit| digit.get()),
            text: &self.step_stage(step),
            houses: focus.houses().iter().map(House::to_string).collect(),
            cells: cells.map(|at| [at.row() + 1, at.column() + 1]).collect(),
        })
    }

    /// Clues that are drawn go by their names, which are shorter than their cells.
    fn place_of(&self, step: &Step, focus: &Focus) -> String {
        let is_drawn = |(premise, ends): (&Premise, &Option<_>)| {
            matches!(premise, Premise::Rule(_)) && ends.is_some()
        };
        match step.pattern() {
            _ if focus.cells().is_empty() => self.houses(focus.houses()),
            Some(Pattern::Clue { ends, .. }) if step.premises.iter().zip(ends).all(is_drawn) => {
                self.all(self.clue_names(step))
            }
            _ => self.all(self.cells(focus.cells())),
        }
    }
}
