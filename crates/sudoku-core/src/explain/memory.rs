//! What finders have ruled out at earlier steps of one solve, so that they look only at what changed.
//!
//! Candidates only ever go. So if a finder found nothing, a pattern of its kind can now be there only
//! where one of its cells has lost a candidate since.

use alloc::vec::Vec;

use grid_bitset::BitSet;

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
    pub(super) fn note_nothing<const B: usize, const W: usize>(&mut self, places: &[BitSet<B, W>]) {
        let start = self.current;
        self.current += places.len() * W;
        self.searched
            .resize(self.searched.len().max(self.current), 0);
        for (words, places) in self.searched[start..]
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(places)
        {
            *words = places.words();
        }
    }

    /// The digits that have lost one of their `places` since the finder at work found nothing.
    pub(super) fn changed_digits<const B: usize, const W: usize>(
        &self,
        places: &[BitSet<B, W>],
    ) -> Candidates {
        let earlier = self.searched[self.current..]
            .as_chunks()
            .0
            .iter()
            .zip(places);
        let same = earlier.rev().fold(0, |same, (&then, &now)| {
            same << 1 | u64::from(BitSet::from_words(then) == now)
        });
        Candidates::up_to(places.len()) - Candidates::from_bits(same)
    }

    /// The cells that have lost a candidate since the finder at work found nothing, or else all.
    pub(super) fn changed_cells<const B: usize, const W: usize>(
        &self,
        places: &[BitSet<B, W>],
    ) -> BitSet<B, W> {
        if self.current == self.searched.len() {
            return BitSet::below(B);
        }
        let earlier = self.searched[self.current..]
            .as_chunks()
            .0
            .iter()
            .zip(places);
        earlier.fold(BitSet::EMPTY, |cells, (&then, &now)| {
            cells | (BitSet::from_words(then) - now)
        })
    }

    /// What `examine` said of `digit` when it last had these `places`, or else what it says now.
    pub(super) fn is_doubtful(
        &mut self,
        digit: Digit,
        places: &[u64],
        examine: &dyn Fn() -> bool,
    ) -> bool {
        let end = (digit.index() + 1) * places.len();
        self.examined.resize(self.examined.len().max(end), 0);
        let earlier = &mut self.examined[end - places.len()..end];
        if earlier != places {
            earlier.copy_from_slice(places);
            self.doubtful.remove(digit);
            self.doubtful.extend(examine().then_some(digit));
        }
        self.doubtful.contains(digit)
    }
}
