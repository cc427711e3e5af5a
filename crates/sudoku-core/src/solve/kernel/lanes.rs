//! The few vector operations that the kernel is written in.

use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::marks::{Marks, candidates_of};

/// One 16-bit lane for each of the nine boxes, of one board or of several.
///
/// Operands stay below 2¹⁵, masks aside, which leaves the portable back end a guard bit.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// Proof that the processor has the instructions.
    type Token: Copy;

    /// `4 * band + stack` in the lanes of each box.
    fn boxes(token: Self::Token) -> Self;

    /// Runs a step of the search. Where a vector takes several registers, a board does not stay in
    /// them anyway, so there the step is a function of its own. As one function, those back ends take
    /// about twice as long to compile and run no faster.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn step<R>(_: Self::Token, step: impl FnOnce() -> R) -> R {
        step()
    }

    /// Whether every board has a bit set.
    fn any_on_each_board(self) -> bool;

    /// `value` in every lane.
    fn splat(self, value: u16) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// Each lane without its lowest bit.
    fn rest(self) -> Self;

    /// The lanes that have one bit, with zero in the others.
    fn if_single(self) -> Self;

    /// A mask of the lanes that are zero. It covers at least the low 15 bits.
    fn is_zero(self) -> Self;

    /// Each lane, or that of `other` where it is zero.
    fn or_else(self, other: Self) -> Self;

    /// A vector that is zero in just the lanes where either is.
    fn zero_if_either(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// Each lane shifted left, with no bit lost.
    fn shift_left(self, bits: u32) -> Self;

    /// For each box, the next box of its band and the one after, wrapping.
    fn along_band(self) -> [Self; 2];

    /// For each box, the next box of its stack and the one after, wrapping.
    fn along_stack(self) -> [Self; 2];
}

/// The lanes of one board.
///
/// Lane `4 * band + stack` is a box. Index 3 repeats index 0 in both directions, so the spare lanes
/// never need masking:
///
/// ```text
///          stack 0 1 2 (0)
/// band 0         A B C  A
/// band 1         D E F  D
/// band 2         G H I  G
///     (0)        A B C  A
/// ```
pub(super) trait Single: Lanes {
    fn load(token: Self::Token, lanes: &[u16; 16]) -> Self;

    /// Candidates from values: bytes 0, 3 and 6 of `bands[b]` are the values in band `b`.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn from_values(token: Self::Token, bands: [u64; 3]) -> Self {
        Self::load(token, &look_up(bands))
    }

    /// Vector `[r][c]` of the board with these candidates.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn from_marks(token: Self::Token, marks: &Marks, r: usize, c: usize) -> Self {
        Self::load(token, &pick_out(marks, r, c))
    }

    /// From the three vectors of a solved row, its values in each band: eight bytes, and the ninth.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn to_rows(cells: [Self; 3]) -> [(u64, u8); 3] {
        rows_by_bits(cells)
    }

    fn store(self) -> [u16; 16];

    /// Whether any bit is set.
    fn any(self) -> bool;
}

/// [`Lanes::boxes`] for a [`Single`].
pub(super) const BOXES: [u16; 16] = [0, 1, 2, 0, 4, 5, 6, 4, 8, 9, 10, 8, 0, 1, 2, 0];

/// [`Single::from_values`], one cell at a time.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn look_up(bands: [u64; 3]) -> [u16; 16] {
    let mut lanes = [0; 16];
    for (lane, candidates) in lanes.iter_mut().enumerate() {
        let value = bands[lane / 4 % 3] >> (24 * (lane % 4 % 3));
        *candidates = candidates_of(value as u8);
    }
    lanes
}

/// [`Single::from_marks`], one cell at a time.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn pick_out(marks: &Marks, r: usize, c: usize) -> [u16; 16] {
    let [[a, b, d], [e, f, g], [h, i, j]] =
        each!(band => each!(stack => marks[27 * band + 9 * r + 3 * stack + c]));
    [a, b, d, a, e, f, g, e, h, i, j, h, a, b, d, a]
}

/// [`Single::to_rows`], with no shuffle.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn rows_by_bits<V: Single>(cells: [V; 3]) -> [(u64, u8); 3] {
    let [left, middle, right] = each!(c => values_by_bits(cells[c]));
    let (pairs, right) = ((left | middle.shift_left(8)).store(), right.store());
    each!(band => {
        let [a, b, c] = each!(stack => {
            u64::from(pairs[4 * band + stack]) | u64::from(right[4 * band + stack]) << 16
        });
        (a | b << 24 | c << 48, (c >> 16) as u8)
    })
}

/// The value of each lane's one candidate, one bit of the value at a time.
#[cfg_attr(not(unoptimised), inline(always))]
fn values_by_bits<V: Lanes>(v: V) -> V {
    let mut values = v.splat(0);
    for (bit, digits) in [(1, 0x155), (2, 0x066), (4, 0x078), (8, 0x180)] {
        values = values | v.splat(bit).without((v & v.splat(digits)).is_zero());
    }
    values
}

#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn union<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn sum<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

/// Implements a binary operator for a back end.
macro_rules! operator {
    ([$($generics:tt)*] $type:ty: $trait:ident::$method:ident($a:ident, $b:ident) => $e:expr) => {
        impl<$($generics)*> core::ops::$trait for $type {
            type Output = Self;

            #[cfg_attr(not(unoptimised), inline(always))]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($e)
            }
        }
    };
}
pub(super) use operator;
