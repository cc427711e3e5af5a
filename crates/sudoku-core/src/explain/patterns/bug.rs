//! The bivalue universal grave: but for a few extras, every blank cell has two candidates and every
//! digit two places in a house.

use alloc::vec::Vec;

use super::deadly::{deadly, swaps_are_deadly};
use super::drafting::only;
use crate::explain::Technique;
use crate::explain::sink::{Flow, Position, Sink};

pub(crate) fn bug<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    if !swaps_are_deadly(at) {
        return Ok(());
    }
    let exits = at.state.blanks - at.cells_with_up_to(2);
    let mut grave = at.state.places.clone();
    let crowded = |places| {
        let in_houses = at
            .geometry
            .houses
            .iter()
            .map(move |unit| unit.cells & places);
        in_houses.filter(|places| !matches!(places.len(), 0 | 2))
    };
    let one_digit = grave
        .iter()
        .filter(|&&places| crowded(places).next().is_some())
        .take(2)
        .count()
        == 1;
    for places in &mut grave {
        // A crowded house shows an extra if only one of its places can be that.
        for crowd in crowded(*places) {
            if one_digit || only(crowd & exits).is_some() {
                *places -= crowd & exits;
            }
        }
        if crowded(*places).next().is_some() {
            return Ok(());
        }
    }
    let pair = |cell: usize| {
        let digits = at.state.candidates[cell].iter();
        (
            cell,
            digits
                .filter(|digit| grave[digit.index()].contains(cell))
                .collect::<crate::Candidates>(),
        )
    };
    let pairs: Vec<_> = at.state.blanks.iter().map(pair).collect();
    if pairs.iter().any(|(_, pair)| pair.len() != 2) {
        return Ok(());
    }
    deadly(Technique::Bug, &pairs, at, sink)
}
