//! Works through a stream on several threads, in order and in constant memory.
//!
//! Every thread does all three jobs on a batch of its own, so the batch stays in one cache and no
//! thread sits idle as a reader or a writer. Only the two ends are taken in turns:
//!
//! ```text
//! thread 1   fill 0 | work 0 ......... | deliver 0 | fill 2 | work 2 ...
//! thread 2          | fill 1 | work 1 ......... | deliver 1 | fill 3 | work 3 ...
//! ```

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::status;

/// The most items in a batch.
const LARGEST_BATCH: usize = 1024;
/// How long a batch should take: long enough to hide the locks, short enough to share out evenly.
const BATCH_TIME: Duration = Duration::from_millis(2);
/// How many finished batches may wait for a slow one before them.
const BACKLOG: u64 = 64;

const POISONED: &str = "another thread panicked";

/// Passes batches from `fill` through `work` to `deliver`, which gets them in their first order.
///
/// `fill` adds at most the given number of items, and none once the input has ended. It should
/// wait only for the first, so that slow input is answered at once.
///
/// An error from `deliver` ends the process, because another thread may be waiting for input that
/// never comes.
pub(crate) fn run<T, R: Send>(
    threads: usize,
    fill: impl FnMut(&mut Vec<T>, usize) + Send,
    work: impl Fn(&[T]) -> R + Sync,
    deliver: impl FnMut(R) -> anyhow::Result<()> + Send,
) {
    let intake = Mutex::new((0, fill));
    let reorderer = Mutex::new(Reorderer {
        next: 0,
        waiting: BTreeMap::new(),
        deliver,
    });
    let moved_on = Condvar::new();
    let worker = || {
        let _guard = ExitOnPanic;
        let (mut batch, mut size) = (Vec::new(), 1);
        loop {
            batch.clear();
            let number = {
                let (taken, fill) = &mut *intake.lock().expect(POISONED);
                fill(&mut batch, size);
                if batch.is_empty() {
                    return;
                }
                std::mem::replace(taken, *taken + 1)
            };
            let start = Instant::now();
            let result = work(&batch);
            size = next_size(size, batch.len(), start.elapsed());

            let mut reorderer = reorderer.lock().expect(POISONED);
            if let Err(error) = reorderer.accept(number, result) {
                status::exit(Err(error));
            }
            moved_on.notify_all();
            drop(moved_on.wait_while(reorderer, |reorderer| number >= reorderer.next + BACKLOG));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// Puts finished batches back in order.
struct Reorderer<R, D> {
    next: u64,
    waiting: BTreeMap<u64, R>,
    deliver: D,
}

impl<R, D: FnMut(R) -> anyhow::Result<()>> Reorderer<R, D> {
    fn accept(&mut self, number: u64, result: R) -> anyhow::Result<()> {
        self.waiting.insert(number, result);
        while let Some(result) = self.waiting.remove(&self.next) {
            (self.deliver)(result)?;
            self.next += 1;
        }
        Ok(())
    }
}

/// Grows batches while they are quick, and cuts them to fit once they are slow.
fn next_size(size: usize, items: usize, took: Duration) -> usize {
    if took > 2 * BATCH_TIME {
        ((items as f64 * BATCH_TIME.div_duration_f64(took)) as usize).max(1)
    } else if took < BATCH_TIME && items == size {
        LARGEST_BATCH.min(2 * size)
    } else {
        size
    }
}

/// Keeps the other threads from waiting for ever on the batch of one that panicked.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::exit(101);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    #[test]
    fn a_slow_batch_keeps_its_place_and_holds_back_the_reading() {
        for threads in [1, 2, 7] {
            let (mut items, mut seen) = (0..2000, Vec::new());
            let (read, mut most_ahead) = (AtomicU64::new(0), 0);
            let fill = |batch: &mut Vec<u64>, _| {
                batch.extend(items.next());
                read.fetch_add(batch.len() as u64, Relaxed);
            };
            let work = |batch: &[u64]| {
                if batch[0].is_multiple_of(500) {
                    thread::sleep(Duration::from_millis(10));
                }
                batch[0]
            };
            run(threads, fill, work, |item| {
                most_ahead = most_ahead.max(read.load(Relaxed) - item);
                seen.push(item);
                Ok(())
            });
            assert!(seen.into_iter().eq(0..2000));
            assert!(most_ahead <= BACKLOG + threads as u64, "{most_ahead}");
        }
    }
}
