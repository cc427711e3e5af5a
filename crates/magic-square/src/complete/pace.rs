//! Keeps an eye on the budget while a large square is set up.

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

/// Cells or numbers that count as one node. A square up to order 32 is set up for nothing.
const CHUNK: usize = 1 << 10;

/// Passes each item to `work`, unless the budget runs out.
pub(super) fn for_each<T, E: From<Stopped>>(
    items: impl IntoIterator<Item = T>,
    meter: &mut Meter,
    mut work: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    items.into_iter().enumerate().try_for_each(|(done, item)| {
        if done > 0 && done % CHUNK == 0 {
            meter.tick()?;
        }
        work(item)
    })
}

/// The items, unless the budget runs out.
pub(super) fn collect<T>(
    items: impl Iterator<Item = T>,
    meter: &mut Meter,
) -> Result<Vec<T>, Stopped> {
    let mut all = Vec::with_capacity(items.size_hint().0);
    for_each(items, meter, |item| {
        all.push(item);
        Ok::<(), Stopped>(())
    })?;
    Ok(all)
}
