//! What the houses and peers of a variant give beyond those of a classic grid: a digit's places that
//! one cell sees all of, and the law of leftovers.

use alloc::{boxed::Box, vec, vec::Vec};

use super::grid::{Bits, Grid, Strikes, is_single, ones, strike};
use super::units::Logic;
use crate::explain::{Overlap, Premise, Step, Technique};
use crate::{Candidates, Digit, House};

/// The most innies under the law of leftovers.
const MOST_INNIES: usize = 5;

impl Grid {
    /// By house, the parts of it that some cell outside does not see, if that sees two cells or more.
    /// None holds another.
    fn unseen_parts(&self) -> Vec<Vec<Vec<usize>>> {
        let mut all = Vec::new();
        for (_, cells) in &self.houses {
            let (mut seen, mut widest) = (vec![0_u64; self.peers.len()], Vec::new());
            for (place, &cell) in cells.iter().enumerate() {
                self.peers[cell]
                    .iter()
                    .for_each(|&peer| seen[peer] |= 1 << place);
            }
            cells.iter().for_each(|&cell| seen[cell] = 0);
            for places in seen {
                if !is_single(places) && widest.iter().all(|other| places & !other != 0) {
                    widest.retain(|other| other & !places != 0);
                    widest.push(places);
                }
            }
            let rest = |places: u64| Vec::from_iter(ones(self.all & !places).map(|at| cells[at]));
            all.push(Vec::from_iter(widest.into_iter().map(rest)));
        }
        all
    }
}

impl Logic {
    /// Strikes a digit from the cells that see all its places in a house, if it has several.
    pub(crate) fn seen_places(
        &self,
        house: usize,
        digit: usize,
        open: &[Bits],
        strikes: &mut Strikes,
    ) {
        let cells = self.grid.houses[house].1.iter().copied();
        let mut places = arrayvec::ArrayVec::<usize, 64>::new();
        for at in cells.filter(|&at| open[at] >> digit & 1 == 1) {
            places.push(at);
        }
        if places.len() > 1 {
            self.grid.point(&places, 1 << digit, open, strikes);
        }
    }

    /// The digits whose places in a house all lie in the sight of one cell outside it.
    #[inline]
    pub(crate) fn confined(&self, house: usize, open: &[Bits]) -> Bits {
        let unseen = self.unseen.get_or_init(|| self.grid.unseen_parts());
        let digits = |cells: &Vec<usize>| cells.iter().fold(0, |all, &cell| all | open[cell]);
        unseen[house]
            .iter()
            .fold(0, |all, cells| all | !digits(cells))
    }

    pub(crate) fn seen_places_step(
        &self,
        house: usize,
        digit: usize,
        open: &[Bits],
        strikes: &[(usize, Bits)],
    ) -> Step {
        let mut step = Step::new(Technique::SeenPlaces);
        self.rest_on_house(&mut step, house, digit, open);
        let digit = Digit::from_index(digit);
        step.candidates
            .extend(step.links[0].places.iter().map(|&cell| (cell, digit)));
        step.removals
            .extend(strikes.iter().map(|one| (self.grid.cell(one.0), digit)));
        step
    }

    /// The step of the law of leftovers on these lines, which are places among the houses.
    pub(crate) fn leftovers(&self, lines: core::ops::Range<usize>, open: &[Bits]) -> Option<Step> {
        let (grid, side) = (&self.grid, self.grid.side);
        let is_inside = |cell: &usize| {
            grid.houses_of[*cell]
                .iter()
                .any(|&h| lines.contains(&(h as usize)))
        };
        let (mut boxes, mut innies, mut outies) = (Vec::new(), Vec::new(), Vec::new());
        for (house, cells) in grid
            .houses
            .iter()
            .filter(|one| matches!(one.0, House::Box(_)))
        {
            if 2 * cells.iter().filter(|cell| is_inside(cell)).count() > side {
                boxes.push(*house);
                outies.extend(cells.iter().filter(|cell| !is_inside(cell)));
            } else {
                innies.extend(cells.iter().filter(|cell| is_inside(cell)));
            }
        }
        (boxes.len() == lines.len() && (1..=MOST_INNIES).contains(&innies.len())).then_some(())?;
        let mut strikes = Strikes::new();
        for (own, other) in [(&innies, &outies), (&outies, &innies)] {
            for digit in ones(grid.all).map(|digit| 1 << digit) {
                let filled =
                    |cells: &[usize]| cells.iter().filter(|&&at| open[at] == digit).count();
                let places =
                    |cells: &[usize]| cells.iter().filter(|&&at| open[at] & digit != 0).count();
                // One side has the digit as often as the other can.
                if filled(own) == places(other) {
                    let blanks =
                        |cell: &&usize| !is_single(open[**cell]) && open[**cell] & digit != 0;
                    own.iter()
                        .filter(blanks)
                        .for_each(|&at| strike(&mut strikes, open, at, digit));
                    other
                        .iter()
                        .filter(blanks)
                        .for_each(|&at| strike(&mut strikes, open, at, !digit));
                }
            }
        }
        strikes.first()?;
        let mut step = Step::new(Technique::Leftovers);
        let marks = |&(cell, bits): &(usize, Bits)| {
            Candidates::from_bits(bits)
                .iter()
                .map(move |d| (grid.cell(cell), d))
        };
        step.removals.extend(strikes.iter().flat_map(marks));
        step.houses
            .extend(grid.houses[lines].iter().map(|line| line.0));
        let [innies_named, outies_named] = [&innies, &outies].map(|cells| {
            let mut cells = grid.cells(cells);
            tiny_sort::unstable::sort(&mut cells);
            cells
        });
        step.premises.push(Premise::Overlap(Box::new(Overlap {
            lines: step.houses.clone(),
            boxes,
            innies: innies_named,
            outies: outies_named,
        })));
        for &cell in innies.iter().chain(&outies) {
            step.premises.push(Premise::Cell(grid.cell(cell)));
            step.candidates.extend(marks(&(cell, open[cell])));
        }
        Some(step)
    }
}
