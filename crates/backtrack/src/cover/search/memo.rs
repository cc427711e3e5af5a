//! The counts of subproblems already solved, in a table of bounded size.
//!
//! Without multiplicities, what is left to cover depends only on the columns that the options
//! taken have touched. That set is the key, and it is stored whole, so a hit is never false.
//!
//! ```text
//! slot:    | effort (0 if free) | count, low | count, high | key ...
//! bucket:  | the costlier slot  | the latest slot |
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::Matrix;

const MOST_COLUMNS: usize = 1 << 14;
/// The words of a slot before its key.
const HEAD: usize = 3;
const FIRST_BUCKETS: usize = 64;
/// The most bands into which the depths of a solution fall.
const BANDS: usize = 32;
/// Look-ups in one band between two verdicts on whether they pay.
const TRIAL: u32 = 256;
/// What a look-up and its store cost, in nodes.
const PRICE: u64 = 6;
/// The buckets moved at each store while the table grows, so that no store takes long.
const MOVES: usize = 4;

/// What is known of a subproblem.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) count: u128,
    /// The nodes that it would take with no memo.
    pub(super) effort: u64,
}

/// How well look-ups pay in one band of depths.
#[derive(Clone, Copy, Default)]
struct HitRate {
    look_ups: u32,
    saved: u64,
    /// The nodes to pass over before the next trial.
    rest: u32,
    /// The trials failed in a row.
    failures: u32,
}

#[derive(Default)]
pub(crate) struct Memo {
    /// The words of a key.
    width: usize,
    /// The keys of the root and of the nodes on the path that were looked up, and their depths.
    keys: Vec<u64>,
    depths: Vec<usize>,
    /// A band is `1 << band_shift` depths.
    band_shift: u32,
    /// One for each band. Empty if the memo is off.
    hit_rates: Vec<HitRate>,
    slots: Vec<u64>,
    /// The table before it last grew, less the buckets at its end that have been moved.
    old: Vec<u64>,
    buckets: usize,
    old_buckets: usize,
    most_buckets: usize,
    stores: usize,
}

impl Memo {
    pub(super) fn off() -> Self {
        Self::default()
    }

    pub(crate) fn new(matrix: &Matrix, bytes: usize) -> Self {
        let width = matrix.columns.div_ceil(64);
        // While it grows, a table of half the size is there too.
        let most_buckets = bytes / 3 * 2 / (2 * 8 * (HEAD + width));
        if !matrix.is_exact || matrix.columns > MOST_COLUMNS || most_buckets == 0 {
            return Self::off();
        }
        let mut buckets = most_buckets;
        while buckets >= 2 * FIRST_BUCKETS {
            buckets /= 2;
        }
        // The mean primary entries of some of the options tell how deep a solution lies.
        let options = matrix.table.options();
        let sample = (0..options).step_by(options as usize / 64 + 1);
        let entries = sample
            .clone()
            .flat_map(|option| matrix.table.option(option));
        let covers = entries.filter(|entry| entry.item() < matrix.primaries);
        let length = covers.count() / sample.len().max(1);
        let band = (matrix.primaries / length.max(1)).div_ceil(BANDS);
        let band_shift = band.next_power_of_two().ilog2();
        Self {
            width,
            keys: vec![0; width],
            depths: vec![0],
            band_shift,
            hit_rates: vec![HitRate::default(); (matrix.primaries >> band_shift) + 1],
            slots: vec![0; buckets * 2 * (HEAD + width)],
            buckets,
            most_buckets,
            ..Self::off()
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        8 * (self.slots.len() + self.old.capacity())
    }

    /// Whether a node at this depth should be looked up.
    #[inline(always)]
    pub(super) fn wants(&mut self, depth: usize) -> bool {
        let Some(hit_rate) = self.hit_rates.get_mut(depth >> self.band_shift) else {
            return false;
        };
        hit_rate.rest = hit_rate.rest.saturating_sub(1);
        hit_rate.rest == 0
    }

    /// Notes that the path has been cut back to `depth`.
    #[inline(always)]
    pub(super) fn forget_below(&mut self, depth: usize) {
        while self.depths.pop_if(|keyed| *keyed > depth).is_some() {}
    }

    pub(super) fn look_up(&mut self, matrix: &Matrix, path: &[u32]) -> Option<Known> {
        let (end, keyed) = (self.depths.len() * self.width, self.depths.last().copied()?);
        self.keys.truncate(end);
        self.keys.extend_from_within(end - self.width..);
        for &option in &path[keyed..] {
            for entry in matrix.table.option(option) {
                let column = entry.colour().map_or(entry.item(), |pair| pair as usize);
                self.keys[end + column / 64] |= 1 << (column % 64);
            }
        }
        self.depths.push(path.len());
        let key = &self.keys[end..];
        let known = find(&self.slots, self.buckets, key);
        let known = known.or_else(|| find(&self.old, self.old_buckets, key));
        self.hit_rates[path.len() >> self.band_shift].record(known.map_or(0, |known| known.effort));
        known
    }

    /// Remembers the node at `depth` on the path, which was looked up in vain.
    pub(super) fn store(&mut self, depth: usize, known: Known) {
        self.stores += 1;
        if self.stores > self.buckets / 2 && self.old.is_empty() {
            self.grow();
        }
        let slot = HEAD + self.width;
        if !self.old.is_empty() {
            let keep = self.old.len().saturating_sub(MOVES * 2 * slot);
            for moved in self.old[keep..].chunks_exact(slot).filter(|s| s[0] != 0) {
                let (head, key) = moved.split_at(HEAD);
                insert(&mut self.slots, self.buckets, head, key);
            }
            self.old.truncate(keep);
            if keep == 0 {
                self.old = Vec::new();
            }
        }
        let Known { count, effort } = known;
        let head = [effort.max(1), count as u64, (count >> 64) as u64];
        self.forget_below(depth);
        let key = &self.keys[(self.depths.len() - 1) * self.width..][..self.width];
        insert(&mut self.slots, self.buckets, &head, key);
    }

    fn grow(&mut self) {
        if 2 * self.buckets > self.most_buckets {
            return;
        }
        // Zeroed memory comes at once and untouched, but only from a call that cannot fail.
        let words = 2 * self.slots.len();
        if Vec::<u64>::new().try_reserve_exact(words).is_err() {
            self.most_buckets = self.buckets;
            return;
        }
        self.old = core::mem::replace(&mut self.slots, vec![0; words]);
        self.old_buckets = self.buckets;
        self.buckets *= 2;
    }
}

impl HitRate {
    fn record(&mut self, saved: u64) {
        self.saved = self.saved.saturating_add(saved);
        self.look_ups += 1;
        if self.look_ups < TRIAL {
            return;
        }
        if self.saved < PRICE * u64::from(TRIAL) {
            // With no hit at all, the rest is long from the start.
            let step = if self.saved == 0 { 4 } else { 1 };
            self.failures = (self.failures + step).min(7);
            self.rest = TRIAL << self.failures >> 1;
        } else {
            self.failures = 0;
        }
        (self.look_ups, self.saved) = (0, 0);
    }
}

/// Where the bucket of `key` starts.
#[inline]
fn bucket_of(key: &[u64], buckets: usize) -> usize {
    let hash = key.iter().fold(0x243f_6a88_85a3_08d3_u64, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    });
    let bucket = (u128::from(hash) * buckets as u128) >> 64;
    bucket as usize * 2 * (HEAD + key.len())
}

#[inline]
fn find(slots: &[u64], buckets: usize, key: &[u64]) -> Option<Known> {
    let (start, size) = (bucket_of(key, buckets), HEAD + key.len());
    let (first, second) = slots.get(start..start + 2 * size)?.split_at(size);
    let holds_key = |slot: &&[u64]| slot[HEAD..].iter().eq(key) && slot[0] != 0;
    [first, second]
        .into_iter()
        .find(holds_key)
        .map(|slot| Known {
            count: u128::from(slot[1]) | u128::from(slot[2]) << 64,
            effort: slot[0],
        })
}

#[inline]
fn insert(slots: &mut [u64], buckets: usize, head: &[u64], key: &[u64]) {
    let size = HEAD + key.len();
    let (costlier, latest) = slots[bucket_of(key, buckets)..][..2 * size].split_at_mut(size);
    let slot = if head[0] >= costlier[0] {
        if costlier[0] != 0 {
            latest.copy_from_slice(costlier);
        }
        costlier
    } else {
        latest
    };
    slot[..HEAD].copy_from_slice(head);
    slot[HEAD..].copy_from_slice(key);
}
