//! Filling the blanks of a partial square.

mod belief;
mod error;
pub(crate) mod family;
mod filling;
mod general;
pub(crate) mod lines;
pub(crate) mod methods;
mod model;
mod open;
mod plan;
mod questions;
mod repair;
mod set_up;
mod sieve;
mod solutions;
mod sorted;
pub(crate) mod source;
mod staged;
mod task;

use alloc::vec::Vec;
use core::marker::PhantomData;

use backtrack::{Budget, Budgeted, Part, Unlimited};
use grid_bitset::Grid;

pub use error::CompleteError;
pub(crate) use error::MAX_OPEN_ORDER;
pub use open::Extent;
pub(crate) use questions::SMALL;
pub use solutions::{Completions, TryCompletions};
pub(crate) use staged::Staged;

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
    /// Whether the numbers are a pool.
    is_pool: bool,
    sum: Option<Sum>,
    kind: Kind,
    part: Part,
    budget: Budget,
    mode: PhantomData<B>,
}

#[derive(Clone, Copy, Debug)]
enum Sum {
    Wanted(i128),
    Implied,
}

impl<'a, T: Integer> Completer<'a, T> {
    /// Completes `partial`, where `None` is a blank, to a magic square of 1 to n².
    pub fn new(partial: &'a Grid<Option<T>>) -> Self {
        Self {
            partial,
            numbers: None,
            is_pool: false,
            sum: None,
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
        self.listing().map(Completions)
    }
}

impl<T: Integer> Completer<'_, T, Budgeted> {
    /// Every completion, and then one error if the budget runs out.
    ///
    /// # Errors
    /// The grid, the numbers or a given is unfit, or the budget or memory ran out before the search
    /// began.
    pub fn solutions(&self) -> Result<TryCompletions<T>, CompleteError> {
        self.listing()
    }
}

impl<'a, T: Integer, B> Completer<'a, T, B> {
    /// Uses these n² numbers, the givens among them, instead of 1 to n². They may repeat.
    pub fn numbers(mut self, numbers: impl IntoIterator<Item = T>) -> Self {
        let one_too_many = self.partial.size().area().saturating_add(1);
        self.numbers = Some(numbers.into_iter().take(one_too_many).collect());
        self.is_pool = false;
        self
    }

    /// Draws the numbers, the givens among them, from these, which may be more than n². Each is used
    /// at most as often as it is listed. The order is at most 32, and a pool has at most 2²⁰ numbers.
    ///
    /// Without a [`sum`](Self::sum), the sums are tried from the least up. At order 3 the squares come
    /// strictly in that order; above, a sum that is not settled soon waits while others are tried.
    ///
    /// ```
    /// use magic_square::{Completer, Grid, classify};
    ///
    /// let primes = (2..200).filter(|p| (2..*p).all(|d| p % d != 0));
    /// let square = Completer::new(&Grid::filled(3, 3, None)?).pool(primes).first()?;
    /// assert_eq!(classify::<i32>(&square.unwrap()).constant(), Some(177));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pool(mut self, numbers: impl IntoIterator<Item = T>) -> Self {
        self.numbers = Some(numbers.into_iter().take(error::MAX_POOL + 1).collect());
        self.is_pool = true;
        self
    }

    /// Asks for this constant. The order is at most 32.
    ///
    /// Without a list of numbers, the blanks take any integers of type `T` that differ from each
    /// other and from the givens, which may repeat each other. The completions are those with positive
    /// numbers in the blanks. If there are none, they are those with any integers, which may have no
    /// end: see [`extent`](Self::extent). Above order 4, `first` and `solutions` turn to these also if
    /// a long search shows no positive one.
    ///
    /// A most-perfect square here has the sums of that kind, whatever its numbers. For a bimagic one,
    /// only positive numbers are tried.
    ///
    /// ```
    /// use magic_square::{Completer, parse_partial};
    ///
    /// let homework = parse_partial::<i32>("11 . . / . 10 . / . 17 .")?;
    /// let square = Completer::new(&homework).sum(30).first()?.unwrap();
    /// assert_eq!(square.as_slice(), [11, 3, 16, 15, 10, 5, 4, 17, 9]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sum(mut self, sum: i128) -> Self {
        self.sum = Some(Sum::Wanted(sum));
        self
    }

    /// As [`sum`](Self::sum), with the constant that the givens imply: that of a full line, three
    /// times the centre at order 3, or any other that follows from the sums of the kind. If they imply
    /// none and there is no list of numbers, each question fails with
    /// [`NoImpliedSum`](CompleteError::NoImpliedSum).
    ///
    /// ```
    /// use magic_square::{Completer, classify, parse_partial};
    ///
    /// let birthday = parse_partial::<i32>("22 12 18 87 / . . . . / . . . . / . . . .")?;
    /// let square = Completer::new(&birthday).implied_sum().first()?.unwrap();
    /// assert_eq!(classify(&square).constant(), Some(139));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn implied_sum(mut self) -> Self {
        self.sum = Some(Sum::Implied);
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
            is_pool: self.is_pool,
            sum: self.sum,
            kind: self.kind,
            part: self.part,
            budget: budget.clone(),
            mode: PhantomData,
        }
    }
}
