//! A table of results that also holds the calls under way, so that a cycle shows at once.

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

/// Finds the entry of a call under way without its input: no other such call has the same depth.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    hash: u64,
    depth: usize,
}

#[derive(Clone)]
enum State<O> {
    UnderWay(usize),
    Known(O),
}

#[derive(Clone)]
pub(crate) struct Table<I, O> {
    entries: HashTable<(I, State<O>)>,
    hasher: DefaultHashBuilder,
    under_way: usize,
}

impl<I, O> Table<I, O> {
    pub(crate) fn new() -> Self {
        Self {
            entries: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            under_way: 0,
        }
    }

    /// The number of results.
    pub(super) fn len(&self) -> usize {
        self.entries.len() - self.under_way
    }

    #[inline]
    pub(crate) fn recall(&mut self, input: &I, depth: usize) -> Recalled<O, Ticket>
    where
        I: Clone + Eq + Hash,
        O: Clone,
    {
        let hash = self.hasher.hash_one(input);
        match self.entries.find(hash, |(known, _)| known == input) {
            Some((_, State::Known(output))) => Recalled::Known(output.clone()),
            Some(&(_, State::UnderWay(depth))) => Recalled::UnderWay(depth),
            None => {
                let entry = (input.clone(), State::UnderWay(depth));
                let rehash = |(input, _): &(I, _)| self.hasher.hash_one(input);
                self.entries.insert_unique(hash, entry, rehash);
                self.under_way += 1;
                Recalled::New(Ticket { hash, depth })
            }
        }
    }

    #[inline]
    pub(crate) fn store(&mut self, ticket: Ticket, output: O) {
        let is_own = |entry: &(I, _)| matches!(entry.1, State::UnderWay(at) if at == ticket.depth);
        if let Some((_, state)) = self.entries.find_mut(ticket.hash, is_own) {
            *state = State::Known(output);
            self.under_way -= 1;
        }
    }

    /// The depths and inputs of the calls under way from a depth on, in no order.
    pub(crate) fn under_way(&self, from_depth: usize) -> impl Iterator<Item = (usize, &I)> {
        (self.entries.iter()).filter_map(move |(input, state)| match *state {
            State::UnderWay(depth) if depth >= from_depth => Some((depth, input)),
            _ => None,
        })
    }

    /// Forgets the calls under way from a depth on.
    pub(crate) fn abandon(&mut self, from_depth: usize) {
        if self.under_way > 0 {
            let results = self.len();
            let is_lost = |state: &_| matches!(*state, State::UnderWay(at) if at >= from_depth);
            self.entries.retain(|(_, state)| !is_lost(state));
            self.under_way = self.entries.len() - results;
        }
    }
}
