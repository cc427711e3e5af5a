//! Checks that cells with two digits each could really swap them in any solution.

use alloc::{vec, vec::Vec};

use super::VerifyError;
use super::knowledge::Knowledge;
use crate::rule::Purpose;
use crate::{Candidates, Cell, Rule};

/// Fails unless a solution that gives each cell one of its pair is still one with the others.
///
/// If k cells of a group name each of their digits twice, they name k digits. A solution uses each
/// once and leaves each once, so the swap keeps the group's set of digits.
pub(super) fn check(
    pairs: &[(Cell, Candidates)],
    known: &Knowledge<'_>,
) -> Result<(), VerifyError> {
    let (puzzle, layout) = (known.map.puzzle, known.map.puzzle.layout());
    let fail_at = |cell: Option<Cell>| cell.map_or(Ok(()), |at| Err(VerifyError::NoSwap(Some(at))));
    pairs.first().ok_or(VerifyError::NoSwap(None))?;
    let mut by_cell = vec![None; known.open.len()];
    for &(cell, pair) in pairs {
        known.map.has_cell(cell)?;
        let marks = (puzzle.marks(cell)).unwrap_or(Candidates::up_to(puzzle.side()));
        let free = pair.len() == 2 && pair.is_subset(marks) && puzzle.get(cell).is_none();
        fail_at((by_cell[known.map.at(cell)].replace(pair).is_some() || !free).then_some(cell))?;
    }
    let swapped = |&cell: &Cell| by_cell[known.map.at(cell)];
    let touched = |cells: &[Cell]| cells.iter().copied().find(|at| swapped(at).is_some());
    let keeps_digits = |cells: &[Cell]| {
        let pairs = Vec::from_iter(cells.iter().filter_map(swapped));
        let twice = |digit| pairs.iter().filter(|pair| pair.contains(digit)).count() == 2;
        pairs.iter().all(|pair| pair.iter().all(twice))
    };
    // In a group that is no house, a cell may change to a digit that no other there can hold.
    let disturbs_nobody = |cells: &[Cell]| {
        cells.iter().all(|cell| {
            let mut others = cells.iter().filter(|&other| other != cell);
            let reach = |at: &Cell| known.open(*at) | swapped(at).unwrap_or_default();
            swapped(cell).is_none_or(|pair| others.all(|at| (reach(at) & pair).is_empty()))
        })
    };
    for cells in &known.map.groups {
        let fine = keeps_digits(cells) || cells.len() < puzzle.side() && disturbs_nobody(cells);
        fail_at(touched(cells).filter(|_| !fine))?;
    }
    for rule in puzzle.rules() {
        // The groups have been seen to, and a cage's sum stays with its digits.
        let (cells, only_differ) = (
            rule.scope(layout),
            rule.only_differs(puzzle.setting(Purpose::Search)),
        );
        if !(only_differ || matches!(rule, Rule::Cage { .. }) && keeps_digits(&cells)) {
            fail_at(touched(&cells))?;
        }
    }
    (puzzle.custom_rules()).try_for_each(|rule| fail_at(touched(&rule.cells(layout))))
}
