//! A search that learns a clause from each conflict, as a SAT solver does.
//!
//! Read it in this order: [`literal`], [`items`] and [`encode`] for the form that it gives a model,
//! [`trail`], [`clauses`] and [`filters`] for propagation, [`blame`], [`analyse`] and [`explain`] for
//! conflicts, and [`order`] for guesses.

mod analyse;
mod blame;
mod clauses;
mod encode;
mod explain;
mod filters;
mod items;
mod literal;
mod order;
mod trail;

use alloc::{sync::Arc, vec::Vec};

use super::method::{Event, Options, STRETCH};
use crate::constraint::bits::{Bits, with_bit_instructions};
use crate::constraint::network::Network;
use crate::constraint::propagators::Context;
use crate::{Meter, Stopped};
use analyse::Analysis;
use clauses::{Clauses, NEW, PERMANENT};
use encode::Encoding;
use filters::Filters;
use items::Items;
use literal::{Candidate, Literal};
use order::Order;
use trail::{Conflict, Reason, Trail};

/// Clauses are forgotten once they have this many literals together, which take 16 MB.
const MOST_LITERALS: usize = 1 << 22;

/// The conflicts in the shortest run between two restarts.
const RESTART_CONFLICTS: u64 = 300;

/// So many clauses are kept, and so many more times the square root of the number of conflicts.
const FEWEST_KEPT: u64 = 1000;
const KEPT_GROWTH: u64 = 20;

/// The search with all that it has learnt.
pub(super) struct Learner {
    trail: Trail,
    clauses: Clauses,
    filters: Filters,
    order: Order,
    analysis: Analysis,
    /// For each variable, or for none, the values to try first.
    preferred: Vec<Bits>,
    is_exhausted: bool,
    /// How many of the solutions that were found are ruled out.
    blocked: usize,
    conflicts: u64,
    restarts: u64,
    /// The conflicts at which to start again, and to forget clauses.
    next_restart: u64,
    next_forgetting: u64,
}

impl Learner {
    /// No set may be empty.
    pub(super) fn new(network: &Network, start: &[Bits], options: &Options) -> Self {
        let Encoding {
            candidates,
            filters,
            clauses,
        } = Encoding::new(network, start);
        let count = candidates.len();
        let mut learner = Self {
            trail: Trail::new(Items::new(&candidates, &network.variables.groups)),
            clauses: Clauses::new(count),
            filters: Filters::new(candidates, filters, network.derived().into()),
            order: Order::new(count, options.seed),
            analysis: Analysis::new(count),
            preferred: options.preferred.clone(),
            is_exhausted: false,
            blocked: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: 0,
            next_forgetting: FEWEST_KEPT,
        };
        (clauses.iter()).for_each(|clause| learner.require(clause.into()));
        learner
    }

    /// The values, when it is at a solution.
    pub(super) fn sets(&self) -> &[Bits] {
        self.filters.sets()
    }

    #[inline(always)]
    pub(super) fn work(&self) -> u64 {
        self.trail.work + self.clauses.work + self.filters.work() + self.analysis.work
    }

    /// Looks for a solution that is not among those `found`, until its work has reached `until`.
    pub(super) fn run(
        &mut self,
        network: &Network,
        found: &[Arc<[u8]>],
        until: u64,
        meter: &mut Meter,
    ) -> Result<Event, Stopped> {
        let context = &network.variables.context;
        with_bit_instructions(
            #[inline(always)]
            || loop {
                if self.is_exhausted {
                    return Ok(Event::Exhausted);
                }
                if self.work() >= until {
                    return Ok(Event::Paused);
                }
                meter.tick()?;
                if self.step(context, found) {
                    return Ok(Event::Solution);
                }
            },
        )
    }

    /// Propagates, and then learns or guesses. Says whether it is at a new solution.
    #[inline(always)]
    fn step(&mut self, context: &Context, found: &[Arc<[u8]>]) -> bool {
        match self.propagate(context) {
            Err(conflict) => self.learn(conflict, context),
            Ok(false) => {}
            Ok(true) if self.blocked < found.len() || self.is_restart_due() => self.restart(found),
            Ok(true) => {
                self.trail.work += 200 + self.trail.positions.len() as u64 / 8;
                let Some(candidate) = self.order.pick(&self.trail) else {
                    self.filters.follow(&self.trail);
                    return true;
                };
                self.trail.guesses.push(self.trail.len() as u32);
                (self.trail).assign(Literal::taken(self.prefer(candidate)), Reason::Guess);
            }
        }
        false
    }

    /// An open candidate of the same variable that is preferred, or else this one.
    fn prefer(&self, candidate: Candidate) -> Candidate {
        let (var, value) = self.filters.candidates.meaning(candidate);
        match self.preferred.get(usize::from(var)) {
            Some(&values) if values & value == 0 => (self.filters.candidates.of(var, values))
                .find(|&other| !self.trail.fails(Literal::taken(other)))
                .unwrap_or(candidate),
            _ => candidate,
        }
    }

    /// Propagates for one stretch, the cheapest reasons first. Says whether nothing more can be struck.
    #[inline(always)]
    fn propagate(&mut self, context: &Context) -> Result<bool, Conflict> {
        let end = self.work() + STRETCH;
        loop {
            let is_settled = self.trail.follow()?;
            if self.work() >= end {
                return Ok(false);
            } else if self.clauses.followed < self.trail.len() {
                self.clauses.follow(&mut self.trail)?;
            } else if is_settled && !self.filters.run_next(context, &mut self.trail)? {
                return Ok(true);
            }
        }
    }

    #[inline(always)]
    fn learn(&mut self, conflict: Conflict, context: &Context) {
        let (trail, clauses, weights) = (&self.trail, &mut self.clauses, &mut self.order.weights);
        let filters = (&mut self.filters, context);
        if trail.level() == 0 || !(self.analysis).trace(conflict, trail, clauses, filters, weights)
        {
            self.is_exhausted = true;
            return;
        }
        weights.fade();
        let level = self.analysis.conclude(trail, clauses);
        self.conflicts += 1;
        self.back_to(level);
        let clause = &self.analysis.clause;
        let reason = match clause.len() {
            1 => Reason::Guess,
            _ => Reason::Clause(self.clauses.add(clause, NEW)),
        };
        self.trail.assign(clause[0], reason);
    }

    fn back_to(&mut self, level: usize) {
        let length = self.trail.guesses[level] as usize;
        self.filters.back_to(&self.trail, length);
        self.trail.back_to(level);
        self.clauses.followed = length;
    }

    #[inline(always)]
    fn is_restart_due(&self) -> bool {
        self.conflicts >= self.next_restart.min(self.next_forgetting)
            || self.clauses.size > MOST_LITERALS
    }

    /// Takes back all guesses, or does one of the things that can be done only with none made.
    fn restart(&mut self, found: &[Arc<[u8]>]) {
        if self.trail.level() > 0 {
            self.back_to(0);
        } else if let Some(solution) = found.get(self.blocked) {
            let mut clause = Vec::new();
            for (var, &bit) in (0..).zip(solution.iter()) {
                (self.filters.candidates).write(var, !(1 << bit), &mut clause);
            }
            self.require(clause);
            self.blocked += 1;
        } else if self.conflicts >= self.next_restart {
            self.restarts += 1;
            self.next_restart = self.conflicts + RESTART_CONFLICTS * luby(self.restarts);
        } else {
            let most = FEWEST_KEPT + KEPT_GROWTH * self.conflicts.isqrt();
            (self.clauses).forget(most as usize, MOST_LITERALS / 2, &self.trail);
            self.next_forgetting = self.conflicts + most / 2;
        }
    }

    /// Adds a clause for good, with no guess made.
    fn require(&mut self, mut clause: Vec<Literal>) {
        self.clauses.work += 4 * clause.len() as u64;
        if clause.iter().any(|&literal| self.trail.holds(literal)) {
            return;
        }
        clause.retain(|&literal| !self.trail.fails(literal));
        match clause[..] {
            [] => self.is_exhausted = true,
            [only] => self.trail.assign(only, Reason::Guess),
            _ => _ = self.clauses.add(&clause, PERMANENT),
        }
    }
}

/// The term of Luby's sequence 1, 1, 2, 1, 1, 2, 4, … at this position, from 1.
fn luby(mut position: u64) -> u64 {
    while !(position + 1).is_power_of_two() {
        position -= (1 << position.ilog2()) - 1;
    }
    position.div_ceil(2)
}
