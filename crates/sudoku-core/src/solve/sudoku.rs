//! The verbs on a [`Sudoku`].

use alloc::vec::Vec;

use backtrack::{Budget, Count};

use super::{Backend, Solutions, SolveError, Solver, kernel};
use crate::{Candidates, Solution, Sudoku};

impl Sudoku {
    /// The one solution. Nothing is allocated.
    ///
    /// ```
    /// use sudoku_core::{SolveError, Sudoku};
    ///
    /// let text = "000007004000006003860200000509082000640000080000000700000000042010030000703000009";
    /// let sudoku: Sudoku = text.parse()?;
    /// assert_eq!(sudoku.solve()?.values()[..9], [3, 2, 1, 5, 9, 7, 8, 6, 4]);
    /// assert!(matches!(Sudoku::EMPTY.solve(), Err(SolveError::Many(..))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no solution, or there are several.
    #[inline]
    pub fn solve(&self) -> Result<Solution, SolveError> {
        kernel::solve(
            Backend::best(),
            self.into(),
            &mut Budget::unlimited().meter(),
        )
    }

    /// Some solution, without looking for a second.
    ///
    /// Which one is the same on every processor, but may change between releases.
    ///
    /// ```
    /// let grid = sudoku_core::Sudoku::EMPTY.solve_any()?;
    /// assert_eq!(grid.side(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no solution.
    #[inline]
    pub fn solve_any(&self) -> Result<Solution, SolveError> {
        kernel::solve_any(
            Backend::best(),
            self.into(),
            &mut Budget::unlimited().meter(),
        )
    }

    /// Counts the solutions.
    ///
    /// The time grows with the count, so a sparse grid never ends. For a puzzle from outside, use
    /// [`count_up_to`](Self::count_up_to), or a budget through [`solver`](Self::solver).
    pub fn count(&self) -> Count {
        self.count_up_to(u128::MAX)
    }

    /// Counts like [`count`](Self::count), but gives [`Count::AtLeast`] on reaching `limit`.
    ///
    /// ```
    /// use sudoku_core::{Count, Sudoku};
    ///
    /// assert_eq!(Sudoku::EMPTY.count_up_to(2), Count::AtLeast(2));
    /// ```
    #[inline]
    pub fn count_up_to(&self, limit: u128) -> Count {
        kernel::count_within(Backend::best(), self.into(), &Budget::unlimited(), limit)
    }

    /// Every solution, found as it is asked for.
    ///
    /// The order is the same on every processor, but may change between releases.
    ///
    /// ```
    /// let three: Vec<_> = sudoku_core::Sudoku::EMPTY.solutions().take(3).collect();
    /// assert!(three[0] != three[1] && three[1] != three[2]);
    /// ```
    pub fn solutions(&self) -> Solutions {
        Solutions(self.solver().solutions())
    }

    /// For every cell in reading order, the digits that it has in some solution. With no solution
    /// all sets are empty.
    ///
    /// It takes at most one search for each candidate, however many solutions there are.
    ///
    /// ```
    /// use sudoku_core::Sudoku;
    ///
    /// let sudoku: Sudoku = format!("{:.<81}", "1234567").parse()?;
    /// assert_eq!(sudoku.possible_digits()[8].len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn possible_digits(&self) -> Vec<Candidates> {
        // Only a budget makes errors, and there is none.
        self.solver().possible_digits().unwrap_or_default()
    }

    /// The same verbs with options: a budget, pencil marks, a back end.
    #[inline]
    pub fn solver(&self) -> Solver {
        Solver::of_sudoku(*self)
    }
}
