//! Lanes that hold several boards, and the memory that those are kept in.

use core::ops::Range;

use super::super::board::Board;
use super::super::lanes::{Lanes, Single};

/// Lanes that hold a few boards, or one band of each. Each board has a *seat*, numbered from 0.
///
/// Slots run through the seats of one group of frames after another.
pub(in super::super) trait Pack: Lanes {
    /// The number of seats.
    const BOARDS: usize;
    /// The frames in a group: 1, or 3 if each holds a band.
    const FRAMES: usize;
    /// The number of whole boards that fit in the lanes.
    const WHOLE_BOARDS: usize;

    /// The same instructions on one board.
    type Single: Single<Token = Self::Token>;
    /// Nine vectors in memory.
    type Frame: Copy;
    const EMPTY: Self::Frame;

    fn read(token: Self::Token, frame: &Self::Frame, vector: usize) -> Self;

    fn write(self, frame: &mut Self::Frame, vector: usize);

    /// One vector of the board in a `seat` of a `group` of frames.
    fn get(token: Self::Token, group: &[Self::Frame], vector: usize, seat: usize) -> Self::Single;

    /// The inverse of [`get`](Self::get).
    fn set(lanes: Self::Single, group: &mut [Self::Frame], vector: usize, seat: usize);

    /// The boards of any [`WHOLE_BOARDS`](Self::WHOLE_BOARDS) slots.
    fn gather(token: Self::Token, frames: &[Self::Frame], slots: &[u8]) -> Board<Self>;

    /// A bit for each seat that has a lane other than zero.
    fn nonzero_seats(self) -> u64;

    /// Writes the first lane of each whole board.
    fn first_lanes(self, lanes: &mut [u16]);
}

/// The frames that hold `slot`.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn group<P: Pack>(slot: usize) -> Range<usize> {
    let first = slot / P::BOARDS * P::FRAMES;
    first..first + P::FRAMES
}

/// The board in `slot`.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn board<P: Pack>(
    token: P::Token,
    frames: &[P::Frame],
    slot: usize,
) -> Board<P::Single> {
    let (group, seat) = (&frames[group::<P>(slot)], slot % P::BOARDS);
    Board(each!(r => each!(c => P::get(token, group, 3 * r + c, seat))))
}
