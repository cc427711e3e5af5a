//! The deferred boards of many searches, as linked stacks in one allocation.
//!
//! The entry that was freed last is used first, so the few in use stay in the nearest cache.

use alloc::vec::Vec;

use super::super::board::Stored;

/// One stack. It means something only to the [`Stacks`] that it is used with.
#[derive(Default)]
pub(super) struct Stack {
    top: u32,
    depth: u32,
}

impl Stack {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn depth(&self) -> u32 {
        self.depth
    }
}

pub(super) struct Stacks {
    boards: Vec<Stored>,
    /// For each entry, the one under it.
    below: Vec<u32>,
    free: Stack,
}

impl Stacks {
    pub(super) fn with_capacity(boards: usize) -> Self {
        Self {
            boards: Vec::with_capacity(boards),
            below: Vec::with_capacity(boards),
            free: Stack::default(),
        }
    }

    /// Adds an entry to `stack`, for the caller to write.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn push(&mut self, stack: &mut Stack) -> &mut Stored {
        if self.free.depth == 0 {
            self.grow();
        }
        &mut self.boards[relink(&mut self.below, &mut self.free, stack)]
    }

    pub(super) fn extend(&mut self, stack: &mut Stack, boards: &[Stored]) {
        boards.iter().for_each(|board| *self.push(stack) = *board);
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pop(&mut self, stack: &mut Stack) -> Option<&Stored> {
        if stack.depth == 0 {
            return None;
        }
        Some(&self.boards[relink(&mut self.below, stack, &mut self.free)])
    }

    /// Takes the board that was pushed first.
    pub(super) fn pop_bottom(&mut self, stack: &mut Stack) -> Option<&Stored> {
        stack.depth = stack.depth.checked_sub(1)?;
        let top = (0..stack.depth).fold(stack.top, |entry, _| self.below[entry as usize]);
        self.pop(&mut Stack { top, depth: 1 })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn clear(&mut self, stack: &mut Stack) {
        while stack.depth != 0 {
            relink(&mut self.below, stack, &mut self.free);
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.free = Stack {
            top: self.boards.len() as u32,
            depth: 1,
        };
        self.boards.push(Stored::EMPTY);
        self.below.push(0);
    }
}

/// Moves the top entry of `from` onto `to`, and returns its index.
#[cfg_attr(not(unoptimised), inline(always))]
fn relink(below: &mut [u32], from: &mut Stack, to: &mut Stack) -> usize {
    let entry = from.top;
    from.top = core::mem::replace(&mut below[entry as usize], to.top);
    to.top = entry;
    (from.depth, to.depth) = (from.depth - 1, to.depth + 1);
    entry as usize
}
