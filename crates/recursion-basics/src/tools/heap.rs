//! Makes calls without the thread's stack: each body is a future in a box, and one loop runs them.
//!
//! A body that calls leaves the input in the slot and is pending. The loop runs the callee in
//! the next frame, leaves its output in the slot, and polls the caller again.

use alloc::{boxed::Box, vec, vec::Vec};
use core::cell::Cell;
use core::future::{Future, poll_fn};
use core::hint::black_box;
use core::ops::ControlFlow::{self, Break, Continue};
use core::pin::Pin;
use core::task::Poll;

use super::engine::{Engine, Watcher};
use super::memo::Memory;
use super::recursion::{Sealed, poll};
use super::{Caller, Recursion, RunError};

/// Frames between two checks that there is memory for as many more.
const BATCH: usize = 1 << 12;

pub(super) struct CallSlot<F: Recursion> {
    input: Cell<Option<F::Input>>,
    output: Cell<Option<F::Output>>,
}

impl<F: Recursion> CallSlot<F> {
    pub(super) fn new() -> Self {
        Self {
            input: Cell::new(None),
            output: Cell::new(None),
        }
    }
}

impl<F: Recursion> Sealed for &CallSlot<F> {}

impl<F: Recursion> Caller<F> for &CallSlot<F> {
    #[inline]
    fn call(self, input: F::Input) -> impl Future<Output = F::Output> {
        let mut unsent = Some(input);
        poll_fn(move |_| {
            if unsent.is_none() {
                return self.output.take().map_or(Poll::Pending, Poll::Ready);
            }
            // If the body joins two calls, the second waits its turn.
            self.input.set(self.input.take().or_else(|| unsent.take()));
            Poll::Pending
        })
    }
}

impl<F: Recursion, M: Memory<F>, W: Watcher<F>> Engine<'_, F, M, W> {
    /// Runs the body of a call that has been entered at `depth`, and every call below it.
    #[inline(never)]
    pub(super) fn evaluate_on_heap(&self, input: F::Input, depth: usize) -> Option<F::Output> {
        let slot = CallSlot::new();
        let body = |input| self.function.body(&slot, input);
        let mut frames = Frames::new(body(input), depth);
        loop {
            if let Break(output) = frames.step(self, &slot, body) {
                return output;
            }
        }
    }
}

/// The bodies under way.
pub(super) struct Frames<B, K> {
    /// Those beyond the live ones are spent, and are used again.
    bodies: Vec<Pin<Box<B>>>,
    /// One for each live body but the first.
    keys: Vec<K>,
    first_depth: usize,
}

impl<B: Future, K> Frames<B, K> {
    pub(super) fn new(first: B, first_depth: usize) -> Self {
        Self {
            bodies: vec![Box::pin(first)],
            keys: Vec::new(),
            first_depth,
        }
    }

    /// Runs the innermost body to its next call or its end. It breaks with the output of the first
    /// body, or with none if the run is stopped.
    #[inline(always)]
    pub(super) fn step<F: Recursion<Output = B::Output>, M: Memory<F, Key = K>, W: Watcher<F>>(
        &mut self,
        engine: &Engine<'_, F, M, W>,
        slot: &CallSlot<F>,
        body: impl FnOnce(F::Input) -> B,
    ) -> ControlFlow<Option<F::Output>> {
        let Self { bodies, keys, .. } = self;
        if let Poll::Ready(output) = poll(bodies[keys.len()].as_mut()) {
            let Some(key) = keys.pop() else {
                return Break(Some(output));
            };
            engine.leave(key, &output);
            slot.output.set(Some(output));
            return Continue(());
        }
        let Some(input) = slot.input.take() else {
            return Break(None);
        };
        match engine.enter(&input, self.first_depth + keys.len() + 1) {
            Break(None) => return Break(None),
            Break(remembered) => slot.output.set(remembered),
            Continue(key) => {
                keys.push(key);
                let body = body(input);
                if let Some(frame) = bodies.get_mut(keys.len()) {
                    frame.set(body);
                } else if !bodies.len().is_multiple_of(BATCH)
                    || has_room(bodies, keys, size_of::<B>())
                {
                    bodies.push(Box::pin(body));
                } else {
                    engine.fail(RunError::OutOfMemory);
                    return Break(None);
                }
            }
        }
        Continue(())
    }
}

/// A callee's locals are dropped before its caller's, as on the stack.
impl<B, K> Drop for Frames<B, K> {
    fn drop(&mut self) {
        while self.bodies.pop().is_some() {}
    }
}

/// Makes room for a batch of frames. A box cannot be asked for in a way that may fail, so the
/// memory for theirs is asked for in one piece, with a margin, and given back.
#[cold]
fn has_room<B, K>(frames: &mut Vec<B>, keys: &mut Vec<K>, frame_bytes: usize) -> bool {
    let mut boxes = Vec::<u8>::new();
    let bytes = (frame_bytes + 32).saturating_mul(2 * BATCH);
    frames.try_reserve(BATCH).is_ok()
        && keys.try_reserve(BATCH).is_ok()
        && black_box(&mut boxes).try_reserve_exact(bytes).is_ok()
}
