//! For every cell, the digits that appear in some solution.

use alloc::{vec, vec::Vec};

use backtrack::Stopped;

use crate::{Candidates, Digit, Solution};

/// Narrows `open`, each cell's candidates, to those of the solutions. `find` gives a solution
/// within some candidates.
///
/// One solution vouches for a digit in every cell, and a digit found impossible stays struck.
pub(super) fn digits(
    mut open: Vec<Candidates>,
    mut find: impl FnMut(&[Candidates]) -> Result<Option<Solution>, Stopped>,
) -> Result<Vec<Candidates>, Stopped> {
    let mut seen = vec![Candidates::EMPTY; open.len()];
    for at in 0..open.len() {
        while !open[at].is_subset(seen[at]) {
            let all = open[at];
            open[at] = all - seen[at];
            let Some(solution) = find(&open)? else {
                if seen[at].is_empty() {
                    return Ok(seen);
                }
                open[at] = seen[at];
                break;
            };
            open[at] = all;
            (seen.iter_mut().zip(solution.values()))
                .for_each(|(seen, &v)| seen.extend(Digit::new(v)));
        }
    }
    Ok(seen)
}
