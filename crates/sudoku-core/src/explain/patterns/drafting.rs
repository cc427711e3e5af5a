//! The questions that patterns ask of a position, and the writing of their steps.

use grid_bitset::BitSet;

use crate::explain::sink::{Position, Sink};
use crate::explain::state::Unit;
use crate::explain::{Premise, Step};
use crate::{Candidates, Digit};

/// The only member of `set`.
#[inline]
pub(super) fn only<const B: usize, const W: usize>(mut set: BitSet<B, W>) -> Option<usize> {
    set.pop_first().filter(|_| set.is_empty())
}

/// Whether `set` has two members or more.
#[inline]
pub(super) fn several<const B: usize, const W: usize>(mut set: BitSet<B, W>) -> bool {
    set.pop_first().is_some() && !set.is_empty()
}

/// Whether `set` has at least two members, and at most `most`. It is quicker than a count where the
/// processor's instruction for that cannot be assumed.
#[inline]
pub(super) fn two_up_to<const B: usize, const W: usize>(set: BitSet<B, W>, most: usize) -> bool {
    if W > 2 {
        return (2..=most).contains(&set.len());
    }
    let bits = (set.words().iter().rev()).fold(0, |bits, &word| bits << 64 | u128::from(word));
    let drop_one = |bits: u128| bits & bits.wrapping_sub(1);
    (drop_one(bits) != 0) & ((0..most).fold(bits, |bits, _| drop_one(bits)) == 0)
}

impl<'a, const B: usize, const W: usize> Position<'a, B, W> {
    /// Boxes, columns, rows, then the houses of the rules.
    pub(super) fn boxes_first(self) -> impl Iterator<Item = &'a Unit<B, W>> {
        let (side, houses) = (self.geometry.side, &self.geometry.houses);
        let extra = 2 * side + self.boxes().len();
        [
            self.boxes(),
            &houses[side..2 * side],
            &houses[..side],
            &houses[extra..],
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn boxes(self) -> &'a [Unit<B, W>] {
        let side = self.geometry.side;
        let boxes = if self.puzzle.layout().has_boxes() {
            side
        } else {
            0
        };
        &self.geometry.houses[2 * side..][..boxes]
    }

    /// Each digit with its places.
    pub(super) fn digit_places(self) -> impl Iterator<Item = (Digit, BitSet<B, W>)> + 'a {
        (self.state.places.iter().enumerate()).map(|(n, &places)| (Digit::from_index(n), places))
    }

    pub(super) fn places_of(self, digit: Digit) -> BitSet<B, W> {
        self.state.places[digit.index()]
    }

    pub(super) fn houses_at(self, cell: usize) -> impl Iterator<Item = &'a Unit<B, W>> {
        (self.geometry.houses_of[cell].iter()).map(move |&n| &self.geometry.houses[n as usize])
    }

    /// The houses that hold all of `cells`, which must not be empty.
    pub(super) fn houses_around(self, cells: BitSet<B, W>) -> impl Iterator<Item = &'a Unit<B, W>> {
        (self.houses_at(cells.first().unwrap_or(0))).filter(move |unit| cells.is_subset(unit.cells))
    }

    /// The places of `digit` that are peers of all of `cells`.
    pub(super) fn seen_by(self, cells: BitSet<B, W>, digit: Digit) -> BitSet<B, W> {
        (cells.iter()).fold(self.places_of(digit), |seen, cell| {
            seen & self.geometry.peers[cell]
        })
    }

    /// The cells with two candidates or more, and at most `most`.
    pub(super) fn cells_with_up_to(self, most: usize) -> BitSet<B, W> {
        // The cells with more than n candidates among the digits so far.
        let mut above = [BitSet::EMPTY; 8];
        let Some(above) = above.get_mut(..=most) else {
            let fits = |&cell: &usize| (2..=most).contains(&self.state.candidates[cell].len());
            return self.state.blanks.iter().filter(fits).collect();
        };
        for &places in &self.state.places {
            let mut rising = places;
            for cells in above.iter_mut() {
                (*cells, rising) = (*cells | rising, *cells & places);
            }
        }
        above[1] - above[most]
    }

    /// Each digit with its places, unless the finder has already found nothing in them.
    pub(super) fn changed_places(
        self,
        sink: &Sink<'_>,
    ) -> impl Iterator<Item = (Digit, BitSet<B, W>)> + use<'a, B, W> {
        let digits = sink.memory.changed_digits(&self.state.places);
        digits
            .iter()
            .map(move |digit| (digit, self.places_of(digit)))
    }

    /// The cells that have lost a candidate since the finder last found nothing, or else all cells.
    pub(super) fn changed_cells(self, sink: &Sink<'_>) -> BitSet<B, W> {
        sink.memory.changed_cells(&self.state.places)
    }

    /// The cells that are peers of any of `cells`.
    pub(super) fn peers_of_any(self, cells: BitSet<B, W>) -> BitSet<B, W> {
        (cells.iter()).fold(BitSet::EMPTY, |all, cell| all | self.geometry.peers[cell])
    }

    /// The cells that have any of `digits` as a candidate.
    pub(super) fn places_of_any(self, digits: Candidates) -> BitSet<B, W> {
        (digits.iter()).fold(BitSet::EMPTY, |cells, digit| cells | self.places_of(digit))
    }

    /// Has `step` remove those of `digits` that `cells` have.
    pub(super) fn strike(self, step: &mut Step, cells: BitSet<B, W>, digits: Candidates) {
        for cell in cells {
            let digits = (self.state.candidates[cell] & digits).iter();
            (step.removals).extend(digits.map(|digit| (self.geometry.cell(cell), digit)));
        }
    }

    /// Rests `step` on each of `cells` holding one of its candidates.
    pub(super) fn rest_on_cells(self, step: &mut Step, cells: impl IntoIterator<Item = usize>) {
        for index in cells {
            let cell = self.geometry.cell(index);
            step.premises.push(Premise::Cell(cell));
            (step.candidates).extend(
                self.state.candidates[index]
                    .iter()
                    .map(|digit| (cell, digit)),
            );
        }
    }

    /// Rests `step` on `digit` having a place in `unit`.
    pub(super) fn rest_on_house(self, step: &mut Step, unit: &Unit<B, W>, digit: Digit) {
        let places = self.places_of(digit) & unit.cells;
        step.rest_on_link(unit.house, digit, self.geometry.cells(places));
        for cell in places {
            let candidate = (self.geometry.cell(cell), digit);
            if !step.candidates.contains(&candidate) {
                step.candidates.push(candidate);
            }
        }
    }
}
