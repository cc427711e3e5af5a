//! The whole search for completions: the known families first, and then every other square.

use alloc::sync::Arc;
use core::ops::Range;

use backtrack::Problem;
use grid_bitset::Grid;

use super::family::Families;
use super::filling::{self, Filling, Guide};
use super::task::Task;
use crate::Integer;

#[derive(Clone, Debug)]
pub(crate) struct Staged<T> {
    task: Arc<Task<T>>,
    stage: Stage,
    family: Option<Families>,
    /// `None` if the families hold every completion.
    blind: Option<Filling<T>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Start,
    Family,
    Blind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    EnterFamily,
    EnterBlind,
    Parameter(usize),
    Cell(filling::Choice),
}

#[derive(Debug, Default)]
pub(crate) struct Choices {
    stages: &'static [Choice],
    parameters: Range<usize>,
    cells: filling::Choices,
}

impl Iterator for Choices {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        (self.cells.next().map(Choice::Cell))
            .or_else(|| self.parameters.next().map(Choice::Parameter))
            .or_else(|| self.stages.split_off_first().copied())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.stages.len() + self.parameters.len() + self.cells.size_hint().0;
        (len, Some(len))
    }
}

impl<T: Integer> Staged<T> {
    pub(super) fn new(task: Arc<Task<T>>, guide: Guide) -> Self {
        let family = task.families.clone();
        let blind = (!task.is_structured()).then(|| Filling::new(Arc::clone(&task)).guided(guide));
        let stage = match (&family, &blind) {
            (None, _) => Stage::Blind,
            (_, None) => Stage::Family,
            _ => Stage::Start,
        };
        Self {
            task,
            stage,
            family,
            blind,
        }
    }

    /// Whether the search is among the members of a family, where nodes are cheap.
    pub(super) fn is_in_family(&self) -> bool {
        self.family.as_ref().is_some_and(Families::is_entered)
    }

    /// The blind search alone, if there is one.
    pub(super) fn blind(&self) -> Option<&Filling<T>> {
        self.blind.as_ref()
    }
}

impl<T: Integer> Problem for Staged<T> {
    type Choice = Choice;
    type Choices = Choices;
    type Solution = Grid<T>;

    fn choices(&mut self) -> Choices {
        let mut choices = Choices::default();
        match (self.stage, &mut self.family, &mut self.blind) {
            (Stage::Family, Some(family), _) => choices.parameters = family.choices(),
            (Stage::Blind, _, Some(blind)) => choices.cells = blind.choices(),
            _ => choices.stages = &[Choice::EnterFamily, Choice::EnterBlind],
        }
        choices
    }

    fn apply(&mut self, choice: &Choice) -> bool {
        self.stage = match choice {
            Choice::Cell(cell) => {
                if !self.blind.as_mut().is_some_and(|blind| blind.apply(cell)) {
                    return false;
                }
                Stage::Blind
            }
            Choice::Parameter(k) => {
                return self.family.as_mut().is_some_and(|family| family.apply(k));
            }
            Choice::EnterFamily => Stage::Family,
            Choice::EnterBlind => Stage::Blind,
        };
        // Whether a square of the blind search is new depends on all the families.
        if let (Stage::Blind, Some(family), Some(blind)) =
            (self.stage, &mut self.family, &self.blind)
            && blind.is_solved()
        {
            family.fit_all();
        }
        true
    }

    fn undo(&mut self, choice: &Choice) {
        match (choice, &mut self.family, &mut self.blind) {
            (Choice::Cell(cell), _, Some(blind)) => blind.undo(cell),
            (Choice::Parameter(k), Some(family), _) => family.undo(k),
            _ => self.stage = Stage::Start,
        }
    }

    fn is_solved(&self) -> bool {
        match (self.stage, &self.family, &self.blind) {
            (Stage::Family, Some(family), _) => family.is_solved(),
            (Stage::Blind, None, Some(blind)) => blind.is_solved(),
            (Stage::Blind, Some(family), Some(blind)) => {
                blind.is_solved() && !family.have(&self.task.values(&blind.solution()))
            }
            _ => false,
        }
    }

    fn solution(&self) -> Grid<T> {
        match (self.stage, &self.family, &self.blind) {
            (Stage::Blind, _, Some(blind)) => blind.solution(),
            (_, Some(family), _) => {
                let values = family.solution();
                self.task
                    .square(self.task.model.cells.iter().map(|&cell| values[cell]))
            }
            _ => self.task.template.clone(),
        }
    }
}
