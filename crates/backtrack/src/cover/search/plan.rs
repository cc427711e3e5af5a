//! What a search is to be set up from.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::sweep::{Steps, Tally};
use super::{Matrix, Schedule, Search, SetUpMeter, Share, Table};
use crate::{Budget, Meter, Part, Stopped};

/// The entries that a search may handle between two looks at a deadline or a cancel flag.
const ENTRIES_PER_LOOK: usize = 1 << 19;

#[derive(Clone)]
pub(crate) struct Plan<'a> {
    pub(crate) table: &'a Table,
    /// Positions of options, ascending.
    pub(crate) forced: Vec<u32>,
    pub(crate) part: Part,
    /// The bytes in which subproblems may be remembered.
    pub(crate) memory: usize,
}

impl Plan<'_> {
    /// A meter that allows for the worst node, which handles every entry of the problem.
    pub(crate) fn meter(&self, budget: &Budget) -> Meter {
        let nodes = ENTRIES_PER_LOOK / self.table.entries.len().max(1);
        budget.meter().looking_every(nodes as u64)
    }

    pub(crate) fn matrix(&self, meter: Option<&Meter>) -> Result<Arc<Matrix>, Stopped> {
        let set_up = &mut SetUpMeter::new(meter);
        let mut matrix = Matrix::new(self.table, &self.forced, set_up)?;
        // A part is a share of the search's tree, so no sweep can count it. The search takes over
        // the sweep's order instead, if that is much the narrower.
        if !self.part.is_whole() {
            let steps = Steps::new(&matrix, 0, set_up)?;
            if steps.order.width + 8 < steps.given_width
                && 3 * steps.order.width < 2 * steps.given_width
            {
                matrix.reorder(&steps.order.items, set_up)?;
            }
        }
        Ok(Arc::new(matrix))
    }

    pub(crate) fn schedule<T: Tally>(&self, matrix: &Matrix) -> Schedule<T> {
        Schedule::new(matrix, self.part.is_whole() && self.memory > 0)
    }

    /// Sets up a search of the whole part, unless `meter` runs out of time or is cancelled.
    pub(crate) fn start(&self, meter: Option<&Meter>) -> Result<Search, Stopped> {
        Search::new(
            self.matrix(meter)?,
            Share::of(self.part),
            &mut SetUpMeter::new(meter),
        )
    }
}
