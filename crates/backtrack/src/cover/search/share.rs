//! Which subtrees belong to one part, and to one thread within it.
//!
//! A node's *weight* is the product of the numbers of choices on the way to it. The top of the
//! tree is the nodes below a threshold of weight, and every searcher walks all of it. What hangs
//! from it, a heavier node or a solution, is a *unit*. Units are dealt to the parts in turn, and a
//! part's threads draw tickets for its units.

#[cfg(feature = "rayon")]
use alloc::sync::Arc;
#[cfg(feature = "rayon")]
use core::sync::atomic::{AtomicU64, Ordering};

use crate::Part;

/// The threshold of weight, for each part.
const WEIGHT_PER_PART: u64 = 1 << 12;

#[derive(Clone)]
pub(crate) struct Share {
    /// Nodes that weigh less are the top.
    pub(super) threshold: u64,
    part: Part,
    units: u64,
    #[cfg(feature = "rayon")]
    queue: Option<Queue>,
}

/// One thread's place in the line for a part's units.
#[cfg(feature = "rayon")]
#[derive(Clone)]
struct Queue {
    tickets: Arc<AtomicU64>,
    ticket: Option<u64>,
    passed: u64,
}

impl Share {
    /// All of `part`.
    pub(crate) fn of(part: Part) -> Self {
        let parts = if part.is_whole() { 0 } else { part.total() };
        Self {
            threshold: WEIGHT_PER_PART * u64::from(parts),
            part,
            units: 0,
            #[cfg(feature = "rayon")]
            queue: None,
        }
    }

    /// Shares that together make up `part`.
    #[cfg(feature = "rayon")]
    pub(crate) fn among(part: Part, threads: usize) -> impl Iterator<Item = Self> {
        let tickets = Arc::new(AtomicU64::new(0));
        (0..threads).map(move |_| Self {
            threshold: WEIGHT_PER_PART * u64::from(part.total()),
            queue: Some(Queue {
                tickets: Arc::clone(&tickets),
                ticket: None,
                passed: 0,
            }),
            ..Self::of(part)
        })
    }

    /// Whether the next unit is this searcher's.
    pub(super) fn claim(&mut self) -> bool {
        self.units += 1;
        if !self.part.contains(self.units - 1) {
            return false;
        }
        #[cfg(feature = "rayon")]
        if let Some(queue) = &mut self.queue {
            let draw = || queue.tickets.fetch_add(1, Ordering::Relaxed);
            let is_mine = *queue.ticket.get_or_insert_with(draw) == queue.passed;
            queue.passed += 1;
            if is_mine {
                queue.ticket = None;
            }
            return is_mine;
        }
        true
    }
}
