//! A `Copy` set of small numbers in a fixed number of machine words.

use core::{fmt, ops};

/// A set of the numbers below `BITS`, kept in `WORDS` words of 64 bits.
///
/// Up to 64 bits, leave `WORDS` out: `BitSet<9>`. Above that, give `BITS / 64` rounded up:
/// `BitSet<81, 2>`. The operators are `|`, `&`, `^`, `-`, `!`, and `<<` and `>>`, which add to and
/// subtract from every member and drop those that leave the range. Sets sort as their
/// [`words`](Self::words) do.
///
/// ```
/// use grid_bitset::BitSet;
///
/// const ENDS: BitSet<81, 2> = BitSet::EMPTY.with(0).with(80);
/// assert_eq!(ENDS, BitSet::from_iter([0, 80]));
/// assert_eq!(ENDS.complement().len(), 79);
/// assert!((ENDS >> 9).iter().eq([71]));
/// ```
///
/// Too few words do not compile:
///
/// ```compile_fail
/// let set = grid_bitset::BitSet::<81>::EMPTY;
/// ```
// Invariant: the bits from `BITS` up are zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitSet<const BITS: usize, const WORDS: usize = 1>([u64; WORDS]);

/// The set whose word `$i` is `$word`. A macro, because a `const fn` cannot call a closure.
macro_rules! by_word {
    ($i:ident => $word:expr) => {{
        let mut set = Self::EMPTY;
        let mut $i = 0;
        while $i < WORDS {
            set.0[$i] = $word;
            $i += 1;
        }
        set
    }};
}

impl<const BITS: usize, const WORDS: usize> BitSet<BITS, WORDS> {
    /// The set with no members.
    pub const EMPTY: Self = {
        assert!(
            BITS <= 64 * WORDS,
            "a BitSet needs one word for every 64 bits"
        );
        Self([0; WORDS])
    };

    /// The set of all numbers below `BITS`.
    pub const FULL: Self = Self::below(BITS);

    /// The numbers below both `end` and `BITS`.
    #[inline]
    pub const fn below(end: usize) -> Self {
        let end = if end < BITS { end } else { BITS };
        by_word!(i => match end.saturating_sub(64 * i) {
            bits @ 0..64 => (1 << bits) - 1,
            _ => u64::MAX,
        })
    }

    /// The set in which `n` is bit `n % 64` of word `n / 64`. Bits from `BITS` up are ignored.
    #[inline]
    pub const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words).intersection(Self::FULL)
    }

    /// The words, laid out as for [`from_words`](Self::from_words).
    #[inline]
    pub const fn words(self) -> [u64; WORDS] {
        self.0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        let (mut count, mut i) = (0, 0);
        while i < WORDS {
            count += self.0[i].count_ones() as usize;
            i += 1;
        }
        count
    }

    /// Whether there are no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let (mut any, mut i) = (0, 0);
        while i < WORDS {
            any |= self.0[i];
            i += 1;
        }
        any == 0
    }

    /// Whether `n` is a member. Numbers from `BITS` up never are.
    #[inline]
    pub const fn contains(&self, n: usize) -> bool {
        n < BITS && (self.0[n / 64] >> (n % 64)) & 1 == 1
    }

    /// Adds `n`, and says whether it is new.
    ///
    /// # Panics
    /// If `n` is `BITS` or more, as indexing does. See [`checked_with`](Self::checked_with).
    #[inline]
    #[track_caller]
    pub const fn insert(&mut self, n: usize) -> bool {
        assert!(n < BITS, "the number is too large for this BitSet");
        let new = !self.contains(n);
        self.0[n / 64] |= 1 << (n % 64);
        new
    }

    /// Removes `n`, and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, n: usize) -> bool {
        let found = self.contains(n);
        if n < BITS {
            self.0[n / 64] &= !(1 << (n % 64));
        }
        found
    }

    /// This set and `n`.
    ///
    /// # Panics
    /// If `n` is `BITS` or more.
    #[must_use]
    #[inline]
    #[track_caller]
    pub const fn with(mut self, n: usize) -> Self {
        self.insert(n);
        self
    }

    /// This set and `n`, or `None` if `n` is `BITS` or more.
    #[must_use]
    #[inline]
    pub const fn checked_with(self, n: usize) -> Option<Self> {
        if n < BITS { Some(self.with(n)) } else { None }
    }

    /// This set less `n`.
    #[must_use]
    #[inline]
    pub const fn without(mut self, n: usize) -> Self {
        self.remove(n);
        self
    }

    /// The members of either set: `|`.
    #[must_use]
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        by_word!(i => self.0[i] | other.0[i])
    }

    /// The members of both sets: `&`.
    #[must_use]
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        by_word!(i => self.0[i] & other.0[i])
    }

    /// The members that `other` lacks: `-`.
    #[must_use]
    #[inline]
    pub const fn difference(self, other: Self) -> Self {
        by_word!(i => self.0[i] & !other.0[i])
    }

    /// The members of exactly one set: `^`.
    #[must_use]
    #[inline]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        by_word!(i => self.0[i] ^ other.0[i])
    }

    /// The numbers below `BITS` that are not members: `!`.
    #[must_use]
    #[inline]
    pub const fn complement(self) -> Self {
        Self::FULL.difference(self)
    }

    /// Whether `other` has every member.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Whether this set has every member of `other`.
    #[inline]
    pub const fn is_superset(self, other: Self) -> bool {
        other.is_subset(self)
    }

    /// Whether the sets share no member.
    #[inline]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// The smallest member.
    #[inline]
    pub const fn first(mut self) -> Option<usize> {
        self.pop_first()
    }

    /// The largest member.
    #[inline]
    pub const fn last(self) -> Option<usize> {
        let mut i = WORDS;
        while i > 0 {
            i -= 1;
            if self.0[i] != 0 {
                return Some(64 * i + self.0[i].ilog2() as usize);
            }
        }
        None
    }

    /// Removes and returns the smallest member.
    #[inline]
    pub const fn pop_first(&mut self) -> Option<usize> {
        // Two words act as one integer, which spares a mispredicted branch between them.
        if let [low, high] = self.0.as_mut_slice() {
            let both = (*high as u128) << 64 | *low as u128;
            if both == 0 {
                return None;
            }
            let rest = both & (both - 1);
            (*low, *high) = (rest as u64, (rest >> 64) as u64);
            return Some(both.trailing_zeros() as usize);
        }
        let mut i = 0;
        while i < WORDS {
            let word = self.0[i];
            if word != 0 {
                self.0[i] = word & (word - 1);
                return Some(64 * i + word.trailing_zeros() as usize);
            }
            i += 1;
        }
        None
    }

    /// Word `i`, or zero if there is none. An index that wrapped below 0 counts as none.
    #[inline]
    pub(crate) const fn word(&self, i: usize) -> u64 {
        if i < WORDS { self.0[i] } else { 0 }
    }

    #[inline]
    fn shifted_up(self, by: usize) -> Self {
        let (words, bits) = (by / 64, (by % 64) as u32);
        Self::FULL
            & by_word!(i => (self.word(i.wrapping_sub(words)) << bits)
            | self.word(i.wrapping_sub(words + 1)).unbounded_shr(64 - bits))
    }

    #[inline]
    fn shifted_down(self, by: usize) -> Self {
        let (words, bits) = (by / 64, (by % 64) as u32);
        by_word!(i => (self.word(i + words) >> bits) | self.word(i + words + 1).unbounded_shl(64 - bits))
    }
}

macro_rules! operators {
    ($($Op:ident $op:ident, $Assign:ident $assign:ident, $Right:ty => $method:ident;)*) => {$(
        impl<const BITS: usize, const WORDS: usize> ops::$Op<$Right> for BitSet<BITS, WORDS> {
            type Output = Self;

            #[inline]
            fn $op(self, right: $Right) -> Self {
                self.$method(right)
            }
        }

        impl<const BITS: usize, const WORDS: usize> ops::$Assign<$Right> for BitSet<BITS, WORDS> {
            #[inline]
            fn $assign(&mut self, right: $Right) {
                *self = self.$method(right);
            }
        }
    )*};
}

operators! {
    BitOr bitor, BitOrAssign bitor_assign, Self => union;
    BitAnd bitand, BitAndAssign bitand_assign, Self => intersection;
    BitXor bitxor, BitXorAssign bitxor_assign, Self => symmetric_difference;
    Sub sub, SubAssign sub_assign, Self => difference;
    Shl shl, ShlAssign shl_assign, usize => shifted_up;
    Shr shr, ShrAssign shr_assign, usize => shifted_down;
}

impl<const BITS: usize, const WORDS: usize> ops::Not for BitSet<BITS, WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.complement()
    }
}

impl<const BITS: usize, const WORDS: usize> Default for BitSet<BITS, WORDS> {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const BITS: usize, const WORDS: usize> fmt::Debug for BitSet<BITS, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// Panics as [`BitSet::insert`] does.
impl<const BITS: usize, const WORDS: usize> Extend<usize> for BitSet<BITS, WORDS> {
    #[inline]
    fn extend<I: IntoIterator<Item = usize>>(&mut self, members: I) {
        *self |= members.into_iter().collect();
    }
}

/// Panics as [`BitSet::insert`] does.
impl<const BITS: usize, const WORDS: usize> FromIterator<usize> for BitSet<BITS, WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}
