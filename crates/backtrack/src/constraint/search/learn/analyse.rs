//! From a conflict to a clause that would have prevented it.
//!
//! The entries of the trail that caused the conflict are replaced by their own causes, the latest first,
//! until one of the last level is left. Then those that follow from the others are dropped.

use alloc::{vec, vec::Vec};

use super::blame::Blame;
use super::clauses::Clauses;
use super::filters::Filters;
use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};
use crate::constraint::propagators::Context;
use crate::constraint::search::weights::Weights;

/// How far back the causes of an entry are traced to show that it is needless.
const MOST_DEPTH: u32 = 24;

/// So many blamed strikes by one taken candidate are replaced by that. The clause says a little less, and is
/// much shorter.
const RIVALS_TO_MERGE: u32 = 3;

/// The work for each entry that is looked at.
const ENTRY_WORK: u64 = 24;

/// Whether an entry follows from the clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unknown,
    Implied,
    Needed,
}

/// The working memory of an analysis.
#[derive(Debug)]
pub(super) struct Analysis {
    blame: Blame,
    /// The positions that are to blame in the end, falling.
    positions: Vec<u32>,
    marks: Vec<Mark>,
    /// For each level, the first of those positions in it.
    earliest: Vec<u32>,
    /// The result. Its first literal is of the last level, and its second of the one before.
    pub(super) clause: Vec<Literal>,
    pub(super) work: u64,
}

impl Analysis {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            blame: Blame::new(candidates),
            positions: Vec::new(),
            marks: vec![Mark::Unknown; candidates],
            earliest: Vec::new(),
            clause: Vec::new(),
            work: 0,
        }
    }

    /// Finds the entries to blame, and adds to their weights. Says whether any comes after a guess.
    #[inline(always)]
    pub(super) fn trace(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        (filters, context): (&mut Filters, &Context),
        weights: &mut Weights,
    ) -> bool {
        let blame = &mut self.blame;
        blame.clear(trail.len());
        match conflict {
            Conflict::Item(item) => blame.item(item, trail),
            Conflict::Clause(clause) => blame.clause(clause, clauses, trail),
            Conflict::Filter(index, var) => {
                filters.explain_failure(index, var, context, trail, blame)
            }
        }
        let (mut position, root) = (blame.latest(trail.len() - 1), trail.root());
        let mut bump = |position: usize| {
            let literal = trail.entries[position].literal;
            weights.bump(literal.candidate() as usize, 1.0);
        };
        let guess = loop {
            if position < root {
                return false;
            }
            // A filter may strike later than it could have, and so all that is blamed may be of an earlier level.
            let guess = trail.guesses[trail.entries[position].level as usize - 1] as usize;
            if blame.latest(position - 1) < guess {
                break guess;
            }
            bump(position);
            match trail.entries[position].reason {
                Reason::Rival(rival) => blame.add(rival as usize),
                Reason::Last(item) => blame.item(item, trail),
                Reason::Clause(clause) => blame.clause(clause, clauses, trail),
                Reason::Filter(index) => {
                    filters.explain_strike(index, position, context, trail, blame)
                }
                Reason::Guess => unreachable!("a guess is the first entry of its level"),
            }
            self.work += ENTRY_WORK;
            position = blame.latest(position - 1);
        };
        self.positions.clear();
        let (mut last, mut run) = (Reason::Guess, 0);
        while position >= root {
            bump(position);
            self.positions.push(position as u32);
            let reason = trail.entries[position].reason;
            (last, run) = (reason, if reason == last { run + 1 } else { 1 });
            if let (true, Reason::Rival(rival)) =
                (run == RIVALS_TO_MERGE && position < guess, reason)
            {
                blame.add(rival as usize);
            }
            position = blame.latest(position - 1);
        }
        true
    }

    /// Turns what is blamed into a short clause, and gives the level at which that first tells something.
    #[inline(always)]
    pub(super) fn conclude(&mut self, trail: &Trail, clauses: &Clauses) -> usize {
        let (root, level) = (trail.root(), |at: u32| {
            trail.entries[at as usize].level as usize
        });
        self.marks[..root].fill(Mark::Implied);
        self.marks[root..trail.len()].fill(Mark::Unknown);
        self.earliest.clear();
        self.earliest.resize(trail.level() + 1, u32::MAX);
        for &position in &self.positions {
            self.marks[position as usize] = Mark::Implied;
            self.earliest[level(position)] = position;
        }
        self.work += ENTRY_WORK * self.positions.len() as u64;
        self.clause.clear();
        for at in 0..self.positions.len() {
            let position = self.positions[at];
            if at == 0 || !self.follows(position as usize, MOST_DEPTH, trail, clauses) {
                self.clause.push(!trail.entries[position as usize].literal);
            }
        }
        (self.clause.get(1)).map_or(0, |second| {
            level(trail.positions[second.candidate() as usize])
        })
    }

    /// Whether all the causes of an entry are implied by the clause.
    #[inline(always)]
    fn follows(&mut self, position: usize, depth: u32, trail: &Trail, clauses: &Clauses) -> bool {
        let entry = trail.entries[position];
        let own = entry.literal.candidate();
        let mut is_implied = |position: usize| match self.marks[position] {
            Mark::Unknown => self.decide(position, depth, trail, clauses),
            mark => mark == Mark::Implied,
        };
        match entry.reason {
            Reason::Rival(rival) => is_implied(rival as usize),
            Reason::Last(item) => (trail.items.padded(item as usize).iter())
                .all(|&other| other == own || is_implied(trail.position(other))),
            Reason::Clause(clause) => (clauses
                .literals(clause)
                .iter()
                .map(|other| other.candidate()))
            .all(|other| other == own || is_implied(trail.position(other))),
            Reason::Guess | Reason::Filter(_) => false,
        }
    }

    /// Marks an entry that is not in the clause, and says whether it is implied.
    fn decide(&mut self, position: usize, depth: u32, trail: &Trail, clauses: &Clauses) -> bool {
        self.work += ENTRY_WORK;
        let is_implied = depth > 0
            && (self.earliest[trail.entries[position].level as usize] as usize) < position
            && self.follows(position, depth - 1, trail, clauses);
        self.marks[position] = if is_implied {
            Mark::Implied
        } else {
            Mark::Needed
        };
        is_implied
    }
}
