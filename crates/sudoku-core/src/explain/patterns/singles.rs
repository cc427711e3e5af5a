//! A cell with one candidate, and a digit with one place.

use alloc::vec;

use backtrack::{Meter, Stopped};
use grid_bitset::BitSet;

use super::drafting::only;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::{Geometry, State};
use crate::explain::{Premise, Rating, Step, Technique};
use crate::{Digit, House, Puzzle};

/// The rating of a hidden single outside a box.
const IN_LINE: Rating = Rating::tenths(15);

pub(crate) fn last_cell<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    for unit in at.boxes_first() {
        let mut blanks = unit.cells & at.state.blanks;
        if let Some(cell) = blanks.pop_first()
            && blanks.is_empty()
            && let Some(digit) = at.state.candidates[cell].single()
        {
            let step = single(Technique::LastCell, at, cell, digit, Some(unit.house), sink);
            sink.offer(step)?;
        }
    }
    Ok(())
}

pub(crate) fn hidden_single<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    for unit in at.boxes_first() {
        for (digit, &places) in at.state.places.iter().enumerate() {
            let mut places = places & unit.cells;
            if let Some(cell) = places.pop_first()
                && places.is_empty()
            {
                let (digit, house) = (Digit::from_index(digit), Some(unit.house));
                let mut step = single(Technique::HiddenSingle, at, cell, digit, house, sink);
                if !matches!(unit.house, House::Box(_)) {
                    step.rating = IN_LINE;
                }
                sink.offer(step)?;
                if sink.has_step() {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

pub(crate) fn naked_single<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    for cell in at.state.blanks {
        if let Some(digit) = at.state.candidates[cell].single() {
            let step = single(Technique::NakedSingle, at, cell, digit, None, sink);
            sink.offer(step)?;
        }
    }
    Ok(())
}

/// Places, without a step for each, all hidden singles rated up to `rating`, and naked ones too if it
/// is that high. `puzzle` gives the boxes.
pub(crate) fn fill_singles<const B: usize, const W: usize>(
    puzzle: &Puzzle,
    geometry: &Geometry<B, W>,
    state: &mut State<B, W>,
    rating: Rating,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let side = geometry.side;
    let houses = match (rating >= IN_LINE, puzzle.layout().has_boxes()) {
        (true, _) => &geometry.houses[..],
        (false, true) => &geometry.houses[2 * side..3 * side],
        (false, false) => &[],
    };
    // Each digit's places when it last had no single.
    let mut settled = vec![BitSet::EMPTY; side];
    loop {
        meter.tick()?;
        let blanks = state.blanks;
        if rating >= Technique::NakedSingle.rating() {
            for cell in blanks {
                if let Some(digit) = state.candidates[cell].single() {
                    state.place(geometry, cell, digit);
                }
            }
        }
        for (digit, settled) in settled.iter_mut().enumerate() {
            while *settled != state.places[digit] {
                *settled = state.places[digit];
                for unit in houses {
                    if let Some(cell) = only(state.places[digit] & unit.cells) {
                        state.place(geometry, cell, Digit::from_index(digit));
                    }
                }
            }
        }
        if state.blanks == blanks {
            return Ok(());
        }
    }
}

fn single<const B: usize, const W: usize>(
    technique: Technique,
    at: Position<'_, B, W>,
    cell: usize,
    digit: Digit,
    house: Option<House>,
    sink: &Sink<'_>,
) -> Step {
    let cell = at.geometry.cell(cell);
    let mut step = Step::new(technique);
    step.placements.push((cell, digit));
    if sink.wants_reasons() {
        match house {
            Some(house) => step.rest_on_link(house, digit, vec![cell]),
            None => step.premises.push(Premise::Cell(cell)),
        }
        step.houses.extend(house);
        step.candidates.push((cell, digit));
    }
    step
}
