//! The fast counter: one frame of each symmetric family, filled in vector lanes.

mod frame;
mod kernel;
#[cfg(test)]
mod tests;
mod worker;

use alloc::vec::Vec;
use core::fmt;

use fearless_simd::Level;

use crate::{Budget, Count, Meter};
use frame::Frame;
pub(super) use worker::Job;
use worker::Worker;

/// A count that can be stopped and resumed, from [`Queens::counter`](super::Queens::counter).
///
/// ```
/// use backtrack::{Budget, Count, queens::Queens};
///
/// let budget = Budget::unlimited().nodes(1000);
/// let mut counter = Queens::new(10)?.budget(&budget).counter();
/// while counter.count().stopped().is_some() {
///     counter.resume(&budget);
/// }
/// assert_eq!(counter.count(), Count::Exact(724));
/// # Ok::<(), backtrack::queens::Error>(())
/// ```
#[must_use = "a counter does nothing until it is asked to count"]
pub struct Counter {
    job: Job,
    level: Level,
    meter: Meter,
    /// The frames of this part, and the next that no worker has taken.
    frames: Vec<Frame>,
    next: usize,
    /// One for each thread that has counted.
    workers: Vec<Worker>,
}

impl Counter {
    pub(super) fn new(job: Job, budget: &Budget) -> Self {
        let all = if job.side < 2 {
            Vec::new()
        } else {
            Frame::all(job.side)
        };
        let ours = (0..).zip(all).filter(|&(at, _)| job.part.contains(at));
        Self {
            job,
            level: Level::try_detect().unwrap_or(Level::baseline()),
            meter: budget.meter(),
            frames: ours.map(|(_, frame)| frame).collect(),
            next: 0,
            workers: Vec::new(),
        }
    }

    /// Counts on this thread. The solutions counted before a stop are included.
    pub fn count(&mut self) -> Count {
        self.add_workers(1);
        let mut turn = || {
            self.next += 1;
            self.next - 1
        };
        let count = |worker: &mut Worker| worker.count(&self.frames, &mut turn, &mut self.meter);
        self.workers.iter_mut().map(count).sum::<Count>() + self.frameless()
    }

    /// Counts on the current rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_count(&mut self) -> Count {
        use core::sync::atomic::{AtomicUsize, Ordering};
        use rayon::prelude::*;

        self.add_workers(rayon::current_num_threads());
        let next = AtomicUsize::new(self.next);
        let turn = || next.fetch_add(1, Ordering::Relaxed);
        let meters: Vec<_> = self.workers.iter().map(|_| self.meter.fork()).collect();
        let workers = self.workers.par_iter_mut().zip(meters);
        let counts =
            workers.map(|(worker, mut meter)| worker.count(&self.frames, turn, &mut meter));
        let count: Count = counts.sum();
        self.next = next.into_inner();
        count + self.frameless()
    }

    /// Gives the count a fresh budget, so that it goes on where it was stopped.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = budget.meter();
        self
    }

    fn add_workers(&mut self, threads: usize) {
        let workers = self.workers.len().max(threads);
        self.workers
            .resize_with(workers, || Worker::new(self.job, self.level));
    }

    /// The boards of sides 0 and 1 have one solution and no frame.
    fn frameless(&self) -> Count {
        Count::Exact((self.job.side < 2 && self.job.part.contains(0)).into())
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("job", &self.job)
            .finish_non_exhaustive()
    }
}
