//! The literals that hold, in the order in which they were found, and what follows from them by the items.

use alloc::{vec, vec::Vec};
use core::mem;

use super::items::{Item, Items};
use super::literal::{Candidate, Literal, PADDING};
use crate::constraint::bits::{first, is_single, ones};
use crate::constraint::domains::Id;

/// The clauses are looked at after about so many new entries. The sooner they find a conflict, the more is
/// learnt from it, but the more often they are looked at in vain.
const BATCH: usize = 64;

/// Why a literal holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// Or it holds before any guess, and then no reason is asked for.
    Guess,
    /// A candidate that shares an item with it was taken at this position.
    Rival(u32),
    /// It was the last member of this item.
    Last(Item),
    Clause(u32),
    Filter(u32),
}

/// What cannot be met.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    Item(Item),
    Clause(u32),
    /// With the variable outside it that it would leave with no value, if there is one.
    Filter(u32, Option<Id>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) literal: Literal,
    pub(super) level: u32,
    pub(super) reason: Reason,
}

#[derive(Debug)]
pub(super) struct Trail {
    pub(super) items: Items,
    pub(super) entries: Vec<Entry>,
    /// For each literal, 1 if it fails.
    pub(super) failed: Vec<u8>,
    /// For each candidate that is taken or struck, the position of its entry.
    pub(super) positions: Vec<u32>,
    /// The position of each guess.
    pub(super) guesses: Vec<u32>,
    /// For each item, a bit for each member that is open.
    open: Vec<u64>,
    /// The required items that have come down to one member, and how many of them have been followed.
    queue: Vec<Item>,
    followed: usize,
    /// A required item that has lost all its members.
    empty: Option<Item>,
    pub(super) work: u64,
}

impl Trail {
    pub(super) fn new((items, open): (Items, Vec<u64>)) -> Self {
        let count = items.near.len();
        let mut queue = Vec::from_iter(0..open.len() as Item);
        queue.retain(|&item| items.is_required[item as usize] && is_single(open[item as usize]));
        let mut trail = Self {
            items,
            entries: Vec::with_capacity(count),
            failed: vec![0; 2 * count],
            positions: vec![0; count],
            guesses: Vec::new(),
            empty: queue.iter().copied().find(|&item| open[item as usize] == 0),
            open,
            queue,
            followed: 0,
            work: 0,
        };
        trail.assign(!Literal::taken(PADDING), Reason::Guess);
        trail
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The number of entries before the first guess.
    #[inline(always)]
    pub(super) fn root(&self) -> usize {
        self.guesses.first().map_or(self.len(), |&at| at as usize)
    }

    #[inline(always)]
    pub(super) fn fails(&self, literal: Literal) -> bool {
        self.failed[literal.index()] != 0
    }

    #[inline(always)]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.fails(!literal)
    }

    #[inline(always)]
    pub(super) fn position(&self, candidate: Candidate) -> usize {
        self.positions[candidate as usize] as usize
    }

    /// The fewest members that any required item of an open candidate has left.
    #[inline(always)]
    pub(super) fn fewest(&self, candidate: Candidate) -> u32 {
        let left = self.items.near[candidate as usize].map(|own| {
            let is_optional = !self.items.is_required[own.item()];
            self.open[own.item()].count_ones() + 64 * u32::from(is_optional)
        });
        left.into_iter().fold(64, u32::min)
    }

    /// Makes an open literal hold. To take a candidate strikes its rivals at once.
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        self.assign_inline(literal, reason);
    }

    #[inline(always)]
    fn assign_inline(&mut self, literal: Literal, reason: Reason) {
        let (items, level, position) = (&self.items, self.level() as u32, self.len());
        let (failed, positions, entries) = (
            &mut self.failed[..],
            &mut self.positions[..],
            &mut self.entries,
        );
        let mut enter = |literal: Literal, reason| {
            failed[(!literal).index()] = 1;
            positions[literal.candidate() as usize] = entries.len() as u32;
            entries.push(Entry {
                literal,
                level,
                reason,
            });
        };
        let (queue, empty) = (&mut self.queue, &mut self.empty);
        let mut close = |candidate: Candidate, open: &mut [u64]| {
            items.each(
                candidate,
                #[inline(always)]
                |own| {
                    let old = open[own.item()];
                    let new = old & !own.bit();
                    open[own.item()] = new;
                    // One comparison asks whether at most one member is left, and there were some before.
                    if new & new.wrapping_sub(1) < u64::from(old != 0)
                        && items.is_required[own.item()]
                    {
                        match new {
                            0 => *empty = empty.or(Some(own.item() as Item)),
                            _ => queue.push(own.item() as Item),
                        }
                    }
                },
            );
        };
        let (candidate, open) = (literal.candidate(), &mut self.open[..]);
        enter(literal, reason);
        if literal.is_taken() {
            for own in items.near[candidate as usize]
                .iter()
                .chain(items.far(candidate))
            {
                let members = items.padded(own.item());
                for at in ones(mem::take(&mut open[own.item()]) & !own.bit()) {
                    enter(!Literal::taken(members[at]), Reason::Rival(position as u32));
                    close(members[at], open);
                }
            }
        } else {
            close(candidate, open);
        }
        self.work += 30 + 19 * (self.len() - position) as u64;
    }

    /// Takes the last members of some more items. Says whether there is no more to take.
    #[inline(always)]
    pub(super) fn follow(&mut self) -> Result<bool, Conflict> {
        let end = self.len() + BATCH;
        while self.empty.is_none()
            && self.len() < end
            && let Some(&item) = self.queue.get(self.followed)
        {
            self.followed += 1;
            let open = self.open[item as usize];
            if open != 0 {
                let last = self.items.padded(item as usize)[first(open)];
                self.assign_inline(Literal::taken(last), Reason::Last(item));
            }
        }
        let is_settled = self.followed == self.queue.len();
        (self.empty).map_or(Ok(is_settled), |item| Err(Conflict::Item(item)))
    }

    /// Takes back every guess after the first `level`, of which there is at least one.
    #[inline(always)]
    pub(super) fn back_to(&mut self, level: usize) {
        let length = self.guesses[level] as usize;
        let (open, failed) = (&mut self.open[..], &mut self.failed[..]);
        for &Entry { literal, .. } in &self.entries[length..] {
            failed[(!literal).index()] = 0;
            (self.items).each(literal.candidate(), |own| open[own.item()] |= own.bit());
        }
        self.entries.truncate(length);
        self.guesses.truncate(level);
        self.queue.clear();
        (self.followed, self.empty) = (0, None);
    }
}
