//! What a caller allows a search to spend, and what the search reports back.

use alloc::sync::Arc;
use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering};
#[cfg(feature = "std")]
use std::time::{Duration, Instant};

/// Limits on a search, and a way to watch it.
///
/// A node limit stops a single-threaded search at the same point on every machine. The clock is
/// read only when a deadline is set, so every other budget also works on wasm.
///
/// ```
/// use backtrack::{Budget, CancelFlag};
///
/// let cancel = CancelFlag::new();
/// let budget = Budget::unlimited()
///     .nodes(1_000_000)
///     .cancel_flag(&cancel)
///     .on_progress(|progress| println!("{} nodes", progress.nodes()));
/// assert!(!budget.is_unlimited());
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Budget {
    pub(crate) nodes: Option<u64>,
    #[cfg(feature = "std")]
    pub(crate) deadline: Option<Instant>,
    pub(crate) cancel: Option<CancelFlag>,
    pub(crate) progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Budget {
    /// A budget that never stops a search. This is also the default.
    #[inline]
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Stops a search that has visited `limit` nodes and needs another.
    ///
    /// Every search that is given this budget may spend the whole limit.
    pub fn nodes(mut self, limit: u64) -> Self {
        self.nodes = Some(limit);
        self
    }

    /// Stops a search once `deadline` has passed.
    #[cfg(feature = "std")]
    pub fn deadline(mut self, deadline: Instant) -> Self {
        self.deadline = Some(deadline);
        self
    }

    /// Sets the deadline to `timeout` from now. One too far off for the clock is no deadline.
    #[cfg(feature = "std")]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.deadline = Instant::now().checked_add(timeout);
        self
    }

    /// Stops a search once `flag` is cancelled, from any thread.
    pub fn cancel_flag(mut self, flag: &CancelFlag) -> Self {
        self.cancel = Some(flag.clone());
        self
    }

    /// Calls `report` every several thousand nodes, on whichever thread is searching.
    pub fn on_progress(mut self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(report));
        self
    }

    /// The node limit, if there is one.
    #[must_use]
    pub fn node_limit(&self) -> Option<u64> {
        self.nodes
    }

    /// Whether nothing in this budget can stop a search.
    #[must_use]
    pub fn is_unlimited(&self) -> bool {
        #[cfg(feature = "std")]
        if self.deadline.is_some() {
            return false;
        }
        self.nodes.is_none() && self.cancel.is_none()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("Budget");
        out.field("nodes", &self.nodes);
        #[cfg(feature = "std")]
        out.field("deadline", &self.deadline);
        out.field("cancel", &self.cancel).finish_non_exhaustive()
    }
}

/// A switch that stops searches from outside. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct CancelFlag(Arc<AtomicBool>);

impl CancelFlag {
    /// A flag that is not cancelled.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search whose budget holds this flag.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[must_use]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a running search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub(crate) nodes: u64,
    pub(crate) fraction: Option<f64>,
}

impl Progress {
    /// The nodes visited so far under this budget, by all threads.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// An estimate, from 0 to 1, of how much of the search is done, where the search can make one.
    #[must_use]
    pub fn fraction(&self) -> Option<f64> {
        self.fraction
    }
}

/// Why a search ended before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The node limit was spent.
    #[error("the search was stopped at its node limit")]
    Nodes,
    /// The deadline passed.
    #[error("the search was stopped at its deadline")]
    Deadline,
    /// The cancel flag was set.
    #[error("the search was cancelled")]
    Cancelled,
    /// There was no memory for the working copy of a problem, such as an
    /// [exact cover](crate::cover).
    #[error("there is not enough memory to search the problem")]
    OutOfMemory,
}
