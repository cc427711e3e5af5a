//! ALS-XZ. An almost locked set is n cells of a house with n + 1 candidates, so it lacks just one.
//!
//! If only one of two such sets can hold x, the other holds all its other digits. Any z that they
//! share is then in one of them. With two digits like x, both sets hold all their other digits.

use alloc::{vec, vec::Vec};

use grid_bitset::BitSet;

use super::{each, rest_on, seeing_all};
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::{AlmostLockedSet, Pattern, Step, Technique};
use crate::{Candidates, House};

/// The most candidates of a set. No set of a 9×9 grid has more.
const MOST_DIGITS: usize = 9;

struct Set<const B: usize, const W: usize> {
    house: House,
    cells: BitSet<B, W>,
    digits: Candidates,
}

pub(crate) fn als_xz<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let mut sets = Vec::new();
    collect(at, &mut sets, sink)?;
    // The smallest sets come first, and a set in two houses counts once.
    sets.sort_by_key(|set| (set.cells.len(), set.cells.words()));
    sets.dedup_by_key(|set| set.cells);
    for (n, second) in sets.iter().enumerate() {
        for first in &sets[..n] {
            if (first.digits & second.digits).len() > 1 {
                sink.tick()?;
                link(at, [first, second]).map_or(Ok(()), |step| sink.offer(step))?;
            }
        }
    }
    Ok(())
}

fn collect<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sets: &mut Vec<Set<B, W>>,
    sink: &mut Sink<'_>,
) -> Flow {
    for unit in &at.geometry.houses {
        let blanks = unit.cells & at.state.blanks;
        let mut pending = vec![(BitSet::EMPTY, Candidates::EMPTY, blanks)];
        while let Some((cells, digits, mut rest)) = pending.pop() {
            sink.tick()?;
            if digits.len() == cells.len() + 1 {
                let house = unit.house;
                sets.push(Set {
                    house,
                    cells,
                    digits,
                });
            }
            while let Some(cell) = rest.pop_first() {
                let digits = digits | at.state.candidates[cell];
                if digits.len() <= MOST_DIGITS {
                    pending.push((cells.with(cell), digits, rest));
                }
            }
        }
    }
    Ok(())
}

fn link<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    [first, second]: [&Set<B, W>; 2],
) -> Option<Step> {
    let (places, shared) = (&at.state.places, first.digits & second.digits);
    let restricted = Candidates::from_iter(shared.iter().filter(|digit| {
        let [here, there] = [first, second].map(|set| set.cells & places[digit.index()]);
        seeing_all(at, here, there) == there
    }));
    let both = first.cells | second.cells;
    // Each of these digits stands somewhere in the cells beside it.
    let held: &[_] = match restricted.len() {
        1 => &[(both, shared - restricted)],
        2 => &[
            (both, restricted),
            (first.cells, first.digits - restricted),
            (second.cells, second.digits - restricted),
        ],
        _ => return None,
    };
    let mut step = Step::new(Technique::AlsXz);
    for &(cells, digits) in held {
        for digit in digits {
            let places = places[digit.index()];
            (step.removals).extend(each(
                at,
                seeing_all(at, cells & places, places - both),
                digit,
            ));
        }
    }
    step.removals.first()?;
    rest_on(&mut step, at, first.cells);
    rest_on(&mut step, at, second.cells - first.cells);
    step.houses = vec![first.house, second.house];
    step.houses.dedup();
    let set = |set: &Set<B, W>| AlmostLockedSet {
        cells: at.geometry.cells(set.cells),
        digits: set.digits,
    };
    let sets = vec![set(first), set(second)];
    step.show(Pattern::Sets { sets, restricted });
    Some(step)
}
