//! Arrows, whose sum stands in their circles.

use core::iter;

use backtrack::constraint::{Propagator, Scope};
use grid_bitset::Stroke;

use super::prelude::*;
use crate::rule::masks::{Bits, Outcome, get, greatest, keep, least, require, span};
use crate::rule::pen::{STEEL, center};

/// A bulb of more cells holds a number that no shaft in memory sums to.
const LONGEST_BULB: usize = 15;

pub(in crate::rule) const ARROW: Recipe = Recipe {
    site: Site::Line {
        longest: 5,
        may_start: |line, _| total(&line.digits[1..]) <= line.digits[0].into(),
    },
    clue: |line| {
        (total(&line.digits[1..]) == u32::from(line.digits[0])).then(|| Rule::Arrow {
            bulb: line.cells[..1].into(),
            shaft: line.cells[1..].into(),
        })
    },
};

pub(in crate::rule) struct Arrow<'a> {
    pub bulb: &'a [Cell],
    pub shaft: &'a [Cell],
}

impl Kind for Arrow<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        [self.bulb, self.shaft].concat()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::Arrow {
            bulb: sorted(self.bulb),
            shaft: self.shaft.into(),
        })
    }
    fn check(&self, _: &Layout, _: &[Cell]) -> Validity {
        some(self.shaft).and(listed_once(self.bulb))
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        let number = |blank| {
            let digits = self
                .bulb
                .iter()
                .map(|&cell| grid.get(cell).unwrap_or(blank));
            digits.fold(0, |number: i64, digit| {
                let shift = if digit < 10 { 10 } else { 100 };
                number.saturating_mul(shift).saturating_add(digit)
            })
        };
        let sums = grid.sums(self.shaft);
        number(1) <= *sums.end() && *sums.start() <= number(grid.top())
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let (bulb, cells) = (self.bulb.len(), self.cells(setting.layout));
        vec![if bulb > LONGEST_BULB {
            Condition::NEVER
        } else if bulb > 1 && setting.top() > 9 {
            Condition::own(&cells, WideArrow { bulb })
        } else {
            let powers = (0..bulb as u32).rev().map(|power| -10_i64.pow(power));
            Condition::Sum(powers.chain(iter::repeat(1)).zip(cells).collect(), 0)
        }]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let next = self.shaft[0];
        let distance = |cell: &&Cell| {
            cell.row().abs_diff(next.row()).pow(2) + cell.column().abs_diff(next.column()).pow(2)
        };
        let (start, stroke) = (
            self.bulb.iter().min_by_key(distance),
            Stroke::new(STEEL).width(4),
        );
        pen.drawing.arrow(
            start.into_iter().chain(self.shaft).copied().map(center),
            stroke,
        );
        if let [cell] = *self.bulb {
            pen.drawing
                .circle(center(cell), 78, Some(Color::WHITE), stroke);
        } else {
            pen.line(self.bulb, STEEL, 82);
            pen.line(self.bulb, Color::WHITE, 74);
        }
        Caption::None
    }
    fn name(&self) -> &'static str {
        "arrow"
    }
    fn legend(&self, _: &Layout) -> String {
        format!("arrow: {} = {}", spaced(self.bulb), spaced(self.shaft))
    }
    fn meaning(&self) -> String {
        match self.bulb.len() {
            1 => "The digits along an arrow sum to the digit in its circle.".into(),
            _ => "The digits along an arrow sum to the number in its pill, read to the right or downwards.".into(),
        }
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "The digits of {} sum to its bulb, {}.",
            words.on(self.name(), self.shaft),
            words.cells(self.bulb)
        )
    }
}

/// The shaft sums to the bulb's digits written side by side, where a digit may have two figures.
struct WideArrow {
    /// So many cells are the bulb, and the rest are the shaft.
    bulb: usize,
}

impl Propagator for WideArrow {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let shift = |digit: i64| if digit < 10 { 10 } else { 100 };
        // The number grows with each of its digits, and no shaft comes near the cap.
        let number = |end: fn(Bits) -> i64| {
            let digits = (0..self.bulb).map(|at| end(get(scope, at)));
            digits.fold(0, |number, digit| {
                (number * shift(digit) + digit).min(1 << 52)
            })
        };
        let shaft = self.bulb..scope.len();
        let sum = |end: fn(Bits) -> i64| shaft.clone().map(|at| end(get(scope, at))).sum::<i64>();
        let (rise, fall) = (number(greatest) - sum(least), sum(greatest) - number(least));
        require(rise >= 0 && fall >= 0)?;
        let lead = (1..self.bulb).fold(sum(greatest), |lead, at| lead / shift(scope.min(at)));
        for at in shaft {
            let bits = get(scope, at);
            keep(scope, at, span(greatest(bits) - fall, least(bits) + rise))?;
        }
        keep(scope, 0, span(1, lead))
    }
}

pub(in crate::rule) struct DoubleArrow<'a>(pub &'a [Cell]);

impl DoubleArrow<'_> {
    /// The two ends, and the cells between them.
    fn halves(&self) -> [Vec<Cell>; 2] {
        let last = self.0.len() - 1;
        [vec![self.0[0], self.0[last]], self.0[1..last].into()]
    }
}

impl Kind for DoubleArrow<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        ensure(cells.len() >= 3, "it needs a cell between its two ends")
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        grid.may_sum_alike(&self.halves())
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let [ends, inside] = self.halves();
        vec![Condition::difference(&inside, &ends, 0)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let color = Color::rgb(197, 75, 139);
        let caption = pen.keyed_line(self.0, color, 6, self.title());
        self.halves()[0]
            .iter()
            .for_each(|&end| pen.ring(end, color));
        caption
    }
    fn name(&self) -> &'static str {
        "double arrow"
    }
    fn meaning(&self) -> String {
        "The digits along a double arrow have the same sum as those in its two circles.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let [ends, inside] = self.halves();
        format!(
            "The digits of {} sum to as much as its ends, {}.",
            words.on(self.name(), &inside),
            words.cells(&ends)
        )
    }
}
