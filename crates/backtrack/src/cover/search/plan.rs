//! What a search is to be set up from.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Matrix, Search, Share, Table, Watch};
use crate::{Budget, Meter, Part, Stopped};

/// The entries that a search may handle between two looks at a deadline or a cancel flag.
const ENTRIES_PER_LOOK: usize = 1 << 19;

#[derive(Clone)]
pub(crate) struct Plan<'a> {
    pub(crate) table: &'a Table,
    /// Positions of options, ascending.
    pub(crate) forced: Vec<u32>,
    pub(crate) part: Part,
}

impl Plan<'_> {
    /// A meter that allows for the worst node, which handles every entry of the problem.
    pub(crate) fn meter(&self, budget: &Budget) -> Meter {
        let nodes = ENTRIES_PER_LOOK / self.table.entries.len().max(1);
        budget.meter().looking_every(nodes as u64)
    }

    pub(crate) fn matrix(&self, meter: Option<&Meter>) -> Result<Arc<Matrix>, Stopped> {
        Matrix::new(self.table, &self.forced, &mut Watch::new(meter)).map(Arc::new)
    }

    /// Sets up a search of the whole part, unless `meter` runs out of time or is cancelled.
    pub(crate) fn start(&self, meter: Option<&Meter>) -> Result<Search, Stopped> {
        Search::new(
            self.matrix(meter)?,
            Share::of(self.part),
            &mut Watch::new(meter),
        )
    }
}
