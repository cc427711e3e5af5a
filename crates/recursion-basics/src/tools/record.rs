//! Records the calls of a runner as a tree, with their arguments, results and pictures.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt::{self, Debug};
use core::hash::Hash;

use grid_bitset::Picture;
use grid_bitset::player::Moment;
use hashbrown::HashSet;

use super::engine::Watcher;
use super::log::Log;
use super::memo::Memory;
use super::{Recording, Recursion, RunError, Runner};

/// `name(input)`, with one pair of brackets around a tuple.
fn debug_call<F: Recursion<Input: Debug>>(input: &F::Input) -> String {
    match format!("{input:?}") {
        tuple if tuple.starts_with('(') => format!("{}{tuple}", F::NAME),
        single => format!("{}({single})", F::NAME),
    }
}

impl<'f, F: Recursion, M: Memory<F>> Runner<'f, F, M> {
    /// Runs the function and draws each call as `name(input) = output`, in their `Debug` forms.
    ///
    /// The run stops at the first call past `max_nodes`, so a hopeless one ends at once, and the
    /// tree says that it was cut. A call or result of over 61 characters loses its middle.
    ///
    /// ```
    /// use recursion_basics::{Recursion, textbook::Gcd};
    ///
    /// let recording = Gcd::<u32>::new().runner().record((12, 8), 100);
    /// assert_eq!(recording.tree().to_string(), "\
    /// gcd(12, 8) = Ok(4)
    /// └── gcd(8, 4) = Ok(4)
    ///     └── gcd(4, 0) = Ok(4)");
    /// ```
    pub fn record(&mut self, input: F::Input, max_nodes: usize) -> Recording<F::Output>
    where
        F::Input: Clone + Eq + Hash + Debug,
        F::Output: Debug,
    {
        let result = |output: &F::Output| format!("{output:?}");
        self.record_with(input, max_nodes, debug_call::<F>, result)
    }

    /// As [`record`](Self::record), in your own words for a call and for its result. An empty
    /// result is left out.
    pub fn record_with(
        &mut self,
        input: F::Input,
        max_nodes: usize,
        call: impl FnMut(&F::Input) -> String,
        result: impl FnMut(&F::Output) -> String,
    ) -> Recording<F::Output>
    where
        F::Input: Clone + Eq + Hash,
    {
        let mut seen = HashSet::new();
        let is_repeat = |input: &F::Input| !seen.insert(input.clone());
        Recorder::new(self, max_nodes, call, result, is_repeat).record(input)
    }

    /// As [`record`](Self::record), with options, and for inputs that cannot be hashed or cloned,
    /// such as `f64` and `&mut [T]`. Two inputs count as the same if their `Debug` forms are.
    ///
    /// ```
    /// use recursion_basics::{Recursion, textbook::Fibonacci};
    ///
    /// let fib = Fibonacci::<u64>::new();
    /// let recording = fib.runner().recorder(100).levels(2).record(20);
    /// assert_eq!(recording.tree().to_string(), "\
    /// fib(20) = Ok(6765)
    /// ├── fib(19) = Ok(4181) …
    /// └── fib(18) = Ok(2584) … [repeated]");
    /// ```
    pub fn recorder(&mut self, max_nodes: usize) -> Recorder<'_, 'f, F, M>
    where
        F::Input: Debug,
        F::Output: Debug,
    {
        let mut seen = HashSet::new();
        let is_repeat = move |input: &F::Input| !seen.insert(format!("{input:?}"));
        let result = |output: &F::Output| format!("{output:?}");
        Recorder::new(self, max_nodes, debug_call::<F>, result, is_repeat)
    }
}

/// The options of a recording, from [`Runner::recorder`].
#[must_use = "a recorder does nothing until it records"]
pub struct Recorder<'r, 'f, F: Recursion, M = ()> {
    runner: &'r mut Runner<'f, F, M>,
    max_nodes: usize,
    levels: usize,
    views: Views<'r, F::Input, F::Output>,
}

/// What a recording makes of inputs and outputs.
struct Views<'r, I, O> {
    call: View<'r, I, String>,
    result: View<'r, O, String>,
    is_repeat: View<'r, I, bool>,
    shortcut: View<'r, I, Option<O>>,
    draw: Draw<'r, I, O>,
}

type View<'r, T, R> = Box<dyn FnMut(&T) -> R + 'r>;
type Draw<'r, I, O> = Box<dyn FnMut(&mut Log, Step<'_, I, O>) + 'r>;

enum Step<'a, I, O> {
    Call(&'a I),
    Return(&'a O),
}

impl<'r, 'f, F: Recursion, M: Memory<F>> Recorder<'r, 'f, F, M> {
    fn new(
        runner: &'r mut Runner<'f, F, M>,
        max_nodes: usize,
        call: impl FnMut(&F::Input) -> String + 'r,
        result: impl FnMut(&F::Output) -> String + 'r,
        mut is_repeat: impl FnMut(&F::Input) -> bool + 'r,
    ) -> Self {
        let can_repeat = M::keeps_results() || !F::HAS_EFFECTS;
        let views = Views {
            call: Box::new(call),
            result: Box::new(result),
            is_repeat: Box::new(move |input| can_repeat && is_repeat(input)),
            shortcut: Box::new(|_| None),
            draw: Box::new(|_, _| {}),
        };
        Self {
            runner,
            max_nodes,
            levels: usize::MAX,
            views,
        }
    }

    /// Sets the words for a call.
    pub fn call_label(mut self, call: impl FnMut(&F::Input) -> String + 'r) -> Self {
        self.views.call = Box::new(call);
        self
    }

    /// Sets the words for a result. An empty one is left out.
    pub fn result_label(mut self, result: impl FnMut(&F::Output) -> String + 'r) -> Self {
        self.views.result = Box::new(result);
        self
    }

    /// Draws only the top levels, and at least the first call.
    ///
    /// The calls below are still made, so that those above have their results, and take none of
    /// the cap on nodes. Only the runner's own limits stop them. A call is known to repeat one of
    /// them only if that is among the first `max_nodes`.
    pub fn levels(mut self, levels: usize) -> Self {
        self.levels = levels;
        self
    }

    /// Answers the calls below the [`levels`](Self::levels) with a faster function that gives the
    /// same results, so that the top of a hopeless run can be drawn.
    pub fn shortcut(mut self, mut answer: impl FnMut(&F::Input) -> F::Output + 'r) -> Self {
        self.views.shortcut = Box::new(move |input| Some(answer(input)));
        self
    }

    /// Gives the [page](Recording::to_html) a picture of the state at each call and return.
    ///
    /// `picture` gets the inputs of the calls under way, outermost first, and at a return the
    /// output of the last. It gives text or a [`Drawing`](grid_bitset::Drawing).
    pub fn pictures<P: Into<Picture>>(
        mut self,
        mut picture: impl FnMut(&[F::Input], Option<&F::Output>) -> P + 'r,
    ) -> Self
    where
        F::Input: Clone,
    {
        let mut stack = Vec::new();
        self.views.draw = Box::new(move |log, step| match step {
            Step::Call(input) => {
                stack.push(input.clone());
                log.show(Moment::Enter, || picture(&stack, None).into());
            }
            Step::Return(output) => {
                log.show(Moment::Leave, || picture(&stack, Some(output)).into());
                stack.pop();
            }
        });
        self
    }

    /// Runs the function and records its calls.
    pub fn record(self, input: F::Input) -> Recording<F::Output> {
        let mut watcher = (Log::new(self.max_nodes, self.levels), self.views);
        let result = self.runner.watch(input, &mut watcher);
        watcher.0.finish(result)
    }
}

impl<F: Recursion, M> Debug for Recorder<'_, '_, F, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder")
            .field("max_nodes", &self.max_nodes)
            .field("levels", &self.levels)
            .finish_non_exhaustive()
    }
}

impl<F: Recursion> Watcher<F> for &mut (Log, Views<'_, F::Input, F::Output>) {
    fn refusal(&self) -> Option<RunError> {
        self.0.refusal()
    }

    fn enter(&mut self, input: &F::Input) {
        let (log, views) = self;
        log.enter(|| (views.call)(input), || (views.is_repeat)(input));
        if !log.is_hidden() {
            (views.draw)(log, Step::Call(input));
        }
    }

    fn shortcut(&mut self, input: &F::Input) -> Option<F::Output> {
        let (log, views) = self;
        log.is_hidden().then(|| (views.shortcut)(input))?
    }

    fn leave(&mut self, output: &F::Output) {
        let (log, views) = self;
        if !log.is_hidden() {
            (views.draw)(log, Step::Return(output));
        }
        log.leave(|| (views.result)(output));
    }
}
