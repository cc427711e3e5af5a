//! The trait for a rule of the user's own, and its view of the grid.

use alloc::vec::Vec;

use super::pen::Pen;
use super::setting::each_once;
use crate::grid::{Candidates, Cell, Digit, Layout};

/// A rule of your own, for [`Puzzle::add_custom_rule`](crate::Puzzle::add_custom_rule).
///
/// ```
/// use sudoku_core::rule::{Context, Contradiction, CustomRule};
/// use sudoku_core::{Candidates, Cell, Count, Layout, Puzzle};
///
/// struct Low(Cell);
///
/// impl CustomRule for Low {
///     fn name(&self) -> &str {
///         "low cell"
///     }
///
///     fn cells(&self, _: &Layout) -> Vec<Cell> {
///         vec![self.0]
///     }
///
///     fn propagate(&self, context: &mut Context<'_>) -> Result<(), Contradiction> {
///         context.restrict(self.0, Candidates::up_to(context.side() / 2))
///     }
/// }
///
/// let mut puzzle = Puzzle::new(Layout::new(4)?);
/// puzzle.add_custom_rule(Low(Cell::new(0, 0).unwrap()))?;
/// assert_eq!(puzzle.count(), Count::Exact(144));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait CustomRule: Send + Sync + 'static {
    /// What to call the rule in errors and explanations.
    fn name(&self) -> &str;

    /// The cells that the rule is about. It is asked again whenever one of them loses a candidate.
    fn cells(&self, layout: &Layout) -> Vec<Cell>;

    /// Strikes out candidates that the rule forbids.
    ///
    /// It need not find them all, but it must fail once all its cells are down to one digit each
    /// and those break the rule. The more it strikes early, the faster the search.
    ///
    /// # Errors
    /// The rule cannot be met with these candidates.
    fn propagate(&self, context: &mut Context<'_>) -> Result<(), Contradiction>;

    /// The sets of cells in which the rule lets no digit repeat. They become [peers](crate::Puzzle::peers),
    /// which the solver, the checker and every technique use, so [`propagate`](Self::propagate) need not
    /// see to them. There are none by default.
    fn distinct_groups(&self, _layout: &Layout) -> Vec<Vec<Cell>> {
        Vec::new()
    }

    /// Draws the rule on the puzzle's picture. Its name stands below the grid in any case.
    fn draw(&self, _pen: &mut Pen<'_>) {}
}

impl dyn CustomRule {
    /// Its distinct groups, each with its cells in the grid once.
    pub(crate) fn groups_in(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        let inside = |cells: Vec<Cell>| {
            each_once(&cells)
                .into_iter()
                .filter(|&cell| layout.contains(cell))
                .collect()
        };
        self.distinct_groups(layout)
            .into_iter()
            .map(inside)
            .collect()
    }
}

/// The candidates cannot meet a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the candidates cannot meet the rules")]
pub struct Contradiction;

/// What a [`CustomRule`] sees of a search: each cell's candidates, which it may only narrow.
#[derive(Debug)]
pub struct Context<'a> {
    pub(crate) side: usize,
    pub(crate) candidates: &'a mut [Candidates],
}

impl Context<'_> {
    /// The side of the grid, which is also its largest digit.
    #[must_use]
    pub fn side(&self) -> usize {
        self.side
    }

    /// The digits that `cell` may still hold. A cell outside the grid has none.
    #[must_use]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        (cell.index(self.side)).map_or(Candidates::EMPTY, |index| self.candidates[index])
    }

    /// The digit of `cell`, if it has one candidate left.
    #[must_use]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.candidates(cell).single()
    }

    /// Keeps only those of `cell`'s candidates that are `allowed`.
    ///
    /// # Errors
    /// None is left.
    pub fn restrict(&mut self, cell: Cell, allowed: Candidates) -> Result<(), Contradiction> {
        let left = self.candidates(cell) & allowed;
        let index = cell.index(self.side).filter(|_| !left.is_empty());
        self.candidates[index.ok_or(Contradiction)?] = left;
        Ok(())
    }

    /// Strikes `digit` from `cell`.
    ///
    /// # Errors
    /// No candidate is left.
    pub fn remove(&mut self, cell: Cell, digit: Digit) -> Result<(), Contradiction> {
        self.restrict(cell, self.candidates(cell) - Candidates::from(digit))
    }
}
