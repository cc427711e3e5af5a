//! Finds the candidates that refute themselves by a simple chain, 256 assumptions at a time.
//!
//! ```text
//!                lane 0    lane 1    …    lane 255
//! assumption     node k    node k+1       node k+255     is true
//! on[node]       does the lane's assumption make the node true?
//! off[node]      does it make the node false?
//! ```

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Stopped};
use grid_bitset::BitSet;

use super::graph::ImplicationGraph;

const LANES: usize = 256;
type Lanes = BitSet<LANES, 4>;

/// By node: whether its being true leads to its being false.
pub(super) fn refuted(graph: &ImplicationGraph, meter: &mut Meter) -> Result<Vec<bool>, Stopped> {
    let count = graph.len() as usize;
    let mut refuted = Vec::with_capacity(count);
    let (mut on, mut off) = (vec![Lanes::EMPTY; count], vec![Lanes::EMPTY; count]);
    // By group: whether a member has become true in a lane since the group was last visited.
    let mut stale = vec![false; graph.tallies.len()];
    for first in (0..count).step_by(LANES) {
        let block = first..count.min(first + LANES);
        on.fill(Lanes::EMPTY);
        off.fill(Lanes::EMPTY);
        for node in block.clone() {
            on[node].insert(node - first);
            (graph.groups(node as u32).iter()).for_each(|&group| stale[group as usize] = true);
        }
        while stale.contains(&true) {
            for group in graph.all_groups() {
                if group % 256 == 0 {
                    meter.spend(16, || None)?;
                }
                if !core::mem::take(&mut stale[group as usize]) {
                    continue;
                }
                let (mut once, mut twice) = (Lanes::EMPTY, Lanes::EMPTY);
                for &node in graph.members(group) {
                    twice |= once & on[node as usize];
                    once |= on[node as usize];
                }
                for &node in graph.members(group) {
                    off[node as usize] |= twice | once.difference(on[node as usize]);
                }
            }
            for (group, tally) in graph.all_groups().zip(&graph.tallies) {
                if tally.count != 2 {
                    continue;
                }
                for &node in graph.members(group) {
                    let forced = off[(tally.xor ^ node) as usize];
                    if !forced.is_subset(on[node as usize]) {
                        on[node as usize] |= forced;
                        (graph.groups(node).iter()).for_each(|&group| stale[group as usize] = true);
                    }
                }
            }
        }
        refuted.extend(block.map(|node| off[node].contains(node - first)));
    }
    Ok(refuted)
}
