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

use super::lanes::Single;

/// All nine digits.
pub(super) const ALL: u16 = 0x1ff;

/// The candidates of a cell that holds `value`, 0 being a blank.
#[cfg_attr(not(unoptimised), inline(always))]
pub(crate) const fn candidates_of(value: u8) -> u16 {
    const TABLE: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    TABLE[value as usize % 16]
}

/// A cell as the board holds it: `16 * vector + lane`.
#[derive(Clone, Copy)]
pub(super) struct Place(u8);

impl Place {
    /// The place of the cell with this index in reading order.
    pub(super) const fn of(cell: usize) -> Self {
        let (row, column) = (cell / 9, cell % 9);
        Self((16 * (row % 3 * 3 + column % 3) + row / 3 * 4 + column / 3) as u8)
    }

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

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(marks: &[u16; 81]) -> Self {
        let mut vectors = [[0; 16]; 9];
        each!(r => each!(c => {
            let [[a, b, d], [e, f, g], [h, i, j]] =
                each!(band => each!(stack => marks[27 * band + 9 * r + 3 * stack + c]));
            vectors[3 * r + c] = [a, b, d, a, e, f, g, e, h, i, j, h, a, b, d, a];
        }));
        Self(vectors)
    }

    /// The inverse of [`new`](Self::new).
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn write_marks(&self, marks: &mut [u16; 81]) {
        each!(r => each!(c => each!(band => each!(stack => {
            marks[27 * band + 9 * r + 3 * stack + c] = self.0[3 * r + c][4 * band + stack];
        }))));
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn get(&self, place: Place) -> u16 {
        self.0[place.vector()][place.lane()]
    }

    /// Splits the board on one cell. The returned board has only `digits` there, and this one keeps
    /// the other candidates.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn split<V: Single>(
        &mut self,
        token: V::Token,
        place: Place,
        digits: u16,
    ) -> Board<V> {
        let cells = V::load(token, &self.0[place.vector()]);
        let here = place.in_box::<V>(token);
        let chosen = here & cells.splat(digits);
        self.0[place.vector()] = cells.without(here ^ chosen).store();
        let board = Board::load(token, self);
        self.0[place.vector()] = cells.without(chosen).store();
        board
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
