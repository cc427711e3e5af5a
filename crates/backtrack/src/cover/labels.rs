//! The labels of items or colours, and their numbers.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::Error;
use super::allocation::reserve_entry;

/// Labels, numbered from 0 as they come. Each is stored once.
#[derive(Clone)]
pub(super) struct Labels<T> {
    pub(super) list: Vec<T>,
    numbers: HashTable<Slot>,
    hasher: DefaultHashBuilder,
}

/// A label's number, with enough of its hash that the table can grow without reading the labels.
#[derive(Clone, Copy)]
struct Slot {
    number: u32,
    hash: u32,
}

/// The table takes its bucket from the low bits of a hash, and a tag from the high ones.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T> Default for Labels<T> {
    fn default() -> Self {
        let (list, numbers, hasher) = Default::default();
        Self {
            list,
            numbers,
            hasher,
        }
    }
}

impl<T: Eq + Hash> Labels<T> {
    #[inline]
    pub(super) fn number<Q: Eq + Hash + ?Sized>(&self, label: &Q) -> Option<u32>
    where
        T: Borrow<Q>,
    {
        let is_label = |slot: &Slot| self.list[slot.number as usize].borrow() == label;
        let hash = widen(self.hasher.hash_one(label) as u32);
        Some(self.numbers.find(hash, is_label)?.number)
    }

    /// Adds a label that has no number yet.
    pub(super) fn push(&mut self, label: T) -> Result<u32, Error> {
        reserve_entry(&mut self.list)?;
        let (number, hash) = (self.list.len() as u32, self.hasher.hash_one(&label) as u32);
        let rehash = |slot: &Slot| widen(slot.hash);
        self.numbers
            .try_reserve(1, rehash)
            .or(Err(Error::OutOfMemory))?;
        self.numbers
            .insert_unique(widen(hash), Slot { number, hash }, rehash);
        self.list.push(label);
        Ok(number)
    }

    pub(super) fn truncate(&mut self, len: usize) {
        for (number, label) in (len as u32..).zip(self.list.drain(len..)) {
            let hash = self.hasher.hash_one(label) as u32;
            if let Ok(entry) = self
                .numbers
                .find_entry(widen(hash), |slot| slot.number == number)
            {
                entry.remove();
            }
        }
    }
}
