//! The blocks of houses that a player adds up, and how the cages lie on each.

use alloc::{vec, vec::Vec};

use smallvec::SmallVec;

use super::grid::{Grid, ones};
use crate::{Cell, House, Puzzle, Rule};

/// The most houses in a block. With more, the rest of a 9×9 grid is the smaller block.
const MOST_HOUSES: usize = 4;

/// Above this side, a block has at most two boxes.
const SMALL_SIDE: usize = 9;

/// Cages with sums that share no cell, and the blocks that they touch.
pub(crate) struct Blocks {
    pub(crate) cages: Vec<(Vec<Cell>, u32)>,
    pub(crate) blocks: Vec<Block>,
}

/// Houses that share no cell: neighbouring rows, columns or boxes, or any one house.
pub(crate) struct Block {
    pub(crate) houses: Vec<House>,
    /// Its cells that are in no cage.
    pub(crate) free: Vec<usize>,
    pub(crate) shares: Vec<Share>,
}

/// A cage's cells on either side of a block's border. Some are inside.
pub(crate) struct Share {
    pub(crate) cage: usize,
    pub(crate) inside: SmallVec<[usize; 5]>,
    pub(crate) outside: SmallVec<[usize; 5]>,
}

impl Blocks {
    /// There are none unless the puzzle has a cage with a sum.
    pub(crate) fn new(puzzle: &Puzzle, grid: &Grid) -> Self {
        let (mut cages, mut owners) = (Vec::new(), vec![None; grid.peers.len()]);
        for rule in puzzle.rules() {
            if let Rule::Cage {
                cells,
                sum: Some(sum),
            } = rule
                && cells.iter().all(|&cell| owners[grid.index(cell)].is_none())
            {
                (cells.iter()).for_each(|&cell| owners[grid.index(cell)] = Some(cages.len()));
                cages.push((cells.clone(), *sum));
            }
        }
        let mut blocks = Vec::new();
        for members in cages
            .first()
            .map_or(Vec::new(), |_| groupings(puzzle, grid))
        {
            let (mut is_inside, mut is_touched) =
                (vec![false; owners.len()], vec![false; cages.len()]);
            let mut block = Block {
                houses: Vec::new(),
                free: Vec::new(),
                shares: Vec::new(),
            };
            for (house, cells) in members.iter().map(|&house| &grid.houses[house]) {
                block.houses.push(*house);
                for &cell in cells {
                    is_inside[cell] = true;
                    match owners[cell] {
                        Some(cage) => is_touched[cage] = true,
                        None => block.free.push(cell),
                    }
                }
            }
            for cage in (0..cages.len()).filter(|&cage| is_touched[cage]) {
                let cells = cages[cage].0.iter().map(|&cell| grid.index(cell));
                let (inside, outside) = cells.partition(|&cell| is_inside[cell]);
                block.shares.push(Share {
                    cage,
                    inside,
                    outside,
                });
            }
            blocks.extend((!block.shares.is_empty()).then_some(block));
        }
        Self { cages, blocks }
    }
}

/// Each block as places among the houses.
pub(crate) fn groupings(puzzle: &Puzzle, grid: &Grid) -> Vec<Vec<usize>> {
    let (side, layout) = (puzzle.side(), puzzle.layout());
    let mut all = Vec::from_iter((0..grid.houses.len()).map(|house| vec![house]));
    for length in 2..=MOST_HOUSES.min(side - 1) {
        let firsts = (0..=side - length).flat_map(|first| [first, side + first]);
        all.extend(firsts.map(|first| Vec::from_iter(first..first + length)));
    }
    // By box, the set of those that border on it.
    let mut neighbours = vec![0_u64; side];
    for cell in layout.cells() {
        for next in [layout.step(cell, 0, 1), layout.step(cell, 1, 0)]
            .into_iter()
            .flatten()
        {
            if let Some((a, b)) = layout.box_of(cell).zip(layout.box_of(next)) {
                neighbours[a] |= 1 << b;
                neighbours[b] |= 1 << a;
            }
        }
    }
    let mut sets = Vec::from_iter((0..side).map(|one| 1_u64 << one));
    for _ in 2..=if side <= SMALL_SIDE { MOST_HOUSES } else { 2 } {
        let mut grown = Vec::new();
        for set in sets {
            let around = ones(set).fold(0, |all, one| all | neighbours[one]);
            for larger in ones(around & !set).map(|next| set | 1 << next) {
                grown.extend((!grown.contains(&larger)).then_some(larger));
            }
        }
        all.extend(
            grown
                .iter()
                .map(|&set| ones(set).map(|n| 2 * side + n).collect()),
        );
        sets = grown;
    }
    all
}
