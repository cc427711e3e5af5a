//! A total of several sums, and the most that each house can make of it.

use alloc::{vec, vec::Vec};
use core::cell::{Cell, OnceCell};

use super::grid::{Bits, Strikes, is_single};
use super::sum::extreme;

/// The largest grid that has such totals.
pub(super) const SIDE: usize = 9;

/// A house remembers 2 to this power of its sums. Suppositions ask for the same ones again and again.
const REMEMBERED: u32 = 9;

/// The digits of some cells, each times its weight, have a total.
pub(crate) struct Added {
    pub(super) clue: usize,
    /// The number of sums in it.
    pub(crate) count: usize,
    /// Those with a weight.
    pub(crate) cells: Vec<usize>,
    /// All cells of their houses.
    pub(crate) scope: Vec<usize>,
    pub(super) shares: Vec<Share>,
    pub(super) total: i64,
    /// -1 if it is told with every sign turned, so that the houses make at least something.
    pub(super) sign: i64,
}

/// The candidates of a house, nine bits to a cell, with the most that they make.
type Known = ([u64; 2], i64);

/// The weights and the cells of one house, the heaviest first.
pub(super) struct Share {
    pub(super) house: usize,
    pub(super) terms: Vec<(i64, usize)>,
    known: OnceCell<Vec<Cell<Known>>>,
}

impl Share {
    pub(super) fn new(house: usize, terms: Vec<(i64, usize)>) -> Self {
        let known = OnceCell::new();
        Self {
            house,
            terms,
            known,
        }
    }

    /// The same as [`most`](Self::most), and quicker if it was asked before.
    fn recall(&self, digits: &[Bits; SIDE]) -> i64 {
        let pack = |digits: &[Bits]| digits.iter().fold(1, |all, bits| all << SIDE | bits);
        let key = [pack(&digits[..5]), pack(&digits[5..])];
        let hash = (key[0] ^ key[1].rotate_left(27)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let known = self
            .known
            .get_or_init(|| vec![Cell::default(); 1 << REMEMBERED]);
        let slot = &known[(hash >> (64 - REMEMBERED)) as usize];
        if slot.get().0 != key {
            slot.set((key, self.most(digits)));
        }
        slot.get().1
    }

    pub(super) fn digits(&self, open: &[Bits]) -> [Bits; SIDE] {
        let mut digits = [0; SIDE];
        (digits.iter_mut().zip(&self.terms)).for_each(|(own, term)| *own = open[term.1]);
        digits
    }

    /// The most that it makes if its cells have these candidates.
    pub(super) fn most(&self, digits: &[Bits; SIDE]) -> i64 {
        let side = self.terms.len();
        let whole = (side * (side + 1) / 2) as i64;
        let mut most = self.terms[side - 1].0 * whole;
        for split in 1..side {
            let rise = self.terms[split - 1].0 - self.terms[split].0;
            if rise > 0 {
                let heavy = extreme(digits[..split].iter().copied(), false);
                let light = extreme(digits[split..side].iter().copied(), true);
                most += rise * heavy.min(whole - light);
            }
        }
        most
    }
}

impl Added {
    /// How much more than the total its houses can make.
    pub(crate) fn spare(&self, open: &[Bits]) -> i64 {
        let most = |share: &Share| share.recall(&share.digits(open));
        self.shares.iter().map(most).sum::<i64>() - self.total
    }

    /// Strikes what costs more than there is to spare, and says whether the total can be made.
    pub(crate) fn infer(&self, open: &[Bits], strikes: &mut Strikes) -> bool {
        let spare = self.spare(open);
        for share in self.shares.iter().filter(|_| spare >= 0) {
            // No digit can cost more than its swap between the heaviest and the lightest cell.
            let last = share.terms.len() - 1;
            if (share.terms[0].0 - share.terms[last].0) * last as i64 <= spare {
                continue;
            }
            let digits = share.digits(open);
            let needed = share.recall(&digits) - spare;
            for (at, &(_, cell)) in share.terms.iter().enumerate() {
                let costs_more = |digit: u32| {
                    let mut left = digits;
                    for bits in &mut left {
                        *bits &= !(1 << digit);
                    }
                    left[at] = 1 << digit;
                    !left[..share.terms.len()].contains(&0) && share.recall(&left) < needed
                };
                if !is_single(open[cell]) {
                    // The cost rises towards both ends of the cell's range.
                    let mut kept = open[cell];
                    while kept != 0 && costs_more(kept.trailing_zeros()) {
                        kept &= kept - 1;
                    }
                    while !is_single(kept) && costs_more(kept.ilog2()) {
                        kept ^= 1 << kept.ilog2();
                    }
                    let struck = open[cell] & !kept;
                    strikes.extend((struck != 0).then_some((cell, struck)));
                }
            }
        }
        spare >= 0
    }
}
