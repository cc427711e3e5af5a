//! Checks the deadline, the cancel flag and memory while a large problem is set up.

use alloc::vec::Vec;

use crate::{Meter, Stopped};

/// The entries between two looks.
const STRIDE: usize = 1 << 14;

/// Setting up counts as no node, so a limit on nodes does not stop it.
pub(crate) struct SetUpMeter<'a> {
    meter: Option<&'a Meter>,
    work: usize,
}

impl<'a> SetUpMeter<'a> {
    /// With no meter it never stops.
    pub(crate) fn new(meter: Option<&'a Meter>) -> Self {
        Self { meter, work: 0 }
    }

    /// Notes one step that handled this many entries.
    #[inline]
    pub(super) fn pass(&mut self, entries: usize) -> Result<(), Stopped> {
        self.work += entries + 1;
        if self.work < STRIDE {
            return Ok(());
        }
        self.work = 0;
        self.meter.map_or(Ok(()), Meter::poll)
    }

    /// A vector of `len` copies of `value`.
    pub(super) fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>, Stopped> {
        let mut list = reserve(len)?;
        while list.len() < len {
            let more = STRIDE.min(len - list.len());
            self.pass(more)?;
            list.resize(list.len() + more, value.clone());
        }
        Ok(list)
    }
}

/// An empty vector with room for `len` values. All that grows with the problem is reserved before
/// the search starts, so that a lack of memory is an error.
pub(super) fn reserve<T>(len: usize) -> Result<Vec<T>, Stopped> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).or(Err(Stopped::OutOfMemory))?;
    Ok(list)
}
