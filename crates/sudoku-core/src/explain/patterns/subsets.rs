//! Naked and hidden subsets: as many cells of a house as digits, bound to each other.

use alloc::vec::Vec;

use grid_bitset::BitSet;

use super::drafting::{only, several, two_up_to};
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::Unit;
use crate::explain::{Pattern, Step, Technique};
use crate::{Candidates, Digit};

/// Digits or lines, by index.
pub(super) type Word = BitSet<64, 1>;

pub(super) fn word(digits: Candidates) -> Word {
    Word::from_words([digits.bits()])
}

pub(super) fn digits(word: Word) -> Candidates {
    Candidates::from_bits(word.words()[0])
}

/// Takes a choice of keys, and the union of their sets.
type Found<'f, const K: usize, const KW: usize, const B: usize, const W: usize> =
    dyn FnMut(BitSet<K, KW>, BitSet<B, W>, &mut Sink<'_>) -> Flow + 'f;

/// Gives `found` each way to add `more` of `items` to those `chosen` so that the union of their sets
/// has exactly `size` members. An item is a key and a set.
pub(super) fn tight_sets<const K: usize, const KW: usize, const B: usize, const W: usize>(
    items: &[(usize, BitSet<B, W>)],
    (more, size): (usize, usize),
    (chosen, union): (BitSet<K, KW>, BitSet<B, W>),
    sink: &mut Sink<'_>,
    found: &mut Found<'_, K, KW, B, W>,
) -> Flow {
    if items.len() < more {
        return Ok(());
    }
    sink.tick()?;
    for (n, &(key, set)) in items[..=items.len() - more].iter().enumerate() {
        let (grown, members) = ((chosen.with(key), union | set), (union | set).len());
        if more > 1 && members <= size {
            tight_sets(&items[n + 1..], (more - 1, size), grown, sink, found)?;
        } else if members == size {
            found(grown.0, grown.1, sink)?;
        }
    }
    Ok(())
}

/// Finds `size` cells of a house with as many candidates between them.
pub(crate) fn naked_subset<const B: usize, const W: usize>(
    technique: Technique,
    size: usize,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (small, mut items) = (at.cells_with_up_to(size), Vec::new());
    let changed = at.changed_cells(sink) & small;
    for unit in (at.boxes_first()).filter(|unit| !unit.cells.is_disjoint(changed)) {
        items.clear();
        items.extend(
            (small & unit.cells)
                .iter()
                .map(|cell| (cell, word(at.state.candidates[cell]))),
        );
        tight_sets(
            &items,
            (size, size),
            Default::default(),
            sink,
            &mut |cells, union, sink| {
                let victims = at.places_of_any(digits(union)) - cells;
                let houses = || {
                    at.houses_around(cells)
                        .filter(|unit| !victims.is_disjoint(unit.cells))
                };
                // Cells that share two houses make one step, which clears both.
                if houses().last().is_none_or(|last| last.house != unit.house) {
                    return Ok(());
                }
                let mut step = Step::new(technique);
                at.rest_on_cells(&mut step, cells);
                step.show(subset(at, cells, digits(union)));
                for unit in houses() {
                    step.houses.push(unit.house);
                    at.strike(&mut step, victims & unit.cells, digits(union));
                }
                sink.offer(step)
            },
        )?;
    }
    Ok(())
}

/// Finds `size` digits with as many places in a house between them, or the direct form of that.
pub(crate) fn hidden_subset<const B: usize, const W: usize>(
    technique: Technique,
    size: usize,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let direct = matches!(
        technique,
        Technique::DirectHiddenPair | Technique::DirectHiddenTriple
    );
    let mut items = Vec::new();
    let changed = at.changed_cells(sink);
    for unit in at.boxes_first() {
        if unit.cells.is_disjoint(changed) || (unit.cells & at.state.blanks).len() <= size {
            continue;
        }
        items.clear();
        let places = at.state.places.iter().map(|&places| places & unit.cells);
        items.extend(
            places
                .enumerate()
                .filter(|&(_, places)| two_up_to(places, size)),
        );
        tight_sets(
            &items,
            (size, size),
            Default::default(),
            sink,
            &mut |chosen, cells, sink| {
                let hidden = digits(chosen);
                let all = (cells.iter()).fold(hidden, |all, cell| all | at.state.candidates[cell]);
                if direct {
                    for digit in all - hidden {
                        let places = at.places_of(digit) & unit.cells;
                        if let Some(cell) = only(places - cells).filter(|_| several(places)) {
                            let mut step = draft(technique, at, unit, hidden.iter().chain([digit]));
                            step.show(subset(at, cells, hidden));
                            step.placements.push((at.geometry.cell(cell), digit));
                            sink.offer(step)?;
                        }
                    }
                } else if all != hidden {
                    let mut step = draft(technique, at, unit, hidden.iter());
                    step.show(subset(at, cells, hidden));
                    at.strike(&mut step, cells, all - hidden);
                    sink.offer(step)?;
                }
                Ok(())
            },
        )?;
    }
    Ok(())
}

fn subset<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    cells: BitSet<B, W>,
    digits: Candidates,
) -> Pattern {
    let cells = at.geometry.cells(cells);
    Pattern::Subset { cells, digits }
}

fn draft<const B: usize, const W: usize>(
    technique: Technique,
    at: Position<'_, B, W>,
    unit: &Unit<B, W>,
    digits: impl Iterator<Item = Digit>,
) -> Step {
    let mut step = Step::new(technique);
    digits.for_each(|digit| at.rest_on_house(&mut step, unit, digit));
    step.houses.push(unit.house);
    step
}
