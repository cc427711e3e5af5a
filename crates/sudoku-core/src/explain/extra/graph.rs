//! The nodes that a chain may pass, and the strong and weak links between them.
//!
//! Of two nodes with a strong link, at least one is true. Of two with a weak link, at most one is.

use alloc::{vec, vec::Vec};

use super::store::{Node, Set, Store};
use crate::Digit;
use crate::explain::cells::Cells;
use crate::explain::sink::{Halt, Sink};

/// The most almost locked sets that chains go through. They are the smallest. A 9×9 grid has fewer.
const MOST_SETS: usize = 2_000;

/// The links that a kind of chain is made of. Each has the weak links between peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Houses with two places for a digit.
    Houses,
    /// Cells with the same two candidates.
    Pairs,
    /// Cells with two candidates.
    Cells,
    /// Almost locked sets.
    Sets,
    /// Houses and cells, and the weak links within a cell.
    Plain,
    /// Those, and houses whose places are in two groups.
    Grouped,
    /// Those, and almost locked sets.
    All,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    Cell,
    House(u32),
    Set(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Strong {
    pub(super) to: u32,
    pub(super) basis: Basis,
    /// Whether it is of the kind that chains of these [`Links`] are named for.
    pub(super) is_typical: bool,
}

pub(super) struct Graph<'a> {
    pub(super) sets: &'a [Set],
    pub(super) nodes: Vec<Node>,
    /// By node: its cell, if it has only one.
    pub(super) single: Vec<Option<usize>>,
    pub(super) strong: Vec<Vec<Strong>>,
    pub(super) weak: Vec<Vec<u32>>,
    /// By digit: its nodes.
    by_digit: Vec<Vec<u32>>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(store: &'a Store, links: Links, sink: &mut Sink<'_>) -> Result<Self, Halt> {
        let sets = match links {
            Links::Sets | Links::All => store.sets(sink)?,
            _ => &[],
        };
        let mut graph = Self {
            sets: &sets[..sets.len().min(MOST_SETS)],
            nodes: Vec::new(),
            single: Vec::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            by_digit: vec![Vec::new(); store.side],
        };
        let is_basic = links <= Links::Plain;
        for cell in store.bivalue_cells().filter(|_| links != Links::Houses) {
            let ends = store.candidates[cell]
                .iter()
                .map(|digit| (digit, Cells::one(cell)));
            graph.link(store, &mut { ends }, Basis::Cell, is_basic);
        }
        let in_houses = [
            (links == Links::Houses || links >= Links::Plain).then(|| (store.links(), is_basic)),
            (links >= Links::Grouped).then(|| (store.grouped_links(), links == Links::Grouped)),
        ];
        for (all, is_typical) in in_houses.into_iter().flatten() {
            for link in all {
                let ends = link.ends.iter().map(|end| (link.digit, end.clone()));
                graph.link(
                    store,
                    &mut { ends },
                    Basis::House(link.house as u32),
                    is_typical,
                );
            }
        }
        for (n, set) in graph
            .sets
            .iter()
            .enumerate()
            .filter(|(_, set)| set.nodes.len() > 2)
        {
            sink.tick()?;
            let ends = set
                .nodes
                .iter()
                .map(|node| (node.digit, node.cells.clone()));
            graph.link(store, &mut { ends }, Basis::Set(n as u32), true);
        }
        for from in 0..graph.nodes.len() {
            sink.tick()?;
            let weak = graph.weak_links(store, links, from);
            graph.weak.push(weak);
        }
        Ok(graph)
    }

    /// Adds a strong link between any two of `ends`.
    fn link(
        &mut self,
        store: &Store,
        ends: &mut dyn Iterator<Item = (Digit, Cells)>,
        basis: Basis,
        is_typical: bool,
    ) {
        let ends = arrayvec::ArrayVec::<u32, 9>::from_iter(
            ends.map(|(digit, cells)| self.node(store, digit, cells)),
        );
        for &from in &ends {
            let others = ends.iter().filter(|&&to| to != from);
            self.strong[from as usize].extend(others.map(|&to| Strong {
                to,
                basis,
                is_typical,
            }));
        }
    }

    fn node(&mut self, store: &Store, digit: Digit, cells: Cells) -> u32 {
        let own = &mut self.by_digit[digit.index()];
        if let Some(&known) = own.iter().find(|&&n| self.nodes[n as usize].cells == cells) {
            return known;
        }
        own.push(self.nodes.len() as u32);
        self.single.push(cells.single());
        self.nodes.push(store.node(digit, cells));
        self.strong.push(Vec::new());
        self.nodes.len() as u32 - 1
    }

    fn weak_links(&self, store: &Store, links: Links, from: usize) -> Vec<u32> {
        let (node, cell) = (&self.nodes[from], self.single[from]);
        let mut weak = Vec::new();
        if !node.seen.is_empty() {
            let is_seen = |&&to: &&u32| self.nodes[to as usize].cells.is_subset(&node.seen);
            weak.extend(self.by_digit[node.digit.index()].iter().filter(is_seen));
        }
        let digits = |cell: Option<usize>| cell.map(|cell| store.candidates[cell]);
        if links == Links::Pairs {
            weak.retain(|&to| digits(self.single[to as usize]) == digits(cell));
        } else if links >= Links::Plain {
            for other in digits(cell).unwrap_or_default() - node.digit.into() {
                let is_here = |&&to: &&u32| self.single[to as usize] == cell;
                weak.extend(self.by_digit[other.index()].iter().find(is_here));
            }
        }
        weak
    }
}
