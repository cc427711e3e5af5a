//! The different states after one step, each with a value: a list with a hash index.

use alloc::vec::Vec;

use super::steps::State;

#[derive(Default)]
pub(super) struct Layer<V> {
    /// In the order of arrival, which does not depend on the hash.
    pub(super) states: Vec<(State, V)>,
    /// Open addressing, at most a quarter full. A slot is 0, or a place in `states` from 1.
    slots: Vec<u32>,
}

impl<V: Copy> Layer<V> {
    pub(super) fn bytes(&self) -> usize {
        self.states.capacity() * size_of::<(State, V)>() + self.slots.capacity() * 4
    }

    /// Empties it. The index shrinks if it is far too large for `expected` states.
    pub(super) fn clear(&mut self, expected: usize) {
        self.states.clear();
        self.slots.truncate((8 * expected + 8).next_power_of_two());
        self.slots.fill(0);
    }

    #[inline(always)]
    pub(super) fn has_capacity(&self, more: usize) -> bool {
        self.states.len() + more <= self.slots.len() / 4
    }

    /// Makes room for `more` states, within `bytes` in all.
    #[cold]
    pub(super) fn grow(&mut self, more: usize, bytes: usize) -> Option<()> {
        let capacity = (self.states.len() + more).next_power_of_two();
        if capacity > (bytes / (size_of::<(State, V)>() + 16)).min(1 << 30) {
            return None;
        }
        self.states
            .try_reserve_exact(capacity - self.states.len())
            .ok()?;
        self.slots.clear();
        self.slots.try_reserve_exact(4 * capacity).ok()?;
        self.slots.resize(4 * capacity, 0);
        for place in 0..self.states.len() {
            let slot = self.slot_of(self.states[place].0);
            self.slots[slot] = place as u32 + 1;
        }
        Some(())
    }

    /// The slot that holds `state`, or else the free one where it belongs.
    #[inline(always)]
    fn slot_of(&self, state: State) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let folded = state as u64 ^ ((state >> 64) as u64).wrapping_mul(ODD).rotate_left(32);
        let hash = folded.wrapping_mul(ODD);
        let mut slot = ((hash ^ hash >> 32).wrapping_mul(ODD) >> 32) as usize;
        loop {
            slot &= self.slots.len() - 1;
            match self.slots[slot] {
                place @ 1.. if self.states[place as usize - 1].0 != state => slot += 1,
                _ => return slot,
            }
        }
    }

    /// Gives `state` the value that `update` makes of the one it has. There must be room.
    #[inline(always)]
    pub(super) fn update(&mut self, state: State, update: impl FnOnce(Option<V>) -> V) {
        let slot = self.slot_of(state);
        match self.slots[slot] {
            0 => {
                self.states.push((state, update(None)));
                self.slots[slot] = self.states.len() as u32;
            }
            place => {
                let value = &mut self.states[place as usize - 1].1;
                *value = update(Some(*value));
            }
        }
    }
}
