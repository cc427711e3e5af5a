//! A set of cells whose type does not depend on the size of the grid.

use alloc::{boxed::Box, vec::Vec};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set that never allocates on a grid of side 11 or less.
pub(super) type Cells = Growing<2>;

/// Places in reading order, or in any other list. The first `N` words are held in place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Growing<const N: usize> {
    low: [u64; N],
    /// The further words. The last is never 0.
    high: Box<[u64]>,
}

impl<const N: usize> Default for Growing<N> {
    #[inline]
    fn default() -> Self {
        Self {
            low: [0; N],
            high: Box::default(),
        }
    }
}

impl<const N: usize> Growing<N> {
    /// There must be `N` words or more.
    pub(super) fn from_words(words: &[u64]) -> Self {
        Self {
            low: core::array::from_fn(|n| words[n]),
            high: trimmed(&words[N..]),
        }
    }

    /// There must be room for them all. The rest is cleared.
    pub(super) fn write_words(&self, words: &mut [u64]) {
        words[..N].copy_from_slice(&self.low);
        for (n, word) in words[N..].iter_mut().enumerate() {
            *word = self.high.get(n).copied().unwrap_or(0);
        }
    }

    #[inline]
    pub(super) fn one(cell: usize) -> Self {
        let mut set = Self::default();
        set.insert(cell);
        set
    }

    #[inline]
    fn word(&self, index: usize) -> Option<u64> {
        (self.low.get(index).or_else(|| self.high.get(index - N))).copied()
    }

    #[inline]
    pub(super) fn insert(&mut self, cell: usize) {
        match self.low.get_mut(cell / 64) {
            Some(word) => *word |= 1 << (cell % 64),
            None => set_high(&mut self.high, cell - 64 * N, true),
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: usize) {
        match self.low.get_mut(cell / 64) {
            Some(word) => *word &= !(1 << (cell % 64)),
            None => set_high(&mut self.high, cell - 64 * N, false),
        }
    }

    #[inline]
    pub(super) fn contains(&self, cell: usize) -> bool {
        self.word(cell / 64).unwrap_or(0) >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        !meet(&self.low, &self.low, 0) && self.high.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones()).sum::<u32>();
        (count(&self.low) + count(&self.high)) as usize
    }

    /// The words that the sets share, laid over each other. They share no fewer members than it has bits.
    #[inline]
    pub(super) fn overlaid(&self, other: &Self) -> u64 {
        overlay(&self.low, &other.low, 0) | overlay(&self.high, &other.high, 0)
    }

    /// How many members the sets share, up to `enough`, and the last of those.
    #[inline]
    pub(super) fn count_shared(&self, other: &Self, enough: usize) -> (usize, usize) {
        let (mut count, mut last) = (0, 0);
        for (start, a, b) in [
            (0, &self.low[..], &other.low[..]),
            (N, &self.high, &other.high),
        ] {
            for (n, (a, b)) in a.iter().zip(b).enumerate() {
                let mut both = a & b;
                while both != 0 {
                    (count, last) = (count + 1, 64 * (start + n) + both.trailing_zeros() as usize);
                    if count == enough {
                        return (count, last);
                    }
                    both &= both - 1;
                }
            }
        }
        (count, last)
    }

    #[inline]
    pub(super) fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// The member, if there is just one.
    pub(super) fn single(&self) -> Option<usize> {
        let mut members = self.iter();
        members.next().filter(|_| members.next().is_none())
    }

    #[inline]
    pub(super) fn is_subset(&self, other: &Self) -> bool {
        !meet(&self.low, &other.low, !0)
            && (self.high.is_empty()
                || self.high.len() <= other.high.len() && !meet_high(&self.high, &other.high, !0))
    }

    #[inline]
    pub(super) fn is_disjoint(&self, other: &Self) -> bool {
        !meet(&self.low, &other.low, 0)
            && (self.high.is_empty() || !meet_high(&self.high, &other.high, 0))
    }

    #[inline]
    pub(super) fn iter(&self) -> Members<'_, N> {
        Members {
            cells: self,
            index: 0,
            word: self.low[0],
        }
    }
}

/// Whether `a` meets `b`, once the bits of `flip` are flipped in each word of that.
#[inline]
fn meet(a: &[u64], b: &[u64], flip: u64) -> bool {
    overlay(a, b, flip) != 0
}

#[inline]
fn overlay(a: &[u64], b: &[u64], flip: u64) -> u64 {
    let mut shared = 0;
    for (a, b) in a.iter().zip(b) {
        shared |= a & (b ^ flip);
    }
    shared
}

#[cold]
fn meet_high(a: &[u64], b: &[u64], flip: u64) -> bool {
    meet(a, b, flip)
}

/// The words up to the last that is not 0.
fn trimmed(words: &[u64]) -> Box<[u64]> {
    match words.iter().rposition(|&word| word != 0) {
        Some(last) => words[..=last].into(),
        None => Box::default(),
    }
}

#[cold]
fn set_high(words: &mut Box<[u64]>, bit: usize, is_on: bool) {
    if is_on && bit / 64 >= words.len() {
        let mut longer = Vec::from(core::mem::take(words));
        longer.resize(bit / 64 + 1, 0);
        *words = longer.into();
    }
    if let Some(word) = words.get_mut(bit / 64) {
        *word = *word & !(1 << (bit % 64)) | u64::from(is_on) << (bit % 64);
    }
    if words.last() == Some(&0) {
        *words = trimmed(words);
    }
}

#[cold]
#[inline(never)]
fn combine(a: &[u64], b: &[u64], operation: impl Fn(u64, u64) -> u64) -> Box<[u64]> {
    let word = |n: usize| operation(*a.get(n).unwrap_or(&0), *b.get(n).unwrap_or(&0));
    let last = (0..a.len().max(b.len())).rfind(|&n| word(n) != 0);
    Vec::from_iter((0..last.map_or(0, |last| last + 1)).map(word)).into()
}

macro_rules! operators {
    ($($name:ident $method:ident $assign:ident $assign_method:ident $operation:path;)*) => {$(
        impl<const N: usize> $assign<&Growing<N>> for Growing<N> {
            #[inline]
            fn $assign_method(&mut self, other: &Growing<N>) {
                *self = (&*self).$method(other);
            }
        }

        #[allow(clippy::suspicious_arithmetic_impl, reason = "the difference of sets is a mask")]
        impl<const N: usize> $name<&Growing<N>> for &Growing<N> {
            type Output = Growing<N>;

            #[inline]
            fn $method(self, other: &Growing<N>) -> Growing<N> {
                let mut low = self.low;
                for (word, &other) in low.iter_mut().zip(&other.low) {
                    *word = $operation(*word, other);
                }
                Growing {
                    low,
                    high: match self.high.is_empty() && other.high.is_empty() {
                        true => Box::default(),
                        false => combine(&self.high, &other.high, $operation),
                    },
                }
            }
        }

        impl<const N: usize> $name<&Growing<N>> for Growing<N> {
            type Output = Growing<N>;

            #[inline]
            fn $method(self, other: &Growing<N>) -> Growing<N> {
                (&self).$method(other)
            }
        }
    )*};
}

#[inline]
fn and_not(a: u64, b: u64) -> u64 {
    a & !b
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign u64::bitand;
    BitOr bitor BitOrAssign bitor_assign u64::bitor;
    Sub sub SubAssign sub_assign and_not;
}

impl<const N: usize> FromIterator<usize> for Growing<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The members of a set, from the least.
pub(super) struct Members<'a, const N: usize> {
    cells: &'a Growing<N>,
    index: usize,
    word: u64,
}

impl<const N: usize> Iterator for Members<'_, N> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.index += 1;
            self.word = self.cells.word(self.index)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(64 * self.index + bit)
    }
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeSet, vec::Vec};

    use proptest::{collection::btree_set, prop_oneof, proptest};

    use super::Cells;

    proptest! {
        #[test]
        fn it_agrees_with_a_tree_set(
            a in btree_set(prop_oneof![0..4_usize, 126..131_usize, 4094..4096_usize], 0..5),
            b in btree_set(prop_oneof![0..4_usize, 126..131_usize, 4094..4096_usize], 0..5),
        ) {
            let cells = |set: &BTreeSet<usize>| Cells::from_iter(set.iter().copied());
            let (x, y) = (cells(&a), cells(&b));
            assert_eq!(Vec::from_iter(x.iter()), Vec::from_iter(a.iter().copied()));
            assert_eq!([&x & &y, &x | &y, &x - &y], [&a & &b, &a | &b, &a - &b].map(|set| cells(&set)));
            assert_eq!((x.is_subset(&y), x.is_disjoint(&y)), (a.is_subset(&b), a.is_disjoint(&b)));
            assert_eq!((x.len(), x.is_empty()), (a.len(), a.is_empty()));
            assert!(b.iter().all(|cell| x.contains(*cell) == a.contains(cell)));
            let shared = Vec::from_iter(a.intersection(&b).copied().take(2));
            assert_eq!(x.count_shared(&y, 2), (shared.len(), *shared.last().unwrap_or(&0)));
            let (mut words, mut rest) = ([1; 64], x.clone());
            x.write_words(&mut words);
            b.iter().for_each(|&cell| rest.remove(cell));
            assert_eq!((Cells::from_words(&words), rest), (x, cells(&(&a - &b))));
        }
    }
}
