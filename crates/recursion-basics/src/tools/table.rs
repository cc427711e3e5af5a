//! A table of results that also holds the calls under way, so that a cycle shows at once.
//!
//! The entries are listed in the order of their first calls, and the hash table holds only their
//! places. So a result is stored without a second search, and recent entries share cache lines.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

/// What is known of an input.
#[derive(Debug)]
pub enum Recalled<O, K> {
    Known(O),
    /// Nothing was, and now its call is under way.
    New(K),
    /// Its call is under way at this depth.
    UnderWay(usize),
}

/// The place of the entry of a call under way.
#[derive(Clone, Copy, Debug)]
pub struct EntryIndex(usize);

#[derive(Clone)]
enum State<O> {
    UnderWay(usize),
    Known(O),
    /// Its call was stopped before it had a result.
    Abandoned,
}

#[derive(Clone)]
pub(crate) struct Table<I, O> {
    entries: Vec<(I, State<O>)>,
    places: HashTable<usize>,
    hasher: DefaultHashBuilder,
    under_way: usize,
}

impl<I, O> Table<I, O> {
    pub(crate) fn new() -> Self {
        Self {
            entries: Vec::new(),
            places: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            under_way: 0,
        }
    }

    /// The number of results.
    pub(super) fn len(&self) -> usize {
        let is_known = |entry: &&(I, _)| matches!(entry.1, State::Known(_));
        self.entries.iter().filter(is_known).count()
    }

    /// Out of line, this would read the input whole just after it was written field by field, which
    /// stalls the processor.
    #[inline(always)]
    pub(crate) fn recall(&mut self, input: &I, depth: usize) -> Recalled<O, EntryIndex>
    where
        I: Clone + Eq + Hash,
        O: Clone,
    {
        let hash = self.hasher.hash_one(input);
        let place = match self.places.find(hash, |&at| self.entries[at].0 == *input) {
            Some(&place) => {
                match &mut self.entries[place].1 {
                    State::Known(output) => return Recalled::Known(output.clone()),
                    State::UnderWay(first) => return Recalled::UnderWay(*first),
                    abandoned => *abandoned = State::UnderWay(depth),
                }
                place
            }
            None => {
                let place = self.entries.len();
                if self.places.len() == self.places.capacity() {
                    self.grow();
                }
                self.entries.push((input.clone(), State::UnderWay(depth)));
                self.places.insert_unique(hash, place, has_room);
                place
            }
        };
        self.under_way += 1;
        Recalled::New(EntryIndex(place))
    }

    /// Makes a larger table of places. It reads the entries in order, which rehashing would not.
    #[cold]
    fn grow(&mut self)
    where
        I: Hash,
    {
        let mut places = HashTable::with_capacity((2 * self.entries.len()).max(28));
        for (place, (input, _)) in self.entries.iter().enumerate() {
            places.insert_unique(self.hasher.hash_one(input), place, has_room);
        }
        self.places = places;
    }

    #[inline]
    pub(crate) fn store(&mut self, EntryIndex(place): EntryIndex, output: O) {
        self.entries[place].1 = State::Known(output);
        self.under_way -= 1;
    }

    /// The depths and inputs of the calls under way from a depth on, outermost first.
    pub(crate) fn under_way(&self, from_depth: usize) -> impl Iterator<Item = (usize, &I)> {
        let calls = (self.entries.iter()).filter_map(|(input, state)| match *state {
            State::UnderWay(depth) if depth >= from_depth => Some((depth, input)),
            _ => None,
        });
        let mut calls = Vec::from_iter(calls);
        calls.sort_unstable_by_key(|&(depth, _)| depth);
        calls.into_iter()
    }

    /// Forgets the calls under way from a depth on.
    pub(crate) fn abandon(&mut self, from_depth: usize) {
        if self.under_way == 0 {
            return;
        }
        for (_, state) in &mut self.entries {
            if matches!(*state, State::UnderWay(depth) if depth >= from_depth) {
                *state = State::Abandoned;
                self.under_way -= 1;
            }
        }
    }
}

/// Stands for the hash that a full table would ask for.
fn has_room(_: &usize) -> u64 {
    unreachable!("the table of places is grown before it is full")
}
