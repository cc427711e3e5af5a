//! The options for explaining, and the verbs that take them.

use alloc::{borrow::Cow, boxed::Box, vec::Vec};

use backtrack::{Budget, Stopped};

use super::driver::{NoStep, Strategy};
use super::pencil::{self, Pencil};
use super::sink::{Position, Want};
use super::state::{Geometry, State};
use super::{
    ExplainError, Explanation, Family, Hint, Method, Mistake, Rating, Step, Technique, Walkthrough,
    Why, next_digit,
};
use crate::{Board, Solution, SolveError};

/// A search for the solution that takes more nodes than this may take long, so the easy steps of a
/// walkthrough are found before it goes on.
const QUICK_SOLVE: u64 = 2_000;

/// A board with the options for explaining it. Each verb starts afresh, with the whole budget.
///
/// ```
/// use sudoku_core::{ExplainError, Sudoku, Technique};
///
/// let text = "570060003030005060601007000053000001000080000900000270000800402080100030200040019";
/// let sudoku: Sudoku = text.parse()?;
/// let singles = sudoku.explainer().techniques([Technique::NakedSingle, Technique::HiddenSingle]);
/// assert!(!singles.steps()?.is_empty());
/// assert!(matches!(singles.rate(), Err(ExplainError::Stuck { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Explainer {
    board: Board,
    techniques: Cow<'static, [Technique]>,
    method: Method,
    cap: Rating,
    budget: Budget,
}

impl Explainer {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            techniques: Technique::DEFAULT.into(),
            method: Method::Full,
            cap: Rating::MAX,
            budget: Budget::unlimited(),
        }
    }

    /// Uses these techniques rather than [`Technique::DEFAULT`], and tries them in this order.
    pub fn techniques(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let mut chosen = Vec::new();
        for technique in techniques {
            if !chosen.contains(&technique) {
                chosen.push(technique);
            }
        }
        self.techniques = chosen.into();
        self
    }

    /// Uses `technique` too, before the first that is rated higher.
    pub fn with(mut self, technique: Technique) -> Self {
        if !self.techniques.contains(&technique) {
            let list = self.techniques.to_mut();
            let harder = (list.iter()).position(|other| other.rating() > technique.rating());
            list.insert(harder.unwrap_or(list.len()), technique);
        }
        self
    }

    /// Does not use `technique`.
    pub fn without(mut self, technique: Technique) -> Self {
        self.techniques.to_mut().retain(|&other| other != technique);
        self
    }

    /// Follows `method` rather than the full one. [`Method::Players`] sets the techniques, so change
    /// those after this call.
    pub fn method(mut self, method: Method) -> Self {
        if method == Method::Players {
            self.techniques = Technique::PLAYERS.into();
        } else if self.techniques == Technique::PLAYERS && self.method == Method::Players {
            self.techniques = Technique::DEFAULT.into();
        }
        self.method = method;
        self
    }

    /// Stops with [`ExplainError::Capped`] before a step rated above `cap`.
    pub fn cap(mut self, cap: Rating) -> Self {
        self.cap = cap;
        self
    }

    /// Stops when `budget` runs out. The check for one solution and the search for steps may each
    /// use all of its nodes.
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }

    /// Every step from here to the solution.
    ///
    /// # Errors
    /// The puzzle has no solution or several, the board has a mistake, the budget ran out, or the
    /// cap or the techniques allow no further step.
    pub fn explain(&self) -> Result<Explanation, ExplainError> {
        let solution = self.solution()?;
        let mut steps = Vec::new();
        let outcome = self.solve(&solution, Some(&mut steps));
        let explanation = Explanation {
            start: self.start(),
            steps,
            solution,
        };
        match outcome {
            Ok(_) => Ok(explanation),
            Err(cause) => Err(cause.error(self.cap, Some(Box::new(explanation)))),
        }
    }

    /// The steps of [`explain`](Self::explain) for as far as they go. They are kept when the budget
    /// runs out, even if that is before the puzzle is known to have one solution.
    #[must_use]
    pub fn explain_partly(&self) -> Walkthrough {
        let mut steps = Vec::new();
        let nodes = self
            .budget
            .node_limit()
            .unwrap_or(u64::MAX)
            .min(QUICK_SOLVE);
        let mut solution = self.solution_within(&self.budget.clone().nodes(nodes));
        if let Err(ExplainError::Stopped(_)) = solution {
            // These ask nothing of the solution, so they take the same steps without it.
            let is_easy =
                |one: &&Technique| !matches!(one.family(), Family::Uniqueness | Family::Chains);
            let easy = Vec::from_iter(self.techniques.iter().take_while(is_easy).copied());
            if self.method != Method::Pencil {
                _ = self.solve_with(&easy, None, Some(&mut steps));
            }
            solution = self.solution();
        }
        let outcome = match solution {
            Err(error @ ExplainError::Stopped(_)) => Err(error),
            Err(error) => {
                steps.clear();
                Err(error)
            }
            Ok(solution) => {
                let mut all = Vec::new();
                let end = self.solve(&solution, Some(&mut all));
                if all.len() >= steps.len() {
                    steps = all;
                }
                end.map(|_| solution)
                    .map_err(|cause| cause.error(self.cap, None))
            }
        };
        Walkthrough {
            start: self.start(),
            steps,
            outcome,
        }
    }

    /// What follows on a setter's draft, which may have several solutions. Every step holds for all
    /// of them, and none is a trial or a nested chain. Where no further step follows and there are
    /// several, the outcome is [`ExplainError::Many`].
    ///
    /// ```
    /// use sudoku_core::{Cell, ExplainError, Puzzle, Rule};
    ///
    /// let mut draft = Puzzle::default();
    /// let cells = [0, 1].map(|column| Cell::new(0, column).unwrap()).into();
    /// draft.add_rule(Rule::Cage { cells, sum: Some(4) })?;
    /// let follows = draft.explainer().explain_draft();
    /// assert!(follows.steps()[0].to_string().contains("can only be {1,3}"));
    /// assert!(matches!(follows.outcome(), Err(ExplainError::Many(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn explain_draft(&self) -> Walkthrough {
        let (mut steps, mut outcome) = (Vec::new(), self.solution());
        if let Ok(_) | Err(ExplainError::Many(_)) = outcome {
            let mut techniques = self.strategy().techniques.to_vec();
            techniques.retain(|one| !matches!(one, Technique::Trial | Technique::NestedChain));
            match self.solve_with(&techniques, None, Some(&mut steps)) {
                Err(NoStep::Stuck) if outcome.is_err() => {}
                Err(cause) => outcome = Err(cause.error(self.cap, None)),
                Ok(_) => {}
            }
        }
        Walkthrough {
            start: self.board.clone(),
            steps,
            outcome,
        }
    }

    /// The rating of the hardest step that [`explain`](Self::explain) would take, found faster.
    ///
    /// # Errors
    /// As for [`explain`](Self::explain).
    pub fn rate(&self) -> Result<Rating, ExplainError> {
        (self.solve(&self.solution()?, None)).map_err(|cause| cause.error(self.cap, None))
    }

    /// The player's mistakes if there are any, or else the next step.
    ///
    /// # Errors
    /// The puzzle has no solution or several, the budget ran out, or the cap or the techniques allow
    /// no step.
    pub fn hint(&self) -> Result<Hint, ExplainError> {
        let solution = match self.solution() {
            Err(ExplainError::Mistakes(mistakes)) => return Ok(Hint::Mistakes(mistakes)),
            solution => solution?,
        };
        if self.board.is_filled() {
            return Ok(Hint::Solved);
        }
        let geometry = &*self.geometry();
        if self.method == Method::Pencil {
            let step = self.pencil(geometry, &solution).next().transpose();
            let hint = step.map(|step| step.map_or(Hint::Solved, Hint::Step));
            return hint.map_err(|cause| cause.error(self.cap, None));
        }
        let state = &State::new(geometry, &self.board);
        let at = self.position(geometry, state, &solution);
        let step = (self.strategy()).next(at, Want::First, &mut self.budget.meter());
        (step.map(Hint::Step)).map_err(|cause| cause.error(self.cap, None))
    }

    /// For a player who keeps no marks: the steps up to the next that places a digit, less those that
    /// it does not need. A full grid has none.
    ///
    /// Each holds on the board once [those before it are taken](Board::apply). The pencil method
    /// leaves out its striking of marks here.
    ///
    /// ```
    /// use sudoku_core::{Board, Generator, Technique};
    ///
    /// let mut board = Board::new(Generator::new(1).needs(Technique::XWing).generate()?);
    /// while let Some(last) = board.explainer().steps_to_next_digit()?.pop() {
    ///     let (cell, digit) = last.placements()[0];
    ///     board.set(cell, Some(digit))?;
    /// }
    /// board.check()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`explain`](Self::explain).
    pub fn steps_to_next_digit(&self) -> Result<Vec<Step>, ExplainError> {
        let (solution, meter) = (self.solution()?, &mut self.budget.meter());
        if self.board.is_filled() {
            return Ok(Vec::new());
        }
        next_digit::steps(&self.board, &solution, self.strategy(), meter)
            .map_err(|cause| cause.error(self.cap, None))
    }

    /// What the player has written that the solution contradicts, in reading order. It takes one
    /// solve, and looks for no step.
    ///
    /// # Errors
    /// The puzzle has no solution or several, or the budget ran out.
    pub fn mistakes(&self) -> Result<Vec<Mistake>, SolveError> {
        let solution = self.board.puzzle().solver().budget(&self.budget).solve()?;
        Ok(Mistake::all(&self.board, &solution))
    }

    /// Every step within the cap that applies now, in the order of the techniques. Trials are listed
    /// only if nothing else is. The hardest chains take long to list: set a cap or a budget.
    ///
    /// ```
    /// let puzzle: sudoku_core::Puzzle = "1.....2..3.....4".parse()?;
    /// let easy = puzzle.explainer().cap(sudoku_core::Rating::tenths(15)).steps()?;
    /// assert!(easy.iter().all(|step| step.placements().len() == 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no solution or several, the board has a mistake, or the budget ran out.
    pub fn steps(&self) -> Result<Vec<Step>, ExplainError> {
        let solution = self.solution()?;
        let geometry = &*self.geometry();
        if self.method == Method::Pencil {
            // The other questions are asked of the marks that striking out leaves.
            let steps = self.pencil(geometry, &solution).strike_outs();
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        let state = &State::new(geometry, &self.board);
        let at = self.position(geometry, state, &solution);
        Ok(self.strategy().all(at, &mut self.budget.meter())?)
    }

    /// Why the puzzle has no solution, or several. What the player wrote plays no part.
    ///
    /// It takes many searches, and each may use all of the budget's nodes.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn why(&self) -> Result<Why, Stopped> {
        Why::of(self.board.puzzle(), &self.budget)
    }

    fn geometry(&self) -> Cow<'static, Geometry> {
        Geometry::of(self.board.puzzle())
    }

    fn position<'a>(
        &'a self,
        geometry: &'a Geometry,
        state: &'a State,
        solution: &'a Solution,
    ) -> Position<'a> {
        let (puzzle, solution) = (self.board.puzzle(), Some(solution));
        Position {
            puzzle,
            geometry,
            state,
            solution,
        }
    }

    fn pencil<'a>(&'a self, geometry: &'a Geometry, solution: &'a Solution) -> Pencil<'a> {
        Pencil::new(
            &self.board,
            geometry,
            solution,
            self.cap,
            self.budget.meter(),
        )
    }

    /// The board before the first step.
    fn start(&self) -> Board {
        match self.method {
            Method::Full | Method::Players => self.board.clone(),
            Method::Pencil => pencil::marked(&self.board),
        }
    }

    /// The one solution, which the board allows.
    fn solution(&self) -> Result<Solution, ExplainError> {
        self.solution_within(&self.budget)
    }

    fn solution_within(&self, budget: &Budget) -> Result<Solution, ExplainError> {
        let solution = self.board.puzzle().solver().budget(budget).solve()?;
        let mistakes = Mistake::all(&self.board, &solution);
        if mistakes.is_empty() {
            Ok(solution)
        } else {
            Err(ExplainError::Mistakes(mistakes))
        }
    }

    fn strategy(&self) -> Strategy<'_> {
        let techniques = match self.method {
            Method::Pencil => pencil::TECHNIQUES,
            Method::Full | Method::Players => &*self.techniques,
        };
        Strategy {
            techniques,
            cap: self.cap,
        }
    }

    fn solve(&self, solution: &Solution, steps: Option<&mut Vec<Step>>) -> Result<Rating, NoStep> {
        match self.method {
            Method::Full | Method::Players => {
                self.solve_with(&self.techniques, Some(solution), steps)
            }
            Method::Pencil => self.pencil(&self.geometry(), solution).finish(steps),
        }
    }

    fn solve_with(
        &self,
        techniques: &[Technique],
        solution: Option<&Solution>,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Rating, NoStep> {
        let (puzzle, meter, cap) = (self.board.puzzle(), &mut self.budget.meter(), self.cap);
        let geometry = &*self.geometry();
        let state = &mut State::new(geometry, &self.board);
        Strategy { techniques, cap }.solve(puzzle, geometry, state, solution, steps, meter)
    }
}

impl NoStep {
    pub(super) fn error(self, cap: Rating, so_far: Option<Box<Explanation>>) -> ExplainError {
        match self {
            Self::Capped => ExplainError::Capped { cap, so_far },
            Self::Stuck => ExplainError::Stuck { so_far },
            Self::Stopped(stopped) => stopped.into(),
        }
    }
}
