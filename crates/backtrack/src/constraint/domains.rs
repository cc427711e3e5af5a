//! The values that each variable has left, and the trail by which changes are taken back.

use alloc::vec::Vec;

use super::bits::{Bits, is_single, ones};
use super::error::Contradiction;

/// A variable's index.
pub(super) type Id = u16;

/// What a propagator returns.
pub(super) type Outcome = Result<(), Contradiction>;

/// Fails unless `holds`.
#[inline(always)]
pub(super) fn require(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Contradiction) }
}

/// A variable lost values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub(super) before: Bits,
    pub(super) var: Id,
    /// It was left with one.
    pub(super) fixed: bool,
}

/// The domains of all variables. None is ever left empty.
#[derive(Clone, Debug)]
pub(super) struct Domains {
    pub(super) sets: Vec<Bits>,
    pub(super) trail: Vec<Change>,
    /// The last variable that would have been left empty.
    pub(super) emptied: Option<Id>,
}

impl Domains {
    pub(super) fn new(sets: Vec<Bits>) -> Self {
        Self {
            trail: Vec::with_capacity(4 * sets.len()),
            sets,
            emptied: None,
        }
    }

    /// The same, with a change for each variable that has one value, so that it is followed up.
    pub(super) fn starting(sets: Vec<Bits>) -> Self {
        let mut domains = Self::new(sets);
        for (var, &before) in (0..).zip(&domains.sets) {
            if is_single(before) {
                let fixed = true;
                domains.trail.push(Change { before, var, fixed });
            }
        }
        domains
    }

    #[inline(always)]
    pub(super) fn get(&self, var: Id) -> Bits {
        self.sets[usize::from(var)]
    }

    /// Bit i tells whether the ith of up to 64 variables may take one of `values`. Gathering them
    /// before acting spares a branch for each variable that the processor could not predict.
    #[inline(always)]
    pub(super) fn holders(&self, vars: &[Id], values: Bits) -> u64 {
        (vars.iter().rev()).fold(0, |all, &var| {
            2 * all + u64::from(self.get(var) & values != 0)
        })
    }

    /// Keeps only the `allowed` values in each of up to 64 variables.
    #[inline(always)]
    pub(super) fn keep_all(&mut self, vars: &[Id], allowed: Bits) -> Outcome {
        for at in ones(self.holders(vars, !allowed)) {
            self.keep(vars[at], allowed)?;
        }
        Ok(())
    }

    /// Keeps only the values that are `allowed`.
    #[inline(always)]
    pub(super) fn keep(&mut self, var: Id, allowed: Bits) -> Outcome {
        let set = &mut self.sets[usize::from(var)];
        let (before, after) = (*set, *set & allowed);
        if after != before {
            if after == 0 {
                self.emptied = Some(var);
                return Err(Contradiction);
            }
            *set = after;
            let fixed = is_single(after);
            self.trail.push(Change { before, var, fixed });
        }
        Ok(())
    }

    /// Takes back all but the first `length` changes.
    #[inline(always)]
    pub(super) fn rewind(&mut self, length: usize) {
        for change in self.trail[length..].iter().rev() {
            self.sets[usize::from(change.var)] = change.before;
        }
        self.trail.truncate(length);
    }
}
