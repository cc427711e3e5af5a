//! The digits that a cell may still hold.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::{Digit, MAX_SIDE};

/// A set of digits, such as the pencil marks of a cell. `&`, `|`, `^` and `-` are set algebra.
///
/// ```
/// use sudoku_core::{Candidates, Digit};
///
/// let seen: Candidates = (1..=8).filter_map(Digit::new).collect();
/// let left = Candidates::up_to(9) - seen;
/// assert_eq!(left.single(), Digit::new(9));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Candidates(u64);

impl Candidates {
    /// No digit.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `last`, or to 64 if `last` is larger.
    #[must_use]
    #[inline]
    pub const fn up_to(last: usize) -> Self {
        Self(if last >= MAX_SIDE {
            u64::MAX
        } else {
            (1 << last) - 1
        })
    }

    /// The set whose bit 0 is digit 1, bit 1 digit 2, and so on.
    #[must_use]
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The set as a mask, in which bit 0 is digit 1.
    #[must_use]
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of digits.
    #[must_use]
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    #[must_use]
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    #[must_use]
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Whether every digit of this set is in `other`.
    #[must_use]
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Adds `digit`, and returns whether it was new.
    #[inline]
    pub const fn insert(&mut self, digit: Digit) -> bool {
        let new = !self.contains(digit);
        self.0 |= 1 << digit.index();
        new
    }

    /// Takes `digit` out, and returns whether it was there.
    #[inline]
    pub const fn remove(&mut self, digit: Digit) -> bool {
        let present = self.contains(digit);
        self.0 &= !(1 << digit.index());
        present
    }

    /// The digit, if there is exactly one.
    #[must_use]
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() {
            self.first()
        } else {
            None
        }
    }

    /// The smallest digit.
    #[must_use]
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// The largest digit.
    #[must_use]
    #[inline]
    pub const fn last(self) -> Option<Digit> {
        Digit::new((u64::BITS - self.0.leading_zeros()) as u8)
    }

    /// The digits, smallest first.
    #[inline]
    pub const fn iter(self) -> Digits {
        Digits(self)
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident $assign_op:ident $assign:ident |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Candidates {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_op for Candidates {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
set_operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
set_operator!(BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b);
set_operator!(Sub sub SubAssign sub_assign |a, b| a & !b);

impl From<Digit> for Candidates {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl Extend<Digit> for Candidates {
    fn extend<I: IntoIterator<Item = Digit>>(&mut self, digits: I) {
        digits.into_iter().for_each(|digit| *self |= digit.into());
    }
}

impl FromIterator<Digit> for Candidates {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(digits);
        set
    }
}

impl IntoIterator for Candidates {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The digits of a [`Candidates`], smallest first.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Digits(Candidates);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let bits = self.0.0;
        self.0.0 &= bits.wrapping_sub(1);
        (bits != 0).then(|| Digit::from_index(bits.trailing_zeros() as usize))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Digits {
    fn next_back(&mut self) -> Option<Digit> {
        self.0.last().inspect(|&digit| _ = self.0.remove(digit))
    }
}

impl ExactSizeIterator for Digits {}
impl FusedIterator for Digits {}
