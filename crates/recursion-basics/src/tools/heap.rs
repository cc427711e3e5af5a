//! Makes calls without the thread's stack: each body is a future in a box, and one loop runs them.
//!
//! A body that calls leaves the input in the mailbox and is pending. The loop runs the callee in
//! the next frame, leaves its output in the mailbox, and polls the caller again.

use alloc::{boxed::Box, vec, vec::Vec};
use core::cell::Cell;
use core::future::{Future, poll_fn};
use core::hint::black_box;
use core::ops::ControlFlow::{Break, Continue};
use core::task::Poll;

use super::engine::{Engine, Watcher};
use super::memo::Memory;
use super::recursion::{Sealed, poll};
use super::{Caller, Recursion, RunError};

/// Frames between two checks that there is memory for as many more.
const BATCH: usize = 1 << 12;

struct Mailbox<F: Recursion> {
    input: Cell<Option<F::Input>>,
    output: Cell<Option<F::Output>>,
}

impl<F: Recursion> Sealed for &Mailbox<F> {}

impl<F: Recursion> Caller<F> for &Mailbox<F> {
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
        let mailbox = Mailbox::<F> {
            input: Cell::new(None),
            output: Cell::new(None),
        };
        let mut frames = vec![Box::pin(self.function.body(&mailbox, input))];
        // One for each live frame but the first. The frames beyond are spent, and are used again.
        let mut keys = Vec::new();
        let output = loop {
            if let Poll::Ready(output) = poll(frames[keys.len()].as_mut()) {
                let Some(key) = keys.pop() else {
                    break Some(output);
                };
                self.leave(key, &output);
                mailbox.output.set(Some(output));
                continue;
            }
            let Some(input) = mailbox.input.take() else {
                break None;
            };
            match self.enter(&input, depth + keys.len() + 1) {
                Break(None) => break None,
                Break(remembered) => mailbox.output.set(remembered),
                Continue(key) => {
                    keys.push(key);
                    let body = self.function.body(&mailbox, input);
                    if let Some(frame) = frames.get_mut(keys.len()) {
                        frame.set(body);
                    } else if !frames.len().is_multiple_of(BATCH)
                        || has_room(&mut frames, &mut keys, size_of_val(&body))
                    {
                        frames.push(Box::pin(body));
                    } else {
                        self.fail(RunError::OutOfMemory);
                        break None;
                    }
                }
            }
        };
        // A callee's locals are dropped before its caller's, as on the stack.
        while frames.pop().is_some() {}
        output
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
