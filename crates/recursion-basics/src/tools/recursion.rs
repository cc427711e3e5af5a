//! The form in which a recursive function is written, and the plain way to run it.

use core::future::{Future, ready};
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

use super::{RunError, Runner};

/// A recursive function, written once and run in several ways.
///
/// The body calls itself with `this.call(input).await`. The `await` needs no runtime: it marks
/// where a [`Runner`] may set the call aside on the heap, or give up at a limit. Several arguments
/// go in a tuple, and whatever stays the same from call to call goes in `self`.
///
/// ```
/// use recursion_basics::{Caller, Recursion};
///
/// struct Triangle;
///
/// impl Recursion for Triangle {
///     type Input = u64;
///     type Output = u64;
///
///     async fn body(&self, this: impl Caller<Self>, n: u64) -> u64 {
///         if n == 0 { 0 } else { n + this.call(n - 1).await }
///     }
/// }
///
/// assert_eq!(Triangle.run(100), 5050);
/// assert_eq!(Triangle.runner().run(1_000_000), Ok(500_000_500_000));
/// assert!(Triangle.runner().max_depth(50).run(100).is_err());
/// ```
pub trait Recursion: Sized {
    /// The arguments.
    type Input;
    /// The result.
    type Output;

    /// What [`Runner::record`] calls the function.
    const NAME: &'static str = "f";

    /// Whether each call is made for what it does, such as a move that it prints. A recorded call
    /// whose input came up before is then no repeated work, and is marked only under a memo. By
    /// default this holds if the output is empty, as `()` is.
    const HAS_EFFECTS: bool = size_of::<Self::Output>() == 0;

    /// The definition. Write it as an `async fn` that awaits each call as it makes it, and awaits
    /// nothing else.
    fn body(
        &self,
        this: impl Caller<Self>,
        input: Self::Input,
    ) -> impl Future<Output = Self::Output>;

    /// Runs as direct recursion does: with no limit, and on the thread's stack, which a deep
    /// recursion overflows. [`runner`](Self::runner) is safe at any depth.
    ///
    /// It costs what a function of one `Input` argument does. A tuple of three or more goes through
    /// memory, which shows only if the body does next to nothing.
    ///
    /// # Panics
    ///
    /// If the body waits for something other than its own calls.
    #[inline]
    fn run(&self, input: Self::Input) -> Self::Output {
        match poll(pin!(self.body(Direct(self), input))) {
            Poll::Ready(output) => output,
            Poll::Pending => panic!("{}", RunError::ForeignAwait),
        }
    }

    /// A runner, to count, memoise, record or limit the calls, at any depth.
    fn runner(&self) -> Runner<'_, Self> {
        Runner::new(self)
    }
}

/// How the body of a [`Recursion`] calls itself. Only this crate implements it.
pub trait Caller<F: Recursion>: Copy + Sealed {
    /// Calls the function. Await the result at once.
    fn call(self, input: F::Input) -> impl Future<Output = F::Output>;
}

pub trait Sealed {}

/// Makes each call a native one, so that the optimiser removes the future altogether.
struct Direct<'f, F>(&'f F);

impl<F> Clone for Direct<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Direct<'_, F> {}

impl<F> Sealed for Direct<'_, F> {}

impl<F: Recursion> Caller<F> for Direct<'_, F> {
    #[inline(always)]
    fn call(self, input: F::Input) -> impl Future<Output = F::Output> {
        ready(self.0.run(input))
    }
}

/// Runs a body until it ends or waits.
#[inline(always)]
pub(super) fn poll<B: Future>(body: Pin<&mut B>) -> Poll<B::Output> {
    body.poll(&mut Context::from_waker(Waker::noop()))
}
