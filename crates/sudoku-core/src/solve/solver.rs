//! The options for solving, and the verbs that take them.

use alloc::vec::Vec;
use core::array;

use backtrack::{Budget, Budgeted, Count, Stopped, constraint};

use super::compiled::{self, Compiled};
use super::kernel::{self, Start};

use super::{Backend, SolveError, TrySolutions, Witnesses, possible};
use crate::{Candidates, Cell, Digit, Puzzle, RangeError, Solution, Sudoku};

/// A puzzle with the options for solving it. Each verb starts afresh, with the whole budget.
///
/// ```
/// use sudoku_core::{Budget, Stopped, Sudoku};
///
/// let solver = Sudoku::EMPTY.solver().budget(&Budget::unlimited().nodes(10_000));
/// assert_eq!(solver.count().stopped(), Some(Stopped::Nodes));
/// assert!(solver.solve_any().is_ok());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    subject: Subject,
    budget: Budget,
    backend: Backend,
}

/// What is solved. The first two are for the 9×9 kernel.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a 9×9 needs no allocation")]
enum Subject {
    Givens(Sudoku),
    /// Each cell's candidates, the givens included, and the givens and marks that they come from.
    Marks([u16; 81], Marked),
    General(Puzzle),
}

/// A classic puzzle with pencil marks.
#[derive(Clone, Copy, Debug)]
struct Marked {
    givens: Sudoku,
    marks: [u16; 81],
}

impl From<Marked> for Subject {
    fn from(marked: Marked) -> Self {
        let open = |at: usize| marked.marks[at] & kernel::candidates_of(marked.givens.values[at]);
        Self::Marks(array::from_fn(open), marked)
    }
}

/// Which search a verb runs, and from where.
enum Route<'a> {
    Kernel(Start<'a>),
    General(&'a Puzzle),
}

impl Solver {
    #[inline]
    fn new(subject: Subject) -> Self {
        Self {
            subject,
            budget: Budget::unlimited(),
            backend: Backend::best(),
        }
    }

    #[inline]
    pub(super) fn of_sudoku(sudoku: Sudoku) -> Self {
        Self::new(Subject::Givens(sudoku))
    }

    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(if let Some(sudoku) = puzzle.to_sudoku() {
            Subject::Givens(sudoku)
        } else if puzzle.is_classic() {
            let values = array::from_fn(|at| puzzle.values[at]);
            let marks = array::from_fn(|at| puzzle.marks[at].bits() as u16);
            let givens = Sudoku { values };
            Marked { givens, marks }.into()
        } else {
            Subject::General(puzzle.clone())
        })
    }

    /// Stops the search when `budget` runs out. Setting up the rules heeds its deadline and its cancel
    /// flag, and counts no nodes.
    #[inline]
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }

    /// Solves and counts a classic 9×9 on `backend` rather than the best one. Other puzzles, and the
    /// removals of [`minimize`](Self::minimize), do not heed it.
    #[inline]
    pub fn backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// Allows `cell` only digits among `candidates`, as pencil marks do. A cell that is left with
    /// none has no solution.
    ///
    /// ```
    /// use sudoku_core::{Candidates, Cell, Sudoku};
    ///
    /// let corner = Cell::new(0, 0).unwrap();
    /// let eight_or_nine = Candidates::up_to(9) - Candidates::up_to(7);
    /// let solution = Sudoku::EMPTY.solver().restrict(corner, eight_or_nine)?.solve_any()?;
    /// assert!(solution.values()[0] >= 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The cell is outside the grid, or a candidate is above its side.
    pub fn restrict(mut self, cell: Cell, candidates: Candidates) -> Result<Self, RangeError> {
        let index = RangeError::check_digits(cell, candidates, self.side())?;
        match &mut self.subject {
            &mut Subject::Givens(givens) => {
                let marks = [kernel::candidates_of(0); 81];
                self.subject = Marked { givens, marks }.into();
                return self.restrict(cell, candidates);
            }
            Subject::Marks(open, marked) => {
                open[index] &= candidates.bits() as u16;
                marked.marks[index] &= candidates.bits() as u16;
            }
            Subject::General(puzzle) => puzzle.marks[index] &= candidates,
        }
        Ok(self)
    }

    /// The one solution.
    ///
    /// # Errors
    /// There is no solution, there are several, or the budget ran out.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        match self.route() {
            Route::Kernel(start) => kernel::solve(self.backend, start, &mut self.budget.meter()),
            Route::General(puzzle) => {
                let mut solutions = self.search(puzzle)?.solutions();
                let first = compiled::solution(solutions.next().ok_or(SolveError::NoSolution)??);
                match solutions.next().transpose()?.map(compiled::solution) {
                    None => Ok(first),
                    Some(second) => Err(SolveError::Many(Witnesses::new(&first, &second))),
                }
            }
        }
    }

    /// Some solution, without looking for a second.
    ///
    /// # Errors
    /// There is no solution, or the budget ran out.
    pub fn solve_any(&self) -> Result<Solution, SolveError> {
        match self.route() {
            Route::Kernel(start) => {
                kernel::solve_any(self.backend, start, &mut self.budget.meter())
            }
            Route::General(puzzle) => {
                let found = self.search(puzzle)?.first()?;
                found.map(compiled::solution).ok_or(SolveError::NoSolution)
            }
        }
    }

    /// Counts the solutions, or gives [`Count::Stopped`] if the budget runs out.
    pub fn count(&self) -> Count {
        self.count_up_to(u128::MAX)
    }

    /// Counts like [`count`](Self::count), but gives [`Count::AtLeast`] on reaching `limit`.
    pub fn count_up_to(&self, limit: u128) -> Count {
        match self.route() {
            Route::Kernel(start) => kernel::count_within(self.backend, start, &self.budget, limit),
            Route::General(puzzle) => match self.search(puzzle) {
                Ok(search) => search.count_up_to(limit),
                Err(reason) => Count::Stopped { found: 0, reason },
            },
        }
    }

    /// Estimates the number of solutions, with its standard error, from about `samples` random paths
    /// down the search tree. The time grows with `samples` and not with the count, and a `seed` gives the
    /// same result everywhere. A count that a short search finds is exact, with an error of 0.
    ///
    /// ```
    /// let estimate = sudoku_core::Sudoku::EMPTY.solver().estimate(400, 1)?;
    /// assert!((4e21..1e22).contains(&estimate.solutions()));
    /// # Ok::<(), sudoku_core::Stopped>(())
    /// ```
    ///
    /// # Errors
    /// The budget ran out.
    pub fn estimate(&self, samples: u32, seed: u64) -> Result<backtrack::Estimate, Stopped> {
        self.search(&self.to_puzzle())?.estimate(samples, seed)
    }

    /// Every solution, found as it is asked for. The budget is for all of them together.
    pub fn solutions(&self) -> TrySolutions {
        match self.route() {
            Route::Kernel(start) => {
                let search = kernel::Paused::new(self.backend, start);
                TrySolutions::classic(search, self.budget.meter())
            }
            Route::General(puzzle) => self
                .search(puzzle)
                .map(|search| search.solutions())
                .map_or_else(TrySolutions::stopped, TrySolutions::general),
        }
    }

    /// For every cell in reading order, the digits that it has in some solution. With no solution
    /// all sets are empty.
    ///
    /// # Errors
    /// The budget ran out. It is for all the searches together, at most one for each candidate.
    pub fn possible_digits(&self) -> Result<Vec<Candidates>, Stopped> {
        let marks = match &self.subject {
            Subject::Givens(sudoku) => sudoku.values.map(kernel::candidates_of),
            Subject::Marks(marks, _) => *marks,
            Subject::General(puzzle) => {
                let digits = |values: &Vec<i64>| {
                    values
                        .iter()
                        .filter_map(|&value| Digit::new(value as u8))
                        .collect()
                };
                return Ok(self
                    .search(puzzle)?
                    .possible_values()?
                    .iter()
                    .map(digits)
                    .collect());
            }
        };
        let digits = possible::digits(self.backend, marks, &mut self.budget.meter())?;
        Ok(digits.map(|bits| Candidates::from_bits(bits.into())).into())
    }

    pub(crate) fn to_puzzle(&self) -> Puzzle {
        match &self.subject {
            &Subject::Givens(sudoku) => sudoku.into(),
            Subject::Marks(_, Marked { givens, marks }) => {
                let mut puzzle = Puzzle::from(*givens);
                puzzle.marks = marks.map(|bits| Candidates::from_bits(bits.into())).into();
                puzzle
            }
            Subject::General(puzzle) => puzzle.clone(),
        }
    }

    pub(crate) fn meter(&self) -> backtrack::Meter {
        self.budget.meter()
    }

    fn side(&self) -> usize {
        match self.route() {
            Route::Kernel(_) => 9,
            Route::General(puzzle) => puzzle.side(),
        }
    }

    #[inline]
    fn route(&self) -> Route<'_> {
        match &self.subject {
            Subject::Givens(sudoku) => Route::Kernel(sudoku.into()),
            Subject::Marks(marks, _) => Route::Kernel(Start::Marks(marks)),
            Subject::General(puzzle) => Route::General(puzzle),
        }
    }

    fn search(&self, puzzle: &Puzzle) -> Result<constraint::Solver<Budgeted>, Stopped> {
        Ok(Compiled::within(puzzle, &self.budget)?.search(puzzle.start(), &self.budget))
    }
}
