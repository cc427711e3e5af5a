//! Checks the budget and memory while a large square is set up.

use alloc::vec::Vec;
use core::hint::black_box;

use backtrack::{Meter, Stopped};

use crate::Kind;

/// Cells or numbers that count as one node. A square up to order 32 is set up for nothing.
const CHUNK: usize = 1 << 10;

/// Fails if there is no memory for the search of a large square.
///
/// The search is held in many small pieces, so about as much is asked for at once and given back.
pub(super) fn ensure_memory(cells: usize, kind: Kind) -> Result<(), Stopped> {
    use Kind::*;
    let bytes_a_cell = match kind {
        _ if cells <= CHUNK => 0,
        SemiMagic | Magic | Normal | Simple => 256,
        _ => 512,
    };
    let reserved = black_box(&mut Vec::<u8>::new()).try_reserve_exact(cells * bytes_a_cell);
    reserved.or(Err(Stopped::OutOfMemory))
}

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
