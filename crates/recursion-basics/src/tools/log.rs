//! Builds the tree of a run from its calls and returns, and holds the result.

use alloc::{format, string::String, vec::Vec};

use grid_bitset::player::Moment;
use grid_bitset::{NodeId, NodeMark, Picture, Tree};

use super::RunError;

/// The characters kept at each end of a long call or result.
const END: usize = 30;

/// The calls of a run and how it ended, from [`Runner::record`](super::Runner::record) and the like.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recording<T> {
    tree: Tree,
    result: Result<T, RunError>,
}

impl<T> Recording<T> {
    /// The calls, to draw as text, DOT or SVG. A call that repeats earlier work is marked.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The calls, by value.
    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// One HTML page that steps through the calls and returns, with the call stack, the tree so far
    /// and any pictures of the state. [`Tree::to_html`] has its keys and limits.
    pub fn to_html(&self, title: &str) -> String {
        self.tree.calls_to_html(title)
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

/// A recording under way.
pub(crate) struct Log {
    tree: Tree,
    max_nodes: usize,
    levels: usize,
    /// The calls under way that are drawn, outermost first.
    open: Vec<NodeId>,
    /// The calls under way below those.
    hidden: usize,
    /// How many more hidden calls are remembered, so that a later call is known to repeat them.
    to_remember: usize,
}

impl Log {
    pub(crate) fn new(max_nodes: usize, levels: usize) -> Self {
        Self {
            tree: Tree::new(max_nodes).levels(levels),
            max_nodes,
            levels: levels.max(1),
            open: Vec::new(),
            hidden: 0,
            to_remember: max_nodes,
        }
    }

    /// The error, if the next call would be drawn and the tree is full.
    pub(crate) fn refusal(&self) -> Option<RunError> {
        let is_full = self.open.len() < self.levels && self.tree.len() >= self.max_nodes;
        is_full.then_some(RunError::TooManyCalls(self.max_nodes as u64))
    }

    /// Whether the innermost call under way is below the levels that are drawn.
    pub(crate) fn is_hidden(&self) -> bool {
        self.hidden > 0
    }

    /// Begins a call. `is_repeat` remembers the call, and says whether it came up before.
    pub(crate) fn enter(
        &mut self,
        call: impl FnOnce() -> String,
        is_repeat: impl FnOnce() -> bool,
    ) {
        let node = match self.open.last() {
            None => self.tree.add_root(shorten(call())),
            Some(&parent) if self.open.len() < self.levels => {
                self.tree.add_child(parent, shorten(call()))
            }
            Some(&parent) => {
                // The tree does not keep this child, but notes that there is one.
                self.tree.add_child(parent, "");
                self.hidden += 1;
                if self.to_remember > 0 {
                    self.to_remember -= 1;
                    is_repeat();
                }
                return;
            }
        };
        self.open.push(node);
        if is_repeat() {
            self.mark_repeated();
        }
    }

    pub(crate) fn mark_repeated(&mut self) {
        if let Some(node) = self.current() {
            self.tree.mark(node, NodeMark::Repeated);
        }
    }

    pub(crate) fn show(&mut self, moment: Moment, picture: impl FnOnce() -> Picture) {
        if let Some(node) = self.current() {
            self.tree.show(node, moment, picture);
        }
    }

    pub(crate) fn leave(&mut self, result: impl FnOnce() -> String) {
        if self.is_hidden() {
            self.hidden -= 1;
        } else if let Some(node) = self.open.pop() {
            self.tree.set_result(node, shorten(result()));
        }
    }

    pub(crate) fn finish<T>(mut self, result: Result<T, RunError>) -> Recording<T> {
        if let Err(error) = result {
            // In a full tree this stands for the call that was left out.
            self.tree.stop(self.open.last().copied(), error);
        }
        let tree = self.tree;
        Recording { tree, result }
    }

    fn current(&self) -> Option<NodeId> {
        self.open.last().copied().filter(|_| !self.is_hidden())
    }
}

fn shorten(text: String) -> String {
    let mut starts = text.char_indices().map(|(start, _)| start);
    match (starts.nth(END), starts.nth_back(END - 1), starts.next()) {
        (Some(head), Some(tail), Some(_)) => format!("{}…{}", &text[..head], &text[tail..]),
        _ => text,
    }
}
