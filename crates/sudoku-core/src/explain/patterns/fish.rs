//! X-wings, swordfish and jellyfish: a digit's places in some lines lie in as many crossing lines.

use alloc::{vec, vec::Vec};

use super::Sets;
use super::subsets::{Items, tight_sets};
use crate::Digit;
use crate::explain::logic::grid::ones;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{Step, Technique};

/// Finds fish of `size` lines.
pub(crate) fn fish<S: Set>(
    technique: Technique,
    size: usize,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let side = sets.at.geometry.side;
    let mut crossings = vec![0; 2 * side];
    for digit in sets.changed_digits(sink) {
        let places = sets.places_of(digit);
        if places.len() > 2 * size {
            crossings.fill(0);
            for cell in places.iter() {
                let (row, column) = (cell as u32 / side as u32, cell as u32 % side as u32);
                crossings[row as usize] |= 1 << column;
                crossings[side + column as usize] |= 1 << row;
            }
            fish_of(technique, size, sets.at, digit, &crossings, sink)?;
        }
    }
    Ok(())
}

/// `crossings` has for each row the columns in which it has the digit, then the same for each column.
fn fish_of(
    technique: Technique,
    size: usize,
    at: Position<'_>,
    digit: Digit,
    crossings: &[u64],
    sink: &mut Sink<'_>,
) -> Flow {
    let side = at.geometry.side;
    // The first house of each kind.
    for (bases, covers) in [(side, 0), (0, side)] {
        let mut items = Items::new();
        for (n, &line) in crossings[bases..][..side].iter().enumerate() {
            if (2..=size).contains(&(line.count_ones() as usize)) {
                items.push((n, line));
            }
        }
        tight_sets(
            &items,
            (size, size),
            (0, 0),
            sink,
            &mut |base, cover, sink| {
                if ones(cover).all(|n| crossings[covers + n] & !base == 0) {
                    return Ok(());
                }
                let mut step = Step::new(technique);
                for n in ones(base) {
                    at.rest_on_house(&mut step, bases + n, digit);
                }
                for line in ones(cover).map(|n| covers + n) {
                    step.houses.push(at.house(line));
                    for n in ones(crossings[line] & !base) {
                        at.strike(&mut step, &[at.cells_of(line)[n]], digit.into());
                    }
                }
                step.show_fish(digit, Vec::new());
                sink.offer(step)
            },
        )?;
    }
    Ok(())
}
