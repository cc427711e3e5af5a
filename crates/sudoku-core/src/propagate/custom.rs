//! A user's own rule as a propagator.

use alloc::{sync::Arc, vec, vec::Vec};

use backtrack::constraint::{Contradiction, Propagator, Scope};
use smallvec::SmallVec;

use crate::Candidates;
use crate::rule::{Context, CustomRule};

/// A cell's index in reading order.
pub(super) type Place = u16;

/// Its scope is the whole grid, all of which the rule may read and narrow.
pub(super) struct Custom {
    rule: Arc<dyn CustomRule>,
    /// For each cell, whether it is one of the rule's own.
    is_own: Vec<bool>,
}

impl Custom {
    pub(super) fn new(rule: Arc<dyn CustomRule>, places: &[Place], cells: usize) -> Self {
        let mut is_own = vec![false; cells];
        places
            .iter()
            .for_each(|&place| is_own[usize::from(place)] = true);
        Self { rule, is_own }
    }
}

impl Propagator for Custom {
    /// Runs the rule on a copy of the candidates, and keeps what it struck.
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction> {
        let mut copy: SmallVec<[Candidates; 81]> = scope
            .masks(1)
            .iter()
            .map(|&bits| Candidates::from_bits(bits))
            .collect();
        let mut context = Context {
            side: copy.len().isqrt(),
            candidates: &mut copy,
        };
        self.rule
            .propagate(&mut context)
            .map_err(|_| Contradiction)?;
        (copy.iter().enumerate()).try_for_each(|(at, left)| scope.retain_mask(at, 1, left.bits()))
    }

    fn watches(&self, position: usize) -> bool {
        self.is_own[position]
    }
}
