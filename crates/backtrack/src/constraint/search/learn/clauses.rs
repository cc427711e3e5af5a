//! What has been learnt: clauses whose literals each say that a variable takes one of some values.
//!
//! A clause watches two literals. A literal that rules out one value only is looked at when its variable
//! takes that value. Any other is looked at when the variable loses one chosen value of the literal's.

use alloc::{vec, vec::Vec};
use core::mem;
use core::ops::Not;

use super::trail::{Conflict, Reason, Trail};
use crate::constraint::bits::{Bits, first, highest, is_single, ones};
use crate::constraint::domains::Id;

/// A clause that links at most so many levels is spared for longer.
const GOOD_GLUE: u16 = 6;

/// The variable takes one of the values.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub(super) struct Literal {
    pub(super) values: Bits,
    pub(super) var: Id,
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self {
            values: !self.values,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Clause {
    /// Where its literals are. No two have the same variable, and the first two are watched.
    start: u32,
    end: u32,
    /// The number of levels that it linked, or 0 if it must never be forgotten.
    glue: u16,
    /// How many more times it is spared when clauses are forgotten.
    grace: u8,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    /// Another literal of the clause. While that holds, the clause need not be fetched.
    blocker_values: Bits,
    blocker: Id,
    clause: u32,
}

impl Watch {
    #[inline(always)]
    fn new(clause: u32, blocker: Literal) -> Self {
        Self {
            blocker_values: blocker.values,
            blocker: blocker.var,
            clause,
        }
    }
}

/// Clauses with their watches.
#[derive(Debug)]
pub(super) struct Clauses {
    literals: Vec<Literal>,
    clauses: Vec<Clause>,
    /// For each variable and bit: those that wait for the value to be lost, and for it to be taken.
    watches: Vec<Vec<Watch>>,
    width: usize,
    size: usize,
    /// The changes on the trail that have been followed.
    pub(super) followed: usize,
    /// The watches and literals that have been looked at.
    pub(super) work: u64,
}

impl Clauses {
    pub(super) fn new(variables: usize, width: usize) -> Self {
        Self {
            literals: Vec::new(),
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * variables * width],
            width,
            size: 0,
            followed: 0,
            work: 0,
        }
    }

    /// The number of literals in all the clauses that may be forgotten.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        let Clause { start, end, .. } = self.clauses[clause as usize];
        &self.literals[start as usize..end as usize]
    }

    /// Notes that a clause had a part in a conflict.
    #[inline(always)]
    pub(super) fn touch(&mut self, clause: u32) {
        let clause = &mut self.clauses[clause as usize];
        clause.grace = 1 + u8::from(clause.glue <= GOOD_GLUE);
    }

    /// The list in which a literal waits. `among` are its values that will be the last to go.
    #[inline(always)]
    fn list(width: usize, literal: Literal, among: Bits, root: &[Bits]) -> usize {
        let var = usize::from(literal.var);
        match root[var] & !literal.values {
            other if other != 0 && is_single(other) => 2 * (var * width + first(other)) + 1,
            _ => 2 * (var * width + first(highest(among))),
        }
    }

    /// Adds a clause of at least two literals. The first can still hold. So can the second, or else it was
    /// the last to fail.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u16, trail: &Trail) -> u32 {
        let start = self.literals.len() as u32;
        self.literals.extend_from_slice(literals);
        let end = self.literals.len() as u32;
        self.size += if glue > 0 { literals.len() } else { 0 };
        self.clauses.push(Clause {
            start,
            end,
            glue,
            grace: 1,
        });
        let clause = self.clauses.len() as u32 - 1;
        for (own, other) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            let among = match trail.get(own.var) & own.values {
                0 => trail.notes[trail.removal(own.var, own.values)].removed & own.values,
                left => left,
            };
            self.watches[Self::list(self.width, own, among, &trail.root)]
                .push(Watch::new(clause, other));
        }
        clause
    }

    /// Follows the next change on the trail.
    #[inline(always)]
    pub(super) fn follow(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let (change, removed) = (
            trail.domains.trail[self.followed],
            trail.notes[self.followed].removed,
        );
        self.followed += 1;
        let base = usize::from(change.var) * self.width;
        let taken = if change.fixed {
            change.before & !removed
        } else {
            0
        };
        for bit in ones(removed | taken) {
            let list = 2 * (base + bit) + (taken >> bit & 1) as usize;
            if !self.watches[list].is_empty() {
                self.visit(list, change.var, trail)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn visit(&mut self, list: usize, var: Id, trail: &mut Trail) -> Result<(), Conflict> {
        let mut watches = mem::take(&mut self.watches[list]);
        let (mut next, mut kept, mut outcome) = (0, 0, Ok(()));
        self.work += 4 + watches.len() as u64;
        while let Some(&watch) = watches.get(next) {
            next += 1;
            watches[kept] = watch;
            if trail.get(watch.blocker) & !watch.blocker_values == 0 {
                kept += 1;
                continue;
            }
            let Clause { start, end, .. } = self.clauses[watch.clause as usize];
            let literals = &mut self.literals[start as usize..end as usize];
            let side = usize::from(literals[0].var != var);
            let other = literals[1 - side];
            let watch = Watch::new(watch.clause, other);
            watches[kept] = watch;
            self.work += 12;
            if trail.get(other.var) & !other.values == 0 {
                kept += 1;
                continue;
            }
            let can_hold = |literal: &Literal| trail.get(literal.var) & literal.values != 0;
            if !can_hold(&literals[side]) {
                let found = literals[2..].iter().position(can_hold);
                self.work += found.unwrap_or(literals.len()) as u64;
                let Some(at) = found else {
                    kept += 1;
                    outcome = trail.keep(other.var, other.values, Reason::Clause(watch.clause));
                    if outcome.is_err() {
                        break;
                    }
                    continue;
                };
                literals.swap(side, at + 2);
            }
            let own = literals[side];
            let among = trail.get(own.var) & own.values;
            self.watches[Self::list(self.width, own, among, &trail.root)].push(watch);
        }
        watches.drain(kept..next);
        self.watches[list] = watches;
        outcome
    }

    /// Forgets most of the clauses that have been of no use lately, those that link the most levels first,
    /// and more if over `most` literals would be left. It is called with no guess made and nothing to follow.
    pub(super) fn forget(&mut self, most: usize, trail: &Trail) {
        let (mut clauses, literals) = (mem::take(&mut self.clauses), mem::take(&mut self.literals));
        self.work += 4 * literals.len() as u64;
        self.size = 0;
        self.watches.iter_mut().for_each(Vec::clear);
        let is_idle = |clause: &Clause| clause.grace == 0 && clause.glue > 2;
        tiny_sort::stable::sort_by_key(&mut clauses, |clause| {
            (is_idle(clause), clause.glue, clause.end - clause.start)
        });
        let idle = clauses.iter().filter(|clause| is_idle(clause)).count();
        clauses.truncate(clauses.len() - idle * 3 / 4);
        let mut open = Vec::new();
        for clause in clauses {
            let own = &literals[clause.start as usize..clause.end as usize];
            let holds = |literal: &Literal| trail.get(literal.var) & !literal.values == 0;
            if own.iter().any(holds) || (clause.glue > 0 && self.size > most) {
                continue;
            }
            open.clear();
            open.extend(
                own.iter()
                    .filter(|literal| trail.get(literal.var) & literal.values != 0),
            );
            let at = self.add(&open, clause.glue, trail);
            self.clauses[at as usize].grace = clause.grace.saturating_sub(1);
        }
    }
}
