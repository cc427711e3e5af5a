//! Records the calls of a run as a tree, with their arguments and results.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Debug;
use core::hash::Hash;

use grid_bitset::{NodeId, NodeMark, Tree};
use hashbrown::HashSet;

use super::engine::Watcher;
use super::memo::Memory;
use super::{Recursion, RunError, Runner};

/// The characters kept at each end of a long call or result.
const END: usize = 30;

/// The calls of a run and how it ended, from [`Runner::record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recording<T> {
    tree: Tree,
    result: Result<T, RunError>,
}

impl<T> Recording<T> {
    /// The calls, to draw as text, DOT or SVG. A call whose input came up before is marked.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The calls, by value.
    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// Whether the run was stopped, so that the tree is only its beginning.
    pub fn is_cut(&self) -> bool {
        self.result.is_err()
    }

    /// The function's result.
    ///
    /// # Errors
    ///
    /// If the run was stopped. A full tree gives [`RunError::TooManyCalls`].
    pub fn result(&self) -> Result<&T, RunError> {
        self.result.as_ref().map_err(|&error| error)
    }

    /// The function's result, by value.
    ///
    /// # Errors
    ///
    /// As for [`result`](Self::result).
    pub fn into_result(self) -> Result<T, RunError> {
        self.result
    }
}

impl<F: Recursion<Input: Clone + Eq + Hash>, M: Memory<F>> Runner<'_, F, M> {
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
        F::Input: Debug,
        F::Output: Debug,
    {
        let call = |input: &F::Input| match format!("{input:?}") {
            tuple if tuple.starts_with('(') => format!("{}{tuple}", F::NAME),
            single => format!("{}({single})", F::NAME),
        };
        self.record_with(input, max_nodes, call, |output| format!("{output:?}"))
    }

    /// As [`record`](Self::record), in your own words for a call and for its result. An empty
    /// result is left out.
    pub fn record_with(
        &mut self,
        input: F::Input,
        max_nodes: usize,
        call: impl FnMut(&F::Input) -> String,
        result: impl FnMut(&F::Output) -> String,
    ) -> Recording<F::Output> {
        let mut recorder = Recorder {
            tree: Tree::new(max_nodes),
            open: Vec::new(),
            seen: HashSet::new(),
            call,
            result,
        };
        let mut limits = self.limits;
        limits.calls = limits.calls.min(max_nodes as u64);
        let result = self.watch(input, &mut recorder, limits);
        if let Err(error) = result {
            // In a full tree this stands for the call that was left out.
            recorder.add(&format!("cut: {error}"));
        }
        Recording {
            tree: recorder.tree,
            result,
        }
    }
}

struct Recorder<I, C, R> {
    tree: Tree,
    /// The calls under way, outermost first.
    open: Vec<NodeId>,
    seen: HashSet<I>,
    call: C,
    result: R,
}

impl<I, C, R> Recorder<I, C, R> {
    fn add(&mut self, label: &str) -> NodeId {
        match self.open.last() {
            Some(&parent) => self.tree.add_child(parent, label),
            None => self.tree.add_root(label),
        }
    }
}

impl<F, C, R> Watcher<F> for Recorder<F::Input, C, R>
where
    F: Recursion<Input: Clone + Eq + Hash>,
    C: FnMut(&F::Input) -> String,
    R: FnMut(&F::Output) -> String,
{
    fn enter(&mut self, input: &F::Input) {
        let label = shorten((self.call)(input));
        let node = self.add(&label);
        if !self.seen.insert(input.clone()) {
            self.tree.mark(node, NodeMark::Repeated);
        }
        self.open.push(node);
    }

    fn leave(&mut self, output: &F::Output) {
        let result = shorten((self.result)(output));
        if let Some(node) = self.open.pop()
            && let Some(call) = self.tree.label(node)
            && !result.is_empty()
        {
            let label = format!("{call} = {result}");
            self.tree.set_label(node, label);
        }
    }
}

fn shorten(text: String) -> String {
    let mut starts = text.char_indices().map(|(start, _)| start);
    match (starts.nth(END), starts.nth_back(END - 1), starts.next()) {
        (Some(head), Some(tail), Some(_)) => format!("{}…{}", &text[..head], &text[tail..]),
        _ => text,
    }
}
