//! What a runner remembers between calls: nothing, or every result.

use core::fmt;
use core::hash::{BuildHasher, Hash};
use core::ops::ControlFlow::{self, Break, Continue};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::Recursion;

/// What a [`Runner`](super::Runner) remembers: `()` for nothing, or a [`Memo`]. Name it in code that
/// takes either sort of runner. The trait is sealed.
pub trait Memory<F: Recursion>: Store<F> {}

impl<F: Recursion> Memory<F> for () {}
impl<F: Recursion<Input: Clone + Eq + Hash, Output: Clone>> Memory<F> for Memo<F> {}

pub trait Store<F: Recursion> {
    /// What a call holds on to until it has a result to store.
    type Key;

    fn recall(&self, input: &F::Input) -> ControlFlow<F::Output, Self::Key>;
    fn store(&mut self, key: Self::Key, output: &F::Output);
}

impl<F: Recursion> Store<F> for () {
    type Key = ();

    #[inline]
    fn recall(&self, _: &F::Input) -> ControlFlow<F::Output> {
        Continue(())
    }

    #[inline]
    fn store(&mut self, (): (), _: &F::Output) {}
}

/// The table of a runner that is [`memoized`](super::Runner::memoized).
pub struct Memo<F: Recursion> {
    results: HashTable<(F::Input, F::Output)>,
    hasher: DefaultHashBuilder,
}

impl<F: Recursion> Memo<F> {
    pub(super) fn new() -> Self {
        Self {
            results: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        }
    }
}

impl<F: Recursion<Input: Clone, Output: Clone>> Clone for Memo<F> {
    fn clone(&self) -> Self {
        Self {
            results: self.results.clone(),
            hasher: self.hasher.clone(),
        }
    }
}

impl<F: Recursion> fmt::Debug for Memo<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memo")
            .field("len", &self.results.len())
            .finish()
    }
}

impl<F: Recursion<Input: Clone + Eq + Hash, Output: Clone>> Store<F> for Memo<F> {
    /// The input and its hash.
    type Key = (F::Input, u64);

    #[inline]
    fn recall(&self, input: &F::Input) -> ControlFlow<F::Output, Self::Key> {
        let hash = self.hasher.hash_one(input);
        match self.results.find(hash, |(known, _)| known == input) {
            Some((_, output)) => Break(output.clone()),
            None => Continue((input.clone(), hash)),
        }
    }

    /// The input was absent when its call began, and a call that reached its own input again
    /// would not end. So there is no need to search a second time.
    #[inline]
    fn store(&mut self, (input, hash): Self::Key, output: &F::Output) {
        let rehash = |(input, _): &(F::Input, _)| self.hasher.hash_one(input);
        self.results
            .insert_unique(hash, (input, output.clone()), rehash);
    }
}
