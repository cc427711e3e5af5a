//! Completion where the numbers are not known beforehand: to a sum, or from a pool.
//!
//! The sums of the kind are first solved over the integers (`lattice`), which shows whether they
//! imply a constant and whether there is any completion. With a pool, each constant is then an
//! ordinary task with numbers to spare (`pool`). Without one, the search goes through the lattice
//! (`free`, `levels`, `point`): its positive part first, and all of it if that is empty.

mod free;
mod lattice;
mod levels;
mod point;
mod pool;
mod request;

use alloc::{sync::Arc, vec::Vec};

use backtrack::{Budget, Estimate, Meter, Search};
use ethnum::I256;
use grid_bitset::Grid;

use super::error::{CompleteError, MAX_OPEN_ORDER, MAX_POOL};
use super::source::{self, AnySource};
use super::{lines, task};
use crate::{Integer, Kind, WideSum};
pub use free::Extent;
use free::Free;
use lattice::{Lattice, TooIntricate};
use pool::Pool;
pub(super) use request::Method;
use request::Request;

/// A partial square with a sum or a pool.
pub(super) struct Open<T> {
    request: Arc<Request<T>>,
    /// `None` if it is proved that there is no completion.
    lattice: Option<Lattice>,
    pool: Option<Arc<Pool<T>>>,
}

impl From<TooIntricate> for CompleteError {
    fn from(_: TooIntricate) -> Self {
        Self::TooIntricate
    }
}

impl<T: Integer> Open<T> {
    pub(super) fn new(
        partial: &Grid<Option<T>>,
        kind: Kind,
        pool: Option<&[T]>,
        sum: Option<i128>,
    ) -> Result<Self, CompleteError> {
        let order = task::order(partial)?;
        let (area, found) = (order * order, pool.map_or(0, <[T]>::len));
        if order > MAX_OPEN_ORDER {
            return Err(CompleteError::TooLargeForSum { order });
        } else if pool.is_some() && !(area..=MAX_POOL).contains(&found) {
            return Err(CompleteError::PoolSize { cells: area, found });
        }
        let cells = partial
            .map(|cell| cell.map(|given| WideSum::of(given).0))
            .into_vec();
        let mut givens: Vec<_> = cells.iter().flatten().copied().collect();
        givens.sort_unstable();
        let mut spare = pool
            .map(|pool| task::spare_numbers(partial, pool))
            .transpose()?;
        let mut may_exist = task::suits_order(kind, order);
        if kind == Kind::Normal {
            let normal = (1..=area as i128)
                .map(I256::from)
                .filter(|&x| WideSum(x).to_cell::<T>().is_some());
            let is_spare = |x: &I256| {
                givens.binary_search(x).is_err()
                    && spare
                        .as_ref()
                        .is_none_or(|all| all.binary_search(x).is_ok())
            };
            let numbers: Vec<_> = normal.filter(is_spare).collect();
            may_exist &= numbers.len() + givens.len() == area;
            spare = Some(numbers);
        }
        let blanks = (0..area).filter(|&cell| cells[cell].is_none()).collect();
        let sets = lines::all(order, kind);
        let mut lattice = Lattice::new(&cells, &sets, sum.map(I256::from))?;
        // Only a pool's repeats let a blank equal another number.
        let is_repeated = |all: &Vec<I256>| {
            !all.is_sorted_by(|a, b| a < b) || givens.iter().any(|x| all.binary_search(x).is_ok())
        };
        lattice.take_if(|lattice| {
            !may_exist
                || !(spare.as_ref().is_some_and(is_repeated) || lattice.has_distinct(&givens))
        });
        let request = Arc::new(Request {
            partial: partial.clone(),
            kind,
            blanks,
            givens,
            sets,
        });
        let pool = spare.map(|numbers| Pool::new(&request, numbers));
        Ok(Self {
            request,
            lattice,
            pool,
        })
    }

    /// The constant that was asked for or that the givens imply.
    pub(super) fn sum(&self) -> Option<I256> {
        self.lattice.as_ref()?.sum()
    }

    /// The completions, and whether they come to an end.
    pub(super) fn squares(
        &self,
        method: Method,
        meter: &mut Meter,
    ) -> Result<(AnySource<T>, Extent), CompleteError> {
        let squares = match (&self.lattice, &self.pool, self.sum()) {
            (None, ..) => source::empty(),
            (_, Some(pool), Some(sum)) => pool.with_sum(sum, method, meter)?,
            (_, Some(pool), None) => Arc::clone(pool).with_any_sum(method),
            (Some(lattice), None, Some(sum)) => {
                return Free::new(&self.request, lattice, sum).squares(method, meter);
            }
            (_, None, None) => return Err(CompleteError::NoImpliedSum),
        };
        Ok((squares, Extent::Finite))
    }

    /// Knuth's estimate of the search with one constant, if there is one to search.
    pub(super) fn estimate(
        &self,
        probes: u32,
        seed: u64,
        budget: &Budget,
    ) -> Result<Option<Estimate>, CompleteError> {
        let (Some(lattice), Some(sum)) = (&self.lattice, self.sum()) else {
            return Ok(None);
        };
        Ok(match &self.pool {
            Some(pool) => pool
                .problem(sum, &mut budget.meter())?
                .map(|problem| Search::new(problem).budget(budget).estimate(probes, seed)),
            None => Free::new(&self.request, lattice, sum)
                .point(I256::ONE, &mut budget.meter())?
                .map(|problem| Search::new(problem).budget(budget).estimate(probes, seed)),
        }
        .transpose()?)
    }
}
