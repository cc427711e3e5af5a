//! The puzzles of a seed, one after another.

use alloc::{vec, vec::Vec};
use core::iter::FusedIterator;
use core::ops::{Range, RangeInclusive};

use super::{GenerateError, Generator};
use crate::Sudoku;

/// The fewest puzzles that are quicker made side by side, and the most to make ahead.
const BATCH: RangeInclusive<u64> = 12..=192;

impl<T> Generator<T> {
    /// Puzzles 0, 1, 2 and so on, up to and including the first error.
    ///
    /// ```
    /// let generator = sudoku_core::Generator::new(1);
    /// let week = generator.puzzles().take(7).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(week[6], generator.puzzle(6)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzles(&self) -> Puzzles<T> {
        Puzzles::new(self.copy(), 0..=u64::MAX)
    }

    /// The puzzles with these numbers, up to and including the first error.
    ///
    /// ```
    /// let generator = sudoku_core::Generator::new(1).minimal();
    /// let page = generator.puzzles_in(100..150).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(page[20], generator.puzzle(120)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzles_in(&self, numbers: Range<u64>) -> Puzzles<T> {
        Puzzles::new(
            self.copy(),
            match numbers.end.checked_sub(1) {
                Some(last) => numbers.start..=last,
                None => RangeInclusive::new(1, 0),
            },
        )
    }
}

/// The iterator of [`Generator::puzzles`] and [`Generator::puzzles_in`]. It ends after an error. The
/// puzzles that `nth` or `skip` pass over are not made.
///
/// Under the default budget, plain classic puzzles are made up to a few milliseconds ahead of
/// their turn, many at once, which is quicker.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Puzzles<T = Sudoku> {
    generator: Generator<T>,
    numbers: RangeInclusive<u64>,
    /// The first of `numbers`, made ahead.
    ahead: vec::IntoIter<Sudoku>,
    /// Four times the puzzles that may be made ahead. Without an end in sight, it counts those taken
    /// in a row, so that few are made in vain.
    reach: u64,
}

impl<T> Puzzles<T> {
    fn new(generator: Generator<T>, numbers: RangeInclusive<u64>) -> Self {
        Self {
            generator,
            reach: if *numbers.end() == u64::MAX {
                0
            } else {
                u64::MAX
            },
            numbers,
            ahead: Vec::new().into_iter(),
        }
    }
}

impl<T> Iterator for Puzzles<T> {
    type Item = Result<T, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let k = self.numbers.nth(n)?;
        self.reach = if n == 0 {
            self.reach.saturating_add(1)
        } else {
            0
        };
        let mut made = self.ahead.nth(n);
        let count = (self.reach / 4)
            .min(*BATCH.end())
            .min(self.numbers.end() - k);
        if made.is_none() && count >= *BATCH.start() {
            self.ahead = self.generator.side_by_side(k..=k + count).into_iter();
            made = self.ahead.next();
        }
        let puzzle = match made {
            Some(sudoku) => Ok(self.generator.wrap(sudoku)),
            None => self.generator.puzzle(k),
        };
        if puzzle.is_err() {
            self.numbers = RangeInclusive::new(1, 0);
        }
        Some(puzzle)
    }
}

impl<T> FusedIterator for Puzzles<T> {}
