//! The houses and peers of a puzzle at a width chosen at run time, and sets of digits as words.

use alloc::{vec, vec::Vec};

use smallvec::SmallVec;

use crate::{Candidates, Cell, Digit, House};

/// A set of digits: bit d for the digit d + 1.
pub(crate) type Bits = u64;

/// Candidates that go, by cell. A cell may come more than once.
pub(crate) type Strikes = SmallVec<[(usize, Bits); 8]>;

/// The positions of the set bits, rising.
#[inline]
pub(crate) fn ones(bits: u64) -> impl Iterator<Item = usize> {
    Candidates::from_bits(bits).iter().map(Digit::index)
}

/// Whether a set has no second digit.
#[inline]
pub(crate) fn is_single(bits: Bits) -> bool {
    bits & bits.wrapping_sub(1) == 0
}

/// The least digit of a set that is not empty.
#[inline]
pub(crate) fn least(bits: Bits) -> i64 {
    i64::from(bits.trailing_zeros()) + 1
}

/// The greatest digit of a set that is not empty.
#[inline]
pub(crate) fn greatest(bits: Bits) -> i64 {
    64 - i64::from(bits.leading_zeros())
}

/// The digits that are at most `last`, which may be any number.
#[inline]
pub(crate) fn up_to(last: i64) -> Bits {
    Candidates::up_to(last.clamp(0, 64) as usize).bits()
}

pub(crate) const ODD: Bits = 0x5555_5555_5555_5555;

/// Adds those of `digits` that the cell still has.
#[inline]
pub(crate) fn strike(strikes: &mut Strikes, open: &[Bits], cell: usize, digits: Bits) {
    if open[cell] & digits != 0 {
        strikes.push((cell, open[cell] & digits));
    }
}

/// All that `strikes` take from one cell.
pub(crate) fn lost(strikes: &[(usize, Bits)], cell: usize) -> Bits {
    (strikes.iter().filter(|one| one.0 == cell)).fold(0, |all, one| all | one.1)
}

/// Whether `strikes` take all that is `wanted`.
pub(crate) fn covers(strikes: &[(usize, Bits)], wanted: &[(usize, Bits)]) -> bool {
    (wanted.iter()).all(|&(cell, digits)| digits & !lost(strikes, cell) == 0)
}

/// Cells go by their places in reading order, and houses by theirs in `houses`.
pub(crate) struct Grid {
    pub(crate) side: usize,
    /// Every digit.
    pub(crate) all: Bits,
    pub(crate) houses: Vec<(House, Vec<usize>)>,
    pub(crate) houses_of: Vec<SmallVec<[u32; 4]>>,
    pub(crate) peers: Vec<Vec<usize>>,
    /// The peers again, as a row of `words` for each cell.
    sight: Vec<u64>,
    words: usize,
}

impl Grid {
    pub(crate) fn new(
        side: usize,
        houses: Vec<(House, Vec<usize>)>,
        houses_of: Vec<SmallVec<[u32; 4]>>,
        peers: Vec<Vec<usize>>,
    ) -> Self {
        let words = peers.len().div_ceil(64);
        let mut sight = vec![0; words * peers.len()];
        for (row, peers) in sight.chunks_mut(words).zip(&peers) {
            (peers.iter()).for_each(|peer| row[peer / 64] |= 1 << (peer % 64));
        }
        Self {
            side,
            all: up_to(side as i64),
            houses,
            houses_of,
            peers,
            sight,
            words,
        }
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.side)
    }

    pub(crate) fn cells(&self, indices: &[usize]) -> Vec<Cell> {
        indices.iter().map(|&index| self.cell(index)).collect()
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.side + cell.column()
    }

    #[inline]
    pub(crate) fn sees(&self, a: usize, b: usize) -> bool {
        self.sight[a * self.words + b / 64] >> (b % 64) & 1 == 1
    }

    pub(crate) fn all_differ(&self, cells: &[usize]) -> bool {
        (cells.iter().enumerate()).all(|(n, &a)| cells[..n].iter().all(|&b| self.sees(a, b)))
    }

    /// Whether some peers share no house, as a knight's move or a cage can make them.
    pub(crate) fn has_loose_peers(&self) -> bool {
        let shares = |a: usize, b: usize| {
            self.houses_of[a]
                .iter()
                .any(|h| self.houses_of[b].contains(h))
        };
        (self.peers.iter().enumerate()).any(|(a, peers)| peers.iter().any(|&b| !shares(a, b)))
    }

    /// One of `holders` has the digit, so it is struck from the cells that see them all.
    #[inline]
    pub(crate) fn point(
        &self,
        holders: &[usize],
        digit: Bits,
        open: &[Bits],
        strikes: &mut Strikes,
    ) {
        for word in 0..self.words {
            let row = |cell: &usize| self.sight[cell * self.words + word];
            for bit in ones(holders.iter().map(row).reduce(|a, b| a & b).unwrap_or(0)) {
                strike(strikes, open, 64 * word + bit, digit);
            }
        }
    }

    /// About how many ways there are to fill `cells`, whatever their clues. It never rises as
    /// candidates go.
    pub(crate) fn ways(&self, cells: &[usize], all_differ: bool, open: &[Bits]) -> u64 {
        let digits = cells
            .iter()
            .fold(0, |all, &cell| all | open[cell])
            .count_ones();
        let mut counts = [0_u32; 65];
        (cells.iter()).for_each(|&cell| counts[open[cell].count_ones() as usize] += 1);
        let sizes = (1..=digits).flat_map(|size| (0..counts[size as usize]).map(move |_| size));
        let ways = (0..).zip(sizes).map(|(taken, size)| match all_differ {
            true => size.min(digits.saturating_sub(taken)).max(1),
            false => size,
        });
        ways.map(u64::from).fold(1, u64::saturating_mul)
    }
}
