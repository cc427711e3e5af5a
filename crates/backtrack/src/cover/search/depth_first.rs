//! A search: the walk, over the representation that suits the problem.

use alloc::sync::Arc;
use alloc::vec::Vec;

use fearless_simd::{Level, dispatch};

use super::bits::{self, Bits};
use super::bound::{Bound, Bounded};
use super::masks::Masks;
use super::set_up::{self, SetUpMeter};
use super::sparse::Sparse;
use super::walk::{Goal, Pause, Walk};
use super::{Matrix, Memo, SearchProgress, Share};
use crate::{Count, Meter, Stopped};

pub(super) enum Representation {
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
pub(crate) struct Search {
    pub(super) level: Level,
    pub(super) matrix: Arc<Matrix>,
    pub(super) state: Representation,
    pub(super) walk: Walk,
    solution: Vec<u32>,
}

impl Search {
    pub(crate) fn new(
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
    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<&[u32]>, Stopped> {
        self.seek(0, meter, &mut Memo::off())
    }

    /// As `next`, for the first solution that has at least `rank` before it.
    pub(super) fn seek(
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
            None,
        )?;
        Ok((pause == Pause::Solution).then(|| self.solution()))
    }

    pub(super) fn solution(&mut self) -> &[u32] {
        self.matrix
            .write_solution(&self.walk.path, &mut self.solution);
        &self.solution
    }

    /// Counts, or goes on counting with the same `memo`. `None` once it has visited `nodes` in all.
    pub(crate) fn count(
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
            None,
        );
        let found = self.walk.found;
        Some(match end {
            Ok(Pause::Nodes) => return None,
            Ok(Pause::Overflow) => Count::AtLeast(u128::MAX),
            Ok(_) => Count::Exact(found),
            Err(reason) => Count::Stopped { found, reason },
        })
    }

    pub(crate) fn found(&self) -> u128 {
        self.walk.found
    }

    pub(super) fn has_overflowed(&self) -> bool {
        self.walk.has_overflowed
    }

    pub(crate) fn progress(&self) -> SearchProgress {
        SearchProgress {
            nodes: self.walk.nodes,
            fraction: self.walk.fraction(),
        }
    }

    /// Goes on to the next solution within `bound`, or until it has visited `nodes` in all.
    pub(super) fn run_bounded(
        &mut self,
        meter: &mut Meter,
        bound: &mut Bound,
        nodes: u64,
    ) -> Result<Pause, Stopped> {
        self.run(
            meter,
            Goal { rank: 0, nodes },
            &mut Memo::off(),
            Some(bound),
        )
    }

    fn run(
        &mut self,
        meter: &mut Meter,
        goal: Goal,
        memo: &mut Memo,
        bound: Option<&mut Bound>,
    ) -> Result<Pause, Stopped> {
        let (walk, matrix) = (&mut self.walk, &*self.matrix);
        match &mut self.state {
            Representation::Bits(state) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, &mut Bounded { state, bound }, meter, goal, memo))
            }
            Representation::Masks(state) => {
                dispatch!(self.level, simd => walk.run(simd, matrix, &mut Bounded { state, bound }, meter, goal, memo))
            }
            Representation::Sparse(state) => {
                walk.run((), matrix, &mut Bounded { state, bound }, meter, goal, memo)
            }
        }
    }
}
