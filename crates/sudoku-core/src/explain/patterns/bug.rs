//! The bivalue universal grave: but for a few extras, every blank cell has two candidates and every
//! digit two places in a house.

use alloc::vec::Vec;

use super::deadly::{deadly, swaps_are_deadly};
use crate::explain::Technique;
use crate::explain::logic::grid::ones;
use crate::explain::sink::{Flow, Position, Sink};
use crate::{Candidates, Digit};

pub(crate) fn bug(at: Position<'_>, sink: &mut Sink<'_>) -> Flow {
    if !swaps_are_deadly(at) {
        return Ok(());
    }
    let (candidates, digits) = (&at.state.candidates, Candidates::up_to(at.geometry.side));
    let is_crowded = |marks: &[Candidates], digit: Digit, cells: &[usize]| {
        let places = cells.iter().filter(|&&cell| marks[cell].contains(digit));
        !matches!(places.count(), 0 | 2)
    };
    let has_crowd = |marks: &[Candidates], digit| {
        (at.geometry.houses.iter()).any(|house| is_crowded(marks, digit, &house.1))
    };
    let crowded = digits.iter().filter(|&digit| has_crowd(candidates, digit));
    let one_digit = crowded.take(2).count() == 1;
    let mut grave = candidates.clone();
    for digit in digits {
        for (house, (_, cells)) in at.geometry.houses.iter().enumerate() {
            let crowd = at.places_in(house, digit.into());
            if matches!(crowd.count_ones(), 0 | 2) {
                continue;
            }
            // A crowded house shows an extra if only one of its places can be that.
            let is_exit = |&n: &usize| candidates[cells[n]].len() != 2;
            let exits = ones(crowd)
                .filter(is_exit)
                .fold(0_u64, |bits, n| bits | 1 << n);
            if one_digit || exits.is_power_of_two() {
                for n in ones(exits) {
                    grave[cells[n]].remove(digit);
                }
            }
        }
        if has_crowd(&grave, digit) {
            return Ok(());
        }
    }
    let pairs = Vec::from_iter(at.state.blanks().iter().map(|&cell| (cell, grave[cell])));
    if pairs.iter().any(|(_, pair)| pair.len() != 2) {
        return Ok(());
    }
    deadly(Technique::Bug, &pairs, at, sink)
}
