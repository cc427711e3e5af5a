//! Checks that innies and outies are what some houses and cages really leave over.

use alloc::vec;

use super::VerifyError;
use super::world::Map;
use crate::explain::Leftover;
use crate::{Cell, Rule};

/// The houses and the outies must cover each cell as often as the cages and the innies do.
pub(super) fn check(leftover: &Leftover, map: &Map<'_>) -> Result<(), VerifyError> {
    let side = map.puzzle.side() as i64;
    let (mut balances, mut difference) = (vec![0_i64; map.puzzle.cells().len()], 0);
    let mut enter = |cells: &[Cell], amount| {
        (cells.iter()).try_for_each(|&cell| {
            map.has_cell(cell)
                .map(|()| balances[map.at(cell)] += amount)
        })
    };
    for &house in &leftover.houses {
        enter(map.house(house)?, 1)?;
        difference += (1..=side).sum::<i64>();
    }
    for rule in &leftover.cages {
        match rule {
            Rule::Cage {
                cells,
                sum: Some(sum),
            } if map.puzzle.has_rule(rule) => {
                enter(cells, -1)?;
                difference -= i64::from(*sum);
            }
            _ => return Err(VerifyError::NoRule(rule.name().into())),
        }
    }
    enter(&leftover.innies, -1)?;
    enter(&leftover.outies, 1)?;
    let is_balanced = difference == leftover.difference && balances.iter().all(|&left| left == 0);
    is_balanced.then_some(()).ok_or(VerifyError::NoLeftover)
}

/// Whether `values`, in reading order, make the difference or leave one of the cells blank.
pub(super) fn allows(leftover: &Leftover, map: &Map<'_>, values: &[u8]) -> bool {
    let digit = |&cell: &Cell| Some(i64::from(values[map.at(cell)])).filter(|&value| value != 0);
    let sum = |cells: &[Cell]| cells.iter().map(digit).sum::<Option<i64>>();
    (sum(&leftover.innies).zip(sum(&leftover.outies)))
        .is_none_or(|(innies, outies)| innies - outies == leftover.difference)
}
