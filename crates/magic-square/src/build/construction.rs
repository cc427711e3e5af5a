//! A normal magic square held as a formula, and the choice of that formula.

use alloc::{boxed::Box, vec::Vec};

use grid_bitset::{Grid, Position, Step};

use super::bimagic::{self, Bimagic};
use super::error::{MAX_ORDER, fit};
use super::formula::Formula;
use super::linear::Linear;
use super::pandiagonal::Compact;
use super::random::Scrambled;
use super::{BuildError, Method};
use crate::{Integer, Kind, MagicSquare, existence};

/// A normal magic square held as a formula: any cell costs O(1), and the cells take no memory.
///
/// ```
/// use magic_square::{Construction, Kind};
///
/// let huge = Construction::of_kind(1_000_000_000, Kind::MostPerfect)?;
/// assert_eq!(huge.get((0, 0)), Some(1));
/// assert_eq!(huge.get((500_000_000, 500_000_000)), Some(1_000_000_000_000_000_000));
///
/// let small = Construction::new(3)?;
/// let rows: Vec<Vec<u64>> = small.rows().map(Iterator::collect).collect();
/// assert_eq!(rows, [[2, 7, 6], [9, 5, 1], [4, 3, 8]]);
/// assert_eq!(small.build::<u8>()?.constant(), 15);
/// # Ok::<(), magic_square::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Construction {
    order: usize,
    formula: Formula,
}

/// The sum of each line of a normal magic square, n(n² + 1)/2, or `None` if that exceeds `u128`.
///
/// ```
/// assert_eq!(magic_square::magic_constant(7), Some(175));
/// ```
#[must_use]
pub const fn magic_constant(order: usize) -> Option<u128> {
    let n = order as u128;
    if n.is_multiple_of(2) {
        (n / 2).checked_mul(n * n + 1)
    } else {
        n.checked_mul((n * n).div_ceil(2))
    }
}

/// The order, if a square of this kind might exist and its numbers fit in 64 bits.
pub(super) fn admit(order: usize, kind: Kind) -> Result<u64, BuildError> {
    if order == 0 {
        Err(BuildError::ZeroOrder)
    } else if let Some(reason) = existence::impossible(kind, order) {
        Err(BuildError::Impossible {
            kind,
            order,
            reason,
        })
    } else if order > Construction::MAX_ORDER {
        Err(BuildError::TooLarge { order })
    } else {
        Ok(order as u64)
    }
}

impl Construction {
    /// The largest order whose numbers fit in a `u64`.
    pub const MAX_ORDER: usize = MAX_ORDER;

    /// The default square: Siamese for odd orders, doubly even for multiples of 4, else Strachey's.
    ///
    /// # Errors
    /// If the order is 0, 2 or above [`MAX_ORDER`](Self::MAX_ORDER), as for every constructor.
    pub fn new(order: usize) -> Result<Self, BuildError> {
        let method = match order % 4 {
            0 => Method::DoublyEven,
            2 => Method::Strachey,
            _ => Method::Siamese,
        };
        Self::with_method(order, method)
    }

    /// The square of a classic method.
    ///
    /// # Errors
    /// If the method does not apply to the order.
    pub fn with_method(order: usize, method: Method) -> Result<Self, BuildError> {
        let n = admit(order, Kind::Magic)?;
        let formula = match (method, n % 4) {
            (Method::Siamese, 1 | 3) => Formula::Linear(Linear::siamese(n)),
            (Method::Matlab, 1 | 3) => Formula::Linear(Linear::from_top(n)),
            (Method::DoublyEven | Method::Matlab, 0) => Formula::DoublyEven,
            (Method::Strachey | Method::Matlab, 2) => Formula::Strachey(Linear::from_top(n / 2)),
            (Method::Lux, 2) => Formula::Lux(Linear::from_top(n / 2)),
            (Method::Bordered, _) => Formula::Bordered,
            _ => return Err(BuildError::WrongOrder { method, order }),
        };
        Ok(Self { order, formula })
    }

    /// A normal magic square of this kind.
    ///
    /// Every order at which one exists is built, with two exceptions. Franklin squares are built at
    /// multiples of 8. Bimagic squares are built where each odd prime of the order occurs at least
    /// twice and 2, if at all, at least three times; a cell of one costs O(log² n).
    ///
    /// # Errors
    /// [`BuildError::Impossible`] with the reason, or [`BuildError::NoConstruction`].
    pub fn of_kind(order: usize, kind: Kind) -> Result<Self, BuildError> {
        let n = admit(order, kind)?;
        let missing = |orders| BuildError::NoConstruction {
            kind,
            order,
            orders,
        };
        let formula = match kind {
            _ if n == 1 => return Self::new(order),
            Kind::SemiMagic | Kind::Magic | Kind::Normal | Kind::Associative => {
                return Self::new(order);
            }
            Kind::Pandiagonal | Kind::Ultramagic if n % 2 == 1 => Formula::OddUltramagic,
            Kind::Ultramagic => Formula::Compact(Compact::Ultramagic),
            Kind::Pandiagonal | Kind::Compact | Kind::MostPerfect => {
                Formula::Compact(Compact::MostPerfect)
            }
            Kind::Franklin if n.is_multiple_of(8) => Formula::Compact(Compact::Franklin),
            Kind::Franklin => return Err(missing("multiples of 8")),
            Kind::Bordered => Formula::Bordered,
            Kind::Bimagic => Formula::Bimagic(Bimagic::new(n).ok_or(missing(bimagic::ORDERS))?),
            Kind::Simple => Formula::Simple,
        };
        Ok(Self { order, formula })
    }

    /// The square of a walk that puts 1 at `start` and each next number one `step` on, wrapping.
    /// Where that cell is taken, the number goes one `break_step` from the last number instead.
    ///
    /// ```
    /// use magic_square::{Construction, Step};
    ///
    /// let knight = Construction::with_steps(5, (0, 2), Step::new(-2, 1), Step::new(1, 0))?;
    /// assert_eq!(knight.get((3, 3)), Some(2));
    /// assert!(Construction::with_steps(5, (0, 2), Step::new(0, 1), Step::new(1, 0)).is_err());
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// If the walk gives no magic square, which is decided in O(log n). No even order has one.
    pub fn with_steps(
        order: usize,
        start: impl Into<Position>,
        step: Step,
        break_step: Step,
    ) -> Result<Self, BuildError> {
        let walk = Linear::walk(admit(order, Kind::Magic)?, start.into(), step, break_step);
        let formula = Formula::Linear(walk.map_err(|reason| BuildError::BadSteps { reason })?);
        Ok(Self { order, formula })
    }

    /// A random square, the same for a seed on every platform. It takes O(n) memory.
    ///
    /// Up to order 4, all squares are equally likely. Above, it is a shuffled pandiagonal or bordered
    /// square: there are very many, but they are no uniform sample of all magic squares.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn random(order: usize, seed: u64) -> Result<Self, BuildError> {
        let square = Scrambled::new(admit(order, Kind::Magic)?, seed);
        let formula = Formula::Random(Box::new(square.ok_or(BuildError::OutOfMemory { order })?));
        Ok(Self { order, formula })
    }

    /// The number of rows, which is that of columns too.
    #[must_use]
    pub const fn order(&self) -> usize {
        self.order
    }

    /// The sum of each line.
    #[must_use]
    pub fn constant(&self) -> u128 {
        magic_constant(self.order).unwrap_or_default()
    }

    /// The number at `position`, or `None` outside the square.
    #[must_use]
    pub fn get(&self, position: impl Into<Position>) -> Option<u64> {
        let (row, column) = position.into().into();
        (row.max(column) < self.order).then(|| self.number(row, column))
    }

    /// The rows, each a lazy stream of its numbers.
    #[must_use]
    pub fn rows(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = u64> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        (0..self.order).map(|row| self.stream(row))
    }

    /// One row as a lazy stream, or `None` outside the square.
    #[must_use]
    pub fn row(
        &self,
        row: usize,
    ) -> Option<impl DoubleEndedIterator<Item = u64> + ExactSizeIterator + Clone> {
        (row < self.order).then(|| self.stream(row))
    }

    /// The whole square in memory, in O(n²).
    ///
    /// # Errors
    /// If n² does not fit in `T`, or the square in memory.
    pub fn build<T: Integer>(&self) -> Result<MagicSquare<T>, BuildError> {
        self.fill(self.reserve()?)
    }

    /// Room for the cells, if they fit in `T` and in memory.
    pub(super) fn reserve<T: Integer>(&self) -> Result<Vec<T>, BuildError> {
        let (order, n) = (self.order, self.order as u64);
        fit::<T>((n * n).into())?;
        let mut cells = Vec::new();
        (order.checked_mul(order))
            .and_then(|area| cells.try_reserve_exact(area).ok())
            .ok_or(BuildError::OutOfMemory { order })?;
        Ok(cells)
    }

    pub(super) fn fill<T: Integer>(&self, mut cells: Vec<T>) -> Result<MagicSquare<T>, BuildError> {
        let (order, n) = (self.order, self.order as u64);
        for row in 0..n {
            self.formula.append_row(n, row, &mut cells);
        }
        let grid = Grid::from_vec(order, order, cells).map_err(BuildError::memory(order))?;
        Ok(MagicSquare { grid })
    }

    fn stream(
        &self,
        row: usize,
    ) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator + Clone {
        (0..self.order).map(move |column| self.number(row, column))
    }

    pub(super) fn number(&self, row: usize, column: usize) -> u64 {
        self.formula
            .cell(self.order as u64, row as u64, column as u64)
            + 1
    }
}
