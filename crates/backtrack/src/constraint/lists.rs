//! Many short lists in one allocation.

use alloc::{vec, vec::Vec};
use core::ops::Index;

/// Lists that are built once, and then only read.
#[derive(Clone, Debug)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts, and where the last one ends.
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    pub(super) fn new() -> Self {
        Self {
            items: Vec::new(),
            starts: vec![0],
        }
    }

    pub(super) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of items in all lists together.
    pub(super) fn items(&self) -> usize {
        self.items.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len()).map(|list| &self[list])
    }

    /// So many lists, from items that each name their list.
    pub(super) fn grouped(count: usize, items: impl Iterator<Item = (usize, T)>) -> Self
    where
        T: Copy,
    {
        let (unsorted, mut starts) = (Vec::from_iter(items), vec![0; count + 1]);
        unsorted.iter().for_each(|item| starts[item.0] += 1);
        (1..=count).for_each(|list| starts[list] += starts[list - 1]);
        let mut items = Vec::from_iter(unsorted.iter().map(|item| item.1));
        for &(list, item) in unsorted.iter().rev() {
            starts[list] -= 1;
            items[starts[list] as usize] = item;
        }
        Self { items, starts }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline(always)]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
