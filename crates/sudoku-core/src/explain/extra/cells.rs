//! A set of cells whose type does not depend on the size of the grid.
//!
//! The finders of this folder are therefore compiled once. The first 128 cells are held in place, so
//! a grid of side 11 or less never allocates.

use alloc::{boxed::Box, vec::Vec};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Places in reading order, or in any other list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cells {
    low: [u64; 2],
    /// The further words. The last is never 0.
    high: Box<[u64]>,
}

impl Cells {
    /// There must be two words or more.
    pub(super) fn from_words(words: &[u64]) -> Self {
        let end = words.iter().rposition(|&word| word != 0).unwrap_or(0);
        Self {
            low: [words[0], words[1]],
            high: words[2..=end.max(1)].into(),
        }
    }

    #[inline]
    pub(super) fn one(cell: usize) -> Self {
        if cell >= 128 {
            return Self::one_high(cell);
        }
        let bits = 1_u128 << cell;
        Self {
            low: [bits as u64, (bits >> 64) as u64],
            high: Box::default(),
        }
    }

    #[cold]
    fn one_high(cell: usize) -> Self {
        let mut words = alloc::vec![0; cell / 64 + 1];
        words[cell / 64] = 1 << (cell % 64);
        Self::from_words(&words)
    }

    #[inline]
    fn word(&self, index: usize) -> Option<u64> {
        (self.low.get(index).or_else(|| self.high.get(index - 2))).copied()
    }

    pub(super) fn insert(&mut self, cell: usize) {
        *self |= &Self::one(cell);
    }

    #[inline]
    pub(super) fn contains(&self, cell: usize) -> bool {
        self.word(cell / 64).unwrap_or(0) >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.low == [0; 2] && self.high.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones()).sum::<u32>();
        (count(&self.low) + count(&self.high)) as usize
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
        (self.low[0] & !other.low[0]) | (self.low[1] & !other.low[1]) == 0
            && (self.high.is_empty() || !any(&self.high, &other.high, !0))
    }

    #[inline]
    pub(super) fn is_disjoint(&self, other: &Self) -> bool {
        (self.low[0] & other.low[0]) | (self.low[1] & other.low[1]) == 0
            && (self.high.is_empty() || !any(&self.high, &other.high, 0))
    }

    #[inline]
    pub(super) fn iter(&self) -> Members<'_> {
        Members {
            cells: self,
            index: 0,
            word: self.low[0],
        }
    }
}

/// Whether `a` meets `b`, once the bits of `flip` are flipped in each word of that.
#[cold]
fn any(a: &[u64], b: &[u64], flip: u64) -> bool {
    (a.iter().enumerate()).any(|(n, word)| word & (b.get(n).unwrap_or(&0) ^ flip) != 0)
}

#[cold]
fn combine(a: &[u64], b: &[u64], operation: fn(u64, u64) -> u64) -> Box<[u64]> {
    let word = |n: usize| operation(*a.get(n).unwrap_or(&0), *b.get(n).unwrap_or(&0));
    let last = (0..a.len().max(b.len())).rfind(|&n| word(n) != 0);
    Vec::from_iter((0..last.map_or(0, |last| last + 1)).map(word)).into()
}

macro_rules! operators {
    ($($name:ident $method:ident $assign:ident $assign_method:ident $operation:expr;)*) => {$(
        impl $assign<&Cells> for Cells {
            #[inline]
            fn $assign_method(&mut self, other: &Cells) {
                *self = (&*self).$method(other);
            }
        }

        #[allow(clippy::suspicious_arithmetic_impl, reason = "the difference of sets is a mask")]
        impl $name<&Cells> for &Cells {
            type Output = Cells;

            #[inline]
            fn $method(self, other: &Cells) -> Cells {
                let operation: fn(u64, u64) -> u64 = $operation;
                Cells {
                    low: [operation(self.low[0], other.low[0]), operation(self.low[1], other.low[1])],
                    high: match self.high.is_empty() && other.high.is_empty() {
                        true => Box::default(),
                        false => combine(&self.high, &other.high, operation),
                    },
                }
            }
        }

        impl $name<&Cells> for Cells {
            type Output = Cells;

            #[inline]
            fn $method(self, other: &Cells) -> Cells {
                (&self).$method(other)
            }
        }
    )*};
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign |a, b| a & b;
    BitOr bitor BitOrAssign bitor_assign |a, b| a | b;
    Sub sub SubAssign sub_assign |a, b| a & !b;
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The members of a set, from the least.
pub(super) struct Members<'a> {
    cells: &'a Cells,
    index: usize,
    word: u64,
}

impl Iterator for Members<'_> {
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
        }
    }
}
