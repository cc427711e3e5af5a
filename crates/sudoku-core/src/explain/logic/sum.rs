//! The least and the greatest that a sum of cells can make.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::grid::{Bits, Grid, Strikes, greatest, least, strike, up_to};
use crate::explain::{Bound, Equation, Reason};

/// The digits of some cells, each times its coefficient, have a total.
#[derive(Clone)]
pub(crate) struct Sum {
    /// Each cell once, and no coefficient of 0.
    pub(crate) terms: Vec<(i64, usize)>,
    pub(crate) total: i64,
    /// The same cells, in groups that all differ and share a coefficient.
    groups: Vec<(i64, Vec<usize>)>,
}

/// An end of the range of a sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Least,
    Greatest,
}

impl Sum {
    /// A cell may come more than once.
    pub(crate) fn new(grid: &Grid, listed: &[(i64, usize)], total: i64) -> Self {
        let mut terms: Vec<(i64, usize)> = Vec::new();
        for &(by, cell) in listed {
            match terms.iter_mut().find(|term| term.1 == cell) {
                Some(term) => term.0 += by,
                None => terms.push((by, cell)),
            }
        }
        terms.retain(|term| term.0 != 0);
        let mut groups: Vec<(i64, Vec<usize>)> = Vec::new();
        for &(by, cell) in &terms {
            let fits = |group: &&mut (i64, Vec<usize>)| {
                group.0 == by && group.1.iter().all(|&other| grid.sees(cell, other))
            };
            match groups.iter_mut().find(fits) {
                Some(group) => group.1.push(cell),
                None => groups.push((by, [cell].into())),
            }
        }
        Self {
            terms,
            total,
            groups,
        }
    }

    pub(crate) fn equation(&self, grid: &Grid) -> Equation {
        let terms = self.terms.iter().map(|&(by, cell)| (by, grid.cell(cell)));
        Equation {
            terms: terms.collect(),
            total: self.total,
        }
    }

    /// The sum of the digits themselves, if they all differ and count once, as in a cage.
    pub(crate) fn as_cage(&self) -> Option<i64> {
        matches!(self.groups[..], [(1, _)]).then_some(self.total)
    }

    /// Keeps what the plain ranges of the other cells allow, and says whether the total can be made.
    pub(crate) fn narrow(&self, open: &mut [Bits]) -> bool {
        let range = |by: i64, bits| match by > 0 {
            true => [by * least(bits), by * greatest(bits)],
            false => [by * greatest(bits), by * least(bits)],
        };
        let (mut above, mut below) = (self.total, -self.total);
        for &(by, cell) in &self.terms {
            let [low, high] = range(by, open[cell]);
            (above, below) = (above - low, below + high);
        }
        above >= 0
            && below >= 0
            && self.terms.iter().all(|&(by, cell)| {
                let (rise, fall) = if by > 0 {
                    (above, below)
                } else {
                    (below, above)
                };
                let (rise, fall) = match by.abs() {
                    1 => (rise, fall),
                    size => (rise / size, fall / size),
                };
                let bits = open[cell];
                open[cell] &= up_to(least(bits) + rise) & !up_to(greatest(bits) - fall - 1);
                open[cell] != 0
            })
    }

    /// The reason why the total cannot be made, if the least or the greatest sums show that.
    pub(crate) fn out_of_reach(&self, grid: &Grid, open: &[Bits]) -> Option<Reason> {
        [true, false].into_iter().find_map(|is_short| {
            let mut sides = [0; 2];
            for &(by, ref cells) in &self.groups {
                let size = extreme(cells.iter().map(|&cell| open[cell]), (by > 0) != is_short);
                // Cells that cannot all differ have no such sum.
                (size <= (cells.len() * grid.side) as i64).then_some(())?;
                sides[usize::from(by < 0)] += by.abs() * size;
            }
            let excess = sides[0] - sides[1] - self.total;
            (excess != 0 && (excess < 0) == is_short).then(|| Reason::OutOfReach {
                equation: self.equation(grid),
                is_short,
                sides,
            })
        })
    }

    /// Strikes what would take the sum past its total, with the other cells at one `end`. It says
    /// whether the total can be made. Each strike is noted in `bounds`, if there is such a list.
    pub(crate) fn limit(
        &self,
        end: End,
        open: &[Bits],
        strikes: &mut Strikes,
        mut bounds: Option<(&Grid, &mut Vec<Bound>)>,
    ) -> bool {
        // A group is at its least if its cells are to lose their large digits.
        let is_upper = |by: i64| (by > 0) == (end == End::Least);
        let part = |&(by, ref cells): &(i64, Vec<usize>), skipped| {
            let kept = cells.iter().filter(|&&cell| Some(cell) != skipped);
            by.abs() * extreme(kept.map(|&cell| open[cell]), is_upper(by))
        };
        let (mut parts, mut sides) = (SmallVec::<[i64; 16]>::new(), [0; 2]);
        for group in &self.groups {
            let size = part(group, None);
            parts.push(size);
            sides[usize::from(group.0 < 0)] += size;
        }
        let excess = sides[0] - sides[1] - self.total;
        let slack = if end == End::Least { -excess } else { excess };
        for (group @ &(by, ref cells), &size) in self.groups.iter().zip(&parts) {
            for &cell in cells {
                let spread = greatest(open[cell]) - least(open[cell]);
                if slack < 0 || spread * by.abs() <= slack {
                    continue;
                }
                let own = usize::from(by < 0);
                let (rest, opposite) =
                    (sides[own] - size + part(group, Some(cell)), sides[1 - own]);
                let room = opposite + self.total * by.signum() - rest;
                let struck = match is_upper(by) {
                    true => !up_to(room.div_euclid(by.abs())),
                    false => up_to((room - 1).div_euclid(by.abs())),
                };
                strike(strikes, open, cell, struck);
                if let Some((grid, bounds)) = bounds.as_mut().filter(|_| open[cell] & struck != 0) {
                    let (is_upper, cell) = (is_upper(by), grid.cell(cell));
                    match (bounds.iter_mut()).find(|b| (b.is_upper, b.rest) == (is_upper, rest)) {
                        Some(bound) => bound.cells.push(cell),
                        None => bounds.push(Bound {
                            cells: [cell].into(),
                            is_upper,
                            rest,
                            opposite,
                        }),
                    }
                }
            }
        }
        slack >= 0
    }
}

/// The least or the greatest sum of cells that all differ, and have these candidates.
#[inline]
pub(crate) fn extreme(sets: impl Iterator<Item = Bits> + Clone, is_least: bool) -> i64 {
    // Mirrored, the greatest digits are the least.
    let sets = sets.map(|bits| if is_least { bits } else { bits.reverse_bits() });
    let (mut free, mut sum) = (sets.clone().fold(0, |all, bits| all | bits), 0);
    for bits in sets {
        // Digits that are taken push a cell up to the next free one, in whatever order cells come.
        let digit = least(free & !up_to(least(bits) - 1));
        free &= !(up_to(digit) ^ up_to(digit - 1));
        sum += if is_least { digit } else { 65 - digit };
    }
    sum
}
