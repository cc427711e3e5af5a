//! The changes of a learning search, each with its level and its reason.

use alloc::{vec, vec::Vec};

use crate::constraint::bits::Bits;
use crate::constraint::domains::{Domains, Id};

/// In place of a position on the trail.
pub(super) const NONE: u32 = u32::MAX;

/// Why a variable lost values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Guess,
    /// This peer took the value.
    Peer(Id),
    /// It was the last place of a value in a house. This is their slot.
    House(u32),
    /// A house has the value only in this crossing with one of its groups.
    Crossing(u32),
    Clause(u32),
    Filter(u32),
}

/// What is known of the change at the same position on the trail.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) removed: Bits,
    pub(super) reason: Reason,
    /// The position of the variable's change before this one.
    pub(super) previous: u32,
    pub(super) level: u32,
}

/// A reason cannot be met, or would leave this variable with no value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict {
    pub(super) reason: Reason,
    pub(super) var: Option<Id>,
}

/// Domains, with a note for each change.
#[derive(Debug)]
pub(super) struct Trail {
    pub(super) domains: Domains,
    pub(super) notes: Vec<Note>,
    /// For each variable, the position of its latest change.
    pub(super) latest: Vec<u32>,
    /// The position of each guess.
    pub(super) guesses: Vec<u32>,
    /// The values before the first guess.
    pub(super) root: Vec<Bits>,
}

impl Trail {
    pub(super) fn new(start: Vec<Bits>) -> Self {
        let mut trail = Self {
            notes: Vec::new(),
            latest: vec![NONE; start.len()],
            guesses: Vec::new(),
            root: start.clone(),
            domains: Domains::starting(start),
        };
        trail.annotate(Reason::Guess);
        trail
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.notes.len()
    }

    #[inline(always)]
    pub(super) fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline(always)]
    pub(super) fn get(&self, var: Id) -> Bits {
        self.domains.get(var)
    }

    #[inline(always)]
    pub(super) fn var(&self, position: usize) -> Id {
        self.domains.trail[position].var
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, var: Id, allowed: Bits, reason: Reason) -> Result<(), Conflict> {
        let removed = self.get(var) & !allowed;
        if removed != 0 {
            (self.domains.keep(var, allowed)).map_err(|_| Conflict {
                reason,
                var: Some(var),
            })?;
            self.note(var, removed, reason);
        }
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, var: Id, removed: Bits, reason: Reason) {
        let position = self.len() as u32;
        let previous = core::mem::replace(&mut self.latest[usize::from(var)], position);
        let level = self.level();
        self.notes.push(Note {
            removed,
            reason,
            previous,
            level,
        });
    }

    /// Writes the notes of the changes that a filter has made to the domains.
    #[inline(always)]
    pub(super) fn annotate(&mut self, reason: Reason) {
        let start = self.len();
        for position in start..self.domains.trail.len() {
            let change = self.domains.trail[position];
            self.note(change.var, change.before & !self.get(change.var), reason);
            // If the variable changed twice, this much was left for the second time.
            let previous = self.notes[position].previous;
            if previous != NONE && previous as usize >= start {
                self.notes[previous as usize].removed &= !change.before;
            }
        }
    }

    /// The position of the latest change that removed one of these values from the variable.
    #[inline(always)]
    pub(super) fn removal(&self, var: Id, values: Bits) -> usize {
        let mut position = self.latest[usize::from(var)] as usize;
        while self.notes[position].removed & values == 0 {
            position = self.notes[position].previous as usize;
        }
        position
    }

    /// The values that a variable had just before a position.
    #[inline(always)]
    pub(super) fn before(&self, var: Id, position: usize) -> Bits {
        let (mut set, mut at) = (self.get(var), self.latest[usize::from(var)]);
        while at != NONE && at as usize >= position {
            (set, at) = (
                self.domains.trail[at as usize].before,
                self.notes[at as usize].previous,
            );
        }
        set
    }

    /// Takes back every guess after the first `level`, of which there is at least one.
    #[inline(always)]
    pub(super) fn back_to(&mut self, level: usize) {
        let length = self.guesses[level] as usize;
        for (change, note) in self.domains.trail[length..]
            .iter()
            .zip(&self.notes[length..])
            .rev()
        {
            self.latest[usize::from(change.var)] = note.previous;
        }
        self.domains.rewind(length);
        self.notes.truncate(length);
        self.guesses.truncate(level);
    }
}
