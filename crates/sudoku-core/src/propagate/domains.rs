//! Each cell's candidates, and the trail by which changes are followed up and taken back.

use alloc::vec::Vec;

use grid_bitset::{BitSet, Members};

use crate::Candidates;
use crate::rule::Contradiction;

/// A set of digits as a word to compute with: bit d for the digit d + 1.
pub(crate) type Bits = u64;

/// A cell's index in reading order.
pub(crate) type Place = u16;

/// What a propagator returns.
pub(super) type Outcome = Result<(), Contradiction>;

/// Whether a set has no second digit.
#[inline(always)]
pub(crate) fn is_single(bits: Bits) -> bool {
    bits & bits.wrapping_sub(1) == 0
}

/// The set of the least digit alone.
#[inline(always)]
pub(crate) fn lowest(bits: Bits) -> Bits {
    bits & bits.wrapping_neg()
}

/// The least digit of a set that is not empty.
#[inline(always)]
pub(super) fn least(bits: Bits) -> i64 {
    i64::from(bits.trailing_zeros()) + 1
}

/// The greatest digit of a set that is not empty.
#[inline(always)]
pub(super) fn greatest(bits: Bits) -> i64 {
    64 - i64::from(bits.leading_zeros())
}

/// The digits that are at most `last`, which may be any number.
#[inline(always)]
pub(super) fn up_to(last: i64) -> Bits {
    Candidates::up_to(last.clamp(0, 64) as usize).bits()
}

/// The digits from `first` to `last`.
#[inline(always)]
pub(super) fn span(first: i64, last: i64) -> Bits {
    up_to(last) & !up_to(first - 1)
}

/// The positions of the set bits, rising.
#[inline(always)]
pub(super) fn ones(bits: u64) -> Members<64> {
    BitSet::from_words([bits]).iter()
}

/// Fails unless `holds`.
#[inline(always)]
pub(super) fn require(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Contradiction) }
}

/// A cell lost candidates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    before: Bits,
    pub(super) place: Place,
    /// It was left with one.
    pub(super) fixed: bool,
}

/// The candidates of all cells. No cell is ever left with none.
#[derive(Clone, Debug)]
pub(super) struct Domains {
    pub(super) cells: Vec<Bits>,
    pub(super) trail: Vec<Change>,
}

impl Domains {
    #[inline(always)]
    pub(super) fn get(&self, place: Place) -> Bits {
        self.cells[usize::from(place)]
    }

    /// Bit i tells whether the ith of up to 64 cells may hold one of `digits`. Gathering them
    /// before acting spares a branch for each cell that the processor could not predict.
    #[inline(always)]
    pub(super) fn holders(&self, places: &[Place], digits: Bits) -> u64 {
        (places.iter().rev()).fold(0, |all, &at| {
            2 * all + u64::from(self.get(at) & digits != 0)
        })
    }

    /// Keeps only the `allowed` candidates in each of up to 64 cells.
    #[inline(always)]
    pub(super) fn keep_all(&mut self, places: &[Place], allowed: Bits) -> Outcome {
        ones(self.holders(places, !allowed)).try_for_each(|at| self.keep(places[at], allowed))
    }

    /// Keeps only the candidates that are `allowed`.
    #[inline(always)]
    pub(super) fn keep(&mut self, place: Place, allowed: Bits) -> Outcome {
        let cell = &mut self.cells[usize::from(place)];
        let (before, after) = (*cell, *cell & allowed);
        if after != before {
            require(after != 0)?;
            *cell = after;
            let fixed = is_single(after);
            self.trail.push(Change {
                before,
                place,
                fixed,
            });
        }
        Ok(())
    }

    /// Takes back all but the first `length` changes.
    pub(super) fn rewind(&mut self, length: usize) {
        for change in self.trail.drain(length..).rev() {
            self.cells[usize::from(change.place)] = change.before;
        }
    }
}
