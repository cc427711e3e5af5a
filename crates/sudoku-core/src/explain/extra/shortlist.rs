//! Keeps the simplest argument for each result, where a search finds many.

use alloc::vec::Vec;

use crate::explain::Step;
use crate::explain::sink::{Flow, Sink, Want};

pub(super) struct Shortlist {
    /// Otherwise only the cheapest step of all is kept.
    keeps_all: bool,
    /// Each with its cost.
    steps: Vec<(usize, Step)>,
}

impl Shortlist {
    pub(super) fn new(sink: &Sink<'_>) -> Self {
        Self {
            keeps_all: sink.want == Want::All,
            steps: Vec::new(),
        }
    }

    /// Whether a step of this cost might be kept.
    pub(super) fn wants(&self, cost: usize) -> bool {
        self.keeps_all || self.steps.first().is_none_or(|best| cost < best.0)
    }

    /// Enters a step that has only its results. If it is kept, `argue` adds the rest.
    pub(super) fn enter(&mut self, cost: usize, mut step: Step, argue: &dyn Fn(&mut Step)) {
        tiny_sort::unstable::sort(&mut step.removals);
        step.removals.dedup();
        let is_rival = |(_, kept): &(_, Step)| {
            !self.keeps_all || kept.removals == step.removals && kept.placements == step.placements
        };
        let place = self
            .steps
            .iter()
            .position(is_rival)
            .unwrap_or(self.steps.len());
        if self.steps.get(place).is_none_or(|kept| cost < kept.0) {
            argue(&mut step);
            match self.steps.get_mut(place) {
                Some(kept) => *kept = (cost, step),
                None => self.steps.push((cost, step)),
            }
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        !self.wants(usize::MAX)
    }

    pub(super) fn finish(self, sink: &mut Sink<'_>) -> Flow {
        (self.steps.into_iter()).try_for_each(|(_, step)| sink.offer(step))
    }
}
