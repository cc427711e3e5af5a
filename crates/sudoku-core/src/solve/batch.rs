//! The verbs on many puzzles at once.

use alloc::vec::Vec;

use backtrack::{Budget, Count, Meter};
#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::kernel::{self, Goal, Outcome, Start, Tasks};
use super::{Backend, SolveError, Solver};
use crate::{Puzzle, Solution, Sudoku};

/// What a [`Batch`] takes: a [`Sudoku`] or a [`Puzzle`]. No other type can implement it.
pub trait Solvable: sealed::Sealed {}

impl Solvable for Sudoku {}
impl Solvable for Puzzle {}

mod sealed {
    use super::{Puzzle, Sudoku};

    pub trait Sealed: Sync {
        fn as_sudoku(&self) -> Result<&Sudoku, &Puzzle>;
    }

    impl Sealed for Sudoku {
        #[inline]
        fn as_sudoku(&self) -> Result<&Sudoku, &Puzzle> {
            Ok(self)
        }
    }

    impl Sealed for Puzzle {
        fn as_sudoku(&self) -> Result<&Sudoku, &Puzzle> {
            Err(self)
        }
    }
}

/// Solves many puzzles, and gives the results in their order.
///
/// On x86-64, classic puzzles are searched side by side, several to a vector. Once there are a few
/// hundred, that is about twice as fast as a loop with AVX-512, and 5% to 30% faster with AVX2.
/// The results are those of the loop.
///
/// The `rayon` feature adds `par_` forms, which give the same results from the current rayon pool.
///
/// ```
/// use sudoku_core::{Batch, Count, Sudoku};
///
/// let clash: Sudoku = format!("11{}", ".".repeat(79)).parse()?;
/// let counts = Batch::new().count_up_to(&[clash, Sudoku::EMPTY], 5);
/// assert_eq!(counts, [Count::Exact(0), Count::AtLeast(5)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Batch {
    budget: Budget,
    backend: Backend,
}

impl Batch {
    /// A batch with no budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts each puzzle under `budget`. Each gets the whole node limit, so that results do not
    /// depend on threads. A deadline or a cancel flag holds for all.
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }

    /// Solves classic 9×9 puzzles on `backend` rather than the best one.
    pub fn backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// [`Sudoku::solve`] for each puzzle.
    #[must_use]
    pub fn solve(&self, puzzles: &[impl Solvable]) -> Vec<Result<Solution, SolveError>> {
        self.answers(puzzles, Goal::UNIQUE, Outcome::solution, Solver::solve)
    }

    /// [`Sudoku::solve_any`] for each puzzle.
    #[must_use]
    pub fn solve_any(&self, puzzles: &[impl Solvable]) -> Vec<Result<Solution, SolveError>> {
        self.answers(puzzles, Goal::FIRST, Outcome::solution, Solver::solve_any)
    }

    /// [`Sudoku::count_up_to`] for each puzzle.
    #[must_use]
    pub fn count_up_to(&self, puzzles: &[impl Solvable], limit: u128) -> Vec<Count> {
        let general = |solver: &Solver| solver.count_up_to(limit);
        match Goal::count(limit) {
            Some(goal) => self.answers(puzzles, goal, |outcome| outcome.count(goal), general),
            None => Vec::from_iter(puzzles.iter().map(|puzzle| general(&self.solver(puzzle)))),
        }
    }

    /// [`solve`](Self::solve) on the current rayon pool.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn par_solve(&self, puzzles: &[impl Solvable]) -> Vec<Result<Solution, SolveError>> {
        in_parts(puzzles, |part| self.solve(part))
    }

    /// [`solve_any`](Self::solve_any) on the current rayon pool.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn par_solve_any(&self, puzzles: &[impl Solvable]) -> Vec<Result<Solution, SolveError>> {
        in_parts(puzzles, |part| self.solve_any(part))
    }

    /// [`count_up_to`](Self::count_up_to) on the current rayon pool.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn par_count_up_to(&self, puzzles: &[impl Solvable], limit: u128) -> Vec<Count> {
        in_parts(puzzles, |part| self.count_up_to(part, limit))
    }

    fn solver(&self, puzzle: &impl Solvable) -> Solver {
        let solver = puzzle
            .as_sudoku()
            .map_or_else(Puzzle::solver, Sudoku::solver);
        solver.budget(&self.budget).backend(self.backend)
    }

    /// The classic puzzles go first, so that none waits half solved for a slow one of another kind.
    fn answers<T>(
        &self,
        puzzles: &[impl Solvable],
        goal: Goal,
        classic: impl Fn(&Outcome) -> T,
        general: impl Fn(&Solver) -> T,
    ) -> Vec<T> {
        let goal = goal.within(&self.budget);
        let mut tasks = Classics {
            puzzles,
            budget: &self.budget,
            answer: classic,
            answers: Vec::with_capacity(puzzles.len()),
            others: Vec::new(),
            current: Sudoku::EMPTY,
        };
        if puzzles.len() < FEW || !kernel::has_pool(self.backend) {
            kernel::run_in_turn(self.backend, goal, &mut tasks);
        } else {
            kernel::run_pool(self.backend, goal, &mut tasks);
        }
        for at in tasks.others {
            tasks.answers[at] = general(&self.solver(&puzzles[at]));
        }
        tasks.answers
    }
}

/// Fewer puzzles than this leave most of a pool idle, and are quicker in turn.
const FEW: usize = 16;

/// Hands the kernel the classic puzzles of a batch, and notes where the others are.
struct Classics<'a, P, F, T> {
    puzzles: &'a [P],
    budget: &'a Budget,
    answer: F,
    /// One for each puzzle so far. It says "no solution" until the real answer comes.
    answers: Vec<T>,
    others: Vec<usize>,
    /// The givens of the latest [`Puzzle`].
    current: Sudoku,
}

impl<P: Solvable, F: Fn(&Outcome) -> T, T> Tasks for Classics<'_, P, F, T> {
    #[inline]
    fn next(&mut self, meter: &mut Meter) -> Option<(usize, Start<'_>)> {
        loop {
            let at = self.answers.len();
            let puzzle = self.puzzles.get(at)?;
            self.answers.push((self.answer)(&Outcome::NONE));
            let sudoku = match puzzle.as_sudoku().map_err(Puzzle::to_sudoku) {
                Ok(sudoku) => sudoku,
                Err(Some(sudoku)) => {
                    self.current = sudoku;
                    &self.current
                }
                Err(None) => {
                    self.others.push(at);
                    continue;
                }
            };
            *meter = self.budget.meter();
            return Some((at, sudoku.into()));
        }
    }

    #[inline]
    fn finish(&mut self, at: usize, outcome: &Outcome, _: &mut Meter) {
        self.answers[at] = (self.answer)(outcome);
    }
}

/// Shares `puzzles` out among the threads, in parts that are long enough to keep a pool full and
/// many enough to end together. A puzzle of another kind may be slow, and is a part by itself.
#[cfg(feature = "rayon")]
fn in_parts<P: Solvable, T: Send>(puzzles: &[P], work: impl Fn(&[P]) -> Vec<T> + Sync) -> Vec<T> {
    let is_classic = |puzzle: &P| puzzle.as_sudoku().err().is_none_or(Puzzle::is_classic);
    let length = (puzzles.len() / (8 * rayon::current_num_threads())).clamp(1, 1024);
    let runs = puzzles.chunk_by(|a, b| is_classic(a) && is_classic(b));
    let parts = Vec::from_iter(runs.flat_map(|run| run.chunks(length)));
    let answers: Vec<_> = parts.par_iter().map(|part| work(part)).collect();
    let mut all = Vec::with_capacity(puzzles.len());
    answers
        .into_iter()
        .for_each(|mut part| all.append(&mut part));
    all
}
