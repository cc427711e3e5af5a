//! The plain eliminations of one added rule, as a step.

use alloc::vec::Vec;

use super::sink::{Flow, Position, Sink};
use super::{Premise, Step, Technique, sums};
use crate::propagate::{Bits, Part, Place, Source};
use crate::{Candidates, Cell, Rule};

pub(super) fn eliminations<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let Some(parts) = &at.geometry.parts else {
        return Ok(());
    };
    let cells = open_digits(at);
    if cells.contains(&0) {
        return Ok(());
    }
    for part in &parts.parts {
        sink.tick()?;
        let mut forbidden = parts.forbidden(part, &cells);
        // The search's quick test of a cage misses a digit whose partners are gone.
        if forbidden.is_empty()
            && let Source::Rule(Rule::Cage { sum: Some(sum), .. }) = part.source
        {
            forbidden = sums::of_cage(at.geometry, &cells, &part.places, sum);
        }
        if !forbidden.is_empty() {
            sink.offer(step(part, &forbidden, at.geometry.side))?;
        }
    }
    Ok(())
}

/// Each cell's candidates, or its digit if it is filled.
pub(super) fn open_digits<const B: usize, const W: usize>(at: Position<'_, B, W>) -> Vec<Bits> {
    let mut cells = Vec::from_iter(at.state.candidates.iter().map(|digits| digits.bits()));
    for (digit, holders) in at.state.placed.iter().enumerate() {
        holders.iter().for_each(|cell| cells[cell] = 1 << digit);
    }
    cells
}

/// The step rests on the rule, and on each of the part's cells holding a digit.
pub(super) fn step(part: &Part, forbidden: &[(Place, Bits)], side: usize) -> Step {
    let cell = |place: Place| Cell::at(place.into(), side);
    let mut step = Step::new(Technique::RuleElimination);
    step.premises.push(match &part.source {
        Source::Rule(rule) => Premise::Rule(rule.clone()),
        Source::Custom(name) => Premise::CustomRule(name.clone()),
    });
    (step.premises).extend(part.places.iter().map(|&place| Premise::Cell(cell(place))));
    for &(place, digits) in forbidden {
        let digits = Candidates::from_bits(digits).iter();
        (step.removals).extend(digits.map(|digit| (cell(place), digit)));
    }
    step
}
