//! One thread's share of a count: it takes frames in turn, fills them and weighs them.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::frame::{Frame, Row, Symmetric};
use super::kernel::Filling;
use crate::{Count, Meter, Part, Stopped};

/// The largest side whose inner columns fit 16-bit lanes, of which a vector has twice as many.
const NARROW_SIDE: u8 = 18;

/// What to count.
#[derive(Clone, Copy, Debug)]
pub(in crate::queens) struct Job {
    pub(in crate::queens) side: u8,
    pub(in crate::queens) distinct: bool,
    pub(in crate::queens) part: Part,
}

/// Workers run side by side, so no two may share a cache line.
#[repr(align(128))]
pub(super) struct Worker {
    distinct: bool,
    level: Level,
    kernel: Kernel,
    /// The number of the frame in hand.
    frame: Option<usize>,
    /// For a count of families, the solutions in it that a half and a quarter turn leave alone.
    symmetric: Vec<Symmetric>,
    /// The count of the frames that are done. There are fewer than 32! < 2¹¹⁸ solutions.
    found: u128,
}

impl Worker {
    pub(super) fn new(job: Job, level: Level) -> Self {
        Self {
            distinct: job.distinct,
            level,
            kernel: Kernel::new(job.side),
            frame: None,
            symmetric: Vec::new(),
            found: 0,
        }
    }

    /// Counts in the frame in hand, and then in those that `turn` names until it is past the end.
    pub(super) fn count(
        &mut self,
        frames: &[Frame],
        mut turn: impl FnMut() -> usize,
        meter: &mut Meter,
    ) -> Count {
        loop {
            let at = self.frame.unwrap_or_else(&mut turn);
            let Some(&frame) = frames.get(at) else {
                return Count::Exact(self.found);
            };
            if self.frame.replace(at).is_none() {
                self.start(frame);
            }
            let found = self.found;
            match self.weigh(frame, meter, at as f64 / frames.len() as f64) {
                Ok(count) => (self.found, self.frame) = (found + count, None),
                Err(reason) => return Count::Stopped { found, reason },
            }
        }
    }

    fn start(&mut self, frame: Frame) {
        self.kernel.start(frame.rows());
        let orders = [2, 4].into_iter();
        let orders = orders.filter(|&order| self.distinct && order <= frame.symmetries());
        self.symmetric = orders.map(|order| frame.symmetric(order)).collect();
    }

    /// What the solutions in a frame add to the count, for its whole family of frames.
    fn weigh(&mut self, frame: Frame, meter: &mut Meter, fraction: f64) -> Result<u128, Stopped> {
        let mut fixed = self.kernel.count(self.level, meter, fraction)?;
        let symmetries = u128::from(frame.symmetries());
        if !self.distinct {
            return Ok(fixed * (8 / symmetries));
        }
        // Burnside's lemma: the families are the mean number of solutions that a symmetry fixes.
        for (symmetric, turns) in self.symmetric.iter_mut().zip([1, 2]) {
            fixed += turns * symmetric.count(meter)?;
        }
        Ok(fixed / symmetries)
    }
}

/// The kernel, in the width of lane that the side needs.
pub(super) enum Kernel {
    Narrow(Filling<u16>),
    Wide(Filling<u32>),
}

impl Kernel {
    pub(super) fn new(side: u8) -> Self {
        if side <= NARROW_SIDE {
            Self::Narrow(Filling::new(side))
        } else {
            Self::Wide(Filling::new(side))
        }
    }

    pub(super) fn start(&mut self, rows: Vec<Row>) {
        match self {
            Self::Narrow(filling) => filling.start(rows),
            Self::Wide(filling) => filling.start(rows),
        }
    }

    pub(super) fn count(
        &mut self,
        level: Level,
        meter: &mut Meter,
        fraction: f64,
    ) -> Result<u128, Stopped> {
        dispatch!(level, simd => self.count_with(simd, meter, fraction))
    }

    #[inline(always)]
    fn count_with<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
        fraction: f64,
    ) -> Result<u128, Stopped> {
        match self {
            Self::Narrow(filling) => filling.count::<S, S::u16s>(simd, meter, fraction),
            Self::Wide(filling) => filling.count::<S, S::u32s>(simd, meter, fraction),
        }
    }
}
