//! What a learning search guesses next: a value that has been in many recent conflicts.

use alloc::{vec, vec::Vec};

use crate::Rng;
use crate::constraint::bits::{Bits, ones};
use crate::constraint::domains::Id;
use crate::constraint::search::Options;
use crate::constraint::search::weights::Weights;

/// Each conflict counts this much more than the one before.
const GROWTH: f32 = 1.02;

#[derive(Debug)]
pub(super) struct Order {
    variables: Weights,
    /// For each variable and bit.
    values: Weights,
    width: usize,
    /// For each variable, the value that it had last.
    phases: Vec<Bits>,
}

impl Order {
    pub(super) fn new(variables: usize, width: usize, options: &Options) -> Self {
        let mut rng = options.seed.map(|seed| Rng::stream(seed, 2));
        let mut phases = vec![0; variables];
        phases[..options.preferred.len()].copy_from_slice(&options.preferred);

        Self {
            variables: Weights::new(variables, GROWTH, rng.as_mut()),
            values: Weights::new(variables * width, GROWTH, rng.as_mut()),
            width,
            phases,
        }
    }

    #[inline(always)]
    pub(super) fn bump_variable(&mut self, var: usize) {
        self.variables.bump(var);
    }

    #[inline(always)]
    pub(super) fn bump_value(&mut self, var: usize, bit: usize) {
        self.values.bump(var * self.width + bit);
    }

    /// Ends a conflict.
    pub(super) fn fade(&mut self) {
        self.variables.fade();
        self.values.fade();
    }

    #[inline(always)]
    pub(super) fn remember(&mut self, var: Id, value: Bits) {
        self.phases[usize::from(var)] = value;
    }

    /// A variable and the value to try, unless every variable is fixed.
    #[inline(always)]
    pub(super) fn pick(&self, sets: &[Bits]) -> Option<(Id, Bits)> {
        let best = |var: usize, set: Bits| {
            let weights = &self.values.weights[var * self.width..];
            ones(set)
                .map(|bit| {
                    u64::from(weights[bit].to_bits()) << 32 | !(var << 6 | bit) as u32 as u64
                })
                .fold(0, u64::max)
        };
        let var = self.variables.pick(sets)?;
        let set = match sets[var] & self.phases[var] {
            0 => sets[var],
            phase => phase,
        };
        Some((var as Id, 1 << (!best(var, set) & 63)))
    }
}
