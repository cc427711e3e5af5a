//! Counting and listing all solutions, in one call or with options.

use core::marker::PhantomData;

use super::counter::{Counter, Job};
use super::{Error, MAX_SEARCH_SIDE, Rows};
use crate::{Budget, Budgeted, Count, Part, Search, Solutions, TrySolutions, Unlimited};

/// Counts the solutions on one thread, in vector lanes.
///
/// Each step up in side takes about seven times as long, and side 18 takes seconds. See [`Queens`]
/// for a budget and threads.
///
/// ```
/// assert_eq!(backtrack::queens::count(8), Ok(92));
/// ```
///
/// # Errors
/// The side is above [`MAX_SEARCH_SIDE`].
pub fn count(side: usize) -> Result<u128, Error> {
    Ok(Queens::new(side)?.count().found())
}

/// Counts the solutions, taking those that are turns or reflections of each other as one. It costs
/// about as much as [`count`].
///
/// ```
/// assert_eq!(backtrack::queens::count_distinct(8), Ok(12));
/// ```
///
/// # Errors
/// The side is above [`MAX_SEARCH_SIDE`].
pub fn count_distinct(side: usize) -> Result<u128, Error> {
    Ok(Queens::new(side)?.distinct().count().found())
}

/// The solutions, lazily and in lexicographic order.
///
/// ```
/// let first = backtrack::queens::solutions(8)?.next().unwrap();
/// assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), backtrack::queens::Error>(())
/// ```
///
/// # Errors
/// The side is above [`MAX_SEARCH_SIDE`].
pub fn solutions(side: usize) -> Result<Solutions<Rows>, Error> {
    Ok(Queens::new(side)?.solutions())
}

/// All solutions of a board, with options.
///
/// ```
/// use backtrack::{Budget, Count, Part, queens::Queens};
///
/// let queens = Queens::new(10)?;
/// let halves = Part::all(2)?.map(|part| queens.clone().part(part).count());
/// assert_eq!(halves.sum::<Count>(), Count::Exact(724));
///
/// let budget = Budget::unlimited().nodes(1_000_000);
/// assert!(!Queens::new(20)?.budget(&budget).count().is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Queens<B = Unlimited> {
    job: Job,
    budget: Budget,
    mode: PhantomData<B>,
}

impl Queens {
    /// The board of this side.
    ///
    /// # Errors
    /// The side is above [`MAX_SEARCH_SIDE`].
    pub fn new(side: usize) -> Result<Self, Error> {
        Error::unless_within(side, MAX_SEARCH_SIDE)?;
        let job = Job {
            side: side as u8,
            distinct: false,
            part: Part::default(),
        };
        Ok(Self {
            job,
            budget: Budget::unlimited(),
            mode: PhantomData,
        })
    }

    /// The solutions, lazily and in lexicographic order.
    pub fn solutions(&self) -> Solutions<Rows> {
        self.search().solutions()
    }
}

impl Queens<Budgeted> {
    /// The solutions, lazily and in lexicographic order. If the budget runs out, the last item
    /// says so.
    pub fn solutions(&self) -> TrySolutions<Rows> {
        self.search().budget(&self.budget).solutions()
    }
}

impl<B> Queens<B> {
    fn search(&self) -> Search<Rows> {
        Search::new(Rows::empty(self.job.side.into(), self.job.distinct)).part(self.job.part)
    }

    /// Keeps one solution of each family of turns and reflections.
    pub fn distinct(mut self) -> Self {
        self.job.distinct = true;
        self
    }

    /// Does only one part of the work. The results of all parts add up to the whole.
    ///
    /// Counting and listing split the work differently, so a part's count is not the length of its
    /// list.
    pub fn part(mut self, part: Part) -> Self {
        self.job.part = part;
        self
    }

    /// Limits the search. A node is a queen placed.
    ///
    /// A stopped iterator can be [resumed](TrySolutions::resume). So can a count, through
    /// [`counter`](Self::counter).
    pub fn budget(self, budget: &Budget) -> Queens<Budgeted> {
        Queens {
            job: self.job,
            budget: budget.clone(),
            mode: PhantomData,
        }
    }

    /// Counts on this thread.
    pub fn count(&self) -> Count {
        self.counter().count()
    }

    /// Counts until it reaches `limit`, and then gives [`Count::AtLeast`].
    ///
    /// This counts what `solutions` lists, one by one, so [`count`](Self::count) is far faster
    /// where the limit is not reached.
    pub fn count_up_to(&self, limit: u128) -> Count {
        self.search().budget(&self.budget).count_up_to(limit)
    }

    /// Counts on the current rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Count {
        self.counter().par_count()
    }

    /// A count that keeps its place, so that it can go on after its budget has run out.
    pub fn counter(&self) -> Counter {
        Counter::new(self.job, &self.budget)
    }
}
