//! For every cell of a classic puzzle, the digits that appear in some solution.
//!
//! Each search is for a solution in which one cell has a digit not yet seen there. A solution vouches
//! for a digit in every cell, and so spares many later searches. A pool would start those all the
//! same, which costs more than it gains.

use backtrack::{Meter, Stopped};

use super::kernel::{self, Marks, Paused, Start, candidates_of};
use super::{Backend, SolveError};
use crate::Solution;

/// With no more solutions than this, it is quicker to list them than to ask about each cell.
const FEW: usize = 24;

/// Narrows `open`, each cell's candidates, to those of the solutions.
pub(super) fn digits(
    backend: Backend,
    mut open: Marks,
    meter: &mut Meter,
) -> Result<Marks, Stopped> {
    let (mut seen, mut search) = ([0; 81], Paused::new(backend, Start::Marks(&open)));
    for _ in 0..FEW {
        match search.next(meter)? {
            Some(solution) => see(&mut seen, &solution),
            None => return Ok(seen),
        }
    }
    kernel::narrow(backend, &mut open);
    for at in 0..81 {
        while open[at] != seen[at] {
            let mut unseen = open;
            unseen[at] ^= seen[at];
            match kernel::solve_any(backend, Start::Marks(&unseen), meter) {
                Ok(solution) => see(&mut seen, &solution),
                Err(SolveError::Stopped(reason)) => return Err(reason),
                Err(_) => open[at] = seen[at],
            }
        }
    }
    Ok(seen)
}

fn see(seen: &mut Marks, solution: &Solution) {
    (seen.iter_mut().zip(solution.values()))
        .for_each(|(seen, &value)| *seen |= candidates_of(value));
}
