//! Items and options as plain numbers.

use alloc::vec::Vec;

/// How often a solution covers an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Primary { least: u32, most: u32 },
    Secondary,
}

impl Kind {
    pub(crate) const ONCE: Self = Self::Primary { least: 1, most: 1 };
}

/// One item in one option.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    item: u32,
    /// The colour's number, or `PLAIN`.
    colour: u32,
}

const PLAIN: u32 = u32::MAX;

impl Entry {
    #[inline(always)]
    pub(crate) fn new(item: u32, colour: Option<u32>) -> Self {
        let colour = colour.unwrap_or(PLAIN);
        Self { item, colour }
    }

    #[inline(always)]
    pub(crate) fn item(self) -> usize {
        self.item as usize
    }

    #[inline(always)]
    pub(crate) fn colour(self) -> Option<u32> {
        (self.colour != PLAIN).then_some(self.colour)
    }
}

/// The entries of all options, end to end.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) kinds: Vec<Kind>,
    pub(crate) entries: Vec<Entry>,
    /// Where each option starts, and where the next will.
    pub(crate) starts: Vec<u32>,
    /// The cost of each option. Those past its end cost nothing.
    pub(crate) costs: Vec<u64>,
}

impl Table {
    pub(crate) fn new() -> Self {
        Self {
            kinds: Vec::new(),
            entries: Vec::new(),
            starts: Vec::from([0]),
            costs: Vec::new(),
        }
    }

    /// Makes an option of the entries pushed since the last one.
    #[inline]
    pub(crate) fn end_option(&mut self) {
        self.starts.push(self.entries.len() as u32);
    }

    pub(super) fn options(&self) -> u32 {
        (self.starts.len() - 1) as u32
    }

    #[inline(always)]
    pub(super) fn span(&self, option: u32) -> core::ops::Range<usize> {
        self.starts[option as usize] as usize..self.starts[option as usize + 1] as usize
    }

    #[inline(always)]
    pub(crate) fn option(&self, option: u32) -> &[Entry] {
        &self.entries[self.span(option)]
    }

    pub(crate) fn cost(&self, option: u32) -> u64 {
        self.costs.get(option as usize).copied().unwrap_or(0)
    }

    pub(crate) fn has_primary(&self, option: u32) -> bool {
        let mut entries = self.option(option).iter();
        entries.any(|entry| self.kinds[entry.item()] != Kind::Secondary)
    }
}
