//! Minimising a puzzle, and telling whether it is minimal.

use alloc::vec::Vec;

use backtrack::{Budget, Meter, Stopped};

use super::Symmetry;
use super::dig::{dig, is_spare, with_givens};
use super::oracle::Oracle;
use crate::{Backend, Puzzle, Rule, Solution, SolveError, Solver, Sudoku};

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

    /// The same puzzle without the clues that it can do without, which are tried in the order of
    /// [`rules`](Self::rules). A clue is a rule that is drawn on some [cells](Rule::cells). The givens
    /// stay: [`minimize`](Self::minimize) before or after, as you want few givens or few clues.
    ///
    /// ```
    /// use sudoku_core::{Clue, Generator, Layout};
    ///
    /// let easy = Generator::new(1).layout(Layout::new(6)?).clues([Clue::Kropki]).generate()?;
    /// let lean = easy.minimize()?.minimize_clues()?;
    /// assert_eq!(lean.solve()?, easy.solve()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no solution, or there are several.
    pub fn minimize_clues(&self) -> Result<Self, SolveError> {
        self.solver().minimize_clues()
    }

    /// Whether the givens would leave several solutions without the [clues](Self::minimize_clues).
    ///
    /// # Errors
    /// There is no solution, or there are several already.
    pub fn needs_clues(&self) -> Result<bool, SolveError> {
        self.solver().needs_clues()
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

    /// The puzzle without the clues that it can do without, as [`Puzzle::minimize_clues`] gives it.
    ///
    /// # Errors
    /// There is no solution, there are several, or the budget ran out. The check for one solution
    /// and the removals may each use all of its nodes.
    pub fn minimize_clues(&self) -> Result<Puzzle, SolveError> {
        let (grid, mut lean, meter) = (self.solve()?, self.to_puzzle(), &mut self.meter());
        for clue in clues(&lean) {
            let mut fewer = lean.clone();
            fewer.remove_rule(&clue);
            // Without a dot, a negative rule can forbid the solution.
            let oracle = Oracle::new(&fewer);
            if oracle.count(grid.values(), 1, meter)? == 1
                && oracle.count(&fewer.values, 2, meter)? == 1
            {
                lean = fewer;
            }
        }
        Ok(lean)
    }

    /// Whether the givens would leave several solutions without the clues.
    ///
    /// # Errors
    /// There is no solution, there are several already, or the budget ran out. The search with the
    /// clues and that without may each use all of its nodes.
    pub fn needs_clues(&self) -> Result<bool, SolveError> {
        let (_, puzzle) = (self.solve()?, self.to_puzzle());
        let is_global = puzzle.rules().map(|rule| !is_clue(rule, &puzzle));
        let custom = puzzle.custom_rules().map(|_| true);
        let bare = puzzle.with_rules_among(&Vec::from_iter(is_global.chain(custom)));
        Ok(Oracle::new(&bare).count(&bare.values, 2, &mut self.meter())? > 1)
    }
}

fn is_clue(rule: &Rule, puzzle: &Puzzle) -> bool {
    !rule.cells(puzzle.layout()).is_empty()
}

fn clues(puzzle: &Puzzle) -> Vec<Rule> {
    let rules = puzzle.rules().filter(|rule| is_clue(rule, puzzle));
    rules.cloned().collect()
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
