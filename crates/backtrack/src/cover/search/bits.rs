//! Bit sets over the options, for problems with few items and no multiplicities.
//!
//! A node is the set of options still *live*. Taking an option clears the sets of its items from
//! it, and there is nothing to undo. To choose an item, all are counted at once, one to a lane:
//!
//! ```text
//!               item a   item b   ...  item h
//! word 0:       popcount(options of the item & live[0])
//! word 1:     + popcount(options of the item & live[1])    the least lane wins
//! ```
//!
//! Deep in the tree few options are live and few items open. Where a subtree is likely to repay
//! it, they are packed into a smaller *submatrix*.

use alloc::vec;
use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::set_up::reserve;
use super::state::{Node, State};
use super::{Matrix, SetUpMeter};
use crate::Stopped;

const LANES: usize = 8;
const WORDS: usize = 4;
/// The bits of 256 options. Sets are made of whole blocks.
type Block = [u64; WORDS];
const BLOCK: usize = 64 * WORDS;
/// In a lane's rank: its item is covered, or it has none.
const CLOSED: u64 = 1 << 62;
/// The most blocks in the sets of the first submatrix: 8 MiB.
const MOST_BLOCKS: usize = 1 << 18;
/// Below this many options on one item, their square hardly matters.
const MANY_OPTIONS: u64 = 1 << 11;

/// From this cost of a count, all the items with one option are noted, to spare further counts.
const COSTLY: usize = 16;

/// One block of the sets of eight items, by word and then by item.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Tile([[u64; LANES]; WORDS]);

/// Some options and open items, numbered afresh in their old order.
#[derive(Default)]
struct Submatrix {
    /// The depth of the node that it was made for.
    depth: usize,
    blocks: usize,
    /// The option of each bit.
    options: Vec<u32>,
    /// For each column, the options that have it.
    sets: Vec<Block>,
    /// The sets of the open items again, by group of lanes and then by block.
    tiles: Vec<Tile>,
    /// For each lane its item, and perhaps `CLOSED`. One more lane takes the writes for all others.
    ranks: Vec<u64>,
    /// For each lane, `live options << 32 | rank` at the last count.
    scores: Vec<[u64; LANES]>,
    /// What a count costs.
    cost: usize,
    /// The lane of each item.
    lanes: Vec<u32>,
    /// The live options of each node on the path, from `depth` down.
    live: Vec<Block>,
}

impl Submatrix {
    /// Lays out `self.options`, and the items in `self.ranks`.
    fn fill(
        &mut self,
        matrix: &Matrix,
        depth: usize,
        set_up: &mut SetUpMeter,
    ) -> Result<(), Stopped> {
        let (open, blocks) = (self.ranks.len(), self.options.len().div_ceil(BLOCK).max(1));
        (self.depth, self.blocks) = (depth, blocks);
        self.sets.clear();
        self.sets.resize(matrix.columns * blocks, [0; WORDS]);
        let words = self.sets.as_flattened_mut();
        for (at, &option) in self.options.iter().enumerate() {
            set_up.pass(matrix.table.span(option).len())?;
            let (words, bit) = (&mut words[at / 64..], 1 << (at % 64));
            for entry in matrix.table.option(option) {
                words[entry.item() * blocks * WORDS] |= bit;
                if let Some(pair) = entry.colour() {
                    words[pair as usize * blocks * WORDS] |= bit;
                }
            }
        }

        let groups = open.div_ceil(LANES);
        self.tiles.resize(groups * blocks, Tile::default());
        self.scores.resize(groups, [0; LANES]);
        self.cost = cost(open, self.options.len());
        self.lanes.clear();
        self.lanes
            .resize(matrix.table.kinds.len(), (groups * LANES) as u32);
        for (lane, &item) in self.ranks.iter().enumerate() {
            self.lanes[item as usize] = lane as u32;
            let set = &self.sets[item as usize * blocks..][..blocks];
            for (tile, block) in self.tiles[lane / LANES * blocks..].iter_mut().zip(set) {
                for (row, &word) in tile.0.iter_mut().zip(block) {
                    row[lane % LANES] = word;
                }
            }
        }
        self.ranks.resize(groups * LANES + 1, CLOSED);
        // Each choice closes an item.
        self.live.resize((open + 1) * blocks, [0; WORDS]);
        self.live[..blocks].fill([!0; WORDS]);
        let words = &mut self.live.as_flattened_mut()[..blocks * WORDS];
        for (at, word) in words.iter_mut().enumerate() {
            let spare = (64 * (at + 1)).saturating_sub(self.options.len());
            *word = word.unbounded_shr(spare as u32);
        }
        Ok(())
    }

    #[inline(always)]
    fn live(&self, depth: usize) -> &[Block] {
        &self.live[(depth - self.depth) * self.blocks..][..self.blocks]
    }

    /// Scores the lanes at the node at `depth`, and returns the least score.
    #[inline(always)]
    fn fewest<S: Simd>(&mut self, simd: S, depth: usize) -> u64 {
        match self.options.len().div_ceil(64) {
            1 => self.score::<S, 1>(simd, depth),
            2 => self.score::<S, 2>(simd, depth),
            3 => self.score::<S, 3>(simd, depth),
            _ => self.score::<S, WORDS>(simd, depth),
        }
    }

    /// As `fewest`, where only the first `USED` words of a block hold options.
    #[inline(always)]
    fn score<S: Simd, const USED: usize>(&mut self, simd: S, depth: usize) -> u64 {
        let blocks = if USED < WORDS { 1 } else { self.blocks };
        let live = &self.live[(depth - self.depth) * blocks..][..blocks];
        let mut least = u64x8::splat(simd, CLOSED);
        let mut tiles = self.tiles.as_slice();
        for (&ranks, scores) in self
            .ranks
            .as_chunks::<LANES>()
            .0
            .iter()
            .zip(&mut self.scores)
        {
            let mut sum = u64x8::splat(simd, 0);
            for (tile, live) in tiles[..blocks].iter().zip(live) {
                for (&row, &word) in tile.0[..USED].iter().zip(live) {
                    sum += (u64x8::simd_from(simd, row) & u64x8::splat(simd, word)).count_ones();
                }
            }
            tiles = &tiles[blocks..];
            let score = (sum << 32) | u64x8::simd_from(simd, ranks);
            *scores = score.into();
            least = least.min(score);
        }
        least.reduce_min()
    }

    /// Lists the open items that had one option at the last count.
    #[inline(always)]
    fn list_units(&self, units: &mut Vec<u32>) {
        for scores in self.scores.as_flattened().chunks(64) {
            let mut ones = 0_u64;
            for (lane, score) in scores.iter().enumerate() {
                ones |= u64::from(score >> 32 == 1) << lane;
            }
            while ones != 0 {
                units.push(scores[ones.trailing_zeros() as usize] as u32);
                ones &= ones - 1;
            }
        }
    }

    /// Pushes the live options of `item` at the node at `depth`.
    #[inline(always)]
    fn push_choices(&self, item: usize, depth: usize, out: &mut Vec<u32>) {
        let live = self.live(depth);
        let set = &self.sets[item * live.len()..][..live.len()];
        for (block, (set, live)) in set.iter().zip(live).enumerate() {
            // Visiting only the words that hold something saves mispredicted branches.
            let mut filled = 0_u32;
            for word in 0..WORDS {
                filled |= u32::from(set[word] & live[word] != 0) << word;
            }
            while filled != 0 {
                let word = filled.trailing_zeros() as usize % WORDS;
                self.push_options(block * WORDS + word, set[word] & live[word], out);
                filled &= filled - 1;
            }
        }
    }

    /// Pushes the options of the bits in `word`, the word at position `at` of a set.
    #[inline(always)]
    fn push_options(&self, at: usize, mut word: u64, out: &mut Vec<u32>) {
        while word != 0 {
            out.push(self.options[64 * at + word.trailing_zeros() as usize]);
            word &= word - 1;
        }
    }
}

/// The vectors that it takes to count the options of the items.
pub(super) fn cost(items: usize, options: usize) -> usize {
    let unit = if options > BLOCK { BLOCK } else { 64 };
    items.div_ceil(LANES) * (options.next_multiple_of(unit) / 64)
}

/// The sizes of the subtrees that start at one depth.
#[derive(Clone, Copy, Default)]
struct Forecast {
    /// The node count when the path's node at this depth was reached.
    since: u64,
    /// A running mean of their nodes.
    nodes: u64,
}

pub(super) struct Bits {
    submatrix: Submatrix,
    /// The submatrices of the nodes above it, and submatrices to be used again.
    above: Vec<Submatrix>,
    spare: Vec<Submatrix>,
    forecasts: Vec<Forecast>,
    /// The nodes at which the items were counted.
    nodes: u64,
    /// Items that have at most one option, unless they have been covered since.
    units: Vec<u32>,
    /// The mean entries of an option.
    length: usize,
}

impl Bits {
    /// Whether a node is likely to cost less here than in sparse sets.
    pub(super) fn suits(matrix: &Matrix) -> bool {
        let options = u64::from(matrix.table.options()).max(1);
        let blocks = options.div_ceil(BLOCK as u64);
        if !matrix.is_exact || blocks * matrix.columns as u64 > MOST_BLOCKS as u64 {
            return false;
        }
        // Every choice passes over all the sets, which is quadratic if one item has most options.
        if 3 * matrix.most_options(MANY_OPTIONS) > 2 * options {
            return false;
        }
        // Sparse sets pay for each entry of each option that a choice removes.
        let entries = matrix.table.entries.len() as u64;
        let (length, height) = (entries / options, entries / matrix.columns.max(1) as u64);
        let removed = length * (length * height).min(options);
        blocks * matrix.primaries as u64 <= 512 + 8 * removed
    }

    pub(super) fn new(matrix: &Matrix, set_up: &mut SetUpMeter) -> Result<Self, Stopped> {
        let mut submatrix = Submatrix {
            options: reserve(matrix.table.options() as usize)?,
            ranks: (0..matrix.primaries as u64).collect(),
            ..Submatrix::default()
        };
        submatrix.options.extend(0..matrix.table.options());
        submatrix.fill(matrix, 0, set_up)?;
        Ok(Self {
            length: matrix.table.entries.len() / submatrix.options.len().max(1),
            submatrix,
            above: Vec::new(),
            spare: Vec::new(),
            forecasts: vec![Forecast::default(); matrix.primaries + 1],
            nodes: 0,
            units: Vec::new(),
        })
    }

    /// Packs the node at `depth` into a submatrix of its own, if its subtree should repay that.
    #[inline(always)]
    fn consider_packing(&mut self, matrix: &Matrix, depth: usize) {
        let (submatrix, nodes) = (&self.submatrix, self.forecasts[depth].nodes);
        if nodes < 4 || submatrix.depth == depth {
            return;
        }
        let mut options = 0;
        for word in submatrix.live(depth).as_flattened() {
            options += word.count_ones() as usize;
        }
        let open = submatrix
            .ranks
            .iter()
            .filter(|&&rank| rank < CLOSED)
            .count();
        let packed = cost(open, options);
        if 2 * packed > submatrix.cost {
            return;
        }
        // Both are in the time that it takes to count a vector.
        let saving = (submatrix.cost - packed) as u64;
        let price = options * self.length + (matrix.columns / 2 + open) * options.div_ceil(BLOCK);
        if nodes.saturating_mul(saving) > 2 * price as u64 {
            self.pack(matrix, depth);
        }
    }

    #[inline(never)]
    fn pack(&mut self, matrix: &Matrix, depth: usize) {
        let mut packed = self.spare.pop().unwrap_or_default();
        packed.options.clear();
        for (at, &word) in self.submatrix.live(depth).as_flattened().iter().enumerate() {
            self.submatrix.push_options(at, word, &mut packed.options);
        }
        let ranks = &self.submatrix.ranks[..self.submatrix.ranks.len() - 1];
        packed.ranks.clear();
        packed
            .ranks
            .extend(ranks.iter().filter(|&&rank| rank < CLOSED));
        if packed
            .fill(matrix, depth, &mut SetUpMeter::new(None))
            .is_ok()
        {
            self.above
                .push(core::mem::replace(&mut self.submatrix, packed));
        }
    }
}

impl<S: Simd> State<S> for Bits {
    #[inline(always)]
    fn branch(&mut self, simd: S, matrix: &Matrix, depth: usize, out: &mut Vec<u32>) -> Node {
        let submatrix = &mut self.submatrix;
        while let Some(item) = self.units.pop() {
            if submatrix.ranks[submatrix.lanes[item as usize] as usize] < CLOSED {
                let start = out.len();
                submatrix.push_choices(item as usize, depth, out);
                return if out.len() == start {
                    Node::Dead
                } else {
                    Node::Open
                };
            }
        }
        self.nodes += 1;
        let least = submatrix.fewest(simd, depth);
        let (options, item) = (least >> 32, least as u32 as usize);
        if options == 0 {
            return Node::Dead;
        }
        if least >= CLOSED {
            return Node::Solved;
        }
        submatrix.push_choices(item, depth, out);
        if options > 1 {
            self.consider_packing(matrix, depth);
        } else if submatrix.cost >= COSTLY {
            submatrix.list_units(&mut self.units);
        }
        Node::Open
    }

    #[inline(always)]
    fn descend(&mut self, matrix: &Matrix, depth: usize, choice: u32) {
        self.forecasts[depth + 1].since = self.nodes;
        let submatrix = &mut self.submatrix;
        let (blocks, entries) = (submatrix.blocks, matrix.table.option(choice));
        for entry in entries {
            submatrix.ranks[submatrix.lanes[entry.item()] as usize] |= CLOSED;
        }
        let (parent, child) =
            submatrix.live[(depth - submatrix.depth) * blocks..].split_at_mut(blocks);
        for (block, (child, parent)) in child.iter_mut().zip(parent).enumerate() {
            let mut live = *parent;
            for entry in entries {
                let mut clash = submatrix.sets[entry.item() * blocks + block];
                if let Some(pair) = entry.colour() {
                    clash = without(clash, submatrix.sets[pair as usize * blocks + block]);
                }
                live = without(live, clash);
            }
            *child = live;
        }
    }

    #[inline(always)]
    fn ascend(&mut self, matrix: &Matrix, depth: usize, choices: &[u32]) {
        self.units.clear();
        for (below, &choice) in choices.iter().enumerate().rev() {
            let forecast = &mut self.forecasts[depth + below + 1];
            forecast.nodes = (7 * forecast.nodes + (self.nodes - forecast.since) + 4) / 8;
            if self.submatrix.depth > depth + below
                && let Some(above) = self.above.pop()
            {
                self.spare
                    .push(core::mem::replace(&mut self.submatrix, above));
            }
            let submatrix = &mut self.submatrix;
            for entry in matrix.table.option(choice) {
                submatrix.ranks[submatrix.lanes[entry.item()] as usize] &= !CLOSED;
            }
        }
    }

    #[inline(always)]
    fn drop_options(&mut self, depth: usize, is_useless: impl Fn(u32) -> bool) {
        let submatrix = &mut self.submatrix;
        let kept = submatrix
            .options
            .partition_point(|&option| !is_useless(option));
        let live =
            &mut submatrix.live[(depth - submatrix.depth) * submatrix.blocks..][..submatrix.blocks];
        if let Some((word, rest)) = live.as_flattened_mut()[kept / 64..].split_first_mut() {
            *word &= (1 << (kept % 64)) - 1;
            rest.fill(0);
        }
    }
}

#[inline(always)]
fn without(a: Block, b: Block) -> Block {
    [a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]]
}
