//! Runs a runner one call or return at a time.
//!
//! The frames on the heap borrow their slot and the engine. One future owns all three, and is
//! pending after each step.

use alloc::{boxed::Box, collections::VecDeque, rc::Rc};
use core::cell::RefCell;
use core::future::poll_fn;
use core::iter::from_fn;
use core::ops::ControlFlow::{Break, Continue};
use core::task::Poll;

use super::engine::{Engine, Watcher};
use super::event::Notice;
use super::heap::{CallSlot, Frames};
use super::memo::Memory;
use super::recursion::poll;
use super::{Events, Recursion, Runner};

/// The notices of one step: one, or two if the call is answered or stopped at once.
type Queue<I, O> = RefCell<VecDeque<Notice<I, O>>>;

impl<F: Recursion<Input: Clone, Output: Clone>> Watcher<F> for &Queue<F::Input, F::Output> {
    fn enter(&mut self, input: &F::Input) {
        self.borrow_mut().push_back(Notice::Call(input.clone()));
    }

    fn leave(&mut self, output: &F::Output) {
        self.borrow_mut().push_back(Notice::Return(output.clone()));
    }
}

impl<'f, F: Recursion<Input: Clone, Output: Clone>, M: Memory<F> + 'f> Runner<'f, F, M> {
    /// The calls and returns, lazily, each with the stack at that moment. Every call is on the heap.
    ///
    /// ```
    /// use recursion_basics::{Recursion, textbook::Fibonacci};
    ///
    /// let fib = Fibonacci::<u64>::new();
    /// let mut events = fib.runner().events(90);
    /// let third = events.nth(2).unwrap()?;
    /// assert!(third.stack().eq(&[88, 89, 90]));
    /// let first_return = events.flatten().find(|event| event.output().is_some()).unwrap();
    /// assert_eq!((first_return.input(), first_return.depth()), (&1, 90));
    /// # Ok::<(), recursion_basics::RunError>(())
    /// ```
    pub fn events(self, input: F::Input) -> Events<'f, F::Input, F::Output> {
        let queue = Rc::new(Queue::default());
        let mut run = Some(Box::pin(self.run_in_steps(input, queue.clone())));
        Events::new(from_fn(move || {
            if queue.borrow().is_empty() && poll(run.as_mut()?.as_mut()).is_ready() {
                run = None;
            }
            queue.borrow_mut().pop_front()
        }))
    }

    async fn run_in_steps(mut self, input: F::Input, queue: Rc<Queue<F::Input, F::Output>>) {
        let engine = Engine::new(self.function, &mut self.memory, &*queue, self.limits);
        let slot = CallSlot::new();
        let output = match engine.enter(&input, 1) {
            Break(answer) => answer,
            Continue(key) => {
                let body = |input| self.function.body(&slot, input);
                let mut frames = Frames::new(body(input), 1);
                let step = poll_fn(|_| {
                    if !queue.borrow().is_empty() {
                        return Poll::Pending;
                    }
                    let flow = frames.step(&engine, &slot, body);
                    flow.break_value().map_or(Poll::Pending, Poll::Ready)
                });
                step.await.inspect(|output| engine.leave(key, output))
            }
        };
        if let Err(error) = engine.result(output) {
            queue.borrow_mut().push_back(Notice::Stop(error));
        }
    }
}
