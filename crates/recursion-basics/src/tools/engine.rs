//! Makes a runner's calls: checks the limits, tells the watcher, and asks the memo.
//!
//! Calls are native until they have used their share of the stack; `heap` makes those below. At a
//! limit a call never answers, so each body above it stays pending and is dropped.

use core::cell::{Cell, RefCell};
use core::future::{Future, poll_fn};
use core::ops::ControlFlow::{self, Break, Continue};
use core::pin::pin;
use core::task::Poll;

use super::memo::Memory;
use super::recursion::{Sealed, poll};
use super::table::Recalled;
use super::{Caller, Recursion, RunError};

/// Sees each call begin and end.
pub(super) trait Watcher<F: Recursion> {
    /// Why there may be no further call.
    fn refusal(&self) -> Option<RunError> {
        None
    }

    fn enter(&mut self, _input: &F::Input) {}

    /// The result of the call just entered, if its body need not run.
    fn shortcut(&mut self, _input: &F::Input) -> Option<F::Output> {
        None
    }

    fn leave(&mut self, _output: &F::Output) {}
}

impl<F: Recursion> Watcher<F> for () {}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) calls: u64,
    pub(crate) depth: usize,
    pub(crate) stack_bytes: usize,
}

/// The state of one run.
pub(super) struct Engine<'a, F, M, W> {
    pub(super) function: &'a F,
    pub(super) calls: Cell<u64>,
    pub(super) deepest: Cell<usize>,
    memory: RefCell<&'a mut M>,
    watcher: RefCell<W>,
    limits: Limits,
    stack_base: usize,
    error: Cell<Option<RunError>>,
}

/// About where the stack now ends.
#[inline(always)]
pub(crate) fn stack_position() -> usize {
    let marker = 0_u8;
    (&raw const marker).addr()
}

impl<'a, F: Recursion, M: Memory<F>, W: Watcher<F>> Engine<'a, F, M, W> {
    pub(super) fn new(function: &'a F, memory: &'a mut M, watcher: W, limits: Limits) -> Self {
        memory.begin();
        Self {
            function,
            calls: Cell::new(0),
            deepest: Cell::new(0),
            memory: RefCell::new(memory),
            watcher: RefCell::new(watcher),
            limits,
            stack_base: stack_position(),
            error: Cell::new(None),
        }
    }

    pub(super) fn run(&self, input: F::Input) -> Result<F::Output, RunError> {
        self.result(self.call(input, 1))
    }

    /// How the run has ended, given the output of its first call.
    pub(super) fn result(&self, output: Option<F::Output>) -> Result<F::Output, RunError> {
        // A body that is pending with no limit reached waits for something else.
        match self.error.get() {
            Some(error) => Err(error),
            None => output.ok_or(RunError::ForeignAwait),
        }
    }

    #[inline(always)]
    fn call(&self, input: F::Input, depth: usize) -> Option<F::Output> {
        match self.enter(&input, depth) {
            Break(answer) => answer,
            Continue(key) => self.evaluate(input, key, depth),
        }
    }

    fn evaluate(&self, input: F::Input, key: M::Key, depth: usize) -> Option<F::Output> {
        let output = if stack_position().abs_diff(self.stack_base) < self.limits.stack_bytes {
            let this = OnStack {
                engine: self,
                depth,
            };
            match poll(pin!(self.function.body(this, input))) {
                Poll::Ready(output) => output,
                Poll::Pending => return None,
            }
        } else {
            self.evaluate_on_heap(input, depth)?
        };
        self.leave(key, &output);
        Some(output)
    }

    /// Begins a call. It breaks with a remembered result, or with none at a limit or a cycle.
    #[inline(always)]
    pub(super) fn enter(
        &self,
        input: &F::Input,
        depth: usize,
    ) -> ControlFlow<Option<F::Output>, M::Key> {
        if let Some(error) = self.watcher.borrow().refusal() {
            self.fail(error);
            return Break(None);
        }
        if (self.calls.get() == self.limits.calls || depth > self.deepest.get())
            && !self.admit(depth)
        {
            return Break(None);
        }
        self.calls.set(self.calls.get() + 1);
        self.watcher.borrow_mut().enter(input);
        let recalled = self.memory.borrow_mut().recall(input, depth);
        match recalled {
            Recalled::Known(output) => {
                self.watcher.borrow_mut().leave(&output);
                Break(Some(output))
            }
            Recalled::UnderWay(first) => {
                self.fail(RunError::Cycle(depth - first));
                Break(None)
            }
            Recalled::New(key) => {
                let Some(output) = self.watcher.borrow_mut().shortcut(input) else {
                    return Continue(key);
                };
                self.leave(key, &output);
                Break(Some(output))
            }
        }
    }

    /// Whether the limits allow one more call, deeper than any before.
    #[cold]
    fn admit(&self, depth: usize) -> bool {
        let error = if self.calls.get() == self.limits.calls {
            RunError::TooManyCalls(self.limits.calls)
        } else if depth > self.limits.depth {
            RunError::TooDeep(self.limits.depth)
        } else {
            self.deepest.set(depth);
            return true;
        };
        self.fail(error);
        false
    }

    pub(super) fn fail(&self, error: RunError) {
        self.error.set(Some(error));
    }

    #[inline(always)]
    pub(super) fn leave(&self, key: M::Key, output: &F::Output) {
        self.memory.borrow_mut().store(key, output);
        self.watcher.borrow_mut().leave(output);
    }
}

/// The caller of a body that runs on the thread's stack.
struct OnStack<'e, E> {
    engine: &'e E,
    depth: usize,
}

impl<E> Clone for OnStack<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for OnStack<'_, E> {}

impl<E> Sealed for OnStack<'_, E> {}

impl<F: Recursion, M: Memory<F>, W: Watcher<F>> Caller<F> for OnStack<'_, Engine<'_, F, M, W>> {
    #[inline(always)]
    fn call(self, input: F::Input) -> impl Future<Output = F::Output> {
        let mut answer = self.engine.call(input, self.depth + 1);
        poll_fn(move |_| answer.take().map_or(Poll::Pending, Poll::Ready))
    }
}
