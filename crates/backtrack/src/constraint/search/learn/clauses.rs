//! What has been learnt: clauses, of which one literal each must hold.
//!
//! A clause watches its first two literals, and is looked at only when one of those fails.

use alloc::{vec, vec::Vec};
use core::mem;

use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};

/// The words before a clause's literals: their number, and its age.
const HEADER: usize = 2;

/// The age of a clause that is never forgotten.
pub(super) const PERMANENT: u32 = 0;

/// Those of a clause that has had a part in a conflict, of a new one, and the most. A clause grows one older
/// each time that some are forgotten, and the first to go are those with the greatest age times length.
const USED: u32 = 2;
pub(super) const NEW: u32 = 3;
const OLDEST: u32 = 4;

/// About so many clauses are fetched together.
const BATCH: usize = 32;

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While that holds, the clause need not be fetched.
    blocker: Literal,
}

/// Clauses with their watches. A clause is named by the index of its header.
#[derive(Debug)]
pub(super) struct Clauses {
    words: Vec<Literal>,
    watches: Vec<Vec<Watch>>,
    /// Room for watches that are out of their lists, each with the literal that failed.
    loose: Vec<(Watch, Literal)>,
    /// The number of literals in all the clauses that may be forgotten.
    pub(super) size: usize,
    /// The entries of the trail that have been followed.
    pub(super) followed: usize,
    pub(super) work: u64,
}

impl Clauses {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            words: Vec::new(),
            watches: vec![Vec::new(); 2 * candidates],
            loose: Vec::new(),
            size: 0,
            followed: 0,
            work: 0,
        }
    }

    #[inline(always)]
    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        let words = &self.words[clause as usize..];
        &words[HEADER..HEADER + words[0].index()]
    }

    /// Notes that a clause had a part in a conflict.
    #[inline(always)]
    pub(super) fn touch(&mut self, clause: u32) {
        let age = &mut self.words[clause as usize + 1].0;
        *age = USED.min(*age);
    }

    /// Adds a clause of at least two literals. The first can still hold. So can the second, or else it was
    /// the last to fail.
    pub(super) fn add(&mut self, literals: &[Literal], age: u32) -> u32 {
        let clause = self.words.len() as u32;
        (self.words).extend([literals.len() as u32, age].map(Literal));
        self.words.extend_from_slice(literals);
        self.size += if age == PERMANENT { 0 } else { literals.len() };
        for side in 0..2 {
            let blocker = literals[1 - side];
            self.watches[literals[side].index()].push(Watch { clause, blocker });
        }
        clause
    }

    /// Follows some more entries of the trail.
    #[inline(always)]
    pub(super) fn follow(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let (count, mut outcome) = (self.loosen(trail), Ok(()));
        for at in 0..count {
            let (mut watch, mut watched) = self.loose[at];
            if outcome.is_ok() {
                outcome = self.visit(&mut watch, &mut watched, trail);
            }
            self.watches[watched.index()].push(watch);
        }
        outcome
    }

    /// Takes out the watches of the next literals that have failed, unless their blockers hold, and gives
    /// their number. Doing this apart from the visits spares a branch for each watch.
    #[inline(always)]
    fn loosen(&mut self, trail: &Trail) -> usize {
        let (mut count, mut work, failed) = (0, 0, &trail.failed[..]);
        for entry in &trail.entries[self.followed..] {
            self.followed += 1;
            let watches = &mut self.watches[(!entry.literal).index()];
            if self.loose.len() < BATCH + watches.len() {
                let (clause, blocker) = (0, entry.literal);
                (self.loose).resize(
                    2 * (BATCH + watches.len()),
                    (Watch { clause, blocker }, blocker),
                );
            }
            let (list, loose, mut kept) = (&mut watches[..], &mut self.loose[..], 0);
            for at in 0..list.len() {
                let watch = list[at];
                let holds = usize::from(failed[(!watch.blocker).index()]);
                (list[kept], loose[count]) = (watch, (watch, !entry.literal));
                (kept, count) = (kept + holds, count + (holds ^ 1));
            }
            work += 6 + 2 * list.len();
            watches.truncate(kept);
            if count >= BATCH {
                break;
            }
        }
        self.work += (work + 30 * count) as u64;
        count
    }

    /// Looks at a clause whose `watched` literal has failed, and changes that to the one to watch now.
    #[inline(always)]
    fn visit(
        &mut self,
        watch: &mut Watch,
        watched: &mut Literal,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let words = &mut self.words[watch.clause as usize..];
        let end = HEADER + words[0].index();
        let (pair, rest) = words[HEADER..end].split_at_mut(2);
        let other = Literal(pair[0].0 ^ pair[1].0 ^ watched.0);
        watch.blocker = other;
        if trail.holds(other) {
            return Ok(());
        }
        match rest.iter_mut().find(|literal| !trail.fails(**literal)) {
            Some(&mut literal) if trail.holds(literal) => watch.blocker = literal,
            Some(literal) => {
                mem::swap(literal, watched);
                (pair[0], pair[1]) = (other, *watched);
            }
            None if trail.fails(other) => return Err(Conflict::Clause(watch.clause)),
            None => trail.assign(other, Reason::Clause(watch.clause)),
        }
        Ok(())
    }

    /// Keeps the best of the learnt clauses, up to a number of them and of their literals. It is called with
    /// no guess made and nothing to follow.
    pub(super) fn forget(&mut self, most: usize, most_literals: usize, trail: &Trail) {
        let words = mem::take(&mut self.words);
        self.words.reserve(words.len());
        self.work += 4 * words.len() as u64;
        self.size = 0;
        self.watches.iter_mut().for_each(Vec::clear);
        let (mut ranked, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let (length, age) = (words[at].0, words[at + 1].0);
            ranked.push(u64::from(length * age) << 32 | at as u64);
            at += HEADER + length as usize;
        }
        tiny_sort::unstable::sort(&mut ranked);
        let (mut open, mut count) = (Vec::new(), 0);
        for at in ranked.into_iter().map(|key| key as u32 as usize) {
            let (literals, age) = (&words[at + HEADER..][..words[at].index()], words[at + 1].0);
            let is_learnt = age != PERMANENT;
            if is_learnt && (count == most || self.size > most_literals) {
                break;
            }
            if !literals.iter().any(|&literal| trail.holds(literal)) {
                open.clear();
                open.extend(literals.iter().filter(|&&literal| !trail.fails(literal)));
                self.add(&open, OLDEST.min(age + u32::from(is_learnt)));
                count += usize::from(is_learnt);
            }
        }
    }
}
