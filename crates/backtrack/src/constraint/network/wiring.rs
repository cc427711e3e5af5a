//! Which filters a search runs, in what order, and which of them are waiting.

use alloc::{vec, vec::Vec};

use crate::constraint::bits::{first, low_bits, lowest};
use crate::constraint::domains::{Change, Id};
use crate::constraint::propagators::Filter;

/// The words of a set of filters that every variable keeps in full.
const NEAR_WORDS: usize = 4;

/// Filters, and for each variable those that watch it.
#[derive(Clone)]
pub(in crate::constraint) struct Wiring {
    /// The stated ones and then the derived ones, each with the cheapest first.
    pub(in crate::constraint) filters: Vec<Filter>,
    /// The filters after so many follow from those before, and may be passed over.
    pub(in crate::constraint) stated: usize,
    pub(in crate::constraint) costs: Vec<u32>,
    /// For each variable, the set of those among the first filters that watch it. Few models have more
    /// filters than this holds, and a fixed width makes waking them one instruction.
    near: Vec<[u64; NEAR_WORDS]>,
    /// For each variable, the further words of that set with their indices, unless they are empty.
    far: Vec<Vec<(usize, u64)>>,
}

impl Wiring {
    pub(in crate::constraint) fn new(
        variables: usize,
        mut filters: Vec<Filter>,
        mut derived: Vec<Filter>,
    ) -> Self {
        tiny_sort::stable::sort_by_key(&mut filters, Filter::cost);
        tiny_sort::stable::sort_by_key(&mut derived, Filter::cost);
        let stated = filters.len();
        filters.append(&mut derived);
        let mut near = vec![[0; NEAR_WORDS]; variables];
        let mut far = vec![
            Vec::new();
            if filters.len() > 64 * NEAR_WORDS {
                variables
            } else {
                0
            }
        ];
        for (index, filter) in filters.iter().enumerate() {
            let (word, bit) = (index / 64, 1 << (index % 64));
            for var in filter.watched().map(usize::from) {
                match far.get_mut(var).and_then(|list| list.last_mut()) {
                    _ if word < NEAR_WORDS => near[var][word] |= bit,
                    Some((last, bits)) if *last == word => *bits |= bit,
                    _ => far[var].push((word, bit)),
                }
            }
        }
        let cost = |filter: &Filter| u32::try_from(filter.cost()).unwrap_or(u32::MAX);
        let costs = filters.iter().map(cost).collect();
        Self {
            filters,
            stated,
            costs,
            near,
            far,
        }
    }
}

/// The most credit that a filter can save up.
const MOST_CREDIT: i32 = 1000;

/// What came of running a filter.
#[derive(Clone, Copy)]
pub(in crate::constraint) enum Effect {
    Nothing,
    Strike,
    Conflict,
}

/// The filters that must run.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Agenda {
    /// A bit for each filter.
    waiting: Vec<u64>,
    /// The filter after the one that ran last.
    next: usize,
    /// For each filter, what it has earned by striking less what its idle runs have cost. A derived one
    /// sits out a turn for each unit of debt.
    credits: Vec<i32>,
    pub(in crate::constraint) idle_cost: i32,
}

impl Agenda {
    /// At first they all must.
    pub(in crate::constraint) fn new(wiring: &Wiring) -> Self {
        let count = wiring.filters.len();
        let words = count.div_ceil(64).max(NEAR_WORDS);
        Self {
            waiting: (0..words)
                .map(|word| low_bits(count.saturating_sub(64 * word)))
                .collect(),
            next: 0,
            credits: vec![MOST_CREDIT / 4; count],
            idle_cost: 16,
        }
    }

    #[inline(always)]
    pub(in crate::constraint) fn clear(&mut self) {
        self.waiting.fill(0);
        self.next = 0;
    }

    /// Wakes the watchers of these changes.
    #[inline(always)]
    pub(in crate::constraint) fn wake(&mut self, wiring: &Wiring, changes: &[Change]) {
        let mut near = [0; NEAR_WORDS];
        for change in changes {
            let watchers = &wiring.near[usize::from(change.var)];
            near = core::array::from_fn(|word| near[word] | watchers[word]);
        }
        (self.waiting[..NEAR_WORDS].iter_mut().zip(near)).for_each(|(all, own)| *all |= own);
        if !wiring.far.is_empty() {
            changes
                .iter()
                .for_each(|change| self.wake_far(wiring, change.var));
        }
    }

    #[inline(always)]
    fn wake_far(&mut self, wiring: &Wiring, var: Id) {
        for &(word, bits) in &wiring.far[usize::from(var)] {
            self.waiting[word] |= bits;
        }
    }

    /// Takes a filter off again if `is_needless`.
    #[inline(always)]
    pub(in crate::constraint) fn excuse(&mut self, filter: usize, is_needless: bool) {
        self.waiting[filter / 64] &= !(u64::from(is_needless) << (filter % 64));
    }

    /// Takes the next waiting filter, going round, and passes over derived ones that are in debt.
    #[inline(always)]
    pub(in crate::constraint) fn take(&mut self, wiring: &Wiring) -> Option<usize> {
        let words = wiring.filters.len().div_ceil(64);
        let (mut word, mut mask) = (self.next / 64, !0 << (self.next % 64));
        for _ in 0..=words {
            if word >= words {
                (word, mask) = (0, !0);
            }
            while self.waiting[word] & mask != 0 {
                let bit = lowest(self.waiting[word] & mask);
                self.waiting[word] ^= bit;
                let filter = 64 * word + first(bit);
                if filter < wiring.stated || self.credits[filter] >= 0 {
                    self.next = filter + 1;
                    return Some(filter);
                }
                self.credits[filter] += 1;
            }
            (word, mask) = (word + 1, !0);
        }
        self.next = 0;
        None
    }

    #[inline(always)]
    pub(in crate::constraint) fn reward(&mut self, filter: usize, result: Effect) {
        let gain = match result {
            Effect::Nothing => -self.idle_cost,
            Effect::Strike => 30,
            Effect::Conflict => 400,
        };
        self.credits[filter] = (self.credits[filter] + gain).clamp(-MOST_CREDIT, MOST_CREDIT);
    }
}
