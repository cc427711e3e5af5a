//! The exact range of a long sum, house by house.

use alloc::{vec, vec::Vec};
use core::mem::discriminant;

use super::world::World;
use crate::explain::Equation;
use crate::{Cell, House};

/// The table of a house has an entry for each set of digits.
const MOST_SIDE: usize = 9;

/// Whether the boxes, the rows, the columns or the disjoint groups cannot make the total, when each
/// of them holds every digit once.
pub(super) fn is_out_of_reach(equation: &Equation, world: &World<'_>) -> bool {
    let (map, side) = (world.map, world.map.puzzle.side());
    let mut weights = vec![0; world.open.len()];
    for &(by, cell) in &equation.terms {
        weights[map.at(cell)] += i128::from(by);
    }
    let kinds = [House::Box, House::Row, House::Column, House::DisjointGroup];
    side <= MOST_SIDE
        && kinds.into_iter().any(|kind| {
            let is_alike =
                |one: &&(House, Vec<Cell>)| discriminant(&one.0) == discriminant(&kind(0));
            let (mut least, mut most, mut houses) = (0, 0, 0);
            for (_, cells) in map.houses.iter().filter(is_alike) {
                let Some([low, high]) = range(cells, &weights, world) else {
                    return true;
                };
                (least, most, houses) = (least + low, most + high, houses + 1);
            }
            houses == side && !(least..=most).contains(&equation.total.into())
        })
}

/// The least and the most that a house makes, unless it cannot be filled.
fn range(cells: &[Cell], weights: &[i128], world: &World<'_>) -> Option<[i128; 2]> {
    // By the set of digits that the first cells hold.
    let mut ranges = vec![None; 1 << cells.len()];
    ranges[0] = Some([0, 0]);
    for used in 0..ranges.len() - 1 {
        let (Some([low, high]), cell) = (ranges[used], cells[used.count_ones() as usize]) else {
            continue;
        };
        for digit in world
            .open(cell)
            .iter()
            .filter(|d| used >> d.index() & 1 == 0)
        {
            let term = weights[world.map.at(cell)] * i128::from(digit.get());
            let range = ranges[used | 1 << digit.index()].get_or_insert([low + term, high + term]);
            *range = [range[0].min(low + term), range[1].max(high + term)];
        }
    }
    ranges.pop()?
}
