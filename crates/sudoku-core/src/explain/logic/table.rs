//! The ways to fill some cells, kept so that it is quick to see which are left.

use alloc::{vec, vec::Vec};

use smallvec::SmallVec;

use super::grid::{Bits, Grid, Strikes, is_single, ones, strike};

/// A set of fillings, by their places in a [`Table`].
pub(crate) type Live = SmallVec<[u64; 16]>;

pub(crate) fn count(live: &[u64]) -> usize {
    live.iter().map(|word| word.count_ones() as usize).sum()
}

pub(crate) struct Table {
    /// The fillings end to end, each with a digit from 0 for each cell.
    digits: Vec<u8>,
    len: usize,
    side: usize,
    words: usize,
    /// By cell and digit, the set of the fillings that have it.
    rows: Vec<u64>,
    /// By cell, the digits of any filling.
    used: Vec<Bits>,
}

impl Table {
    pub(crate) fn new(digits: Vec<u8>, cells: usize, side: usize) -> Self {
        let len = digits.len() / cells;
        let words = len.div_ceil(64);
        let (mut rows, mut used) = (vec![0; cells * side * words], vec![0; cells]);
        for (n, filling) in digits.chunks(cells).enumerate() {
            for (at, &digit) in filling.iter().enumerate() {
                rows[(at * side + usize::from(digit)) * words + n / 64] |= 1 << (n % 64);
                used[at] |= 1 << digit;
            }
        }
        Self {
            digits,
            len,
            side,
            words,
            rows,
            used,
        }
    }

    /// The same table without the fillings that are gone, if those are many.
    pub(crate) fn compacted(self, cells: &[usize], open: &[Bits]) -> Self {
        let live = self.live(cells, open);
        if 4 * count(&live) > 3 * self.len {
            return self;
        }
        Self::new(
            self.fillings(&live).flatten().copied().collect(),
            cells.len(),
            self.side,
        )
    }

    /// The fillings that have `digit`, from 0, in the cell at this place.
    #[inline]
    pub(crate) fn row(&self, at: usize, digit: usize) -> &[u64] {
        &self.rows[(at * self.side + digit) * self.words..][..self.words]
    }

    /// The fillings that the candidates still allow.
    pub(crate) fn live(&self, cells: &[usize], open: &[Bits]) -> Live {
        let mut live = Live::from_elem(!0, self.words);
        if let Some(last) = live.last_mut() {
            *last >>= 64 * self.words - self.len;
        }
        for (at, &cell) in cells.iter().enumerate() {
            let (gone, left) = (self.used[at] & !open[cell], self.used[at] & open[cell]);
            if gone != 0 && left.count_ones() == 1 {
                let row = self.row(at, left.trailing_zeros() as usize);
                (live.iter_mut().zip(row)).for_each(|(word, row)| *word &= row);
                continue;
            }
            for digit in ones(gone) {
                (live.iter_mut().zip(self.row(at, digit))).for_each(|(word, row)| *word &= !row);
            }
        }
        live
    }

    pub(crate) fn fillings<'a>(&'a self, live: &'a [u64]) -> impl Iterator<Item = &'a [u8]> {
        let width = self.used.len();
        let all = (0..)
            .zip(live)
            .flat_map(|(word, &bits)| ones(bits).map(move |n| 64 * word + n));
        all.map(move |n: usize| &self.digits[n * width..][..width])
    }

    /// The fillings that have `digit` in one of the cells at `places`, which is a set of them.
    pub(crate) fn having(&self, places: u64, digit: usize) -> Live {
        let mut any = Live::from_elem(0, self.words);
        for at in ones(places) {
            (any.iter_mut().zip(self.row(at, digit))).for_each(|(word, row)| *word |= row);
        }
        any
    }

    /// The digits that the cell at this place has in any of some fillings, which come as the words of
    /// their set that are not 0.
    #[inline]
    fn kept(&self, at: usize, among: Bits, words: &[(usize, u64)]) -> Bits {
        let mut kept = 0;
        for digit in ones(among & self.used[at]) {
            let row = self.row(at, digit);
            kept |= u64::from(words.iter().any(|&(word, bits)| row[word] & bits != 0)) << digit;
        }
        kept
    }

    /// Strikes what is in none of the `live` fillings, of which there is one at least, and what sees
    /// all their places for a digit that each of them holds.
    pub(crate) fn strike(
        &self,
        grid: &Grid,
        cells: &[usize],
        live: &[u64],
        open: &[Bits],
        strikes: &mut Strikes,
    ) {
        let mut words = SmallVec::<[(usize, u64); 32]>::new();
        for (word, &bits) in live.iter().enumerate() {
            if bits != 0 {
                words.push((word, bits));
            }
        }
        let (mut kept, mut unsettled, mut settled) = (SmallVec::<[Bits; 12]>::new(), 0, 0);
        for (at, &cell) in cells.iter().enumerate() {
            let own = if is_single(open[cell]) {
                open[cell]
            } else {
                self.kept(at, open[cell], &words)
            };
            strike(strikes, open, cell, !own);
            *(if is_single(own) {
                &mut settled
            } else {
                &mut unsettled
            }) |= own;
            kept.push(own);
        }
        let first = self.fillings(live).next().unwrap_or_default();
        let held = first.iter().fold(0, |all, digit| all | 1 << digit);
        for digit in ones(held & unsettled & !settled) {
            let places = (kept.iter().rev()).fold(0, |all, own| all << 1 | own >> digit & 1);
            let is_held = |&(word, bits): &(usize, u64)| {
                ones(places).fold(bits, |rest, at| rest & !self.row(at, digit)[word]) == 0
            };
            if words.iter().all(is_held) {
                let mut holders = SmallVec::<[usize; 12]>::new();
                ones(places).for_each(|at| holders.push(cells[at]));
                grid.point(&holders, 1 << digit, open, strikes);
            }
        }
    }
}
