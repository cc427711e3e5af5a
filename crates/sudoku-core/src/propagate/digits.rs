//! Sets of digits as words to compute with.

/// A set of digits as a word to compute with: bit d for the digit d + 1.
pub(crate) type Bits = u64;

/// A cell's index in reading order.
pub(crate) type Place = u16;

/// Whether a set has no second digit.
#[inline(always)]
pub(crate) fn is_single(bits: Bits) -> bool {
    bits & bits.wrapping_sub(1) == 0
}
