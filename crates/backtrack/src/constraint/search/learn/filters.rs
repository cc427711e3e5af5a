//! The filters in a learning search. They work on sets of values, which are kept in step with the trail.

use alloc::vec::Vec;

use super::blame::Blame;
use super::explain::{Explainer, Question};
use super::literal::{Candidates, Literal};
use super::trail::{Conflict, Reason, Trail};
use crate::constraint::bits::Bits;
use crate::constraint::domains::{Change, Domains, Id};
use crate::constraint::network::{Agenda, Effect, Wiring};
use crate::constraint::propagators::{Context, Filter};

pub(super) struct Filters {
    pub(super) candidates: Candidates,
    wiring: Wiring,
    agenda: Agenda,
    /// The values that are left after the entries of the trail that have been followed.
    domains: Domains,
    followed: usize,
    explainer: Explainer,
    work: u64,
}

impl Filters {
    pub(super) fn new(candidates: Candidates, stated: Vec<Filter>, derived: Vec<Filter>) -> Self {
        let wiring = Wiring::new(candidates.sets.len(), stated, derived);
        Self {
            agenda: Agenda::new(&wiring),
            wiring,
            domains: Domains::new(candidates.sets.clone()),
            // The first entry is the padding's.
            followed: 1,
            explainer: Explainer::new(candidates.sets.clone()),
            candidates,
            work: 0,
        }
    }

    pub(super) fn sets(&self) -> &[Bits] {
        &self.domains.sets
    }

    #[inline(always)]
    pub(super) fn work(&self) -> u64 {
        self.work + self.explainer.work
    }

    /// Brings the sets up to date, and wakes the filters that watch them.
    #[inline(always)]
    pub(super) fn follow(&mut self, trail: &Trail) {
        for entry in &trail.entries[self.followed..] {
            let (var, value) = self.candidates.meaning(entry.literal.candidate());
            let set = &mut self.domains.sets[usize::from(var)];
            let (before, fixed) = (*set, false);
            *set &= !(value * u64::from(!entry.literal.is_taken()));
            if trail.level() == 0 {
                self.explainer.root.sets[usize::from(var)] = *set;
            }
            self.domains.trail.push(Change { before, var, fixed });
        }
        self.followed = trail.len();
        self.work += 4 * self.domains.trail.len() as u64;
        self.agenda.wake(&self.wiring, &self.domains.trail);
        self.domains.trail.clear();
    }

    /// Runs the next filter that is waiting, and says whether there was one.
    #[inline(always)]
    pub(super) fn run_next(
        &mut self,
        context: &Context,
        trail: &mut Trail,
    ) -> Result<bool, Conflict> {
        if self.wiring.filters.is_empty() {
            return Ok(false);
        }
        self.follow(trail);
        let Some(index) = self.agenda.take(&self.wiring) else {
            return Ok(false);
        };
        let filter = &self.wiring.filters[index];
        self.work += u64::from(self.wiring.costs[index]);
        self.domains.emptied = None;
        if filter.propagate(context, &mut self.domains).is_err() {
            self.agenda.reward(index, Effect::Conflict);
            self.domains.rewind(0);
            let outside = self
                .domains
                .emptied
                .filter(|var| !filter.vars.contains(var));
            return Err(Conflict::Filter(index as u32, outside));
        }
        for change in &self.domains.trail {
            let lost = change.before & !self.domains.get(change.var);
            for literal in self.candidates.of(change.var, lost).map(Literal::taken) {
                if !trail.fails(literal) {
                    trail.assign(!literal, Reason::Filter(index as u32));
                }
            }
        }
        let has_struck = !self.domains.trail.is_empty();
        (self.agenda).reward(
            index,
            if has_struck {
                Effect::Strike
            } else {
                Effect::Nothing
            },
        );
        // The strikes come back by way of the trail, like any others.
        self.domains.rewind(0);
        Ok(true)
    }

    /// Takes back the entries from a position on, while they are still on the trail.
    #[inline(always)]
    pub(super) fn back_to(&mut self, trail: &Trail, length: usize) {
        for entry in trail.entries.get(length..self.followed).unwrap_or(&[]) {
            let (var, value) = self.candidates.meaning(entry.literal.candidate());
            self.domains.sets[usize::from(var)] |= value;
        }
        self.followed = self.followed.min(length);
        self.agenda.clear();
    }

    /// Blames the causes for which a filter failed, or would have left a variable outside it with no value.
    pub(super) fn explain_failure(
        &mut self,
        index: u32,
        outside: Option<Id>,
        context: &Context,
        trail: &Trail,
        blame: &mut Blame,
    ) {
        let struck = outside.map(|var| (var, self.domains.get(var)));
        if let Some((var, left)) = struck {
            (self.candidates.of(var, !left)).for_each(|lost| blame.add(trail.position(lost)));
        }
        self.explain(index, trail.len(), struck, context, trail, blame);
    }

    /// Blames the causes of the strike at a position. Those that the filter made in the same variable just
    /// before are explained with it, and are then no longer to blame themselves.
    pub(super) fn explain_strike(
        &mut self,
        index: u32,
        mut position: usize,
        context: &Context,
        trail: &Trail,
        blame: &mut Blame,
    ) {
        let meaning = |at: usize| {
            self.candidates
                .meaning(trail.entries[at].literal.candidate())
        };
        let (var, mut values) = meaning(position);
        while trail.entries[position - 1].reason == Reason::Filter(index)
            && meaning(position - 1).0 == var
        {
            position -= 1;
            values |= meaning(position).1 * u64::from(blame.remove(position));
        }
        self.explain(index, position, Some((var, values)), context, trail, blame);
    }

    fn explain(
        &mut self,
        index: u32,
        position: usize,
        struck: Option<(Id, Bits)>,
        context: &Context,
        trail: &Trail,
        blame: &mut Blame,
    ) {
        let question = Question {
            filter: &self.wiring.filters[index as usize],
            cost: self.wiring.costs[index as usize],
            context,
            position,
            struck,
        };
        (self.explainer).explain(&question, &self.candidates, trail, blame);
    }
}
