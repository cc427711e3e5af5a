//! Rules that keep digits apart: diagonals, disjoint groups, extra regions, chess moves and taxicabs.

use super::prelude::*;
use crate::grid::Diagonal;
use crate::rule::pen::{SKY, center};
use crate::rule::setting::pairs_apart;

pub(in crate::rule) struct LongDiagonal(pub Diagonal);

impl Kind for LongDiagonal {
    fn cells(&self, layout: &Layout) -> Vec<Cell> {
        let cell = |n| match self.0 {
            Diagonal::Falling => Cell::new(n, n),
            Diagonal::Rising => Cell::new(n, layout.side() - 1 - n),
        };
        (0..layout.side()).filter_map(cell).collect()
    }
    fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        vec![self.cells(layout)]
    }
    fn house(&self, _: usize, _: usize) -> Option<House> {
        Some(House::Diagonal(self.0))
    }
    fn keeps(&self, _: &Checker<'_>, _: &[Cell]) -> bool {
        true
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        Vec::new()
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let cells = self.cells(pen.layout());
        let right = if self.0 == Diagonal::Falling { 50 } else { -50 };
        let ends = [
            center(cells[0]).offset(-50, -right),
            center(cells[cells.len() - 1]).offset(50, right),
        ];
        pen.drawing.line(ends, SKY);
        Caption::None
    }
    fn name(&self) -> &'static str {
        "diagonal"
    }
    fn title(&self) -> String {
        match self.0 {
            Diagonal::Falling => "falling diagonal".into(),
            Diagonal::Rising => "rising diagonal".into(),
        }
    }
    fn legend(&self, _: &Layout) -> String {
        self.title()
    }
    fn meaning(&self) -> String {
        format!("No digit repeats on the {}.", self.title())
    }
}

pub(in crate::rule) struct DisjointGroups;

impl Kind for DisjointGroups {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        Vec::new()
    }
    fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        let boxes = layout.box_cells();
        let group = |place: usize| sorted(&Vec::from_iter(boxes.iter().map(|cells| cells[place])));
        (0..boxes.len()).map(group).collect()
    }
    fn house(&self, group: usize, _: usize) -> Option<House> {
        Some(House::DisjointGroup(group))
    }
    fn check(&self, layout: &Layout, _: &[Cell]) -> Validity {
        layout
            .has_boxes()
            .then_some(())
            .ok_or(RuleErrorKind::NeedsBoxes)
    }
    fn keeps(&self, _: &Checker<'_>, _: &[Cell]) -> bool {
        true
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        Vec::new()
    }
    fn name(&self) -> &'static str {
        "disjoint groups"
    }
    fn meaning(&self) -> String {
        "Cells at the same place in their boxes differ.".into()
    }
}

pub(in crate::rule) enum ChessMove {
    Knight,
    King,
}

impl ChessMove {
    /// A king's other moves stay in a row or a column.
    fn pairs(&self, layout: &Layout) -> Vec<[Cell; 2]> {
        match self {
            Self::Knight => pairs_apart(layout, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
            Self::King => pairs_apart(layout, &[(1, -1), (1, 1)]),
        }
    }
}

impl Kind for ChessMove {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        Vec::new()
    }
    fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        self.pairs(layout).into_iter().map(Vec::from).collect()
    }
    fn check(&self, _: &Layout, _: &[Cell]) -> Validity {
        Ok(())
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        grid.wrong_pairs(self.pairs(grid.setting.layout), &|a, b| a == b)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        Vec::new()
    }
    fn name(&self) -> &'static str {
        match self {
            Self::Knight => "anti-knight",
            Self::King => "anti-king",
        }
    }
    fn meaning(&self) -> String {
        match self {
            Self::Knight => "Cells a knight's move apart differ.".into(),
            Self::King => "Cells a king's move apart differ.".into(),
        }
    }
}

pub(in crate::rule) struct AntiTaxicab;

impl Kind for AntiTaxicab {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        Vec::new()
    }
    fn check(&self, layout: &Layout, _: &[Cell]) -> Validity {
        // The pairs of cells grow with the fourth power of the side.
        (layout.side() <= 25)
            .then_some(())
            .ok_or(RuleErrorKind::TooLarge("a side of 25 for this rule"))
    }
    fn steps(&self, layout: &Layout) -> usize {
        layout.side().pow(4)
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        let filled = Vec::from_iter(
            grid.setting
                .layout
                .cells()
                .filter_map(|cell| Some((cell, grid.get(cell)?))),
        );
        let mut faults = Vec::new();
        for (at, &(a, digit)) in filled.iter().enumerate() {
            for &(b, other) in &filled[at + 1..] {
                let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
                if other == digit && (down + across) as i64 == digit && down * across > 0 {
                    faults.push(vec![a, b]);
                }
            }
        }
        faults
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let apart = |digit: i64| {
            let steps = digit as isize;
            let moves = Vec::from_iter(
                (1..steps).flat_map(|down| [(down, down - steps), (down, steps - down)]),
            );
            Condition::pairs(pairs_apart(setting.layout, &moves), move |a, b| {
                a != digit || b != digit
            })
        };
        (2..=setting.top()).map(apart).collect()
    }
    fn name(&self) -> &'static str {
        "anti-taxicab"
    }
    fn meaning(&self) -> String {
        "Two equal digits are never as many steps apart, along rows and columns, as their value."
            .into()
    }
}

pub(in crate::rule) struct Region<'a>(pub &'a [Cell]);

impl Kind for Region<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![self.0.into()]
    }
    fn house(&self, _: usize, regions: usize) -> Option<House> {
        Some(House::Region(regions))
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::Region(sorted(self.0)))
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        match (cells.len(), layout.side()) {
            (found, side) if found > side => Err(RuleErrorKind::RegionSize { found, side }),
            _ => listed_once(cells),
        }
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.differ_unless_house(cells)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        Vec::new()
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.shade(self.0, Color::rgb(226, 232, 240));
        pen.cage(self.0, "");
        Caption::None
    }
    fn name(&self) -> &'static str {
        "extra region"
    }
    fn meaning(&self) -> String {
        "No digit repeats in a shaded region.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!("No digit repeats in {}.", words.on(self.name(), self.0))
    }
}
