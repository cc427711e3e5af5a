//! The running account of a budget: a countdown in the hot loop, and a check when it runs out.

#[cfg(target_has_atomic = "64")]
use alloc::sync::Arc;
#[cfg(target_has_atomic = "64")]
use core::sync::atomic::{AtomicU64, Ordering};
#[cfg(feature = "std")]
use std::time::{Duration, Instant};

use crate::{Budget, Progress, Stopped};

/// Nodes between two progress reports, and between checks when nothing is more urgent.
const REPORT_STRIDE: u64 = 1 << 13;
/// Nodes between two looks at a cancel flag. There is no clock to adapt it by, so it is short.
const CANCEL_STRIDE: u64 = 16;
/// The most nodes between two readings of the clock.
#[cfg(feature = "std")]
const CLOCK_STRIDE: u64 = 256;

/// Counts the nodes of one search against a [`Budget`].
///
/// The searches in this workspace hold their own. Use one to put a loop of yours under the same
/// kind of budget. A tick costs a decrement and a branch.
///
/// ```
/// use backtrack::{Budget, Stopped};
///
/// let mut meter = Budget::unlimited().nodes(100).meter();
/// let outcome = (0..1000).try_for_each(|_| meter.tick());
/// assert_eq!((outcome, meter.nodes()), (Err(Stopped::Nodes), 100));
/// ```
#[derive(Debug)]
#[must_use]
pub struct Meter {
    /// Nodes that may still be visited before the next check.
    credit: u64,
    /// Nodes visited once the credit is used up.
    granted: u64,
    next_report: u64,
    /// The most nodes between two looks at a deadline or a cancel flag.
    longest_stride: u64,
    budget: Budget,
    /// The nodes granted to this meter and its forks together.
    #[cfg(target_has_atomic = "64")]
    pool: Option<Arc<AtomicU64>>,
    #[cfg(feature = "std")]
    last_reading: Option<(Instant, u64)>,
}

impl Budget {
    /// Starts spending this budget, for a search loop of your own.
    #[inline]
    pub fn meter(&self) -> Meter {
        Meter::new(self.clone())
    }
}

impl Meter {
    #[inline]
    pub(crate) fn new(budget: Budget) -> Self {
        // A budget with nothing to check needs no first check either.
        let idle = budget.is_unlimited() && budget.progress.is_none();
        let credit = if idle { 1 << 62 } else { 0 };
        Self {
            credit,
            granted: credit,
            next_report: REPORT_STRIDE,
            longest_stride: REPORT_STRIDE,
            budget,
            #[cfg(target_has_atomic = "64")]
            pool: None,
            #[cfg(feature = "std")]
            last_reading: None,
        }
    }

    /// Looks at a deadline or a cancel flag at least every `nodes` nodes, for a search in which
    /// quick nodes may be followed by very slow ones.
    pub(crate) fn looking_every(mut self, nodes: u64) -> Self {
        self.longest_stride = nodes.max(1);
        self
    }

    /// Asks leave to visit one more node.
    ///
    /// # Errors
    /// The budget has run out. The node is not counted.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.spend(1, || None)
    }

    /// Asks leave to visit `nodes` more nodes. `fraction` estimates how much of the search is
    /// done, and is called only when a progress report is due.
    ///
    /// # Errors
    /// The budget has run out, or has fewer nodes left. None of the nodes is counted.
    #[inline]
    pub fn spend(
        &mut self,
        nodes: u64,
        fraction: impl FnOnce() -> Option<f64>,
    ) -> Result<(), Stopped> {
        if self.credit < nodes
            && let Some(nodes) = self.renew(nodes)?
        {
            self.report(nodes, fraction());
        }
        self.credit -= nodes;
        Ok(())
    }

    /// The nodes, at least one, that a loop may visit before it must [`debit`](Self::debit) them.
    #[inline]
    pub(crate) fn credit(
        &mut self,
        fraction: impl FnOnce() -> Option<f64>,
    ) -> Result<u64, Stopped> {
        self.spend(1, fraction)?;
        self.credit += 1;
        Ok(self.credit)
    }

    /// Counts nodes that were visited on [`credit`](Self::credit).
    #[inline]
    pub(crate) fn debit(&mut self, nodes: u64) {
        self.credit -= nodes;
    }

    /// Looks at the cancel flag and the deadline, for work that counts as no node.
    pub(crate) fn poll(&self) -> Result<(), Stopped> {
        if self
            .budget
            .cancel
            .as_ref()
            .is_some_and(crate::CancelFlag::is_cancelled)
        {
            return Err(Stopped::Cancelled);
        }
        #[cfg(feature = "std")]
        if self
            .budget
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Stopped::Deadline);
        }
        Ok(())
    }

    /// The nodes counted by this meter, without those of its forks.
    #[must_use]
    #[inline]
    pub fn nodes(&self) -> u64 {
        self.granted - self.credit
    }

    /// A meter for another thread, which shares this one's node limit and progress reports.
    ///
    /// Together they never pass the limit, but each holds a little of it in advance, so one may
    /// stop a few thousand nodes early.
    #[cfg(target_has_atomic = "64")]
    pub fn fork(&mut self) -> Self {
        let mut fork = Self::new(self.budget.clone()).looking_every(self.longest_stride);
        if fork.credit == 0 {
            let granted = self.granted;
            let pool = self.pool.get_or_insert_with(|| Arc::new(granted.into()));
            fork.pool = Some(Arc::clone(pool));
        }
        fork
    }

    /// Checks the budget and raises the credit to at least `needed`. Returns the nodes to report
    /// if a report is due.
    #[cold]
    fn renew(&mut self, needed: u64) -> Result<Option<u64>, Stopped> {
        let mut stride = REPORT_STRIDE;
        if let Some(flag) = &self.budget.cancel {
            if flag.is_cancelled() {
                return Err(Stopped::Cancelled);
            }
            stride = CANCEL_STRIDE.min(self.longest_stride);
        }
        #[cfg(feature = "std")]
        if let Some(deadline) = self.budget.deadline {
            stride = stride
                .min(self.read_clock(deadline)?)
                .min(self.longest_stride);
        }
        let short = needed - self.credit;
        let (before, grant) = self.draw(short, short.max(stride))?;
        let visited = before.saturating_sub(self.credit);
        self.granted = self.granted.saturating_add(grant);
        self.credit += grant;
        let due = self.budget.progress.is_some() && self.nodes() >= self.next_report;
        Ok(due.then_some(visited))
    }

    /// Takes between `least` and `most` nodes from the limit. Returns the nodes granted before,
    /// and the number taken.
    fn draw(&self, least: u64, most: u64) -> Result<(u64, u64), Stopped> {
        let grant = |before: u64| match self.budget.nodes {
            Some(limit) => Some(most.min(limit - before)).filter(|&grant| grant >= least),
            None => Some(most),
        };
        #[cfg(target_has_atomic = "64")]
        if let Some(pool) = &self.pool {
            let mut before = pool.load(Ordering::Relaxed);
            loop {
                let taken = grant(before).ok_or(Stopped::Nodes)?;
                let after = before.saturating_add(taken);
                match pool.compare_exchange(before, after, Ordering::Relaxed, Ordering::Relaxed) {
                    Ok(_) => return Ok((before, taken)),
                    Err(now) => before = now,
                }
            }
        }
        Ok((self.granted, grant(self.granted).ok_or(Stopped::Nodes)?))
    }

    /// Returns the nodes until the next reading: more while nodes are quick, one when they are slow.
    #[cfg(feature = "std")]
    fn read_clock(&mut self, deadline: Instant) -> Result<u64, Stopped> {
        let now = Instant::now();
        if now >= deadline {
            return Err(Stopped::Deadline);
        }
        let stride = match self.last_reading {
            Some((then, stride)) if now - then < Duration::from_micros(500) => {
                CLOCK_STRIDE.min(2 * stride)
            }
            _ => 1,
        };
        self.last_reading = Some((now, stride));
        Ok(stride)
    }

    #[cold]
    fn report(&mut self, nodes: u64, fraction: Option<f64>) {
        self.next_report = self.nodes().saturating_add(REPORT_STRIDE);
        if let Some(report) = &self.budget.progress {
            let fraction = fraction.filter(|fraction| !fraction.is_nan());
            let fraction = fraction.map(|fraction| fraction.clamp(0.0, 1.0));
            report(Progress { nodes, fraction });
        }
    }
}
