//! A cell with one candidate, and a digit with one place.

use alloc::vec;

use backtrack::{Meter, Stopped};

use super::Sets;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::{Geometry, Places, Shape, State};
use crate::explain::width::{Set, by_width};
use crate::explain::{Premise, Rating, Step, Technique};
use crate::{Candidates, Digit, House};

/// The rating of a hidden single outside a box.
const IN_LINE: Rating = Rating::tenths(15);

pub(crate) fn last_cell<S: Set>(sets: &Sets<'_, S>, sink: &mut Sink<'_>) -> Flow {
    for &house in &sets.at.geometry.boxes_first {
        if let Some(cell) = sets.blanks.only_in(&sets.houses[house])
            && let Some(digit) = sets.candidates[cell].single()
        {
            offer(Technique::LastCell, sets.at, cell, digit, Some(house), sink)?;
        }
    }
    Ok(())
}

pub(crate) fn hidden_single<S: Set>(sets: &Sets<'_, S>, sink: &mut Sink<'_>) -> Flow {
    for &house in &sets.at.geometry.boxes_first {
        let cells = &sets.houses[house];
        for (digit, places) in sets.places.iter().enumerate() {
            if let Some(cell) = places.only_in(cells) {
                let digit = Digit::from_index(digit);
                offer(
                    Technique::HiddenSingle,
                    sets.at,
                    cell,
                    digit,
                    Some(house),
                    sink,
                )?;
                if sink.has_step() {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

pub(crate) fn naked_single<S: Set>(sets: &Sets<'_, S>, sink: &mut Sink<'_>) -> Flow {
    for cell in sets.blanks.iter() {
        if let Some(digit) = sets.candidates[cell].single() {
            offer(Technique::NakedSingle, sets.at, cell, digit, None, sink)?;
        }
    }
    Ok(())
}

/// Places, without a step for each, all hidden singles rated up to `rating`, and naked ones too if it
/// is that high.
pub(crate) fn fill_singles(
    geometry: &Geometry,
    state: &mut State,
    rating: Rating,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let houses = match rating >= IN_LINE {
        true => 0..geometry.houses.len(),
        false => 2 * geometry.side..2 * geometry.side + geometry.boxes,
    };
    let naked = rating >= Technique::NakedSingle.rating();
    let cells = (&mut state.candidates[..], &mut state.values[..]);
    by_width!(&geometry.shape, &mut state.places, |shape, places| {
        fill(shape, places, cells, &shape.houses[houses], naked, meter)
    })
}

fn fill<S: Set>(
    shape: &Shape<S>,
    places: &mut Places<S>,
    (candidates, values): (&mut [Candidates], &mut [u8]),
    houses: &[S],
    naked: bool,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    // Each digit's places when it last had no single.
    let mut settled = vec![S::default(); places.digits.len()];
    loop {
        meter.tick()?;
        let blanks = places.blanks.clone();
        if naked {
            for cell in blanks.iter() {
                if let Some(digit) = candidates[cell].single() {
                    places.place(shape, (candidates, values), cell, digit);
                }
            }
        }
        for (digit, settled) in settled.iter_mut().enumerate() {
            while *settled != places.digits[digit] {
                *settled = places.digits[digit].clone();
                for house in houses {
                    if let Some(cell) = places.digits[digit].only_in(house) {
                        places.place(shape, (candidates, values), cell, Digit::from_index(digit));
                    }
                }
            }
        }
        if places.blanks == blanks {
            return Ok(());
        }
    }
}

#[inline(never)]
fn offer(
    technique: Technique,
    at: Position<'_>,
    cell: usize,
    digit: Digit,
    house: Option<usize>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (cell, house) = (at.geometry.cell(cell), house.map(|house| at.house(house)));
    let mut step = Step::new(technique);
    if technique == Technique::HiddenSingle && !matches!(house, Some(House::Box(_))) {
        step.rating = IN_LINE;
    }
    step.placements.push((cell, digit));
    if sink.wants_reasons() {
        match house {
            Some(house) => step.rest_on_link(house, digit, vec![cell]),
            None => step.premises.push(Premise::Cell(cell)),
        }
        step.houses.extend(house);
        step.candidates.push((cell, digit));
    }
    sink.offer(step)
}
