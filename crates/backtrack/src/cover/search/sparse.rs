//! Sparse sets, for any problem: a node costs in proportion to the options that it removes.
//!
//! Each item has a run of `members`, with its live options first. Removing an option swaps it past
//! the end of each of its items' live runs. Options come back in the opposite order, so to restore
//! one is only to lengthen those runs. The idea is Knuth's and Christine Solnon's "dancing cells".
//! Where every run is short it is cheaper to leave them in order, and to pass over the dead options.
//!
//! An item that needs exactly one more option branches on all of them. Any other branches two
//! ways, taking its first live option or ruling it out, so that no solution is found twice.
//!
//! If an item has many options and room for one, each choice would remove all the others. They are
//! removed once instead, before the first choice, and taking none of them is one more choice.

use alloc::vec::Vec;

use super::matrix::RULE_OUT;
use super::set_up::reserve;
use super::state::{Node, State};
use super::{Kind, Matrix, SetUpMeter};
use crate::Stopped;

/// The primary items under one leaf of the tournament.
const GROUP: usize = 32;
/// Up to this many primary items, each covered once, a plain scan beats the tournament.
const MOST_SCANNED: usize = 4096;
/// The longest run that is left in order.
const SHORT: usize = 32;
/// From this many options, an item with room for one is emptied before its first choice.
const MANY: u32 = 64;
/// The rank of an item that has nothing left to decide.
const SETTLED: u64 = u64::MAX;

#[derive(Clone, Copy, Default)]
struct Item {
    start: u32,
    end: u32,
    /// How many more options it needs. Below 0, it has had more than it needs.
    need: i64,
    /// How many more a primary item can take. For a secondary one, how many have coloured it.
    capacity: u32,
    /// In `sorted`, no option before this is live.
    cursor: u32,
}

#[derive(Clone, Copy, Default)]
struct Member {
    option: u32,
    entry: u32,
}

/// What it takes to go back to a node.
#[derive(Clone, Copy)]
struct Mark {
    removed: usize,
    moved: usize,
}

pub(super) struct Sparse {
    items: Vec<Item>,
    /// The live options of each item.
    sizes: Vec<u32>,
    /// Items that need their one live option, unless they have had it since.
    /// The first `unit_count` are in use. An item is listed once at most, so there is always room.
    units: Vec<u32>,
    unit_count: usize,
    members: Vec<Member>,
    /// Whether no run is longer than `SHORT`.
    is_short: bool,
    /// For each entry, its place in `members`.
    places: Vec<u32>,
    /// The options of each item in ascending order. Only multiplicities need it.
    sorted: Vec<u32>,
    is_live: Vec<bool>,
    removed: Vec<u32>,
    /// Items whose cursors have moved, and from where.
    moved: Vec<(u32, u32)>,
    marks: Vec<Mark>,
    /// The nodes on the path whose item was emptied: the depth of each, and how many items that
    /// left with fewer options than they need.
    emptied: Vec<(usize, usize)>,
    many: u32,
    /// Whether an item has fewer options than it needs.
    is_dead: bool,
    /// A binary tree, from index 1, of the least rank below each node. A leaf is a group.
    /// It has no leaves if the items are scanned.
    tournament: Vec<u64>,
    /// The groups whose leaves are out of date, as a list and as flags.
    stale: Vec<u32>,
    is_stale: Vec<bool>,
}

impl Sparse {
    /// Treats short runs as it does long ones.
    #[cfg(test)]
    pub(super) fn swapping(mut self, many: u32) -> Self {
        (self.is_short, self.many) = (false, many);
        self
    }

    pub(super) fn new(matrix: &Matrix, set_up: &mut SetUpMeter) -> Result<Self, Stopped> {
        let table = &matrix.table;
        let mut items = set_up.filled(table.kinds.len(), Item::default())?;
        let mut sizes = set_up.filled(items.len(), 0_u32)?;
        for entry in &table.entries {
            set_up.pass(0)?;
            sizes[entry.item()] += 1;
        }
        let (mut start, mut is_dead) = (0, false);
        for ((item, size), kind) in items.iter_mut().zip(&mut sizes).zip(&table.kinds) {
            if let Kind::Primary { least, most } = *kind {
                (item.need, item.capacity) = (least.into(), most);
            }
            (item.start, item.cursor) = (start, start);
            is_dead |= i64::from(*size) < item.need;
            start += core::mem::take(size);
            item.end = start;
        }
        let mut members = set_up.filled(table.entries.len(), Member::default())?;
        let mut places = reserve(members.len())?;
        for option in 0..table.options() {
            set_up.pass(table.span(option).len())?;
            for entry in table.option(option) {
                let (start, size) = (items[entry.item()].start, &mut sizes[entry.item()]);
                let (place, entry) = (start + *size, places.len() as u32);
                members[place as usize] = Member { option, entry };
                places.push(place);
                *size += 1;
            }
        }
        let (mut sorted, mut moved) = (Vec::new(), Vec::new());
        if !matrix.is_exact {
            (sorted, moved) = (reserve(members.len())?, reserve(matrix.depth() + 1)?);
            sorted.extend(members.iter().map(|member| member.option));
        }
        let is_scanned = matrix.is_exact && matrix.primaries <= MOST_SCANNED;
        let groups = if is_scanned {
            0
        } else {
            matrix.primaries.div_ceil(GROUP)
        };
        let mut stale = reserve(groups)?;
        stale.extend(0..groups as u32);
        Ok(Self {
            sorted,
            is_short: sizes.iter().all(|&size| size as usize <= SHORT),
            items,
            sizes,
            units: set_up.filled(matrix.primaries + 1, 0)?,
            unit_count: 0,
            members,
            places,
            is_live: set_up.filled(table.options() as usize, true)?,
            removed: reserve(table.options() as usize)?,
            moved,
            marks: reserve(matrix.depth())?,
            emptied: Vec::new(),
            many: MANY,
            is_dead,
            tournament: set_up.filled(2 * groups.max(1), SETTLED)?,
            stale,
            is_stale: set_up.filled(groups, true)?,
        })
    }

    /// Notes that the ranks of an option's items may have changed. A secondary item may pass for a
    /// primary one.
    #[inline(always)]
    fn touch(&mut self, matrix: &Matrix, option: u32) {
        if self.is_stale.is_empty() {
            return;
        }
        for entry in matrix.table.option(option) {
            let group = entry.item() / GROUP;
            if let Some(is_stale @ false) = self.is_stale.get_mut(group) {
                *is_stale = true;
                self.stale.push(group as u32);
            }
        }
    }

    #[inline(always)]
    fn remove(&mut self, matrix: &Matrix, option: u32) {
        self.is_live[option as usize] = false;
        self.removed.push(option);
        let (sizes, items) = (self.sizes.as_mut_slice(), self.items.as_slice());
        let (mut units, mut is_dead) = (self.unit_count, self.is_dead);
        for entry in matrix.table.option(option) {
            let (size, need) = (sizes[entry.item()] - 1, items[entry.item()].need);
            sizes[entry.item()] = size;
            is_dead |= i64::from(size) < need;
            // A branch here would often be mispredicted.
            self.units[units] = entry.item() as u32;
            units += usize::from((size == 1) & (need == 1));
        }
        (self.unit_count, self.is_dead) = (units, is_dead);
        if !self.is_short {
            let (members, places) = (self.members.as_mut_slice(), self.places.as_mut_slice());
            for (at, entry) in matrix.table.span(option).zip(matrix.table.option(option)) {
                let (place, last) = (places[at], items[entry.item()].start + sizes[entry.item()]);
                let other = members[last as usize];
                members[place as usize] = other;
                places[other.entry as usize] = place;
                places[at] = last;
                let entry = at as u32;
                members[last as usize] = Member { option, entry };
            }
        }
        self.touch(matrix, option);
    }

    /// The members of `item` that may be live.
    #[inline(always)]
    fn run(&self, item: usize) -> &[Member] {
        let Item { start, end, .. } = self.items[item];
        let end = if self.is_short {
            end
        } else {
            start + self.sizes[item]
        };
        &self.members[start as usize..end as usize]
    }

    /// Removes the live options of `item`, except those of the colour `keep`.
    #[inline(always)]
    fn clear(&mut self, matrix: &Matrix, item: usize, keep: Option<u32>) {
        if self.is_short {
            let (mut doomed, mut count) = ([0; SHORT], 0);
            for &Member { option, entry } in self.run(item) {
                let clashes =
                    keep.is_none() || matrix.table.entries[entry as usize].colour() != keep;
                doomed[count % SHORT] = option;
                count += usize::from(self.is_live[option as usize] & clashes);
            }
            for &option in &doomed[..count] {
                if self.is_dead {
                    return;
                }
                self.remove(matrix, option);
            }
            return;
        }
        let (start, size) = (self.items[item].start, self.sizes[item]);
        for place in (start..start + size).rev() {
            if self.is_dead {
                return;
            }
            let Member { option, entry } = self.members[place as usize];
            if keep.is_none() || matrix.table.entries[entry as usize].colour() != keep {
                self.remove(matrix, option);
            }
        }
    }

    /// Makes every option of `item` a choice. Removes them, and the options of any other item that
    /// every choice fills.
    #[inline(never)]
    fn empty(&mut self, matrix: &Matrix, item: usize, depth: usize, out: &mut Vec<u32>) {
        let start = out.len();
        out.extend(self.run(item).iter().map(|member| member.option));
        out[start..].sort_unstable();
        let (first, choices) = (out[start], (out.len() - start) as u32);
        let items = matrix.table.option(first).iter().map(|entry| entry.item());
        let items = items.filter(|&item| item < matrix.primaries && self.items[item].capacity == 1);
        let sizes = Vec::from_iter(items.map(|item| (item, self.sizes[item])));
        let mut short = self.remove_all(matrix, item);
        if self.items[item].need <= 0 {
            out.push(first | RULE_OUT);
        } else {
            let filled = sizes
                .into_iter()
                .filter(|&(item, size)| size - self.sizes[item] == choices);
            for (item, _) in Vec::from_iter(filled) {
                short += self.remove_all(matrix, item);
            }
        }
        self.emptied.push((depth, short));
    }

    /// Removes the options of `item`, and returns how many items that leaves short of options.
    fn remove_all(&mut self, matrix: &Matrix, item: usize) -> usize {
        let mut short = 0;
        while let Some(&Member { option, .. }) = self.run(item).last() {
            let is_tight = |item: usize| i64::from(self.sizes[item]) == self.items[item].need;
            short += matrix
                .table
                .option(option)
                .iter()
                .filter(|entry| is_tight(entry.item()))
                .count();
            self.remove(matrix, option);
        }
        short
    }

    /// Takes over from `remove` for a choice of an emptied item. An item that is short of options
    /// may be saved by the option taken.
    #[inline(never)]
    fn choose_removed(&mut self, matrix: &Matrix, choice: u32) {
        let mut short = self.emptied.last().map_or(0, |&(_, short)| short);
        if choice & RULE_OUT == 0 {
            let is_saved = |item: usize| i64::from(self.sizes[item]) == self.items[item].need;
            short -= matrix
                .table
                .option(choice)
                .iter()
                .filter(|entry| is_saved(entry.item()))
                .count();
            self.touch(matrix, choice);
        }
        self.is_dead = short > 0;
    }

    /// The least of `choices << 32 | item` over the primary items, or any item with one choice.
    #[inline(always)]
    fn fewest(&mut self, matrix: &Matrix) -> u64 {
        while self.unit_count > 0 {
            self.unit_count -= 1;
            let item = self.units[self.unit_count];
            if self.items[item as usize].need == 1 {
                return 1 << 32 | u64::from(item);
            }
        }
        if self.is_stale.is_empty() {
            return scan(&self.sizes[..matrix.primaries]);
        }
        while let Some(group) = self.stale.pop() {
            let group = group as usize;
            self.is_stale[group] = false;
            let mut least = SETTLED;
            for number in group * GROUP..matrix.primaries.min((group + 1) * GROUP) {
                let (size, need) = (self.sizes[number], self.items[number].need);
                let choices = (i64::from(size) + 1 - need.max(0)).max(0) as u64;
                let is_settled = (size == 0) & (need <= 0);
                least =
                    least.min(choices << 32 | number as u64 | (SETTLED * u64::from(is_settled)));
            }
            let mut node = self.is_stale.len() + group;
            while node > 0 && self.tournament[node] != least {
                self.tournament[node] = least;
                least = least.min(self.tournament[node ^ 1]);
                node /= 2;
            }
        }
        self.tournament[1]
    }
}

/// The least of `size << 32 | item` over items that are covered once, in a node that is not dead.
#[inline(always)]
fn scan(sizes: &[u32]) -> u64 {
    // A covered item has no option, and wraps round to the greatest number.
    let mut least = u32::MAX;
    for size in sizes {
        least = least.min(size.wrapping_sub(1));
    }
    let Some(least) = least.checked_add(1) else {
        return SETTLED;
    };
    let mut item = 0;
    for group in sizes.as_chunks::<GROUP>().0 {
        if group
            .iter()
            .fold(false, |found, &size| found | (size == least))
        {
            break;
        }
        item += GROUP;
    }
    while sizes[item] != least {
        item += 1;
    }
    u64::from(least) << 32 | item as u64
}

impl State<()> for Sparse {
    #[inline(always)]
    fn branch(&mut self, (): (), matrix: &Matrix, depth: usize, out: &mut Vec<u32>) -> Node {
        if self.is_dead {
            return Node::Dead;
        }
        let least = self.fewest(matrix);
        if least == SETTLED {
            return Node::Solved;
        }
        if least >> 32 == 0 {
            return Node::Dead;
        }
        let size = self.sizes[least as u32 as usize];
        let item = &mut self.items[least as u32 as usize];
        if item.capacity == 1 && size >= self.many {
            self.empty(matrix, least as u32 as usize, depth, out);
            return Node::Open;
        }
        if (item.need, item.capacity) == (1, 1) {
            let start = out.len();
            for member in self.run(least as u32 as usize) {
                out.push(member.option);
                out.truncate(out.len() - usize::from(!self.is_live[member.option as usize]));
            }
            if !self.is_short {
                out[start..].sort_unstable();
            }
            return Node::Open;
        }
        self.moved.push((least as u32, item.cursor));
        while !self.is_live[self.sorted[item.cursor as usize] as usize] {
            item.cursor += 1;
        }
        let option = self.sorted[item.cursor as usize];
        out.push(option);
        if i64::from(size) > item.need {
            out.push(option | RULE_OUT);
        }
        Node::Open
    }

    #[inline(always)]
    fn descend(&mut self, matrix: &Matrix, _: usize, choice: u32) {
        let (removed, moved) = (self.removed.len(), self.moved.len());
        self.marks.push(Mark { removed, moved });
        let is_removed = !self.is_live[(choice & !RULE_OUT) as usize];
        if choice & RULE_OUT != 0 {
            return match is_removed {
                true => self.choose_removed(matrix, choice),
                false => self.remove(matrix, choice & !RULE_OUT),
            };
        }
        let entries = matrix.table.option(choice);
        for entry in entries {
            let item = &mut self.items[entry.item()];
            item.need -= 1;
            if entry.item() < matrix.primaries {
                item.capacity -= 1;
            } else {
                item.capacity += 1;
            }
        }
        match is_removed {
            true => self.choose_removed(matrix, choice),
            false => self.remove(matrix, choice),
        }
        for entry in entries {
            // A primary item is now full, or a secondary one has just had its first option.
            if self.items[entry.item()].capacity == u32::from(entry.item() >= matrix.primaries) {
                self.clear(matrix, entry.item(), entry.colour());
            }
        }
    }

    #[inline(always)]
    fn ascend(&mut self, matrix: &Matrix, depth: usize, choices: &[u32]) {
        let mark = self.marks[depth];
        self.marks.truncate(depth);
        while self.emptied.pop_if(|node| node.0 > depth).is_some() {}
        self.is_dead = false;
        self.unit_count = 0;
        for at in mark.removed..self.removed.len() {
            let option = self.removed[at];
            self.is_live[option as usize] = true;
            for entry in matrix.table.option(option) {
                self.sizes[entry.item()] += 1;
            }
            self.touch(matrix, option);
        }
        self.removed.truncate(mark.removed);
        for (item, cursor) in self.moved.drain(mark.moved..).rev() {
            self.items[item as usize].cursor = cursor;
        }
        for &choice in choices.iter().filter(|&&choice| choice & RULE_OUT == 0) {
            for entry in matrix.table.option(choice) {
                let item = &mut self.items[entry.item()];
                item.need += 1;
                if entry.item() < matrix.primaries {
                    item.capacity += 1;
                } else {
                    item.capacity -= 1;
                }
            }
        }
    }
}
