//! Lines whose two ends mark out a range: between lines stay in it, and lockout lines out of it.

use backtrack::constraint::{Propagator, Scope};

use super::prelude::*;
use crate::rule::masks::{Outcome, get, greatest, keep, least, span};
use crate::rule::pen::SKY;

pub(in crate::rule) struct Between<'a>(pub &'a [Cell]);

impl Kind for Between<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let [first, ref inside @ .., last] = *line else {
            return true;
        };
        let fits = |low, high| {
            let (low, high) = (
                grid.get(low).unwrap_or(1),
                grid.get(high).unwrap_or(grid.top()),
            );
            (inside.is_empty() || low + 1 < high)
                && grid.digits(inside).all(|digit| low < digit && digit < high)
        };
        fits(first, last) || fits(last, first)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        Vec::from_iter((self.0.len() >= 3).then(|| Condition::own(self.0, Inside)))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.line(self.0, SKY, 8);
        pen.ring(self.0[0], SKY);
        pen.ring(self.0[self.0.len() - 1], SKY);
        Caption::None
    }
    fn name(&self) -> &'static str {
        "between line"
    }
    fn meaning(&self) -> String {
        "The digits along a between line lie strictly between those in its two circles.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "Along {}, the inner digits lie between those at the ends.",
            words.on(self.name(), self.0)
        )
    }
}

/// The inner digits lie strictly between those of the first and the last of at least three cells.
struct Inside;

impl Propagator for Inside {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let last = scope.len() - 1;
        let (mut ends, mut inside) = ([0; 2], 0);
        for way in 0..2 {
            let [low, high] = [[0, last], [last, 0]][way].map(|end| get(scope, end));
            let room = span(least(low) + 1, greatest(high) - 1);
            let fitting = || (1..last).map(|at| get(scope, at) & room);
            if fitting().all(|bits| bits != 0) {
                inside |= room;
                ends[way] |= span(1, fitting().map(greatest).fold(65, i64::min) - 1);
                ends[1 - way] |= span(fitting().map(least).fold(0, i64::max) + 1, 64);
            }
        }
        keep(scope, 0, ends[0])?;
        keep(scope, last, ends[1])?;
        (1..last).try_for_each(|at| keep(scope, at, inside))
    }
}

pub(in crate::rule) struct Lockout<'a> {
    pub line: &'a [Cell],
    pub gap: u8,
}

impl Lockout<'_> {
    fn ends(&self) -> [Cell; 2] {
        [self.line[0], self.line[self.line.len() - 1]]
    }

    fn inside(&self) -> &[Cell] {
        &self.line[1..self.line.len() - 1]
    }
}

impl Kind for Lockout<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        ensure(cells.len() >= 2, "it needs two ends")
    }
    fn steps(&self, layout: &Layout) -> usize {
        self.line.len() * layout.side().pow(2)
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        let ends = self.ends();
        let (low, high) = (
            grid.digits(&ends).min().unwrap_or(1),
            grid.digits(&ends).max().unwrap_or(0),
        );
        grid.both(ends, &|a, b| a.abs_diff(b) >= self.gap.into())
            && grid
                .digits(self.inside())
                .all(|digit| digit < low || high < digit)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        // The automaton reads the two ends first, and remembers their range.
        let gap = i64::from(self.gap);
        let step = move |at, [low, high]: [i64; 2], digit: i64| match at {
            0 => Some([digit; 2]),
            1 => ((digit - low).abs() >= gap).then_some([low.min(digit), low.max(digit)]),
            _ => (!(low..=high).contains(&digit)).then_some([low, high]),
        };
        let cells = [&self.ends(), self.inside()].concat();
        vec![Condition::Nfa(
            cells,
            Nfa::new(vec![[0; 2]], step, |_| true),
        )]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let color = Color::rgb(120, 130, 230);
        let caption = pen.keyed_line(self.line, color, 8, self.title());
        self.ends()
            .into_iter()
            .for_each(|end| pen.diamond(end, color));
        caption
    }
    fn layer(&self) -> u8 {
        6
    }
    fn name(&self) -> &'static str {
        "lockout line"
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.gap)
    }
    fn meaning(&self) -> String {
        format!(
            "The diamonds of a lockout line differ by at least {}, and its other digits are below both or above both.",
            self.gap
        )
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let line = words.on(self.name(), self.line);
        format!(
            "The ends of {line} differ by at least {}, and its other digits are below both or above both.",
            self.gap
        )
    }
}
