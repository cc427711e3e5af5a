//! One watched call.

use super::run::{Entry, stop, with_run};
use super::shown::Shown;

/// Keeps the watched path out of the function that tests the flag.
#[cold]
#[inline(never)]
pub fn out_of_line<T>(call: impl FnOnce() -> T) -> T {
    call()
}

/// A call under way.
#[derive(Debug)]
pub struct Call(());

impl Call {
    /// Begins a call, or stops the run at a limit.
    #[inline(never)]
    pub fn enter(
        name: &'static str,
        arguments: &[Shown<'_>],
        has_effects: bool,
        is_memoizable: bool,
    ) -> Self {
        let entry = Entry {
            name,
            arguments,
            has_effects,
            is_memoizable,
        };
        if let Some(Err(error)) = with_run(|run| run.enter(&entry)) {
            stop(error);
        }
        Self(())
    }

    /// Ends the call, or stops the run if no one wants its events any more.
    #[inline(never)]
    pub fn leave(self, results: &[Shown<'_>]) {
        let left = with_run(|run| run.leave(results));
        core::mem::forget(self);
        if let Some(Err(error)) = left {
            stop(error);
        }
    }
}

/// Ends a call whose body has panicked, since a body further up may catch that and go on.
impl Drop for Call {
    fn drop(&mut self) {
        with_run(|run| {
            run.memos.abandon(run.depth);
            // If this fails, so does the next call.
            let _ = run.leave(&[Some(&format_args!("panicked"))]);
        });
    }
}
