//! Picks the best of a finder's steps, where that takes more than their ratings.

use crate::explain::sink::{Flow, Sink, Want};
use crate::explain::{Rating, Step};

/// Keeps the step of the lowest rating, and among those the first of the lowest rank.
#[derive(Debug, Default)]
pub(super) struct Best {
    kept: Option<(Rating, isize, Step)>,
}

impl Best {
    /// The rank that favours the most removals.
    pub(super) fn by_removals(removals: usize) -> isize {
        -(removals as isize)
    }

    /// Whether such a step would be the best so far.
    pub(super) fn wants(&self, rating: Rating, rank: isize) -> bool {
        (self.kept.as_ref()).is_none_or(|best| (rating, rank) < (best.0, best.1))
    }

    /// Enters a step that is wanted.
    #[inline(never)]
    pub(super) fn enter(
        &mut self,
        sink: &mut Sink<'_>,
        rating: Rating,
        rank: isize,
        mut step: Step,
    ) -> Flow {
        step.rating = rating;
        if sink.want == Want::All {
            return sink.offer(step);
        }
        self.kept = Some((rating, rank, step));
        Ok(())
    }

    /// Offers the one that is kept.
    pub(super) fn finish(self, sink: &mut Sink<'_>) -> Flow {
        self.kept.map_or(Ok(()), |(.., step)| sink.offer(step))
    }
}
