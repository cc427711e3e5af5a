//! Pointing and claiming: a digit's places in one house all lie in another.

use core::mem::discriminant;

use super::Sets;
use crate::Digit;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{Step, Technique};

/// Finds pointing, claiming, or the direct form of either.
pub(crate) fn locked<S: Set>(
    technique: Technique,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    use Technique::{DirectClaiming, DirectPointing, Pointing};
    let (at, lines) = (sets.at, 2 * sets.at.geometry.side);
    let boxes = lines..lines + at.geometry.boxes;
    let bases = match technique {
        Pointing | DirectPointing => [boxes, 0..0],
        _ => [0..lines, boxes.end..sets.houses.len()],
    };
    for digit in sets.changed_digits(sink) {
        let places = sets.places_of(digit);
        if places.is_empty() {
            continue;
        }
        for base in bases[0].clone().chain(bases[1].clone()) {
            let within = places.and(&sets.houses[base]);
            if !within.has_more_than(1) {
                continue;
            }
            for cover in sets.houses_around(&within) {
                let struck = places.and(&sets.houses[cover]).minus(&within);
                if struck.is_empty() {
                    continue;
                }
                let found = Locked {
                    technique,
                    base,
                    cover,
                    digit,
                };
                if !matches!(technique, DirectPointing | DirectClaiming) {
                    found.offer_removals(at, &struck.list(), sink)?;
                    continue;
                }
                // The single must show in a house of the base's kind.
                let (kind, left) = (discriminant(&at.house(base)), places.minus(&struck));
                for (other, cells) in sets.houses.iter().enumerate() {
                    if !struck.is_disjoint(cells)
                        && discriminant(&at.house(other)) == kind
                        && let Some(cell) = left.only_in(cells)
                    {
                        found.offer_single(at, other, cell, sink)?;
                    }
                }
            }
        }
    }
    Ok(())
}

struct Locked {
    technique: Technique,
    base: usize,
    cover: usize,
    digit: Digit,
}

impl Locked {
    fn draft(&self, at: Position<'_>) -> Step {
        let mut step = Step::new(self.technique);
        at.rest_on_house(&mut step, self.base, self.digit);
        step.houses.push(at.house(self.cover));
        step
    }

    fn offer_removals(&self, at: Position<'_>, struck: &[usize], sink: &mut Sink<'_>) -> Flow {
        let mut step = self.draft(at);
        at.strike(&mut step, struck, self.digit.into());
        sink.offer(step)
    }

    fn offer_single(
        &self,
        at: Position<'_>,
        house: usize,
        cell: usize,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let mut step = self.draft(at);
        at.rest_on_house(&mut step, house, self.digit);
        step.placements.push((at.geometry.cell(cell), self.digit));
        sink.offer(step)
    }
}
