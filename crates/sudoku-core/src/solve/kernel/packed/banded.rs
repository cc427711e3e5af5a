//! Four boards in three 256-bit vectors, each of which holds one band of all four.
//!
//! ```text
//!           seat 0     seat 1     seat 2     seat 3
//! frame 0   A B C A    A B C A    A B C A    A B C A
//! frame 1   D E F D    D E F D    D E F D    D E F D
//! frame 2   G H I G    G H I G    G H I G    G H I G
//! ```
//!
//! No lanes repeat a band, and going along a stack takes no shuffle. Gathering four boards would
//! cost what it saves in choosing their guesses, so each is taken by itself for that.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::super::board::Board;
use super::super::lanes::Single;
use super::super::vector::Vector;
use super::pack::Pack;

/// One band of nine vectors, with a word for each seat.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(in super::super) struct Frame([[u64; 4]; 9]);

impl<S: Simd> Pack for Vector<S> {
    const BOARDS: usize = 4;
    const FRAMES: usize = 3;
    const WHOLE_BOARDS: usize = 1;

    type Single = Self;
    type Frame = Frame;
    const EMPTY: Frame = Frame([[0; 4]; 9]);

    #[cfg_attr(not(unoptimised), inline(always))]
    fn read(simd: S, frame: &Frame, vector: usize) -> Self {
        Self(u64x4::load_array_ref(simd, &frame.0[vector]).bitcast())
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn write(self, frame: &mut Frame, vector: usize) {
        self.0
            .bitcast::<u64x4<S>>()
            .store_array(&mut frame.0[vector]);
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn get(simd: S, group: &[Frame], vector: usize, seat: usize) -> Self {
        let [a, b, c] = each!(band => group[band].0[vector][seat]);
        Self(u64x4::simd_from(simd, [a, b, c, a]).bitcast())
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn set(lanes: Self, group: &mut [Frame], vector: usize, seat: usize) {
        let bands: [u64; 4] = lanes.0.bitcast::<u64x4<S>>().into();
        each!(band => group[band].0[vector][seat] = bands[band]);
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn gather(simd: S, frames: &[Frame], slots: &[u8]) -> Board<Self> {
        super::pack::board::<Self>(simd, frames, slots[0].into())
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn nonzero_seats(self) -> u64 {
        self.0.bitcast::<u64x4<S>>().simd_eq(0).to_bitmask() ^ 0b1111
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn first_lanes(self, lanes: &mut [u16]) {
        lanes[0] = self.store()[0];
    }
}
