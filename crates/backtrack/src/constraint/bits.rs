//! Sets of values as words to compute with.
//!
//! The arithmetic here numbers the bits from 1, and calls such a number a digit.

use grid_bitset::{BitSet, Members};

/// Some of one variable's values. Its [`Scale`](super::scale::Scale) says which bit is which.
pub(super) type Bits = u64;

/// Whether a set has no second member.
#[inline(always)]
pub(super) fn is_single(bits: Bits) -> bool {
    bits & bits.wrapping_sub(1) == 0
}

/// The set of the least member alone.
#[inline(always)]
pub(super) fn lowest(bits: Bits) -> Bits {
    bits & bits.wrapping_neg()
}

/// The set of the greatest member alone, of a set that is not empty.
#[inline(always)]
pub(super) fn highest(bits: Bits) -> Bits {
    1 << 63 >> bits.leading_zeros()
}

/// The lower half of a set's members, rounded down.
#[inline(always)]
pub(super) fn lower_half(bits: Bits) -> Bits {
    bits ^ (0..bits.count_ones() / 2).fold(bits, |left, _| left & (left - 1))
}

/// The position of the lowest bit of a set that is not empty.
#[inline(always)]
pub(super) fn first(bits: Bits) -> usize {
    bits.trailing_zeros() as usize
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

/// The lowest `count` bits, or all.
#[inline(always)]
pub(super) fn low_bits(count: usize) -> Bits {
    if count < 64 { (1 << count) - 1 } else { !0 }
}

/// The positions of the set bits, rising.
#[inline(always)]
pub(super) fn ones(bits: Bits) -> Members<64> {
    BitSet::from_words([bits]).iter()
}

/// Moves each bit up by `by`, or down if that is negative, and drops those that leave the word.
#[inline(always)]
pub(super) fn shift(bits: Bits, by: i64) -> Bits {
    use core::hint::select_unpredictable as select;
    let up = bits.wrapping_shl(by as u32);
    let down = bits.wrapping_shr(by.wrapping_neg() as u32);
    select(by.unsigned_abs() < 64, select(by < 0, down, up), 0)
}

/// For each key below `N`, a power of 2, the union of `of` over the bits of the key.
#[inline(always)]
pub(super) fn unions<const N: usize>(of: impl Fn(usize) -> u16) -> [u16; N] {
    let mut table = [0; N];
    for bit in 0..N.ilog2() as usize {
        let own = of(bit);
        (0..1 << bit).for_each(|key| table[key | 1 << bit] = table[key] | own);
    }
    table
}

/// Runs inlined code with the instructions that count and find bits, where the processor has them.
#[inline(always)]
pub(super) fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(simd) = fearless_simd::Level::try_detect().and_then(fearless_simd::Level::as_avx2) {
        return fearless_simd::Simd::vectorize(simd, work);
    }
    work()
}
