//! A search that learns a clause from each conflict, as a SAT solver does.
//!
//! It works on the model's own variables and filters, of which it has a few as clauses. Read it in this
//! order: [`encode`], then [`trail`], [`groups`] and [`clauses`] for propagation, [`analyse`] and
//! [`explain`] for conflicts, and [`order`] for guesses.

mod analyse;
mod clauses;
mod encode;
mod explain;
mod groups;
mod order;
mod trail;

use alloc::{sync::Arc, vec::Vec};

use super::method::{Event, Options, STRETCH};
use crate::constraint::bits::{Bits, greatest, with_bit_instructions};
use crate::constraint::domains::Id;
use crate::constraint::network::{Agenda, Network, Wiring, Yield};
use crate::constraint::propagators::{Context, Kind};
use crate::{Meter, Stopped};
use analyse::{Analyser, Analysis};
use clauses::{Clauses, Literal};
use encode::Encoding;
use explain::Explainer;
use groups::Groups;
use order::Order;
use trail::{Conflict, Reason, Trail};

/// Clauses are forgotten once they have this many literals together, which take 48 MB.
const MOST_LITERALS: usize = 1 << 22;

/// The conflicts in the shortest run between two restarts.
const RESTART_CONFLICTS: u64 = 100;

/// The conflicts after which clauses are first forgotten, and how many more it waits each time.
const FORGETTING_CONFLICTS: u64 = 1000;
const FORGETTING_GROWTH: u64 = 100;

/// The search with all that it has learnt.
pub(super) struct Learner {
    trail: Trail,
    groups: Groups,
    clauses: Clauses,
    wiring: Wiring,
    agenda: Agenda,
    /// The changes on the trail whose filters have been woken.
    woken: usize,
    order: Order,
    analysis: Analysis,
    explainer: Explainer,
    is_exhausted: bool,
    /// How many of the solutions that were found are ruled out.
    blocked: usize,
    conflicts: u64,
    restarts: u64,
    /// The conflicts at which to start again, and to forget clauses.
    next_restart: u64,
    next_forgetting: u64,
    forgettings: u64,

    work: u64,
}

impl Learner {
    /// No set may be empty.
    pub(super) fn new(network: &Network, start: Vec<Bits>, options: &Options) -> Self {
        let Encoding {
            sets: start,
            filters,
            clauses,
        } = Encoding::new(network, start);
        let (variables, width) = (
            start.len(),
            greatest(start.iter().fold(1, |all, set| all | set)) as usize,
        );
        let wiring = Wiring::new(variables, filters, network.derived().into());
        let (groups, is_short) = Groups::new(&network.variables.groups, &start);
        let mut trail = Trail::new(start.clone());
        let mut learner = Self {
            is_exhausted: is_short || groups.place_hidden(&mut trail).is_err(),
            trail,
            groups,
            clauses: Clauses::new(variables, width),
            agenda: Agenda::new(&wiring),
            wiring,
            woken: 0,
            order: Order::new(variables, width, options),
            analysis: Analysis::new(variables),
            explainer: Explainer::new(start),
            blocked: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_CONFLICTS,
            next_forgetting: FORGETTING_CONFLICTS,
            forgettings: 0,

            work: 0,
        };
        clauses
            .iter()
            .for_each(|clause| learner.require(clause.into()));
        learner
    }

    pub(super) fn sets(&self) -> &[Bits] {
        &self.trail.domains.sets
    }

    #[inline(always)]
    pub(super) fn work(&self) -> u64 {
        self.work + self.clauses.work + self.explainer.work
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
            Ok(true)
                if self.trail.level() > 0
                    && (self.blocked < found.len() || self.is_restart_due()) =>
            {
                self.restart()
            }
            Ok(true) => {
                if self.trail.level() == 0 && !self.tidy(found) {
                    return false;
                }
                self.work += 2 * self.sets().len() as u64;
                let Some((var, value)) = self.order.pick(self.sets()) else {
                    return true;
                };
                self.trail.guesses.push(self.trail.len() as u32);
                self.is_exhausted = self.trail.keep(var, value, Reason::Guess).is_err();
            }
        }
        false
    }

    /// Propagates for one stretch, the cheapest reasons first. Says whether nothing more can be struck.
    #[inline(always)]
    fn propagate(&mut self, context: &Context) -> Result<bool, Conflict> {
        let end = self.work + STRETCH;
        while self.work < end {
            if self.groups.followed < self.trail.len() {
                self.work += 20;

                self.groups.follow(&mut self.trail)?;
            } else if self.clauses.followed < self.trail.len() {
                self.clauses.follow(&mut self.trail)?;
            } else if self.groups.followed_up < self.trail.len() {
                self.work += 10;
                self.groups.follow_up(&mut self.trail)?;
            } else {
                self.agenda
                    .wake(&self.wiring, &self.trail.domains.trail[self.woken..]);
                self.woken = self.trail.len();
                let Some(index) = self.agenda.take(&self.wiring) else {
                    return Ok(true);
                };
                self.filter(index, context)?;
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn filter(&mut self, index: usize, context: &Context) -> Result<(), Conflict> {
        let reason = Reason::Filter(index as u32);
        self.work += u64::from(self.wiring.costs[index]);
        self.trail.domains.emptied = None;
        let filter = &self.wiring.filters[index];
        let outcome = filter.propagate(context, &mut self.trail.domains);
        self.trail.annotate(reason);
        if outcome.is_err() {
            self.agenda.reward(index, Yield::Conflict);
            // An `Any` leaves behind the failures of its cases, which are no conflicts.
            let is_pair = matches!(filter.kind, Kind::Pair(_));
            let var = self
                .trail
                .domains
                .emptied
                .filter(|var| is_pair || !filter.vars.contains(var));
            return Err(Conflict { reason, var });
        }
        let has_struck = self.woken < self.trail.len();
        self.agenda.reward(
            index,
            if has_struck {
                Yield::Strike
            } else {
                Yield::Nothing
            },
        );
        Ok(())
    }

    #[inline(always)]
    fn learn(&mut self, conflict: Conflict, context: &Context) {
        let lesson = if self.trail.level() == 0 {
            None
        } else {
            let mut analyser = Analyser {
                trail: &self.trail,
                groups: &self.groups,
                wiring: &self.wiring,
                clauses: &mut self.clauses,
                order: &mut self.order,
                analysis: &mut self.analysis,
                explainer: &mut self.explainer,
                work: 0,
            };
            let lesson = analyser.analyse(conflict, context);
            self.work += analyser.work;
            lesson
        };
        let Some(lesson) = lesson else {
            self.is_exhausted = true;
            return;
        };
        self.conflicts += 1;

        self.order.fade();
        self.back_to(lesson.level);
        let clause = &self.analysis.clause;
        let reason = match clause.len() {
            1 => Reason::Guess,
            _ => Reason::Clause(self.clauses.add(clause, lesson.glue, &self.trail)),
        };
        self.is_exhausted = self
            .trail
            .keep(clause[0].var, clause[0].values, reason)
            .is_err();
    }

    #[inline(always)]
    fn back_to(&mut self, level: usize) {
        let length = self.trail.guesses[level] as usize;
        self.groups.back_to(&self.trail, length);
        self.trail.back_to(level);
        self.agenda.clear();
        (self.clauses.followed, self.woken) = (length, length);
    }

    #[inline(always)]
    fn is_restart_due(&self) -> bool {
        self.conflicts >= self.next_restart
            || self.conflicts >= self.next_forgetting
            || self.clauses.size() > MOST_LITERALS
    }

    fn restart(&mut self) {
        self.back_to(0);
        self.restarts += 1;

        self.next_restart = self.conflicts + RESTART_CONFLICTS * luby(self.restarts);
    }

    /// Does what can be done only with no guess made. Says whether there is still nothing to propagate.
    fn tidy(&mut self, found: &[Arc<[u8]>]) -> bool {
        self.trail.root.clone_from(&self.trail.domains.sets);
        self.explainer.domains.sets.clone_from(&self.trail.root);
        if self.conflicts >= self.next_forgetting || self.clauses.size() > MOST_LITERALS {
            self.clauses.forget(MOST_LITERALS / 2, &self.trail);
            self.forgettings += 1;
            self.next_forgetting =
                self.conflicts + FORGETTING_CONFLICTS + FORGETTING_GROWTH * self.forgettings;
        }
        let length = self.trail.len();
        while self.blocked < found.len() && self.trail.len() == length && !self.is_exhausted {
            self.block(&found[self.blocked]);
            self.blocked += 1;
        }
        self.trail.len() == length && !self.is_exhausted
    }

    /// Rules out a solution.
    fn block(&mut self, solution: &[u8]) {
        let others = |(var, &bit): (Id, &u8)| Literal {
            var,
            values: !(1_u64 << bit),
        };
        self.require((0..).zip(solution).map(others).collect());
    }

    /// Adds a clause for good, with no guess made.
    fn require(&mut self, mut clause: Vec<Literal>) {
        self.work += 4 * clause.len() as u64;
        if clause
            .iter()
            .any(|literal| self.trail.get(literal.var) & !literal.values == 0)
        {
            return;
        }
        clause.retain(|literal| self.trail.get(literal.var) & literal.values != 0);
        match clause[..] {
            [] => self.is_exhausted = true,
            [only] => {
                self.is_exhausted |= self
                    .trail
                    .keep(only.var, only.values, Reason::Guess)
                    .is_err()
            }
            _ => _ = self.clauses.add(&clause, 0, &self.trail),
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
