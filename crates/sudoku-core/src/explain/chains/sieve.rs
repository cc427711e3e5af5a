//! Finds out which simple chains are worth tracing, 256 assumptions at a time.
//!
//! ```text
//!                lane 0    lane 1    …    lane 255
//! assumption     node k    node k+1       node k+255     is true
//! on[node]       does the lane's assumption make the node true?
//! off[node]      does it make the node false?
//! ```
//!
//! A round follows one weak link and one strong one, so it adds two facts to every chain.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Stopped};
use grid_bitset::BitSet;

use super::graph::{Group, ImplicationGraph, Node};
use super::trace::{LONGEST, Length, Links, NEVER};

const LANES: usize = 256;
type Lanes = BitSet<LANES, 4>;

/// How far to follow the chains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// To the length of the shortest that refutes its own assumption.
    Shortest,
    Full,
}

/// The lengths of the shortest chains that end badly, or [`NEVER`].
pub(super) struct Sieve {
    /// By node: from its being true to its being false.
    pub(super) refuted: Vec<Length>,
    /// By group: from one true node to each member's being false. For a group of more than two it
    /// says only whether there is such a node.
    ///
    /// Read backwards, those chains lead from each member to one removal. So a cycle or a split
    /// that removes nothing need not be traced.
    pub(super) emptied: Vec<Length>,
    /// Longer chains were not followed.
    limit: Length,
}

impl Sieve {
    pub(super) fn new(
        graph: &ImplicationGraph,
        depth: Depth,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let count = graph.len() as usize;
        let mut sieve = Self {
            refuted: vec![NEVER; count],
            emptied: vec![NEVER; graph.tallies.len()],
            limit: LONGEST,
        };
        let is_link = |&group: &Group| graph.tallies[group as usize].count == 2;
        let links = Vec::from_iter(graph.all_groups().filter(is_link));
        let (mut on, mut off) = (vec![Lanes::EMPTY; count], vec![Lanes::EMPTY; count]);
        // The groups in which a member has become true in a lane since they were last visited.
        let mut stale = vec![0_u64; graph.tallies.len().div_ceil(64)];
        let mark = |stale: &mut [u64], node: Node| {
            for &group in graph.groups(node) {
                stale[group as usize / 64] |= 1 << (group % 64);
            }
        };
        for first in (0..count).step_by(LANES) {
            let block = first..count.min(first + LANES);
            on.fill(Lanes::EMPTY);
            off.fill(Lanes::EMPTY);
            for node in block.clone() {
                on[node].insert(node - first);
                mark(&mut stale, node as Node);
            }
            let mut length: Length = 0;
            while stale.iter().any(|&groups| groups != 0)
                && (length < sieve.limit || length == LONGEST)
            {
                length = length.min(LONGEST - 2) + 2;
                for (word, groups) in stale.iter_mut().enumerate() {
                    meter.spend(4, || None)?;
                    for bit in BitSet::<64, 1>::from_words([core::mem::take(groups)]) {
                        strike(graph.members((64 * word + bit) as Group), &on, &mut off);
                    }
                }
                for node in block
                    .clone()
                    .filter(|&node| off[node].contains(node - first))
                {
                    sieve.refuted[node] = sieve.refuted[node].min(length);
                    if depth == Depth::Shortest {
                        sieve.limit = sieve.limit.min(length);
                    }
                }
                for &group in &links {
                    let &[a, b] = graph.members(group) else {
                        continue;
                    };
                    let (not_a, not_b) = (off[a as usize], off[b as usize]);
                    let emptied = &mut sieve.emptied[group as usize];
                    *emptied = (*emptied).min(if not_a.is_disjoint(not_b) {
                        NEVER
                    } else {
                        length
                    });
                    for (node, forced) in [(a, not_b), (b, not_a)] {
                        if !forced.is_subset(on[node as usize]) {
                            on[node as usize] |= forced;
                            mark(&mut stale, node);
                        }
                    }
                }
            }
            if sieve.limit == LONGEST {
                sieve.note_emptied(graph, &off);
            }
        }
        Ok(sieve)
    }

    fn note_emptied(&mut self, graph: &ImplicationGraph, off: &[Lanes]) {
        for (group, emptied) in graph.all_groups().zip(&mut self.emptied) {
            let members = graph.members(group).iter().map(|&node| off[node as usize]);
            if members
                .reduce(|a, b| a & b)
                .is_some_and(|lanes| !lanes.is_empty())
            {
                *emptied = (*emptied).min(LONGEST);
            }
        }
    }

    /// Whether a chain over `links` with at most `limit` facts may be of use, given the `length`
    /// noted for it. One over fewer kinds of link is rated lower, so it may be longer than the sieve
    /// has looked.
    pub(super) fn allows(&self, length: Length, links: Links, limit: Length) -> bool {
        length <= limit.min(self.limit) || links != Links::All && limit > self.limit
    }

    /// Whether every chain was followed to its end.
    pub(super) fn is_complete(&self) -> bool {
        self.limit == LONGEST
    }

    /// Whether `node` may refute itself with at most `length` facts.
    pub(super) fn may_refute(&self, node: Node, length: Length) -> bool {
        self.refutes(node) || length > self.limit
    }

    pub(super) fn refutes(&self, node: Node) -> bool {
        self.refuted[node as usize] != NEVER
    }
}

/// Makes each of a group's `members` false in the lanes where another is true.
#[inline]
fn strike(members: &[Node], on: &[Lanes], off: &mut [Lanes]) {
    let (mut once, mut twice) = (Lanes::EMPTY, Lanes::EMPTY);
    for &node in members {
        twice |= once & on[node as usize];
        once |= on[node as usize];
    }
    for &node in members {
        off[node as usize] |= twice | once.difference(on[node as usize]);
    }
}
