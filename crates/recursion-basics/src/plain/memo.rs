//! The results of the functions of one run, each in a table of its own types.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::any::{Any, type_name_of_val};
use core::hash::Hash;
use core::marker::PhantomData;
use core::ptr;

use super::call::Call;
use super::run::{stop, with_run};
use crate::RunError;
use crate::tools::{EntryIndex, Recalled, Table};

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
struct Function {
    place: &'static u8,
    instance: &'static str,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.place, other.place) && self.instance == other.instance
    }
}

#[derive(Default)]
pub(super) struct Memos(Vec<(Function, Box<dyn AnyMemo>)>);

impl Memos {
    fn find<K: 'static, V: 'static>(&mut self, function: Function) -> Option<&mut Memo<K, V>> {
        let mut own = self.0.iter_mut().filter(|(other, _)| *other == function);
        own.find_map(|(_, memo)| (&mut **memo as &mut dyn Any).downcast_mut())
    }

    /// The calls under way from a depth on, and the first of them again.
    fn cycle(&self, from_depth: usize) -> Vec<String> {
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

/// The result of a call, or where to keep it.
#[derive(Debug)]
pub struct Lookup<K, V> {
    function: Function,
    /// `None` if the run keeps no results.
    recalled: Option<Recalled<V, EntryIndex>>,
    key: PhantomData<K>,
}

impl Call {
    /// Looks for the result of this call, if the run is memoised. It stops the run at a cycle.
    #[inline(never)]
    pub fn recall<K: Clone + Eq + Hash + 'static, V: Clone + 'static>(
        &self,
        place: &'static u8,
        key: impl FnOnce() -> K,
        label: fn(&K) -> String,
    ) -> Lookup<K, V> {
        let instance = type_name_of_val(&key);
        let function = Function { place, instance };
        let mut cycle_length = None;
        let recalled = with_run(|run| {
            if !run.is_memoized {
                return None;
            }
            if run.memos.find::<K, V>(function).is_none() {
                let table = Table::<K, V>::new();
                let memo = Box::new(Memo { table, label });
                run.memos.0.push((function, memo));
            }
            let recalled = run.memos.find(function)?.table.recall(&key(), run.depth);
            if let Recalled::UnderWay(depth) = recalled {
                run.cycle = run.memos.cycle(depth);
                cycle_length = Some(run.depth - depth);
            }
            if !matches!(recalled, Recalled::New(_)) {
                run.mark_repeated();
            }
            Some(recalled)
        });
        if let Some(length) = cycle_length {
            stop(RunError::Cycle(length));
        }
        Lookup {
            function,
            recalled: recalled.flatten(),
            key: PhantomData,
        }
    }
}

impl<K: 'static, V: Clone + 'static> Lookup<K, V> {
    /// The result that was found, or else that of `body`, which is then kept.
    #[inline]
    pub fn or_else(self, body: impl FnOnce() -> V) -> V {
        if let Some(Recalled::Known(result)) = self.recalled {
            return result;
        }
        let result = body();
        if let Some(Recalled::New(index)) = self.recalled {
            with_run(|run| {
                if let Some(memo) = run.memos.find::<K, V>(self.function) {
                    memo.table.store(index, result.clone());
                }
            });
        }
        result
    }
}
