//! Completes a partly filled board. Two searches take turns, each twice as long as the last:
//! repair finds solutions on large boards, and an exhaustive search proves that there are none.

mod exhaustive;
mod repair;

use alloc::vec::Vec;

use super::attacks::Attacks;
use super::error::{Error, reserve};
use super::{MAX_COMPLETION_SIDE, Placement};
use crate::{Budget, Turns};
use repair::Repair;

/// The shares of repair and the exhaustive search. A swap costs about as much as eight looks at a square.
const TURNS: Turns<2> = Turns::new([1, 8]);

/// Fills the rows that are `None`, and keeps the queens given. See [`Completer`] for a budget.
///
/// ```
/// let placement = backtrack::queens::complete(&[None, Some(0), None, None])?;
/// assert_eq!(placement.columns(), [2, 0, 3, 1]);
/// # Ok::<(), backtrack::queens::Error>(())
/// ```
///
/// # Errors
/// [`Error::NoSolution`] if there is no completion, and those of [`Completer::first`].
pub fn complete(given: &[Option<usize>]) -> Result<Placement, Error> {
    Completer::new(given).search()
}

/// Completes a partly filled board, with options.
///
/// A board with room to spare takes about linear time, even with a million rows. The problem is
/// NP-complete, though, and a large board that is nearly full can take very long.
///
/// ```
/// use backtrack::{Budget, queens::Completer};
///
/// let mut given = vec![None; 10_000];
/// given[17] = Some(4_000);
/// let budget = Budget::unlimited().nodes(10_000_000);
/// let placement = Completer::new(&given).budget(&budget).first()?;
/// assert_eq!(placement.unwrap().columns()[17], 4_000);
/// # Ok::<(), backtrack::queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Completer<'a> {
    given: &'a [Option<usize>],
    budget: Budget,
    seed: u64,
}

impl<'a> Completer<'a> {
    /// Takes the column of each row's queen, or `None` for a row to fill.
    pub fn new(given: &'a [Option<usize>]) -> Self {
        Self {
            given,
            budget: Budget::unlimited(),
            seed: 0,
        }
    }

    /// Limits the search. A node is a square or a swap that is looked at.
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }

    /// Seeds the random choices; the default is 0. A seed gives the same solution on every
    /// machine, within one release.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// One completion, or `None` if there is none.
    ///
    /// # Errors
    /// [`Error::Stopped`] if the budget runs out first, and those of [`check`](super::check) for
    /// the queens given. [`Error::TooLarge`] if the side is above [`MAX_COMPLETION_SIDE`].
    pub fn first(&self) -> Result<Option<Placement>, Error> {
        match self.search() {
            Err(Error::NoSolution) => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn search(&self) -> Result<Placement, Error> {
        let side = self.given.len();
        Error::unless_within(side, MAX_COMPLETION_SIDE)?;
        let meter = &mut self.budget.meter();
        let mut given = Attacks::of(self.given.iter().copied(), meter)?;
        let (mut rows, mut columns, mut solution) =
            (reserve(side)?, reserve(side)?, reserve(side)?);
        for (at, column) in self.given.iter().enumerate() {
            meter.tick()?;
            rows.extend(column.is_none().then_some(at));
            columns.extend(given.is_column_free(at).then_some(at));
            solution.push(column.unwrap_or(0));
        }

        let attacks = Attacks::of(self.given.iter().copied(), meter)?;
        let mut repair = Repair::new(attacks, &rows, &columns, self.seed, meter)?;
        let mut effort = 2048_u64;
        let queens: Vec<_> = loop {
            let [swaps, looks] = TURNS.round(effort);
            if repair.run(swaps, meter)? {
                break repair.into_queens();
            }
            if let Some(queens) = exhaustive::search(&mut given, &rows, &columns, looks, meter)? {
                break queens;
            }
            effort = effort.saturating_mul(2);
        };
        for (row, column) in queens {
            solution[row] = column;
        }
        Ok(Placement { columns: solution })
    }
}
