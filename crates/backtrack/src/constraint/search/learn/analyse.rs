//! From a conflict to a clause that would have prevented it.
//!
//! The lost values that caused the conflict are replaced by their own causes, the latest first, until those
//! of the last level are all of one variable. Then the literals that follow from the others are dropped.

use alloc::{vec, vec::Vec};

use super::clauses::{Clauses, Literal};
use super::explain::{Explainer, Question};
use super::groups::Groups;
use super::order::Order;
use super::trail::{Conflict, Reason, Trail};
use crate::constraint::bits::{Bits, is_single, ones};
use crate::constraint::domains::Id;
use crate::constraint::network::Wiring;
use crate::constraint::propagators::{Context, Kind};

/// How far back the causes of a literal are traced to show that it is needless.
const MOST_DEPTH: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unknown,
    Implied,
    Needed,
}

/// The working memory of an analysis.
#[derive(Debug)]
pub(super) struct Analysis {
    /// For each variable, its lost values that are to blame.
    blamed: Vec<Bits>,
    /// The variables that have had any.
    vars: Vec<Id>,
    is_listed: Vec<bool>,
    /// For each variable, the values that it lost at the last level.
    fresh: Vec<Bits>,
    /// For each variable, the position on the trail after which its literal may stand in for causes.
    usable_after: Vec<u32>,
    /// A stack of causes.
    causes: Vec<Literal>,
    /// For each change, whether it follows from the clause.
    marks: Vec<Mark>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// The result. Its first literal is of the last level, and its second of the one before.
    pub(super) clause: Vec<Literal>,
}

/// Where to go back to, and how many levels the clause links.
pub(super) struct Lesson {
    pub(super) level: usize,
    pub(super) glue: u16,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            blamed: vec![0; variables],
            vars: Vec::new(),
            is_listed: vec![false; variables],
            fresh: vec![0; variables],
            usable_after: vec![0; variables],
            causes: Vec::new(),
            marks: Vec::new(),
            has_level: Vec::new(),
            clause: Vec::new(),
        }
    }
}

/// The parts of a search that the analysis of one conflict uses.
pub(super) struct Analyser<'a> {
    pub(super) trail: &'a Trail,
    pub(super) groups: &'a Groups,
    pub(super) wiring: &'a Wiring,
    pub(super) clauses: &'a mut Clauses,
    pub(super) order: &'a mut Order,
    pub(super) analysis: &'a mut Analysis,
    pub(super) explainer: &'a mut Explainer,
    pub(super) work: u64,
}

impl Analyser<'_> {
    /// `None` if the conflict needs no guess.
    #[inline(always)]
    pub(super) fn analyse(&mut self, conflict: Conflict, context: &Context) -> Option<Lesson> {
        let (end, struck) = (
            self.trail.len(),
            conflict.var.map(|var| (var, self.trail.get(var))),
        );
        let allowed = self.explain(conflict.reason, struck, end, context);
        self.analysis.causes.extend(conflict.var.map(|var| Literal {
            var,
            values: allowed,
        }));
        self.blame_causes();
        // A filter may notice a conflict later than it could have, and so it may be of an earlier level.
        let (analysis, trail) = (&mut *self.analysis, self.trail);
        let latest = |&var: &Id| trail.removal(var, analysis.blamed[usize::from(var)]);
        let mut position = analysis.vars.iter().map(latest).max()?;
        let level = trail.guesses[trail.notes[position].level as usize - 1] as usize..position + 1;
        for at in level.clone() {
            analysis.fresh[usize::from(trail.var(at))] |= trail.notes[at].removed;
        }
        let is_fresh = |var: &&Id| {
            analysis.blamed[usize::from(**var)] & analysis.fresh[usize::from(**var)] != 0
        };
        let mut count = analysis.vars.iter().filter(is_fresh).count();
        while count > 1 {
            let (var, note) = (self.trail.var(position), self.trail.notes[position]);
            let (index, values) = (
                usize::from(var),
                self.analysis.blamed[usize::from(var)] & note.removed,
            );
            if values != 0 {
                self.analysis.blamed[index] &=
                    self.explain(note.reason, Some((var, values)), position, context);
                count -= usize::from(self.analysis.blamed[index] & self.analysis.fresh[index] == 0);
                count += self.blame_causes();
            }
            position -= 1;
        }
        self.work += 4 * level.len() as u64;
        level.for_each(|at| self.analysis.fresh[usize::from(self.trail.var(at))] = 0);
        Some(self.conclude())
    }

    /// Pushes the causes for which a variable lost some values, and gives the values that it was allowed.
    #[inline(always)]
    fn explain(
        &mut self,
        reason: Reason,
        struck: Option<(Id, Bits)>,
        position: usize,
        context: &Context,
    ) -> Bits {
        if let Reason::Clause(clause) = reason {
            self.clauses.touch(clause);
        }
        if let Some(allowed) =
            struck.and_then(|(var, values)| self.explain_quickly(reason, var, values))
        {
            return allowed;
        }
        let Reason::Filter(index) = reason else {
            unreachable!(
                "a guess is the first change of its level, so the analysis ends before it"
            );
        };
        let question = Question {
            filter: &self.wiring.filters[index as usize],
            cost: self.wiring.costs[index as usize],
            position,
            struck,
            blamed: &self.analysis.blamed,
        };
        (self.explainer).explain(&question, context, self.trail, &mut self.analysis.causes);
        struck.map_or(0, |(_, values)| !values)
    }

    /// The same for the reasons that need no experiments.
    #[inline(always)]
    fn explain_quickly(&mut self, reason: Reason, var: Id, values: Bits) -> Option<Bits> {
        let causes = &mut self.analysis.causes;
        match reason {
            Reason::Guess => None,
            Reason::Peer(peer) => {
                causes.push(Literal {
                    var: peer,
                    values: !values,
                });
                Some(!values)
            }
            Reason::House(slot) => {
                let (values, places) = self.groups.slot(slot);
                causes.extend(
                    places
                        .filter(|&other| other != var)
                        .map(|var| Literal { var, values }),
                );
                Some(values)
            }
            Reason::Crossing(crossing) => {
                let places = self.groups.apart(crossing, values);
                causes.extend(places.map(|var| Literal { var, values }));
                Some(!values)
            }
            Reason::Clause(clause) => {
                let literals = self.clauses.literals(clause);
                let side = usize::from(literals[0].var != var);
                causes.push(literals[1 - side]);
                causes.extend_from_slice(&literals[2..]);
                Some(literals[side].values)
            }
            Reason::Filter(index) => {
                let filter = &self.wiring.filters[index as usize];
                let Kind::Pair(relation) = &filter.kind else {
                    return None;
                };
                let side = usize::from(filter.vars[0] != var);
                causes.push(Literal {
                    var: filter.vars[1 - side],
                    values: relation.supports(values, side),
                });
                Some(!values)
            }
        }
    }

    /// Blames all the causes on the stack. Gives the number of variables that are new to the last level.
    #[inline(always)]
    fn blame_causes(&mut self) -> usize {
        let (analysis, mut count) = (&mut *self.analysis, 0);
        self.work += 10 + 6 * analysis.causes.len() as u64;
        for cause in analysis.causes.drain(..) {
            let var = usize::from(cause.var);
            let (root, old) = (self.trail.root[var], analysis.blamed[var]);
            let (values, fresh) = (cause.values & root, analysis.fresh[var]);
            if values & !old == 0 {
                continue;
            }
            analysis.blamed[var] |= values;
            count += usize::from(old & fresh == 0 && values & fresh != 0);
            if !core::mem::replace(&mut analysis.is_listed[var], true) {
                analysis.vars.push(cause.var);
            }
            let named = if is_single(root & !values) {
                root & !values
            } else {
                values & !old
            };
            ones(named).for_each(|bit| self.order.bump(var, bit));
        }
        count
    }

    /// Turns what is blamed into a short clause.
    #[inline(always)]
    fn conclude(&mut self) -> Lesson {
        let (analysis, trail) = (&mut *self.analysis, self.trail);
        analysis.marks.clear();
        analysis.marks.resize(trail.len(), Mark::Unknown);
        analysis.has_level.clear();
        analysis.has_level.resize(trail.guesses.len() + 1, false);
        let mut literals = Vec::with_capacity(analysis.vars.len());
        for &var in &analysis.vars {
            let values = analysis.blamed[usize::from(var)];
            if values != 0 {
                let position = trail.removal(var, values);
                let note = &trail.notes[position];
                // A value that was placed stands or falls as one fact, not as the strikes that led to it.
                let is_whole = matches!(note.reason, Reason::House(_));
                analysis.usable_after[usize::from(var)] =
                    if is_whole { position as u32 } else { 0 };
                analysis.has_level[note.level as usize] = true;
                literals.push((position, Literal { var, values }));
            }
        }
        literals.sort_unstable_by_key(|literal| core::cmp::Reverse(literal.0));
        let last = literals[0].0;
        literals.retain(|&(position, literal)| {
            position == last || !self.is_needless(position, literal)
        });

        let (analysis, trail) = (&mut *self.analysis, self.trail);
        for var in analysis.vars.drain(..).map(usize::from) {
            (analysis.blamed[var], analysis.is_listed[var]) = (0, false);
        }
        analysis.clause.clear();
        analysis
            .clause
            .extend(literals.iter().map(|literal| literal.1));
        let level = |literal: &(usize, Literal)| trail.notes[literal.0].level as usize;
        let glue = literals.chunk_by(|a, b| level(a) == level(b)).count();
        Lesson {
            level: literals.get(1).map_or(0, level),
            glue: glue.min(u16::MAX.into()) as u16,
        }
    }

    /// Whether the failure of a literal, which was complete at `position`, follows from that of the others.
    fn is_needless(&mut self, position: usize, literal: Literal) -> bool {
        if self.analysis.usable_after[usize::from(literal.var)] != 0 {
            return self.is_implied(position, 0);
        }
        self.are_implied(literal.var, literal.values, 0)
    }

    /// Whether the changes in which a variable lost these values follow from the clause.
    #[inline(always)]
    fn are_implied(&mut self, var: Id, mut values: Bits, depth: u32) -> bool {
        while values != 0 {
            let position = self.trail.removal(var, values);
            if !self.is_implied(position, depth) {
                return false;
            }
            let note = self.trail.notes[position];
            // To place a value strikes all the others, whenever they went.
            let is_whole = matches!(note.reason, Reason::House(_)) && depth > 0;
            values &= if is_whole { 0 } else { !note.removed };
        }
        true
    }

    /// Whether the change at a position follows from the part of the clause that is earlier on the trail.
    fn is_implied(&mut self, position: usize, depth: u32) -> bool {
        let (note, mark) = (self.trail.notes[position], self.analysis.marks[position]);
        if mark != Mark::Unknown
            || depth > MOST_DEPTH
            || !self.analysis.has_level[note.level as usize]
        {
            return mark == Mark::Implied;
        }
        let start = self.analysis.causes.len();
        let is_implied = self
            .explain_quickly(note.reason, self.trail.var(position), note.removed)
            .is_some()
            && (start..self.analysis.causes.len()).all(|at| {
                let (analysis, cause) = (&self.analysis, self.analysis.causes[at]);
                let var = usize::from(cause.var);
                let known = if (analysis.usable_after[var] as usize) < position {
                    analysis.blamed[var]
                } else {
                    0
                };
                self.are_implied(
                    cause.var,
                    cause.values & self.trail.root[var] & !known,
                    depth + 1,
                )
            });
        self.work += 10 + 3 * (self.analysis.causes.len() - start) as u64;
        self.analysis.causes.truncate(start);
        self.analysis.marks[position] = if is_implied {
            Mark::Implied
        } else {
            Mark::Needed
        };
        is_implied
    }
}
