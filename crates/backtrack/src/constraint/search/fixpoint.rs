//! Runs the tree search's filters until none strikes anything more, in stretches of bounded work.

use alloc::vec::Vec;

use super::method::STRETCH;
use crate::constraint::bits::{Bits, ones};
use crate::constraint::domains::{Domains, Id};
use crate::constraint::network::{Agenda, Effect, Network};
use crate::{Meter, Stopped};

/// Where propagation failed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    /// The value of the first variable left the second with none.
    Peers([Id; 2]),
    /// The filter with this index cannot be met.
    Filter(usize),
}

/// Domains under a [`Network`], with the work that is still to be done on them.
#[derive(Debug)]
pub(super) struct Fixpoint {
    pub(super) domains: Domains,
    /// The changes on the trail whose peers and watchers have been told.
    followed: usize,
    pub(super) agenda: Agenda,
    /// The looks at a variable so far.
    pub(super) work: u64,
}

impl Fixpoint {
    /// No set may be empty.
    pub(super) fn new(network: &Network, mut start: Vec<Bits>) -> Self {
        network.rivals.strike_givens(&mut start);
        Self {
            domains: Domains::starting(start),
            followed: 0,
            agenda: Agenda::new(&network.wiring),
            work: 0,
        }
    }

    /// Goes back to a settled state, at which the trail had this length.
    #[inline(always)]
    pub(super) fn rewind(&mut self, length: usize) {
        self.domains.rewind(length);
        self.followed = length;
        self.agenda.clear();
    }

    /// Propagates for one stretch, and says whether nothing more can be struck. After a conflict it must
    /// be rewound.
    #[inline(always)]
    pub(super) fn advance(&mut self, network: &Network) -> Result<bool, Conflict> {
        let end = self.work + STRETCH;
        while self.work < end {
            if self.followed < self.domains.trail.len() {
                self.follow(network)?;
            } else if let Some(index) = self.agenda.take(&network.wiring) {
                self.run(network, index)?;
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn run(&mut self, network: &Network, index: usize) -> Result<(), Conflict> {
        let filter = &network.wiring.filters[index];
        self.work += u64::from(network.wiring.costs[index]);
        if filter
            .propagate_inline(&network.variables.context, &mut self.domains)
            .is_err()
        {
            self.agenda.reward(index, Effect::Conflict);
            return Err(Conflict::Filter(index));
        }
        if self.followed == self.domains.trail.len() {
            self.agenda.reward(index, Effect::Nothing);
        } else {
            self.agenda.reward(index, Effect::Strike);
            // A filter gains little from hearing of its own changes, unless they fix a variable.
            let has_fixed = self.follow(network)?;
            self.agenda
                .excuse(index, !has_fixed || filter.is_shortcut());
        }
        Ok(())
    }

    /// Wakes the watchers of the next changes, and strikes the values that they fixed from their peers.
    /// Says whether they fixed any. Taking many at once spares a branch for each.
    #[inline(always)]
    fn follow(&mut self, network: &Network) -> Result<bool, Conflict> {
        let first = self.followed;
        self.followed = self.domains.trail.len().min(first + 64);
        let changes = &self.domains.trail[first..self.followed];
        self.agenda.wake(&network.wiring, changes);
        self.work += 4 * changes.len() as u64;
        let fixed = (changes.iter().rev()).fold(0, |all, change| 2 * all + u64::from(change.fixed));
        for change in ones(fixed) {
            let var = self.domains.trail[first + change].var;
            (network
                .rivals
                .strike(var, &mut self.domains, &mut self.work))
            .map_err(|rival| Conflict::Peers([var, rival]))?;
        }
        Ok(fixed != 0)
    }
}

/// Propagation with no guess, which can be left and taken up again.
pub(in crate::constraint) struct Root(Fixpoint);

impl Root {
    /// `None` if a set is empty.
    pub(in crate::constraint) fn new(network: &Network, start: Vec<Bits>) -> Option<Self> {
        (!start.contains(&0)).then(|| Self(Fixpoint::new(network, start)))
    }

    /// The values that are left, unless there is a conflict.
    pub(in crate::constraint) fn settle(
        &mut self,
        network: &Network,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Bits>>, Stopped> {
        loop {
            meter.tick()?;
            match self.0.advance(network) {
                Ok(false) => {}
                outcome => return Ok(outcome.is_ok().then(|| self.0.domains.sets.clone())),
            }
        }
    }
}
