//! What finders have ruled out at earlier steps of one solve, so that they look only at what changed.
//!
//! Candidates only ever go. So if a finder found nothing, a pattern of its kind can now be there only
//! where one of its cells has lost a candidate since.

use alloc::vec::Vec;

use super::width::Set;
use crate::{Candidates, Digit};

/// Sets of places are kept as their words, digit after digit. An empty memory knows nothing.
#[derive(Debug, Default)]
pub(super) struct Memory {
    /// For each finder in the order of the strategy, the places when it last found nothing.
    searched: Vec<u64>,
    /// Where the places of the finder at work start.
    current: usize,
    /// Each digit's places when it was last looked at by itself, and the digits then found doubtful.
    examined: Vec<u64>,
    doubtful: Candidates,
}

impl Memory {
    /// Goes back to the first finder, for a new step.
    pub(super) fn rewind(&mut self) {
        self.current = 0;
    }

    /// Notes that the finder at work has found nothing among `places`, and goes on to the next.
    pub(super) fn note_nothing<S: Set>(&mut self, places: &[S]) {
        let (start, stride) = (self.current, S::stride(places.len()));
        self.current += places.len() * stride;
        self.searched
            .resize(self.searched.len().max(self.current), 0);
        for (words, places) in self.searched[start..].chunks_exact_mut(stride).zip(places) {
            places.store(words);
        }
    }

    /// The digits that have lost one of their `places` since the finder at work found nothing.
    #[inline(never)]
    pub(super) fn changed_digits<S: Set>(&self, places: &[S]) -> Candidates {
        let earlier = self.searched[self.current..].chunks_exact(S::stride(places.len()));
        let mut same = 0;
        for (digit, (then, now)) in earlier.zip(places).enumerate() {
            same |= u64::from(S::load(then) == *now) << digit;
        }
        Candidates::up_to(places.len()) - Candidates::from_bits(same)
    }

    /// The cells that have lost a candidate since the finder at work found nothing, if it has.
    #[inline(never)]
    pub(super) fn changed_cells<S: Set>(&self, places: &[S]) -> Option<S> {
        if self.current == self.searched.len() {
            return None;
        }
        let earlier = self.searched[self.current..].chunks_exact(S::stride(places.len()));
        let mut cells = S::default();
        for (then, now) in earlier.zip(places) {
            cells = cells.or(&S::load(then).minus(now));
        }
        Some(cells)
    }

    /// What `examine` said of `digit` when it last had these `places`, or else what it says now.
    pub(super) fn is_doubtful<S: Set>(
        &mut self,
        digit: Digit,
        places: &[S],
        examine: &dyn Fn() -> bool,
    ) -> bool {
        let stride = S::stride(places.len());
        self.examined.resize(places.len() * stride, 0);
        let earlier = &mut self.examined[digit.index() * stride..][..stride];
        if S::load(earlier) != places[digit.index()] {
            places[digit.index()].store(earlier);
            self.doubtful.remove(digit);
            self.doubtful.extend(examine().then_some(digit));
        }
        self.doubtful.contains(digit)
    }
}
