//! Given sums in which digits may repeat: little killers, sums with coefficients, and sum lines.

use core::{iter::successors, ops::Range};

use backtrack::constraint::{Propagator, Scope};
use smallvec::SmallVec;

use super::arrows::Arrow;
use super::prelude::*;
use crate::rule::masks::{Outcome, get, keep, ones};
use crate::rule::parameters::Heading;
use crate::rule::pen::center;

pub(in crate::rule) const LITTLE_KILLER: Recipe = Recipe {
    site: Site::Diagonal,
    clue: |diagonal| {
        let (first, next) = (diagonal.cells[0], diagonal.cells[1]);
        let heading = match (first.row() < next.row(), first.column() < next.column()) {
            (true, true) => Heading::DownRight,
            (true, false) => Heading::DownLeft,
            (false, true) => Heading::UpRight,
            (false, false) => Heading::UpLeft,
        };
        let sum = total(diagonal.digits);
        Some(Rule::LittleKiller {
            first,
            heading,
            sum,
        })
    },
};

pub(in crate::rule) struct LittleKiller {
    pub first: Cell,
    pub heading: Heading,
    pub sum: u32,
}

impl Kind for LittleKiller {
    fn cells(&self, layout: &Layout) -> Vec<Cell> {
        let (down, right) = self.heading.offset();
        successors(Some(self.first), |&cell| layout.step(cell, down, right)).collect()
    }
    fn check(&self, layout: &Layout, _: &[Cell]) -> Validity {
        let (down, right) = self.heading.offset();
        let before = layout.step(self.first, -down, -right);
        before.map_or(Ok(()), |_| Err(RuleErrorKind::NotOnEdge(self.first)))
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.may_sum(cells, self.sum)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        vec![Condition::sum(&self.cells(setting.layout), self.sum)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let (down, right) = self.heading.offset();
        let back = |by: i32| center(self.first).offset(-by * down as i32, -by * right as i32);
        pen.drawing.arrow([back(82), back(56)], Color::BLACK);
        pen.drawing.label(back(104), self.sum, Color::BLACK);
        Caption::None
    }
    fn name(&self) -> &'static str {
        "little killer"
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.sum)
    }
    fn meaning(&self) -> String {
        "A number with an arrow outside the grid is the sum along that diagonal, where digits may repeat.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let way = match self.heading {
            Heading::UpLeft => "up and left",
            Heading::UpRight => "up and right",
            Heading::DownLeft => "down and left",
            Heading::DownRight => "down and right",
        };
        format!(
            "The little killer that runs {way} from {} sums to {}.",
            words.cell(self.first),
            self.sum
        )
    }
}

pub(in crate::rule) struct Sum<'a> {
    pub terms: &'a [(i32, Cell)],
    pub total: i32,
}

impl Sum<'_> {
    /// Such as `10×r1c2 + r1c1 − r2c1 = 0`.
    fn equation(&self, words: &Words<'_>) -> String {
        let term = |(at, &(by, cell)): (usize, &(i32, Cell))| {
            let sign = [["", "−"], [" + ", " − "]][usize::from(at > 0)][usize::from(by < 0)];
            match by.unsigned_abs() {
                1 => format!("{sign}{}", words.cell(cell)),
                by => format!("{sign}{by}×{}", words.cell(cell)),
            }
        };
        format!(
            "{} = {}",
            String::from_iter(self.terms.iter().enumerate().map(term)),
            self.total
        )
    }

    /// The pill and the shaft, if it says that some digits sum to a number written in other cells.
    fn pill(&self) -> Option<[Vec<Cell>; 2]> {
        let (pill, shaft) = self
            .terms
            .split_at(self.terms.iter().take_while(|term| term.0 < 0).count());
        let is_number = (0..)
            .zip(pill.iter().rev())
            .all(|(power, term)| 10_i32.checked_pow(power) == term.0.checked_neg());
        let is_arrow = self.total == 0 && !shaft.is_empty() && shaft.iter().all(|term| term.0 == 1);
        (pill.len() > 1 && is_number && is_arrow)
            .then(|| [pill, shaft].map(|terms| terms.iter().map(|term| term.1).collect()))
    }

    /// Whether it adds each of some cells once, so that a cage tells all.
    fn is_plain(&self) -> bool {
        let cells = Vec::from_iter(self.terms.iter().map(|term| term.1));
        self.terms.iter().all(|term| term.0 == 1) && listed_once(&cells).is_ok()
    }
}

impl Kind for Sum<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.terms.iter().map(|term| term.1).collect()
    }
    fn steps(&self, _: &Layout) -> usize {
        self.terms.len()
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        let (mut least, mut most) = (0, 0);
        for &(by, cell) in self.terms {
            let [a, b] =
                [1, grid.top()].map(|blank| i64::from(by) * grid.get(cell).unwrap_or(blank));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        (least..=most).contains(&self.total.into())
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let terms = self.terms.iter().map(|&(by, cell)| (by.into(), cell));
        vec![Condition::Sum(terms.collect(), self.total.into())]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        if let Some([bulb, shaft]) = &self.pill() {
            Arrow { bulb, shaft }.draw(pen);
        }
        if !self.is_plain() {
            return Caption::Legend;
        }
        pen.cage(&self.cells(pen.layout()), &format!("Σ{}", self.total));
        Caption::Key(Color::BLACK, "Σ: sum, and digits may repeat".into())
    }
    fn name(&self) -> &'static str {
        "sum"
    }
    fn title(&self) -> String {
        format!("sum {}", self.total)
    }
    fn legend(&self, _: &Layout) -> String {
        format!("sum: {}", self.equation(&Words::PLAIN))
    }
    fn meaning(&self) -> String {
        match self.is_plain() {
            true => "The digits of a cage marked Σ have that sum, and may repeat.".into(),
            false => self.demand(&Words::PLAIN),
        }
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!("{}.", self.equation(words))
    }
}

/// The cells in each part of a long sum line.
const PART: usize = 6;

pub(in crate::rule) struct SumLine<'a> {
    pub line: &'a [Cell],
    pub sum: u32,
    pub closed: bool,
}

impl Kind for SumLine<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        ensure(self.sum > 0, "its sum is 0")?;
        some(cells)
    }
    fn steps(&self, layout: &Layout) -> usize {
        let sum = (self.sum as usize).min(self.line.len().saturating_mul(layout.side()));
        let states = sum.saturating_mul(if self.closed { sum } else { 1 });
        states
            .saturating_mul(self.line.len())
            .saturating_mul(layout.side())
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let is_cut_from = |start: usize| {
            let mut left = 0;
            for &cell in line[start..].iter().chain(&line[..start]) {
                let Some(digit) = grid.get(cell) else {
                    return true;
                };
                left = if left == 0 { self.sum.into() } else { left } - digit;
                if left < 0 {
                    return false;
                }
            }
            left == 0
        };
        (0..if self.closed { line.len() } else { 1 }).any(is_cut_from)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        // A state is the sum of the stretch so far, and what that was at the start. A loop may
        // start inside a stretch, and must then end as far into it.
        let sum = i64::from(self.sum);
        if sum > self.line.len() as i64 * setting.top() {
            return vec![Condition::NEVER];
        }
        let starts = (0..if self.closed { sum } else { 1 }).map(|before| [before; 2]);
        let step = move |_, [so_far, before]: [i64; 2], digit| {
            (so_far + digit <= sum).then_some([(so_far + digit) % sum, before])
        };
        let part = |cells: Range<usize>| Stretches {
            sum: self.sum,
            is_cut: [0, self.line.len()]
                .map(|end| !self.closed && [cells.start, cells.end].contains(&end)),
        };
        let length = self.line.len();
        let machine = Nfa::new(starts.collect(), step, |[so_far, before]| so_far == before)
            .with_shortcut((!self.closed && sum < 64).then(|| part(0..length)));
        let mut conditions = vec![Condition::Nfa(self.line.into(), machine)];
        // Short parts of a long line strike nothing more, but tell the search where its conflicts are.
        if setting.purpose == Purpose::Search && sum < 64 && length > 4 * PART {
            for start in (0..length - PART / 2).step_by(PART / 2) {
                let cells = start..length.min(start + PART);
                conditions.push(Condition::own(&self.line[cells.clone()], part(cells)));
            }
        }
        conditions
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let line = [self.line, &self.line[..usize::from(self.closed)]].concat();
        let shades = [(176, 186, 198), (200, 180, 160), (170, 196, 176)];
        let (red, green, blue) = shades[(self.sum as usize + 2) % 3];
        pen.keyed_line(&line, Color::rgb(red, green, blue), 16, self.title())
    }
    fn layer(&self) -> u8 {
        4
    }
    fn name(&self) -> &'static str {
        "sum line"
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.sum)
    }
    fn legend(&self, _: &Layout) -> String {
        format!(
            "{}: {}{}",
            self.title(),
            spaced(self.line),
            if self.closed { ", a loop" } else { "" }
        )
    }
    fn meaning(&self) -> String {
        format!(
            "A {} can be cut into stretches that each sum to {}.",
            self.title(),
            self.sum
        )
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let line = words.subject(if self.closed { "loop" } else { self.name() }, self.line);
        format!(
            "{line} can be cut into stretches that each sum to {}.",
            self.sum
        )
    }
}

/// Some cells in a row on a sum line.
struct Stretches {
    /// It is below 64.
    sum: u32,
    /// Whether a stretch must start with the first cell, and whether one must end with the last.
    is_cut: [bool; 2],
}

impl Propagator for Stretches {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        // Before each cell, bit s says that the stretch so far may sum to s.
        let (sum, mut sums) = (self.sum, SmallVec::<[u64; 64]>::with_capacity(scope.len()));
        let within: u64 = (1 << sum) - 1;
        let [mut now, last] = self.is_cut.map(|is_cut| if is_cut { 1 } else { within });
        for at in 0..scope.len() {
            sums.push(now);
            now = ones(get(scope, at)).fold(0, |all, bit| all | now << bit << 1);
            now = now & within | now >> sum & 1;
        }
        now &= last;
        for (at, &before) in sums.iter().enumerate().rev() {
            let (ends, mut allowed) = (now | (now & 1) << sum, 0);
            now = 0;
            for bit in ones(get(scope, at)) {
                let starts = before & ends >> bit >> 1;
                (now, allowed) = (now | starts, allowed | u64::from(starts != 0) << bit);
            }
            keep(scope, at, allowed)?;
        }
        Ok(())
    }
}
