//! The boards that a pool is at, and the vector work on all of them.

use alloc::{vec, vec::Vec};

use super::super::board::{Board, Place, Stored};
use super::super::lanes::{Lanes, Single};
use super::super::sweep::{Standing, Survey, Triads};
use super::pack::Pack;

/// A set of slots or of tasks. As an iterator it yields them in ascending order.
#[derive(Clone, Copy)]
pub(super) struct Bits(pub(super) u64);

impl Iterator for Bits {
    type Item = usize;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn next(&mut self) -> Option<usize> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}

/// One board for each slot. Slot `n` is seat `n % BOARDS` of frame `n / BOARDS`.
pub(super) struct Slots<P: Pack> {
    token: P::Token,
    frames: Vec<P::Frame>,
    /// For each frame, what one half of a sweep hands to the other.
    halves: Vec<(Survey<P>, Triads<P>)>,
}

#[cfg_attr(not(unoptimised), inline(always))]
fn read<P: Pack>(token: P::Token, frame: &P::Frame) -> Board<P> {
    Board(each!(r => each!(c => P::read(token, frame, 3 * r + c))))
}

#[cfg_attr(not(unoptimised), inline(always))]
fn write<P: Pack>(board: &Board<P>, frame: &mut P::Frame) {
    each!(r => each!(c => board.0[r][c].write(frame, 3 * r + c)));
}

impl<P: Pack> Slots<P> {
    /// `count` must fill whole frames.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(token: P::Token, count: usize) -> Self {
        let frames = vec![P::EMPTY; count / P::BOARDS];
        let empty = read::<P>(token, &P::EMPTY);
        let survey = empty.survey();
        let halves = vec![(survey, empty.sweep_triads(&survey)); frames.len()];
        Self {
            token,
            frames,
            halves,
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn get(&self, slot: usize) -> Board<P::Single> {
        let (frame, seat) = (&self.frames[slot / P::BOARDS], slot % P::BOARDS);
        Board(each!(r => each!(c => P::get(self.token, frame, 3 * r + c, seat))))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn set(&mut self, slot: usize, board: &Board<P::Single>) {
        let (frame, seat) = (&mut self.frames[slot / P::BOARDS], slot % P::BOARDS);
        each!(r => each!(c => P::set(board.0[r][c], frame, 3 * r + c, seat)));
    }

    /// Sweeps the boards of the first `count` slots, and says how they stand, with a bit for each.
    ///
    /// Each half of a sweep is done for every frame in turn. The steps for one frame wait for each
    /// other, and those of the next frame fill the gaps.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn sweep(&mut self, count: usize, sweeps: u32) -> Standing<u64> {
        let (token, frames) = (self.token, &mut self.frames[..count.div_ceil(P::BOARDS)]);
        for (frame, half) in frames.iter().zip(&mut self.halves) {
            half.0 = read::<P>(token, frame).survey();
        }
        for left in (0..sweeps).rev() {
            for (frame, half) in frames.iter().zip(&mut self.halves) {
                half.1 = read::<P>(token, frame).sweep_triads(&half.0);
            }
            if left == 0 {
                break;
            }
            for (frame, half) in frames.iter_mut().zip(&mut self.halves) {
                let mut board = read::<P>(token, frame);
                half.0 = board.sweep_cells(&half.1);
                write(&board, frame);
            }
        }
        let mut all = Standing {
            failed: 0,
            moving: 0,
            open: 0,
        };
        for (n, (frame, half)) in frames.iter_mut().zip(&self.halves).enumerate() {
            let mut board = read::<P>(token, frame);
            let survey = board.sweep_cells(&half.1);
            write(&board, frame);
            let Standing {
                failed,
                moving,
                open,
            } = board.standing(&half.1, &survey);
            all.failed |= failed.nonzero_seats() << (n * P::BOARDS);
            all.moving |= moving.nonzero_seats() << (n * P::BOARDS);
            all.open |= open.nonzero_seats() << (n * P::BOARDS);
        }
        all
    }

    /// The key of the cell to guess in for each of `slots`, in their order.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pick(&self, slots: Bits) -> [u16; 64] {
        // Seats that are left over repeat the first board.
        let (mut list, mut keys) = ([slots.0.trailing_zeros() as u8; 64], [0; 64]);
        let mut count = 0;
        for slot in slots {
            list[count % 64] = slot as u8;
            count += 1;
        }
        let mut first = 0;
        while first < count {
            let boards = P::gather(self.token, &self.frames, &list[first..][..P::BOARDS]);
            (boards.pick(self.token).0).first_lanes(&mut keys[first..][..P::BOARDS]);
            first += P::BOARDS;
        }
        keys
    }

    /// Keeps only the least candidate of a cell, and writes the board with its others.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn guess(&mut self, slot: usize, place: Place, other: &mut Stored) {
        *other = self.get(slot).store();
        let (frame, seat) = (&mut self.frames[slot / P::BOARDS], slot % P::BOARDS);
        let cells = P::get(self.token, frame, place.vector(), seat);
        let here = place.in_box::<P::Single>(self.token);
        let kept = cells ^ cells.rest() & here;
        other.0[place.vector()] = (cells ^ kept & here).store();
        P::set(kept, frame, place.vector(), seat);
    }
}
