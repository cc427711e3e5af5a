//! Lists of cells that all have one sum, which is not given: region sum lines, zippers, equal sums.

use super::prelude::*;
use crate::rule::setting::mirrored;

/// With more lists than this, each is compared with the shortest alone.
const MOST_COMPARED: usize = 8;

fn conditions(lists: &[Vec<Cell>]) -> Vec<Condition> {
    let Some(shortest) = (0..lists.len()).min_by_key(|&at| lists[at].len()) else {
        return Vec::new();
    };
    let equal = |a: usize, b: usize| match (&lists[a][..], &lists[b][..]) {
        (&[a], &[b]) => Condition::pairs(vec![[a, b]], |a, b| a == b),
        (a, b) => Condition::difference(a, b, 0),
    };
    // A single cell passes on all that is known of the sum.
    if lists[shortest].len() == 1 || lists.len() > MOST_COMPARED {
        return (0..lists.len())
            .filter(|&at| at != shortest)
            .map(|at| equal(at, shortest))
            .collect();
    }
    (0..lists.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| equal(a, b))
        .collect()
}

/// `r1c1 + r1c2 = r2c1`.
fn equation(lists: &[Vec<Cell>], words: &Words<'_>) -> String {
    let sum =
        |cells: &Vec<Cell>| Vec::from_iter(cells.iter().map(|&cell| words.cell(cell))).join(" + ");
    Vec::from_iter(lists.iter().map(sum)).join(" = ")
}

pub(in crate::rule) struct RegionSum<'a>(pub &'a [Cell]);

impl RegionSum<'_> {
    fn stretches(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        self.0
            .chunk_by(|&a, &b| layout.box_of(a) == layout.box_of(b))
            .map(Vec::from)
            .collect()
    }
}

impl Kind for RegionSum<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        layout
            .has_boxes()
            .then_some(())
            .ok_or(RuleErrorKind::NeedsBoxes)
            .and(some(cells))
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        grid.may_sum_alike(&self.stretches(grid.setting.layout))
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        conditions(&self.stretches(setting.layout))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.keyed_line(self.0, Color::rgb(110, 214, 255), 18, self.title())
    }
    fn layer(&self) -> u8 {
        3
    }
    fn name(&self) -> &'static str {
        "region sum line"
    }
    fn meaning(&self) -> String {
        "Box borders cut a region sum line into stretches that all have the same sum.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} has the same sum in each box that it passes.",
            words.subject(self.name(), self.0)
        )
    }
}

pub(in crate::rule) struct Zipper<'a>(pub &'a [Cell]);

impl Zipper<'_> {
    /// The middle cell, if there is one.
    fn middle(&self) -> Option<Cell> {
        (self.0.len() % 2 == 1).then(|| self.0[self.0.len() / 2])
    }

    fn lists(&self) -> Vec<Vec<Cell>> {
        let pairs = mirrored(self.0).into_iter().map(Vec::from);
        pairs.chain(self.middle().map(|cell| vec![cell])).collect()
    }
}

impl Kind for Zipper<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        grid.may_sum_alike(&self.lists())
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        conditions(&self.lists())
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let color = Color::rgb(205, 177, 236);
        self.middle()
            .into_iter()
            .for_each(|cell| pen.disc(cell, color, 44));
        pen.keyed_line(self.0, color, 18, self.title())
    }
    fn layer(&self) -> u8 {
        3
    }
    fn name(&self) -> &'static str {
        "zipper line"
    }
    fn meaning(&self) -> String {
        "Digits as far from the middle of a zipper line have one sum, which is the middle digit if there is one.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!("On the zipper line, {}.", equation(&self.lists(), words))
    }
}

pub(in crate::rule) struct EqualSums<'a>(pub &'a [Vec<Cell>]);

impl Kind for EqualSums<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.concat()
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        self.0
            .iter()
            .try_for_each(|cells| some(cells))
            .and(some(cells))
    }
    fn steps(&self, _: &Layout) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        grid.may_sum_alike(self.0)
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        conditions(self.0)
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let (cells, tint) = (self.cells(pen.layout()), pen.tint());
        pen.shade(&cells, tint);
        if listed_once(&cells).is_err() {
            return Caption::Legend;
        }
        self.0.iter().for_each(|cells| pen.cage(cells, "="));
        Caption::Key(tint, "cages with equal sums".into())
    }
    fn name(&self) -> &'static str {
        "equal sums"
    }
    fn legend(&self, _: &Layout) -> String {
        format!("{}: {}", self.name(), equation(self.0, &Words::PLAIN))
    }
    fn meaning(&self) -> String {
        self.demand(&Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!("{}.", equation(self.0, words))
    }
}
