//! Connected regions, and flood fill.

use crate::{BitGrid, Grid, Position, Step};
use alloc::vec::Vec;

/// The cells that `start` reaches by steps onto cells that `joins` accepts, nearest first. They
/// are added to `seen`, and cells that it has already are left out.
fn flood(
    start: Position,
    steps: &[Step],
    seen: &mut BitGrid,
    mut joins: impl FnMut(Position) -> bool,
) -> Vec<Position> {
    let size = seen.size();
    let mut is_new = |at| size.contains(at) && !seen.contains(at) && joins(at) && seen.insert(at);
    let (mut cells, mut done) = (Vec::from_iter(is_new(start).then_some(start)), 0);
    while let Some(&from) = cells.get(done) {
        let around = steps.iter().filter_map(|&step| size.step(from, step));
        cells.extend(around.filter(|&to| is_new(to)));
        done += 1;
    }
    cells
}

impl<T: PartialEq> Grid<T> {
    /// The cells that `start` reaches by `steps` without leaving its value. It is empty if `start`
    /// is outside.
    ///
    /// ```
    /// use grid_bitset::{Grid, Step};
    ///
    /// let board: Grid<char> = "XXO\n.XO\nX.O".parse()?;
    /// assert_eq!(board.region((0, 0), Step::ORTHOGONAL).len(), 3);
    /// assert_eq!(board.region((0, 0), Step::KING).to_string(), "##.\n.#.\n#..");
    /// assert_eq!(board.regions(Step::ORTHOGONAL).count(), 5);
    /// # Ok::<(), grid_bitset::GridError>(())
    /// ```
    pub fn region(&self, start: impl Into<Position>, steps: impl AsRef<[Step]>) -> BitGrid {
        let (start, mut region) = (start.into(), BitGrid::empty(self.size()));
        flood(start, steps.as_ref(), &mut region, |at| {
            self[at] == self[start]
        });
        region
    }

    /// The cells of each [`region`](Self::region), in the reading order of their first cells. With
    /// each step, `steps` should have its opposite.
    pub fn regions(&self, steps: impl AsRef<[Step]>) -> impl Iterator<Item = Vec<Position>> {
        let mut seen = BitGrid::empty(self.size());
        let region = move |start| {
            flood(start, steps.as_ref(), &mut seen, |at| {
                self[at] == self[start]
            })
        };
        self.size()
            .positions()
            .map(region)
            .filter(|cells| !cells.is_empty())
    }

    /// Gives `value` to the [`region`](Self::region) of `start`, and returns that region.
    pub fn flood_fill(
        &mut self,
        start: impl Into<Position>,
        steps: impl AsRef<[Step]>,
        value: T,
    ) -> BitGrid
    where
        T: Clone,
    {
        let region = self.region(start, steps);
        for at in &region {
            self[at] = value.clone();
        }
        region
    }
}

impl BitGrid {
    /// The cells that `start` reaches by `steps` without leaving the set. It is empty if the set
    /// does not have `start`.
    #[must_use]
    pub fn region(&self, start: impl Into<Position>, steps: impl AsRef<[Step]>) -> Self {
        let mut region = Self::empty(self.size());
        flood(start.into(), steps.as_ref(), &mut region, |at| {
            self.contains(at)
        });
        region
    }

    /// The cells of each connected part of the set, in the reading order of their first cells. With
    /// each step, `steps` should have its opposite.
    pub fn regions(&self, steps: impl AsRef<[Step]>) -> impl Iterator<Item = Vec<Position>> {
        let mut seen = Self::empty(self.size());
        let region = move |start| flood(start, steps.as_ref(), &mut seen, |at| self.contains(at));
        self.iter().map(region).filter(|cells| !cells.is_empty())
    }
}
