//! A partial square whose givens and numbers have been checked against each other.

use alloc::{boxed::Box, vec::Vec};

use backtrack::{Meter, Stopped};
use grid_bitset::{Grid, Position, Symmetry};

use super::error::{CompleteError, MAX_ORDER};
use super::{model::Model, pace};
use crate::{Integer, Kind, MagicSquare, WideSum};

#[derive(Debug)]
pub(super) struct Task<T> {
    pub(super) model: Model,
    kind: Kind,
    /// The number of each value.
    numbers: Vec<T>,
    /// The givens, with any number in the blanks.
    pub(super) template: Grid<T>,
}

impl<T: Integer> Task<T> {
    pub(super) fn new(
        partial: &Grid<Option<T>>,
        numbers: Option<&[T]>,
        kind: Kind,
        meter: &mut Meter,
    ) -> Result<Self, CompleteError> {
        let (order, width) = (partial.height(), partial.width());
        if order != width || order == 0 {
            return Err(CompleteError::NotSquare {
                height: order,
                width,
            });
        }
        if order > MAX_ORDER {
            return Err(CompleteError::TooLarge { order });
        }
        let cells = order * order;
        pace::ensure_room(cells, kind)?;
        let mut all = match numbers {
            Some(numbers) => numbers.to_vec(),
            None => ((1..=cells).map(T::from).collect::<Option<_>>())
                .ok_or(CompleteError::Overflow { order })?,
        };
        if all.len() != cells {
            return Err(CompleteError::NumberCount {
                cells,
                found: all.len(),
            });
        }
        all.sort_unstable();
        let runs = all.chunk_by(T::eq).map(|run| (run[0], run.len() as u32));
        let (numbers, mut stock): (Vec<T>, Vec<u32>) = runs.unzip();
        let mut take = |position: Position, given: T| {
            let number = WideSum::of(given);
            let value = numbers.binary_search(&given).map_err(|_| {
                let (least, greatest) = (WideSum::of(all[0]), WideSum::of(all[cells - 1]));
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
        let mut givens = Vec::with_capacity(cells);
        pace::for_each(partial.cells(), meter, |(at, cell)| {
            givens.push(cell.map(|given| take(at, given)).transpose()?);
            Ok::<(), CompleteError>(())
        })?;
        let wide = pace::collect(numbers.iter().map(|&number| WideSum::of(number).0), meter)?;
        let mut model = Model::new(order, kind, &wide, &givens, stock, meter)?;
        let normal = wide.len() == cells && wide[0] == 1 && wide[cells - 1] == cells as i128;
        model.impossible |= match kind {
            Kind::Normal => !normal,
            Kind::MostPerfect => !normal || order % 4 != 0,
            Kind::Bordered => order < 5,
            Kind::Franklin => order % 2 == 1,
            _ => false,
        };
        // Evenly spaced numbers behave just as 1 to n² do.
        let even = wide.len() == cells && wide.windows(3).all(|w| w[1] - w[0] == w[2] - w[1]);
        model.impossible |= even && crate::existence::impossible(kind, order).is_some();
        // Whether the smallest squares are of a kind is a matter of definition, not of sums.
        model.exact &= order > 2;
        let template = partial.map(|cell| cell.unwrap_or(all[0]));
        Ok(Self {
            model,
            kind,
            numbers,
            template,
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

    /// A constructed square that fits the givens once it is turned, shifted or complemented.
    /// This is tried only for evenly spaced numbers and at most n givens.
    pub(super) fn constructed(&self, meter: &mut Meter) -> Result<Option<Grid<T>>, Stopped> {
        let (n, blanks) = (self.model.order, &self.model.cells);
        if self.model.impossible
            || self.model.weights[0].last() != Some(&(n as i64 * n as i64 - 1))
            || self.numbers.len() != n * n
            || blanks.len() + n < n * n
        {
            return Ok(None);
        }
        let Ok(built) = MagicSquare::<u32>::of_kind(n, self.kind) else {
            return Ok(None);
        };
        let mut blank = blanks.iter().peekable();
        let givens = (0..n * n).filter(|cell| blank.next_if_eq(&cell).is_none());
        let givens: Vec<_> = givens.collect();
        let given = |cell: usize| self.template.as_slice()[cell];
        for (is_complement, symmetry) in [false, true]
            .into_iter()
            .flat_map(|is_complement| Symmetry::ALL.map(|s| (is_complement, s)))
        {
            meter.spend(n as u64, || None)?;
            let number = |&k: &u32| match is_complement {
                false => self.numbers[k as usize - 1],
                true => self.numbers[n * n - k as usize],
            };
            let turned = built.grid().transformed(symmetry).map(number);
            // Wrap round the edges, so that the first given is in its place.
            let (down, right) = givens.first().map_or((0, 0), |&to| {
                let from = turned.iter().position(|&x| x == given(to)).unwrap_or(to);
                (n + from / n - to / n, n + from % n - to % n)
            });
            let at = |cell: usize| turned[((cell / n + down) % n, (cell % n + right) % n)];
            if givens.iter().all(|&cell| at(cell) == given(cell)) {
                let mut square = self.template.clone();
                for &cell in blanks {
                    square.as_mut_slice()[cell] = at(cell);
                }
                let unsure = matches!(self.kind, Kind::Normal | Kind::Compact);
                if self.kind.holds(&square) && (!unsure || Kind::Magic.holds(&square)) {
                    return Ok(Some(square));
                }
            }
        }
        Ok(None)
    }

    /// Whether a square that meets the model's sums is a completion.
    pub(super) fn accepts(&self, square: impl FnOnce() -> Grid<T>) -> bool {
        self.model.exact || self.kind.holds(&square())
    }
}
