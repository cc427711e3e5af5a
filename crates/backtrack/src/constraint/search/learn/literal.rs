//! The facts that a learning search reasons about: a variable takes a value, or it does not.

use alloc::vec::Vec;
use core::ops::Not;

use crate::constraint::bits::{Bits, is_single, low_bits, ones};
use crate::constraint::domains::Id;

/// The number of a variable with one of its values.
pub(super) type Candidate = u32;

/// It is of no variable, is struck from the start, and fills lists up to whole blocks.
pub(super) const PADDING: Candidate = 0;

/// Says that a candidate is taken, or that it is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u32);

impl Literal {
    #[inline(always)]
    pub(super) fn taken(candidate: Candidate) -> Self {
        Self(2 * candidate)
    }

    #[inline(always)]
    pub(super) fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline(always)]
    pub(super) fn candidate(self) -> Candidate {
        self.0 / 2
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Numbers the values that the variables have at the start.
#[derive(Debug)]
pub(super) struct Candidates {
    pub(super) sets: Vec<Bits>,
    /// For each variable, its first candidate.
    firsts: Vec<Candidate>,
    /// For each candidate, its variable and the bit of its value.
    meanings: Vec<(Id, u8)>,
}

impl Candidates {
    pub(super) fn new(sets: &[Bits]) -> Self {
        let mut candidates = Self {
            sets: Vec::new(),
            firsts: Vec::new(),
            meanings: alloc::vec![(0, 0)],
        };
        sets.iter().for_each(|&set| _ = candidates.add(set));
        candidates
    }

    /// Adds a variable.
    pub(super) fn add(&mut self, set: Bits) -> Id {
        let var = self.sets.len() as Id;
        self.sets.push(set);
        self.firsts.push(self.len() as Candidate);
        self.meanings.extend(ones(set).map(|bit| (var, bit as u8)));
        var
    }

    /// Their number, with the padding.
    pub(super) fn len(&self) -> usize {
        self.meanings.len()
    }

    /// The variable of a candidate, and the set of its value.
    #[inline(always)]
    pub(super) fn meaning(&self, candidate: Candidate) -> (Id, Bits) {
        let (var, bit) = self.meanings[candidate as usize];
        (var, 1 << bit)
    }

    /// The candidates of a variable that are among these values.
    #[inline(always)]
    pub(super) fn of(&self, var: Id, values: Bits) -> impl Iterator<Item = Candidate> + use<> {
        let (set, first) = (self.sets[usize::from(var)], self.firsts[usize::from(var)]);
        ones(set & values).map(move |bit| first + (set & low_bits(bit)).count_ones())
    }

    /// Adds literals to a clause, of which one holds just when the variable takes one of the values.
    pub(super) fn write(&self, var: Id, values: Bits, clause: &mut Vec<Literal>) {
        let others = self.sets[usize::from(var)] & !values;
        if others == 0 {
            clause.push(!Literal::taken(PADDING));
        } else if is_single(others) {
            clause.extend(self.of(var, others).map(|other| !Literal::taken(other)));
        } else {
            clause.extend(self.of(var, values).map(Literal::taken));
        }
    }
}
