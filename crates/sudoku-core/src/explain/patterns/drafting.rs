//! The writing of a pattern's step, from lists of cells.

use alloc::vec::Vec;

use crate::explain::logic::grid::ones;
use crate::explain::sink::Position;
use crate::explain::{Premise, Step};
use crate::{Candidates, Digit, House};

/// Those of `cells` whose places in that list are the bits of `chosen`.
#[inline(never)]
pub(super) fn pick(cells: &[usize], chosen: u64) -> Vec<usize> {
    ones(chosen).map(|n| cells[n]).collect()
}

impl<'a> Position<'a> {
    pub(super) fn house(self, house: usize) -> House {
        self.geometry.houses[house].0
    }

    pub(super) fn cells_of(self, house: usize) -> &'a [usize] {
        &self.geometry.houses[house].1
    }

    /// The cells of `house` that have any of `digits`, as bits for [`pick`].
    pub(super) fn places_in(self, house: usize, digits: Candidates) -> u64 {
        let has = |cell: usize| !(self.state.candidates[cell] & digits).is_empty();
        (self.cells_of(house).iter().rev()).fold(0, |bits, &cell| bits << 1 | u64::from(has(cell)))
    }

    /// The houses that hold all of `cells`, which must not be empty.
    pub(super) fn houses_around(self, cells: &[usize]) -> impl Iterator<Item = usize> {
        let houses_of = &self.geometry.houses_of;
        let holds_all = |house: &&u32| cells[1..].iter().all(|&c| houses_of[c].contains(house));
        (houses_of[cells[0]].iter().filter(holds_all)).map(|&house| house as usize)
    }

    /// Has `step` take effect in the first house that holds all of `cells`, if one does.
    #[inline(never)]
    pub(super) fn name_house(self, step: &mut Step, cells: &[usize]) {
        if let Some(house) = self.houses_around(cells).next() {
            step.houses.push(self.house(house));
        }
    }

    /// Has `step` remove those of `digits` that `cells` have.
    #[inline(never)]
    pub(super) fn strike(self, step: &mut Step, cells: &[usize], digits: Candidates) {
        for &cell in cells {
            for digit in self.state.candidates[cell] & digits {
                step.removals.push((self.geometry.cell(cell), digit));
            }
        }
    }

    /// Rests `step` on each of `cells` holding one of its candidates.
    #[inline(never)]
    pub(super) fn rest_on_cells(self, step: &mut Step, cells: &[usize]) {
        for &index in cells {
            let cell = self.geometry.cell(index);
            step.premises.push(Premise::Cell(cell));
            for digit in self.state.candidates[index] {
                step.candidates.push((cell, digit));
            }
        }
    }

    /// Rests `step` on `digit` having a place in `house`.
    #[inline(never)]
    pub(super) fn rest_on_house(self, step: &mut Step, house: usize, digit: Digit) {
        let mut places = Vec::new();
        for n in ones(self.places_in(house, digit.into())) {
            let cell = self.geometry.cell(self.cells_of(house)[n]);
            places.push(cell);
            if !step.candidates.contains(&(cell, digit)) {
                step.candidates.push((cell, digit));
            }
        }
        step.rest_on_link(self.house(house), digit, places);
    }
}
