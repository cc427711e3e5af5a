//! Completion where the numbers are not known beforehand: to a sum, or from a pool.
//!
//! The sums of the kind are first solved over the integers (`lattice`), which shows whether they
//! imply a constant and whether there is any completion. With a pool, each constant is then an
//! ordinary task with numbers to spare (`pool`). Without one, the search goes through the lattice
//! (`levels`, `point`): its positive part first, and all of it if that is empty.

mod lattice;
mod levels;
mod point;
mod pool;

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use backtrack::{Budget, Estimate, Meter, Part, Search};
use ethnum::I256;
use grid_bitset::Grid;

use super::error::{CompleteError, MAX_OPEN_ORDER, MAX_POOL};
use super::methods::turn_nodes;
use super::source::{self, AnySource, Portfolio, Role, Turn, searching};
use super::{lines, task};
use crate::{Integer, Kind, WideSum};
use lattice::{Lattice, TooIntricate};
use point::Point;
use pool::Pool;

/// The nodes after which, above order 4, the search for a first positive square gives way.
const POSITIVE_NODES: u64 = 300_000;

/// Whether the completions to a sum come to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extent {
    /// There are finitely many, perhaps none.
    Finite,
    /// Those of positive numbers are the answer. With zero and negative numbers there would be no end.
    Positive,
    /// None has only positive numbers, or the givens imply no sum, and the others have no end.
    Endless,
}

/// How the squares are searched for.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// By whatever finds the next one soonest.
    Portfolio,
    /// By the complete search alone.
    Search(Part),
}

impl Method {
    fn part(self) -> Part {
        match self {
            Self::Portfolio => Part::WHOLE,
            Self::Search(part) => part,
        }
    }
}

#[derive(Debug)]
struct Request<T> {
    partial: Grid<Option<T>>,
    kind: Kind,
    /// The cell of each blank.
    blanks: Vec<usize>,
    /// Ascending.
    givens: Vec<I256>,
    /// The cells of each sum.
    sets: Vec<Vec<usize>>,
}

impl<T: Integer> Request<T> {
    /// What the blanks add up to in a square of this constant.
    fn blank_total(&self, sum: I256) -> I256 {
        sum * self.partial.height() as i128 - self.givens.iter().sum::<I256>()
    }
}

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

    /// The completions. Unless it is `thorough`, a long search for a positive one gives way.
    pub(super) fn squares(
        &self,
        method: Method,
        thorough: bool,
        meter: &mut Meter,
    ) -> Result<(AnySource<T>, Extent), CompleteError> {
        let Some(lattice) = &self.lattice else {
            return Ok((source::empty(), Extent::Finite));
        };
        let sum = match (&self.pool, lattice.sum()) {
            (Some(pool), Some(sum)) => {
                return Ok((pool.with_sum(sum, method, meter)?, Extent::Finite));
            }
            (Some(pool), None) => {
                return Ok((Arc::clone(pool).with_any_sum(method), Extent::Finite));
            }
            (None, sum) => sum.ok_or(CompleteError::NoImpliedSum)?,
        };
        // Squares of numbers make no lattice, so only the positive numbers can be searched to the end.
        let least = WideSum::of(T::min_value()).0;
        let is_bimagic = self.request.kind == Kind::Bimagic;
        let has_no_end = !lattice.basis.is_empty() && least < 0 && !is_bimagic;
        let is_patient = thorough || is_bimagic || self.request.partial.height() <= 4;
        let (mut positive, start) = (self.positive(lattice, sum, Method::Portfolio, meter)?, meter.nodes());
        while is_patient || meter.nodes() - start < POSITIVE_NODES {
            match positive.turn(meter)? {
                Turn::Found(square) => {
                    let mut first = Some(square);
                    let squares = match method {
                        Method::Search(_) => self.positive(lattice, sum, method, meter)?,
                        Method::Portfolio => {
                            Box::new(move |meter: &mut Meter| match first.take() {
                                Some(square) => Ok(Turn::Found(square)),
                                None => positive.turn(meter),
                            })
                        }
                    };
                    return Ok((
                        squares,
                        if has_no_end {
                            Extent::Positive
                        } else {
                            Extent::Finite
                        },
                    ));
                }
                Turn::Done if is_bimagic && !lattice.basis.is_empty() => {
                    return Ok((source::empty(), Extent::Finite));
                }
                Turn::Done => break,
                Turn::Pending => {}
            }
        }
        let is_endless = has_no_end
            && self
                .points(lattice, least, Part::WHOLE)?
                .next(meter)?
                .is_some();
        Ok((
            self.points(lattice, least, method.part())?,
            if is_endless {
                Extent::Endless
            } else {
                Extent::Finite
            },
        ))
    }

    fn point(&self, lattice: &Lattice, least: I256) -> Result<Option<Point<T>>, TooIntricate> {
        Point::new(
            &self.request,
            lattice.clone(),
            least..=WideSum::of(T::max_value()).0,
        )
    }

    /// The completions whose blanks hold `least` or more.
    fn points(
        &self,
        lattice: &Lattice,
        least: I256,
        part: Part,
    ) -> Result<AnySource<T>, TooIntricate> {
        let nodes = 16 * turn_nodes(self.request.blanks.len());
        Ok(self
            .point(lattice, least)?
            .map_or_else(source::empty, |point| {
                searching(Search::new(point), part, nodes)
            }))
    }

    /// A pool of the positive numbers round the mean of the blanks, and whether no completion needs
    /// any other.
    fn nearby(&self, sum: I256) -> (Arc<Pool<T>>, bool) {
        let request = &self.request;
        let (count, total) = (request.blanks.len().max(1), request.blank_total(sum));
        let width = (2 * request.partial.size().area() as i128).max(120);
        let least = (total / count as i128 - width / 2).max(I256::ONE);
        let is_free = |x: &I256| request.givens.binary_search(x).is_err() && WideSum(*x).to_cell::<T>().is_some();
        let near: Vec<_> = (0..width).map(|k| least + k).filter(is_free).collect();
        let given = |row: &[Option<T>]| row.iter().flatten().map(|&x| WideSum::of(x).0).sum::<I256>();
        let in_a_row = request.partial.rows().map(|row| sum - given(row)).max().unwrap_or(sum);
        let in_all = total - near.iter().take(count - 1).sum::<I256>();
        (Pool::new(request, near), least == 1 && in_a_row.min(in_all) <= width)
    }

    /// The positive completions. Where the numbers must lie close together, a pool finds them sooner
    /// than the lattice does.
    fn positive(&self, lattice: &Lattice, sum: I256, method: Method, meter: &mut Meter) -> Result<AnySource<T>, CompleteError> {
        let (pool, has_all) = self.nearby(sum);
        let (near_role, far_role) = match method {
            _ if lattice.basis.is_empty() => return Ok(self.points(lattice, I256::ONE, method.part())?),
            Method::Search(_) if has_all => return Ok(pool.with_sum(sum, method, meter)?),
            Method::Search(part) => return Ok(self.points(lattice, I256::ONE, part)?),
            Method::Portfolio if has_all => (Role::Main, Role::Complete),
            Method::Portfolio => (Role::Guess, Role::Main),
        };
        let mut both = Portfolio::new(4);
        // Local search has many short turns.
        let turns = 1 + self.request.blanks.len().pow(2) / 64;
        both.add(pool.with_sum(sum, method, meter)?, near_role, turns);
        both.add(self.points(lattice, I256::ONE, Part::WHOLE)?, far_role, 1);
        Ok(Box::new(both))
    }

    /// Knuth's estimate of the search with one constant, if there is one to search.
    pub(super) fn estimate(
        &self,
        probes: u32,
        budget: &Budget,
    ) -> Result<Option<Estimate>, CompleteError> {
        let (Some(lattice), Some(sum)) = (&self.lattice, self.sum()) else {
            return Ok(None);
        };
        Ok(match &self.pool {
            Some(pool) => pool
                .problem(sum, &mut budget.meter())?
                .map(|problem| Search::new(problem).budget(budget).estimate(probes, 0)),
            None => self
                .point(lattice, I256::ONE)?
                .map(|problem| Search::new(problem).budget(budget).estimate(probes, 0)),
        }
        .transpose()?)
    }
}
