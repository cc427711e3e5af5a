//! Makes the events of plain functions lazy.
//!
//! A plain function cannot be set aside, so it runs on a thread of its own. That thread and the
//! iterator take turns: it waits after each event until the next is asked for.

use alloc::string::String;
use core::panic::AssertUnwindSafe;
use std::panic::{catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::Builder;

use super::Watch;
use super::reporter::{Message, Reporter};
use super::run::Listener;
use crate::tools::Notice;
use crate::{Events, RunError};

/// The stack for whatever the deepest call does besides recursing.
const SPARE_STACK: usize = 1 << 20;

/// The iterator's end.
struct Notices {
    requests: Sender<()>,
    messages: Receiver<Message>,
}

impl Iterator for Notices {
    type Item = Notice<String, String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.requests.send(()).ok()?;
        let message = self.messages.recv().ok()?;
        Some(message.unwrap_or_else(|cause| resume_unwind(cause)))
    }
}

/// Stops the run, and waits until its locals are dropped.
impl Drop for Notices {
    fn drop(&mut self) {
        self.requests = channel().0;
        self.messages.iter().for_each(drop);
    }
}

impl Watch {
    /// The calls and returns that `work` makes, lazily, each with the stack at that moment.
    ///
    /// An event's input is the call as it is written, and its output is the result as text. `work`
    /// runs on a thread of its own, which has room for any [`stack_bytes`](Self::stack_bytes), so
    /// `move` its arguments into it.
    ///
    /// ```
    /// use recursion_basics::{Watch, recursive};
    ///
    /// recursive! {
    ///     fn fib(n: u32) -> u64 { if n < 2 { n.into() } else { fib(n - 1) + fib(n - 2) } }
    /// }
    ///
    /// let third = Watch::new().events(|| fib(90)).nth(2).unwrap()?;
    /// assert!(third.stack().eq(["fib(88)", "fib(89)", "fib(90)"]));
    /// # Ok::<(), recursion_basics::RunError>(())
    /// ```
    pub fn events<T>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Events<'static, String, String> {
        let ((requests, wanted), (sender, messages)) = (channel(), channel());
        let mut watch = self.clone();
        let work = move || drop(work());
        let job = move || {
            if wanted.recv().is_err() {
                // The iterator waits only for the sender, so what the work holds must go first.
                return drop(work);
            }
            let listener = Listener::Reporter(Reporter {
                messages: sender.clone(),
                requests: wanted,
            });
            let last = match catch_unwind(AssertUnwindSafe(|| watch.watch(listener, work))) {
                Ok((_, Ok(()))) => return,
                Ok((_, Err(error))) => Ok(Notice::Stop(error)),
                Err(cause) => Err(cause),
            };
            sender.send(last).ok();
        };
        // No system has a stack of half the address space, and sizes near the end of it overflow.
        let bytes = self.limits.stack_bytes.min(usize::MAX / 2) + SPARE_STACK;
        let started = Builder::new().stack_size(bytes).spawn(job);
        let failure = started.err().map(|_| Notice::Stop(RunError::OutOfMemory));
        Events::new(failure.into_iter().chain(Notices { requests, messages }))
    }
}
