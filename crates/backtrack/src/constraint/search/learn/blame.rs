//! The entries of the trail that are to blame for a conflict.

use alloc::{vec, vec::Vec};

use super::clauses::Clauses;
use super::items::Item;
use super::trail::Trail;

/// A set of positions on the trail. It always has the first, which is the padding's.
#[derive(Debug)]
pub(super) struct Blame(Vec<u64>);

impl Blame {
    pub(super) fn new(candidates: usize) -> Self {
        Self(vec![1; candidates / 64 + 1])
    }

    /// Starts again, for a trail of this length.
    #[inline(always)]
    pub(super) fn clear(&mut self, length: usize) {
        self.0[..=length / 64].fill(0);
        self.add(0);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, position: usize) {
        self.0[position / 64] |= 1 << (position % 64);
    }

    /// Takes a position out, and says whether it was in.
    #[inline(always)]
    pub(super) fn remove(&mut self, position: usize) -> bool {
        let had = self.has(position);
        self.0[position / 64] &= !(1 << (position % 64));
        had
    }

    #[inline(always)]
    pub(super) fn has(&self, position: usize) -> bool {
        self.0[position / 64] >> (position % 64) & 1 != 0
    }

    /// The latest position up to this one.
    #[inline(always)]
    pub(super) fn latest(&self, position: usize) -> usize {
        let mut word = position / 64;
        let mut bits = self.0[word] & !0 >> (63 - position % 64);
        while bits == 0 {
            word -= 1;
            bits = self.0[word];
        }
        64 * word + bits.ilog2() as usize
    }

    /// Adds all the members of an item.
    #[inline(always)]
    pub(super) fn item(&mut self, item: Item, trail: &Trail) {
        for block in &trail.items.members[item as usize] {
            block.iter().for_each(|&own| self.add(trail.position(own)));
        }
    }

    /// Adds all the literals of a clause.
    #[inline(always)]
    pub(super) fn clause(&mut self, clause: u32, clauses: &mut Clauses, trail: &Trail) {
        clauses.touch(clause);
        (clauses.literals(clause).iter()).for_each(|own| self.add(trail.position(own.candidate())));
    }
}
