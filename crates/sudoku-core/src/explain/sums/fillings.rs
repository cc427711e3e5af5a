//! Goes through every way to fill a few cells so that they make a total.

use smallvec::{SmallVec, smallvec};

use crate::Candidates;
use crate::explain::clues::Bits;
use crate::explain::state::Geometry;

/// The most ways to fill all the cells but the most open. It admits five empty cells of a 9×9 grid.
const MOST_WAYS: u64 = 10_000;

/// A cell, and 1 or -1.
pub(super) type Term = (usize, i64);

/// What the ways that make the total have in common.
pub(super) struct Fillings {
    /// For each term, its digits in any of them.
    pub(super) digits: SmallVec<[Bits; 8]>,
}

struct Walk<'a, const B: usize, const W: usize> {
    geometry: &'a Geometry<B, W>,
    open: &'a [Bits],
    terms: &'a [Term],
    /// The places in `terms`, the least open first. So a filled cell is visited once, and the most
    /// open takes what is left of the total.
    order: SmallVec<[usize; 8]>,
    /// The digit of each term so far in that order, as a bit.
    chosen: SmallVec<[Bits; 8]>,
    found: Fillings,
}

impl Fillings {
    /// `open` has each cell's candidates, or its digit. Peers differ. It gives nothing if there is no
    /// way, or if there are too many to try.
    pub(super) fn new<const B: usize, const W: usize>(
        geometry: &Geometry<B, W>,
        open: &[Bits],
        terms: &[Term],
        total: i64,
    ) -> Option<Self> {
        let sizes = terms
            .iter()
            .map(|term| u64::from(open[term.0].count_ones()));
        if sizes.clone().fold(1, u64::saturating_mul) > MOST_WAYS * sizes.max()? {
            return None;
        }
        let mut order = SmallVec::from_iter(0..terms.len());
        order.sort_unstable_by_key(|&at: &usize| open[terms[at].0].count_ones());
        let mut walk = Walk {
            geometry,
            open,
            terms,
            order,
            chosen: SmallVec::new(),
            found: Self {
                digits: smallvec![0; terms.len()],
            },
        };
        walk.extend(total);
        (walk.found.digits[0] != 0).then_some(walk.found)
    }
}

impl<const B: usize, const W: usize> Walk<'_, B, W> {
    fn extend(&mut self, rest: i64) {
        let Some(&next) = self.order.get(self.chosen.len()) else {
            for (&at, digit) in self.order.iter().zip(&self.chosen) {
                self.found.digits[at] |= digit;
            }
            return;
        };
        let (cell, sign) = self.terms[next];
        let mut digits = self.open[cell];
        for (&at, digit) in self.order.iter().zip(&self.chosen) {
            if self.geometry.peers[cell].contains(self.terms[at].0) {
                digits &= !digit;
            }
        }
        if self.chosen.len() + 1 == self.terms.len() {
            digits &= match rest * sign {
                last @ 1..=64 => 1 << (last - 1),
                _ => 0,
            };
        }
        for digit in Candidates::from_bits(digits) {
            self.chosen.push(1 << digit.index());
            self.extend(rest - sign * i64::from(digit.get()));
            self.chosen.pop();
        }
    }
}
