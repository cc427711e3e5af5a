//! An automaton unrolled along its line: a decision diagram with a layer of edges for each variable.
//!
//! ```text
//!          x        y
//!       ┌─{1}─ ● ─{2,3}─┐      Each path from the root to the end is a solution.
//! root ●                ● end  This one says x < y over 1 to 3.
//!       └─{2}─ ● ──{3}──┘
//! ```

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};
use core::hash::{BuildHasher, Hash, Hasher};

use hashbrown::{DefaultHashBuilder, HashTable};
use smallvec::SmallVec;

use crate::constraint::bits::{Bits, ones};
use crate::constraint::domains::{Domains, Id, Outcome, require};
use crate::constraint::error::{Contradiction, Error, MAX_TRANSITIONS};
use crate::constraint::lists::Lists;
use crate::constraint::scale::Declared;

/// The node at which every path ends.
const END: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Edge {
    values: Bits,
    to: u32,
    /// That of its variable along the line.
    position: u32,
}

impl Hash for Edge {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(u128::from(self.values) << 32 | u128::from(self.to));
    }
}

/// From a state of one layer to a state of the next.
struct Transition {
    from: u32,
    to: u32,
    values: Bits,
}

/// No node is a dead end, and no two of a layer have the same edges.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Diagram {
    /// By the node that they leave.
    edges: Lists<Edge>,
    /// `None` if there is no path.
    root: Option<u32>,
}

impl Diagram {
    /// `step` is given the position along the line too, and may give any number of next states.
    pub(in crate::constraint) fn unroll<S: Ord, I: IntoIterator<Item = S>>(
        line: &[&Declared],
        start: S,
        mut step: impl FnMut(usize, &S, i64) -> I,
        mut accepts: impl FnMut(&S) -> bool,
    ) -> Result<Self, Error> {
        let (mut states, mut layers) = (BTreeMap::new(), Vec::new());
        states.insert(start, 0);
        let mut transitions = 0;
        for (position, variable) in line.iter().enumerate() {
            let (mut next, mut edges) = (BTreeMap::new(), Vec::with_capacity(4 * states.len()));
            for (state, &from) in &states {
                for bit in ones(variable.bits) {
                    for after in step(position, state, variable.scale.value(bit)) {
                        let count = next.len() as u32;
                        let (to, values) = (*next.entry(after).or_insert(count), 1 << bit);
                        edges.push(Transition { from, to, values });
                    }
                }
                if transitions + edges.len() > MAX_TRANSITIONS {
                    return Err(Error::TooManyTransitions);
                }
            }
            transitions += edges.len();
            layers.push((states.len(), edges));
            states = next;
        }
        let mut last = vec![None; states.len()];
        (states.iter()).for_each(|(state, &at)| last[at as usize] = accepts(state).then_some(END));
        Ok(Self::reduce(layers, last))
    }

    /// Goes backwards through the layers, each with its number of states, and merges the states that
    /// have the same future. `below` has the node of each state after the last layer.
    fn reduce(unrolled: Vec<(usize, Vec<Transition>)>, mut below: Vec<Option<u32>>) -> Self {
        let (mut edges, mut known, mut future) =
            (Lists::new(), HashTable::new(), Vec::<Edge>::new());
        let hasher = DefaultHashBuilder::default();
        edges.push([]);
        for (position, (states, transitions)) in unrolled.into_iter().enumerate().rev() {
            let (mut own, position) = (vec![None; states], position as u32);
            known.clear();
            for transitions in transitions.chunk_by(|a, b| a.from == b.from) {
                future.clear();
                for &Transition { to, values, .. } in transitions {
                    let Some(to) = below[to as usize] else {
                        continue;
                    };
                    match future.binary_search_by_key(&to, |edge| edge.to) {
                        Ok(at) => future[at].values |= values,
                        Err(at) => future.insert(
                            at,
                            Edge {
                                values,
                                to,
                                position,
                            },
                        ),
                    }
                }
                if !future.is_empty() {
                    let (hash, new) = (hasher.hash_one(&future), edges.len() as u32);
                    let is_same = |&(_, node): &(u64, u32)| edges[node as usize] == future[..];
                    let node = known
                        .entry(hash, is_same, |one| one.0)
                        .or_insert((hash, new))
                        .get()
                        .1;
                    if node == new {
                        edges.push(future.iter().copied());
                    }
                    own[transitions[0].from as usize] = Some(node);
                }
            }
            below = own;
        }
        Self {
            edges,
            root: below[0],
        }
    }

    /// The same with other bits for the values at each position.
    pub(in crate::constraint) fn converted(&self, convert: impl Fn(usize, Bits) -> Bits) -> Self {
        let mut edges = Lists::new();
        let converted = |&edge: &Edge| Edge {
            values: convert(edge.position as usize, edge.values),
            ..edge
        };
        self.edges
            .iter()
            .for_each(|own| edges.push(own.iter().map(converted)));
        Self {
            edges,
            root: self.root,
        }
    }

    /// The number of edges.
    pub(super) fn len(&self) -> usize {
        self.edges.items()
    }

    /// Keeps the values that lie on some path. It visits only the nodes that the values still reach.
    pub(super) fn propagate(&self, vars: &[Id], domains: &mut Domains) -> Outcome {
        const REACHED: u8 = 1;
        const LEADS_ON: u8 = 2;
        let mut marks = SmallVec::<[u8; 256]>::from_elem(0, self.edges.len());
        // The reached nodes, layer by layer, and where each layer starts.
        let mut queue = SmallVec::<[u32; 128]>::from_elem(0, self.edges.len() + 1);
        let mut starts = SmallVec::<[usize; 32]>::new();
        let (marks, queue, mut layer) = (&mut marks[..], &mut queue[..], 0..1);
        queue[0] = self.root.ok_or(Contradiction)?;
        for &var in vars {
            let (set, mut end) = (domains.get(var), layer.end);
            starts.push(layer.start);
            for at in layer.clone() {
                for edge in &self.edges[queue[at] as usize] {
                    let (mark, reached) = (
                        &mut marks[edge.to as usize],
                        u8::from(edge.values & set != 0),
                    );
                    queue[end] = edge.to;
                    end += usize::from(reached & !*mark);
                    *mark |= reached * REACHED;
                }
            }
            layer = layer.end..end;
            require(!layer.is_empty())?;
        }
        marks[END as usize] = LEADS_ON;
        for (&var, &start) in vars.iter().zip(&starts).rev() {
            let (set, mut allowed) = (domains.get(var), 0);
            layer = start..layer.start;
            for &node in &queue[layer.clone()] {
                let onward = |edge: &Edge| {
                    edge.values & Bits::from(marks[edge.to as usize] == LEADS_ON).wrapping_neg()
                };
                let own = set
                    & self.edges[node as usize]
                        .iter()
                        .fold(0, |all, edge| all | onward(edge));
                marks[node as usize] = LEADS_ON * u8::from(own != 0);
                allowed |= own;
            }
            domains.keep(var, allowed)?;
        }
        Ok(())
    }
}
