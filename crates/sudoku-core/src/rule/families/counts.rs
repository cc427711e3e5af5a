//! Rules on how often digits stand in some cells: quadruples, look-and-say cages and counting circles.

use backtrack::constraint::{Propagator, Scope};
use grid_bitset::Stroke;

use super::prelude::*;
use crate::rule::masks::{Bits, Outcome, get, keep, ones, require};
use crate::rule::pen::{STEEL, between};

pub(in crate::rule) struct Quadruple<'a> {
    pub cells: &'a [Cell],
    pub digits: &'a [Digit],
}

impl Kind for Quadruple<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn sorted(&self) -> Option<Rule> {
        let mut digits = self.digits.to_vec();
        tiny_sort::unstable::sort(&mut digits);
        Some(Rule::Quadruple {
            cells: sorted(self.cells),
            digits,
        })
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        in_range(layout, cells, &mut self.digits.iter().copied()).and(listed_once(cells))
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        let mut wanted: Vec<i64> = self.digits.iter().map(|digit| digit.get().into()).collect();
        for digit in grid.digits(cells) {
            if let Some(at) = wanted.iter().position(|&other| other == digit) {
                wanted.swap_remove(at);
            }
        }
        wanted.len() <= grid.blanks(cells)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let runs = self.digits.chunk_by(|a, b| a == b).chain([self.digits]);
        let at_least = |run: &[Digit]| {
            Condition::Count(
                self.cells.into(),
                run.iter().copied().collect(),
                run.len() as i64..=i64::MAX,
            )
        };
        vec![Condition::All(runs.map(at_least).collect())]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| pen.layout().step(self.cells[0], down, right));
        if !self.cells.iter().copied().map(Some).eq(square) || self.digits.len() > 4 {
            return Caption::Legend;
        }
        let (at, rows) = (
            between([self.cells[0], self.cells[3]]),
            self.digits.len().div_ceil(2) as i32,
        );
        pen.drawing.circle(
            at,
            56,
            Some(Color::WHITE),
            Stroke::new(Color::BLACK).width(2),
        );
        for (row, pair) in (0..).zip(self.digits.chunks(2)) {
            pen.drawing.small_label(
                at.offset((2 * row + 1 - rows) * 10, 0),
                spaced(pair),
                Color::BLACK,
            );
        }
        Caption::None
    }
    fn name(&self) -> &'static str {
        "quadruple"
    }
    fn title(&self) -> String {
        format!("quadruple {}", spaced(self.digits))
    }
    fn meaning(&self) -> String {
        "The digits in a circle on a corner stand in the four cells round it.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} must hold {}.",
            words.subject(self.name(), self.cells),
            words.digits(self.digits, "and")
        )
    }
}

pub(in crate::rule) struct LookAndSay<'a> {
    pub cells: &'a [Cell],
    pub counts: &'a [(u8, Digit)],
}

impl LookAndSay<'_> {
    /// `1223` for one 2 and two 3s.
    fn clue(&self) -> String {
        let is_short = self
            .counts
            .iter()
            .all(|&(count, digit)| count.max(digit.get()) < 10);
        let (times, gap) = if is_short { ("", "") } else { ("×", " ") };
        Vec::from_iter(
            self.counts
                .iter()
                .map(|(count, digit)| format!("{count}{times}{digit}")),
        )
        .join(gap)
    }
}

impl Kind for LookAndSay<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::LookAndSay {
            cells: sorted(self.cells),
            counts: self.counts.into(),
        })
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        let digits = || self.counts.iter().map(|count| count.1);
        ensure(!self.counts.is_empty(), "it counts no digit")?;
        ensure(
            Candidates::from_iter(digits()).len() == self.counts.len(),
            "it counts a digit twice",
        )?;
        in_range(layout, cells, &mut digits()).and(listed_once(cells))
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        let lacking = |&(count, digit): &(u8, Digit)| {
            usize::from(count).checked_sub(grid.count(cells, digit.get().into()))
        };
        self.counts
            .iter()
            .map(lacking)
            .sum::<Option<usize>>()
            .is_some_and(|lacking| lacking <= grid.blanks(cells))
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let exactly = |counts: &[(u8, Digit)]| {
            let total = counts.iter().map(|count| i64::from(count.0)).sum();
            Condition::Count(
                self.cells.into(),
                counts.iter().map(|count| count.1).collect(),
                total..=total,
            )
        };
        let together = (self.counts.len() > 1).then_some(self.counts);
        vec![Condition::All(
            self.counts.chunks(1).chain(together).map(exactly).collect(),
        )]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.cage(self.cells, &format!("“{}”", self.clue()));
        Caption::Key(Color::BLACK, "“23”: look and say, two 3s".into())
    }
    fn name(&self) -> &'static str {
        "look-and-say cage"
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.clue())
    }
    fn meaning(&self) -> String {
        "A clue in quotes says what its cage holds: “1223” is exactly one 2 and exactly two 3s."
            .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let said = |&(count, digit): &(u8, Digit)| match (count, (words.digit)(digit)) {
            (0, digit) => format!("no {digit}"),
            (1, digit) => format!("{digit} once"),
            (2, digit) => format!("{digit} twice"),
            (_, digit) => format!("{digit} {count} times"),
        };
        let counts = joined(self.counts.iter().map(said).collect(), "and");
        format!("{} holds {counts}.", words.subject(self.name(), self.cells))
    }
}

pub(in crate::rule) struct CountingCircles<'a>(pub &'a [Cell]);

impl Kind for CountingCircles<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::CountingCircles(sorted(self.0)))
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        listed_once(cells)
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        let lacking = |digit: i64| match grid.count(cells, digit) {
            0 => Some(0),
            count => (digit as usize).checked_sub(count),
        };
        (1..=grid.top())
            .map(lacking)
            .sum::<Option<usize>>()
            .is_some_and(|lacking| lacking <= grid.blanks(cells))
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let houses = |&cell: &Cell| {
            [
                cell.row(),
                cell.column(),
                setting.layout.box_of(cell).unwrap_or(cell.row()),
            ]
            .map(|house| 1 << house)
        };
        vec![Condition::own(
            self.0,
            SelfCounting {
                houses: self.0.iter().map(houses).collect(),
            },
        )]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let tint = pen.tint();
        for &cell in self.0 {
            pen.ring(cell, STEEL);
            pen.disc(cell, tint, 68);
        }
        Caption::Key(tint, self.title())
    }
    fn layer(&self) -> u8 {
        6
    }
    fn name(&self) -> &'static str {
        "counting circles"
    }
    fn meaning(&self) -> String {
        "A digit in a counting circle says how many circles of that colour hold it.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "Each digit in {} says how many of them hold it.",
            words.on(self.name(), self.0)
        )
    }
}

/// Each digit d stands in no cell or in d of them, so those that stand sum to the number of cells.
struct SelfCounting {
    /// Each cell's row, column and box, as bits.
    houses: Vec<[u64; 3]>,
}

impl SelfCounting {
    /// The digits that some set has, and those that every set has, among the sets with all of `must`,
    /// some of `may`, and a sum of as many as there are cells.
    fn digits(&self, must: Bits, may: Bits) -> Option<(Bits, Bits)> {
        let left = self
            .houses
            .len()
            .checked_sub(ones(must).map(|bit| bit + 1).sum())?;
        if left >= 128 {
            return Some((must | may, must));
        }
        let sums = |digits: Bits| ones(digits).fold(1_u128, |sums, bit| sums | sums << (bit + 1));
        let (mut some, mut every) = (must, must);
        for bit in ones(may) {
            let others = sums(may & !(1 << bit));
            some |= u64::from(left > bit && others >> (left - bit - 1) & 1 != 0) << bit;
            every |= u64::from(others >> left & 1 == 0) << bit;
        }
        (sums(may) >> left & 1 != 0).then_some((some, every))
    }
}

impl Propagator for SelfCounting {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        // For each digit: the cells that hold it, the houses of those that may, and the houses in which
        // two may.
        let mut tallies = [(0, [0_u64; 3], [0_u64; 3]); 64];
        let (mut must, mut offered) = (0, 0);
        for (at, houses) in self.houses.iter().enumerate() {
            let bits = get(scope, at);
            must |= if bits.is_power_of_two() { bits } else { 0 };
            offered |= bits;
            for bit in ones(bits) {
                let (sure, seen, again) = &mut tallies[bit];
                *sure += usize::from(bits.is_power_of_two());
                *again = [0, 1, 2].map(|kind| again[kind] | seen[kind] & houses[kind]);
                *seen = [0, 1, 2].map(|kind| seen[kind] | houses[kind]);
            }
        }
        let is_within_reach = |&bit: &usize| {
            let (sure, seen, _) = tallies[bit];
            sure <= bit + 1 && seen.iter().all(|houses| houses.count_ones() as usize > bit)
        };
        let may = ones(offered)
            .filter(is_within_reach)
            .fold(0, |all, bit| all | 1 << bit);
        require(must & !may == 0)?;
        let (some, every) = self
            .digits(must, may & !must)
            .ok_or(backtrack::constraint::Contradiction)?;
        let full = ones(every).filter(|&bit| tallies[bit].0 == bit + 1);
        let allowed = full.fold(some, |all, bit| all & !(1 << bit));
        for (at, houses) in self.houses.iter().enumerate() {
            let bits = get(scope, at);
            if bits.is_power_of_two() {
                continue;
            }
            keep(scope, at, allowed)?;
            // A digit that needs every row that offers it takes its only place in one. So with columns
            // and boxes.
            for bit in ones(bits & every) {
                let (_, seen, again) = tallies[bit];
                let is_needed = |kind: usize| seen[kind].count_ones() as usize == bit + 1;
                if (0..3).any(|kind| is_needed(kind) && again[kind] & houses[kind] == 0) {
                    keep(scope, at, 1 << bit)?;
                }
            }
        }
        Ok(())
    }
}
