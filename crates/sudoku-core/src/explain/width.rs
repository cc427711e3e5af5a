//! The two kinds of set that the pattern finders are compiled for.
//!
//! Their speed is that of a rating, so a 9×9 grid has a set of two words. All larger grids share one
//! whose width is chosen at run time: a fixed one for side 25 is up to 1.8 times as quick, but each
//! further width is another copy of every finder to compile.

use alloc::vec::Vec;

use grid_bitset::BitSet;

use super::cells::Growing;

/// For a side of 11 or less.
pub(crate) type Narrow = BitSet<128, 2>;

/// For any side. Up to 25 it never allocates.
pub(crate) type Wide = Growing<10>;

/// One thing, at the width of a puzzle.
#[derive(Clone, Debug)]
pub(crate) enum ByWidth<N, W> {
    Narrow(N),
    Wide(W),
}

/// Runs `$body` on what is inside one [`ByWidth`], or inside two that belong to one puzzle.
macro_rules! by_width {
    ($one:expr, |$a:ident| $body:expr) => {
        match $one {
            $crate::explain::width::ByWidth::Narrow($a) => $body,
            $crate::explain::width::ByWidth::Wide($a) => $body,
        }
    };
    ($one:expr, $other:expr, |$a:ident, $b:ident| $body:expr) => {{
        use $crate::explain::width::ByWidth;
        match ($one, $other) {
            (ByWidth::Narrow($a), ByWidth::Narrow($b)) => $body,
            (ByWidth::Wide($a), ByWidth::Wide($b)) => $body,
            _ => unreachable!("a puzzle has one width"),
        }
    }};
}
pub(crate) use by_width;

/// A set of cells, which go by their places in reading order.
pub(crate) trait Set: Clone + Default + PartialEq {
    /// The words that [`store`](Self::store) takes for a grid of this side.
    fn stride(side: usize) -> usize;
    fn store(&self, words: &mut [u64]);
    fn load(words: &[u64]) -> Self;

    fn and(&self, other: &Self) -> Self;
    fn or(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn insert(&mut self, cell: usize);
    fn remove(&mut self, cell: usize);

    fn len(&self) -> usize;
    fn is_empty(&self) -> bool;
    fn contains(&self, cell: usize) -> bool;
    fn is_subset(&self, other: &Self) -> bool;
    fn is_disjoint(&self, other: &Self) -> bool;

    /// The member that both sets have, if there is just one.
    fn only_in(&self, other: &Self) -> Option<usize>;
    /// Whether the sets share at least two members, and at most `most`.
    fn shares_up_to(&self, other: &Self, most: usize) -> bool;
    /// It is quicker than [`len`](Self::len) for a small `count`.
    fn has_more_than(&self, count: usize) -> bool;

    /// Takes out the least member.
    fn pop_first(&mut self) -> Option<usize>;
    fn iter(&self) -> impl Iterator<Item = usize>;

    fn with(&self, cell: usize) -> Self {
        let mut set = self.clone();
        set.insert(cell);
        set
    }

    #[inline(never)]
    fn of(cells: &[usize]) -> Self {
        let mut set = Self::default();
        for &cell in cells {
            set.insert(cell);
        }
        set
    }

    /// The members, from the least.
    #[inline(never)]
    fn list(&self) -> Vec<usize> {
        let mut cells = Vec::with_capacity(self.len());
        for cell in self.iter() {
            cells.push(cell);
        }
        cells
    }
}

/// Implements methods of [`Set`] that all have one attribute.
macro_rules! each {
    (#[$how:meta] $(fn $name:ident $arguments:tt $(-> $result:ty)? $body:block)*) => {
        $(#[$how] fn $name $arguments $(-> $result)? $body)*
    };
}

/// Without the least member. A few of these are quicker than a count, where the processor's
/// instruction for that cannot be assumed.
#[inline]
fn drop_one(bits: u128) -> u128 {
    bits & bits.wrapping_sub(1)
}

#[inline]
fn bits(set: Narrow) -> u128 {
    let [low, high] = set.words();
    u128::from(high) << 64 | u128::from(low)
}

impl Set for Narrow {
    each! {
        #[inline]
        fn stride(_: usize) -> usize { 2 }
        fn store(&self, words: &mut [u64]) { words.copy_from_slice(&self.words()) }
        fn load(words: &[u64]) -> Self { Self::from_words([words[0], words[1]]) }
        fn and(&self, other: &Self) -> Self { *self & *other }
        fn or(&self, other: &Self) -> Self { *self | *other }
        fn minus(&self, other: &Self) -> Self { *self - *other }
        fn insert(&mut self, cell: usize) { Self::insert(self, cell); }
        fn remove(&mut self, cell: usize) { Self::remove(self, cell); }
        fn len(&self) -> usize { Self::len(*self) }
        fn is_empty(&self) -> bool { Self::is_empty(*self) }
        fn contains(&self, cell: usize) -> bool { Self::contains(self, cell) }
        fn is_subset(&self, other: &Self) -> bool { Self::is_subset(*self, *other) }
        fn is_disjoint(&self, other: &Self) -> bool { Self::is_disjoint(*self, *other) }
        fn pop_first(&mut self) -> Option<usize> { Self::pop_first(self) }
        fn iter(&self) -> impl Iterator<Item = usize> { Self::iter(*self) }
    }

    #[inline]
    fn has_more_than(&self, count: usize) -> bool {
        (0..count).fold(bits(*self), |bits, _| drop_one(bits)) != 0
    }

    #[inline]
    fn only_in(&self, other: &Self) -> Option<usize> {
        let mut both = *self & *other;
        both.pop_first().filter(|_| both.is_empty())
    }

    #[inline]
    fn shares_up_to(&self, other: &Self, most: usize) -> bool {
        let both = bits(*self & *other);
        (drop_one(both) != 0) & ((0..most).fold(both, |bits, _| drop_one(bits)) == 0)
    }
}

// Inlined, these would make the finders several times as large.
impl Set for Wide {
    each! {
        #[inline(never)]
        fn store(&self, words: &mut [u64]) { self.write_words(words) }
        fn load(words: &[u64]) -> Self { Self::from_words(words) }
        fn and(&self, other: &Self) -> Self { self & other }
        fn or(&self, other: &Self) -> Self { self | other }
        fn minus(&self, other: &Self) -> Self { self - other }
        fn insert(&mut self, cell: usize) { Self::insert(self, cell) }
        fn remove(&mut self, cell: usize) { Self::remove(self, cell) }
        fn len(&self) -> usize { Self::len(self) }
        fn is_empty(&self) -> bool { Self::is_empty(self) }
        fn contains(&self, cell: usize) -> bool { Self::contains(self, cell) }
        fn is_subset(&self, other: &Self) -> bool { Self::is_subset(self, other) }
        fn is_disjoint(&self, other: &Self) -> bool { Self::is_disjoint(self, other) }
        fn with(&self, cell: usize) -> Self { let mut set = self.clone(); set.insert(cell); set }
    }

    fn stride(side: usize) -> usize {
        (side * side).div_ceil(64).max(10)
    }

    #[inline(never)]
    fn has_more_than(&self, count: usize) -> bool {
        let bits = self.overlaid(self);
        bits != 0
            && (bits.count_ones() as usize > count || self.count_shared(self, count + 1).0 > count)
    }

    #[inline(never)]
    fn only_in(&self, other: &Self) -> Option<usize> {
        self.overlaid(other).is_power_of_two().then_some(())?;
        let (count, last) = self.count_shared(other, 2);
        (count == 1).then_some(last)
    }

    #[inline(never)]
    fn shares_up_to(&self, other: &Self, most: usize) -> bool {
        (1..=most).contains(&(self.overlaid(other).count_ones() as usize))
            && (2..=most).contains(&self.count_shared(other, most + 1).0)
    }

    #[inline(never)]
    fn pop_first(&mut self) -> Option<usize> {
        self.first().inspect(|&cell| self.remove(cell))
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        Self::iter(self)
    }
}
