//! Lists that are filled from words of bits with hardly a branch, and never shrink.

use alloc::vec::Vec;

/// A prefix's place in its list, and one of its next candidates.
#[derive(Clone, Copy, Default)]
pub(super) struct Extension {
    pub(super) prefix: u32,
    pub(super) candidate: u8,
}

/// A list that grows by a word's bits at a time.
#[derive(Default)]
pub(super) struct Extensions {
    slots: Vec<Extension>,
    len: usize,
}

impl Extensions {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[Extension] {
        &self.slots[..self.len]
    }

    /// Adds an extension for each bit of `word`. The first `USUAL` are written without a branch, whether
    /// they exist or not.
    #[inline(always)]
    pub(super) fn add<const USUAL: usize>(&mut self, prefix: usize, mut word: u64, start: usize) {
        let slots = &mut with_len(&mut self.slots, self.len + 64)[self.len..][..64];
        let count = word.count_ones() as usize;
        let mut next = || {
            let candidate = (start + word.trailing_zeros() as usize) as u8;
            word &= word.wrapping_sub(1);
            let prefix = prefix as u32;
            Extension { prefix, candidate }
        };
        slots[..USUAL].fill_with(&mut next);
        if count > USUAL {
            slots[USUAL..count].fill_with(next);
        }
        self.len += count;
    }

    /// Becomes the extensions of `words`, one for each prefix.
    #[inline(always)]
    pub(super) fn of<const USUAL: usize>(
        &mut self,
        words: impl Iterator<Item = u64>,
        start: usize,
    ) {
        self.clear();
        for (prefix, word) in words.enumerate() {
            self.add::<USUAL>(prefix, word, start);
        }
    }
}

/// `list`, grown to at least `len` slots.
#[inline(always)]
pub(super) fn with_len<T: Clone + Default>(list: &mut Vec<T>, len: usize) -> &mut [T] {
    if list.len() < len {
        grow(list, len);
    }
    list
}

#[cold]
#[inline(never)]
fn grow<T: Clone + Default>(list: &mut Vec<T>, len: usize) {
    list.resize(2 * len, T::default());
}
