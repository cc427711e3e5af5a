//! The lanes as a vector: one register with AVX2 and AVX-512, two with SSE, NEON and wasm.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x8, u16x16, u64x4};

use super::lanes::{BOXES, Lanes, Single, look_up, operator, pick_out, rows_by_bits};
use super::marks::{Marks, candidates_of};

#[derive(Clone, Copy)]
pub(super) struct Vector<S: Simd>(pub(super) u16x16<S>);

operator!([S: Simd] Vector<S>: BitAnd::bitand(a, b) => a & b);
operator!([S: Simd] Vector<S>: BitOr::bitor(a, b) => a | b);
operator!([S: Simd] Vector<S>: BitXor::bitxor(a, b) => a ^ b);
operator!([S: Simd] Vector<S>: Add::add(a, b) => a + b);
operator!([S: Simd] Vector<S>: Sub::sub(a, b) => a - b);

/// The methods of [`Lanes`] that treat each lane by itself.
macro_rules! lanewise {
    ($vector:ident) => {
        #[cfg_attr(not(unoptimised), inline(always))]
        fn splat(self, value: u16) -> Self {
            Self($vector::splat(self.0.simd, value))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn without(self, other: Self) -> Self {
            Self(self.0 & !other.0)
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn rest(self) -> Self {
            Self(self.0 & (self.0 - 1))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn if_single(self) -> Self {
            // Twice the lowest bit, less the lane: the lane itself if that is all of it, else negative.
            let less = self.0 - 1;
            Self((self.0 ^ less).saturating_sub(less))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn is_zero(self) -> Self {
            Self(self.0.simd_eq(0).select(self.splat(!0).0, self.splat(0).0))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn or_else(self, other: Self) -> Self {
            Self(self.0.simd_eq(0).select(other.0, self.0))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn zero_if_either(self, other: Self) -> Self {
            Self(self.0.min(other.0))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn max(self, other: Self) -> Self {
            Self(self.0.max(other.0))
        }

        #[cfg_attr(not(unoptimised), inline(always))]
        fn shift_left(self, bits: u32) -> Self {
            Self(self.0 << bits)
        }
    };
}
pub(super) use lanewise;

/// Byte indices that rearrange every 8 bytes by `pattern`.
const fn in_each_band(pattern: [u8; 8]) -> [u8; 32] {
    let mut indices = [0; 32];
    let mut at = 0;
    while at < 32 {
        indices[at] = at as u8 & 8 | pattern[at % 8];
        at += 1;
    }
    indices
}

/// For each value, one byte of its candidates. Both halves are the same.
const fn candidate_bytes(byte: usize) -> [u8; 32] {
    let mut bytes = [0; 32];
    let mut at = 0;
    while at < 32 {
        bytes[at] = candidates_of(at as u8 % 16).to_le_bytes()[byte];
        at += 1;
    }
    bytes
}

/// Times any one candidate, its top four bits are different, and never 0.
const DE_BRUIJN: u16 = 0x135e;

/// The value for those four bits, in both halves.
const VALUE_OF_HASH: [u8; 32] = {
    let mut values = [0; 32];
    let mut bit = 0;
    while bit < 9 {
        let hash = (DE_BRUIJN << bit >> 12) as usize;
        (values[hash], values[hash + 16]) = (bit + 1, bit + 1);
        bit += 1;
    }
    values
};

/// Whether bytes can be shuffled by index. Only baseline x86 cannot.
#[cfg_attr(not(unoptimised), inline(always))]
fn shuffles_bytes<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return _simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    cfg!(target_endian = "little")
}

#[cfg_attr(not(unoptimised), inline(always))]
fn shuffle<S: Simd>(bytes: u8x32<S>, indices: [u8; 32]) -> u8x32<S> {
    bytes.swizzle_dyn_within_blocks(u8x32::simd_from(bytes.simd, indices))
}

impl<S: Simd> Vector<S> {
    /// The value of each lane's one candidate.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn values(self) -> u16x16<S> {
        let hashes: u8x32<S> = ((self.0 * DE_BRUIJN) >> 12).bitcast();
        let values = u8x32::simd_from(self.0.simd, VALUE_OF_HASH);
        values.swizzle_dyn_within_blocks(hashes).bitcast()
    }

    /// Gives each box the lane of the box `STEP` further along its band.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn turn_bands<const STEP: usize>(self) -> Self {
        if shuffles_bytes(self.0.simd) {
            // Byte 7 repeats byte 1. Taking it keeps the compiler from splitting the shuffle in two.
            let indices = const {
                in_each_band(match STEP {
                    1 => [2, 3, 4, 5, 0, 7, 2, 3],
                    _ => [4, 5, 0, 7, 2, 3, 4, 5],
                })
            };
            return Self(shuffle(self.0.bitcast(), indices).bitcast());
        }
        let bands: u64x4<S> = self.0.bitcast();
        let (right, left) = (16 * STEP as u32, 48 - 16 * STEP as u32);
        Self((bands >> right | bands << left).bitcast())
    }
}

impl<S: Simd> Lanes for Vector<S> {
    type Token = S;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn boxes(simd: S) -> Self {
        Self::load(simd, &BOXES)
    }

    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[cfg_attr(not(unoptimised), inline(always))]
    fn step<R>(simd: S, step: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn call<S: Simd, R>(simd: S, step: impl FnOnce() -> R) -> R {
            simd.vectorize(step)
        }
        if const { size_of::<S::u16s>() < size_of::<Self>() } {
            call(simd, step)
        } else {
            step()
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any_on_each_board(self) -> bool {
        self.any()
    }

    lanewise!(u16x16);

    #[cfg_attr(not(unoptimised), inline(always))]
    fn along_band(self) -> [Self; 2] {
        [self.turn_bands::<1>(), self.turn_bands::<2>()]
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn along_stack(self) -> [Self; 2] {
        let [a, b, c, _]: [u64; 4] = self.0.bitcast::<u64x4<S>>().into();
        [
            Self(u64x4::simd_from(self.0.simd, [b, c, a, b]).bitcast()),
            Self(u64x4::simd_from(self.0.simd, [c, a, b, c]).bitcast()),
        ]
    }
}

impl<S: Simd> Single for Vector<S> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn load(simd: S, lanes: &[u16; 16]) -> Self {
        Self(u16x16::load_array_ref(simd, lanes))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn from_values(simd: S, bands @ [a, b, c]: [u64; 3]) -> Self {
        if !shuffles_bytes(simd) {
            return Self::load(simd, &look_up(bands));
        }
        let bytes = u64x4::simd_from(simd, [a, b, c, a]).bitcast();
        let values = shuffle(bytes, const { in_each_band([0, 0, 3, 3, 6, 6, 0, 0]) });
        let low = u8x32::simd_from(simd, const { candidate_bytes(0) });
        let high = u8x32::simd_from(simd, const { candidate_bytes(1) });
        let low: u16x16<S> = low.swizzle_dyn_within_blocks(values).bitcast();
        let high: u16x16<S> = high.swizzle_dyn_within_blocks(values).bitcast();
        Self(low & 0x00ff | high & 0xff00)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn from_marks(simd: S, marks: &Marks, r: usize, c: usize) -> Self {
        if !shuffles_bytes(simd) {
            return Self::load(simd, &pick_out(marks, r, c));
        }
        // Eight cells of the row in each band. The last column starts one later, to reach cell 8.
        let [a, b, d] =
            each!(band => u16x8::from_slice(simd, &marks[27 * band + 9 * r + c / 2..][..8]));
        let indices = match c {
            0 => [0, 1, 6, 7, 12, 13, 0, 1],
            _ => [2, 3, 8, 9, 14, 15, 2, 3],
        };
        let indices: u8x32<S> = u64x4::splat(simd, u64::from_le_bytes(indices)).bitcast();
        let even = a
            .combine(d)
            .bitcast::<u8x32<S>>()
            .swizzle_dyn_within_blocks(indices);
        let odd = b
            .combine(a)
            .bitcast::<u8x32<S>>()
            .swizzle_dyn_within_blocks(indices);
        let is_even = u64x4::simd_from(simd, [1, 0, 1, 0]).simd_eq(1);
        Self(
            is_even
                .select(even.bitcast::<u64x4<S>>(), odd.bitcast())
                .bitcast(),
        )
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn to_rows(cells: [Self; 3]) -> [(u64, u8); 3] {
        if !shuffles_bytes(cells[0].0.simd) {
            return rows_by_bits(cells);
        }
        let [left, middle, right] = each!(c => cells[c].values());
        let pairs = shuffle(
            (left | middle << 8).bitcast(),
            const { in_each_band([0, 1, 0, 2, 3, 0, 4, 5]) },
        );
        // The odd bytes of `right` are zero.
        let thirds = shuffle(
            right.bitcast(),
            const { in_each_band([1, 1, 0, 1, 1, 2, 1, 1]) },
        );
        let rows =
            pairs.bitcast::<u64x4<S>>() & 0xffff_00ff_ff00_ffff | thirds.bitcast::<u64x4<S>>();
        let (rows, right): ([u64; 4], [u16; 16]) = (rows.into(), right.into());
        each!(band => (rows[band], right[4 * band + 2] as u8))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn store(self) -> [u16; 16] {
        self.0.into()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any(self) -> bool {
        self.0.bitcast::<u8x32<S>>().simd_eq(0).any_false()
    }
}
