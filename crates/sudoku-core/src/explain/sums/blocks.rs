//! The blocks of houses that a player adds up, and how the cages lie on each.

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

use crate::{Cell, House, Puzzle, Rule};

/// The most houses in a block. With more, the rest of a 9×9 grid is the smaller block.
const MOST_HOUSES: usize = 4;

/// Above this side, a block has at most two boxes.
const SMALL_SIDE: usize = 9;

/// Cages with sums that share no cell, and the blocks that they touch.
#[derive(Debug)]
pub(crate) struct Blocks {
    pub(super) cages: Vec<(Vec<Cell>, u32)>,
    pub(super) blocks: Vec<Block>,
}

/// Houses that share no cell: neighbouring rows, columns or boxes, or any one house.
#[derive(Debug)]
pub(super) struct Block {
    pub(super) houses: Vec<House>,
    /// Its cells that are in no cage.
    pub(super) free: Vec<usize>,
    pub(super) shares: Vec<Share>,
}

/// A cage's cells on either side of a block's border. Some are inside.
#[derive(Debug)]
pub(super) struct Share {
    pub(super) cage: usize,
    pub(super) inside: Vec<usize>,
    pub(super) outside: Vec<usize>,
}

impl Blocks {
    /// There are none unless the puzzle has a cage with a sum.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let side = puzzle.side();
        let index = |cell: &Cell| cell.row() * side + cell.column();
        let (mut cages, mut owners) = (Vec::new(), vec![None; side * side]);
        for rule in puzzle.rules() {
            if let Rule::Cage {
                cells,
                sum: Some(sum),
            } = rule
                && cells.iter().all(|cell| owners[index(cell)].is_none())
            {
                (cells.iter()).for_each(|cell| owners[index(cell)] = Some(cages.len()));
                cages.push((cells.clone(), *sum));
            }
        }
        if cages.is_empty() {
            return None;
        }
        let houses = puzzle.houses();
        let block = |members: Vec<usize>| {
            let cells = members.iter().flat_map(|&house| &houses[house].1);
            let cells = BTreeSet::from_iter(cells.map(index));
            let share = |cage: usize| {
                let (inside, outside) = cages[cage]
                    .0
                    .iter()
                    .map(index)
                    .partition(|at| cells.contains(at));
                Share {
                    cage,
                    inside,
                    outside,
                }
            };
            let touched = BTreeSet::from_iter(cells.iter().filter_map(|&at| owners[at]));
            Block {
                houses: members.iter().map(|&house| houses[house].0).collect(),
                free: (cells.iter().copied().filter(|&at| owners[at].is_none())).collect(),
                shares: touched.into_iter().map(share).collect(),
            }
        };
        let blocks = groupings(puzzle, houses.len()).into_iter().map(block);
        let blocks = blocks.filter(|block| !block.shares.is_empty()).collect();
        Some(Self { cages, blocks })
    }
}

/// Each block as places in [`Puzzle::houses`], which has `count`.
pub(in crate::explain) fn groupings(puzzle: &Puzzle, count: usize) -> Vec<Vec<usize>> {
    let (side, layout) = (puzzle.side(), puzzle.layout());
    let mut all = Vec::from_iter((0..count).map(|house| vec![house]));
    for length in 2..=MOST_HOUSES.min(side - 1) {
        let firsts = (0..=side - length).flat_map(|first| [first, side + first]);
        all.extend(firsts.map(|first| Vec::from_iter(first..first + length)));
    }
    let mut borders = BTreeSet::new();
    for cell in layout.cells() {
        let nexts = [layout.step(cell, 0, 1), layout.step(cell, 1, 0)];
        let pair = |next| layout.box_of(cell).zip(layout.box_of(next));
        let pairs = nexts.into_iter().flatten().filter_map(pair);
        borders.extend(pairs.flat_map(|(a, b)| [(a, b), (b, a)]));
    }
    let mut sets = BTreeSet::from_iter(borders.iter().map(|border| BTreeSet::from([border.0])));
    for _ in 2..=if side <= SMALL_SIDE { MOST_HOUSES } else { 2 } {
        let mut grown = BTreeSet::new();
        for set in &sets {
            for (_, next) in (borders.iter()).filter(|(a, b)| set.contains(a) && !set.contains(b)) {
                grown.insert(BTreeSet::from_iter(set.iter().chain([next]).copied()));
            }
        }
        all.extend(
            grown
                .iter()
                .map(|set| set.iter().map(|n| 2 * side + n).collect()),
        );
        sets = grown;
    }
    all
}
