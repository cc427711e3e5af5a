//! Marks between two cells: Kropki dots, X and V, and greater-than signs.

use grid_bitset::Stroke;

use super::prelude::*;
use crate::rule::pen::{between, touch};
use crate::rule::setting::in_order;

/// A 1 and a 2 get a black dot.
pub(in crate::rule) const KROPKI: Recipe = Recipe {
    site: Site::Border,
    clue: |border| match border.pair() {
        (cells, low, high) if high == 2 * low => Some(Rule::Ratio { cells, by: 2 }),
        (cells, low, high) => (high == low + 1).then_some(Rule::Difference { cells, by: 1 }),
    },
};

pub(in crate::rule) const XV: Recipe = Recipe {
    site: Site::Border,
    clue: |border| match total(border.digits) {
        10 => Some(Rule::X(border.pair().0)),
        5 => Some(Rule::V(border.pair().0)),
        _ => None,
    },
};

pub(in crate::rule) const GREATER_THAN: Recipe = Recipe {
    site: Site::Border,
    clue: |border| {
        let ([a, b], _, high) = border.pair();
        let falling = if border.digits[0] == high {
            [a, b]
        } else {
            [b, a]
        };
        Some(Rule::GreaterThan(falling))
    },
};

pub(in crate::rule) struct Kropki {
    cells: [Cell; 2],
    by: u8,
    is_black: bool,
}

impl Kropki {
    pub(in crate::rule) fn white(cells: [Cell; 2], by: u8) -> Self {
        Self {
            cells,
            by,
            is_black: false,
        }
    }

    pub(in crate::rule) fn black(cells: [Cell; 2], by: u8) -> Self {
        Self {
            cells,
            by,
            is_black: true,
        }
    }

    /// Its number, unless it is a plain dot.
    fn number(&self) -> Option<u8> {
        (self.by != 1 + u8::from(self.is_black)).then_some(self.by)
    }
}

impl Kind for Kropki {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn sorted(&self) -> Option<Rule> {
        let (cells, by) = (in_order(self.cells), self.by);
        Some(if self.is_black {
            Rule::Ratio { cells, by }
        } else {
            Rule::Difference { cells, by }
        })
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        listed_once(cells)
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        let by = i64::from(self.by);
        grid.both(self.cells, &|a, b| {
            a.max(b)
                == if self.is_black {
                    a.min(b) * by
                } else {
                    a.min(b) + by
                }
        })
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let (pairs, by) = (vec![self.cells], i64::from(self.by));
        vec![match self.is_black {
            true => Condition::pairs(pairs, move |a, b| a == b * by || b == a * by),
            false => Condition::pairs(pairs, move |a, b| (a - b).abs() == by),
        }]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let (fill, ink) = if self.is_black {
            (Color::BLACK, Color::WHITE)
        } else {
            (Color::WHITE, Color::BLACK)
        };
        let (at, diameter) = (
            between(self.cells),
            if self.number().is_some() { 30 } else { 22 },
        );
        pen.drawing
            .circle(at, diameter, Some(fill), Stroke::new(Color::BLACK).width(2));
        if let Some(number) = self.number() {
            pen.drawing.small_label(at, number, ink);
        }
        Caption::unless(touch(self.cells))
    }
    fn name(&self) -> &'static str {
        if self.is_black {
            "black dot"
        } else {
            "white dot"
        }
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.by)
    }
    fn meaning(&self) -> String {
        match (self.is_black, self.number()) {
            (false, None) => "Digits with a white dot between them are consecutive.",
            (false, Some(_)) => "The number in a white dot is the difference of its two digits.",
            (true, None) => "Of two digits with a black dot between them, one is twice the other.",
            (true, Some(_)) => "The number in a black dot is the ratio of its two digits.",
        }
        .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let (dot, by) = (words.on(self.name(), &self.cells), self.by);
        match self.is_black {
            true => format!("One digit of {dot} is {by} times the other."),
            false => format!("The digits of {dot} differ by {by}."),
        }
    }
}

/// An X or a V.
pub(in crate::rule) struct Numeral {
    pub cells: [Cell; 2],
    pub sum: i64,
}

impl Kind for Numeral {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(if self.sum == 10 { Rule::X } else { Rule::V }(in_order(
            self.cells,
        )))
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        listed_once(cells)
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.may_sum(cells, self.sum)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let sum = self.sum;
        vec![match setting.purpose {
            Purpose::Search => Condition::sum(&self.cells, sum),
            Purpose::Steps => Condition::pairs(vec![self.cells], move |a, b| a + b == sum),
        }]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.sign(self.cells, self.name());
        Caption::unless(touch(self.cells))
    }
    fn name(&self) -> &'static str {
        if self.sum == 10 { "X" } else { "V" }
    }
    fn meaning(&self) -> String {
        let letter = if self.sum == 10 { "an X" } else { "a V" };
        format!("Digits with {letter} between them sum to {}.", self.sum)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "The digits of {} sum to {}.",
            words.on(self.name(), &self.cells),
            self.sum
        )
    }
}

pub(in crate::rule) struct GreaterThan(pub [Cell; 2]);

impl Kind for GreaterThan {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        listed_once(cells)
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        grid.get(self.0[0]).unwrap_or(grid.top()) > grid.get(self.0[1]).unwrap_or(1)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        vec![Condition::pairs(vec![self.0], |a, b| a > b)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let [more, less] = self.0;
        if touch(self.0) {
            let signs = match (more.row() == less.row(), more < less) {
                (true, true) => [">", "►"],
                (true, false) => ["<", "◄"],
                (false, true) => ["∨", "▼"],
                (false, false) => ["∧", "▲"],
            };
            pen.sign(self.0, signs[usize::from(pen.has_v)]);
        }
        Caption::unless(touch(self.0))
    }
    fn name(&self) -> &'static str {
        "greater-than"
    }
    fn legend(&self, _: &Layout) -> String {
        format!("{}: {} > {}", self.name(), self.0[0], self.0[1])
    }
    fn meaning(&self) -> String {
        "A sign between two cells points at the smaller digit.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} is greater than {}.",
            words.cell(self.0[0]),
            words.cell(self.0[1])
        )
    }
}
