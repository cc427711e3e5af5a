//! Magic series: the sets of numbers that can be a line of a square of order 5 or less.

use alloc::vec::Vec;

/// A set of the numbers 1 to 25, as bits 0 to 24.
pub(super) type Series = u32;

/// Every set of `order` numbers up to its square that sum to the magic constant.
pub(super) fn all_series(order: u32) -> Vec<Series> {
    let (mut all, most) = (Vec::new(), order * order);
    extend(&mut all, 0, order, most, order * (most + 1) / 2);
    all
}

/// Adds every way to grow `chosen` by `left` numbers up to `most` that sum to `rest`.
fn extend(all: &mut Vec<Series>, chosen: Series, left: u32, most: u32, rest: u32) {
    if left == 0 {
        return all.extend((rest == 0).then_some(chosen));
    }
    for number in rest.div_ceil(left).max(1)..=most.min(rest) {
        let chosen = chosen | 1 << (number - 1);
        extend(all, chosen, left - 1, number - 1, rest - number);
    }
}

/// The set of the least number that is not `used`.
pub(super) fn least_outside(used: Series) -> Series {
    !used & (used + 1)
}

/// The middle number of order 5, which is its own complement.
pub(super) const THIRTEEN: Series = 1 << 12;

/// A series of order 5, with each number k replaced by 26 − k.
pub(super) fn complement(series: Series) -> Series {
    series.reverse_bits() >> 7
}

/// The same for a series and its complement, and for no other.
pub(super) fn rank(series: Series) -> Series {
    series.min(complement(series))
}
