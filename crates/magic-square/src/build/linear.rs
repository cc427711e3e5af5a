//! Squares made by a walk with one step and one break step, such as the Siamese square.
//!
//! Write a number from 0 as `high * n + low`. The walk puts it at
//! `start + low * step + high * (break - step)`, modulo n. Solved for the digits, each is a linear
//! function of the row and the column.

use core::ops::Range;

use grid_bitset::{Position, Step};

/// One digit, as `origin + down * row + right * column` modulo n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Digit {
    origin: u64,
    down: u64,
    right: u64,
}

impl Digit {
    fn at(self, n: u64, row: u64, column: u64) -> u64 {
        ((self.origin + self.down * row) % n + self.right * column) % n
    }

    /// The signed change from one column to the next, and for how many cells it holds from `digit`.
    fn run(self, n: u64, digit: u64) -> (i64, u64) {
        if self.right <= n / 2 {
            (self.right as i64, (n - 1 - digit) / self.right.max(1) + 1)
        } else {
            let fall = n - self.right;
            (-(fall as i64), digit / fall + 1)
        }
    }
}

/// The square of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Linear {
    n: u64,
    high: Digit,
    low: Digit,
}

impl Linear {
    /// The walk from the middle of the last column. `n` is odd.
    pub(super) fn siamese(n: u64) -> Self {
        Self::through(n, (n / 2, n - 1), (-1, -1), (-2, -1))
    }

    /// De la Loubère's walk, from the middle of the first row. `n` is odd.
    pub(super) fn from_top(n: u64) -> Self {
        Self::through(n, (0, n / 2), (1, 1), (1, 2))
    }

    /// The square with 0 at `start`, whose digits change so with each row and column.
    fn through(n: u64, start: (u64, u64), high: (i128, i128), low: (i128, i128)) -> Self {
        let reduce = |value: i128| value.rem_euclid(n.into()) as u64;
        let digit = |(down, right): (i128, i128)| Digit {
            origin: reduce(-down * i128::from(start.0) - right * i128::from(start.1)),
            down: reduce(down),
            right: reduce(right),
        };
        let (high, low) = (digit(high), digit(low));
        Self { n, high, low }
    }

    /// The square of any walk, or why it is not magic.
    pub(super) fn walk(
        n: u64,
        start: Position,
        step: Step,
        jump: Step,
    ) -> Result<Self, &'static str> {
        let start = (start.row() as u64, start.column() as u64);
        if start.0.max(start.1) >= n {
            return Err("the start is outside the square");
        }
        let reduce = |value: isize| (value as i128).rem_euclid(n.into());
        let (a, b) = (reduce(step.down()), reduce(step.right()));
        let (c, d) = (reduce(jump.down()) - a, reduce(jump.right()) - b);
        let (divisor, inverse) = euclid((a * d - b * c).rem_euclid(n.into()) as u64, n);
        if divisor != 1 {
            return Err("the walk comes back to a filled cell before the square is full");
        }
        let (high, low) = ((-b * inverse, a * inverse), (d * inverse, -c * inverse));
        let square = Self::through(n, start, high, low);

        // Along a line, a digit that moves by `stride` takes the values of one residue class modulo
        // g = gcd(stride, n), equally often. They have the right mean only in the middle class, and
        // the low digit is too small to make up for the high one.
        let is_balanced = |first: u64, stride: u64| {
            let g = euclid(stride % n, n).0;
            2 * (first % g) + 1 == g
        };
        for digit in [square.high, square.low] {
            if euclid(digit.right, n).0 != 1 {
                return Err("the rows have different sums");
            } else if euclid(digit.down, n).0 != 1 {
                return Err("the columns have different sums");
            } else if !is_balanced(digit.origin, digit.down + digit.right) {
                return Err("the main diagonal has the wrong sum");
            } else if !is_balanced(digit.at(n, 0, n - 1), digit.down + n - digit.right) {
                return Err("the anti-diagonal has the wrong sum");
            }
        }
        Ok(square)
    }

    /// The number in a cell, from 0.
    pub(super) fn cell(&self, row: u64, column: u64) -> u64 {
        self.high.at(self.n, row, column) * self.n + self.low.at(self.n, row, column)
    }

    /// Gives part of a row as arithmetic runs: first number, difference and length. A run ends
    /// where a digit wraps, so a Siamese row has at most three.
    pub(super) fn runs(&self, row: u64, columns: Range<u64>, mut emit: impl FnMut(u64, i64, u64)) {
        let (n, mut column) = (self.n, columns.start);
        while column < columns.end {
            let (high, low) = (self.high.at(n, row, column), self.low.at(n, row, column));
            let (high_change, high_length) = self.high.run(n, high);
            let (low_change, low_length) = self.low.run(n, low);
            let length = high_length.min(low_length).min(columns.end - column);
            emit(high * n + low, high_change * n as i64 + low_change, length);
            column += length;
        }
    }
}

/// The greatest common divisor g, and an x with `a * x = g` modulo `n`.
pub(crate) fn euclid(a: u64, n: u64) -> (u64, i128) {
    let (mut old, mut new) = ((n, 0), (a, 1));
    while new.0 != 0 {
        let times = i128::from(old.0 / new.0);
        (old, new) = (new, (old.0 % new.0, old.1 - times * new.1));
    }
    old
}
