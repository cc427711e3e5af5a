//! New killer cages: every cell starts as a cage, and neighbours merge.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use super::basics::Basics;
use super::oracle::Oracle;
use crate::{Cell, Puzzle, Rule};

/// Each merge draws the size that it may reach from these. Small cages keep every search short.
const SIZES: [usize; 6] = [2, 2, 3, 3, 3, 4];
/// The size that a cage may reach by taking in a cell that was left alone.
const LARGEST: usize = 5;

/// What shows that the cages leave their cells no other digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proof {
    /// The logic that an ordinary player has.
    Basics,
    /// A search, however hard the puzzle then is.
    Search,
    /// Nothing: givens are added later.
    Givens,
}

/// `puzzle` with cages that `grid` meets, on all the cells that had none.
pub(super) fn cover(
    puzzle: &Puzzle,
    grid: &[u8],
    proof: Proof,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Puzzle, Stopped> {
    let side = puzzle.side();
    // A cage is kept at the index of one of its cells, its owner.
    let mut cages = Vec::from_iter((0..grid.len()).map(|cell| vec![cell]));
    let mut owners = Vec::from_iter(0..grid.len());
    let mut known = puzzle.values.clone();
    for rule in puzzle.rules() {
        if let Rule::Cage { cells, .. } = rule {
            for cell in cells.iter().filter_map(|cell| cell.index(side)) {
                cages[cell].clear();
                known[cell] = grid[cell];
            }
        }
    }
    let basics = (proof == Proof::Basics).then(|| Basics::new(puzzle, &known, grid));
    let across = (0..grid.len())
        .filter(|cell| cell % side != 0)
        .map(|cell| [cell - 1, cell]);
    let mut edges =
        Vec::from_iter(across.chain((side..grid.len()).map(|cell| [cell - side, cell])));
    edges.retain(|edge| edge.iter().all(|&cell| !cages[cell].is_empty()));
    rng.shuffle(&mut edges);
    for is_tidying in [false, true] {
        for edge in &edges {
            meter.tick()?;
            let [a, b] = edge.map(|cell| owners[cell]);
            let size = cages[a].len();
            let limit = match is_tidying {
                false => SIZES[rng.index(SIZES.len())],
                true if size == 1 || cages[b].len() == 1 => LARGEST,
                true => continue,
            };
            let repeats = |&cell: &usize| cages[b].iter().any(|&other| grid[other] == grid[cell]);
            if size + cages[b].len() > limit || cages[a].iter().any(repeats) {
                continue;
            }
            let joining = core::mem::take(&mut cages[b]);
            cages[a].extend(&joining);
            let is_proved = match &basics {
                Some(basics) => basics.solve(&cages, meter)?,
                None if proof == Proof::Givens => true,
                None => Oracle::new(&caged(puzzle, &cages, grid)).count(&known, 2, meter)? == 1,
            };
            if !is_proved {
                cages[b] = cages[a].split_off(size);
            } else {
                joining.into_iter().for_each(|cell| owners[cell] = a);
            }
        }
    }
    Ok(caged(puzzle, &cages, grid))
}

fn caged(puzzle: &Puzzle, cages: &[Vec<usize>], grid: &[u8]) -> Puzzle {
    let mut caged = puzzle.clone();
    for cage in cages.iter().filter(|cage| !cage.is_empty()) {
        let cells = cage
            .iter()
            .map(|&cell| Cell::at(cell, puzzle.side()))
            .collect();
        let sum = Some(cage.iter().map(|&cell| u32::from(grid[cell])).sum());
        (caged.add_rule(Rule::Cage { cells, sum }))
            .expect("the cells are distinct and in the grid");
    }
    caged
}
