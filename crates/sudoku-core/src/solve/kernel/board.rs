//! The candidates of all 81 cells, as nine vectors.
//!
//! Vector `[r][c]` holds row `r`, column `c` of every box. A lane is a box, and a bit is a digit.
//!
//! ```text
//! 00 01 02 | 00 01 02 | 00 01 02      The nine cells marked 12 are the lanes of vector [1][2].
//! 10 11 12 | 10 11 12 | 10 11 12      Cells of one box are in one lane, so they combine with
//! 20 21 22 | 20 21 22 | 20 21 22      plain ORs. Only going from box to box takes a shuffle.
//! ---------+----------+---------
//! 00 01 02 | ...
//! ```

use super::lanes::{Single, pick_out};
use super::marks::{ALL, Marks};

/// A cell as the board holds it: `16 * vector + lane`.
#[derive(Clone, Copy)]
pub(super) struct Place(u8);

impl Place {
    /// The place that a key of [`pick`](Board::pick) names.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) const fn of_key(key: u16) -> Self {
        Self(key as u8)
    }

    /// Every digit in the lanes of this cell's box.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn in_box<V: Single>(self, token: V::Token) -> V {
        V::load(token, &SAME_BOX[self.lane()])
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) const fn vector(self) -> usize {
        self.0 as usize / 16
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    const fn lane(self) -> usize {
        self.0 as usize % 16
    }
}

/// For each lane, every digit in the lanes that hold the same box.
static SAME_BOX: [[u16; 16]; 16] = {
    let mut masks = [[0; 16]; 16];
    let mut pair = 0;
    while pair < 256 {
        let (a, b) = (pair / 16, pair % 16);
        if a / 4 % 3 == b / 4 % 3 && a % 4 % 3 == b % 4 % 3 {
            masks[a][b] = ALL;
        }
        pair += 1;
    }
    masks
};

/// A board in memory, the same for every back end.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Stored(pub(super) [[u16; 16]; 9]);

impl Stored {
    pub(super) const EMPTY: Self = Self([[0; 16]; 9]);

    pub(super) fn new(marks: &Marks) -> Self {
        let mut vectors = [[0; 16]; 9];
        each!(r => each!(c => vectors[3 * r + c] = pick_out(marks, r, c)));
        Self(vectors)
    }

    /// The candidates that either has.
    pub(super) fn union(mut self, other: Self) -> Self {
        let lanes = self.0.as_flattened_mut().iter_mut();
        lanes.zip(other.0.as_flattened()).for_each(|(a, b)| *a |= b);
        self
    }

    /// The inverse of [`new`](Self::new).
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn write_marks(&self, marks: &mut Marks) {
        each!(r => each!(c => each!(band => each!(stack => {
            marks[27 * band + 9 * r + 3 * stack + c] = self.0[3 * r + c][4 * band + stack];
        }))));
    }
}

/// A board in registers.
#[derive(Clone, Copy)]
pub(super) struct Board<V>(pub(super) [[V; 3]; 3]);

impl<V: Single> Board<V> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn from_values(token: V::Token, values: &[u8; 81]) -> Self {
        Self(each!(r => each!(c => {
            V::from_values(token, each!(band => word_at(values, 27 * band + 9 * r + c)))
        })))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn from_marks(token: V::Token, marks: &Marks) -> Self {
        Self(each!(r => each!(c => V::from_marks(token, marks, r, c))))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn load(token: V::Token, stored: &Stored) -> Self {
        Self(each!(r => each!(c => V::load(token, &stored.0[3 * r + c]))))
    }

    /// The values of a solved board, in reading order.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn write_values(&self, values: &mut [u8; 81]) {
        each!(r => {
            let rows = V::to_rows(self.0[r]);
            each!(band => {
                let (at, (eight, ninth)) = (27 * band + 9 * r, rows[band]);
                values[at..at + 8].copy_from_slice(&eight.to_le_bytes());
                values[at + 8] = ninth;
            })
        });
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn store(&self) -> Stored {
        let [[a, b, c], [d, e, f], [g, h, i]] = each!(r => each!(c => self.0[r][c].store()));
        Stored([a, b, c, d, e, f, g, h, i])
    }
}

/// The values from index `at` on, the first in the lowest byte.
#[cfg_attr(not(unoptimised), inline(always))]
fn word_at(values: &[u8; 81], at: usize) -> u64 {
    let from = at.min(81 - 8);
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&values[from..from + 8]);
    u64::from_le_bytes(bytes) >> (8 * (at - from))
}
