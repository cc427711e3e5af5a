//! How far a puzzle with one solution is from the request.

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

use super::attempt::Attempt;
use super::dig::{count, is_spare, with_givens};
use super::need::ladder_with;
use super::oracle::Oracle;
use crate::explain::{Rater, rate_known, unless_too_hard};
use crate::{Puzzle, Rating, Solution, Sudoku, Technique};

/// The nodes charged for each cell of a puzzle that is rated, besides those of the techniques.
const RATING_NODES: u64 = 4;

/// A puzzle that is too hard is not rated to the end. It counts as this many tenths off.
const TOO_HARD: usize = 3;

/// What is wrong with a puzzle. The lesser is the closer, and a field counts only if those before it
/// are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Miss {
    /// The givens too many or too few.
    givens: usize,
    /// The givens that a minimal puzzle would not have.
    spare: usize,
    /// How far it is from using the technique.
    technique: usize,
    /// The tenths that the rating is off.
    rating: usize,
    /// Whether another given is likely to help.
    pub(super) wants_given: bool,
}

impl Miss {
    pub(super) fn is_none(self) -> bool {
        self == Self::default()
    }
}

fn tenths_below(rating: Rating, wanted: Rating) -> usize {
    wanted.to_tenths().saturating_sub(rating.to_tenths()).into()
}

impl Attempt<'_> {
    /// `is_dug` says that no free orbit can go.
    pub(super) fn judge(
        &self,
        values: &[u8],
        grid: &Solution,
        is_dug: bool,
        meter: &mut Meter,
    ) -> Result<Miss, Stopped> {
        let (request, mut miss) = (self.request, Miss::default());
        let (givens, least) = (count(values), *request.givens.start());
        miss.givens = givens.saturating_sub(*request.givens.end()) + least.saturating_sub(givens);
        miss.wants_given = givens < least;
        if miss.is_none() && request.minimal {
            miss.spare = self.spare_givens(values, grid, is_dug, meter)?;
        }
        if let Some(technique) = request.technique
            && miss.is_none()
        {
            miss = self.judge_technique(technique, values, grid, meter)?;
        }
        if let Some(range) = &request.rating
            && miss.is_none()
        {
            let rating = self.rate(values, grid, *range.end(), meter)?;
            miss.rating = rating.map_or(TOO_HARD, |rating| tenths_below(rating, *range.start()));
            miss.wants_given = rating.is_none();
        }
        Ok(miss)
    }

    fn spare_givens(
        &self,
        values: &[u8],
        grid: &Solution,
        is_dug: bool,
        meter: &mut Meter,
    ) -> Result<usize, Stopped> {
        let doubtful = self
            .places
            .free
            .iter()
            .filter(|orbit| !is_dug || orbit.len() > 1);
        let cells = doubtful.flatten().map(|&cell| usize::from(cell));
        let mut cells = cells.filter(|&cell| values[cell] != 0).peekable();
        if cells.peek().is_none() {
            return Ok(0);
        }
        with_givens(self.oracle(), values, grid.values(), |givens| {
            cells
                .map(|cell| is_spare(givens, cell, meter).map(usize::from))
                .sum()
        })
    }

    /// The rating, unless it is above `cap`.
    fn rate(
        &self,
        values: &[u8],
        grid: &Solution,
        cap: Rating,
        meter: &mut Meter,
    ) -> Result<Option<Rating>, Stopped> {
        meter.spend(RATING_NODES * values.len() as u64, || None)?;
        match (self.oracle(), values.try_into()) {
            (Oracle::Classic(_), Ok(values)) => {
                let rater = self.rater.get_or_init(Rater::new);
                unless_too_hard(rater.rate(&Sudoku { values }, grid, cap, meter))
            }
            _ => rate_known(
                &self.with_givens(values),
                grid,
                Technique::DEFAULT,
                cap,
                None,
                meter,
            ),
        }
    }

    fn judge_technique(
        &self,
        technique: Technique,
        values: &[u8],
        grid: &Solution,
        meter: &mut Meter,
    ) -> Result<Miss, Stopped> {
        meter.spend(4 * RATING_NODES * values.len() as u64, || None)?;
        self.judged.set(self.judged.get() + 1);
        let (ladder, place) = ladder_with(technique);
        let puzzle = self.with_givens(values);
        let mut climb = |techniques, cap| {
            let mut steps = Vec::new();
            let rating = rate_known(&puzzle, grid, techniques, cap, Some(&mut steps), meter)?;
            Ok((
                rating,
                Vec::from_iter(steps.iter().map(|step| step.technique())),
            ))
        };
        // Most puzzles are turned down without the slow techniques that come later.
        let easier = &ladder[..=place];
        let (rating, mut used) = climb(easier, Rating::MAX)?;
        let may_be_harder = self.request.rating.is_some();
        let mut is_too_hard = rating.is_none();
        if used.contains(&technique) && (may_be_harder || !is_too_hard) {
            // One that comes later may have an easier step, and so take its place.
            let cap = self
                .request
                .rating
                .as_ref()
                .map_or(Rating::MAX, |range| *range.end());
            used = climb(&ladder, cap.max(rating.unwrap_or(technique.rating())))?.1;
            is_too_hard = !may_be_harder && used.iter().any(|used| !easier.contains(used));
        }
        let distance = match (used.contains(&technique), rating) {
            (true, _) => usize::from(is_too_hard),
            (false, None) => 2 + TOO_HARD,
            (false, Some(rating)) => 2 + tenths_below(rating, technique.rating()).max(TOO_HARD),
        };
        Ok(Miss {
            technique: distance,
            wants_given: is_too_hard,
            ..Miss::default()
        })
    }

    fn with_givens(&self, values: &[u8]) -> Puzzle {
        let mut puzzle = Puzzle::clone(&self.frame);
        puzzle.values.copy_from_slice(values);
        puzzle
    }
}
