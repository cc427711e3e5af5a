//! The shortest solution from any position, with direct access to each of its moves.
//!
//! Going from the largest disc down, a disc that is not where it is wanted has a *leg*: it moves
//! once, and the tower of all smaller discs follows it from the spare peg. The leg of disc d has
//! 2^(d − 1) moves, and the legs run from the smallest disc up. So the length of the solution,
//! in binary, shows which discs have one.

use super::{MAX_DISCS, Move, Peg, Position};
use core::iter::FusedIterator;

/// The moves of a shortest solution, from [`moves`](super::moves()) or [`Position::moves_to`].
///
/// It allocates nothing, and `next`, `nth`, `last` and `count` take constant time. `count` stops
/// at `usize::MAX`; [`remaining`](Self::remaining) is always exact.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Moves {
    discs: u32,
    /// For each disc, smallest first, where it starts and where it is first wanted.
    legs: [(Peg, Peg); MAX_DISCS as usize],
    total: u128,
    remaining: u128,
}

impl Moves {
    pub(super) fn new(start: &Position, mut goal: Peg) -> Self {
        let discs = start.discs();
        let mut legs = [(goal, goal); MAX_DISCS as usize];
        let mut total = 0;
        for bit in (0..discs).rev() {
            let peg = start.peg_of(bit + 1).unwrap_or(goal);
            legs[bit as usize] = (peg, goal);
            total |= u128::from(peg != goal) << bit;
            goal = peg.spare(goal);
        }
        Self {
            discs,
            legs,
            total,
            remaining: total,
        }
    }

    /// How many moves are still to come.
    #[must_use]
    pub const fn remaining(&self) -> u128 {
        self.remaining
    }

    /// The move that comes after `k` more, in constant time: `get(0)` is the next. It is `None`
    /// past the end.
    #[inline]
    #[must_use]
    pub fn get(&self, k: u128) -> Option<Move> {
        let later = self.remaining.checked_sub(k)?.checked_sub(1)?;
        let bit = (self.total ^ later).ilog2();
        let (from, to) = self.legs[bit as usize];
        // Run backwards, a leg is the start of the usual solution from `to` to `from`. Move m of
        // that goes between the pegs given by m with its lowest bit cleared, and carried.
        let before = later & ((1 << bit) - 1);
        let m = before + 1;
        let pegs = match bit % 2 {
            0 => [to, from.spare(to), from],
            _ => [to, from, from.spare(to)],
        };
        Some(Move::new(
            m.trailing_zeros() + 1,
            pegs[((m | before) % 3 + 1) as usize % 3],
            pegs[((m & before) % 3) as usize],
        ))
    }

    /// The position after `k` more moves, in one step for each disc: `position_after(0)` is the
    /// present one. It is `None` if fewer than `k` remain.
    #[must_use]
    pub fn position_after(&self, k: u128) -> Option<Position> {
        let mut played = self.total - self.remaining.checked_sub(k)?;
        let mut stacks = [0; 3];
        // Once a larger disc has moved, the smaller ones are a tower on its way between two pegs.
        let mut tower = None;
        for bit in (0..self.discs).rev() {
            let (from, to) = tower.unwrap_or(self.legs[bit as usize]);
            let wait = ((1 << bit) - 1) & tower.map_or(self.total, |_| u128::MAX);
            if from != to && played > wait {
                played -= wait + 1;
                stacks[to as usize] |= 1 << bit;
                tower = Some((from.spare(to), to));
            } else {
                stacks[from as usize] |= 1 << bit;
                tower = tower.map(|_| (from, from.spare(to)));
            }
        }
        Some(Position { stacks })
    }
}

impl Position {
    /// The one shortest way to gather every disc on `goal`.
    pub fn moves_to(&self, goal: Peg) -> Moves {
        Moves::new(self, goal)
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Move> {
        let found = self.get(n as u128);
        self.remaining = self.remaining.saturating_sub(n as u128 + 1);
        found
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn last(self) -> Option<Move> {
        self.get(self.remaining.checked_sub(1)?)
    }
}

impl FusedIterator for Moves {}
