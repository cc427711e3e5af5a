//! A position as sets of cells, and the questions that finders ask of those.

use smallvec::SmallVec;

use crate::explain::sink::{Position, Sink};
use crate::explain::state::{Places, Shape};
use crate::explain::width::Set;
use crate::{Candidates, Digit};

/// A finder searches in these, and leaves the writing of a step to code that is not generic.
pub(crate) struct Sets<'a, S> {
    pub(super) at: Position<'a>,
    pub(super) candidates: &'a [Candidates],
    pub(super) houses: &'a [S],
    houses_of: &'a [SmallVec<[u32; 4]>],
    pub(super) peers: &'a [S],
    pub(super) blanks: &'a S,
    /// By digit.
    pub(super) places: &'a [S],
}

/// Runs `$body` with `$sets` bound to those of a position.
macro_rules! with_sets {
    ($at:expr, |$sets:ident| $body:expr) => {
        $crate::explain::width::by_width!(
            &$at.geometry.shape,
            &$at.state.places,
            |shape, places| {
                let $sets = &$crate::explain::patterns::Sets::new($at, shape, places);
                $body
            }
        )
    };
}
pub(crate) use with_sets;

impl<'a, S: Set> Sets<'a, S> {
    pub(crate) fn new(at: Position<'a>, shape: &'a Shape<S>, places: &'a Places<S>) -> Self {
        Self {
            at,
            candidates: &at.state.candidates,
            houses: &shape.houses,
            houses_of: &at.geometry.houses_of,
            peers: &shape.peers,
            blanks: &places.blanks,
            places: &places.digits,
        }
    }

    pub(super) fn places_of(&self, digit: Digit) -> &'a S {
        &self.places[digit.index()]
    }

    pub(super) fn houses_at(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a, S> {
        self.houses_of[cell].iter().map(|&house| house as usize)
    }

    /// The houses that hold all of `cells`, which must not be empty.
    pub(super) fn houses_around(&self, cells: &S) -> impl Iterator<Item = usize> {
        (self.houses_at(cells.iter().next().unwrap_or(0)))
            .filter(|&house| cells.is_subset(&self.houses[house]))
    }

    /// The places of `digit` that are peers of all of `cells`.
    pub(super) fn seen_by(&self, cells: &S, digit: Digit) -> S {
        let mut seen = self.places_of(digit).clone();
        for cell in cells.iter() {
            seen = seen.and(&self.peers[cell]);
        }
        seen
    }

    /// The cells with two candidates or more, and at most `most`, which is below 8.
    #[inline(never)]
    pub(super) fn cells_with_up_to(&self, most: usize) -> S {
        // The cells with more than n candidates among the digits so far.
        let mut above: [S; 8] = Default::default();
        for places in self.places {
            let mut rising = places.clone();
            for cells in &mut above[..=most] {
                (*cells, rising) = (cells.or(&rising), cells.and(places));
            }
        }
        above[1].minus(&above[most])
    }

    /// The digits, but for those in whose places the finder has already found nothing.
    pub(super) fn changed_digits(&self, sink: &Sink<'_>) -> Candidates {
        sink.memory.changed_digits(self.places)
    }

    /// The cells that have lost a candidate since the finder last found nothing, or else all blanks.
    pub(super) fn changed_cells(&self, sink: &Sink<'_>) -> S {
        (sink.memory.changed_cells(self.places)).unwrap_or_else(|| self.blanks.clone())
    }

    /// The cells that have any of `digits` as a candidate.
    pub(super) fn places_of_any(&self, digits: Candidates) -> S {
        let mut cells = S::default();
        for digit in digits {
            cells = cells.or(self.places_of(digit));
        }
        cells
    }
}
