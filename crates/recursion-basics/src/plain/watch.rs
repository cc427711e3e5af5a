//! The builder that runs plain functions under limits, and what it reports.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::mem;

use grid_bitset::Picture;
use grid_bitset::player::Moment;

use super::run::{Listener, Run, with_run};
use crate::tools::{Limits, Log};
use crate::{Counted, Recording, RunError};

/// Counts, limits, memoises or records the functions of [`recursive!`](crate::recursive).
///
/// Each way to run takes a closure, and sees every call of such a function that the closure makes
/// on this thread. The first call counts, and is at depth 1.
///
/// ```
/// use recursion_basics::{RunError, Watch, recursive};
///
/// recursive! {
///     #[memoizable]
///     fn fib(n: u64) -> u64 {
///         if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
///     }
/// }
///
/// assert_eq!(Watch::new().count(|| fib(10))?.calls(), 177);
/// assert_eq!(Watch::new().max_calls(1000).run(|| fib(90)), Err(RunError::TooManyCalls(1000)));
/// assert_eq!(Watch::new().memoized().run(|| fib(90))?, 2_880_067_194_370_816_120);
/// # Ok::<(), RunError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a watch does nothing until it is run"]
pub struct Watch {
    pub(super) limits: Limits,
    is_memoized: bool,
    levels: usize,
    calls: u64,
    depth: usize,
    cycle: Vec<String>,
}

impl Default for Watch {
    fn default() -> Self {
        Self::new()
    }
}

impl Watch {
    /// A watch whose only limit is on the [stack](Self::stack_bytes).
    pub const fn new() -> Self {
        Self {
            limits: Limits {
                calls: u64::MAX,
                depth: usize::MAX,
                stack_bytes: if cfg!(unix) { 1536 << 10 } else { 768 << 10 },
            },
            is_memoized: false,
            levels: usize::MAX,
            calls: 0,
            depth: 0,
            cycle: Vec::new(),
        }
    }

    /// Limits the calls of each run.
    pub const fn max_calls(mut self, calls: u64) -> Self {
        self.limits.calls = calls;
        self
    }

    /// Limits the depth.
    pub const fn max_depth(mut self, depth: usize) -> Self {
        self.limits.depth = depth;
        self
    }

    /// Sets how much of the thread's stack a run may use, give or take a frame, so that a missing
    /// base case is an error and not a crash. The thread must have that much left.
    ///
    /// The default is 1.5 MiB on Unix and 768 KiB elsewhere, which the main thread and spawned
    /// threads both have. It holds some thousands of calls.
    pub const fn stack_bytes(mut self, bytes: usize) -> Self {
        self.limits.stack_bytes = bytes;
        self
    }

    /// Keeps the results of the functions that are marked `#[memoizable]` until the outermost call
    /// of one returns, and answers a repeated call without running its body. Such a call still counts.
    ///
    /// An unmarked function may start them. If it recurses itself, the mark was probably forgotten,
    /// and the run ends in [`RunError::NotMemoizable`].
    pub const fn memoized(mut self) -> Self {
        self.is_memoized = true;
        self
    }

    /// Makes [`record`](Self::record) draw only the top levels, with their results.
    ///
    /// The calls below are still made, and take none of the cap on nodes. For a run as long as
    /// `fib(90)`, add [`memoized`](Self::memoized) or [`max_calls`](Self::max_calls).
    pub const fn levels(mut self, levels: usize) -> Self {
        self.levels = levels;
        self
    }

    /// Runs `work`.
    ///
    /// # Errors
    ///
    /// At a limit, or if a memoised call needs its own result.
    pub fn run<T>(&mut self, work: impl FnOnce() -> T) -> Result<T, RunError> {
        self.watch(Listener::None, work).1
    }

    /// Runs `work` and counts repeated calls too, for which it keeps a 128-bit hash of the text of
    /// each. A call with an argument that has no `Debug` form never counts as repeated.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn count<T>(&mut self, work: impl FnOnce() -> T) -> Result<Counted<T>, RunError> {
        let (run, result) = self.watch(Listener::Counter, work);
        Ok(Counted {
            output: result?,
            calls: run.calls,
            depth: run.deepest,
            repeated: run.repeated,
        })
    }

    /// Runs `work` and draws each call as `name(arguments) = result`.
    ///
    /// The run stops at the first call past `max_nodes`, and the tree says that it was cut. A call
    /// or result of over 61 characters loses its middle. A call that reads as an earlier one did is
    /// marked as repeated, unless it returns `()` or `Result<(), _>` and so is made for its effects.
    pub fn record<T>(&mut self, max_nodes: usize, work: impl FnOnce() -> T) -> Recording<T> {
        let log = Box::new(Log::new(max_nodes, self.levels));
        let (run, result) = self.watch(Listener::Log(log), work);
        match run.listener {
            Listener::Log(log) => log.finish(result),
            _ => unreachable!("a run keeps its listener"),
        }
    }

    /// Called in a body, adds a step with this picture of the state to the
    /// [page](Recording::to_html) of the run: text, or a [`Drawing`](grid_bitset::Drawing).
    /// `picture` is not called unless the run is being recorded.
    #[inline]
    pub fn show<P: Into<Picture>>(picture: impl FnOnce() -> P) {
        if super::run::is_watching() {
            with_run(|run| {
                if let Listener::Log(log) = &mut run.listener {
                    log.show(Moment::During, || picture().into());
                }
            });
        }
    }

    /// The calls of the latest run, even one that was stopped.
    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The greatest depth of the latest run, even one that was stopped.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// If the latest run ended in [`RunError::Cycle`], the memoised calls from the one that needs
    /// its own result round to the same again. Otherwise none.
    pub fn cycle(&self) -> &[String] {
        &self.cycle
    }

    pub(super) fn watch<T>(
        &mut self,
        listener: Listener,
        work: impl FnOnce() -> T,
    ) -> (Box<Run>, Result<T, RunError>) {
        let (mut run, result) = Run::new(self.limits, self.is_memoized, listener).watch(work);
        (self.calls, self.depth) = (run.calls, run.deepest);
        self.cycle = mem::take(&mut run.cycle);
        (run, result)
    }
}
