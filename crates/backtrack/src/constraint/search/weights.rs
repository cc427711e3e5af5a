//! Where to guess: in the variable with the most recent conflicts for each of its values.

use alloc::{vec, vec::Vec};

use crate::Rng;
use crate::constraint::bits::Bits;
use crate::constraint::domains::Id;

/// What a weight counts for, by the number n of values: 1/n², or nothing once there is one.
const SHARES: [f32; 65] = {
    let (mut shares, mut n) = ([0.0; 65], 2);
    while n < shares.len() {
        shares[n] = 1.0 / (n * n) as f32;
        n += 1;
    }
    shares
};

/// For each of some things, its part in conflicts, of which old ones fade.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    pub(super) weights: Vec<f32>,
    step: f32,

    /// Each conflict counts this much more than the one before.
    growth: f32,
}

impl Weights {
    /// With `rng`, ties are broken at random.
    pub(super) fn new(count: usize, growth: f32, rng: Option<&mut Rng>) -> Self {
        let mut weights = vec![1.0; count];
        if let Some(rng) = rng {
            weights
                .iter_mut()
                .for_each(|weight| *weight += rng.below(1024) as f32 / 4096.0);
        }
        Self {
            weights,
            step: 1.0,
            growth,
        }
    }

    /// Adds things, up to `count`, which start with the mean weight.
    pub(super) fn grow(&mut self, count: usize) {
        let mean = self.weights.iter().sum::<f32>() / self.weights.len().max(1) as f32;
        self.weights.resize(count, mean);
    }

    #[inline(always)]
    pub(super) fn bump(&mut self, index: usize, by: f32) {
        self.weights[index] += by * self.step;
    }

    /// Divides an amount between some variables.
    #[inline(always)]
    pub(super) fn share(&mut self, vars: &[Id], amount: f32) {
        let each = amount / vars.len().max(1) as f32;
        vars.iter().for_each(|&var| self.bump(var.into(), each));
    }

    /// Ends a conflict.
    #[inline(always)]
    pub(super) fn fade(&mut self) {
        self.step *= self.growth;
        if self.step > 1e12 {
            // The floor keeps clear of subnormal numbers, which are slow.
            (self.weights.iter_mut()).for_each(|weight| *weight = (*weight / self.step).max(1e-12));
            self.step = 1.0;
        }
    }

    /// The open variable with the best weight for its size, if the weights are those of variables.
    #[inline(always)]
    pub(super) fn pick(&self, sets: &[Bits]) -> Option<usize> {
        // Positive floats compare as their bits do, and one maximum of integers needs no branch.
        let key = |(at, (bits, weight)): (usize, (&Bits, &f32))| {
            u64::from((weight * SHARES[bits.count_ones() as usize]).to_bits()) << 32
                | u64::from(!(at as u32))
        };
        let best = sets
            .iter()
            .zip(&self.weights)
            .enumerate()
            .map(key)
            .fold(0, u64::max);
        (best >> 32 != 0).then_some(!(best as u32) as usize)
    }
}
