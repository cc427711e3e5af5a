//! Sets of digits as words to compute with.

use backtrack::constraint::{Contradiction, Scope};
use grid_bitset::{BitSet, Members};

use crate::Candidates;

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
fn up_to(last: i64) -> Bits {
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

/// The candidates of the cell at a position of a propagator's scope.
#[inline(always)]
pub(super) fn get(scope: &Scope<'_>, at: usize) -> Bits {
    scope.mask(at, 1)
}

/// Keeps only the candidates that are `allowed`.
#[inline(always)]
pub(super) fn keep(scope: &mut Scope<'_>, at: usize, allowed: Bits) -> Outcome {
    scope.keep_mask(at, 1, allowed)
}
