//! An order of the primary items that keeps the frontier narrow.
//!
//! Go through the items in some order, and settle all the options of each. The *frontier* is the
//! items that have both settled and unsettled options. The number of different subproblems grows
//! exponentially with its width, which on a board of 4×40 cells is 4 one way and 40 the other.
//!
//! Finding the narrowest order is NP-hard. This takes the best of the given order, greedy ones
//! and breadth-first ones (Cuthill and McKee, 1969). Items are *neighbours* if an option has both.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::incidence::Incidence;
use super::set_up::reserve;
use super::{Matrix, SetUpMeter};
use crate::Stopped;

/// The given order stands if it has no more subproblems than this for each option.
const FEW: f64 = 16.0;
/// The most pairs of entries in one option, over all options, for which neighbours are listed.
const MOST_PAIRS: u64 = 1 << 26;

pub(super) struct Order {
    /// Every primary item once.
    pub(super) items: Vec<u32>,
    /// The most bits that the frontier's items take together.
    pub(super) width: u64,
    /// The sum of 2^width over the options, which bounds the work of a sweep.
    pub(super) work: f64,
}

/// The work of listing all neighbours.
pub(super) fn pairs(matrix: &Matrix) -> u64 {
    let lengths = matrix
        .table
        .starts
        .windows(2)
        .map(|span| u64::from(span[1] - span[0]));
    lengths.map(|length| length * length).sum()
}

/// Compares orders of one matrix.
pub(super) struct Planner<'a> {
    pub(super) matrix: &'a Matrix,
    pub(super) incidence: &'a Incidence,
    /// The bits that tell the states of an item apart.
    pub(super) bits: &'a dyn Fn(usize) -> u32,
}

impl Planner<'_> {
    pub(super) fn given(&self, set_up: &mut SetUpMeter) -> Result<Order, Stopped> {
        let mut items = reserve(self.matrix.primaries)?;
        items.extend(0..self.matrix.primaries as u32);
        self.measure(items, set_up)
    }

    /// The best of `given`, of orders that start at the problem's ends, and of those from `starts`
    /// more items, which are spread over it.
    pub(super) fn improve(
        &self,
        given: Order,
        starts: usize,
        set_up: &mut SetUpMeter,
    ) -> Result<Order, Stopped> {
        let table = &self.matrix.table;
        if given.work <= FEW * f64::from(table.options()) || pairs(self.matrix) > MOST_PAIRS {
            return Ok(given);
        }
        let graph = Graph::new(self.matrix, self.incidence, set_up)?;
        let primaries = self.matrix.primaries;
        let corner = (0..primaries as u32).min_by_key(|&item| graph.of(item).len());
        let outward = graph.breadth_first(corner.unwrap_or(0), primaries, set_up)?;
        // The last item reached lies at one end of the problem, and the last from there at the other.
        let end = outward.last().copied().unwrap_or(0);
        let back = graph.breadth_first(end, primaries, set_up)?;
        let greedy = graph.greedy(corner.unwrap_or(0), primaries, set_up)?;
        let greedy_back = graph.greedy(greedy.last().copied().unwrap_or(0), primaries, set_up)?;
        let starts = starts.min(primaries);
        let starts = Vec::from_iter(
            (0..starts)
                .map(|nth| outward[(nth as u64 * primaries as u64 / starts as u64) as usize]),
        );
        let mut best = given;
        let mut consider = |items, set_up: &mut SetUpMeter| {
            let order = self.measure(items, set_up)?;
            if (order.work, order.width) < (best.work, best.width) {
                best = order;
            }
            Ok::<_, Stopped>(())
        };
        for items in [outward, back, greedy, greedy_back] {
            consider(items, set_up)?;
        }
        for start in starts {
            consider(graph.greedy(start, primaries, set_up)?, set_up)?;
        }
        Ok(best)
    }

    fn measure(&self, items: Vec<u32>, set_up: &mut SetUpMeter) -> Result<Order, Stopped> {
        let table = &self.matrix.table;
        let mut is_settled = set_up.filled(table.options() as usize, false)?;
        let mut settled = set_up.filled(table.kinds.len(), 0_u32)?;
        let (mut width, mut widest, mut work) = (0, 0, 0.0);
        for &pivot in &items {
            let mut options = 0.0;
            for &option in self.incidence.of(pivot as usize) {
                if core::mem::replace(&mut is_settled[option as usize], true) {
                    continue;
                }
                options += 1.0;
                set_up.pass(table.span(option).len())?;
                for item in table.option(option).iter().map(|entry| entry.item()) {
                    settled[item] += 1;
                    if settled[item] == 1 {
                        width += u64::from((self.bits)(item));
                    }
                    if settled[item] as usize == self.incidence.of(item).len() {
                        width -= u64::from((self.bits)(item));
                    }
                }
            }
            widest = widest.max(width);
            work += options * f64::from_bits((1023 + width.min(900)) << 52);
        }
        Ok(Order {
            items,
            width: widest,
            work,
        })
    }
}

/// The neighbours of each item.
struct Graph {
    starts: Vec<u32>,
    neighbours: Vec<u32>,
}

impl Graph {
    fn new(
        matrix: &Matrix,
        incidence: &Incidence,
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        let items = matrix.table.kinds.len();
        let mut starts = reserve(items + 1)?;
        let mut neighbours = reserve(pairs(matrix).min(items as u64 * items as u64) as usize)?;
        let mut seen_from = set_up.filled(items, u32::MAX)?;
        for item in 0..items {
            starts.push(neighbours.len() as u32);
            seen_from[item] = item as u32;
            for &option in incidence.of(item) {
                set_up.pass(matrix.table.span(option).len())?;
                for entry in matrix.table.option(option) {
                    if core::mem::replace(&mut seen_from[entry.item()], item as u32) != item as u32
                    {
                        neighbours.push(entry.item() as u32);
                    }
                }
            }
        }
        starts.push(neighbours.len() as u32);
        Ok(Self { starts, neighbours })
    }

    fn items(&self) -> usize {
        self.starts.len() - 1
    }

    fn of(&self, item: u32) -> &[u32] {
        &self.neighbours
            [self.starts[item as usize] as usize..self.starts[item as usize + 1] as usize]
    }

    /// The primary items by their distance from `start`. An item that is next to half of all, such
    /// as a piece that fits anywhere, tells nothing of distances, and comes last.
    fn breadth_first(
        &self,
        start: u32,
        primaries: usize,
        set_up: &mut SetUpMeter,
    ) -> Result<Vec<u32>, Stopped> {
        let is_hub = |item: u32| self.of(item).len() > 8.max(self.items() / 2);
        let (mut queue, mut head) = (reserve::<u32>(self.items())?, 0);
        let mut is_queued = set_up.filled(self.items(), false)?;
        let mut is_new =
            |item: u32| !is_hub(item) && !core::mem::replace(&mut is_queued[item as usize], true);
        for root in [start].into_iter().chain(0..primaries as u32) {
            queue.extend(is_new(root).then_some(root));
            while let Some(&item) = queue.get(head) {
                set_up.pass(self.of(item).len())?;
                let end = queue.len();
                queue.extend(self.of(item).iter().filter(|&&next| is_new(next)));
                tiny_sort::stable::sort_by_key(&mut queue[end..], |&next| {
                    (self.of(next).len(), next)
                });
                head += 1;
            }
        }
        queue.extend((0..primaries as u32).filter(|&item| is_hub(item)));
        queue.retain(|&item| (item as usize) < primaries);
        Ok(queue)
    }

    /// From `start` on, always the item that widens the frontier least, and of those the one that
    /// has been on it, or else next to it, for longest.
    fn greedy(
        &self,
        start: u32,
        primaries: usize,
        set_up: &mut SetUpMeter,
    ) -> Result<Vec<u32>, Stopped> {
        /// The least is next.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        struct Rank {
            /// Its neighbours that are not reached, and 1 if it is not reached itself.
            growth: u32,
            is_unreached: bool,
            since: u32,
        }

        let mut ranks = reserve(self.items())?;
        ranks.extend((0..self.items() as u32).map(|item| Rank {
            growth: self.of(item).len() as u32 + 1,
            is_unreached: true,
            since: u32::MAX,
        }));
        let mut heap = reserve(primaries)?;
        heap.extend((0..primaries as u32).map(|item| Reverse((ranks[item as usize], item))));
        let (mut heap, mut order) = (BinaryHeap::from(heap), reserve::<u32>(primaries)?);
        let mut is_done = set_up.filled(primaries, false)?;
        let (mut next, mut clock, mut changed) = (Some(start), 0, Vec::new());
        let mut changed_at = set_up.filled(primaries, usize::MAX)?;
        while let Some(pivot) = next {
            is_done[pivot as usize] = true;
            order.push(pivot);
            for &item in [pivot].iter().chain(self.of(pivot)) {
                let rank = &mut ranks[item as usize];
                if !core::mem::take(&mut rank.is_unreached) {
                    continue;
                }
                clock += 1;
                rank.since = clock;
                set_up.pass(self.of(item).len())?;
                for &near in [item].iter().chain(self.of(item)) {
                    let rank = &mut ranks[near as usize];
                    (rank.growth, rank.since) = (rank.growth - 1, rank.since.min(clock));
                    if is_done.get(near as usize) == Some(&false)
                        && core::mem::replace(&mut changed_at[near as usize], order.len())
                            != order.len()
                    {
                        changed.push(near);
                    }
                }
            }
            // A rank only falls, so an item's older entries come up after it is done.
            heap.try_reserve(changed.len())
                .or(Err(Stopped::OutOfMemory))?;
            heap.extend(
                changed
                    .drain(..)
                    .map(|item| Reverse((ranks[item as usize], item))),
            );
            let more = order.len() < primaries;
            let mut popped = core::iter::from_fn(|| more.then(|| heap.pop())?);
            next = popped.find_map(|Reverse((_, item))| (!is_done[item as usize]).then_some(item));
        }
        Ok(order)
    }
}
