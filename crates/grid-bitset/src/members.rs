//! Iterates over a bit set.

use crate::BitSet;
use core::iter::FusedIterator;
use core::{array, cmp::Ordering, fmt};

/// The members of a [`BitSet`], smallest first.
#[derive(Clone)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Members<const BITS: usize, const WORDS: usize = 1> {
    /// Up to two words: the members still to come. With more, only the words after `index` count.
    set: BitSet<BITS, WORDS>,
    /// With more than two words: what is left of word `index`, kept apart to stay in a register.
    word: u64,
    index: usize,
}

impl<const BITS: usize, const WORDS: usize> Members<BITS, WORDS> {
    const SHORT: bool = WORDS <= 2;

    #[inline]
    const fn new(set: BitSet<BITS, WORDS>) -> Self {
        Self {
            set,
            word: set.word(0),
            index: 0,
        }
    }

    #[inline]
    fn remaining(&self) -> BitSet<BITS, WORDS> {
        if Self::SHORT {
            return self.set;
        }
        BitSet::from_words(array::from_fn(|i| match i.cmp(&self.index) {
            Ordering::Less => 0,
            Ordering::Equal => self.word,
            Ordering::Greater => self.set.word(i),
        }))
    }
}

impl<const BITS: usize, const WORDS: usize> Iterator for Members<BITS, WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if Self::SHORT {
            return self.set.pop_first();
        }
        while self.word == 0 {
            if self.index + 1 >= WORDS {
                return None;
            }
            self.index += 1;
            self.word = self.set.word(self.index);
        }
        let member = 64 * self.index + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(member)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.remaining().len();
        (length, Some(length))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl<const BITS: usize, const WORDS: usize> DoubleEndedIterator for Members<BITS, WORDS> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        let remaining = self.remaining();
        let last = remaining.last()?;
        *self = Self::new(remaining.without(last));
        Some(last)
    }
}

impl<const BITS: usize, const WORDS: usize> ExactSizeIterator for Members<BITS, WORDS> {}

impl<const BITS: usize, const WORDS: usize> FusedIterator for Members<BITS, WORDS> {}

impl<const BITS: usize, const WORDS: usize> fmt::Debug for Members<BITS, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Members").field(&self.remaining()).finish()
    }
}

impl<const BITS: usize, const WORDS: usize> BitSet<BITS, WORDS> {
    /// The members, smallest first.
    #[inline]
    pub const fn iter(self) -> Members<BITS, WORDS> {
        Members::new(self)
    }
}

impl<const BITS: usize, const WORDS: usize> IntoIterator for BitSet<BITS, WORDS> {
    type Item = usize;
    type IntoIter = Members<BITS, WORDS>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<const BITS: usize, const WORDS: usize> IntoIterator for &BitSet<BITS, WORDS> {
    type Item = usize;
    type IntoIter = Members<BITS, WORDS>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
