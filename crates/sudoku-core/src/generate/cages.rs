//! New cages on the whole grid: every cell starts as a cage, and neighbours merge.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use super::Symmetry;
use super::basics::Basics;
use super::goal::Goal;
use super::oracle::Oracle;
use crate::rule::{Recipe, Sample};
use crate::{Cell, Level, Puzzle, Rule, Solution};

/// Each merge draws the size that it may reach from these. Small cages keep every search short.
const SIZES: [usize; 6] = [2, 2, 3, 3, 3, 4];
/// The size that a cage may reach by taking in a cell that was left alone.
const LARGEST: usize = 5;

/// The kind of the cages, and their symmetry.
pub(super) type Style = (Recipe, Symmetry);

/// What shows that the cages leave their cells no other digits.
#[derive(Clone, Copy)]
pub(super) enum Proof<'a> {
    /// The logic that an ordinary player has.
    Basics,
    /// The explainer, within a level.
    Logic(&'a Goal),
    /// A search, however hard the puzzle then is.
    Search,
    /// Nothing: givens are added later.
    Givens,
}

/// One turn through all the borders.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Growing,
    /// Cells that were left alone join a cage.
    Tidying,
    /// For a level whose logic is slow, the others go by an easier one. This goes on until it is met.
    Hardening,
}

/// `puzzle` with cages that `solution` meets, on all the cells that had none.
pub(super) fn cover(
    puzzle: &Puzzle,
    solution: &Solution,
    style: Style,
    proof: Proof<'_>,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Puzzle, Stopped> {
    let mut is_bare = vec![true; puzzle.values.len()];
    for rule in puzzle.rules() {
        if let Rule::Cage { cells, .. } = rule {
            for cell in cells.iter().filter_map(|cell| cell.index(puzzle.side())) {
                is_bare[cell] = false;
            }
        }
    }
    merge(puzzle, &is_bare, solution, style, proof, rng, meter)
}

/// `puzzle` with other cages in place of those on two cells in a row or column, and on their images. Those of `template` stay.
pub(super) fn recut(
    puzzle: &Puzzle,
    template: &Puzzle,
    solution: &Solution,
    style: Style,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Puzzle, Stopped> {
    let (side, mut open) = (puzzle.side(), puzzle.clone());
    let first = rng.index(side * side);
    let next = [
        first - first % side + (first + 1) % side,
        (first + side) % (side * side),
    ];
    let mut chosen = style.1.images(first, side).to_vec();
    chosen.extend(style.1.images(next[rng.index(2)], side));
    let mut is_bare = vec![false; side * side];
    for rule in puzzle.rules() {
        if let Rule::Cage { cells, .. } | Rule::KenKen { cells, .. } = rule {
            let cells = cells.iter().filter_map(|cell| cell.index(side));
            if cells.clone().any(|cell| chosen.contains(&(cell as u16))) && !template.has_rule(rule)
            {
                cells.for_each(|cell| is_bare[cell] = true);
                open.remove_rule(rule);
            }
        }
    }
    merge(&open, &is_bare, solution, style, Proof::Givens, rng, meter)
}

/// `puzzle` with cages on the cells that are bare.
fn merge(
    puzzle: &Puzzle,
    is_bare: &[bool],
    solution: &Solution,
    (recipe, symmetry): Style,
    proof: Proof<'_>,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Puzzle, Stopped> {
    let (side, grid) = (puzzle.side(), solution.values());
    // A cage is kept at the index of one of its cells, its owner.
    let mut cages = Vec::from_iter((0..grid.len()).map(|cell| vec![cell]));
    let mut owners = Vec::from_iter(0..grid.len());
    let mut known = puzzle.values.clone();
    for cell in (0..grid.len()).filter(|&cell| !is_bare[cell]) {
        cages[cell].clear();
        known[cell] = grid[cell];
    }
    let basics = matches!(proof, Proof::Basics).then(|| Basics::new(puzzle, &known, grid));
    let across = (0..grid.len())
        .filter(|cell| cell % side != 0)
        .map(|cell| [cell - 1, cell]);
    let mut edges =
        Vec::from_iter(across.chain((side..grid.len()).map(|cell| [cell - side, cell])));
    edges.retain(|edge| edge.iter().all(|&cell| !cages[cell].is_empty()));
    rng.shuffle(&mut edges);
    let quick = match proof {
        Proof::Logic(goal) if goal.is_slow() => Some(goal.up_to(Level::Medium)),
        _ => None,
    };
    let passes = [Pass::Growing, Pass::Tidying, Pass::Hardening];
    let mut is_hard_enough = false;
    for &pass in &passes[..2 + usize::from(quick.is_some())] {
        for edge in &edges {
            meter.tick()?;
            let [a, b] = edge.map(|cell| owners[cell]);
            let limit = match pass {
                Pass::Growing => SIZES[rng.index(SIZES.len())],
                Pass::Tidying if cages[a].len() == 1 || cages[b].len() == 1 => LARGEST,
                Pass::Hardening if !is_hard_enough => LARGEST,
                _ => continue,
            };
            // Each merge, with the size of the cage before it.
            let mut merged = Vec::new();
            let [from, to] = edge.map(|cell| symmetry.images(cell, side));
            let fits = from.into_iter().zip(to).all(|(from, to)| {
                let [a, b] = [from, to].map(|cell| owners[usize::from(cell)]);
                if a == b {
                    return !merged.is_empty();
                }
                let sizes = [a, b].map(|cage| cages[cage].len());
                let repeats =
                    |&cell: &usize| cages[b].iter().any(|&other| grid[other] == grid[cell]);
                if sizes.contains(&0) || sizes[0] + sizes[1] > limit || cages[a].iter().any(repeats)
                {
                    return false;
                }
                let joining = core::mem::take(&mut cages[b]);
                joining.iter().for_each(|&cell| owners[cell] = a);
                cages[a].extend(joining);
                merged.push((a, b, sizes[0]));
                true
            });
            let is_proved = fits
                && match (proof, &basics) {
                    (_, Some(basics)) => basics.solve(&cages, meter)?,
                    (Proof::Logic(goal), _) => {
                        // A cell on its own is quicker to take as a given.
                        let mut trial = caged(puzzle, &cages, 2, grid, recipe);
                        for cage in cages.iter().filter(|cage| cage.len() == 1) {
                            trial.values[cage[0]] = grid[cage[0]];
                        }
                        let quick = quick.as_ref().filter(|_| pass != Pass::Hardening);
                        let is_met = quick.unwrap_or(goal).is_met(&trial, solution, meter)?;
                        is_hard_enough = quick.is_none() && is_met == Some(true);
                        is_met.is_some()
                    }
                    (Proof::Search, _) => {
                        let oracle = Oracle::new(&caged(puzzle, &cages, 1, grid, recipe));
                        oracle.count(&known, 2, meter)? == 1
                    }
                    _ => true,
                };
            for (a, b, size) in merged.into_iter().rev().filter(|_| !is_proved) {
                cages[b] = cages[a].split_off(size);
                cages[b].iter().for_each(|&cell| owners[cell] = b);
            }
        }
    }
    Ok(caged(puzzle, &cages, 1, grid, recipe))
}

/// `puzzle` with the cages of at least so many cells.
fn caged(
    puzzle: &Puzzle,
    cages: &[Vec<usize>],
    least: usize,
    grid: &[u8],
    recipe: Recipe,
) -> Puzzle {
    let (mut caged, side) = (puzzle.clone(), puzzle.side());
    for cage in cages.iter().filter(|cage| cage.len() >= least) {
        let rule = (recipe.clue)(Sample {
            cells: &Vec::from_iter(cage.iter().map(|&cell| Cell::at(cell, side))),
            digits: &Vec::from_iter(cage.iter().map(|&cell| grid[cell])),
            top: side as u8,
        });
        (caged.add_rule(rule.expect("no digit repeats")))
            .expect("the cells are distinct and in the grid");
    }
    caged
}
