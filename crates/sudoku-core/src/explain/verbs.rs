//! Explaining, rating and hinting in one call.

use alloc::vec::Vec;

use backtrack::Budget;

use super::{ExplainError, Explainer, Explanation, Hint, Mistake, Rater, Rating};
use crate::{Board, Puzzle, SolveError, Sudoku};

impl Sudoku {
    /// Every step to the solution, always the easiest first.
    ///
    /// ```
    /// use sudoku_core::{Board, Sudoku};
    ///
    /// let text = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
    /// let sudoku: Sudoku = text.parse()?;
    /// let mut board = Board::new(sudoku);
    /// for step in sudoku.explain()? {
    ///     board.apply(&step)?;
    /// }
    /// assert!(board.is_filled());
    /// assert_eq!(sudoku.rate()?.to_string(), "1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn explain(&self) -> Result<Explanation, ExplainError> {
        self.explainer().explain()
    }

    /// The rating of the hardest step to the solution.
    ///
    /// Singles take microseconds, and nested chains seconds. [`explainer`](Self::explainer) sets a
    /// cap or a budget.
    ///
    /// ```
    /// use sudoku_core::{Rating, Sudoku};
    ///
    /// let text = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
    /// assert_eq!(text.parse::<Sudoku>()?.rate()?, Rating::tenths(12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn rate(&self) -> Result<Rating, ExplainError> {
        let (solution, meter) = (self.solve()?, &mut Budget::unlimited().meter());
        (Rater::new().rate(self, &solution, Rating::MAX, meter))
            .map_err(|cause| cause.error(Rating::MAX, None))
    }

    /// The easiest first step.
    ///
    /// ```
    /// let sudoku = sudoku_core::Generator::new(1).generate()?;
    /// assert!(matches!(sudoku.hint()?, sudoku_core::Hint::Step(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn hint(&self) -> Result<Hint, ExplainError> {
        self.explainer().hint()
    }

    /// The same verbs with options: techniques, a method, a cap, a budget.
    pub fn explainer(&self) -> Explainer {
        Explainer::new(Board::new(*self))
    }
}

impl Puzzle {
    /// Every step to the solution, always the easiest first.
    ///
    /// On a large or hard grid this can take very long, as can `rate` and `hint`.
    /// [`explainer`](Self::explainer) sets a cap or a budget.
    ///
    /// ```
    /// let killer = sudoku_core::Generator::new(1).killer().generate()?;
    /// let explanation = killer.explain()?;
    /// println!("{}", explanation.steps()[0]);
    /// assert_eq!(explanation.rating(), killer.rate()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn explain(&self) -> Result<Explanation, ExplainError> {
        self.explainer().explain()
    }

    /// The rating of the hardest step to the solution.
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn rate(&self) -> Result<Rating, ExplainError> {
        self.explainer().rate()
    }

    /// The easiest first step.
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn hint(&self) -> Result<Hint, ExplainError> {
        self.explainer().hint()
    }

    /// The same verbs with options: techniques, a method, a cap, a budget.
    pub fn explainer(&self) -> Explainer {
        Explainer::new(Board::new(self.clone()))
    }
}

impl Board {
    /// Every step to the solution, always the easiest first.
    ///
    /// On a large or hard grid this can take very long, as can `rate` and `hint`.
    /// [`explainer`](Self::explainer) sets a cap or a budget.
    ///
    /// # Errors
    /// The puzzle has no solution, or several. The board has a mistake.
    pub fn explain(&self) -> Result<Explanation, ExplainError> {
        self.explainer().explain()
    }

    /// The rating of the hardest step to the solution.
    ///
    /// # Errors
    /// The puzzle has no solution, or several. The board has a mistake.
    pub fn rate(&self) -> Result<Rating, ExplainError> {
        self.explainer().rate()
    }

    /// What the player has written that the solution contradicts, in reading order. It takes one
    /// solve. [`check`](Self::check) finds only what breaks a rule already.
    ///
    /// ```
    /// use sudoku_core::{Board, Cell, Digit};
    ///
    /// let mut board: Board = "1.....2..3.....4".parse()?;
    /// let cell = Cell::new(0, 1).unwrap();
    /// board.set(cell, Digit::new(4))?;
    /// assert!(board.clashes().is_empty());
    /// assert_eq!(board.mistakes()?[0].cell(), cell);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn mistakes(&self) -> Result<Vec<Mistake>, SolveError> {
        self.explainer().mistakes()
    }

    /// The player's mistakes if there are any, or else the easiest next step.
    ///
    /// # Errors
    /// The puzzle has no solution, or several.
    pub fn hint(&self) -> Result<Hint, ExplainError> {
        self.explainer().hint()
    }

    /// The same verbs with options: techniques, a method, a cap, a budget.
    pub fn explainer(&self) -> Explainer {
        Explainer::new(self.clone())
    }
}
