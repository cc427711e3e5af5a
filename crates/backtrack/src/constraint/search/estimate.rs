//! Estimates the number of solutions by stochastic enumeration (Rubinstein, 2013).
//!
//! It goes down the search tree level by level, with an even sample of each level's nodes. A node stands for
//! as many as the sampling has left out. With a sample of one this is Knuth's estimator; a wider one replaces
//! the paths that die, which matters where most do.

use alloc::vec::Vec;

use super::fixpoint::Fixpoint;
use crate::constraint::bits::{Bits, is_single, ones};
use crate::constraint::domains::Id;
use crate::constraint::network::Network;
use crate::{Estimate, Meter, Rng, Stopped};

/// The independent rounds whose spread gives the error.
const ROUNDS: usize = 40;

/// The most sets of values that a level keeps.
const MOST_SETS: usize = 1 << 21;

/// Follows about `samples` paths in all.
pub(in crate::constraint) fn estimate(
    network: &Network,
    start: &[Bits],
    samples: u32,
    seed: u64,
    meter: &mut Meter,
) -> Result<Estimate, Stopped> {
    let mut sampler = Sampler {
        network,
        fixpoint: Fixpoint::new(network, start.into()),
        rng: Rng::new(seed),
        meter,
    };
    if start.contains(&0) || !sampler.settle()? {
        return Ok(Estimate::exact(0.0));
    }
    let root = sampler.fixpoint.domains.sets.clone();
    if root.iter().all(|&set| is_single(set)) {
        return Ok(Estimate::exact(1.0));
    }
    let width = (samples as usize / ROUNDS).clamp(1, MOST_SETS / root.len());
    let rounds = (samples / width as u32).max(1);
    Estimate::of_rounds(rounds, &mut || sampler.round(&root, width))
}

struct Sampler<'a> {
    network: &'a Network,
    fixpoint: Fixpoint,
    rng: Rng,
    meter: &'a mut Meter,
}

/// The first of the open variables with the fewest values.
fn branching(sets: &[Bits]) -> Option<usize> {
    let key = |(var, set): (usize, &Bits)| {
        (u64::from(set.count_ones().wrapping_sub(2) as u8) << 32) | var as u64
    };
    let best = sets.iter().enumerate().map(key).min()?;
    (best >> 32 < 64).then_some(best as u32 as usize)
}

impl Sampler<'_> {
    /// Propagates, and says whether there was no conflict.
    fn settle(&mut self) -> Result<bool, Stopped> {
        loop {
            self.meter.tick()?;
            match self.fixpoint.advance(self.network) {
                Ok(false) => {}
                outcome => return Ok(outcome.is_ok()),
            }
        }
    }

    /// One estimate of the nodes and the solutions, with at most `width` nodes of each level.
    fn round(&mut self, root: &[Bits], width: usize) -> Result<[f64; 2], Stopped> {
        let (mut level, mut vars) = (root.to_vec(), Vec::from_iter(branching(root)));
        let (mut weight, mut nodes, mut solutions) = (1.0, 1.0, 0.0);
        while !vars.is_empty() {
            let parents = || level.chunks(root.len()).zip(&vars);
            let children: usize = parents()
                .map(|(sets, &var)| sets[var].count_ones() as usize)
                .sum();
            let taken = children.min(width);
            nodes += weight * children as f64;
            weight *= children as f64 / taken as f64;
            // Every child adds `taken`, and one is chosen each time that passes a multiple of `children`.
            let (mut due, mut next, mut next_vars) =
                (self.rng.index(children), Vec::new(), Vec::new());
            for (sets, &var) in parents() {
                // Children in one order would give every parent's least value the same fate.
                let (values, count) = (ones(sets[var]), sets[var].count_ones() as usize);
                for value in values.cycle().skip(self.rng.index(count)).take(count) {
                    due += taken;
                    if due < children {
                        continue;
                    }
                    due -= children;
                    self.fixpoint.domains.trail.clear();
                    self.fixpoint.rewind(0);
                    self.fixpoint.domains.sets.copy_from_slice(sets);
                    if self.fixpoint.domains.keep(var as Id, 1 << value).is_ok() && self.settle()? {
                        let child = &self.fixpoint.domains.sets;
                        let var = branching(child);
                        next.extend_from_slice(if var.is_some() { child } else { &[] });
                        next_vars.extend(var);
                        solutions += if var.is_some() { 0.0 } else { weight };
                    }
                }
            }
            (level, vars) = (next, next_vars);
        }
        Ok([nodes, solutions])
    }
}
