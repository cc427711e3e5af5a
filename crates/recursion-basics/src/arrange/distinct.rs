//! The distinct ways to choose a fixed number of items, some of which are equal.

use super::combinations::Picks;
use super::walk::{Cursor, Stage, walk};
use alloc::{vec, vec::Vec};

/// Each distinct choice of `k` of the items once, sorted, and in dictionary order. Equal items
/// count as the same, as they do in [`permutations`](super::permutations).
///
/// ```
/// use recursion_basics::arrange::distinct_combinations;
///
/// let pairs: Vec<_> = distinct_combinations("BANANA".chars(), 2).map(String::from_iter).collect();
/// assert_eq!(pairs, ["AA", "AB", "AN", "BN", "NN"]);
/// ```
pub fn distinct_combinations<T: Ord + Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> DistinctCombinations<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    let mut ends = Vec::with_capacity(items.len());
    for run in items.chunk_by(|a, b| a.cmp(b).is_eq()) {
        let end = ends.len() + run.len();
        ends.resize(end, end);
    }
    let (picks, stage) = Picks::first(items, k);
    let cursor = Choice {
        ways: Ways::new(&ends, picks.places.len().min(picks.slack())),
        picks,
        ends,
        rank: 0,
    };
    DistinctCombinations { cursor, stage }
}

/// The iterator of [`distinct_combinations`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct DistinctCombinations<T> {
    cursor: Choice<T>,
    stage: Stage,
}

walk!(DistinctCombinations);

#[derive(Clone, Debug)]
struct Choice<T> {
    /// The items are sorted, so equal ones form runs. Of each run, the first places are chosen.
    picks: Picks<T>,
    /// For each place, where its run ends.
    ends: Vec<usize>,
    /// How many choices come before this one.
    rank: u128,
    ways: Ways,
}

/// The number of distinct choices among the items from the start of each run on.
///
/// For one start, the numbers rise with the size of the choice up to half of the items, and then
/// fall in the same way. So a row holds only the rising half, up to the first number that does not
/// fit, which keeps the table linear in the items.
#[derive(Clone, Debug)]
struct Ways {
    /// By place. Only the start of a run, and the end of all, has a row.
    rows: Vec<Vec<u128>>,
}

impl Ways {
    /// The table for choices that take, or leave, at most `most` items.
    fn new(ends: &[usize], most: usize) -> Self {
        let length = ends.len();
        let mut ways = Self {
            rows: vec![Vec::new(); length + 1],
        };
        ways.rows[length].push(1);
        let is_start = |&place: &usize| place == 0 || ends[place - 1] == place;
        for start in (0..length).rev().filter(is_start) {
            let (end, mut sum) = (ends[start], 0_u128);
            // A choice takes from none to all of this run, and the rest from the later ones.
            let row = (0..=most.min((length - start) / 2)).map_while(|size| {
                if let Some(too_few) = size.checked_sub(end - start + 1) {
                    sum -= ways.get(end, too_few)?;
                }
                sum = sum.checked_add(ways.get(end, size)?)?;
                Some(sum)
            });
            ways.rows[start] = row.collect();
        }
        ways
    }

    /// The choices of `size` items from `start` on, if that fits.
    fn get(&self, start: usize, size: usize) -> Option<u128> {
        match (self.rows.len() - 1 - start).checked_sub(size) {
            Some(left_out) => self.rows[start].get(size.min(left_out)).copied(),
            None => Some(0),
        }
    }
}

impl<T: Clone> Cursor for Choice<T> {
    type Item = T;

    fn current(&mut self) -> &[T] {
        self.picks.current()
    }

    fn step(&mut self) -> bool {
        let slack = self.picks.slack();
        let next = |slot: usize| self.ends[self.picks.places[slot]];
        let Some(slot) = (0..self.picks.places.len()).rfind(|&slot| next(slot) <= slot + slack)
        else {
            return false;
        };
        self.picks.pack(slot, next(slot));
        self.rank += 1;
        true
    }

    fn jump(&mut self, steps: u128) -> bool {
        if self.later().is_some_and(|later| later < steps) {
            return false;
        }
        self.rank += steps;
        let (k, mut skipped, mut start) = (self.picks.places.len(), self.rank, 0);
        self.picks.places.clear();
        self.picks.chosen.clear();
        while self.picks.places.len() < k {
            // The more that a choice takes of this run, the earlier it comes.
            let (end, wanted) = (self.ends[start], k - self.picks.places.len());
            let mut taken = wanted.min(end - start);
            while let Some(ways) = self.ways.get(end, wanted - taken).filter(|&w| w <= skipped) {
                (skipped, taken) = (skipped - ways, taken - 1);
            }
            self.picks.places.extend(start..start + taken);
            start = end;
        }
        true
    }

    fn jump_to_last(&mut self) {
        self.picks.pack(0, self.picks.slack());
    }

    fn later(&self) -> Option<u128> {
        Some(self.ways.get(0, self.picks.places.len())? - 1 - self.rank)
    }
}
