//! Counts and lists the normal squares of a kind, up to turns and reflections.

mod classes;
mod columns;
mod counting;
mod crossings;
mod estimate;
mod extensions;
mod five;
mod limit;
mod lines;
mod methods;
mod series;
mod solutions;

use alloc::vec::Vec;
use core::marker::PhantomData;

use backtrack::{Budgeted, Unlimited};

use crate::{Budget, Count, Grid, Kind, Part, Stopped};
use classes::Classes;
use estimate::Annealing;
pub use estimate::CountEstimate;
use limit::Counting;
pub use solutions::{Squares, TrySquares};

/// The largest order that is searched.
const MAX_ORDER: usize = 1000;
/// The largest order at which a whole count ends in reasonable time.
const REACH: usize = 5;

/// Counts the normal magic squares of an order on one thread, up to turns and reflections. Order 5
/// takes seconds. [`Census`] has the options.
///
/// ```
/// assert_eq!(magic_square::count(4), Ok(880));
/// ```
///
/// # Errors
/// The order is 6 or more, which is out of reach.
pub fn count(order: usize) -> Result<u128, CountError> {
    Ok(Census::new(order).count()?.found())
}

/// Why squares were not counted or listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The search would not end in reasonable time, and neither a budget nor a part limits it.
    #[error(
        "counting all {kind} squares of order {order} is out of reach: give a budget or a part"
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The order asked for.
        order: usize,
        /// The kind asked for.
        kind: Kind,
    },
    /// The order is above 1,000.
    #[error("order {order} is too large to search: the limit is {MAX_ORDER}")]
    #[non_exhaustive]
    TooLarge {
        /// The order asked for.
        order: usize,
    },
    /// The order is above 10, or most samples of an estimate met no square.
    #[error("there is no estimate for {kind} squares of order {order}: {reason}")]
    #[non_exhaustive]
    NoEstimate {
        /// The order asked for.
        order: usize,
        /// The kind asked for.
        kind: Kind,
        /// Why not.
        reason: &'static str,
    },
    /// The budget or memory ran out before [`Census::first`] found a square or ruled one out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Finds, lists or counts the squares of 1 to n² of one kind, up to turns and reflections.
///
/// A kind includes the narrower ones, and one that is proved not to exist has no squares.
///
/// ```
/// use magic_square::{Budget, Census, Count, Kind};
///
/// assert_eq!(Census::new(4).kind(Kind::Pandiagonal).count()?, Count::Exact(48));
/// assert_eq!(Census::new(6).kind(Kind::Pandiagonal).count()?, Count::Exact(0));
/// assert!(Census::new(6).count().is_err());
/// assert_eq!(Census::new(6).count_up_to(3)?, Count::AtLeast(3));
/// assert!(Census::new(8).kind(Kind::Franklin).first()?.is_some());
/// assert!(!Census::new(6).budget(&Budget::unlimited().nodes(100)).count()?.is_exact());
/// # Ok::<(), magic_square::CountError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a census does nothing until it is asked a question"]
pub struct Census<B = Unlimited> {
    order: usize,
    kind: Kind,
    part: Option<Part>,
    budget: Budget,
    mode: PhantomData<B>,
}

impl Census {
    /// The magic squares of this order.
    pub fn new(order: usize) -> Self {
        Self {
            order,
            kind: Kind::Magic,
            part: None,
            budget: Budget::unlimited(),
            mode: PhantomData,
        }
    }

    /// The squares in Frénicle form, each searched for when it is asked for. Their order is the
    /// same on every platform, but may change between releases.
    ///
    /// # Errors
    /// The order is above 1,000.
    pub fn solutions(&self) -> Result<Squares, CountError> {
        Ok(Squares(TrySquares::new(self.classes()?)))
    }
}

impl Census<Budgeted> {
    /// The squares in Frénicle form, and then one error if the budget runs out.
    ///
    /// # Errors
    /// The order is above 1,000.
    pub fn solutions(&self) -> Result<TrySquares, CountError> {
        Ok(TrySquares::new(self.classes()?))
    }
}

impl<B> Census<B> {
    /// Asks for squares of this kind. They are magic too, unless the kind is
    /// [`SemiMagic`](Kind::SemiMagic) or [`Franklin`](Kind::Franklin).
    pub fn kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
        self
    }

    /// Does only one part of the work. The results of all parts add up to the whole.
    ///
    /// Counting and listing may split the work differently, so a part's count need not be the
    /// length of its list.
    pub fn part(mut self, part: Part) -> Self {
        self.part = Some(part);
        self
    }

    /// Limits the search. A node is a number placed, or at orders 4 and 5 often a whole line.
    pub fn budget(self, budget: &Budget) -> Census<Budgeted> {
        Census {
            order: self.order,
            kind: self.kind,
            part: self.part,
            budget: budget.clone(),
            mode: PhantomData,
        }
    }

    /// One square in Frénicle form, or `None` if it is proved that there is none. It need not
    /// be the first item of `solutions`.
    ///
    /// Where [`MagicSquare::of_kind`](crate::MagicSquare::of_kind) has no construction, as for a
    /// bimagic square of order 10, the search may not end in reasonable time: give a budget.
    ///
    /// # Errors
    /// The order is above 1,000, or the budget or memory ran out.
    pub fn first(&self) -> Result<Option<Grid<u32>>, CountError> {
        let classes = self.classes()?;
        Ok(if classes.part.is_whole() {
            classes.any()?
        } else {
            TrySquares::new(classes).next().transpose()?
        })
    }

    /// The number of squares, or the number so far if the budget runs out.
    ///
    /// # Errors
    /// The order is above 1,000, or it is above 5 with no part and no limit in the budget. Neither
    /// applies to a kind that cannot exist. Most-perfect squares are counted from their structure, at
    /// once, and are never out of reach.
    pub fn count(&self) -> Result<Count, CountError> {
        self.count_by(Counting::ALL)
    }

    /// Counts like [`count`](Self::count), but gives [`Count::AtLeast`] on reaching `limit`.
    ///
    /// # Errors
    /// As for [`count`](Self::count), but with a limit no order is out of reach.
    pub fn count_up_to(&self, limit: u128) -> Result<Count, CountError> {
        self.count_by(Counting::UpTo(limit))
    }

    /// Counts on the current rayon pool. An exact count does not depend on the threads.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Result<Count, CountError> {
        self.count_by(Counting::Pool)
    }

    /// Estimates the number of all squares, whatever the part, from `samples` random arrangements
    /// that are cooled into magic ones. The error falls with the square root of the samples: 200,000
    /// give about 2% at order 6. A seed gives the same figures on every platform.
    ///
    /// ```
    /// let estimate = magic_square::Census::new(4).estimate(1000, 0)?;
    /// assert!((estimate.value() - 880.0).abs() < 4.0 * estimate.standard_error());
    /// # Ok::<(), magic_square::CountError>(())
    /// ```
    ///
    /// # Errors
    /// The order is above 10, most samples met no square, as happens with narrow kinds, or the budget
    /// ran out.
    pub fn estimate(&self, samples: u64, seed: u64) -> Result<CountEstimate, CountError> {
        let meter = &mut self.budget.meter();
        self.estimate_by(samples, seed, |job| {
            (0..job.populations).map(|k| job.run(k, meter)).collect()
        })
    }

    /// Estimates on the current rayon pool. The figures do not depend on the threads.
    ///
    /// # Errors
    /// As for [`estimate`](Self::estimate).
    #[cfg(feature = "rayon")]
    pub fn par_estimate(&self, samples: u64, seed: u64) -> Result<CountEstimate, CountError> {
        use rayon::iter::{IntoParallelIterator, ParallelIterator};
        let meter = std::sync::Mutex::new(self.budget.meter());
        let fork = || {
            meter
                .lock()
                .unwrap_or_else(std::sync::PoisonError::into_inner)
                .fork()
        };
        self.estimate_by(samples, seed, |job| {
            (0..job.populations)
                .into_par_iter()
                .map_init(fork, |meter, k| job.run(k, meter))
                .collect()
        })
    }

    fn estimate_by(
        &self,
        samples: u64,
        seed: u64,
        run: impl FnOnce(&Annealing) -> Result<Vec<f64>, Stopped>,
    ) -> Result<CountEstimate, CountError> {
        let Self { order, kind, .. } = *self;
        let none = |reason| CountError::NoEstimate {
            order,
            kind,
            reason,
        };
        if (!self.may_exist() || kind == Kind::MostPerfect)
            && let Some(count) = Census::new(order).kind(kind).count()?.exact()
        {
            return Ok(CountEstimate {
                value: count as f64,
                standard_error: 0.0,
            });
        } else if order > estimate::MAX_ORDER {
            return Err(none("the largest order is 10"));
        }
        let values = run(&Annealing::new(order, kind, samples, seed))?;
        CountEstimate::of(&values).ok_or(none("most samples met no square, so more are needed"))
    }

    fn may_exist(&self) -> bool {
        crate::existence::impossible(self.kind, self.order).is_none()
    }

    fn classes(&self) -> Result<Classes, CountError> {
        if self.order > MAX_ORDER && self.may_exist() {
            return Err(CountError::TooLarge { order: self.order });
        }
        Ok(Classes {
            order: self.order,
            kind: self.kind,
            except: &[],
            part: self.part.unwrap_or_default(),
            budget: self.budget.clone(),
        })
    }

    fn count_by(&self, how: Counting) -> Result<Count, CountError> {
        let Self { order, kind, .. } = *self;
        let classes = self.classes()?;
        let is_limited =
            self.part.is_some() || !self.budget.is_unlimited() || how.limit() < u128::MAX;
        if order > REACH && self.may_exist() && !is_limited && kind != Kind::MostPerfect {
            return Err(CountError::OutOfReach { order, kind });
        }
        Ok(counting::count(classes, how))
    }
}
