//! Pointing and claiming: a digit's places in one house all lie in another.

use core::mem::discriminant;

use super::drafting::{only, several};
use crate::Digit;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::Unit;
use crate::explain::{Step, Technique};

/// Finds pointing, claiming, or the direct form of either.
pub(crate) fn locked<const B: usize, const W: usize>(
    technique: Technique,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    use Technique::{DirectClaiming, DirectPointing, Pointing};
    let in_box = matches!(technique, Pointing | DirectPointing);
    let (lines, rest) = at.geometry.houses.split_at(2 * at.geometry.side);
    let (boxes, extra) = rest.split_at(at.boxes().len());
    let bases = if in_box { [boxes, &[]] } else { [lines, extra] };
    for (digit, places) in at
        .changed_places(sink)
        .filter(|(_, places)| !places.is_empty())
    {
        for base in bases[0].iter().chain(bases[1]) {
            if !several(places & base.cells) {
                continue;
            }
            for cover in at.houses_around(places & base.cells) {
                let struck = (places & cover.cells) - base.cells;
                if struck.is_empty() {
                    continue;
                }
                if !matches!(technique, DirectPointing | DirectClaiming) {
                    let mut step = draft(technique, at, base, cover, digit);
                    at.strike(&mut step, struck, digit.into());
                    sink.offer(step)?;
                    continue;
                }
                // The single must show in a house of the base's kind.
                for other in &at.geometry.houses {
                    if discriminant(&other.house) == discriminant(&base.house)
                        && !struck.is_disjoint(other.cells)
                        && let Some(cell) = only((places & other.cells) - struck)
                    {
                        let mut step = draft(technique, at, base, cover, digit);
                        at.rest_on_house(&mut step, other, digit);
                        step.placements.push((at.geometry.cell(cell), digit));
                        sink.offer(step)?;
                    }
                }
            }
        }
    }
    Ok(())
}

fn draft<const B: usize, const W: usize>(
    technique: Technique,
    at: Position<'_, B, W>,
    base: &Unit<B, W>,
    cover: &Unit<B, W>,
    digit: Digit,
) -> Step {
    let mut step = Step::new(technique);
    at.rest_on_house(&mut step, base, digit);
    step.houses.push(cover.house);
    step
}
