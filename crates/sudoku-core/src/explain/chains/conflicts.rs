//! The nodes that each true node makes false, as one list for each. Traces ask for the same nodes
//! again and again, and one loop is quicker than a loop for each group.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::graph::{ImplicationGraph, Node};

/// The most nodes that are kept: 4 MB. A large board has more, and then the lists start afresh.
const LIMIT: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Conflicts {
    pub(super) nodes: Vec<Node>,
    /// By node: where its list starts, where the rest of its cell ends, and where the list ends.
    /// All are 0 until it is asked for.
    spans: Vec<[u32; 3]>,
    /// By node: whether it is in the list that is being made.
    is_listed: Vec<bool>,
}

impl Conflicts {
    pub(super) fn new(graph: &ImplicationGraph) -> Self {
        let count = graph.len() as usize;
        Self {
            nodes: Vec::with_capacity(LIMIT.min(16 * count)),
            spans: vec![[0; 3]; count],
            is_listed: vec![false; count],
        }
    }

    /// The place in [`nodes`](Self::nodes) of the other members of the groups of `node`, in the order
    /// of the groups and each once. It holds until the next call.
    #[inline(always)]
    pub(super) fn of(
        &mut self,
        graph: &ImplicationGraph,
        node: Node,
        with_cell: bool,
    ) -> Range<usize> {
        if self.spans[node as usize][2] == 0 {
            self.list(graph, node);
        }
        let [start, past_cell, end] = self.spans[node as usize];
        (if with_cell { start } else { past_cell }) as usize..end as usize
    }

    #[inline(never)]
    fn list(&mut self, graph: &ImplicationGraph, node: Node) {
        if self.nodes.len() > LIMIT {
            self.nodes.clear();
            self.spans.fill([0; 3]);
        }
        let start = self.nodes.len();
        for &group in graph.groups(node) {
            self.nodes.extend_from_slice(graph.members(group));
        }
        let mut end = start;
        self.is_listed[node as usize] = true;
        for at in start..self.nodes.len() {
            let other = self.nodes[at];
            self.nodes[end] = other;
            end += usize::from(!core::mem::replace(
                &mut self.is_listed[other as usize],
                true,
            ));
        }
        self.nodes.truncate(end);
        for &other in self.nodes[start..].iter().chain([&node]) {
            self.is_listed[other as usize] = false;
        }
        let past_cell = start + graph.members(graph.cell(node)).len() - 1;
        self.spans[node as usize] = [start, past_cell, end].map(|at| at as u32);
    }
}
