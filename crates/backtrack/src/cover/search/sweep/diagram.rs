//! All solutions as one graph, as in a zero-suppressed decision diagram, and the questions that it
//! answers. A solution is a path from the root down to `EMPTY`.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::super::watch::reserve;
use super::Tally;
use crate::{Meter, Rng, Stopped};

/// A set of partial solutions: none, only the empty one, or a node.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Set(u32);

impl Set {
    const NONE: Self = Self(0);
    const EMPTY: Self = Self(1);

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// The solutions of `with`, each with the option if there is one, and those of `without`.
#[derive(Clone, Copy, Default)]
struct Node {
    option: u32,
    with: Set,
    without: Set,
}

const NO_OPTION: u32 = u32::MAX;

/// A node comes after those that it points to. The first two stand for `NONE` and `EMPTY`.
pub(crate) struct Diagram {
    nodes: Vec<Node>,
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
        self.extend(a, NO_OPTION, Some(b))
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize, bytes: usize) -> Option<()> {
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
        let mut waiting = BTreeSet::from_iter((root != Set::NONE).then_some((0, 0, Set::NONE)));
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

/// A number of solutions of any size, to 53 bits: `fraction * STEP^steps`.
#[derive(Clone, Copy)]
struct Weight {
    fraction: f64,
    steps: u32,
}

/// 2²⁵⁶
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl Weight {
    /// The fraction that it has when written with `steps`, which are no fewer than its own.
    fn scaled(self, steps: u32) -> f64 {
        match steps - self.steps {
            0 => self.fraction,
            1 => self.fraction / STEP,
            _ => 0.0,
        }
    }

    fn plus(self, other: Self) -> Self {
        let steps = self.steps.max(other.steps);
        match self.scaled(steps) + other.scaled(steps) {
            fraction if fraction < STEP => Self { fraction, steps },
            fraction => Self {
                fraction: fraction / STEP,
                steps: steps + 1,
            },
        }
    }
}

/// A diagram with the number of solutions below each node.
pub(crate) struct Odds {
    diagram: Diagram,
    root: Set,
    weights: Vec<Weight>,
    /// Solutions that are drawn and not yet given out.
    drawn: Vec<Vec<u32>>,
}

/// The solutions that are drawn at once.
const PATHS: usize = 16;

impl Odds {
    pub(crate) fn new(diagram: Diagram, root: Set) -> Result<Self, Stopped> {
        let mut weights = reserve(diagram.nodes.len())?;
        weights.extend([0.0, 1.0].map(|fraction| Weight { fraction, steps: 0 }));
        for node in &diagram.nodes[2..] {
            weights.push(weights[node.with.index()].plus(weights[node.without.index()]));
        }
        Ok(Self {
            diagram,
            root,
            weights,
            drawn: Vec::new(),
        })
    }

    /// The options of a random solution, if there is one.
    pub(crate) fn draw(&mut self, rng: &mut Rng) -> Option<Vec<u32>> {
        if self.drawn.is_empty() && self.root != Set::NONE {
            self.drawn = self.draw_several(rng).into();
        }
        self.drawn.pop()
    }

    /// Nearly every node of a path misses the cache. Paths that go in step, with no branch on their
    /// choices, wait for their nodes at the same time.
    fn draw_several(&self, rng: &mut Rng) -> [Vec<u32>; PATHS] {
        let (mut sets, mut paths) = ([self.root; PATHS], [const { Vec::new() }; PATHS]);
        while sets != [Set::EMPTY; PATHS] {
            let nodes =
                sets.map(|set| (self.diagram.nodes[set.index()], self.weights[set.index()]));
            let parts = nodes.map(|(node, _)| self.weights[node.with.index()]);
            for path in 0..PATHS {
                if sets[path] == Set::EMPTY {
                    continue;
                }
                let ((node, whole), options) = (nodes[path], &mut paths[path]);
                let uniform = (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
                let takes = (uniform * whole.fraction < parts[path].scaled(whole.steps))
                    | (node.without == Set::NONE);
                options.push(node.option);
                options.truncate(options.len() - usize::from(!takes | (node.option == NO_OPTION)));
                sets[path] = [node.without, node.with][usize::from(takes)];
            }
        }
        paths
    }
}
