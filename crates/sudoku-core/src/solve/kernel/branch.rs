//! Where to guess.
//!
//! A guess splits a cell with two candidates. Proving a solution unique searches both sides, so the
//! best cell is one where either digit sets off much. A sweep reasons about triads, so the score
//! asks which triads a guess would take a digit from:
//!
//! | Points | For |
//! |---|---|
//! | 8 | A candidate that is alone in both triads of the cell. Choosing the other one empties both |
//! | 4 | Both candidates also stand elsewhere in the row and in the column, outside the box |
//! | 1 | Each open peer outside the cell's own two triads, of which there are 16 |
//!
//! On hard puzzles this visits 40% fewer nodes than counting open peers alone.

use super::board::Board;
use super::lanes::{Lanes, Single, sum, union};

/// A cell's key in every lane. Reading it out as a number would hold up the next sweep.
///
/// A key is a score above the byte `16 * vector + lane`, so that the largest names the best cell.
#[derive(Clone, Copy)]
pub(super) struct Choice<V>(pub(super) V);

impl<V: Single> Board<V> {
    /// Whether some cell has several candidates.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn has_open_cell(&self) -> bool {
        union(each!(r => union(each!(c => self.0[r][c].rest())))).any()
    }

    /// Keeps only the least candidate of the chosen cell, and returns the board with its others.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn guess(&mut self, token: V::Token, Choice(key): Choice<V>) -> Self {
        let offset = key & key.splat(0xff) ^ V::boxes(token);
        Self(each!(r => each!(c => {
            let here = (offset ^ key.splat(16 * (3 * r + c) as u16)).is_zero();
            let cells = self.0[r][c];
            self.0[r][c] = cells ^ cells.rest() & here;
            cells ^ self.0[r][c] & here
        })))
    }
}

impl<V: Lanes> Board<V> {
    /// The cell to guess in. Every board must have an open cell.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pick(&self, token: V::Token) -> Choice<V> {
        let cells = self.0;
        let one = cells[0][0].splat(1);
        let rest = each!(r => each!(c => cells[r][c].rest()));
        let open = each!(r => each!(c => one.without(rest[r][c].is_zero())));
        let in_rows = each!(r => sum(open[r]));
        let in_columns = each!(c => sum(each!(r => open[r][c])));

        // The row outside the box, and the two other rows of the box.
        let row_peers = each!(r => {
            let [a, b] = in_rows[r].along_band();
            a + b + in_rows[(r + 1) % 3] + in_rows[(r + 2) % 3]
        });
        // The column outside the box, less the cell's own triad, which the rows counted.
        let column_peers = each!(c => {
            let [a, b] = in_columns[c].along_stack();
            a + b + one.splat(3) - in_columns[c]
        });
        let along_row = each!(r => {
            let [a, b] = union(cells[r]).along_band();
            a | b
        });
        let along_column = each!(c => {
            let [a, b] = union(each!(r => cells[r][c])).along_stack();
            a | b
        });

        let lanes = V::boxes(token);
        let row_keys = each!(r => row_peers[r].shift_left(8) + lanes + one.splat(48 * r as u16));
        let column_keys = each!(c => column_peers[c].shift_left(8) + one.splat(16 * c as u16));
        let keys = each!(r => each!(c => {
            let cell = cells[r][c];
            let beside = cells[r][(c + 1) % 3] | cells[r][(c + 2) % 3];
            let above = cells[(r + 1) % 3][c] | cells[(r + 2) % 3][c];
            let alone = one.splat(8 << 8).without(cell.without(beside | above).is_zero());
            let spread = one.splat(4 << 8) & cell.without(along_row[r] & along_column[c]).is_zero();
            (row_keys[r] + column_keys[c] + alone + spread).without(rest[r][c].is_zero())
        }));
        // Cells with two candidates come first, then those with three, and so on.
        let mut beyond = each!(r => each!(c => rest[r][c].rest()));
        let best = largest(each!(r => each!(c => keys[r][c] & beyond[r][c].is_zero())));
        let mut choice = Choice::among(best);
        if best.any_on_each_board() {
            return choice;
        }
        for _ in 3..=9 {
            beyond = each!(r => each!(c => beyond[r][c].rest()));
            let best = largest(each!(r => each!(c => keys[r][c] & beyond[r][c].is_zero())));
            choice.0 = choice.0.or_else(Choice::among(best).0);
            if best.any_on_each_board() {
                break;
            }
        }
        choice
    }
}

impl<V: Lanes> Choice<V> {
    /// The best of each box's best.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn among(keys: V) -> Self {
        let [a, b] = keys.along_band();
        let keys = keys.max(a).max(b);
        let [a, b] = keys.along_stack();
        Self(keys.max(a).max(b))
    }
}

/// The largest key of each box.
#[cfg_attr(not(unoptimised), inline(always))]
fn largest<V: Lanes>(keys: [[V; 3]; 3]) -> V {
    let [a, b, c] = each!(r => keys[r][0].max(keys[r][1]).max(keys[r][2]));
    a.max(b).max(c)
}
