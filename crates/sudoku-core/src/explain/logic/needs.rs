//! What a conclusion about a unit rests on, where no named argument applies: as few of the candidates
//! that have gone as will do.

use alloc::vec::Vec;

use super::grid::{Bits, Strikes, covers, is_single, ones};
use super::parts::Test;
use super::units::Logic;
use crate::{Candidates, Cell};

/// The most blank cells of a unit whose needs are cut down by a search.
const MOST_BLANKS: usize = 6;

/// Says whether a conclusion holds with some candidates, and leaves them as they were.
type Holds<'a> = dyn FnMut(&mut [Bits]) -> bool + 'a;

impl Logic {
    /// The digits that the cells of a unit must lack for it to make these `strikes`, or if there are
    /// none, to have no filling.
    pub(super) fn needs(
        &self,
        unit: usize,
        open: &[Bits],
        strikes: &[(usize, Bits)],
    ) -> Vec<(Cell, Candidates)> {
        self.lacking(&self.units[unit].cells, &self.loosened(unit, open, strikes))
    }

    /// The candidates, with every digit given back that is not so needed.
    pub(super) fn loosened(
        &self,
        unit: usize,
        open: &[Bits],
        strikes: &[(usize, Bits)],
    ) -> Vec<Bits> {
        let (cells, mut loose) = (&self.units[unit].cells, open.to_vec());
        let is_filter = matches!(
            self.parts.get(unit).map(|part| &part.test),
            Some(Test::Filter(_))
        );
        let by_filter = &mut |open: &mut [Bits]| {
            let mut found = Strikes::new();
            is_filter
                && (!self.filter_always(unit, open, &mut found)
                    || !strikes.is_empty() && covers(&found, strikes))
        };
        let by_search = &mut |open: &mut [Bits]| self.is_ruled_out(unit, open, strikes);
        // What a filter sees is the easier to check, though a search might need less.
        let holds: Option<&mut Holds<'_>> = match by_filter(&mut loose) {
            true => Some(by_filter),
            false if self.units[unit].blanks(open) <= MOST_BLANKS && by_search(&mut loose) => {
                Some(by_search)
            }
            false => None,
        };
        if let Some(holds) = holds {
            self.free_cells(cells, &mut loose, holds);
            for &cell in cells.iter().filter(|&&cell| !is_single(open[cell])) {
                for digit in ones(self.grid.all & !loose[cell]) {
                    loose[cell] |= 1 << digit;
                    loose[cell] ^= u64::from(!holds(&mut loose)) << digit;
                }
            }
        }
        loose
    }

    /// Gives each of `cells` all digits back, if the conclusion then still holds.
    fn free_cells(&self, cells: &[usize], open: &mut [Bits], holds: &mut Holds<'_>) {
        for &cell in cells.iter().rev() {
            let own = core::mem::replace(&mut open[cell], self.grid.all);
            if own != self.grid.all && !holds(open) {
                open[cell] = own;
            }
        }
    }

    /// Those of `cells` that lack a digit, each with all that it lacks.
    pub(super) fn lacking(&self, cells: &[usize], open: &[Bits]) -> Vec<(Cell, Candidates)> {
        let mut all = Vec::new();
        for &cell in cells.iter().filter(|&&cell| open[cell] != self.grid.all) {
            all.push((
                self.grid.cell(cell),
                Candidates::from_bits(self.grid.all & !open[cell]),
            ));
        }
        all
    }

    /// Whether a short search shows that no filling goes with any of `strikes`, or that there is none.
    fn is_ruled_out(&self, unit: usize, open: &[Bits], strikes: &[(usize, Bits)]) -> bool {
        let cells = &self.units[unit].cells;
        let fails = |cell: usize, digit: usize| {
            let mut supposed = open.to_vec();
            supposed[cell] = 1 << digit;
            for &peer in cells.iter().filter(|&&peer| self.grid.sees(cell, peer)) {
                supposed[peer] &= !(1 << digit);
            }
            cells.iter().any(|&own| supposed[own] == 0) || self.has_no_filling(unit, &supposed)
        };
        match strikes {
            [] => self.has_no_filling(unit, open),
            _ => {
                (strikes.iter()).all(|&(cell, digits)| ones(digits).all(|digit| fails(cell, digit)))
            }
        }
    }

    /// Some of `cells` that all differ, and have fewer digits between them than they are.
    pub(super) fn too_few(&self, cells: &[usize], open: &[Bits]) -> Option<Vec<usize>> {
        let mut best: Option<Vec<usize>> = None;
        for (n, &first) in cells.iter().enumerate() {
            for &second in cells[..n]
                .iter()
                .filter(|&&second| self.grid.sees(first, second))
            {
                let (digits, mut crowd) = (open[first] | open[second], Vec::from([second, first]));
                let enough = digits.count_ones() as usize + 1;
                if enough > cells.len() || best.as_ref().is_some_and(|best| best.len() <= enough) {
                    continue;
                }
                for &cell in cells.iter().filter(|&&cell| open[cell] & !digits == 0) {
                    if crowd.len() < enough
                        && crowd.iter().all(|&other| self.grid.sees(cell, other))
                    {
                        crowd.push(cell);
                    }
                }
                if crowd.len() == enough {
                    tiny_sort::unstable::sort(&mut crowd);
                    best = Some(crowd);
                }
            }
        }
        best
    }
}
