//! Slower and stronger reasoning, for when the search has gone long without a solution.
//!
//! That happens on a few sparse puzzles. One corner of the grid is already impossible, sweeps do
//! not see it, and the search tries every way to fill the rest. Two things end it: a matching finds
//! a house whose cells cannot share out the digits, and trying each candidate in turn finds the
//! corner, wherever it is. It also happens on puzzles of pencil marks alone, whose trees are large.
//! There the same trials find good first guesses.
//!
//! It is rare, so it works on plain arrays and is compiled once for all back ends.

use super::marks::Marks;

/// What a close look at a board decides.
#[expect(clippy::large_enum_variant, reason = "a search allocates nothing")]
pub(super) enum Verdict {
    Impossible,
    Solved,

    /// Guess the first of these boards, and defer the second.
    Guess([Marks; 2]),
}

/// Removes from `marks` each candidate that `narrow` refutes, and chooses the guess that narrows
/// the board most both when it holds and when it fails.
pub(super) fn examine(marks: &mut Marks, narrow: impl Fn(&mut Marks) -> bool) -> Verdict {
    let split = |marks: &Marks, (cell, digit): (usize, u16)| {
        let mut sides = [*marks; 2];
        sides[0][cell] = digit;
        sides[1][cell] ^= digit;
        sides
    };
    let is_open = |marks: &Marks, (cell, digit): (usize, u16)| {
        marks[cell] & digit != 0 && marks[cell] != digit
    };
    while narrow(marks) && houses_match(marks) {
        let (mut size, mut best) = (count(marks), (0, (0, 0)));
        if size == 81 {
            return Verdict::Solved;
        }
        for guess in (0..81 * 9).map(|at| (at / 9, 1 << (at % 9))) {
            if !is_open(marks, guess) {
                continue;
            }
            let mut sides = split(marks, guess);
            match sides.each_mut().map(&narrow) {
                [false, false] => return Verdict::Impossible,
                [true, true] => {
                    let [with, without] = sides.each_ref().map(|side| size - count(side));
                    best = best.max((with * without, guess));
                }
                [holds, _] => {
                    *marks = sides[usize::from(!holds)];
                    size = count(marks);
                }
            }
        }
        if is_open(marks, best.1) {
            return Verdict::Guess(split(marks, best.1));
        }
    }
    Verdict::Impossible
}

/// The number of candidates on the board.
fn count(marks: &Marks) -> u32 {
    marks.iter().map(|cell| cell.count_ones()).sum()
}

/// Whether in every house each cell can have a digit of its own.
fn houses_match(marks: &Marks) -> bool {
    crate::House::classic().all(|(_, cells)| {
        let cells = cells.map(|cell| marks[9 * cell.row() + cell.column()]);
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
