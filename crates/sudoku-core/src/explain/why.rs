//! Why a puzzle has no solution, or several.

use alloc::{string::String, vec, vec::Vec};

use backtrack::{Budget, Meter, Stopped};

use crate::{Cell, Digit, Puzzle, Rule, Solution, SolveError, Sudoku, Witnesses};

/// What keeps a puzzle from having exactly one solution, if anything does. It prints as a sentence
/// or two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Why {
    /// Nothing: this is the one solution.
    Unique(Solution),
    /// The puzzle has no solution.
    #[non_exhaustive]
    NoSolution {
        /// Givens that have no solution together, but have one without any of them, in reading
        /// order. A smaller such set may exist. There are none if the layout, the rules and the
        /// given marks clash on their own.
        givens: Vec<(Cell, Digit)>,
        /// The rules that clash with those givens, the layout and the given marks. Each is needed. A
        /// negative rule keeps its exceptions, even where their dots are not among these.
        rules: Vec<Rule>,
        /// The names of the custom rules that are needed too.
        custom_rules: Vec<String>,
    },
    /// The puzzle has several solutions.
    #[non_exhaustive]
    Many {
        /// Two of them.
        witnesses: Witnesses,
        /// Every cell in which any two solutions differ, in reading order.
        cells: Vec<Cell>,
        /// Further givens that leave only the first witness, in reading order. Each is needed.
        givens: Vec<(Cell, Digit)>,
    },
}

impl Sudoku {
    /// Why the puzzle has no solution, or several.
    ///
    /// ```
    /// let sudoku: sudoku_core::Sudoku = format!("5.35{}", ".".repeat(77)).parse()?;
    /// assert_eq!(
    ///     sudoku.why().to_string(),
    ///     "The puzzle has no solution. These givens clash, and each is needed for that: r1c1=5, r1c4=5."
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn why(&self) -> Why {
        Puzzle::from(*self).why()
    }
}

impl Puzzle {
    /// Why the puzzle has no solution, or several.
    ///
    /// It solves the puzzle again for each given that it takes away or adds, which can take very
    /// long on a large grid. [`Explainer::why`](super::Explainer::why) takes a budget.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "only a budget stops a search")]
    pub fn why(&self) -> Why {
        Why::of(self, &Budget::unlimited()).expect("the budget has no limit")
    }
}

impl Why {
    pub(super) fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stopped> {
        let mut searches = Searches {
            puzzle: puzzle.clone(),
            budget,
            meter: budget.meter(),
        };
        Ok(match puzzle.solver().budget(budget).solve() {
            Ok(solution) => Self::Unique(solution),
            Err(SolveError::Stopped(stopped)) => return Err(stopped),
            Err(SolveError::NoSolution) => {
                let givens = searches.clashing()?;
                let (rules, custom_rules) = searches.clashing_rules()?;
                Self::NoSolution {
                    givens,
                    rules,
                    custom_rules,
                }
            }
            Err(SolveError::Many(witnesses)) => {
                let digits = puzzle.solver().budget(budget).possible_digits()?;
                let open = puzzle.cells().zip(digits).filter(|(_, all)| all.len() > 1);
                Self::Many {
                    cells: open.map(|(cell, _)| cell).collect(),
                    givens: searches.deciding(&witnesses.solutions()[0])?,
                    witnesses,
                }
            }
        })
    }
}

/// A copy of the puzzle whose givens come and go.
struct Searches<'a> {
    puzzle: Puzzle,
    budget: &'a Budget,
    /// Counts the searches.
    meter: Meter,
}

impl Searches<'_> {
    fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        let side = self.puzzle.side();
        self.puzzle.values[cell.row() * side + cell.column()] = digit.map_or(0, Digit::get);
    }

    /// Whether there are fewer solutions than `limit`.
    fn has_fewer_than(&mut self, limit: u128) -> Result<bool, Stopped> {
        self.meter.tick()?;
        let count = self.puzzle.solver().budget(self.budget).count_up_to(limit);
        count.stopped().map_or(Ok(count.found() < limit), Err)
    }

    /// Takes away each of `givens` without which there are still fewer solutions than `limit`.
    fn needed(
        &mut self,
        givens: Vec<(Cell, Digit)>,
        limit: u128,
    ) -> Result<Vec<(Cell, Digit)>, Stopped> {
        let mut needed = Vec::new();
        for (cell, digit) in givens {
            self.put(cell, None);
            if !self.has_fewer_than(limit)? {
                self.put(cell, Some(digit));
                needed.push((cell, digit));
            }
        }
        tiny_sort::unstable::sort(&mut needed);
        Ok(needed)
    }

    fn clashing(&mut self) -> Result<Vec<(Cell, Digit)>, Stopped> {
        // What the checker sees without a search is the plainest reason, so it is tried first.
        let (clashes, breaches) = (self.puzzle.clashes(), self.puzzle.breaches());
        let plain = (clashes.first().map(|clash| clash.cells()))
            .or(breaches.first().map(|breach| breach.cells()));
        if let Some(cells) = plain {
            let whole = self.puzzle.clone();
            (whole.cells().filter(|cell| !cells.contains(cell))).for_each(|at| self.put(at, None));
            if !self.has_fewer_than(1)? {
                self.puzzle = whole;
            }
        }
        self.needed(self.puzzle.givens().collect(), 1)
    }

    /// Takes away runs of rules while there is still no solution. A run that cannot go is halved.
    fn clashing_rules(&mut self) -> Result<(Vec<Rule>, Vec<String>), Stopped> {
        let whole = self.puzzle.clone();
        let built_in = whole.rules().len();
        let mut is_kept = vec![true; built_in + whole.custom_rules().len()];
        let mut runs = Vec::from_iter(whole.has_rules().then_some(0..is_kept.len()));
        while let Some(run) = runs.pop() {
            is_kept[run.clone()].fill(false);
            self.puzzle = whole.with_rules_among(&is_kept);
            if !self.has_fewer_than(1)? {
                is_kept[run.clone()].fill(true);
                let middle = run.start + run.len() / 2;
                runs.extend(
                    [run.start..middle, middle..run.end]
                        .into_iter()
                        .filter(|_| run.len() > 1),
                );
            }
        }
        let rules = whole.rules().zip(&is_kept).filter(|one| *one.1);
        let custom = whole
            .custom_rules()
            .zip(&is_kept[built_in..])
            .filter(|one| *one.1);
        Ok((
            rules.map(|one| one.0.clone()).collect(),
            custom.map(|one| one.0.name().into()).collect(),
        ))
    }

    fn deciding(&mut self, target: &Solution) -> Result<Vec<(Cell, Digit)>, Stopped> {
        let mut added = Vec::new();
        loop {
            self.meter.tick()?;
            let witnesses = match self.puzzle.solver().budget(self.budget).solve() {
                Err(SolveError::Many(witnesses)) => witnesses,
                Err(SolveError::Stopped(stopped)) => return Err(stopped),
                Ok(_) | Err(SolveError::NoSolution) => return self.needed(added, 2),
            };
            // Whatever the target has where they differ rules out one of the two.
            let given = (witnesses.differences()).find_map(|cell| Some((cell, target.get(cell)?)));
            if let Some((cell, digit)) = given {
                self.put(cell, Some(digit));
                added.push((cell, digit));
            }
        }
    }
}
