//! Sets of digits as words to compute with, for the propagators that rules have of their own.

use alloc::{vec, vec::Vec};

use backtrack::constraint::{Contradiction, Scope};
use grid_bitset::{BitSet, Members};

use crate::grid::Candidates;

/// A set of digits: bit d for the digit d + 1.
pub(super) type Bits = u64;

/// What a propagator returns.
pub(super) type Outcome = Result<(), Contradiction>;

/// The longest list of sets of digits that is kept.
const MOST_SETS: usize = 526;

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

/// The digits from `first` to `last`, which may be any numbers.
#[inline(always)]
pub(super) fn span(first: i64, last: i64) -> Bits {
    let up_to = |last: i64| Candidates::up_to(last.clamp(0, 64) as usize).bits();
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
    scope.retain_mask(at, 1, allowed)
}

/// The sets of `count` digits from 2 to `top` with this sum, unless they are too many.
pub(super) fn fillings(top: i64, count: i64, sum: i64) -> Option<Vec<Bits>> {
    let (mut found, mut stack) = (Vec::new(), vec![(0, top, count, sum)]);
    while let Some((chosen, top, count, sum)) = stack.pop() {
        let sums = count * (count + 3) / 2..=count * (2 * top + 1 - count) / 2;
        match count {
            _ if count >= top.max(1) || !sums.contains(&sum) => {}
            0 if found.len() == MOST_SETS => return None,
            0 => found.push(chosen),
            // The top digit is left out, or taken.
            _ => stack.extend([
                (chosen, top - 1, count, sum),
                (chosen | span(top, top), top - 1, count - 1, sum - top),
            ]),
        }
    }
    Some(found)
}

/// The sets of `count` digits up to `top` of which every two go together, unless they are too many or
/// take too long to find.
pub(super) fn sets_of(
    top: i64,
    count: usize,
    go_together: &dyn Fn(i64, i64) -> bool,
) -> Option<Vec<Candidates>> {
    let below = |a: i64| (1..a).fold(0, |all, b| all | Bits::from(go_together(a, b)) << (b - 1));
    let partners = Vec::from_iter((1..=top).map(below));
    let (mut found, mut stack) = (Vec::new(), vec![(0, span(1, top))]);
    for _ in 0..64 * MOST_SETS {
        let Some((chosen, free)): Option<(Bits, Bits)> = stack.pop() else {
            return Some(found);
        };
        if chosen.count_ones() as usize == count {
            (found.len() < MOST_SETS).then(|| found.push(Candidates::from_bits(chosen)))?;
        } else if (chosen | free).count_ones() as usize >= count {
            // The greatest free digit is left out, or taken.
            let at = free.ilog2() as usize;
            stack.extend([
                (chosen, free ^ 1 << at),
                (chosen | 1 << at, free & partners[at]),
            ]);
        }
    }
    None
}

/// The digits above the least of `bits`. If that is empty, so is this.
#[inline(always)]
pub(super) fn above_least(bits: Bits) -> Bits {
    bits ^ bits.wrapping_neg()
}

/// The digits below the greatest of `bits`. If that is empty, so is this.
#[inline(always)]
pub(super) fn below_greatest(bits: Bits) -> Bits {
    (Bits::MAX >> 1).unbounded_shr(bits.leading_zeros())
}
