//! Whether a digit's places alone may rule one of them out. If not, no search on that one digit, for
//! strong links or chains, can find anything.

use arrayvec::ArrayVec;

use super::Sets;
use crate::Digit;
use crate::explain::sink::Sink;
use crate::explain::width::Set;

/// Whether some place of `digit` may be wrong by that digit's places alone.
pub(crate) fn is_doubtful<S: Set>(sets: &Sets<'_, S>, digit: Digit, sink: &mut Sink<'_>) -> bool {
    (sink.memory).is_doubtful(digit, sets.places, &|| may_lose_a_place(sets, digit))
}

/// No place is wrong if each is part of a way to set the digit in all houses. The search for those
/// ways is cut short, so that it costs less than the one for links.
fn may_lose_a_place<S: Set>(sets: &Sets<'_, S>, digit: Digit) -> bool {
    /// Whether there is a way for `rows`. If so, it is taken out of `doubtful`.
    fn complete<S: Set>(
        sets: &Sets<'_, S>,
        rows: &[usize],
        free: &S,
        doubtful: &mut S,
        effort: &mut usize,
    ) -> bool {
        let Some((&row, rows)) = rows.split_first() else {
            return true;
        };
        if *effort == 0 {
            return false;
        }
        *effort -= 1;
        for cell in free.and(&sets.houses[row]).iter() {
            if complete(sets, rows, &free.minus(&sets.peers[cell]), doubtful, effort) {
                doubtful.remove(cell);
                return true;
            }
        }
        false
    }
    let (places, side) = (sets.places_of(digit), sets.places.len());
    // A place in each row gives one in each column and box, but may miss an extra house.
    if sets.houses.len() > 2 * side + sets.at.geometry.boxes {
        return true;
    }
    let has_place = |&row: &usize| !places.is_disjoint(&sets.houses[row]);
    let rows: ArrayVec<usize, 64> = (0..side).filter(has_place).collect();
    let (mut doubtful, mut effort) = (places.clone(), 40 * side);
    while let Some(cell) = doubtful.pop_first() {
        let free = places.minus(&sets.peers[cell]);
        if !complete(sets, &rows, &free, &mut doubtful, &mut effort) {
            return true;
        }
    }
    false
}
