//! Numbers outside the grid that look along a row or a column: X-sums, skyscrapers and numbered rooms.

use backtrack::constraint::{Propagator, Scope};
use smallvec::SmallVec;

use super::prelude::*;
use crate::rule::masks::{Bits, Outcome, above_least, below_greatest, get, keep, span};
use crate::rule::parameters::{Edge, Outside};

pub(in crate::rule) const SKYSCRAPER: Recipe = Recipe {
    site: Site::Edge,
    clue: |line| {
        let is_seen = |&at: &usize| line.digits[..at].iter().all(|&near| near < line.digits[at]);
        let seen = (0..line.digits.len()).filter(is_seen).count();
        Some(before(line, Outside::Skyscraper, seen as u32))
    },
};

pub(in crate::rule) const X_SUM: Recipe = Recipe {
    site: Site::Edge,
    clue: |line| {
        let sum = total(&line.digits[..line.digits[0].into()]);
        Some(before(line, Outside::XSum, sum))
    },
};

/// The clue that stands before the first cell of `line`.
fn before(line: Sample<'_>, clue: Outside, value: u32) -> Rule {
    let (first, next) = (line.cells[0], line.cells[1]);
    let from = match (first.row() == next.row(), first < next) {
        (true, true) => Edge::Left(first.row()),
        (true, false) => Edge::Right(first.row()),
        (false, true) => Edge::Top(first.column()),
        (false, false) => Edge::Bottom(first.column()),
    };
    Rule::Outside { clue, from, value }
}

/// The digit of `index` is the place in `house` of `digit`, from 1.
pub(super) fn indexes(index: Cell, house: &[Cell], digit: i64) -> Vec<Condition> {
    let link = |(place, &cell): (i64, &Cell)| {
        Condition::pairs(vec![[index, cell]], move |a, b| {
            (a == place) == (b == digit)
        })
    };
    (1..).zip(house).map(link).collect()
}

pub(in crate::rule) struct OutsideClue {
    pub clue: Outside,
    pub from: Edge,
    pub value: u32,
}

impl OutsideClue {
    /// What tells it from other kinds of number outside the grid, in black and white too.
    fn marks(&self) -> (Color, &'static str, &'static str) {
        match self.clue {
            Outside::XSum => (Color::rgb(176, 60, 20), "(", ")"),
            Outside::Skyscraper => (Color::rgb(30, 80, 160), "[", "]"),
            Outside::HiddenSkyscraper => (Color::PURPLE, "|", "|"),
            Outside::NumberedRoom => (Color::rgb(20, 110, 90), "#", ""),
        }
    }

    /// "row 3 from the left".
    fn view(&self, words: &Words<'_>) -> String {
        let end = match self.from {
            Edge::Top(_) => "top",
            Edge::Bottom(_) => "bottom",
            Edge::Left(_) => "left",
            Edge::Right(_) => "right",
        };
        format!("{} from the {end}", (words.house)(self.from.house()))
    }
}

impl Kind for OutsideClue {
    fn cells(&self, layout: &Layout) -> Vec<Cell> {
        self.from.cells(layout)
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        some(cells).map_err(|_| RuleErrorKind::NotALine(self.from.house()))
    }
    fn steps(&self, layout: &Layout) -> usize {
        layout.side().pow(2)
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let (value, first) = (i64::from(self.value), grid.get(line[0]));
        let known = Vec::from_iter(grid.leading(line));
        let is_seen = |&at: &usize| known[..at].iter().all(|&before| before < known[at]);
        match self.clue {
            Outside::XSum => first.is_none_or(|count| grid.may_sum(&line[..count as usize], value)),
            Outside::NumberedRoom => first
                .and_then(|place| grid.get(line[place as usize - 1]))
                .is_none_or(|digit| digit == value),
            Outside::Skyscraper => {
                let seen = (0..known.len()).filter(is_seen).count() as i64;
                let taller = grid.top() - known.iter().max().unwrap_or(&0);
                (seen + taller.min(1)..=seen + taller).contains(&value)
            }
            Outside::HiddenSkyscraper => match (0..known.len()).find(|at| !is_seen(at)) {
                Some(hidden) => known[hidden] == value,
                None => known.len() < line.len() && !known.contains(&value),
            },
        }
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let (line, value, top) = (
            self.cells(setting.layout),
            i64::from(self.value),
            setting.top(),
        );
        // The line is a house, so a digit that is not the tallest yet needs room below that one.
        let fits = |at: usize, tallest: i64, digit: i64| {
            digit != tallest && (at as i64) < tallest.max(digit)
        };
        let machine = match self.clue {
            Outside::NumberedRoom => return indexes(line[0], &line, value),
            Outside::XSum => {
                let is_within_reach =
                    |&count: &i64| (count * (count + 1) / 2..=count * top).contains(&value);
                let case = |count: i64| {
                    let first =
                        Condition::Among(line[0], Candidates::from_bits(span(count, count)));
                    Condition::All(vec![first, Condition::sum(&line[..count as usize], value)])
                };
                return vec![Condition::Any(
                    (1..=top).filter(is_within_reach).map(case).collect(),
                )];
            }
            Outside::Skyscraper => {
                let step = move |at, [tallest, seen]: [i64; 2], digit: i64| {
                    let (next, seen) = (tallest.max(digit), seen + i64::from(digit > tallest));
                    (fits(at, tallest, digit) && (seen..=seen + top - next).contains(&value))
                        .then_some([next, seen])
                };
                let seen = (1..=top).contains(&value).then_some(value as usize);
                Nfa::new(vec![[0; 2]], step, move |end| end == [top, value])
                    .with_shortcut(seen.map(Skyline))
            }
            Outside::HiddenSkyscraper => {
                let step = move |_, [tallest, is_found]: [i64; 2], digit: i64| match is_found {
                    0 if digit == value => (digit < tallest).then_some([0, 1]),
                    0 => (digit > tallest).then_some([digit, 0]),
                    _ => (digit != value).then_some([0, 1]),
                };
                Nfa::new(vec![[0; 2]], step, |[_, is_found]| is_found == 1)
            }
        };
        vec![Condition::Nfa(line, machine)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let (color, open, close) = self.marks();
        if !pen.mixes_outside_clues {
            pen.outside(self.from, self.value.to_string(), Color::BLACK);
            return Caption::Key(Color::BLACK, format!("{}s", self.name()));
        }
        pen.outside(self.from, format!("{open}{}{close}", self.value), color);
        Caption::Key(Color::BLACK, format!("{open}n{close} {}", self.name()))
    }
    fn name(&self) -> &'static str {
        match self.clue {
            Outside::XSum => "X-sum",
            Outside::Skyscraper => "skyscraper",
            Outside::HiddenSkyscraper => "hidden skyscraper",
            Outside::NumberedRoom => "numbered room",
        }
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.value)
    }
    fn legend(&self, _: &Layout) -> String {
        format!("{}: {}", self.title(), self.view(&Words::PLAIN))
    }
    fn notation(&self) -> Option<String> {
        let (_, open, close) = self.marks();
        Some(format!("Each {} is written {open}n{close}.", self.name()))
    }
    fn meaning(&self) -> String {
        match self.clue {
            Outside::XSum => "An X-sum outside the grid is the sum of the first X digits from that side, where X is the first of them.",
            Outside::Skyscraper => "A skyscraper clue outside the grid counts the digits seen from that side, where a digit hides all smaller ones behind it.",
            Outside::HiddenSkyscraper => "A hidden skyscraper outside the grid is the first digit that is less than a nearer one.",
            Outside::NumberedRoom => "A numbered room outside the grid is the digit in the Nth cell, where N is the nearest digit.",
        }
        .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let (view, value) = (self.view(words), self.value);
        match self.clue {
            Outside::XSum => {
                format!("In {view}, the first digit says how many digits sum to {value}.")
            }
            Outside::Skyscraper => {
                format!("In {view}, the number of digits greater than all before them is {value}.")
            }
            Outside::HiddenSkyscraper => {
                format!("In {view}, the first digit less than one before it is {value}.")
            }
            Outside::NumberedRoom => {
                format!("In {view}, the first digit says where {value} stands.")
            }
        }
    }
}

/// So many digits of a house are greater than all before them: from 1 to its length.
struct Skyline(usize);

impl Propagator for Skyline {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let (length, width) = (scope.len(), self.0 + 1);
        // After each cell, and by the number of digits seen, what the tallest may be.
        let mut tallest = SmallVec::<[Bits; 90]>::from_elem(0, length * width);
        tallest[1] = get(scope, 0);
        for at in 1..length {
            let (before, now) = tallest[(at - 1) * width..].split_at_mut(width);
            let digits = get(scope, at);
            let hiding = above_least(digits) & !0 << at;
            for seen in 1..width {
                now[seen] =
                    before[seen] & hiding | digits & above_least(before[seen - 1]) & !0 << at;
            }
        }
        // Going back, only what leads to the right end is kept.
        let last = &mut tallest[(length - 1) * width..];
        last[..self.0].fill(0);
        last[self.0] &= 1 << (length - 1);
        for at in (1..length).rev() {
            let (before, now) = tallest[(at - 1) * width..].split_at_mut(width);
            let (digits, mut allowed, mut passed) = (get(scope, at), 0, 0);
            for seen in (1..width).rev() {
                let hiding = before[seen] & now[seen] & above_least(digits);
                let rising = digits & now[seen] & above_least(before[seen - 1]);
                allowed |= below_greatest(hiding) | rising;
                before[seen] = hiding | passed;
                passed = before[seen - 1] & below_greatest(rising);
            }
            keep(scope, at, allowed)?;
        }
        keep(scope, 0, tallest[1])
    }
}
