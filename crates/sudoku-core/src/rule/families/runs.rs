//! Lines about consecutive digits in any order: a renban has only those, and a nabner none.

use backtrack::constraint::{Propagator, Scope};

use super::prelude::*;
use crate::rule::masks::{Outcome, get, greatest, keep, least, sets_of, span};
use crate::rule::setting::all_pairs;

pub(in crate::rule) const RENBAN: Recipe = Recipe {
    site: Site::Line {
        longest: 5,
        may_start: |line, length| {
            let last = line.digits[line.digits.len() - 1];
            let is_near = |&digit: &u8| usize::from(digit.abs_diff(last)) < length;
            !line.has_repeat() && line.digits.iter().all(is_near)
        },
    },
    clue: |line| Some(Rule::Renban(line.cells.into())),
};

pub(in crate::rule) struct Renban<'a>(pub &'a [Cell]);

impl Kind for Renban<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![each_once(self.0)]
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let cells = each_once(line);
        let ends = grid.digits(&cells).min().zip(grid.digits(&cells).max());
        grid.differ(&cells) && ends.is_none_or(|(low, high)| high - low < cells.len() as i64)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let cells = each_once(self.0);
        let length = cells.len() as i64;
        let runs = (length..=setting.top())
            .map(|last| Candidates::from_bits(span(last + 1 - length, last)));
        vec![match setting.purpose {
            Purpose::Search => Condition::Sets(cells, runs.collect()),
            Purpose::Steps => Condition::own(&cells, Run),
        }]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.line(self.0, Color::rgb(240, 176, 240), 34);
        Caption::None
    }
    fn layer(&self) -> u8 {
        1
    }
    fn name(&self) -> &'static str {
        "renban"
    }
    fn meaning(&self) -> String {
        "A renban line holds a run of consecutive digits, in any order.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} holds a run of consecutive digits, in any order.",
            words.subject(self.name(), self.0)
        )
    }
}

/// The cells, which all differ, hold a run of consecutive digits.
struct Run;

impl Propagator for Run {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let cells = || (0..scope.len()).map(|at| get(scope, at));
        let (digits, length) = (cells().fold(0, |all, own| all | own), scope.len() as i64);
        let allowed = (least(digits)..=greatest(digits) + 1 - length)
            .map(|first| span(first, first + length - 1))
            .filter(|run| run & !digits == 0 && cells().all(|own| own & run != 0))
            .fold(0, |all, run| all | run);
        (0..scope.len()).try_for_each(|at| keep(scope, at, allowed))
    }
}

pub(in crate::rule) struct Nabner<'a>(pub &'a [Cell]);

impl Kind for Nabner<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![each_once(self.0)]
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let cells = each_once(line);
        grid.differ(&cells)
            && grid
                .digits(&cells)
                .all(|digit| grid.count(&cells, digit + 1) == 0)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let cells = each_once(self.0);
        if 2 * cells.len() as i64 - 1 > setting.top() {
            return vec![Condition::NEVER];
        }
        let are_apart = |a: i64, b: i64| (a - b).abs() > 1;
        let sets = sets_of(setting.top(), cells.len(), &are_apart);
        let apart = Condition::pairs(all_pairs(&cells), are_apart);
        [apart]
            .into_iter()
            .chain(sets.map(|sets| Condition::Sets(cells, sets)))
            .collect()
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.keyed_line(self.0, Color::rgb(226, 214, 120), 28, self.title())
    }
    fn layer(&self) -> u8 {
        1
    }
    fn name(&self) -> &'static str {
        "nabner line"
    }
    fn meaning(&self) -> String {
        "No two digits anywhere on a nabner line are equal or consecutive.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "No two digits of {} are equal or consecutive.",
            words.on(self.name(), self.0)
        )
    }
}
