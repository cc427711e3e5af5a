//! One word for each primary item, for problems in which every such item has few options.
//!
//! Bit `k` of an item's word says that its `k`-th option is live. What taking an option does to the
//! words does not depend on the node, so it is worked out once, as a list of *strikes*:
//!
//! ```text
//! option 7:    a  d      |  b & 1101   e & 0110   f & 1011
//!              its items |  the items of the options that clash with it
//! ```
//!
//! Taking it is then one pass over the list, and secondary items and colours cost nothing. Nothing
//! is undone: the words are copied at a node with several choices, and copied back.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::set_up::reserve;
use super::state::{Node, State};
use super::{Matrix, SetUpMeter};
use crate::Stopped;

/// The words that are scanned at once.
const GROUP: usize = 32;
/// The most primary items. The copies along a path then take at most 64 MiB.
const MOST_ITEMS: usize = 4096;
/// The most strikes of all options together: 32 MiB.
const MOST_STRIKES: u64 = 1 << 22;

/// A primary item, and some of its options.
#[derive(Clone, Copy, Default)]
struct Strike {
    item: u32,
    keep: u32,
}

/// Where an option's strikes are: those of its own items from `start`, and the rest from `others`.
/// `end` is 0 until the option is first taken.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    others: u32,
    end: u32,
}

pub(super) struct Masks {
    /// The live options of each primary item, in whole groups. A covered item has none.
    live: Vec<u32>,
    /// `live` at each node on the path that has several choices, and the depths of those nodes.
    copies: Vec<u32>,
    depths: Vec<usize>,
    /// A queue, from `head` to `tail`, of the items that have come down to one option or none.
    units: Vec<u32>,
    head: usize,
    tail: usize,
    /// Whether an item that is not covered has no option.
    is_dead: bool,
    spans: Vec<Span>,
    strikes: Vec<Strike>,
    /// Where each item's run of `options` and `colours` starts, and where the next would.
    starts: Vec<u32>,
    options: Vec<u32>,
    colours: Vec<Option<u32>>,
    /// For each entry of a primary item, the bit of its option.
    bits: Vec<u32>,
    /// The options struck from each item while a list is made. Otherwise all 0.
    struck: Vec<u32>,
}

impl Masks {
    /// A bound on the strikes of all options together, if the problem can be held in this form.
    pub(super) fn strikes(matrix: &Matrix) -> Option<u64> {
        let (table, primaries) = (&matrix.table, matrix.primaries);
        let size = table.entries.len().max(table.kinds.len());
        if !matrix.is_exact || primaries > MOST_ITEMS || size as u64 > MOST_STRIKES / 8 {
            return None;
        }
        // For each item, its options and their primary entries.
        let mut runs = reserve(table.kinds.len()).ok()?;
        runs.resize(table.kinds.len(), (0_u32, 0_u32));
        for option in 0..table.options() {
            let entries = table.option(option);
            let length = entries.iter().filter(|e| e.item() < primaries).count();
            for entry in entries {
                let run = &mut runs[entry.item()];
                *run = (run.0 + 1, run.1 + length as u32);
            }
        }
        let strikes = |(item, &(options, entries)): (usize, &(u32, u32))| {
            // Every option of a primary item names that item, and it is struck once.
            let repeats = options.saturating_sub(1) * u32::from(item < primaries);
            u64::from(options) * u64::from(entries - repeats)
        };
        let strikes = runs.iter().enumerate().map(strikes).sum();
        let fits = runs[..primaries].iter().all(|run| run.0 <= u32::BITS);
        (fits && strikes <= MOST_STRIKES).then_some(strikes)
    }

    /// `strikes` is from [`Self::strikes`].
    pub(super) fn new(
        matrix: &Matrix,
        strikes: u64,
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        let (table, primaries) = (&matrix.table, matrix.primaries);
        let mut starts = set_up.filled(table.kinds.len() + 2, 0_u32)?;
        for entry in &table.entries {
            starts[entry.item() + 2] += 1;
        }
        for item in 2..starts.len() {
            starts[item] += starts[item - 1];
        }
        let mut live = set_up.filled(primaries.next_multiple_of(GROUP), 0_u32)?;
        let mut options = set_up.filled(table.entries.len(), 0)?;
        let mut colours = set_up.filled(table.entries.len(), None)?;
        let mut bits = reserve(table.entries.len())?;
        for option in 0..table.options() {
            set_up.pass(table.span(option).len())?;
            for entry in table.option(option) {
                // This moves each start to the end of its run, which is the next item's start.
                let place = &mut starts[entry.item() + 1];
                (options[*place as usize], colours[*place as usize]) = (option, entry.colour());
                *place += 1;
                let word = live[..primaries].get_mut(entry.item());
                bits.push(word.map_or(0, |word| {
                    let bit = *word + 1;
                    *word |= bit;
                    bit
                }));
            }
        }
        let mut units = set_up.filled(2 * primaries + 1, 0)?;
        let mut tail = 0;
        for (item, &word) in (0..).zip(&live) {
            units[tail] = item;
            tail += usize::from(word == 1);
        }
        Ok(Self {
            is_dead: live[..primaries].contains(&0),
            copies: reserve(matrix.depth() * live.len())?,
            live,
            depths: reserve(matrix.depth())?,
            units,
            head: 0,
            tail,
            spans: set_up.filled(table.options() as usize, Span::default())?,
            strikes: reserve(strikes as usize)?,
            starts,
            options,
            colours,
            bits,
            struck: set_up.filled(primaries, 0)?,
        })
    }

    /// Lists the strikes of an option.
    #[inline(never)]
    fn list_strikes(&mut self, matrix: &Matrix, option: u32) -> Span {
        let (table, start) = (&matrix.table, self.strikes.len());
        for entry in table.option(option) {
            if let Some(struck) = self.struck.get_mut(entry.item()) {
                *struck = !0;
                let item = entry.item() as u32;
                self.strikes.push(Strike { item, keep: 0 });
            }
        }
        let others = self.strikes.len();
        for entry in table.option(option) {
            for place in self.starts[entry.item()]..self.starts[entry.item() + 1] {
                if entry.colour().is_some() && entry.colour() == self.colours[place as usize] {
                    continue;
                }
                let span = table.span(self.options[place as usize]);
                for (entry, bit) in table.entries[span.clone()].iter().zip(&self.bits[span]) {
                    let Some(struck) = self.struck.get_mut(entry.item()) else {
                        continue;
                    };
                    if *struck == 0 {
                        let item = entry.item() as u32;
                        self.strikes.push(Strike { item, keep: 0 });
                    }
                    *struck |= bit;
                }
            }
        }
        for strike in &mut self.strikes[start..] {
            strike.keep = !core::mem::take(&mut self.struck[strike.item as usize]);
        }
        let [start, others, end] = [start, others, self.strikes.len()].map(|at| at as u32);
        self.spans[option as usize] = Span { start, others, end };
        self.spans[option as usize]
    }

    /// The first item with the fewest options, where none has exactly one. `None` if all are covered.
    #[inline(always)]
    fn fewest(&self) -> Option<usize> {
        let groups = self.live.as_chunks::<GROUP>().0;
        // Two is the usual answer, and needs no count of bits.
        for (at, group) in groups.iter().enumerate() {
            let mut pairs = 0_u32;
            for (lane, &word) in group.iter().enumerate() {
                let rest = word & word.wrapping_sub(1);
                pairs |= u32::from((rest != 0) & (rest & rest.wrapping_sub(1) == 0)) << lane;
            }
            if pairs != 0 {
                return Some(at * GROUP + pairs.trailing_zeros() as usize);
            }
        }
        let mut least = u32::MAX;
        for (item, word) in (0..).zip(&self.live) {
            // A covered item wraps round to the greatest count.
            least = least.min(word.count_ones().wrapping_sub(1) << 16 | item);
        }
        (least >> 16 < u32::BITS).then_some(usize::from(least as u16))
    }
}

impl<S: Simd> State<S> for Masks {
    #[inline(always)]
    fn branch(&mut self, _: S, _: &Matrix, depth: usize, out: &mut Vec<u32>) -> Node {
        if self.is_dead {
            return Node::Dead;
        }
        while self.head < self.tail {
            let item = self.units[self.head] as usize;
            self.head += 1;
            if self.live[item] != 0 {
                let place = self.starts[item] + self.live[item].trailing_zeros();
                out.push(self.options[place as usize]);
                return Node::Open;
            }
        }
        let Some(item) = self.fewest() else {
            return Node::Solved;
        };
        let (mut word, start) = (self.live[item], self.starts[item]);
        while word != 0 {
            out.push(self.options[(start + word.trailing_zeros()) as usize]);
            word &= word - 1;
        }
        self.copies.extend_from_slice(&self.live);
        self.depths.push(depth);
        Node::Open
    }

    #[inline(always)]
    fn descend(&mut self, matrix: &Matrix, _: usize, choice: u32) {
        let mut span = self.spans[choice as usize];
        if span.end == 0 {
            span = self.list_strikes(matrix, choice);
        }
        let (live, units) = (self.live.as_mut_slice(), self.units.as_mut_slice());
        for strike in &self.strikes[span.start as usize..span.others as usize] {
            live[strike.item as usize] = 0;
        }
        let (mut tail, mut is_dead) = (self.tail, false);
        for strikes in self.strikes[span.others as usize..span.end as usize].chunks(64) {
            // Most strikes find their options dead already. Only the rest need a closer look.
            let mut hits = 0_u64;
            for &Strike { item, keep } in strikes.iter().rev() {
                let old = live[item as usize];
                live[item as usize] = old & keep;
                hits = 2 * hits + u64::from(old & keep < old);
            }
            while hits != 0 {
                let item = strikes[hits.trailing_zeros() as usize].item;
                let word = live[item as usize];
                units[tail] = item;
                tail += usize::from(word & word.wrapping_sub(1) == 0);
                is_dead |= word == 0;
                hits &= hits - 1;
            }
        }
        (self.tail, self.is_dead) = (tail, is_dead);
    }

    #[inline(always)]
    fn ascend(&mut self, _: &Matrix, depth: usize, _: &[u32]) {
        while self.depths.pop_if(|copied| *copied > depth).is_some() {}
        let (words, end) = (self.live.len(), self.depths.len() * self.live.len());
        self.copies.truncate(end);
        self.live.copy_from_slice(&self.copies[end - words..]);
        (self.head, self.tail, self.is_dead) = (0, 0, false);
    }
}
