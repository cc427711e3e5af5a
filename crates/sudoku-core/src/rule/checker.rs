//! The digits on a grid, as the plain meaning of a rule looks at them.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::setting::Setting;
use crate::grid::Cell;

/// Digits on a puzzle's grid, some of whose cells may be blank.
pub(crate) struct Checker<'a> {
    pub(crate) setting: Setting<'a>,
    /// One for each cell in reading order, 0 for a blank.
    pub(crate) values: &'a [u8],
}

impl Checker<'_> {
    /// The greatest digit.
    pub(super) fn top(&self) -> i64 {
        self.setting.top()
    }

    pub(super) fn get(&self, cell: Cell) -> Option<i64> {
        let value = self.values[cell.index(self.setting.layout.side())?];
        (value != 0).then_some(value.into())
    }

    /// The digits of those cells that have one.
    pub(super) fn digits(&self, cells: &[Cell]) -> impl Iterator<Item = i64> + Clone {
        cells.iter().filter_map(|&cell| self.get(cell))
    }

    /// The digits up to the first blank.
    pub(super) fn leading(&self, cells: &[Cell]) -> impl Iterator<Item = i64> + Clone {
        cells.iter().map_while(|&cell| self.get(cell))
    }

    pub(super) fn blanks(&self, cells: &[Cell]) -> usize {
        cells.len() - self.digits(cells).count()
    }

    /// How many of the cells hold `digit`.
    pub(super) fn count(&self, cells: &[Cell], digit: i64) -> usize {
        self.digits(cells).filter(|&other| other == digit).count()
    }

    pub(crate) fn differ(&self, cells: &[Cell]) -> bool {
        let seen = self
            .digits(cells)
            .fold(0_u128, |seen, digit| seen | 1 << digit);
        seen.count_ones() as usize == self.digits(cells).count()
    }

    /// Whether the cells differ, or are so many that a repeat is a clash in a house.
    pub(super) fn differ_unless_house(&self, cells: &[Cell]) -> bool {
        cells.len() == self.setting.layout.side() || self.differ(cells)
    }

    /// Whether a test holds for two cells, or one of them is blank.
    pub(super) fn both(&self, [a, b]: [Cell; 2], test: &dyn Fn(i64, i64) -> bool) -> bool {
        self.get(a).zip(self.get(b)).is_none_or(|(a, b)| test(a, b))
    }

    /// Whether a test holds for each cell of a line and the next.
    pub(super) fn along(&self, line: &[Cell], test: &dyn Fn(i64, i64) -> bool) -> bool {
        line.windows(2)
            .all(|pair| self.both([pair[0], pair[1]], test))
    }

    /// The filled pairs that are `wrong`.
    pub(super) fn wrong_pairs(
        &self,
        pairs: Vec<[Cell; 2]>,
        wrong: &dyn Fn(i64, i64) -> bool,
    ) -> Vec<Vec<Cell>> {
        let is_wrong = |&pair: &[Cell; 2]| !self.both(pair, &|a, b| !wrong(a, b));
        pairs.into_iter().filter(is_wrong).map(Vec::from).collect()
    }

    /// From the least to the greatest sum that the cells might come to.
    pub(super) fn sums(&self, cells: &[Cell]) -> RangeInclusive<i64> {
        let (known, blanks) = (self.digits(cells).sum::<i64>(), self.blanks(cells) as i64);
        known + blanks..=known + blanks * self.top()
    }

    pub(super) fn may_sum(&self, cells: &[Cell], sum: impl Into<i64>) -> bool {
        self.sums(cells).contains(&sum.into())
    }

    /// Whether all the lists might come to one sum.
    pub(super) fn may_sum_alike(&self, lists: &[Vec<Cell>]) -> bool {
        let sums = || lists.iter().map(|cells| self.sums(cells));
        sums().map(|sums| *sums.start()).max() <= sums().map(|sums| *sums.end()).min()
    }
}
