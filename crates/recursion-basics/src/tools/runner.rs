//! The builder that runs a recursion under limits, and what it reports.

use core::{fmt, hash::Hash};

use hashbrown::HashSet;

use super::engine::{Engine, Limits, Watcher};
use super::memo::Memory;
use super::{Memo, Recursion, RunError};

/// Runs a [`Recursion`] at any depth, counts its calls, and stops it at a limit.
///
/// The first calls use the thread's stack, and deeper ones the heap, where each holds its live
/// variables and some 50 bytes more. The first call counts, and is at depth 1.
///
/// ```
/// use recursion_basics::{Recursion, RunError, textbook::Fibonacci};
///
/// let fib = Fibonacci::<u64>::new();
/// let mut naive = fib.runner().max_calls(1000);
/// assert_eq!(naive.run(10)?, Ok(55));
/// assert_eq!((naive.calls(), naive.depth()), (177, 10));
/// assert_eq!(naive.run(90), Err(RunError::TooManyCalls(1000)));
/// assert_eq!(naive.memoized().run(90)?, Ok(2_880_067_194_370_816_120));
/// # Ok::<(), RunError>(())
/// ```
#[must_use = "a runner does nothing until it is run"]
pub struct Runner<'f, F, M = ()> {
    pub(super) function: &'f F,
    pub(super) memory: M,
    pub(super) limits: Limits,
    calls: u64,
    depth: usize,
}

impl<F, M: Clone> Clone for Runner<'_, F, M> {
    fn clone(&self) -> Self {
        let memory = self.memory.clone();
        Self { memory, ..*self }
    }
}

impl<F, M: fmt::Debug> fmt::Debug for Runner<'_, F, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner")
            .field("memory", &self.memory)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

impl<'f, F: Recursion> Runner<'f, F> {
    pub(super) fn new(function: &'f F) -> Self {
        Self {
            function,
            memory: (),
            limits: Limits {
                calls: u64::MAX,
                depth: 20_000_000,
                stack_bytes: 256 << 10,
            },
            calls: 0,
            depth: 0,
        }
    }

    /// Keeps every result, from run to run, and answers a repeated call without running its body.
    /// Such a call still counts. The result must depend on the input alone, so a call that
    /// reaches its own input again ends the run in [`RunError::Cycle`].
    ///
    /// The hash function is fast, and is no defence against inputs chosen to collide.
    pub fn memoized(self) -> Runner<'f, F, Memo<F>>
    where
        F::Input: Clone + Eq + Hash,
        F::Output: Clone,
    {
        Runner {
            function: self.function,
            memory: Memo::new(),
            limits: self.limits,
            calls: self.calls,
            depth: self.depth,
        }
    }
}

impl<F: Recursion> Runner<'_, F, Memo<F>> {
    /// If the latest run ended in [`RunError::Cycle`], the inputs from the call that needs its own
    /// result round to the same again. Otherwise none.
    ///
    /// ```
    /// use recursion_basics::{Caller, Recursion, RunError};
    ///
    /// struct Round;
    ///
    /// impl Recursion for Round {
    ///     type Input = u32;
    ///     type Output = u32;
    ///
    ///     async fn body(&self, this: impl Caller<Self>, n: u32) -> u32 {
    ///         this.call((n + 1) % 3).await
    ///     }
    /// }
    ///
    /// let mut runner = Round.runner().memoized();
    /// assert_eq!(runner.run(7), Err(RunError::Cycle(3)));
    /// assert_eq!(runner.cycle(), [2, 0, 1, 2]);
    /// ```
    pub fn cycle(&self) -> &[F::Input] {
        &self.memory.cycle
    }
}

impl<F: Recursion, M: Memory<F>> Runner<'_, F, M> {
    /// Limits the depth. The default is 20,000,000, so that a missing base case is an error too.
    pub fn max_depth(mut self, depth: usize) -> Self {
        self.limits.depth = depth;
        self
    }

    /// Limits the calls of each run. By default there is no limit.
    pub fn max_calls(mut self, calls: u64) -> Self {
        self.limits.calls = calls;
        self
    }

    /// Sets how much of the thread's stack to use before going on in the heap, give or take a
    /// frame. The default is 256 KiB; 0 puts every call on the heap. A call there costs two to
    /// three times as much, so a thread with a large stack does well to raise this.
    pub fn stack_bytes(mut self, bytes: usize) -> Self {
        self.limits.stack_bytes = bytes;
        self
    }

    /// Runs the function.
    ///
    /// # Errors
    ///
    /// At a limit, if the calls do not fit in memory, if a memoised call needs its own result, or
    /// if the body waits for something other than its own calls.
    pub fn run(&mut self, input: F::Input) -> Result<F::Output, RunError> {
        self.watch(input, ())
    }

    /// Runs the function and counts repeated inputs too, for which it keeps each distinct one.
    ///
    /// ```
    /// use recursion_basics::{Recursion, textbook::Fibonacci};
    ///
    /// let counted = Fibonacci::<u64>::new().runner().count(5)?;
    /// assert_eq!((counted.calls(), counted.depth(), counted.repeated()), (15, 5, 9));
    /// # Ok::<(), recursion_basics::RunError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn count(&mut self, input: F::Input) -> Result<Counted<F::Output>, RunError>
    where
        F::Input: Clone + Eq + Hash,
    {
        let mut seen = HashSet::new();
        let output = self.watch(input, &mut seen)?;
        Ok(Counted {
            output,
            calls: self.calls,
            depth: self.depth,
            repeated: self.calls - seen.len() as u64,
        })
    }

    /// The calls of the latest run, even one that was stopped.
    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The greatest depth of the latest run, even one that was stopped.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub(super) fn watch(
        &mut self,
        input: F::Input,
        watcher: impl Watcher<F>,
    ) -> Result<F::Output, RunError> {
        let engine = Engine::new(self.function, &mut self.memory, watcher, self.limits);
        let result = engine.run(input);
        (self.calls, self.depth) = (engine.calls.get(), engine.deepest.get());
        result
    }
}

impl<F: Recursion<Input: Clone + Eq + Hash>> Watcher<F> for &mut HashSet<F::Input> {
    fn enter(&mut self, input: &F::Input) {
        self.get_or_insert_with(input, Clone::clone);
    }
}

/// A result and what it cost, from [`Runner::count`] or `Watch::count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counted<T> {
    pub(crate) output: T,
    pub(crate) calls: u64,
    pub(crate) depth: usize,
    pub(crate) repeated: u64,
}

impl<T> Counted<T> {
    /// The function's result.
    pub fn output(&self) -> &T {
        &self.output
    }

    /// The function's result, by value.
    pub fn into_output(self) -> T {
        self.output
    }

    /// The number of calls, the first included.
    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The most calls that were under way at once.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The calls whose input came up earlier in the run. If there are many, memoising pays.
    pub fn repeated(&self) -> u64 {
        self.repeated
    }
}
