//! Fills the inside of a frame, many partial boards at a time, one in each vector lane.
//!
//! Each row has a queue of boards that wait for their queen in it. A pass gives every board of a
//! queue its next untried square, and has no branch that depends on a board:
//!
//! ```text
//! queue of row r      a  b  c  d  e  f  g  h
//! has more to try     a     c        f          packed back into the queue
//! child can go on     a' b'    d'    f' g'      packed onto the queue of row r + 1
//! ```
//!
//! The deepest full queue goes first, so memory is bounded as in a depth-first search.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use super::frame::Row;
use crate::{Meter, Stopped};

/// A queue this long is worth a pass.
const BATCH: usize = 512;
/// A queue below `BATCH` receives at most all of the one above it, in steps of `BATCH`.
const CAPACITY: usize = 2 * BATCH;
/// The most lanes of any vector. Queues have this much room to spare for whole-vector stores.
const MAX_LANES: usize = 32;

/// How many rows must have a safe square for a board to be queued. Looking costs less than queueing
/// the boards that it rules out.
const LOOKAHEAD: usize = 3;

/// For each set of eight 16-bit lanes, the byte shuffle that moves them to the front.
static TO_FRONT: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut rest, mut to) = (set as u8, 0);
        while rest != 0 {
            let from = 2 * rest.trailing_zeros() as u8;
            (shuffles[set][to], shuffles[set][to + 1]) = (from, from + 1);
            (rest, to) = (rest & (rest - 1), to + 2);
        }
        set += 1;
    }
    shuffles
};

/// A set of inner columns.
pub(super) trait Word: fearless_simd::SimdIntElement + Default {
    /// The set in this width, which the caller has chosen to hold it.
    fn narrow(bits: u32) -> Self;
}

impl Word for u16 {
    fn narrow(bits: u32) -> Self {
        bits as u16
    }
}

impl Word for u32 {
    fn narrow(bits: u32) -> Self {
        bits
    }
}

const FREE: usize = 0;
const RISING: usize = 1;
const FALLING: usize = 2;
const UNTRIED: usize = 3;

/// Partial boards as four arrays: the free columns, the squares of this row that each kind of
/// diagonal attacks, and the safe squares not yet tried.
#[derive(Clone)]
#[repr(C, align(64))]
struct Queue<W> {
    fields: [[W; CAPACITY + MAX_LANES]; 4],
    len: usize,
}

impl<W: Word> Queue<W> {
    /// Writes the lanes of `boards` that `keep` marks from `at` on, and returns where they end.
    #[inline(always)]
    fn pack<S: Simd, V: SimdInt<S, Element = W>>(
        &mut self,
        simd: S,
        at: usize,
        boards: [V; 4],
        keep: V::Mask,
    ) -> usize {
        // Never true, and cheaper than a bounds check of each store.
        assert!(at <= CAPACITY);
        if V::LEN == 16 && size_of::<W>() == 2 {
            // AVX2 cannot move 16-bit lanes between the halves of a register, so each half is
            // packed within itself and stored apart.
            let [low, high] = (keep.to_bitmask() as u16).to_le_bytes();
            let halves = [TO_FRONT[usize::from(low)], TO_FRONT[usize::from(high)]];
            let shuffle = V::Bytes::from_slice(simd, halves.as_flattened());
            let middle = at + low.count_ones() as usize;
            for (lanes, field) in boards.iter().zip(&mut self.fields) {
                let packed = lanes.swizzle_dyn_within_blocks(shuffle);
                field[at..at + 8].copy_from_slice(&packed.as_slice()[..8]);
                field[middle..middle + 8].copy_from_slice(&packed.as_slice()[8..]);
            }
            return middle + high.count_ones() as usize;
        }
        for (lanes, field) in boards.iter().zip(&mut self.fields) {
            lanes
                .compress(keep)
                .store_slice(&mut field[at..at + V::LEN]);
        }
        at + keep.to_bitmask().count_ones() as usize
    }
}

/// The filling of one frame. It can be stopped before any pass, and goes on from there.
pub(super) struct Filling<W> {
    rows: Vec<Row>,
    queues: Vec<Queue<W>>,
    /// The queues above this one are empty for good, so it cannot wait to fill up.
    top: usize,
    /// The queue in hand, or `None` once all are empty.
    depth: Option<usize>,
    found: u128,
}

impl<W: Word> Filling<W> {
    /// Queues for a board of this side.
    pub(super) fn new(side: u8) -> Self {
        let fields = [[W::default(); CAPACITY + MAX_LANES]; 4];
        Self {
            rows: Vec::new(),
            queues: alloc::vec![Queue { fields, len: 0 }; side.into()],
            top: 0,
            depth: None,
            found: 0,
        }
    }

    /// Begins to count the ways to fill `rows`, once the last count is over.
    pub(super) fn start(&mut self, rows: Vec<Row>) {
        (self.top, self.depth, self.found) = (0, None, rows.is_empty().into());
        let free = rows.iter().fold(0, |free, row| free | row.open);
        if let Some(first) = rows.first()
            && first.open != 0
            && free.count_ones() as usize >= rows.len()
        {
            let queue = &mut self.queues[0];
            for (field, bits) in queue.fields.iter_mut().zip([free, 0, 0, first.open]) {
                field[0] = Word::narrow(bits);
            }
            (queue.len, self.depth) = (1, Some(0));
        }
        self.rows = rows;
    }

    /// Counts, or goes on counting. Each queen placed is a node.
    #[inline(always)]
    pub(super) fn count<S: Simd, V: SimdInt<S, Element = W>>(
        &mut self,
        simd: S,
        meter: &mut Meter,
        fraction: f64,
    ) -> Result<u128, Stopped> {
        let (rows, queues) = (self.rows.as_slice(), self.queues.as_mut_slice());
        while let Some(depth) = self.depth {
            let (last, len) = (rows.len() - 1, queues[depth].len);
            self.depth = if depth == last {
                // One column is left, and the board would not be here if its square were attacked.
                self.found += len as u128;
                queues[depth].len = 0;
                (self.top < last).then(|| depth - 1)
            } else if depth > self.top && len < BATCH {
                Some(depth - 1)
            } else if len == 0 {
                self.top += 1;
                Some(self.top)
            } else {
                // The last nodes of a budget go one by one, so that the smallest budget gets on.
                let boards = match meter.spend(len.min(BATCH) as u64, || Some(fraction)) {
                    Ok(()) => len.min(BATCH),
                    Err(_) => meter.tick().map(|()| 1)?,
                };
                let (above, below) = queues.split_at_mut(depth + 1);
                let ahead = core::array::from_fn(|i| rows[last.min(depth + i)]);
                pass::<S, V>(simd, &mut above[depth], &mut below[0], ahead, boards);
                Some(depth + 1)
            };
        }
        Ok(self.found)
    }
}

/// Places a queen on each of the last `boards` boards of `queue`.
#[inline(always)]
fn pass<S: Simd, V: SimdInt<S, Element: Word>>(
    simd: S,
    queue: &mut Queue<V::Element>,
    children: &mut Queue<V::Element>,
    rows: [Row; LOOKAHEAD + 1],
    boards: usize,
) {
    let zero = V::splat(simd, Word::narrow(0));
    let mut ahead = [(0, zero); LOOKAHEAD];
    for (ahead, pair) in ahead.iter_mut().zip(rows.windows(2)) {
        let open = V::splat(simd, Word::narrow(pair[1].open));
        *ahead = (pair[1].index - pair[0].index, open);
    }
    let (step, next_open) = ahead[0];

    let end = queue.len;
    assert!(end <= CAPACITY);
    zero.store_slice(&mut queue.fields[UNTRIED][end..end + V::LEN]);
    let mut read = end.saturating_sub(boards);
    let (mut kept, mut born) = (read, children.len);
    while read < end {
        let free = V::from_slice(simd, &queue.fields[FREE][read..read + V::LEN]);
        let rising = V::from_slice(simd, &queue.fields[RISING][read..read + V::LEN]);
        let falling = V::from_slice(simd, &queue.fields[FALLING][read..read + V::LEN]);
        let untried = V::from_slice(simd, &queue.fields[UNTRIED][read..read + V::LEN]);
        read += V::LEN;

        let queen = untried & (zero - untried);
        let rest = untried ^ queen;
        kept = queue.pack(
            simd,
            kept,
            [free, rising, falling, rest],
            !rest.simd_eq(zero),
        );

        let free = free ^ queen;
        let (rising, falling) = ((rising | queen) >> step, (falling | queen) << step);
        let safe = free & next_open & !(rising | falling);
        let mut dead = queen.simd_eq(zero) | safe.simd_eq(zero);
        let (mut far_rising, mut far_falling) = (rising, falling);
        for &(step, open) in &ahead[1..] {
            (far_rising, far_falling) = (far_rising >> step, far_falling << step);
            dead |= (free & open & !(far_rising | far_falling)).simd_eq(zero);
        }
        born = children.pack(simd, born, [free, rising, falling, safe], !dead);
    }
    (queue.len, children.len) = (kept, born);
}
