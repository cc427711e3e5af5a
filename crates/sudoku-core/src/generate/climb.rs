//! Steers givens towards the request by small changes, keeping those that lead no further away.

use alloc::vec::Vec;

use backtrack::{Meter, Rng, Stopped};

use super::attempt::Attempt;
use super::dig::{blank, count, dig, reveal, with_givens};
use super::grid::pick;
use super::oracle::Oracle;
use super::singles::Singles;
use super::symmetry::Orbit;
use crate::Solution;

/// The changes of digits in a row, for each cell, that may bring no new best.
const RECAST_PATIENCE: usize = 200;

impl Attempt<'_> {
    /// The free orbits that are given, and those that are blank.
    pub(super) fn split(&self, values: &[u8]) -> (Vec<Orbit>, Vec<Orbit>) {
        (self.places.free.iter().cloned()).partition(|orbit| values[usize::from(orbit[0])] != 0)
    }

    /// Adds and removes givens of one `grid`, so that there is always one solution. It gives up after
    /// as many changes without gain as there are cells.
    pub(super) fn climb(
        &self,
        mut values: Vec<u8>,
        grid: &Solution,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let minimal = self.request.minimal;
        let mut miss = self.judge(&values, grid, minimal, meter)?;
        let mut stale = 0;
        while !miss.is_none() {
            stale += 1;
            if stale > values.len() {
                return Ok(None);
            }
            meter.spend(values.len() as u64 / 4, || None)?;
            let (mut given, mut blanks) = self.split(&values);
            let only_adds = miss.wants_given && !minimal && rng.below(4) != 0;
            let adds = if only_adds { 1 } else { 1 + rng.index(2) };
            let (mut trial, mut added) = (values.clone(), Vec::new());
            for _ in 0..adds.min(blanks.len()) {
                let orbit = blanks.swap_remove(rng.index(blanks.len()));
                reveal(&mut trial, &orbit, grid.values());
                added.push(orbit);
            }
            if !only_adds {
                // The new givens are tried last, or they would simply go again.
                rng.shuffle(&mut given);
                given.append(&mut added);
                let drop = given.iter().map(Orbit::len).max().unwrap_or(0);
                let floor = if minimal {
                    0
                } else {
                    self.floor().max(count(&values).saturating_sub(drop))
                };
                with_givens(self.oracle(), &trial.clone(), grid.values(), |givens| {
                    dig(givens, &mut trial, &given, floor, meter)
                })?;
            }
            if trial == values {
                continue;
            }
            let now = self.judge(&trial, grid, minimal, meter)?;
            if now < miss {
                stale = 0;
            }
            if now <= miss {
                (values, miss) = (trial, now);
            }
        }
        Ok(Some(values))
    }

    /// Changes the digits of the givens, and without a pattern their places, but never their number.
    /// It anneals on the number of solutions, and judges each puzzle that has one.
    pub(super) fn recast(
        &self,
        mut values: Vec<u8>,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (oracle, singles) = (self.oracle(), Singles::new(&self.frame));
        // More solutions than this all count alike.
        let many = if matches!(oracle, Oracle::Classic(_)) {
            20_000
        } else {
            200
        };
        // Cage sums fit one grid only.
        let patience = if self.request.killer {
            1
        } else {
            RECAST_PATIENCE * values.len()
        };
        let (mut solutions, mut fewest, mut miss) = (many, many, None);
        let (mut trial, mut stale) = (Some(values.clone()), 0);
        while stale < patience {
            stale += if solutions == many {
                RECAST_PATIENCE
            } else {
                1
            };
            meter.spend(values.len() as u64 / 8 + 1, || None)?;
            if let Some(trial) = trial {
                // Each further half as many solutions again is half as likely to be let through.
                let slack = rng.next_u64().trailing_zeros() as usize;
                let allowed = solutions + solutions * slack / 2;
                let found = oracle.count(&trial, many.min(allowed + 1), meter)?;
                let mut now = None;
                if found == 1
                    && let Some(grid) = oracle.any(&trial, meter)?
                {
                    let judged = self.judge(&trial, &grid, false, meter)?;
                    if judged.is_none() {
                        return Ok(Some(trial));
                    }
                    now = Some(judged);
                }
                let is_worse = now.zip(miss).is_some_and(|(now, miss)| now > miss);
                if (1..=allowed).contains(&found) && !is_worse {
                    (values, solutions, miss) = (trial, found, now);
                    if found < fewest {
                        (fewest, stale) = (found, 0);
                    }
                }
            }
            trial = self.vary(&values, &singles, rng);
        }
        Ok(None)
    }

    /// `values` with one new digit, or one orbit moved, unless that leaves a cell no digit.
    pub(super) fn vary(&self, values: &[u8], singles: &Singles, rng: &mut Rng) -> Option<Vec<u8>> {
        let (given, mut blanks) = self.split(values);
        let (orbit, mut trial) = (rng.choose(&given)?, values.to_vec());
        blanks.retain(|other| other.len() == orbit.len());
        let cells = if !blanks.is_empty() && rng.below(4) != 0 {
            blank(&mut trial, orbit);
            &rng.choose(&blanks)?[..]
        } else {
            core::slice::from_ref(rng.choose(orbit)?)
        };
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let digits = singles.candidates(&trial, cell);
            trial[cell] = (digits != 0).then(|| pick(digits, rng) as u8 + 1)?;
        }
        Some(trial)
    }
}
