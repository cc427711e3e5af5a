//! Lanes that hold several boards, and the memory that those are kept in.

use super::super::board::Board;
use super::super::lanes::{Lanes, Single};

/// Lanes that hold a few boards. Each board has a *seat*, numbered from 0.
pub(in super::super) trait Pack: Lanes {
    /// The number of seats.
    const BOARDS: usize;

    /// The same instructions on one board.
    type Single: Single<Token = Self::Token>;
    /// Nine vectors in memory.
    type Frame: Copy;
    const EMPTY: Self::Frame;

    fn read(token: Self::Token, frame: &Self::Frame, vector: usize) -> Self;

    fn write(self, frame: &mut Self::Frame, vector: usize);

    /// One board's lanes of a vector in memory.
    fn get(token: Self::Token, frame: &Self::Frame, vector: usize, seat: usize) -> Self::Single;

    /// The inverse of [`get`](Self::get).
    fn set(lanes: Self::Single, frame: &mut Self::Frame, vector: usize, seat: usize);

    /// The boards of any slots, as many as there are seats. Slots run through the frames in order.
    fn gather(token: Self::Token, frames: &[Self::Frame], slots: &[u8]) -> Board<Self>;

    /// A bit for each seat that has a lane other than zero.
    fn nonzero_seats(self) -> u64;

    /// Writes the first lane of each seat.
    fn first_lanes(self, lanes: &mut [u16]);
}
