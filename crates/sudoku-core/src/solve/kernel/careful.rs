//! Slower and stronger reasoning, for when the search has gone long without a solution.
//!
//! That happens on a few sparse puzzles. One corner of the grid is already impossible, sweeps do
//! not see it, and the search tries every way to fill the rest. Two things end it: a matching finds
//! a house whose cells cannot share out the digits, and trying each candidate in turn finds the
//! corner, wherever it is.

use super::board::{Board, Place, Stored};
use super::lanes::{Single, sum};

/// What a close look at a board decides.
pub(super) enum Verdict {
    Impossible,
    Solved,
    /// Candidates were removed, and the board needs another look.
    Narrowed,
    /// Guess this digit in this cell.
    Guess(Place, u16),
}

/// Removes from `stored`, which is narrowed, each candidate that a sweep refutes, and chooses the
/// guess that narrows the board most both when it holds and when it fails.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn examine<V: Single>(token: V::Token, stored: &mut Stored) -> Verdict {
    if !houses_match(stored) {
        return Verdict::Impossible;
    }
    let size = count(Board::<V>::load(token, stored));
    let (mut best, mut verdict) = (0, Verdict::Solved);
    for place in (0..81).map(Place::of) {
        'digits: for digit in (0..9).map(|bit| 1 << bit) {
            let digits = stored.get(place);
            if digits & digit == 0 || digits == digit {
                continue;
            }
            let mut without = *stored;
            let with = without.split::<V>(token, place, digit);
            let mut score = 1;
            for (holds, mut side) in [(true, with), (false, Board::load(token, &without))] {
                if !side.narrow() {
                    *stored = if holds { without } else { with.store() };
                    // Whatever was chosen so far may be settled by this.
                    (best, verdict) = (u32::MAX, Verdict::Narrowed);
                    continue 'digits;
                }
                score *= size - count(side) + 1;
            }
            if score > best {
                (best, verdict) = (score, Verdict::Guess(place, digit));
            }
        }
    }
    verdict
}

/// The number of candidates on the board.
#[cfg_attr(not(unoptimised), inline(always))]
fn count<V: Single>(board: Board<V>) -> u32 {
    let mut cells = board.0;
    let one = cells[0][0].splat(1);
    let mut total = one.splat(0);
    for _ in 0..9 {
        total = total + sum(each!(r => sum(each!(c => one.without(cells[r][c].is_zero())))));
        cells = each!(r => each!(c => cells[r][c].rest()));
    }
    let lanes = total.store();
    (0..9).map(|n| u32::from(lanes[n / 3 * 4 + n % 3])).sum()
}

/// Whether in every house each cell can have a digit of its own.
fn houses_match(stored: &Stored) -> bool {
    crate::House::classic().all(|(_, cells)| {
        let cells = cells.map(|cell| stored.get(Place::of(9 * cell.row() + cell.column())));
        let mut owners = [None; 9];
        (0..9).all(|cell| seat(cell, &cells, &mut owners, &mut 0))
    })
}

/// Gives `cell` a digit, moving other cells to other digits if it must (Kuhn's algorithm).
fn seat(cell: usize, cells: &[u16; 9], owners: &mut [Option<usize>; 9], tried: &mut u16) -> bool {
    while cells[cell] & !*tried != 0 {
        let digit = (cells[cell] & !*tried).trailing_zeros() as usize;
        *tried |= 1 << digit;
        if owners[digit].is_none_or(|owner| seat(owner, cells, owners, tried)) {
            owners[digit] = Some(cell);
            return true;
        }
    }
    false
}
