//! Lines that say how each digit steps to the next: thermometers, whispers and sequences.

use super::prelude::*;
use crate::rule::pen::SILVER;
use crate::rule::setting::links;

pub(in crate::rule) const THERMOMETER: Recipe = Recipe {
    site: Site::Line {
        longest: 7,
        may_start: |line, _| line.steps(&|a, b| a < b),
    },
    clue: |line| Some(Rule::Thermometer(line.cells.into())),
};

pub(in crate::rule) const WHISPERS: Recipe = Recipe {
    site: Site::Line {
        longest: 8,
        may_start: |line, _| line.steps(&|a, b| a.abs_diff(b) >= line.top.div_ceil(2)),
    },
    clue: |Sample { cells, top, .. }| {
        let (line, gap) = (cells.into(), top.div_ceil(2));
        Some(Rule::Whispers { line, gap })
    },
};

/// Whether each digit may be at least `step` greater than the one before.
fn may_rise(grid: &Checker<'_>, line: &[Cell], step: i64) -> bool {
    let mut before = 1 - step;
    line.iter().all(|&cell| {
        let least = before + step;
        before = grid.get(cell).unwrap_or(least);
        (least..=grid.top()).contains(&before)
    })
}

pub(in crate::rule) struct Thermometer<'a>(pub &'a [Cell]);

impl Kind for Thermometer<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![each_once(self.0)]
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        may_rise(grid, line, 1)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        vec![Condition::pairs(links(self.0), |a, b| a < b)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.line(self.0, SILVER, 26);
        pen.disc(self.0[0], SILVER, 74);
        Caption::None
    }
    fn layer(&self) -> u8 {
        2
    }
    fn name(&self) -> &'static str {
        "thermometer"
    }
    fn meaning(&self) -> String {
        "Digits rise along a thermometer from its bulb.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "Digits rise along {}, in that order.",
            words.on(self.name(), self.0)
        )
    }
}

pub(in crate::rule) struct SlowThermometer<'a>(pub &'a [Cell]);

impl Kind for SlowThermometer<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        may_rise(grid, line, 0)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        vec![Condition::pairs(links(self.0), |a, b| a <= b)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let color = Color::rgb(176, 198, 246);
        pen.disc(self.0[0], color, 74);
        pen.keyed_line(self.0, color, 26, self.title())
    }
    fn layer(&self) -> u8 {
        2
    }
    fn name(&self) -> &'static str {
        "slow thermometer"
    }
    fn meaning(&self) -> String {
        "Digits rise or stay the same along a slow thermometer from its bulb.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "Digits never fall along {}, in that order.",
            words.on(self.name(), self.0)
        )
    }
}

pub(in crate::rule) struct Whispers<'a> {
    pub line: &'a [Cell],
    pub gap: u8,
}

impl Kind for Whispers<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        grid.along(line, &|a, b| a.abs_diff(b) >= self.gap.into())
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let gap = i64::from(self.gap);
        vec![Condition::pairs(links(self.line), move |a, b| {
            a + gap <= b || b + gap <= a
        })]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let german = pen.layout().side().div_ceil(2);
        if usize::from(self.gap) + 1 == german {
            return pen.keyed_line(self.line, Color::rgb(255, 190, 110), 14, self.title());
        }
        pen.line(self.line, Color::rgb(150, 232, 150), 14);
        Caption::unless(usize::from(self.gap) == german)
    }
    fn layer(&self) -> u8 {
        4
    }
    fn name(&self) -> &'static str {
        "whispers"
    }
    fn title(&self) -> String {
        format!("whispers {}", self.gap)
    }
    fn meaning(&self) -> String {
        format!(
            "Along a whispers line, each digit differs from the next by at least {}.",
            self.gap
        )
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let line = words.on("whispers line", self.line);
        format!(
            "Along {line}, each digit differs from the next by at least {}.",
            self.gap
        )
    }
}

pub(in crate::rule) struct Sequence<'a>(pub &'a [Cell]);

impl Kind for Sequence<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn steps(&self, layout: &Layout) -> usize {
        self.0.len() * layout.side().pow(2)
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let digits = || {
            (0..)
                .zip(line)
                .filter_map(|(at, &cell)| Some((at, grid.get(cell)?)))
        };
        let fits = |step: i64| {
            let mut firsts = digits().map(|(at, digit)| digit - at * step);
            let first = firsts.next();
            firsts.all(|other| Some(other) == first)
        };
        (-grid.top()..grid.top()).any(fits)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let step = |at, [last, by]: [i64; 2], digit: i64| match at {
            0 => Some([digit, 0]),
            _ => (at == 1 || digit - last == by).then_some([digit, digit - last]),
        };
        vec![Condition::Nfa(
            self.0.into(),
            Nfa::new(vec![[0; 2]], step, |_| true),
        )]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.keyed_line(self.0, Color::rgb(168, 168, 168), 10, self.title())
    }
    fn name(&self) -> &'static str {
        "sequence line"
    }
    fn meaning(&self) -> String {
        "The digits along a sequence line rise or fall in equal steps, which may be 0.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "Digits go in equal steps along {}.",
            words.on(self.name(), self.0)
        )
    }
}
