//! Naked and hidden subsets: as many cells of a house as digits, bound to each other.

use arrayvec::ArrayVec;

use super::Sets;
use super::drafting::pick;
use crate::explain::logic::grid::ones;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{Pattern, Step, Technique};
use crate::{Candidates, Digit};

/// Each is a key below 64 and a set. Both stand for digits, lines, or places in a list of cells.
pub(super) type Items = ArrayVec<(usize, u64), 64>;

/// Takes a choice of keys, and the union of their sets.
type Found<'f> = dyn FnMut(u64, u64, &mut Sink<'_>) -> Flow + 'f;

/// Gives `found` each way to add `more` of `items` to those `chosen` so that the union of their sets
/// has exactly `size` members.
pub(super) fn tight_sets(
    items: &[(usize, u64)],
    (more, size): (usize, usize),
    (chosen, union): (u64, u64),
    sink: &mut Sink<'_>,
    found: &mut Found<'_>,
) -> Flow {
    if items.len() < more {
        return Ok(());
    }
    sink.tick()?;
    for (n, &(key, set)) in items[..=items.len() - more].iter().enumerate() {
        let grown = (chosen | 1 << key, union | set);
        let members = grown.1.count_ones() as usize;
        if more > 1 && members <= size {
            tight_sets(&items[n + 1..], (more - 1, size), grown, sink, found)?;
        } else if members == size {
            found(grown.0, grown.1, sink)?;
        }
    }
    Ok(())
}

/// Finds `size` cells of a house with as many candidates between them.
pub(crate) fn naked_subset<S: Set>(
    technique: Technique,
    size: usize,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let small = sets.cells_with_up_to(size);
    let changed = sets.changed_cells(sink).and(&small);
    let mut cells = ArrayVec::<usize, 64>::new();
    for &house in &sets.at.geometry.boxes_first {
        if !changed.is_disjoint(&sets.houses[house]) {
            cells.clear();
            for cell in small.and(&sets.houses[house]).iter() {
                cells.push(cell);
            }
            if cells.len() >= size {
                naked_among(technique, size, sets.at, house, &cells, sink)?;
            }
        }
    }
    Ok(())
}

fn naked_among(
    technique: Technique,
    size: usize,
    at: Position<'_>,
    house: usize,
    cells: &[usize],
    sink: &mut Sink<'_>,
) -> Flow {
    let mut items = Items::new();
    add_candidates(at, cells, &mut items);
    tight_sets(
        &items,
        (size, size),
        (0, 0),
        sink,
        &mut |chosen, union, sink| {
            let (cells, digits) = (pick(cells, chosen), Candidates::from_bits(union));
            let mut step = Step::new(technique);
            if !clear_houses(at, &mut step, house, &cells, digits) {
                return Ok(());
            }
            at.rest_on_cells(&mut step, &cells);
            step.show(subset(at, &cells, digits));
            sink.offer(step)
        },
    )
}

/// Adds the candidates of at most 64 cells, each under its place in that list.
#[inline]
pub(super) fn add_candidates(at: Position<'_>, cells: &[usize], items: &mut Items) {
    for (n, &cell) in cells.iter().enumerate() {
        items.push((n, at.state.candidates[cell].bits()));
    }
}

/// Has `step` strike `digits` from the other cells of the houses around `cells`. Cells that share two
/// houses make one step, which clears both: so it says whether `house` is the last that loses any.
pub(super) fn clear_houses(
    at: Position<'_>,
    step: &mut Step,
    house: usize,
    cells: &[usize],
    digits: Candidates,
) -> bool {
    let mut last = None;
    for around in at.houses_around(cells) {
        let before = step.removals.len();
        for &cell in at.cells_of(around) {
            if !(at.state.candidates[cell] & digits).is_empty() && !cells.contains(&cell) {
                at.strike(step, &[cell], digits);
            }
        }
        if step.removals.len() > before {
            step.houses.push(at.house(around));
            last = Some(at.house(around));
        }
    }
    last == Some(at.house(house))
}

/// Finds `size` digits with as many places in a house between them, or the direct form of that.
pub(crate) fn hidden_subset<S: Set>(
    technique: Technique,
    size: usize,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let changed = sets.changed_cells(sink);
    for &house in &sets.at.geometry.boxes_first {
        let cells = &sets.houses[house];
        if cells.is_disjoint(&changed) || !cells.and(sets.blanks).has_more_than(size) {
            continue;
        }
        let mut few = 0;
        for places in sets.places.iter().rev() {
            few = few << 1 | u64::from(places.shares_up_to(cells, size));
        }
        if few.count_ones() as usize >= size {
            hidden_among(
                technique,
                size,
                sets.at,
                house,
                Candidates::from_bits(few),
                sink,
            )?;
        }
    }
    Ok(())
}

fn hidden_among(
    technique: Technique,
    size: usize,
    at: Position<'_>,
    house: usize,
    digits: Candidates,
    sink: &mut Sink<'_>,
) -> Flow {
    let direct = matches!(
        technique,
        Technique::DirectHiddenPair | Technique::DirectHiddenTriple
    );
    let (mut items, all_cells) = (Items::new(), at.cells_of(house));
    add_places(at, house, digits, &mut items);
    tight_sets(
        &items,
        (size, size),
        (0, 0),
        sink,
        &mut |chosen, union, sink| {
            let (hidden, mut others) = (Candidates::from_bits(chosen), Candidates::EMPTY);
            for n in ones(union) {
                others |= at.state.candidates[all_cells[n]] - hidden;
            }
            let draft = |last: Option<Digit>| {
                let mut step = Step::new(technique);
                for digit in hidden.iter().chain(last) {
                    at.rest_on_house(&mut step, house, digit);
                }
                step.houses.push(at.house(house));
                step.show(subset(at, &pick(all_cells, union), hidden));
                step
            };
            if direct {
                for digit in others {
                    let left = at.places_in(house, digit.into()) & !union;
                    if left.is_power_of_two() {
                        let mut step = draft(Some(digit));
                        let cell = all_cells[left.trailing_zeros() as usize];
                        step.placements.push((at.geometry.cell(cell), digit));
                        sink.offer(step)?;
                    }
                }
            } else if !others.is_empty() {
                let mut step = draft(None);
                at.strike(&mut step, &pick(all_cells, union), others);
                sink.offer(step)?;
            }
            Ok(())
        },
    )
}

/// Adds the places in `house` of each of `digits` that has any.
#[inline]
pub(super) fn add_places(at: Position<'_>, house: usize, digits: Candidates, items: &mut Items) {
    for digit in digits {
        match at.places_in(house, digit.into()) {
            0 => {}
            places => items.push((digit.index(), places)),
        }
    }
}

fn subset(at: Position<'_>, cells: &[usize], digits: Candidates) -> Pattern {
    let cells = at.geometry.cells(cells);
    Pattern::Subset { cells, digits }
}
