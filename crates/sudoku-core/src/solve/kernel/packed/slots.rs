//! The boards that a pool is at, and the vector work on all of them.

use alloc::{vec, vec::Vec};

use super::super::board::{Board, Place, Stored};
use super::super::lanes::{Lanes, Single};
use super::super::sweep::{Standing, Survey, Triads};
use super::pack::{Pack, board, group};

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

/// One board for each slot.
pub(super) struct Slots<P: Pack> {
    token: P::Token,
    frames: Vec<P::Frame>,
    /// For each frame, what one step of a sweep hands to the next.
    surveys: Vec<Survey<P>>,
    triads: Vec<Triads<P>>,
}

#[cfg_attr(not(unoptimised), inline(always))]
fn read<P: Pack>(token: P::Token, frame: &P::Frame) -> Board<P> {
    Board(each!(r => each!(c => P::read(token, frame, 3 * r + c))))
}

#[cfg_attr(not(unoptimised), inline(always))]
fn write<P: Pack>(board: &Board<P>, frame: &mut P::Frame) {
    each!(r => each!(c => board.0[r][c].write(frame, 3 * r + c)));
}

/// The second step of a sweep, for a group of frames.
#[cfg_attr(not(unoptimised), inline(always))]
fn sweep_columns<P: Pack>(group: &mut [Triads<P>]) {
    match group {
        [all] => all.sweep_columns(each!(c => all.columns[c].along_stack())),
        _ => {
            let bands = each!(band => group[band].columns);
            each!(band => group[band].sweep_columns(
                each!(c => [bands[(band + 1) % 3][c], bands[(band + 2) % 3][c]])
            ));
        }
    }
}

impl<P: Pack> Slots<P> {
    /// `count` must fill whole groups of frames.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(token: P::Token, count: usize) -> Self {
        let (frames, zero) = (count / P::BOARDS * P::FRAMES, P::read(token, &P::EMPTY, 0));
        Self {
            token,
            frames: vec![P::EMPTY; frames],
            surveys: vec![Survey::filled(zero); frames],
            triads: vec![Triads::filled(zero); frames],
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn get(&self, slot: usize) -> Board<P::Single> {
        board::<P>(self.token, &self.frames, slot)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn set(&mut self, slot: usize, board: &Board<P::Single>) {
        let (group, seat) = (&mut self.frames[group::<P>(slot)], slot % P::BOARDS);
        each!(r => each!(c => P::set(board.0[r][c], group, 3 * r + c, seat)));
    }

    /// Sweeps the boards of the first `count` slots, and says how they stand, with a bit for each.
    ///
    /// Each part of a sweep is done for every frame in turn. The steps for one frame wait for each
    /// other, and those of the next frame fill the gaps.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn sweep(&mut self, count: usize, sweeps: u32) -> Standing<u64> {
        let (token, count) = (self.token, group::<P>(count - 1).end);
        let frames = &mut self.frames[..count];
        let (surveys, triads) = (&mut self.surveys[..count], &mut self.triads[..count]);
        for n in 0..count {
            surveys[n] = read::<P>(token, &frames[n]).survey();
        }
        for left in (0..sweeps).rev() {
            let groups = frames
                .chunks_exact(P::FRAMES)
                .zip(surveys.chunks_exact(P::FRAMES));
            for ((frames, surveys), triads) in groups.zip(triads.chunks_exact_mut(P::FRAMES)) {
                for n in 0..P::FRAMES {
                    triads[n] = read::<P>(token, &frames[n]).sweep_rows(&surveys[n]);
                }
                sweep_columns(triads);
            }
            if left == 0 {
                break;
            }
            for n in 0..count {
                let mut board = read::<P>(token, &frames[n]);
                surveys[n] = board.sweep_cells(&triads[n]);
                write(&board, &mut frames[n]);
            }
        }
        let mut all = Standing {
            failed: 0,
            moving: 0,
            open: 0,
        };
        for n in 0..count {
            let mut board = read::<P>(token, &frames[n]);
            let survey = board.sweep_cells(&triads[n]);
            write(&board, &mut frames[n]);
            let (standing, first) = (
                board.standing(&triads[n], &survey),
                n / P::FRAMES * P::BOARDS,
            );
            all.failed |= standing.failed.nonzero_seats() << first;
            all.moving |= standing.moving.nonzero_seats() << first;
            all.open |= standing.open.nonzero_seats() << first;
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
            let boards = P::gather(self.token, &self.frames, &list[first..][..P::WHOLE_BOARDS]);
            (boards.pick(self.token).0).first_lanes(&mut keys[first..][..P::WHOLE_BOARDS]);
            first += P::WHOLE_BOARDS;
        }
        keys
    }

    /// Keeps only the least candidate of a cell, and writes the board with its others.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn guess(&mut self, slot: usize, place: Place, other: &mut Stored) {
        *other = self.get(slot).store();
        let (group, seat) = (&mut self.frames[group::<P>(slot)], slot % P::BOARDS);
        let cells = P::get(self.token, group, place.vector(), seat);
        let here = place.in_box::<P::Single>(self.token);
        let kept = cells ^ cells.rest() & here;
        other.0[place.vector()] = (cells ^ kept & here).store();
        P::set(kept, group, place.vector(), seat);
    }
}
