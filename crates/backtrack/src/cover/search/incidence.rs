//! The options of each item: the table read the other way.

use alloc::vec::Vec;

use super::{SetUpMeter, Table};
use crate::Stopped;

pub(super) struct Incidence {
    /// Where each item's run of `options` starts, and where the next would.
    starts: Vec<u32>,
    options: Vec<u32>,
}

impl Incidence {
    pub(super) fn new(table: &Table, set_up: &mut SetUpMeter) -> Result<Self, Stopped> {
        let mut starts = set_up.filled(table.kinds.len() + 2, 0_u32)?;
        for entry in &table.entries {
            starts[entry.item() + 2] += 1;
        }
        for item in 2..starts.len() {
            starts[item] += starts[item - 1];
        }
        let mut options = set_up.filled(table.entries.len(), 0)?;
        for option in 0..table.options() {
            set_up.pass(table.span(option).len())?;
            for entry in table.option(option) {
                // This moves each start to the end of its run, which is the next item's start.
                let place = &mut starts[entry.item() + 1];
                options[*place as usize] = option;
                *place += 1;
            }
        }
        Ok(Self { starts, options })
    }

    /// The options that have `item`, ascending.
    #[inline]
    pub(super) fn of(&self, item: usize) -> &[u32] {
        &self.options[self.starts[item] as usize..self.starts[item + 1] as usize]
    }
}
