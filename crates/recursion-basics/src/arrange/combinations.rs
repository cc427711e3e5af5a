//! The ways to choose a fixed number of items.

use super::walk::{Cursor, Stage, walk};
use crate::binomial;
use alloc::vec::Vec;

/// Every choice of `k` of the items, in dictionary order of their places. Equal items count as
/// different; [`distinct_combinations`](super::distinct_combinations) counts them as the same. There
/// is one way to choose none, and no way to choose more than there are.
///
/// ```
/// use recursion_basics::arrange::combinations;
///
/// let pairs: Vec<_> = combinations("abcd".chars(), 2).map(String::from_iter).collect();
/// assert_eq!(pairs, ["ab", "ac", "ad", "bc", "bd", "cd"]);
/// ```
pub fn combinations<T: Clone>(items: impl IntoIterator<Item = T>, k: usize) -> Combinations<T> {
    let (cursor, stage) = Picks::first(Vec::from_iter(items), k);
    Combinations { cursor, stage }
}

/// The iterator of [`combinations`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Combinations<T> {
    cursor: Picks<T>,
    stage: Stage,
}

walk!(Combinations);

/// Some of a list of items, by their rising places.
#[derive(Clone, Debug)]
pub(super) struct Picks<T> {
    items: Vec<T>,
    pub(super) places: Vec<usize>,
    /// The items at the first few of `places`: those that have not changed since they were copied.
    pub(super) chosen: Vec<T>,
}

impl<T> Picks<T> {
    /// The first `k` of the items. If there are too few, the walk has ended.
    pub(super) fn first(items: Vec<T>, k: usize) -> (Self, Stage) {
        let (stage, k) = if k <= items.len() {
            (Stage::Fresh, k)
        } else {
            (Stage::Ended, 0)
        };
        let picks = Self {
            items,
            places: (0..k).collect(),
            chosen: Vec::with_capacity(k),
        };
        (picks, stage)
    }

    /// The number of items left out.
    pub(super) fn slack(&self) -> usize {
        self.items.len() - self.places.len()
    }

    /// The ways to choose `count` of the items that lie after the one in `slot`, if that fits.
    fn ways_after(&self, slot: usize, count: usize) -> Option<u128> {
        binomial(
            (self.items.len() - 1 - self.places[slot]) as u64,
            count as u64,
        )
        .ok()
    }

    /// Moves `slot` to `place`, with the later slots right behind it.
    pub(super) fn pack(&mut self, slot: usize, place: usize) {
        self.chosen.truncate(slot);
        for (slot, place) in self.places[slot..].iter_mut().zip(place..) {
            *slot = place;
        }
    }
}

impl<T: Clone> Cursor for Picks<T> {
    type Item = T;

    fn current(&mut self) -> &[T] {
        let changed = &self.places[self.chosen.len()..];
        self.chosen
            .extend(changed.iter().map(|&at| self.items[at].clone()));
        &self.chosen
    }

    fn step(&mut self) -> bool {
        let slack = self.slack();
        let free = (0..self.places.len()).rfind(|&slot| self.places[slot] < slot + slack);
        free.map(|slot| self.pack(slot, self.places[slot] + 1))
            .is_some()
    }

    fn jump(&mut self, mut steps: u128) -> bool {
        let k = self.places.len();
        // Find the first slot that must move, and then settle it and each later one in turn.
        let mut first = k;
        loop {
            let Some(slot) = first.checked_sub(1) else {
                return false;
            };
            first = slot;
            match self.ways_after(slot, k - slot) {
                Some(ways) if ways < steps => steps -= ways,
                _ => break,
            }
        }
        steps -= 1;
        self.chosen.truncate(first);
        let mut place = self.places[first];
        for slot in first..k {
            self.places[slot] = place + 1;
            while let Some(ways) = self.ways_after(slot, k - slot - 1).filter(|&w| w <= steps) {
                steps -= ways;
                self.places[slot] += 1;
            }
            place = self.places[slot];
        }
        true
    }

    fn jump_to_last(&mut self) {
        self.pack(0, self.slack());
    }

    fn later(&self) -> Option<u128> {
        let k = self.places.len();
        (0..k).try_fold(0_u128, |sum, slot| {
            sum.checked_add(self.ways_after(slot, k - slot)?)
        })
    }
}
