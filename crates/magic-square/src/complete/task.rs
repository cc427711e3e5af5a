//! A partial square whose givens and numbers have been checked against each other.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use backtrack::{Budget, Meter};
use ethnum::I256;
use grid_bitset::{Grid, Position};

use super::error::{CompleteError, MAX_ORDER};
use super::family::Families;
use super::{lines, model::Model, set_up};
use crate::{Integer, Kind, WideSum};

#[derive(Debug)]
pub(super) struct Task<T> {
    pub(super) model: Arc<Model>,
    pub(super) kind: Kind,
    /// The number of each value.
    pub(super) numbers: Vec<T>,
    /// The givens, with any number in the blanks.
    pub(super) template: Grid<T>,
    pub(super) families: Option<Families>,
}

/// The order of a partial square that is fit to complete.
pub(super) fn order<T>(partial: &Grid<T>) -> Result<usize, CompleteError> {
    match (partial.height(), partial.width()) {
        (height, width) if height != width || height == 0 => {
            Err(CompleteError::NotSquare { height, width })
        }
        (order, _) if order > MAX_ORDER => Err(CompleteError::TooLarge { order }),
        (order, _) => Ok(order),
    }
}

/// Whether the definition of a kind allows this order.
pub(super) fn suits_order(kind: Kind, order: usize) -> bool {
    match kind {
        Kind::MostPerfect => order.is_multiple_of(4),
        Kind::Bordered => order >= 5,
        Kind::Franklin => order.is_multiple_of(2),
        _ => true,
    }
}

/// The distinct numbers in ascending order, how many of each the givens leave, and the value in each
/// cell.
struct Numbers<T>(Vec<T>, Vec<u32>, Vec<Option<usize>>);

impl<T: Integer> Numbers<T> {
    fn new(
        partial: &Grid<Option<T>>,
        mut all: Vec<T>,
        meter: &mut Meter,
    ) -> Result<Self, CompleteError> {
        all.sort_unstable();
        let runs = all.chunk_by(T::eq).map(|run| (run[0], run.len() as u32));
        let (numbers, mut stock): (Vec<T>, Vec<u32>) = runs.unzip();
        let mut take = |position: Position, given: T| {
            let number = WideSum::of(given);
            let value = numbers.binary_search(&given).map_err(|_| {
                let (least, greatest) = (WideSum::of(all[0]), WideSum::of(all[all.len() - 1]));
                CompleteError::UnknownNumber {
                    position,
                    number,
                    range: Box::new(least..=greatest),
                }
            })?;
            stock[value] = stock[value].checked_sub(1).ok_or_else(|| {
                let first = partial.cells().find(|(_, cell)| **cell == Some(given));
                let first = first.map_or(position, |(first, _)| first);
                CompleteError::Repeated {
                    position,
                    number,
                    first,
                }
            })?;
            Ok::<_, CompleteError>(value)
        };
        let mut givens = Vec::with_capacity(partial.size().area());
        set_up::for_each(partial.cells(), meter, |(at, cell)| {
            givens.push(cell.map(|given| take(at, given)).transpose()?);
            Ok::<(), CompleteError>(())
        })?;
        Ok(Self(numbers, stock, givens))
    }
}

/// What the givens leave of a pool, ascending.
pub(super) fn spare_numbers<T: Integer>(
    partial: &Grid<Option<T>>,
    pool: &[T],
) -> Result<Vec<I256>, CompleteError> {
    let Numbers(numbers, stock, _) =
        Numbers::new(partial, pool.to_vec(), &mut Budget::unlimited().meter())?;
    let copies = |(number, count)| core::iter::repeat_n(WideSum::of(number).0, count as usize);
    Ok(numbers.into_iter().zip(stock).flat_map(copies).collect())
}

impl<T: Integer> Task<T> {
    /// With a `sum` there may be numbers to spare, and a most-perfect square need not be normal.
    pub(super) fn new(
        partial: &Grid<Option<T>>,
        numbers: Option<&[T]>,
        kind: Kind,
        sum: Option<I256>,
        meter: &mut Meter,
    ) -> Result<Self, CompleteError> {
        let order = order(partial)?;
        let cells = order * order;
        set_up::ensure_memory(cells, kind)?;
        let all = match numbers {
            Some(numbers) => numbers.to_vec(),
            None => ((1..=cells).map(T::from).collect::<Option<_>>())
                .ok_or(CompleteError::Overflow { order })?,
        };
        let found = all.len();
        if found < cells || (found > cells && sum.is_none()) {
            return Err(CompleteError::NumberCount { cells, found });
        }
        let Numbers(numbers, stock, givens) = Numbers::new(partial, all, meter)?;
        let wide = set_up::collect(numbers.iter().map(|&number| WideSum::of(number).0), meter)?;
        let mut model = Model::new(order, kind, &wide, &givens, stock, sum, meter)?;
        let distinct = wide.len() == cells && found == cells;
        let normal = distinct && wide[0] == 1 && wide[cells - 1] == cells as i128;
        let must_be_normal = kind == Kind::Normal || (kind == Kind::MostPerfect && sum.is_none());
        model.impossible |= !suits_order(kind, order) || (must_be_normal && !normal);
        // Evenly spaced numbers behave just as 1 to n² do.
        let even = distinct && wide.windows(3).all(|w| w[1] - w[0] == w[2] - w[1]);
        model.impossible |= even && crate::existence::impossible(kind, order).is_some();
        // Whether the smallest squares are of a kind is a matter of definition, not of sums.
        model.exact &= order > 2;
        Ok(Self {
            families: Families::new(&model, kind, &givens),
            model: Arc::new(model),
            kind,
            template: partial.map(|cell| cell.unwrap_or(numbers[0])),
            numbers,
        })
    }

    /// The square with these values in its blanks.
    pub(super) fn square(&self, values: impl Iterator<Item = usize>) -> Grid<T> {
        let mut square = self.template.clone();
        for (&cell, value) in self.model.cells.iter().zip(values) {
            square.as_mut_slice()[cell] = self.numbers[value];
        }
        square
    }

    /// Whether the numbers are n² different ones at equal distances.
    pub(super) fn is_evenly_spaced(&self) -> bool {
        let (area, model) = (self.template.size().area(), &self.model);
        !model.has_surplus
            && self.numbers.len() == area
            && model.weights[0][area - 1] == area as i64 - 1
    }

    /// Whether the families hold every completion.
    pub(super) fn is_structured(&self) -> bool {
        self.families
            .as_ref()
            .is_some_and(|families| families.are_complete)
    }

    /// The value in each cell of a square.
    pub(super) fn values(&self, square: &Grid<T>) -> Vec<usize> {
        let value = |number| self.numbers.partition_point(|x| x < number);
        square.iter().map(value).collect()
    }

    /// Whether a square that meets the model's sums is a completion.
    pub(super) fn accepts(&self, square: impl FnOnce() -> Grid<T>) -> bool {
        self.model.exact || self.is_right(&square())
    }

    /// Whether a square of the right numbers is of the kind.
    pub(super) fn is_right(&self, square: &Grid<T>) -> bool {
        match self.kind {
            Kind::MostPerfect => lines::hold(square, self.kind),
            Kind::Normal | Kind::Compact => self.kind.holds(square) && Kind::Magic.holds(square),
            kind => kind.holds(square),
        }
    }
}
