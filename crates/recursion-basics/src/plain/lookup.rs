//! Asks a memoised run for the result of a call, and gives it a new one.

use alloc::string::String;
use core::any::type_name_of_val;
use core::hash::Hash;
use core::marker::PhantomData;

use super::call::Call;
use super::memo::Function;
use super::run::{stop, with_run};
use crate::RunError;
use crate::tools::{EntryIndex, Recalled};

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
            run.memos.add::<K, V>(function, label);
            let recalled = run.memos.table::<K, V>(function)?.recall(&key(), run.depth);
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
                if let Some(table) = run.memos.table::<K, V>(self.function) {
                    table.store(index, result.clone());
                }
            });
        }
        result
    }
}
