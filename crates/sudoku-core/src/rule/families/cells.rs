//! Rules that are drawn on one cell: odd and even, a choice of digits, minima, maxima and indexers.

use grid_bitset::Stroke;

use super::outside::indexes;
use super::prelude::*;
use crate::rule::parameters::{Edge, Indexing};
use crate::rule::pen::{SILVER, center};

pub(in crate::rule) struct Parity {
    pub cell: Cell,
    pub is_odd: bool,
}

impl Kind for Parity {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        vec![self.cell]
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.digits(cells)
            .all(|digit| (digit % 2 == 1) == self.is_odd)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let digits = Candidates::up_to(setting.layout.side())
            .iter()
            .skip(usize::from(!self.is_odd));
        vec![Condition::Among(self.cell, digits.step_by(2).collect())]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        if self.is_odd {
            pen.disc(self.cell, SILVER, 76);
            return Caption::None;
        }
        // A broad stroke fills the square, and a narrow one sharpens its corners.
        let corners = [(-1, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
        for (reach, width) in [(18, 38), (33, 10)] {
            let at =
                |(down, right): (i32, i32)| center(self.cell).offset(down * reach, right * reach);
            pen.drawing
                .line(corners.map(at), Stroke::new(SILVER).width(width));
        }
        Caption::None
    }
    fn layer(&self) -> u8 {
        0
    }
    fn name(&self) -> &'static str {
        if self.is_odd { "odd cell" } else { "even cell" }
    }
    fn meaning(&self) -> String {
        if self.is_odd {
            "A digit in a grey circle is odd."
        } else {
            "A digit in a grey square is even."
        }
        .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} must be {}.",
            words.cell(self.cell),
            if self.is_odd { "odd" } else { "even" }
        )
    }
}

pub(in crate::rule) struct Among<'a> {
    pub cell: Cell,
    pub digits: &'a [Digit],
}

impl Kind for Among<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        vec![self.cell]
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::Among(
            self.cell,
            Candidates::from_iter(self.digits.iter().copied())
                .iter()
                .collect(),
        ))
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        ensure(!self.digits.is_empty(), "it has no digits")?;
        in_range(layout, cells, &mut self.digits.iter().copied())
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.digits(cells).all(|held| {
            self.digits
                .iter()
                .any(|digit| held == i64::from(digit.get()))
        })
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        vec![Condition::Among(
            self.cell,
            self.digits.iter().copied().collect(),
        )]
    }
    fn name(&self) -> &'static str {
        "choice of digits"
    }
    fn legend(&self, _: &Layout) -> String {
        format!(
            "{} is {}",
            self.cell,
            Words::PLAIN.digits(self.digits, "or")
        )
    }
    fn meaning(&self) -> String {
        self.demand(&Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} is {}.",
            words.cell(self.cell),
            words.digits(self.digits, "or")
        )
    }
}

/// A minimum or a maximum.
pub(in crate::rule) struct Extreme {
    pub cell: Cell,
    pub is_least: bool,
}

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Extreme {
    fn neighbours<'a>(&self, layout: &'a Layout) -> impl Iterator<Item = Cell> + use<'a> {
        let cell = self.cell;
        SIDES
            .into_iter()
            .filter_map(move |(down, right)| layout.step(cell, down, right))
    }

    /// The neighbours that do not have the same rule.
    fn rivals(&self, setting: Setting<'_>) -> Vec<Cell> {
        let rule = if self.is_least {
            Rule::Minimum
        } else {
            Rule::Maximum
        };
        self.neighbours(setting.layout)
            .filter(|&other| !setting.rules.contains(&rule(other)))
            .collect()
    }

    /// Each pair with its smaller digit first.
    fn pairs(&self, setting: Setting<'_>) -> Vec<[Cell; 2]> {
        let pair = |other| {
            if self.is_least {
                [self.cell, other]
            } else {
                [other, self.cell]
            }
        };
        self.rivals(setting).into_iter().map(pair).collect()
    }
}

impl Kind for Extreme {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        vec![self.cell]
    }
    fn scope(&self, layout: &Layout) -> Vec<Cell> {
        self.neighbours(layout).chain([self.cell]).collect()
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        let beats = |own: i64, other: i64| {
            if self.is_least {
                own < other
            } else {
                own > other
            }
        };
        let wrong = self
            .rivals(grid.setting)
            .into_iter()
            .filter(|&other| !grid.both([self.cell, other], &beats));
        let cells = Vec::from_iter([self.cell].into_iter().chain(wrong));
        Vec::from_iter((cells.len() > 1).then_some(cells))
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        vec![Condition::pairs(self.pairs(setting), |a, b| a < b)]
    }
    fn standalone(&self, setting: Setting<'_>) -> Option<Vec<Rule>> {
        Some(
            self.pairs(setting)
                .into_iter()
                .map(|[less, more]| Rule::GreaterThan([more, less]))
                .collect(),
        )
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        // A chevron on each side that has a neighbour, with its ends and tip this far from the centre.
        let (ends, tip) = if self.is_least { (44, 35) } else { (35, 44) };
        pen.shade(&[self.cell], Color::rgb(228, 228, 228));
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            if pen
                .layout()
                .step(self.cell, down as isize, right as isize)
                .is_some()
            {
                let at = |out: i32, across: i32| {
                    center(self.cell)
                        .offset(down * out + right * across, right * out + down * across)
                };
                pen.drawing
                    .line([at(ends, -10), at(tip, 0), at(ends, 10)], Color::BLACK);
            }
        }
        Caption::None
    }
    fn name(&self) -> &'static str {
        if self.is_least { "minimum" } else { "maximum" }
    }
    fn meaning(&self) -> String {
        let (way, than) = if self.is_least {
            ("inward", "less")
        } else {
            ("outward", "greater")
        };
        format!("A digit in a cell with {way} arrows is {than} than each neighbour without them.")
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let (name, than) = (self.name(), if self.is_least { "less" } else { "greater" });
        format!(
            "{} is {than} than each neighbour that is no {name}.",
            words.subject(name, &[self.cell])
        )
    }
}

pub(in crate::rule) struct Indexer {
    pub cell: Cell,
    pub indexing: Indexing,
}

impl Indexer {
    /// The cell's own place, from 1, among the cells that its digit chooses from.
    fn place(&self, house: &[Cell]) -> i64 {
        1 + house.iter().take_while(|&&cell| cell != self.cell).count() as i64
    }
}

impl Kind for Indexer {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        vec![self.cell]
    }
    fn scope(&self, layout: &Layout) -> Vec<Cell> {
        match self.indexing {
            Indexing::Row => Edge::Top(self.cell.column()).cells(layout),
            Indexing::Column => Edge::Left(self.cell.row()).cells(layout),
            Indexing::Box => layout
                .cells()
                .filter(|&cell| layout.box_of(cell) == layout.box_of(self.cell))
                .collect(),
        }
    }
    fn check(&self, layout: &Layout, _: &[Cell]) -> Validity {
        (self.indexing != Indexing::Box || layout.has_boxes())
            .then_some(())
            .ok_or(RuleErrorKind::NeedsBoxes)
    }
    fn steps(&self, layout: &Layout) -> usize {
        layout.side().pow(3) / 8
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        let house = self.scope(grid.setting.layout);
        let target = grid.get(self.cell).map(|digit| house[digit as usize - 1]);
        let wrong = target.filter(|&cell| {
            grid.get(cell)
                .is_some_and(|digit| digit != self.place(&house))
        });
        Vec::from_iter(wrong.map(|cell| vec![self.cell, cell]))
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let house = self.scope(setting.layout);
        indexes(self.cell, &house, self.place(&house))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        // Each kind has a bar of its own, since a cell can be of several.
        let (color, ends) = match self.indexing {
            Indexing::Row => (Color::rgb(124, 199, 124), [(-30, 40), (30, 40)]),
            Indexing::Column => (Color::rgb(222, 130, 130), [(40, -30), (40, 30)]),
            Indexing::Box => (Color::rgb(140, 140, 214), [(-30, -40), (30, -40)]),
        };
        pen.shade(&[self.cell], color.pale());
        pen.drawing.line(
            ends.map(|(down, right)| center(self.cell).offset(down, right)),
            Stroke::new(color).width(6),
        );
        Caption::Key(color, self.title())
    }
    fn layer(&self) -> u8 {
        0
    }
    fn name(&self) -> &'static str {
        match self.indexing {
            Indexing::Row => "row indexer",
            Indexing::Column => "column indexer",
            Indexing::Box => "box indexer",
        }
    }
    fn meaning(&self) -> String {
        match self.indexing {
            Indexing::Row => "The digit of a row indexer is the row in which its column holds the indexer's row number.",
            Indexing::Column => "The digit of a column indexer is the column in which its row holds the indexer's column number.",
            Indexing::Box => "The digit of a box indexer is the place at which its box holds the number of the indexer's place.",
        }
        .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let (indexer, row, column) = (
            words.subject(self.name(), &[self.cell]),
            self.cell.row(),
            self.cell.column(),
        );
        match self.indexing {
            Indexing::Row => format!("{indexer} gives the row of the {} in its column.", row + 1),
            Indexing::Column => format!(
                "{indexer} gives the column of the {} in its row.",
                column + 1
            ),
            Indexing::Box => {
                format!("{indexer} says where its box holds the number of its own place.")
            }
        }
    }
}
