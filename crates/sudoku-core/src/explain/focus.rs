//! Where a step is to be found, without the step.

use alloc::{vec, vec::Vec};

use super::{Mistake, Pattern, Premise, Step};
use crate::{Candidates, Cell, Digit, House};

/// More houses or cells than this are no help, so the row of the step's result stands for them.
const MOST_PLACES: usize = 4;

/// How much a hint gives away. [`Wording::detail`](crate::render::Wording::detail) takes it.
///
/// ```
/// use sudoku_core::{Board, explain::Detail, render::Wording};
///
/// let hint = "1... ..2. .3.. ...4".parse::<Board>()?.hint()?;
/// let stage = |detail| hint.to_text(Wording::FULL.detail(detail));
/// assert_eq!(stage(Detail::Nudge), "Look at box 1.");
/// assert_eq!(stage(Detail::Technique), "Hidden single: look at box 1.");
/// assert_eq!(stage(Detail::Step), hint.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// Where to look.
    Nudge,
    /// Where to look, and what to look for.
    Technique,
    /// The whole step.
    #[default]
    Step,
}

/// Where to look for a step or a mistake: some houses, or else some cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Focus {
    houses: Vec<House>,
    cells: Vec<Cell>,
    digit: Option<Digit>,
}

impl Focus {
    /// The houses to look at, if it is not cells.
    #[must_use]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cells to look at, in reading order, if it is not houses.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The digit to look for, if the step is about one alone and places none.
    #[must_use]
    pub fn digit(&self) -> Option<Digit> {
        self.digit
    }

    fn row_of(cell: Cell) -> Self {
        Self {
            houses: vec![House::Row(cell.row())],
            cells: Vec::new(),
            digit: None,
        }
    }
}

impl Mistake {
    /// Where to look for it: its row.
    #[must_use]
    pub fn focus(self) -> Focus {
        Focus::row_of(self.cell())
    }
}

impl Step {
    /// Where to look for it. That is never just the cell that it fills.
    #[must_use]
    pub fn focus(&self) -> Focus {
        let (mut houses, mut cells) = self.places();
        tiny_sort::unstable::sort(&mut houses);
        houses.dedup();
        tiny_sort::unstable::sort(&mut cells);
        cells.dedup();
        let mut focus = Focus {
            houses,
            cells,
            digit: None,
        };
        let count = focus.houses.len() + focus.cells.len();
        let is_long = count > MOST_PLACES && !matches!(self.pattern(), Some(Pattern::Clue { .. }));
        let gives_away = (self.placements.iter()).any(|one| focus.cells == [one.0]);
        if let Some(result) = self.placements.first().or(self.removals.first())
            && (count == 0 || is_long || gives_away)
        {
            focus = Focus::row_of(result.0);
        }
        focus.digit = self.only_digit().filter(|_| self.placements.is_empty());
        focus
    }

    /// The houses that the argument starts from, or else its cells.
    fn places(&self) -> (Vec<House>, Vec<Cell>) {
        let (mut houses, mut cells) = (Vec::new(), Vec::new());
        for premise in &self.premises {
            match premise {
                Premise::House(house, _) => houses.push(*house),
                Premise::Leftover(sum) => return (sum.houses.clone(), Vec::new()),
                Premise::HouseSum(sum) => return (sum.houses.clone(), Vec::new()),
                Premise::Overlap(overlap) => return (overlap.lines.clone(), Vec::new()),
                Premise::Cell(cell) => cells.push(*cell),
                Premise::Unique(pairs) => cells.extend(pairs.iter().map(|pair| pair.0)),
                Premise::Rule(_) | Premise::CustomRule(_) => {}
            }
        }
        match self.pattern() {
            Some(Pattern::Clue { cells, .. }) => return (Vec::new(), cells.clone()),
            Some(Pattern::Subset { .. }) if houses.is_empty() && !self.houses.is_empty() => {
                return (self.houses[..1].into(), Vec::new());
            }
            _ if houses.is_empty() => {
                cells.extend(self.cases.iter().map(|one| one.assumption().candidate().0));
            }
            _ => {}
        }
        houses.retain(|_| cells.is_empty());
        (houses, cells)
    }

    fn only_digit(&self) -> Option<Digit> {
        let inferences = self.cases.iter().flat_map(|case| &case.inferences);
        let marks = (self.candidates.iter().copied())
            .chain(inferences.map(|inference| inference.fact.candidate()));
        let digit = Candidates::from_iter(marks.map(|mark| mark.1)).single()?;
        let is_about_it = |premise: &Premise| matches!(premise, Premise::House(..));
        (self.premises.iter().all(is_about_it)).then_some(digit)
    }
}
