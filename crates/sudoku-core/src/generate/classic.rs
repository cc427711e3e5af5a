//! Whether a classic puzzle can spare a given, mostly without a search.
//!
//! It can if the other givens make the cell a single. It cannot if the cell lies on a ring of blank
//! cells whose two digits could swap. The kernel settles the rest, by looking for a solution with
//! another digit there: rings of more digits are too rare to repay a test.
//!
//! A set of cells is a `u128`, in reading order.

use core::array;

use backtrack::{Meter, Stopped};

use super::givens::Givens;
use super::oracle::count_classic;
use crate::solve::Backend;
use crate::solve::kernel::{Start, candidates_of};

const ROW: u128 = 0x1ff;
const COLUMN: u128 = ((1 << 81) - 1) / ROW;
const BOX: u128 = 7 | 7 << 9 | 7 << 18;

/// Each cell's row, column and box, and their union.
static HOUSES: [[u128; 4]; 81] = {
    let mut houses = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (ROW << (cell / 9 * 9), COLUMN << (cell % 9));
        let square = BOX << (cell / 27 * 27 + cell % 9 / 3 * 3);
        houses[cell] = [row, column, square, row | column | square];
        cell += 1;
    }
    houses
};

fn sight(cell: usize) -> u128 {
    HOUSES[cell][3]
}

/// The numbers of a cell's row, column and box, among all 27 houses.
fn houses_of(cell: usize) -> [usize; 3] {
    static NUMBERS: [[u8; 3]; 81] = {
        let (mut numbers, mut cell) = ([[0; 3]; 81], 0);
        while cell < 81 {
            numbers[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            cell += 1;
        }
        numbers
    };
    NUMBERS[cell].map(usize::from)
}

/// Givens that have one solution.
pub(super) struct Classic {
    backend: Backend,
    /// The solution, with digits from 0.
    grid: [u8; 81],
    /// For each digit, its cell in each row of the solution.
    homes: [[u8; 9]; 9],
    /// For each digit, its cells in the solution.
    places: [u128; 9],
    givens: u128,
    /// For each house, its given digits.
    used: [u16; 27],
    marks: [u16; 81],
}

impl Classic {
    pub(super) fn new(backend: Backend, values: &[u8], grid: &[u8]) -> Self {
        let mut this = Self {
            backend,
            grid: array::from_fn(|cell| grid[cell] - 1),
            homes: [[0; 9]; 9],
            places: [0; 9],
            givens: (1 << 81) - 1,
            used: [candidates_of(0); 27],
            marks: array::from_fn(|cell| candidates_of(grid[cell])),
        };
        for cell in 0..81 {
            let digit = usize::from(this.grid[cell]);
            this.places[digit] |= 1 << cell;
            this.homes[digit][cell / 9] = cell as u8;
        }
        for cell in (0..81).filter(|&cell| values[cell] == 0) {
            this.toggle(cell);
            this.marks[cell] = candidates_of(0);
        }
        this
    }

    fn toggle(&mut self, cell: usize) {
        self.givens ^= 1 << cell;
        for house in houses_of(cell) {
            self.used[house] ^= 1 << self.grid[cell];
        }
    }

    /// Blanks the given `cell`, and says whether it now has another digit in some solution. With
    /// `None`, that is whether [`question`](Self::question) has a solution.
    #[inline]
    pub(super) fn try_blank(&mut self, cell: usize) -> Option<bool> {
        self.toggle(cell);
        let digit = usize::from(self.grid[cell]);
        let others = (houses_of(cell).into_iter())
            .fold(candidates_of(0) ^ 1 << digit, |others, house| {
                others & !self.used[house]
            });
        if others == 0 {
            return Some(false);
        }
        let closed = self.closed_to(digit) | 1 << cell;
        let is_hidden_single = |found, house: &u128| found | (house & !closed == 0);
        if HOUSES[cell][..3].iter().fold(false, is_hidden_single) {
            return Some(false);
        }
        // Most rings end at once: a peer with the second digit could not take this one.
        let ends = closed & sight(cell);
        let may_swap = |digits, places: &u128| digits << 1 | u16::from(places & ends == 0);
        let mut rest: u16 = self.places.iter().rev().fold(0, may_swap);
        while rest != 0 {
            if self.digits_swap(cell, digit, rest.trailing_zeros() as usize) {
                return Some(true);
            }
            rest &= rest - 1;
        }
        self.marks[cell] = others;
        None
    }

    pub(super) fn question(&self) -> Start<'_> {
        Start::Marks(&self.marks)
    }

    /// Ends [`try_blank`](Self::try_blank): the given comes back if the cell `is_loose`.
    #[inline]
    pub(super) fn settle(&mut self, cell: usize, is_loose: bool) {
        if is_loose {
            self.restore(cell);
        } else {
            self.marks[cell] = candidates_of(0);
        }
    }

    /// The givens, and the cells that see a given `digit`.
    fn closed_to(&self, digit: usize) -> u128 {
        let mut closed = self.givens;
        for (row, &home) in self.homes[digit].iter().enumerate() {
            let is_given = self.used[row] >> digit & 1;
            closed |= sight(home.into()) & u128::from(is_given).wrapping_neg();
        }
        closed
    }

    /// Whether the cells of two digits that are linked to `cell` through houses are all blank.
    fn digits_swap(&self, cell: usize, first: usize, second: usize) -> bool {
        let both = self.places[first] | self.places[second];
        let (mut ring, mut done) = (sight(cell) & both, 1u128 << cell);
        while ring & self.givens == 0 {
            if ring == done {
                return true;
            }
            let next = (ring ^ done).trailing_zeros() as usize;
            done |= 1 << next;
            ring |= sight(next) & both;
        }
        false
    }
}

impl Givens for Classic {
    fn remove(&mut self, cell: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        meter.tick()?;
        let is_loose = match self.try_blank(cell) {
            Some(is_loose) => is_loose,
            None => count_classic(self.backend, self.question(), 1, meter)? == 1,
        };
        self.settle(cell, is_loose);
        Ok(!is_loose)
    }

    fn restore(&mut self, cell: usize) {
        self.toggle(cell);
        self.marks[cell] = 1 << self.grid[cell];
    }
}
