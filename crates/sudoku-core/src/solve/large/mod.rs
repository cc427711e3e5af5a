//! A few solutions of a large grid, from several searches that take turns.
//!
//! The tree search goes first, and ends most puzzles within its short allowance. After that, a
//! [`Walk`] and a complete search alternate, and each round is twice as long as the last. The
//! complete search is clause learning, or the tree search again where that is not to be had. Turns
//! are counted in nodes, never in time, so the result is the same on every run.

mod colouring;
#[cfg(feature = "sat")]
mod sat;
mod walk;

use alloc::vec::Vec;
use core::cell::RefCell;

use backtrack::{Budget, Count, Meter, Stopped};

use super::general::{Compiled, Paused};
use super::{SolveError, Witnesses};
use crate::{Puzzle, Solution};
use colouring::Colouring;
use walk::Walk;

/// Below this side the tree search needs no help.
const MIN_SIDE: usize = 13;
/// The most solutions that are kept, to tell new ones from old.
const MAX_WANTED: u128 = 1000;
/// The nodes of the tree search's first turn, and those it gets on top for each solution wanted.
const FIRST_TURN: (u64, u64) = (1000, 20);

/// The different solutions found so far.
struct Found {
    solutions: Vec<Solution>,
    wanted: usize,
}

impl Found {
    fn is_full(&self) -> bool {
        self.solutions.len() >= self.wanted
    }

    /// Says whether the solution is new.
    fn add(&mut self, solution: Solution) -> bool {
        let is_new = !self.solutions.contains(&solution);
        self.solutions.extend(is_new.then_some(solution));
        is_new
    }
}

/// What the searches came to: as many solutions as were wanted, or all, unless they were stopped.
pub(super) struct Outcome {
    found: Found,
    end: Result<(), Stopped>,
}

impl Outcome {
    /// Looks for `wanted` solutions. `None` if the puzzle is better left to the tree search.
    pub(super) fn of(puzzle: &Puzzle, wanted: u128, budget: &Budget) -> Option<Self> {
        let suits = puzzle.side() >= MIN_SIDE && (1..=MAX_WANTED).contains(&wanted);
        (suits && Colouring::expresses(puzzle)).then(|| {
            let mut found = Found {
                solutions: Vec::new(),
                wanted: wanted as usize,
            };
            let end = Compiled::within(puzzle, budget).and_then(|compiled| {
                take_turns(puzzle, &compiled, &mut found, &RefCell::new(budget.meter()))
            });
            Self { found, end }
        })
    }

    /// The first solution, if no second was found.
    pub(super) fn solution(mut self) -> Result<Solution, SolveError> {
        self.end?;
        match &self.found.solutions[..] {
            [first, second, ..] => Err(SolveError::Many(Witnesses::new(first, second))),
            _ => self.found.solutions.pop().ok_or(SolveError::NoSolution),
        }
    }

    pub(super) fn count(self) -> Count {
        let found = self.found.solutions.len() as u128;
        match self.end {
            Err(reason) => Count::Stopped { found, reason },
            Ok(()) if self.found.is_full() => Count::AtLeast(found),
            Ok(()) => Count::Exact(found),
        }
    }
}

fn take_turns(
    puzzle: &Puzzle,
    compiled: &Compiled,
    found: &mut Found,
    meter: &RefCell<Meter>,
) -> Result<(), Stopped> {
    let mut tree = compiled
        .search(puzzle.start(), &Budget::unlimited())
        .solutions();
    let first_turn = FIRST_TURN.0 + FIRST_TURN.1 * found.wanted as u64;
    if tree_turn(&mut tree, first_turn, found, &mut meter.borrow_mut())? {
        return Ok(());
    }
    let Some(candidates) = compiled.settle(puzzle.start(), &mut meter.borrow_mut())? else {
        return Ok(());
    };
    let grid = Colouring::new(puzzle, candidates);
    let mut walk = Walk::new(&grid);
    // The more candidates a cell has, the better the walk does against the complete search.
    let spare = grid
        .candidates
        .iter()
        .map(|digits| digits.len() as u64 - 1)
        .sum::<u64>();
    let looseness = (spare / grid.candidates.len() as u64).clamp(1, 16);
    #[cfg(feature = "sat")]
    let mut clauses = None;
    let mut nodes = 4 * grid.candidates.len() as u64;
    loop {
        while let Some(solution) = walk.run(nodes * looseness / 2, &mut meter.borrow_mut())? {
            if !found.add(solution) {
                break;
            }
            if found.is_full() {
                return Ok(());
            }
        }
        nodes = nodes.saturating_mul(2).min(1 << 58);
        #[cfg(feature = "sat")]
        {
            if clauses.is_none() {
                clauses = Some(sat::Clauses::new(&grid, meter)?);
            }
            if let Some(Some(clauses)) = &mut clauses {
                if clauses.run(nodes, found)? || found.is_full() {
                    return Ok(());
                }
                continue;
            }
        }
        if tree_turn(&mut tree, nodes / 8, found, &mut meter.borrow_mut())? {
            return Ok(());
        }
    }
}

/// Goes on with the tree search for at most `nodes`, and says whether the job is done.
fn tree_turn(
    tree: &mut Paused,
    nodes: u64,
    found: &mut Found,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    // One node at a time, so that all the searches draw on the one meter.
    let one_node = Budget::unlimited().nodes(1);
    for _ in 0..nodes {
        meter.tick()?;
        match tree.resume(&one_node).next() {
            None => return Ok(true),
            Some(Ok(solution)) => _ = found.add(solution),
            Some(Err(_)) => {}
        }
        if found.is_full() {
            return Ok(true);
        }
    }
    Ok(false)
}
