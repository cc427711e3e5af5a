//! A call or a return with the stack at that moment, and a lazy stream of them.

use alloc::{boxed::Box, rc::Rc};
use core::fmt::{self, Debug};
use core::iter::{FusedIterator, successors};

use super::RunError;

/// A call or a return, with the stack at that moment.
///
/// Events share the frames that their stacks have in common, so each costs the same at any depth.
#[derive(Clone)]
pub struct Event<I, O> {
    frame: Rc<Frame<I>>,
    output: Option<O>,
}

struct Frame<I> {
    input: I,
    depth: usize,
    caller: Option<Rc<Self>>,
}

/// Frees a deep stack in a loop, where the default would recurse.
impl<I> Drop for Frame<I> {
    fn drop(&mut self) {
        while let Some(mut caller) = self.caller.take().and_then(Rc::into_inner) {
            self.caller = caller.caller.take();
        }
    }
}

impl<I, O> Event<I, O> {
    /// The input of the call that begins or returns.
    pub fn input(&self) -> &I {
        &self.frame.input
    }

    /// What the call returns, or `None` if it is just beginning.
    pub fn output(&self) -> Option<&O> {
        self.output.as_ref()
    }

    /// The number of calls on the stack, this one included.
    pub fn depth(&self) -> usize {
        self.frame.depth
    }

    /// The inputs of the calls on the stack: this one, then its caller, and so on to the first.
    pub fn stack(&self) -> impl Iterator<Item = &I> + Clone {
        successors(Some(&*self.frame), |frame| frame.caller.as_deref()).map(|frame| &frame.input)
    }
}

impl<I: Debug, O: Debug> Debug for Event<I, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event")
            .field("depth", &self.depth())
            .field("input", self.input())
            .field("output", &self.output)
            .finish()
    }
}

/// An event without its stack, or the error that ends a run.
pub(crate) enum Notice<I, O> {
    Call(I),
    Return(O),
    Stop(RunError),
}

/// The calls and returns of a run, from [`Runner::events`](super::Runner::events) and the like.
///
/// The function runs only as far as the event that is asked for, and dropping the iterator abandons
/// the run. If a limit stops the run, the last item is the error.
#[must_use = "iterators are lazy"]
pub struct Events<'a, I, O> {
    notices: Box<dyn Iterator<Item = Notice<I, O>> + 'a>,
    top: Option<Rc<Frame<I>>>,
}

impl<'a, I, O> Events<'a, I, O> {
    pub(crate) fn new(notices: impl Iterator<Item = Notice<I, O>> + 'a) -> Self {
        Self {
            notices: Box::new(notices.fuse()),
            top: None,
        }
    }
}

impl<I, O> Iterator for Events<'_, I, O> {
    type Item = Result<Event<I, O>, RunError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (frame, output) = match self.notices.next()? {
            Notice::Call(input) => {
                let caller = self.top.take();
                let depth = caller.as_ref().map_or(0, |caller| caller.depth) + 1;
                let frame = Frame {
                    input,
                    depth,
                    caller,
                };
                (self.top.insert(Rc::new(frame)).clone(), None)
            }
            Notice::Return(output) => {
                let frame = self.top.take()?;
                self.top.clone_from(&frame.caller);
                (frame, Some(output))
            }
            Notice::Stop(error) => return Some(Err(error)),
        };
        Some(Ok(Event { frame, output }))
    }
}

impl<I, O> FusedIterator for Events<'_, I, O> {}

impl<I, O> Debug for Events<'_, I, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Events").finish_non_exhaustive()
    }
}
