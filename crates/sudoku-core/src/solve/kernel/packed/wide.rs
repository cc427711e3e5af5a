//! Three boards in the 32 lanes of a 512-bit vector.
//!
//! ```text
//! seat 0               seat 1               seat 2               spare
//! A B C D E F G H I    A B C D E F G H I    A B C D E F G H I    . . . . .
//! ```
//!
//! The spare lanes hold anything. No shuffle takes from them, and no test looks at them.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32};

use super::super::board::Board;
use super::super::lanes::{Lanes, operator};
use super::super::vector::{Vector, lanewise};
use super::pack::Pack;

#[derive(Clone, Copy)]
pub(in super::super) struct Wide<S: Simd>(u16x32<S>);

operator!([S: Simd] Wide<S>: BitAnd::bitand(a, b) => a & b);
operator!([S: Simd] Wide<S>: BitOr::bitor(a, b) => a | b);
operator!([S: Simd] Wide<S>: BitXor::bitxor(a, b) => a ^ b);
operator!([S: Simd] Wide<S>: Add::add(a, b) => a + b);
operator!([S: Simd] Wide<S>: Sub::sub(a, b) => a - b);

/// The array of `$length` values of `$e`, at compile time.
macro_rules! table {
    ($length:literal, $i:ident => $e:expr) => {{
        let (mut table, mut $i) = ([0; $length], 0);
        while $i < $length {
            table[$i] = $e as _;
            $i += 1;
        }
        table
    }};
}

/// Byte indices that give each box the lane of the box `across` and `down` from it, wrapping.
const fn turn(across: usize, down: usize) -> [u8; 64] {
    table!(64, byte => {
        let (board, band, stack) = (byte / 18 % 3, byte / 6 % 3, byte / 2 % 3);
        // The spare lanes swap their bytes. That keeps the compiler from a slower shuffle of words.
        let half = (byte % 2) ^ (byte / 54);
        18 * board + 6 * ((band + down) % 3) + 2 * ((stack + across) % 3) + half
    })
}

/// For each seat, the byte indices that bring its board to a [`Vector`].
static FROM_SEAT: [[u8; 64]; 3] = each!(seat => table!(64, byte => {
    18 * seat + 6 * (byte / 8 % 4 % 3) + 2 * (byte / 2 % 4 % 3) + byte % 2
}));

/// For each seat, byte indices into a vector and a [`Vector`] that put the second in that seat.
static TO_SEAT: [[u8; 64]; 3] = each!(seat => table!(64, byte => {
    if byte / 18 == seat { 64 + 8 * (byte / 6 % 3) + byte % 6 } else { byte }
}));

/// For each two seats, byte indices into two vectors that bring those boards to seats 0 and 1.
static TO_FIRST_SEATS: [[[u8; 64]; 3]; 3] = each!(first => each!(second => table!(64, byte => {
    if byte < 18 { 18 * first + byte } else { 64 + 18 * second + byte % 18 }
})));

/// For each seat, byte indices that bring its board from a second vector to seat 2 of the first.
static TO_LAST_SEAT: [[u8; 64]; 3] = each!(seat => table!(64, byte => {
    if byte < 36 { byte } else { 64 + 18 * seat + byte % 18 }
}));

/// Nine vectors in memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in super::super) struct Frame([[u16; 32]; 9]);

impl<S: Simd> Wide<S> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn shuffle(self, indices: [u8; 64]) -> Self {
        let bytes: u8x64<S> = self.0.bitcast();
        Self(
            bytes
                .swizzle_dyn(u8x64::simd_from(self.0.simd, indices))
                .bitcast(),
        )
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn shuffle_with(self, other: Self, indices: [u8; 64]) -> Self {
        let (first, second): (u8x64<S>, u8x64<S>) = (self.0.bitcast(), other.0.bitcast());
        Self(
            first
                .concat_swizzle_dyn(second, u8x64::simd_from(self.0.simd, indices))
                .bitcast(),
        )
    }
}

impl<S: Simd> Lanes for Wide<S> {
    type Token = S;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn boxes(simd: S) -> Self {
        let boxes: [u16; 32] = const { table!(32, lane => lane / 3 % 3 * 4 + lane % 3) };
        Self(u16x32::simd_from(simd, boxes))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any_on_each_board(self) -> bool {
        self.nonzero_seats() == 0b111
    }

    lanewise!(u16x32);

    #[cfg_attr(not(unoptimised), inline(always))]
    fn along_band(self) -> [Self; 2] {
        [
            self.shuffle(const { turn(1, 0) }),
            self.shuffle(const { turn(2, 0) }),
        ]
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn along_stack(self) -> [Self; 2] {
        [
            self.shuffle(const { turn(0, 1) }),
            self.shuffle(const { turn(0, 2) }),
        ]
    }
}

impl<S: Simd> Pack for Wide<S> {
    const BOARDS: usize = 3;
    const FRAMES: usize = 1;
    const WHOLE_BOARDS: usize = 3;

    type Single = Vector<S>;
    type Frame = Frame;
    const EMPTY: Frame = Frame([[0; 32]; 9]);

    #[cfg_attr(not(unoptimised), inline(always))]
    fn read(simd: S, frame: &Frame, vector: usize) -> Self {
        Self(u16x32::load_array_ref(simd, &frame.0[vector]))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn write(self, frame: &mut Frame, vector: usize) {
        self.0.store_array(&mut frame.0[vector]);
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn get(simd: S, group: &[Frame], vector: usize, seat: usize) -> Vector<S> {
        let lanes = Self::read(simd, &group[0], vector).shuffle(FROM_SEAT[seat]);
        Vector(lanes.0.split().0)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn set(Vector(lanes): Vector<S>, group: &mut [Frame], vector: usize, seat: usize) {
        let frame = &mut group[0];
        let all = Self::read(lanes.simd, frame, vector);
        all.shuffle_with(Self(lanes.combine(lanes)), TO_SEAT[seat])
            .write(frame, vector);
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn gather(simd: S, frames: &[Frame], slots: &[u8]) -> Board<Self> {
        let slots = each!(seat => usize::from(slots[seat]));
        let from = each!(seat => &frames[slots[seat] / 3]);
        let (two, last) = (
            TO_FIRST_SEATS[slots[0] % 3][slots[1] % 3],
            TO_LAST_SEAT[slots[2] % 3],
        );
        Board(each!(r => each!(c => {
            let [first, second, third] = each!(seat => Self::read(simd, from[seat], 3 * r + c));
            first.shuffle_with(second, two).shuffle_with(third, last)
        })))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn nonzero_seats(self) -> u64 {
        const FIRST: u64 = 1 | 1 << 9 | 1 << 18;
        let lanes = !self.0.simd_eq(0).to_bitmask();
        // Any of a seat's first eight lanes carries into its ninth. The product lines those up.
        let ninths = (((lanes & (0xff * FIRST)) + 0xff * FIRST) | lanes) & FIRST << 8;
        (ninths * 0x1_0101) >> 24 & 0b111
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn first_lanes(self, lanes: &mut [u16]) {
        let all: [u16; 32] = self.0.into();
        each!(seat => lanes[seat] = all[9 * seat]);
    }
}
