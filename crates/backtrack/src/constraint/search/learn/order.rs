//! What a learning search guesses next: a candidate that has been in many recent conflicts, and has few
//! alternatives.

use super::literal::Candidate;
use super::trail::Trail;
use crate::Rng;
use crate::constraint::search::weights::Weights;

/// Each conflict counts this much more than the one before.
const GROWTH: f32 = 1.005;

/// The candidates are dealt into so many lanes, which are scanned side by side. Only the one with the
/// greatest weight in each lane has its alternatives counted.
const LANES: usize = 32;

#[derive(Debug)]
pub(super) struct Order {
    pub(super) weights: Weights,
}

impl Order {
    pub(super) fn new(candidates: usize, seed: Option<u64>) -> Self {
        let mut rng = seed.map(|seed| Rng::stream(seed, 2));
        Self {
            weights: Weights::new(candidates, GROWTH, rng.as_mut()),
        }
    }

    /// An open candidate, if there is one.
    #[inline(always)]
    pub(super) fn pick(&self, trail: &Trail) -> Option<Candidate> {
        let weights = &self.weights.weights[..];
        // Positive floats compare as their bits do. The lowest bits make way for the number of the row.
        let rows = weights.len().div_ceil(LANES).next_power_of_two() as u32 - 1;
        let mut leaders = [0; LANES];
        let states = trail.failed.as_chunks::<2>().0;
        let mut run = |row: usize, weights: &[f32], states: &[[u8; 2]]| {
            for ((leader, weight), state) in leaders.iter_mut().zip(weights).zip(states) {
                let key = weight.to_bits() & !rows | row as u32;
                *leader = (*leader).max(if u16::from_ne_bytes(*state) == 0 {
                    key
                } else {
                    0
                });
            }
        };
        let (whole, rest) = weights.as_chunks::<LANES>();
        for (row, (weights, states)) in whole.iter().zip(states.as_chunks::<LANES>().0).enumerate()
        {
            run(row, weights, states);
        }
        run(whole.len(), rest, &states[LANES * whole.len()..]);
        let mut best = 0;
        for (lane, &key) in leaders.iter().enumerate().filter(|one| *one.1 != 0) {
            let candidate = (key & rows) * LANES as u32 + lane as u32;
            let score = f32::from_bits(key) / trail.fewest(candidate) as f32;
            best = best.max(u64::from(score.to_bits()) << 32 | u64::from(candidate));
        }
        (best != 0).then_some(best as Candidate)
    }
}
