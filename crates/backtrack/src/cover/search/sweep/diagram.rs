//! All solutions as one graph, as in a zero-suppressed decision diagram, and the cheapest of
//! them. A solution is a path from the root down to `EMPTY`.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::super::set_up::reserve;
use super::Tally;
use crate::{Meter, Stopped};

/// A set of partial solutions: none, only the empty one, or a node.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Set(u32);

impl Set {
    pub(super) const NONE: Self = Self(0);
    pub(super) const EMPTY: Self = Self(1);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The solutions of `with`, each with the option if there is one, and those of `without`.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub(super) option: u32,
    pub(super) with: Set,
    pub(super) without: Set,
}

pub(super) const NO_OPTION: u32 = u32::MAX;

/// A node comes after those that it points to. The first two stand for `NONE` and `EMPTY`.
pub(crate) struct Diagram {
    pub(super) nodes: Vec<Node>,
}

impl Default for Diagram {
    fn default() -> Self {
        let nodes = Vec::from([Node::default(); 2]);
        Self { nodes }
    }
}

/// What a node takes, with the value that a question gives it.
const NODE_BYTES: usize = size_of::<Node>() + 16;

impl Tally for Diagram {
    type Value = Set;

    const EMPTY: Set = Set::EMPTY;

    #[inline(always)]
    fn extend(&mut self, with: Set, option: u32, others: Option<Set>) -> Set {
        let without = others.unwrap_or(Set::NONE);
        self.nodes.push(Node {
            option,
            with,
            without,
        });
        Set(self.nodes.len() as u32 - 1)
    }

    #[inline(always)]
    fn join(&mut self, a: Set, b: Set) -> Set {
        // Passing over many options in a row then makes one chain of `without`.
        self.extend(b, NO_OPTION, Some(a))
    }

    #[inline(always)]
    fn try_reserve(&mut self, more: usize, bytes: usize) -> Option<()> {
        let fits = self.nodes.len() + more <= (bytes / NODE_BYTES).min(u32::MAX as usize);
        fits.then(|| self.nodes.try_reserve(more).ok())?
    }

    fn bytes(&self) -> usize {
        self.nodes.len() * NODE_BYTES
    }
}

impl Diagram {
    /// The options on the path from `root` that takes `with` wherever `takes` says so.
    fn path(&self, root: Set, mut takes: impl FnMut(Set, Node) -> bool) -> Vec<u32> {
        let (mut set, mut options) = (root, Vec::new());
        while set > Set::EMPTY {
            let node = self.nodes[set.index()];
            if node.without == Set::NONE || takes(set, node) {
                options.extend((node.option != NO_OPTION).then_some(node.option));
                set = node.with;
            } else {
                set = node.without;
            }
        }
        options
    }

    /// Gives the `count` cheapest solutions to `found`, in order.
    ///
    /// A path is known by the nodes at which it leaves the cheapest way. The next cheapest is one
    /// that was found before with one more such *detour*, below its last.
    pub(crate) fn cheapest(
        &self,
        root: Set,
        count: usize,
        cost: impl Fn(u32) -> u64,
        meter: &mut Meter,
        mut found: impl FnMut(&[u32]),
    ) -> Result<(), Stopped> {
        let mut least = reserve(self.nodes.len())?;
        least.extend([u128::MAX, 0]);
        let ways = |least: &[u128], node: Node| {
            let own = if node.option == NO_OPTION {
                0
            } else {
                cost(node.option)
            };
            (
                least[node.with.index()] + u128::from(own),
                least[node.without.index()],
            )
        };
        for &node in &self.nodes[2..] {
            let (with, without) = ways(&least, node);
            least.push(with.min(without));
        }
        // A path is its cost above the least, the path that it leaves, and the node where it does.
        let mut waiting = BTreeSet::new();
        waiting.extend((root != Set::NONE).then_some((0, 0, Set::NONE)));
        let mut paths: Vec<(usize, Set)> = Vec::new();
        while paths.len() < count
            && let Some((extra, parent, detour)) = waiting.pop_first()
        {
            meter.tick()?;
            let number = paths.len();
            paths.push((parent, detour));
            let lineage = core::iter::successors(Some(number), |&path| Some(paths[path].0));
            let mut detours = Vec::from_iter(
                lineage
                    .take_while(|&path| path > 0)
                    .map(|path| paths[path].1),
            );
            found(&self.path(root, |set, node| {
                let (with, without) = ways(&least, node);
                if detours.is_empty() {
                    let other = (extra + with.abs_diff(without), number, set);
                    let is_full = waiting.len() >= count - paths.len();
                    if !is_full || waiting.last().is_some_and(|&last| other < last) {
                        waiting.insert(other);
                        is_full.then(|| waiting.pop_last());
                    }
                }
                (with <= without) != detours.pop_if(|detour| *detour == set).is_some()
            }));
        }
        Ok(())
    }
}
