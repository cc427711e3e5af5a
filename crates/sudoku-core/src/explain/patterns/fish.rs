//! X-wings, swordfish and jellyfish: a digit's places in some lines lie in as many crossing lines.

use alloc::{vec, vec::Vec};

use grid_bitset::BitSet;

use super::subsets::{Word, tight_sets};
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::{Step, Technique};

/// Finds fish of `size` lines.
pub(crate) fn fish<const B: usize, const W: usize>(
    technique: Technique,
    size: usize,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let side = at.geometry.side;
    let (rows, columns) = at.geometry.houses[..2 * side].split_at(side);
    // For each row the columns in which it has the digit, then the same for each column.
    let (mut crossings, mut items) = (vec![Word::EMPTY; 2 * side], Vec::new());
    for (digit, places) in at.changed_places(sink) {
        if places.len() <= 2 * size {
            continue;
        }
        crossings.fill(Word::EMPTY);
        for (row, unit) in rows.iter().enumerate() {
            for column in (places & unit.cells).iter().map(|cell| cell - row * side) {
                crossings[row].insert(column);
                crossings[side + column].insert(row);
            }
        }
        for (bases, covers, lines) in [
            (columns, rows, &crossings[side..]),
            (rows, columns, &crossings[..side]),
        ] {
            items.clear();
            items.extend(
                (lines.iter().copied().enumerate())
                    .filter(|(_, line)| (2..=size).contains(&line.len())),
            );
            tight_sets(
                &items,
                (size, size),
                Default::default(),
                sink,
                &mut |base: Word, cover, sink| {
                    let covered =
                        (cover.iter()).fold(BitSet::EMPTY, |all, n| all | covers[n].cells);
                    let struck =
                        (base.iter()).fold(places & covered, |rest, n| rest - bases[n].cells);
                    if struck.is_empty() {
                        return Ok(());
                    }
                    let mut step = Step::new(technique);
                    (base.iter()).for_each(|n| at.rest_on_house(&mut step, &bases[n], digit));
                    step.houses.extend(cover.iter().map(|n| covers[n].house));
                    step.show_fish(digit, Vec::new());
                    at.strike(&mut step, struck, digit.into());
                    sink.offer(step)
                },
            )?;
        }
    }
    Ok(())
}
