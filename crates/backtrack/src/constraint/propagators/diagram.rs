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

use smallvec::SmallVec;

use crate::constraint::bits::{Bits, ones};
use crate::constraint::domains::{Domains, Id, Outcome, require};
use crate::constraint::error::{Error, MAX_TRANSITIONS};
use crate::constraint::scale::Declared;

/// The node at which every path ends.
const END: u32 = 0;

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    values: Bits,
}

/// No node is a dead end, and no two of a layer have the same edges.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Diagram {
    layers: Vec<Vec<Edge>>,
    nodes: usize,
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
        let (mut states, mut layers) = (BTreeMap::from([(start, 0)]), Vec::new());
        let mut transitions = 0;
        for (position, variable) in line.iter().enumerate() {
            let (mut next, mut edges) = (BTreeMap::new(), Vec::new());
            for (state, &from) in &states {
                for bit in ones(variable.bits) {
                    for after in step(position, state, variable.scale.value(bit)) {
                        let count = next.len() as u32;
                        let (to, values) = (*next.entry(after).or_insert(count), 1 << bit);
                        edges.push(Edge { from, to, values });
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
    fn reduce(unrolled: Vec<(usize, Vec<Edge>)>, mut below: Vec<Option<u32>>) -> Self {
        let (mut layers, mut nodes) = (Vec::new(), END + 1);
        for (states, edges) in unrolled.into_iter().rev() {
            let (mut known, mut layer, mut own) = (BTreeMap::new(), Vec::new(), vec![None; states]);
            for edges in edges.chunk_by(|a, b| a.from == b.from) {
                let mut future = SmallVec::<[(u32, Bits); 8]>::new();
                for edge in edges {
                    if let Some(to) = below[edge.to as usize] {
                        match future.binary_search_by_key(&to, |way| way.0) {
                            Ok(at) => future[at].1 |= edge.values,
                            Err(at) => future.insert(at, (to, edge.values)),
                        }
                    }
                }
                if !future.is_empty() {
                    let node = known.entry(future).or_insert_with_key(|future| {
                        let from = nodes;
                        layer.extend(future.iter().map(|&(to, values)| Edge { from, to, values }));
                        nodes += 1;
                        from
                    });
                    own[edges[0].from as usize] = Some(*node);
                }
            }
            layers.push(layer);
            below = own;
        }
        layers.reverse();
        Self {
            layers,
            nodes: nodes as usize,
            root: below[0],
        }
    }

    /// The same with other bits for the values at each position.
    pub(in crate::constraint) fn converted(&self, convert: impl Fn(usize, Bits) -> Bits) -> Self {
        let mut copy = self.clone();
        for (position, layer) in copy.layers.iter_mut().enumerate() {
            (layer.iter_mut()).for_each(|edge| edge.values = convert(position, edge.values));
        }
        copy
    }

    /// The number of edges.
    pub(super) fn len(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// Keeps the values that lie on some path.
    pub(super) fn propagate(&self, vars: &[Id], domains: &mut Domains) -> Outcome {
        const REACHED: u8 = 1;
        const LEADS_ON: u8 = 2;
        let mut marks = SmallVec::<[u8; 256]>::from_elem(0, self.nodes);
        let marks = &mut marks[..];
        if let Some(root) = self.root {
            marks[root as usize] = REACHED;
        }
        for (layer, &var) in self.layers.iter().zip(vars) {
            let set = domains.get(var);
            for edge in layer {
                marks[edge.to as usize] |=
                    marks[edge.from as usize] & u8::from(edge.values & set != 0);
            }
        }
        require(marks[END as usize] == REACHED)?;
        marks[END as usize] |= LEADS_ON;
        for (layer, &var) in self.layers.iter().zip(vars).rev() {
            let (set, mut allowed) = (domains.get(var), 0);
            for edge in layer {
                let is_open = (marks[edge.from as usize] & REACHED != 0)
                    & (marks[edge.to as usize] & LEADS_ON != 0)
                    & (edge.values & set != 0);
                allowed |= if is_open { edge.values } else { 0 };
                marks[edge.from as usize] |= LEADS_ON * u8::from(is_open);
            }
            domains.keep(var, allowed)?;
        }
        Ok(())
    }
}
