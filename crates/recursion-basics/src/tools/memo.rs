//! What a runner remembers between calls: nothing, or every result.

use alloc::vec::Vec;
use core::fmt;
use core::hash::Hash;

use super::Recursion;
use super::table::{EntryIndex, Recalled, Table};

/// What a [`Runner`](super::Runner) remembers: `()` for nothing, or a [`Memo`]. Name it in code that
/// takes either sort of runner. The trait is sealed.
pub trait Memory<F: Recursion>: Store<F> {}

impl<F: Recursion> Memory<F> for () {}
impl<F: Recursion<Input: Clone + Eq + Hash, Output: Clone>> Memory<F> for Memo<F> {}

pub trait Store<F: Recursion> {
    /// What a call holds on to until it has a result to store.
    type Key;

    fn keeps_results() -> bool
    where
        Self: Sized;

    /// Forgets the calls that an earlier run left unfinished.
    fn begin(&mut self) {}
    fn recall(&mut self, input: &F::Input, depth: usize) -> Recalled<F::Output, Self::Key>;
    fn store(&mut self, key: Self::Key, output: &F::Output);
}

impl<F: Recursion> Store<F> for () {
    type Key = ();

    fn keeps_results() -> bool {
        false
    }

    #[inline]
    fn recall(&mut self, _: &F::Input, _: usize) -> Recalled<F::Output, ()> {
        Recalled::New(())
    }

    #[inline]
    fn store(&mut self, (): (), _: &F::Output) {}
}

/// The table of a runner that is [`memoized`](super::Runner::memoized).
pub struct Memo<F: Recursion> {
    table: Table<F::Input, F::Output>,
    pub(super) cycle: Vec<F::Input>,
}

impl<F: Recursion> Memo<F> {
    pub(super) fn new() -> Self {
        Self {
            table: Table::new(),
            cycle: Vec::new(),
        }
    }
}

impl<F: Recursion<Input: Clone, Output: Clone>> Clone for Memo<F> {
    fn clone(&self) -> Self {
        Self {
            table: self.table.clone(),
            cycle: self.cycle.clone(),
        }
    }
}

impl<F: Recursion> fmt::Debug for Memo<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memo")
            .field("len", &self.table.len())
            .finish()
    }
}

impl<F: Recursion<Input: Clone>> Memo<F> {
    #[cold]
    fn keep_cycle(&mut self, from_depth: usize) {
        let calls = self.table.under_way(from_depth);
        self.cycle = calls.map(|(_, input)| input.clone()).collect();
        self.cycle.extend(self.cycle.first().cloned());
    }
}

impl<F: Recursion<Input: Clone + Eq + Hash, Output: Clone>> Store<F> for Memo<F> {
    type Key = EntryIndex;

    fn keeps_results() -> bool {
        true
    }

    fn begin(&mut self) {
        self.table.abandon(0);
        self.cycle.clear();
    }

    #[inline(always)]
    fn recall(&mut self, input: &F::Input, depth: usize) -> Recalled<F::Output, EntryIndex> {
        let recalled = self.table.recall(input, depth);
        if let Recalled::UnderWay(from_depth) = recalled {
            self.keep_cycle(from_depth);
        }
        recalled
    }

    #[inline]
    fn store(&mut self, index: EntryIndex, output: &F::Output) {
        self.table.store(index, output.clone());
    }
}
