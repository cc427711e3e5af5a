//! What a learning search guesses next: the value that has been in the most recent conflicts.

use alloc::{vec, vec::Vec};

use crate::Rng;
use crate::constraint::bits::{Bits, ones};
use crate::constraint::domains::Id;
use crate::constraint::search::method::Options;
use crate::constraint::search::weights::{Weights, inverse_powers};

/// Each conflict counts this much more than the one before.
const GROWTH: f32 = 1.01;

/// What a weight counts for, by the number of values that its variable has left.
const INVERSES: [f32; 65] = inverse_powers(1);

#[derive(Debug)]
pub(super) struct Order {
    /// For each variable, a weight for each bit, and then the greatest of those.
    values: Weights,
    width: usize,

    preferred: Vec<Bits>,
}

impl Order {
    pub(super) fn new(variables: usize, width: usize, options: &Options) -> Self {
        let mut rng = options.seed.map(|seed| Rng::stream(seed, 2));
        let mut values = Weights::new(variables * (width + 1), GROWTH, rng.as_mut());
        for own in values.weights.chunks_mut(width + 1) {
            own[width] = own.iter().copied().fold(0.0, f32::max);
        }
        let mut preferred = vec![0; variables];
        preferred[..options.preferred.len()].copy_from_slice(&options.preferred);
        Self {
            values,
            width,
            preferred,
        }
    }

    #[inline(always)]
    pub(super) fn bump(&mut self, var: usize, bit: usize) {
        let start = var * (self.width + 1);
        self.values.bump(start + bit, 1.0);
        let own = &mut self.values.weights[start..];
        own[self.width] = own[self.width].max(own[bit]);
    }

    /// Ends a conflict.
    pub(super) fn fade(&mut self) {
        self.values.fade();
    }

    /// A variable and the value to try, unless every variable is fixed.
    #[inline(always)]
    pub(super) fn pick(&self, sets: &[Bits]) -> Option<(Id, Bits)> {
        let (mut most, mut best) = (0.0, None);
        for (var, (&set, own)) in sets
            .iter()
            .zip(self.values.weights.chunks_exact(self.width + 1))
            .enumerate()
        {
            let by = INVERSES[set.count_ones() as usize];
            if own[self.width] * by > most {
                for bit in ones(set) {
                    if own[bit] * by > most {
                        (most, best) = (own[bit] * by, Some((var, 1 << bit)));
                    }
                }
            }
        }
        let (var, value) = best?;
        let preferred = sets[var] & self.preferred[var];
        Some((
            var as Id,
            if preferred == 0 || preferred == sets[var] {
                value
            } else {
                preferred
            },
        ))
    }
}
