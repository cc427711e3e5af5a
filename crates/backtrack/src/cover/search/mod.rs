//! The search: one walk over one of three representations of what is left to cover.
//!
//! All representations first take the options that are forced, in any order. Then they branch on
//! the first item with the fewest choices and try its options in the order of their numbers. So
//! they give the solutions in one order, and which one runs is only a matter of speed.
//!
//! Everything on the way to a vector operation is `#[inline(always)]`: only code that is inlined
//! into the dispatched function gets its instruction set.

mod bits;
mod masks;
mod matrix;
mod memo;
mod plan;
mod share;
mod sparse;
mod table;
#[cfg(test)]
mod tests;
mod walk;
mod watch;

use alloc::sync::Arc;
use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};

pub(super) use matrix::Matrix;
pub(super) use plan::Plan;
pub(super) use share::Share;
pub(super) use table::{Entry, Kind, Table};
pub(super) use watch::Watch;

use crate::{Count, Meter, Stopped};
use bits::Bits;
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
}

enum Representation {
    Bits(Bits),
    Masks(Masks),
    Sparse(Sparse),
}

impl Representation {
    /// The one in which a node is likely to cost least.
    fn new(matrix: &Matrix, watch: &mut Watch) -> Result<Self, Stopped> {
        let (options, suits_bits) = (matrix.table.options() as usize, Bits::suits(matrix));
        // What a node costs in the other two, in strikes.
        let rival = match suits_bits {
            true => 48 + bits::cost(matrix.primaries, options) as u64 / 8,
            false => 192,
        };
        Ok(match Masks::strikes(matrix) {
            Some(strikes) if strikes <= rival * options as u64 => {
                Self::Masks(Masks::new(matrix, strikes, watch)?)
            }
            _ if suits_bits => Self::Bits(Bits::new(matrix, watch)?),
            _ => Self::Sparse(Sparse::new(matrix, watch)?),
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
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        Ok(Self {
            level: Level::try_detect().unwrap_or(Level::baseline()),
            state: Representation::new(&matrix, watch)?,
            walk: Walk::new(&matrix, share)?,
            solution: watch::reserve(matrix.forced.len() + matrix.depth())?,
            matrix,
        })
    }

    /// The positions of the next solution's options in the whole problem, ascending.
    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<&[u32]>, Stopped> {
        if self.run(meter, Goal::Next, &mut Memo::off())? != Pause::Solution {
            return Ok(None);
        }
        let taken = self
            .walk
            .path
            .iter()
            .filter(|&&choice| choice & RULE_OUT == 0);
        let taken = taken.map(|&option| self.matrix.positions[option as usize]);
        self.solution.clone_from(&self.matrix.forced);
        self.solution.extend(taken);
        self.solution.sort_unstable();
        Ok(Some(&self.solution))
    }

    /// Counts, or goes on counting with the same `memo`.
    pub(super) fn count(&mut self, meter: &mut Meter, memo: &mut Memo) -> Count {
        let end = self.run(meter, Goal::Count, memo);
        let found = self.walk.found;
        match end {
            Ok(Pause::Overflow) => Count::AtLeast(u128::MAX),
            Ok(_) => Count::Exact(found),
            Err(reason) => Count::Stopped { found, reason },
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
