//! The search: one walk over one of three representations of what is left to cover.
//!
//! All representations first take the options that are forced, in any order. Then they branch on
//! the first item with the fewest choices and try its options in the order of their numbers. So
//! they give the solutions in one order, and which one runs is only a matter of speed.
//!
//! Counts, costs and samples also run a second method, the sweep, in turns with the walk.
//!
//! Everything on the way to a vector operation is `#[inline(always)]`: only code that is inlined
//! into the dispatched function gets its instruction set.

mod bits;
mod costs;
mod incidence;
mod masks;
mod matrix;
mod memo;
mod order;
mod plan;
mod sampler;
mod schedule;
mod set_up;
mod share;
mod sparse;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod walk;

use alloc::sync::Arc;
use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};

pub(super) use costs::Best;
pub(super) use matrix::Matrix;
pub(super) use plan::Plan;
pub(super) use sampler::Sampler;
pub(super) use schedule::{Schedule, SearchProgress, Turn};
pub(super) use set_up::SetUpMeter;
pub(super) use share::Share;
pub(super) use sweep::Number;
pub(super) use table::{Entry, Kind, Table};

use crate::{Count, Meter, Stopped};
use bits::Bits;
use costs::{Bound, Bounded};
use masks::Masks;
pub(super) use memo::Memo;
use sparse::Sparse;
use walk::{Goal, Pause, Walk};

/// A choice is the number of an option to take or, with this bit, to rule out.
const RULE_OUT: u32 = 1 << 31;

/// What a node turns out to be.
enum Node {
    Solved,
    Dead,
    Open,
}

/// What is left to cover at the current node.
trait State {
    /// Judges the node, which is `depth` choices down, and pushes its choices if it is open.
    fn branch<S: Simd>(
        &mut self,
        simd: S,
        matrix: &Matrix,
        depth: usize,
        out: &mut Vec<u32>,
    ) -> Node;

    /// Moves from the node at `depth` to a child.
    fn descend(&mut self, matrix: &Matrix, depth: usize, choice: u32);

    /// Moves back to the node at `depth`, which has several choices, from where `choices` led.
    fn ascend(&mut self, matrix: &Matrix, depth: usize, choices: &[u32]);

    /// May leave out, from the node at `depth` down, the options for which `is_useless` holds.
    /// They are the last so many.
    #[inline(always)]
    fn drop_options(&mut self, _depth: usize, _is_useless: impl Fn(u32) -> bool) {}
}

enum Representation {
    Bits(Bits),
    Masks(Masks),
    Sparse(Sparse),
}

impl Representation {
    /// The one in which a node is likely to cost least.
    fn new(matrix: &Matrix, set_up: &mut SetUpMeter) -> Result<Self, Stopped> {
        let (options, suits_bits) = (matrix.table.options() as usize, Bits::suits(matrix));
        // What a node costs in the other two, in strikes.
        let rival = match suits_bits {
            true => 48 + bits::cost(matrix.primaries, options) as u64 / 8,
            false => 192,
        };
        Ok(match Masks::strikes(matrix) {
            Some(strikes) if strikes <= rival * options as u64 => {
                Self::Masks(Masks::new(matrix, strikes, set_up)?)
            }
            _ if suits_bits => Self::Bits(Bits::new(matrix, set_up)?),
            _ => Self::Sparse(Sparse::new(matrix, set_up)?),
        })
    }
}

/// A search that can be paused at a solution or by its budget.
pub(super) struct Search {
    level: Level,
    matrix: Arc<Matrix>,
    state: Representation,
    walk: Walk,
    solution: Vec<u32>,
}

impl Search {
    pub(super) fn new(
        matrix: Arc<Matrix>,
        share: Share,
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        Ok(Self {
            level: Level::try_detect().unwrap_or(Level::baseline()),
            state: Representation::new(&matrix, set_up)?,
            walk: Walk::new(&matrix, share)?,
            solution: set_up::reserve(matrix.forced.len() + matrix.depth())?,
            matrix,
        })
    }

    /// The positions of the next solution's options in the whole problem, ascending.
    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<&[u32]>, Stopped> {
        self.seek(0, meter, &mut Memo::off())
    }

    /// As `next`, for the first solution that has at least `rank` before it.
    fn seek(
        &mut self,
        rank: u128,
        meter: &mut Meter,
        memo: &mut Memo,
    ) -> Result<Option<&[u32]>, Stopped> {
        let pause = self.run(
            meter,
            Goal {
                rank,
                nodes: u64::MAX,
            },
            memo,
        )?;
        Ok((pause == Pause::Solution).then(|| self.solution()))
    }

    fn solution(&mut self) -> &[u32] {
        self.matrix
            .write_solution(&self.walk.path, &mut self.solution);
        &self.solution
    }

    /// Counts, or goes on counting with the same `memo`. `None` once it has visited `nodes` in all.
    pub(super) fn count(
        &mut self,
        meter: &mut Meter,
        memo: &mut Memo,
        nodes: u64,
    ) -> Option<Count> {
        let end = self.run(
            meter,
            Goal {
                rank: u128::MAX,
                nodes,
            },
            memo,
        );
        let found = self.walk.found;
        Some(match end {
            Ok(Pause::Nodes) => return None,
            Ok(Pause::Overflow) => Count::AtLeast(u128::MAX),
            Ok(_) => Count::Exact(found),
            Err(reason) => Count::Stopped { found, reason },
        })
    }

    pub(super) fn found(&self) -> u128 {
        self.walk.found
    }

    fn has_overflowed(&self) -> bool {
        self.walk.has_overflowed
    }

    pub(super) fn progress(&self) -> SearchProgress {
        SearchProgress {
            nodes: self.walk.nodes,
            fraction: self.walk.fraction(),
        }
    }

    /// Goes on to the next solution within `bound`, or until it has visited `nodes` in all.
    fn run_bounded(
        &mut self,
        meter: &mut Meter,
        bound: &mut Bound,
        nodes: u64,
    ) -> Result<Pause, Stopped> {
        let (walk, matrix, memo) = (&mut self.walk, &*self.matrix, &mut Memo::off());
        let goal = Goal { rank: 0, nodes };
        match &mut self.state {
            Representation::Bits(state) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, &mut Bounded { state, bound }, meter, goal, memo))
            }
            Representation::Masks(state) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, &mut Bounded { state, bound }, meter, goal, memo))
            }
            Representation::Sparse(state) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, &mut Bounded { state, bound }, meter, goal, memo))
            }
        }
    }

    fn run(&mut self, meter: &mut Meter, goal: Goal, memo: &mut Memo) -> Result<Pause, Stopped> {
        let (walk, matrix) = (&mut self.walk, &*self.matrix);
        match &mut self.state {
            Representation::Bits(bits) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, bits, meter, goal, memo))
            }
            Representation::Masks(masks) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, masks, meter, goal, memo))
            }
            Representation::Sparse(sparse) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, sparse, meter, goal, memo))
            }
        }
    }
}
