//! Which value each bit of a set stands for.

use alloc::{sync::Arc, vec::Vec};

use super::bits::{Bits, first, highest, low_bits, ones, shift};

/// Up to 64 values, rising with the bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Bit i is this value plus i.
    Dense(i64),
    Sparse(Arc<[i64]>),
}

/// The values that a variable was declared with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Declared {
    pub(super) scale: Scale,
    pub(super) bits: Bits,
}

impl Declared {
    /// Takes up to 64 values that rise.
    pub(super) fn new(values: &[i64]) -> Self {
        let scale = match *values {
            [least, .., greatest] if greatest.abs_diff(least) >= 64 => Scale::Sparse(values.into()),
            _ => Scale::Dense(values.first().copied().unwrap_or(0)),
        };
        let bits = scale.bits_of(values.iter().copied());
        Self { scale, bits }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = i64> {
        self.scale.values(self.bits)
    }

    /// The greatest absolute value.
    pub(super) fn magnitude(&self) -> u64 {
        let ends = (self.bits != 0).then(|| self.scale.bounds(self.bits));
        ends.map_or(0, |[a, b]| a.unsigned_abs().max(b.unsigned_abs()))
    }
}

impl Scale {
    #[inline(always)]
    pub(super) fn value(&self, bit: usize) -> i64 {
        match self {
            Self::Dense(base) => base + bit as i64,
            Self::Sparse(values) => values[bit],
        }
    }

    pub(super) fn values(&self, bits: Bits) -> impl Iterator<Item = i64> {
        ones(bits).map(|bit| self.value(bit))
    }

    /// The least and the greatest value of a set that is not empty.
    #[inline]
    pub(super) fn bounds(&self, bits: Bits) -> [i64; 2] {
        [bits, highest(bits)].map(|end| self.value(first(end)))
    }

    /// The set of one value, which is empty if the scale lacks it.
    #[inline]
    pub(super) fn bit_of(&self, value: i64) -> Bits {
        match self {
            Self::Dense(base) => shift(1, value.saturating_sub(*base)),
            Self::Sparse(values) => values.binary_search(&value).map_or(0, |bit| 1 << bit),
        }
    }

    pub(super) fn bits_of(&self, values: impl IntoIterator<Item = i64>) -> Bits {
        (values.into_iter()).fold(0, |all, value| all | self.bit_of(value))
    }

    /// The values from `low` to `high`.
    pub(super) fn between(&self, low: i128, high: i128) -> Bits {
        let below = |end: i128| match self {
            Self::Dense(base) => (end - i128::from(*base)).clamp(0, 64) as usize,
            Self::Sparse(values) => values.partition_point(|&value| i128::from(value) < end),
        };
        low_bits(below(high + 1)) & !low_bits(below(low))
    }

    /// The same values on another scale, as far as it has them.
    #[inline(always)]
    pub(super) fn convert(&self, bits: Bits, to: &Self) -> Bits {
        match (self, to) {
            (Self::Dense(from), Self::Dense(to)) => shift(bits, from.saturating_sub(*to)),
            _ => self.convert_each(bits, to),
        }
    }

    fn convert_each(&self, bits: Bits, to: &Self) -> Bits {
        let value = |bit| match self {
            Self::Dense(base) => base.checked_add(bit as i64),
            Self::Sparse(values) => values.get(bit).copied(),
        };
        to.bits_of(ones(bits).filter_map(value))
    }

    /// One scale for all the values of these variables, unless they are more than 64.
    pub(super) fn common<'a>(variables: impl Iterator<Item = &'a Declared>) -> Option<Self> {
        let mut values = Vec::from_iter(variables.flat_map(Declared::values));
        tiny_sort::unstable::sort(&mut values);
        values.dedup();
        (values.len() <= 64).then(|| Declared::new(&values).scale)
    }
}
