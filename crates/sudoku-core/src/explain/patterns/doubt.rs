//! Whether a digit's places alone may rule one of them out. If not, no search on that one digit, for
//! strong links or chains, can find anything.

use arrayvec::ArrayVec;
use grid_bitset::BitSet;

use crate::Digit;
use crate::explain::sink::{Position, Sink};

/// Whether some place of `digit` may be wrong by that digit's places alone.
pub(crate) fn is_doubtful<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    digit: Digit,
    sink: &mut Sink<'_>,
) -> bool {
    let places = at.places_of(digit).words();
    (sink.memory).is_doubtful(digit, &places, &|| may_lose_a_place(at, digit))
}

/// No place is wrong if each is part of a way to set the digit in all houses. The search for those
/// ways is cut short, so that it costs less than the one for links.
fn may_lose_a_place<const B: usize, const W: usize>(at: Position<'_, B, W>, digit: Digit) -> bool {
    fn complete<const B: usize, const W: usize>(
        at: Position<'_, B, W>,
        rows: &[usize],
        free: BitSet<B, W>,
        effort: &mut usize,
    ) -> Option<BitSet<B, W>> {
        let Some((&row, rows)) = rows.split_first() else {
            return Some(BitSet::EMPTY);
        };
        *effort = effort.checked_sub(1)?;
        (free & at.geometry.houses[row].cells)
            .iter()
            .find_map(|cell| {
                Some(complete(at, rows, free - at.geometry.peers[cell], effort)?.with(cell))
            })
    }
    let (places, side) = (at.places_of(digit), at.geometry.side);
    // A place in each row gives one in each column and box, but may miss an extra house.
    if at.geometry.houses.len() > 2 * side + at.boxes().len() {
        return true;
    }
    let has_place = |&row: &usize| !places.is_disjoint(at.geometry.houses[row].cells);
    let rows: ArrayVec<usize, 64> = (0..side).filter(has_place).collect();
    let (mut doubtful, mut effort) = (places, 40 * side);
    while let Some(cell) = doubtful.first() {
        match complete(at, &rows, places - at.geometry.peers[cell], &mut effort) {
            Some(way) => doubtful -= way,
            None => return true,
        }
    }
    false
}
