//! Completion to a sum with any distinct integers: the positive ones first.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use backtrack::{Meter, Part, Search};
use ethnum::I256;

use super::lattice::Lattice;
use super::point::Point;
use super::pool::Pool;
use super::request::{Method, Request};
use crate::complete::methods::turn_nodes;
use crate::complete::source::{self, AnySource, Portfolio, Role, Turn, searching};
use crate::{CompleteError, Integer, Kind, WideSum};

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

/// A request, and the solutions of its sums, which all have the constant `sum`.
pub(super) struct Free<'a, T> {
    request: &'a Arc<Request<T>>,
    lattice: &'a Lattice,
    sum: I256,
}

impl<'a, T: Integer> Free<'a, T> {
    pub(super) fn new(request: &'a Arc<Request<T>>, lattice: &'a Lattice, sum: I256) -> Self {
        Self {
            request,
            lattice,
            sum,
        }
    }

    /// The positive completions, or all if there are none of those. A portfolio does not wait for the
    /// proof of that above order 4, so its extent is then only likely.
    pub(super) fn squares(
        &self,
        method: Method,
        meter: &mut Meter,
    ) -> Result<(AnySource<T>, Extent), CompleteError> {
        let (least, is_forced) = (WideSum::of(T::min_value()).0, self.lattice.basis.is_empty());
        // Squares of numbers make no lattice, so only the positive numbers can be searched to the end.
        let is_bimagic = self.request.kind == Kind::Bimagic;
        let has_no_end = !is_forced && least < 0 && !is_bimagic;
        let is_patient =
            matches!(method, Method::Search(_)) || is_bimagic || self.request.partial.height() <= 4;
        let mut positive = self.positive(Method::Portfolio, meter)?;
        let start = meter.nodes();
        while is_patient || meter.nodes() - start < POSITIVE_NODES {
            let mut first = match positive.turn(meter)? {
                Turn::Found(square) => Some(square),
                Turn::Pending | Turn::Brief => continue,
                Turn::Done if is_bimagic && !is_forced => return Ok((positive, Extent::Finite)),
                Turn::Done => break,
            };
            let squares = match method {
                Method::Search(_) => self.positive(method, meter)?,
                Method::Portfolio => Box::new(move |meter: &mut Meter| match first.take() {
                    Some(square) => Ok(Turn::Found(square)),
                    None => positive.turn(meter),
                }),
            };
            let extent = if has_no_end {
                Extent::Positive
            } else {
                Extent::Finite
            };
            return Ok((squares, extent));
        }
        let is_endless = has_no_end
            && self
                .points(least, Part::WHOLE, meter)?
                .next(meter)?
                .is_some();
        let extent = if is_endless {
            Extent::Endless
        } else {
            Extent::Finite
        };
        Ok((self.points(least, method.part(), meter)?, extent))
    }

    /// The search for completions whose blanks hold `least` or more.
    pub(super) fn point(
        &self,
        least: I256,
        meter: &mut Meter,
    ) -> Result<Option<Point<T>>, CompleteError> {
        let range = least..=WideSum::of(T::max_value()).0;
        Point::new(self.request, self.lattice.clone(), range, meter)
    }

    fn points(
        &self,
        least: I256,
        part: Part,
        meter: &mut Meter,
    ) -> Result<AnySource<T>, CompleteError> {
        let nodes = 16 * turn_nodes(self.request.blanks.len());
        let search = |point| searching(Search::new(point), part, nodes);
        Ok(self.point(least, meter)?.map_or_else(source::empty, search))
    }

    /// A pool of the positive numbers round the mean of the blanks, and whether no completion needs
    /// any other.
    fn nearby(&self) -> (Arc<Pool<T>>, bool) {
        let Self { request, sum, .. } = *self;
        let (count, total) = (request.blanks.len().max(1), request.blank_total(sum));
        let width = (2 * request.partial.size().area() as i128).max(120);
        let least = (total / count as i128 - width / 2).max(I256::ONE);
        let is_free = |x: &I256| {
            request.givens.binary_search(x).is_err() && WideSum(*x).to_cell::<T>().is_some()
        };
        let near: Vec<_> = (0..width).map(|k| least + k).filter(is_free).collect();
        let lack = |row: &[Option<T>]| {
            let givens = row.iter().flatten().map(|&x| WideSum::of(x).0);
            sum - givens.sum::<I256>()
        };
        // Two limits on the greatest number in a blank.
        let in_a_row = request.partial.rows().map(lack).max().unwrap_or(sum);
        let in_all = total - near.iter().take(count - 1).sum::<I256>();
        let has_all = least == 1 && in_a_row.min(in_all) <= width;
        (Pool::new(request, near), has_all)
    }

    /// The positive completions. Where the numbers must lie close together, a pool finds them sooner
    /// than the lattice does.
    fn positive(&self, method: Method, meter: &mut Meter) -> Result<AnySource<T>, CompleteError> {
        let (pool, has_all) = self.nearby();
        let (near_role, far_role) = match method {
            _ if self.lattice.basis.is_empty() => {
                return self.points(I256::ONE, method.part(), meter);
            }
            Method::Search(_) if has_all => return Ok(pool.with_sum(self.sum, method, meter)?),
            Method::Search(part) => return self.points(I256::ONE, part, meter),
            Method::Portfolio if has_all => (Role::Main, Role::Complete),
            Method::Portfolio => (Role::Guess, Role::Main),
        };
        let mut both = Portfolio::new(4);
        // Local search has many short turns.
        let turns = 1 + self.request.blanks.len().pow(2) / 64;
        both.add(pool.with_sum(self.sum, method, meter)?, near_role, turns);
        both.add(self.points(I256::ONE, Part::WHOLE, meter)?, far_role, 1);
        Ok(Box::new(both))
    }
}
