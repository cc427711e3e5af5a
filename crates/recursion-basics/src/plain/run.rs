//! The run that a thread is watching: its limits, its counts, and who hears of its calls.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::cell::Cell;
use core::hash::{Hash, Hasher};
use core::panic::AssertUnwindSafe;
use std::hash::DefaultHasher;
use std::panic::{catch_unwind, resume_unwind};

use hashbrown::HashSet;

use super::memo::Memos;
use super::reporter::Reporter;
use super::shown::{Shown, label, list};
use crate::RunError;
use crate::tools::{Limits, Log, Notice, stack_position};

std::thread_local! {
    /// Whether `RUN` holds a run that has not been stopped. It has no destructor, so that reading
    /// it is one load.
    static IS_WATCHING: Cell<bool> = const { Cell::new(false) };
    static RUN: Cell<Option<Box<Run>>> = const { Cell::new(None) };
}

/// Whether the calls of this thread are watched.
#[inline]
pub fn is_watching() -> bool {
    IS_WATCHING.get()
}

/// Who hears of each call.
pub(super) enum Listener {
    None,
    Counter,
    Log(Box<Log>),
    Reporter(Reporter),
}

/// A call as it begins.
pub(super) struct Entry<'a> {
    pub(super) name: &'static str,
    pub(super) arguments: &'a [Shown<'a>],
    pub(super) has_effects: bool,
    pub(super) is_memoizable: bool,
}

pub(super) struct Run {
    limits: Limits,
    stack_base: usize,
    pub(super) is_memoized: bool,
    pub(super) listener: Listener,
    pub(super) calls: u64,
    pub(super) repeated: u64,
    pub(super) depth: usize,
    pub(super) deepest: usize,
    pub(super) memos: Memos,
    pub(super) cycle: Vec<String>,
    /// In a memoised run, the unmarked functions under way outside the outermost marked call.
    wrappers: Vec<&'static str>,
    /// The fingerprints of the calls so far.
    seen: HashSet<[u64; 2]>,
    error: Option<RunError>,
}

impl Run {
    pub(super) fn new(limits: Limits, is_memoized: bool, listener: Listener) -> Box<Self> {
        Box::new(Self {
            limits,
            stack_base: stack_position(),
            is_memoized,
            listener,
            calls: 0,
            repeated: 0,
            depth: 0,
            deepest: 0,
            memos: Memos::default(),
            cycle: Vec::new(),
            wrappers: Vec::new(),
            seen: HashSet::new(),
            error: None,
        })
    }

    /// Watches the calls that `work` makes, in place of any run that is watching already.
    pub(super) fn watch<T>(
        self: Box<Self>,
        work: impl FnOnce() -> T,
    ) -> (Box<Self>, Result<T, RunError>) {
        let outer = (RUN.replace(Some(self)), IS_WATCHING.replace(true));
        let outcome = catch_unwind(AssertUnwindSafe(work));
        IS_WATCHING.set(outer.1);
        let run = RUN.replace(outer.0).expect("a run is always put back");
        match (outcome, run.error) {
            (Ok(result), None) => (run, Ok(result)),
            (Ok(_), Some(error)) => (run, Err(error)),
            (Err(cause), Some(error)) if cause.is::<Stop>() => (run, Err(error)),
            (Err(cause), _) => resume_unwind(cause),
        }
    }

    #[inline]
    pub(super) fn enter(&mut self, entry: &Entry<'_>) -> Result<(), RunError> {
        if let Some(error) = self.refusal(entry) {
            return Err(error);
        }
        if self.is_wrapper(entry) {
            self.wrappers.push(entry.name);
        }
        self.calls += 1;
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let call = || label(entry.name, entry.arguments);
        // Two calls cannot be compared if an argument cannot be shown.
        let mut is_repeat = || {
            entry.arguments.iter().all(Shown::is_some) && !self.seen.insert(fingerprint(&call()))
        };
        match &mut self.listener {
            Listener::None => {}
            Listener::Counter => self.repeated += u64::from(is_repeat()),
            Listener::Log(log) => log.enter(call, || !entry.has_effects && is_repeat()),
            Listener::Reporter(reporter) => reporter.report(Notice::Call(call()))?,
        }
        Ok(())
    }

    #[inline]
    fn refusal(&self, entry: &Entry<'_>) -> Option<RunError> {
        let limits = self.limits;
        if let Listener::Log(log) = &self.listener
            && let Some(error) = log.refusal()
        {
            Some(error)
        } else if self.calls == limits.calls {
            Some(RunError::TooManyCalls(limits.calls))
        } else if self.depth == limits.depth {
            Some(RunError::TooDeep(limits.depth))
        } else if stack_position().abs_diff(self.stack_base) > limits.stack_bytes {
            Some(RunError::OutOfStack(limits.stack_bytes))
        } else if self.is_wrapper(entry) && self.wrappers.contains(&entry.name) {
            Some(RunError::NotMemoizable)
        } else {
            None
        }
    }

    fn is_wrapper(&self, entry: &Entry<'_>) -> bool {
        self.is_memoized && !entry.is_memoizable && self.depth == self.wrappers.len()
    }

    pub(super) fn mark_repeated(&mut self) {
        if let Listener::Log(log) = &mut self.listener {
            log.mark_repeated();
        }
    }

    #[inline]
    pub(super) fn leave(&mut self, results: &[Shown<'_>]) -> Result<(), RunError> {
        self.depth -= 1;
        if self.depth <= self.wrappers.len() {
            self.wrappers.truncate(self.depth);
            // The arguments that a key leaves out may differ in the next outermost marked call.
            self.memos = Memos::default();
        }
        let result = || {
            list(&Vec::from_iter(
                results.iter().copied().filter(Shown::is_some),
            ))
        };
        match &mut self.listener {
            Listener::None | Listener::Counter => {}
            Listener::Log(log) => log.leave(result),
            Listener::Reporter(reporter) => reporter.report(Notice::Return(result()))?,
        }
        Ok(())
    }
}

/// 128 bits that stand for a call, whose text may hold a whole list that every call is given.
fn fingerprint(call: &str) -> [u64; 2] {
    let mut hasher = DefaultHasher::new();
    call.hash(&mut hasher);
    let first = hasher.finish();
    hasher.write_u8(0);
    [first, hasher.finish()]
}

/// Lends out the thread's run, if it is watching. Meanwhile it is not, so that a `Debug`, `Hash` or
/// `Clone` of the user's may itself call watchable functions.
#[inline]
pub(super) fn with_run<T>(borrower: impl FnOnce(&mut Run) -> T) -> Option<T> {
    struct TakenRun(Option<Box<Run>>);

    impl Drop for TakenRun {
        #[inline]
        fn drop(&mut self) {
            let is_live = self.0.as_ref().is_some_and(|run| run.error.is_none());
            IS_WATCHING.set(is_live);
            RUN.set(self.0.take());
        }
    }

    if !IS_WATCHING.replace(false) {
        return None;
    }
    TakenRun(RUN.take()).0.as_deref_mut().map(borrower)
}

/// What unwinds the stack at a limit.
struct Stop;

/// Ends the run. Calls that destructors make on the way are not watched, and cannot be stopped.
#[cold]
pub(super) fn stop(error: RunError) -> ! {
    with_run(|run| run.error = Some(error));
    if cfg!(panic = "abort") {
        panic!("{error}");
    }
    resume_unwind(Box::new(Stop))
}
