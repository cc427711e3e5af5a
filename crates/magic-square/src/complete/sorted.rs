//! A small set, held as a sorted list.

use alloc::vec::Vec;

/// Adds `item` in its place, unless it is there. Returns whether it was new.
pub(super) fn insert<T: Ord>(set: &mut Vec<T>, item: T) -> bool {
    let place = set.binary_search(&item).err();
    place.map(|at| set.insert(at, item)).is_some()
}

pub(super) fn remove<T: Ord>(set: &mut Vec<T>, item: &T) {
    if let Ok(at) = set.binary_search(item) {
        set.remove(at);
    }
}
