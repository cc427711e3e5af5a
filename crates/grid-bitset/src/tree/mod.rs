//! Records a labelled tree up to a cap. `text`, `dot`, `svg` and `html` draw it.

mod dot;
mod html;
mod layout;
mod svg;
mod text;

use crate::Color;
use crate::escape::one_line;
use crate::player::Pictures;
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

/// A labelled tree, or several, to draw as text, DOT, SVG or a web page: a search, or the calls of a
/// recursion.
///
/// It keeps a limited number of nodes and only counts the rest. Every picture of a tree that was
/// cut says so. Children appear in the order in which they were added, and any label is safe.
/// Nothing recurses, so any depth will do, and a picture takes time in proportion to the nodes.
///
/// ```
/// use grid_bitset::{NodeMark, Tree};
///
/// let mut tree = Tree::new(3);
/// let root = tree.add_root("start");
/// let left = tree.add_child(root, "left");
/// let right = tree.add_child(root, "right");
/// tree.add_child(right, "one too many");
/// tree.mark(left, NodeMark::DeadEnd);
/// tree.set_edge_label(right, "x=2");
/// assert_eq!(tree.to_string(), "\
/// start
/// ├── left [dead end]
/// └── x=2: right …
/// cut: showing 3 of at least 4 nodes");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// A parent comes before its children, so one pass either way replaces recursion.
    nodes: Vec<Node>,
    max_nodes: usize,
    max_levels: usize,
    omitted: u64,
    pictures: Pictures,
    showings: Vec<html::Showing>,
}

/// Names a node of the [`Tree`] that gave it out.
///
/// A node past the cap has one too, and changes to it do nothing, so that code which records a
/// tree need not check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    const PAST_CAP: Self = Self(usize::MAX);
    const BELOW_LEVELS: Self = Self(usize::MAX - 1);
}

/// What is special about a node. Pictures show it in words, and in colour where they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NodeMark {
    /// The same call or state came up before.
    Repeated,
    /// The search could not go on from here.
    DeadEnd,
    /// The search found a solution here.
    Solution,
}

impl NodeMark {
    const ALL: [Self; 3] = [Self::Repeated, Self::DeadEnd, Self::Solution];

    fn name(self) -> &'static str {
        match self {
            Self::Repeated => "repeated",
            Self::DeadEnd => "dead end",
            Self::Solution => "solution",
        }
    }

    fn color(self) -> Color {
        match self {
            Self::Repeated => Color::YELLOW.pale(),
            Self::DeadEnd => Color::RED.pale(),
            Self::Solution => Color::GREEN.pale(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    parent: Option<usize>,
    /// 0 for a root.
    level: usize,
    label: String,
    /// The length of the result at the end of the label, or 0.
    result_len: usize,
    edge_label: String,
    mark: Option<NodeMark>,
    /// It has children past the cap on nodes.
    lost_children: bool,
    /// It has children below the last level.
    hides_children: bool,
    /// It is no step of the run, but says why the run stopped.
    is_stop: bool,
}

/// What stands between a label and its result.
const EQUALS: &str = " = ";

impl Node {
    /// The label, with an ellipsis if children are missing.
    fn caption(&self) -> String {
        let has_more = self.lost_children || self.hides_children;
        format!("{}{}", self.label, if has_more { " …" } else { "" })
    }

    fn call_and_result(&self) -> (&str, &str) {
        match self.label.split_at(self.label.len() - self.result_len) {
            (call, "") => (call, ""),
            (call, result) => (&call[..call.len() - EQUALS.len()], result),
        }
    }
}

impl Tree {
    /// An empty tree that keeps the first `max_nodes` nodes.
    pub const fn new(max_nodes: usize) -> Self {
        Self {
            nodes: Vec::new(),
            max_nodes,
            max_levels: usize::MAX,
            omitted: 0,
            pictures: Pictures::new(),
            showings: Vec::new(),
        }
    }

    /// Keeps only those nodes added from now on that are in the top `levels` levels. The roots are
    /// the first level, and are always kept.
    ///
    /// The nodes below take none of the cap, and do not count as [`omitted`](Self::omitted). A
    /// node with such children ends in an ellipsis.
    ///
    /// ```
    /// let mut tree = grid_bitset::Tree::new(10).levels(2);
    /// let root = tree.add_root("f(2)");
    /// let child = tree.add_child(root, "f(1)");
    /// tree.add_child(child, "f(0)");
    /// tree.set_result(child, 1);
    /// assert_eq!(tree.to_string(), "f(2)\n└── f(1) = 1 …");
    /// ```
    #[must_use]
    pub fn levels(mut self, levels: usize) -> Self {
        self.max_levels = levels;
        self
    }

    /// Adds a node with no parent. Past the cap, the label is not even formatted.
    pub fn add_root(&mut self, label: impl Display) -> NodeId {
        self.add(None, label)
    }

    /// Adds a node as the last child of `parent`. Past the cap, the label is not even formatted.
    pub fn add_child(&mut self, parent: NodeId, label: impl Display) -> NodeId {
        self.add(Some(parent.0), label)
    }

    fn add(&mut self, parent: Option<usize>, label: impl Display) -> NodeId {
        let index = self.nodes.len();
        let above = parent.and_then(|parent| self.nodes.get_mut(parent));
        let level = above.as_ref().map_or(0, |above| above.level + 1);
        if let Some(above) = above.filter(|_| level >= self.max_levels) {
            above.hides_children = true;
            return NodeId::BELOW_LEVELS;
        }
        if parent == Some(NodeId::BELOW_LEVELS.0) {
            return NodeId::BELOW_LEVELS;
        }
        if index < self.max_nodes && parent.is_none_or(|parent| parent < index) {
            self.nodes.push(Node {
                parent,
                level,
                label: one_line(label),
                ..Node::default()
            });
            return NodeId(index);
        }
        self.omitted = self.omitted.saturating_add(1);
        if let Some(parent) = parent {
            self.change(NodeId(parent), |node| node.lost_children = true);
        }
        NodeId::PAST_CAP
    }

    /// Says why the run stopped inside `parent`, in a last child at any level. A page ends there.
    /// It is no part of the API.
    #[doc(hidden)]
    pub fn stop(&mut self, parent: Option<NodeId>, reason: impl Display) {
        let levels = core::mem::replace(&mut self.max_levels, usize::MAX);
        let node = self.add(parent.map(|node| node.0), format_args!("cut: {reason}"));
        self.change(node, |node| node.is_stop = true);
        self.max_levels = levels;
    }

    /// Replaces a node's label, and its result if it has one.
    pub fn set_label(&mut self, node: NodeId, label: impl Display) {
        self.change(node, |node| {
            (node.label, node.result_len) = (one_line(label), 0);
        });
    }

    /// Makes a node read `label = result`, in place of any earlier result. An empty result is left
    /// out. A [page](Self::to_html) shows it from the step that leaves the node.
    pub fn set_result(&mut self, node: NodeId, result: impl Display) {
        self.change(node, |node| {
            let result = one_line(result);
            node.label.truncate(node.call_and_result().0.len());
            node.result_len = result.len();
            if !result.is_empty() {
                node.label.extend([EQUALS, &result]);
            }
        });
    }

    /// Labels the edge from a node's parent. A root has no edge, and shows no such label.
    pub fn set_edge_label(&mut self, node: NodeId, label: impl Display) {
        self.change(node, |node| {
            if node.parent.is_some() {
                node.edge_label = one_line(label);
            }
        });
    }

    /// Marks a node, in place of any earlier mark.
    pub fn mark(&mut self, node: NodeId, mark: NodeMark) {
        self.change(node, |node| node.mark = Some(mark));
    }

    fn change(&mut self, node: NodeId, change: impl FnOnce(&mut Node)) {
        self.nodes.get_mut(node.0).map(change);
    }

    /// A node's label, or `None` if the node was not kept.
    pub fn label(&self, node: NodeId) -> Option<&str> {
        Some(&self.nodes.get(node.0)?.label)
    }

    /// The number of nodes kept.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether no node is kept.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The number of nodes that were added but not kept. The tree was cut if it is not 0.
    pub fn omitted(&self) -> u64 {
        self.omitted
    }

    /// It says "at least" because a caller may stop adding once the tree is cut.
    fn cut_note(&self) -> Option<String> {
        let (kept, all) = (self.len(), self.len() as u128 + u128::from(self.omitted));
        (self.omitted > 0).then(|| format!("cut: showing {kept} of at least {all} nodes"))
    }
}
