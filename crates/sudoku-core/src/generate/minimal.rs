//! Minimising a puzzle, and telling whether it is minimal.

use backtrack::{Budget, Meter, Stopped};

use super::Symmetry;
use super::dig::{dig, is_spare, with_givens};
use super::oracle::Oracle;
use crate::{Backend, Puzzle, Solution, SolveError, Solver, Sudoku};

impl Sudoku {
    /// The same puzzle without the givens that it can do without, which are tried in reading order.
    ///
    /// The result is [minimal](Self::is_minimal), but another order might leave fewer givens.
    ///
    /// ```
    /// use sudoku_core::Generator;
    ///
    /// let easy = Generator::new(1).givens(40..).generate()?;
    /// assert!(!easy.is_minimal()?);
    /// let lean = easy.minimize()?;
    /// assert!(lean.is_minimal()?);
    /// assert_eq!(lean.solve()?, easy.solve()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no solution, or there are several.
    pub fn minimize(&self) -> Result<Self, SolveError> {
        let (mut lean, meter) = (*self, &mut Budget::unlimited().meter());
        minimize(
            &Oracle::Classic(Backend::best()),
            &mut lean.values,
            &self.solve()?,
            meter,
        )?;
        Ok(lean)
    }

    /// Whether the puzzle would have several solutions without any one of its givens.
    ///
    /// # Errors
    /// There is no solution, or there are several already.
    pub fn is_minimal(&self) -> Result<bool, SolveError> {
        let meter = &mut Budget::unlimited().meter();
        Ok(is_minimal(
            &Oracle::Classic(Backend::best()),
            &self.values,
            &self.solve()?,
            meter,
        )?)
    }
}

impl Puzzle {
    /// The same puzzle without the givens that it can do without, which are tried in reading order.
    /// Its rules and marks stay.
    ///
    /// It takes a search for each given, which on a large grid can be very long:
    /// [`solver`](Self::solver) sets a budget.
    ///
    /// # Errors
    /// There is no solution, or there are several.
    pub fn minimize(&self) -> Result<Self, SolveError> {
        self.solver().minimize()
    }

    /// Whether the puzzle would have several solutions without any one of its givens.
    ///
    /// # Errors
    /// There is no solution, or there are several already.
    pub fn is_minimal(&self) -> Result<bool, SolveError> {
        self.solver().is_minimal()
    }
}

impl Solver {
    /// The puzzle without the givens that it can do without, as [`Puzzle::minimize`] gives it. What
    /// was [restricted](Self::restrict) stays, as given marks.
    ///
    /// ```
    /// use sudoku_core::{Budget, Generator, Layout};
    ///
    /// let easy = Generator::new(1).layout(Layout::new(6)?).givens(24..).generate()?;
    /// let lean = easy.solver().budget(&Budget::unlimited().nodes(1_000_000)).minimize()?;
    /// assert!(lean.givens().count() < 24 && lean.is_minimal()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no solution, there are several, or the budget ran out. The check for one solution
    /// and the removals may each use all of its nodes.
    pub fn minimize(&self) -> Result<Puzzle, SolveError> {
        let (grid, mut lean) = (self.solve()?, self.to_puzzle());
        let oracle = Oracle::new(&lean);
        minimize(&oracle, &mut lean.values, &grid, &mut self.meter())?;
        Ok(lean)
    }

    /// Whether the puzzle would have several solutions without any one of its givens.
    ///
    /// # Errors
    /// There is no solution, there are several already, or the budget ran out. The check for one
    /// solution and the tests of the givens may each use all of its nodes.
    pub fn is_minimal(&self) -> Result<bool, SolveError> {
        let (grid, puzzle) = (self.solve()?, self.to_puzzle());
        let oracle = Oracle::new(&puzzle);
        Ok(is_minimal(
            &oracle,
            &puzzle.values,
            &grid,
            &mut self.meter(),
        )?)
    }
}

fn minimize(
    oracle: &Oracle,
    values: &mut [u8],
    grid: &Solution,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let (before, mut cells) = (values.to_vec(), Symmetry::None.orbits(grid.side()));
    cells.retain(|cell| values[usize::from(cell[0])] != 0);
    with_givens(oracle, &before, grid.values(), |givens| {
        dig(givens, values, &cells, 0, meter)
    })
}

fn is_minimal(
    oracle: &Oracle,
    values: &[u8],
    grid: &Solution,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    with_givens(oracle, values, grid.values(), |givens| {
        for cell in (0..values.len()).filter(|&cell| values[cell] != 0) {
            if is_spare(givens, cell, meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    })
}
