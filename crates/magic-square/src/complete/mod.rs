//! Filling the blanks of a partial square.

mod belief;
mod error;
mod filling;
mod general;
mod lines;
mod model;
mod pace;
mod plan;
mod race;
mod repair;
mod sieve;
mod solutions;
mod task;

use alloc::{sync::Arc, vec::Vec};
use core::marker::PhantomData;

use backtrack::{Budget, Budgeted, Count, Meter, Part, Search, Unlimited};
use grid_bitset::Grid;

pub use error::CompleteError;
pub(crate) use filling::Filling;
use filling::Guide;
pub use solutions::{Completions, TryCompletions};
use task::Task;

use crate::{Integer, Kind, MagicSquare};

/// Fills the blanks so that the square is magic and holds 1 to n².
///
/// The worst case takes time exponential in the number of blanks. [`Completer`] takes a budget, and
/// has the other options.
///
/// ```
/// use magic_square::{Grid, complete};
///
/// let mut partial = Grid::filled(3, 3, None)?;
/// partial[(0, 0)] = Some(2);
/// partial[(0, 1)] = Some(7);
/// assert_eq!(complete(&partial)?.grid().as_slice(), [2, 7, 6, 9, 5, 1, 4, 3, 8]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The grid is not square, its order is above 1,000, n² does not fit `T`, a given is out of range or
/// repeated, there is no completion, or there is no memory for the search.
pub fn complete<T: Integer>(partial: &Grid<Option<T>>) -> Result<MagicSquare<T>, CompleteError> {
    let grid = Completer::new(partial).first()?;
    let grid = grid.ok_or(CompleteError::NoSolution)?;
    Ok(MagicSquare { grid })
}

/// Finds, lists or counts the completions of a partial square.
///
/// Completions are different if any cell differs, so rotations and reflections count apart. Their
/// order, and which one [`first`](Self::first) gives, is the same on every platform but may change
/// between releases. The worst case takes time exponential in the number of blanks, so give a
/// [`budget`](Self::budget) for squares that you do not know. A search takes 200 to 500 bytes a
/// cell, and without them it ends at once with [`Stopped::OutOfMemory`](crate::Stopped::OutOfMemory).
///
/// ```
/// use magic_square::{Completer, Grid, Kind};
///
/// let mut partial = Grid::filled(4, 4, None)?;
/// partial[(0, 0)] = Some(-8);
/// let completer = Completer::new(&partial).numbers(-8..8).kind(Kind::Pandiagonal);
/// assert_eq!(completer.count()?.exact(), Some(24));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a completer does nothing until it is asked a question"]
pub struct Completer<'a, T, B = Unlimited> {
    partial: &'a Grid<Option<T>>,
    numbers: Option<Vec<T>>,
    kind: Kind,
    part: Part,
    budget: Budget,
    mode: PhantomData<B>,
}

impl<'a, T: Integer> Completer<'a, T> {
    /// Completes `partial`, where `None` is a blank, to a magic square of 1 to n².
    pub fn new(partial: &'a Grid<Option<T>>) -> Self {
        Self {
            partial,
            numbers: None,
            kind: Kind::Magic,
            part: Part::WHOLE,
            budget: Budget::unlimited(),
            mode: PhantomData,
        }
    }

    /// Every completion, each searched for when it is asked for.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit, or there is no memory for the search.
    pub fn solutions(&self) -> Result<Completions<T>, CompleteError> {
        Ok(Completions(self.search(Guide::Likeliest)?.solutions()))
    }
}

impl<T: Integer> Completer<'_, T, Budgeted> {
    /// Every completion, and then one error if the budget runs out.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit, or the budget or memory ran out before the search
    /// began.
    pub fn solutions(&self) -> Result<TryCompletions<T>, CompleteError> {
        let search = self.search(Guide::Likeliest)?.budget(&self.budget);
        Ok(TryCompletions(search.solutions()))
    }
}

impl<B> Completer<'_, u32, B> {
    /// The bare search, for a census to run. Ranking the choices pays only above order 5.
    pub(crate) fn problem(&self) -> Result<Filling<u32>, CompleteError> {
        let guide = if self.partial.height() > 5 {
            Guide::Likeliest
        } else {
            Guide::Ascending
        };
        Ok(self.search(guide)?.into_problem())
    }
}

impl<'a, T: Integer, B> Completer<'a, T, B> {
    /// Uses these n² numbers, the givens among them, instead of 1 to n². They may repeat.
    pub fn numbers(mut self, numbers: impl IntoIterator<Item = T>) -> Self {
        let one_too_many = self.partial.size().area().saturating_add(1);
        self.numbers = Some(numbers.into_iter().take(one_too_many).collect());
        self
    }

    /// Asks for squares of this kind. They are magic too, unless the kind is
    /// [`SemiMagic`](Kind::SemiMagic) or [`Franklin`](Kind::Franklin).
    pub fn kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
        self
    }

    /// Searches one part only. All the parts together hold each completion once.
    pub fn part(mut self, part: Part) -> Self {
        self.part = part;
        self
    }

    /// Puts each question under `budget`. A node is a number placed, or a piece of the O(n²) setup
    /// of a large square.
    pub fn budget(self, budget: &Budget) -> Completer<'a, T, Budgeted> {
        Completer {
            partial: self.partial,
            numbers: self.numbers,
            kind: self.kind,
            part: self.part,
            budget: budget.clone(),
            mode: PhantomData,
        }
    }

    /// One completion, or `None` if it is proved that there is none. This is often much faster than
    /// the first item of `solutions`, and need not be the same square.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit, or the budget or memory ran out.
    pub fn first(&self) -> Result<Option<Grid<T>>, CompleteError> {
        Ok(if self.part.is_whole() {
            let mut meter = self.budget.meter();
            race::first(&self.task(&mut meter)?, &mut meter)?
        } else {
            self.search(Guide::Likeliest)?
                .budget(&self.budget)
                .first()?
        })
    }

    /// The number of completions, or the number so far if the budget runs out.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit.
    pub fn count(&self) -> Result<Count, CompleteError> {
        self.count_with(|search| search.budget(&self.budget).count())
    }

    /// Counts like [`count`](Self::count), but gives [`Count::AtLeast`] on reaching `limit`. A limit
    /// of 2 tells whether a completion is unique.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn count_up_to(&self, limit: u128) -> Result<Count, CompleteError> {
        let search = self.search(Guide::Likeliest);
        counted(search, |search| {
            search.budget(&self.budget).count_up_to(limit)
        })
    }

    /// Counts on the current rayon pool. An exact count does not depend on the threads.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Result<Count, CompleteError> {
        self.count_with(|search| search.budget(&self.budget).par_count())
    }

    fn count_with(
        &self,
        count: impl FnOnce(Search<Filling<T>>) -> Count,
    ) -> Result<Count, CompleteError> {
        // A part must hold the same squares whether it is listed or counted.
        let guide = if self.part.is_whole() {
            Guide::Ascending
        } else {
            Guide::Likeliest
        };
        counted(self.search(guide), count)
    }

    fn task(&self, meter: &mut Meter) -> Result<Arc<Task<T>>, CompleteError> {
        Task::new(self.partial, self.numbers.as_deref(), self.kind, meter).map(Arc::new)
    }

    fn search(&self, guide: Guide) -> Result<Search<Filling<T>>, CompleteError> {
        let filling = Filling::new(self.task(&mut self.budget.meter())?);
        Ok(Search::new(filling.guided(guide)).part(self.part))
    }
}

/// The count of a search. One that was stopped while it was set up has found nothing.
fn counted<S>(
    search: Result<S, CompleteError>,
    count: impl FnOnce(S) -> Count,
) -> Result<Count, CompleteError> {
    match search {
        Ok(search) => Ok(count(search)),
        Err(CompleteError::Stopped(reason)) => Ok(Count::Stopped { found: 0, reason }),
        Err(error) => Err(error),
    }
}
