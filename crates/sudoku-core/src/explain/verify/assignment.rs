//! The exact range of a long sum, house by house or group by group.

use alloc::{vec, vec::Vec};
use core::mem::discriminant;

use super::knowledge::Knowledge;
use crate::explain::Equation;
use crate::{Cell, Digit, House};

/// The table of a house has an entry for each set of digits.
const MOST_SIDE: usize = 9;

/// Whether the boxes, the rows, the columns or the disjoint groups cannot make the total, when each
/// of them holds every digit once.
pub(super) fn is_out_of_reach(equation: &Equation, known: &Knowledge<'_>) -> bool {
    let (map, side) = (known.map, known.map.puzzle.side());
    let mut weights = vec![0; known.open.len()];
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
                let Some([low, high]) = range(cells, &weights, known) else {
                    return true;
                };
                (least, most, houses) = (least + low, most + high, houses + 1);
            }
            houses == side && !(least..=most).contains(&equation.total.into())
        })
}

/// The least and the most that a house makes, unless it cannot be filled.
fn range(cells: &[Cell], weights: &[i128], known: &Knowledge<'_>) -> Option<[i128; 2]> {
    // By the set of digits that the first cells hold.
    let mut ranges = vec![None; 1 << cells.len()];
    ranges[0] = Some([0, 0]);
    for used in 0..ranges.len() - 1 {
        let (Some([low, high]), cell) = (ranges[used], cells[used.count_ones() as usize]) else {
            continue;
        };
        for digit in known
            .open(cell)
            .iter()
            .filter(|d| used >> d.index() & 1 == 0)
        {
            let term = weights[known.map.at(cell)] * i128::from(digit.get());
            let range = ranges[used | 1 << digit.index()].get_or_insert([low + term, high + term]);
            *range = [range[0].min(low + term), range[1].max(high + term)];
        }
    }
    ranges.pop()?
}

/// Whether a sum cannot make its total, when it is cut into groups of cells that all differ. Any such
/// cut is sound. This one puts each of `cells` in the first group that it fits, and then the rest.
pub(super) fn groups_miss_total(
    equation: &Equation,
    cells: &[Cell],
    known: &Knowledge<'_>,
) -> bool {
    let (map, one) = (known.map, Digit::from_index(0));
    let mut weights = vec![0; known.open.len()];
    for &(by, cell) in &equation.terms {
        weights[map.at(cell)] += i128::from(by);
    }
    let mut groups: Vec<(i128, Vec<Cell>)> = Vec::new();
    for &cell in cells
        .iter()
        .chain(equation.terms.iter().map(|term| &term.1))
    {
        let weight = core::mem::take(&mut weights[map.at(cell)]);
        let fits = |group: &&mut (i128, Vec<Cell>)| {
            group.0 == weight
                && group
                    .1
                    .iter()
                    .all(|&other| map.conflict((cell, one), (other, one)))
        };
        match groups.iter_mut().find(fits) {
            Some(group) => group.1.push(cell),
            None => groups.extend((weight != 0).then(|| (weight, vec![cell]))),
        }
    }
    let (mut least, mut most, side) = (0, 0, map.puzzle.side());
    for (weight, cells) in &groups {
        let low = first_fit(cells, &mut (0..side), known);
        let Some((low, high)) = low.zip(first_fit(cells, &mut (0..side).rev(), known)) else {
            return true;
        };
        least += (weight * low).min(weight * high);
        most += (weight * low).max(weight * high);
    }
    !(least..=most).contains(&equation.total.into())
}

/// The sum of cells that all differ, when each of `digits`, from 0, is taken if it can be beside those
/// before it. That is the least sum if they rise, and the greatest if they fall.
fn first_fit(
    cells: &[Cell],
    digits: &mut dyn Iterator<Item = usize>,
    known: &Knowledge<'_>,
) -> Option<i128> {
    /// Finds `digit` a cell, and moves others on to make room.
    fn seat(
        digit: Digit,
        seats: &mut [(Cell, Option<Digit>)],
        tried: &mut [bool],
        known: &Knowledge<'_>,
    ) -> bool {
        (0..seats.len()).any(|at| {
            let is_free = known.open(seats[at].0).contains(digit)
                && !core::mem::replace(&mut tried[at], true)
                && seats[at]
                    .1
                    .is_none_or(|other| seat(other, seats, tried, known));
            seats[at].1 = if is_free { Some(digit) } else { seats[at].1 };
            is_free
        })
    }
    let mut seats = Vec::from_iter(cells.iter().map(|&cell| (cell, None)));
    for digit in digits.map(Digit::from_index) {
        seat(digit, &mut seats, &mut vec![false; cells.len()], known);
    }
    seats
        .iter()
        .map(|seat| Some(i128::from(seat.1?.get())))
        .sum()
}
