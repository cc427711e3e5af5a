//! The results of the functions of one run, each in a table of its own types.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::any::Any;
use core::ptr;

use crate::tools::Table;

/// The results of one function, and how to name a call of it.
struct Memo<K, V> {
    table: Table<K, V>,
    label: fn(&K) -> String,
}

/// A [`Memo`] of any types.
trait AnyMemo: Any {
    fn under_way(&self, from_depth: usize) -> Vec<(usize, String)>;
    fn abandon(&mut self, from_depth: usize);
}

impl<K: 'static, V: 'static> AnyMemo for Memo<K, V> {
    fn under_way(&self, from_depth: usize) -> Vec<(usize, String)> {
        let calls = self.table.under_way(from_depth);
        calls.map(|(at, key)| (at, (self.label)(key))).collect()
    }

    fn abandon(&mut self, from_depth: usize) {
        self.table.abandon(from_depth);
    }
}

/// Tells functions apart: by a `static` in each, and by the name of a closure in it, which spells
/// out the generic arguments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Function {
    pub(super) place: &'static u8,
    pub(super) instance: &'static str,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.place, other.place) && self.instance == other.instance
    }
}

#[derive(Default)]
pub(super) struct Memos(Vec<(Function, Box<dyn AnyMemo>)>);

impl Memos {
    /// Gives a function its table, unless it has one.
    pub(super) fn add<K: 'static, V: 'static>(
        &mut self,
        function: Function,
        label: fn(&K) -> String,
    ) {
        if self.table::<K, V>(function).is_none() {
            let table = Table::<K, V>::new();
            self.0.push((function, Box::new(Memo { table, label })));
        }
    }

    pub(super) fn table<K: 'static, V: 'static>(
        &mut self,
        function: Function,
    ) -> Option<&mut Table<K, V>> {
        let mut own = self.0.iter_mut().filter(|(other, _)| *other == function);
        let memo: &mut Memo<K, V> =
            own.find_map(|(_, memo)| (&mut **memo as &mut dyn Any).downcast_mut())?;
        Some(&mut memo.table)
    }

    /// The calls under way from a depth on, and the first of them again.
    pub(super) fn cycle(&self, from_depth: usize) -> Vec<String> {
        let calls = self.0.iter().flat_map(|memo| memo.1.under_way(from_depth));
        let mut calls = Vec::from_iter(calls);
        calls.sort_unstable();
        calls.extend(calls.first().cloned());
        calls.into_iter().map(|(_, label)| label).collect()
    }

    /// Forgets the calls under way from a depth on.
    pub(super) fn abandon(&mut self, from_depth: usize) {
        for (_, memo) in &mut self.0 {
            memo.abandon(from_depth);
        }
    }
}
