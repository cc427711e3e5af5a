//! Random paths through a diagram, on which every solution is equally likely.
//!
//! The sets that follow each other by `without` make a *chain*, along which the weights fall. One
//! random number says where a path leaves the chain. An item with many options makes a long chain,
//! so each set has a jump of 2^k - 1 links, as in Myers's random-access stack (1983).

use alloc::vec::Vec;

use super::super::set_up::reserve;
use super::diagram::{Diagram, NO_OPTION, Set};
use crate::{Rng, Stopped};

/// The solutions that are drawn at once.
const PATHS: usize = 16;

/// The number of solutions in a set, of any size and to 53 bits: `fraction * STEP^steps`.
#[derive(Clone, Copy)]
struct Weight {
    fraction: f64,
    steps: u32,
    /// A set further down the chain. It takes the room that would be padding.
    jump: Set,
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

    fn plus(self, other: Self, jump: Set) -> Self {
        let steps = self.steps.max(other.steps);
        match self.scaled(steps) + other.scaled(steps) {
            fraction if fraction < STEP => Self {
                fraction,
                steps,
                jump,
            },
            fraction => Self {
                fraction: fraction / STEP,
                steps: steps + 1,
                jump,
            },
        }
    }
}

/// A diagram with the number of solutions below each node.
pub(crate) struct WeightedDiagram {
    diagram: Diagram,
    root: Set,
    weights: Vec<Weight>,
    /// Solutions that are drawn and not yet given out.
    drawn: Vec<Vec<u32>>,
}

impl WeightedDiagram {
    pub(crate) fn new(diagram: Diagram, root: Set) -> Result<Self, Stopped> {
        let mut weights = reserve(diagram.nodes.len())?;
        let ends = [(0.0, Set::NONE), (1.0, Set::EMPTY)];
        weights.extend(ends.map(|(fraction, jump)| Weight {
            fraction,
            steps: 0,
            jump,
        }));
        // The k of each jump.
        let mut levels = reserve(diagram.nodes.len())?;
        levels.extend([0_u8; 2]);
        for node in &diagram.nodes[2..] {
            let (next, level) = (weights[node.without.index()], levels[node.without.index()]);
            let (jump, level) = match level == levels[next.jump.index()] {
                true => (weights[next.jump.index()].jump, level + 1),
                false => (node.without, 1),
            };
            weights.push(weights[node.with.index()].plus(next, jump));
            levels.push(level);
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

    /// Nearly every node of a path misses the cache. Paths that go in step wait for their nodes at
    /// the same time.
    fn draw_several(&self, rng: &mut Rng) -> [Vec<u32>; PATHS] {
        let (mut sets, mut paths) = ([self.root; PATHS], [const { Vec::new() }; PATHS]);
        let fetch = |set: Set| (self.diagram.nodes[set.index()], self.weights[set.index()]);
        while sets != [Set::EMPTY; PATHS] {
            let fetched = sets.map(fetch);
            for ((set, options), (mut node, whole)) in sets.iter_mut().zip(&mut paths).zip(fetched)
            {
                let uniform = (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
                let mark = uniform * whole.fraction;
                let is_above = |set: &Set| self.weights[set.index()].scaled(whole.steps) > mark;
                let mut weight = whole;
                while *set != Set::EMPTY {
                    match [weight.jump, node.without].into_iter().find(is_above) {
                        Some(next) => (*set, (node, weight)) = (next, fetch(next)),
                        None => {
                            options.extend((node.option != NO_OPTION).then_some(node.option));
                            *set = node.with;
                            break;
                        }
                    }
                }
            }
        }
        paths
    }
}
