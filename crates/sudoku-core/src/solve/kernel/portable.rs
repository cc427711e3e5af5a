//! The lanes as three 64-bit words, one for each band.

use super::lanes::{BOXES, Lanes, Single, operator};

#[derive(Clone, Copy)]
pub(super) struct Words([u64; 3]);

const ONES: u64 = 0x0001_0001_0001_0001;
/// The top bit of each lane. Subtracting borrows from it rather than from the next lane.
const GUARDS: u64 = ONES << 15;

operator!([] Words: BitAnd::bitand(a, b) => each!(i => a[i] & b[i]));
operator!([] Words: BitOr::bitor(a, b) => each!(i => a[i] | b[i]));
operator!([] Words: BitXor::bitxor(a, b) => each!(i => a[i] ^ b[i]));
operator!([] Words: Add::add(a, b) => each!(i => a[i] + b[i]));
operator!([] Words: Sub::sub(a, b) => each!(i => a[i] - b[i]));

/// A mask of the lanes where `a >= b`.
#[cfg_attr(not(unoptimised), inline(always))]
fn at_least(a: u64, b: u64) -> u64 {
    let guards = ((a | GUARDS) - b) & GUARDS;
    guards - (guards >> 15)
}

/// The lanes of `a` where `b` is zero. Any other lane of `b` carries into its guard, and that bit
/// carries the mask away.
#[cfg_attr(not(unoptimised), inline(always))]
fn where_zero(a: u64, b: u64) -> u64 {
    const MASKS: u64 = GUARDS - ONES;
    a & (((b + MASKS) >> 15 & ONES) + MASKS)
}

impl Lanes for Words {
    type Token = ();

    #[cfg_attr(not(unoptimised), inline(always))]
    fn boxes((): ()) -> Self {
        Self::load((), &BOXES)
    }

    #[inline(never)]
    fn step<R>((): (), step: impl FnOnce() -> R) -> R {
        step()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any_on_each_board(self) -> bool {
        self.any()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn splat(self, value: u16) -> Self {
        Self([u64::from(value) * ONES; 3])
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn without(self, other: Self) -> Self {
        Self(each!(i => self.0[i] & !other.0[i]))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn rest(self) -> Self {
        Self(each!(i => self.0[i] & (self.0[i] + (GUARDS - ONES))))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn if_single(self) -> Self {
        let rest = self.rest();
        Self(each!(i => where_zero(self.0[i], rest.0[i])))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn or_else(self, other: Self) -> Self {
        Self(each!(i => self.0[i] | where_zero(other.0[i], self.0[i])))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn is_zero(self) -> Self {
        Self(each!(i => at_least(0, self.0[i])))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn zero_if_either(self, other: Self) -> Self {
        self.without(other.is_zero())
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn max(self, other: Self) -> Self {
        let larger = Self(each!(i => at_least(self.0[i], other.0[i])));
        self & larger | other.without(larger)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn shift_left(self, bits: u32) -> Self {
        Self(each!(i => self.0[i] << bits))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn along_band(self) -> [Self; 2] {
        [
            Self(each!(i => self.0[i] >> 16 | self.0[i] << 32)),
            Self(each!(i => self.0[i] >> 32 | self.0[i] << 16)),
        ]
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn along_stack(self) -> [Self; 2] {
        let [a, b, c] = self.0;
        [Self([b, c, a]), Self([c, a, b])]
    }
}

impl Single for Words {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn load((): (), lanes: &[u16; 16]) -> Self {
        Self(each!(band => (0..4).fold(0, |word, stack| {
            word | u64::from(lanes[4 * band + stack]) << (16 * stack)
        })))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn store(self) -> [u16; 16] {
        core::array::from_fn(|lane| (self.0[lane / 4 % 3] >> (16 * (lane % 4))) as u16)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }
}
