//! Binary search by halving inclusive bounds.

use core::cmp::Ordering::{Equal, Greater, Less};

use crate::{Caller, Recursion};

/// Binary search in a sorted list: the position of some item equal to the target.
///
/// The input is the inclusive bounds `(left, right)`, which hold nothing once `left > right`. The
/// middle is `(left + right) / 2`. A middle outside the list, or an unsorted list, may give `None`.
///
/// ```
/// use recursion_basics::{Recursion, textbook::BinarySearch};
///
/// let search = BinarySearch::new(&[5, 8, 9, 11, 13, 17, 23, 32, 45, 52, 60, 72], &60);
/// assert_eq!(search.run(search.bounds()), Some(10));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BinarySearch<'a, T> {
    list: &'a [T],
    target: &'a T,
}

impl<'a, T: Ord> BinarySearch<'a, T> {
    /// The search for `target` in `list`.
    pub const fn new(list: &'a [T], target: &'a T) -> Self {
        Self { list, target }
    }

    /// The input that searches the whole list.
    #[must_use]
    pub fn bounds(&self) -> (isize, isize) {
        (0, self.list.len().try_into().unwrap_or(isize::MAX) - 1)
    }

    /// The middle position and its item, unless the bounds hold nothing.
    fn middle(&self, left: isize, right: isize) -> Option<(isize, &T)> {
        let middle = left.midpoint(right);
        let item = self.list.get(usize::try_from(middle).ok()?)?;
        (left <= right && middle < isize::MAX).then_some((middle, item))
    }
}

impl<T: Ord> Recursion for BinarySearch<'_, T> {
    type Input = (isize, isize);
    type Output = Option<usize>;
    const NAME: &'static str = "search";

    async fn body(&self, this: impl Caller<Self>, (left, right): Self::Input) -> Option<usize> {
        let (middle, item) = self.middle(left, right)?;
        match self.target.cmp(item) {
            Less => this.call((left, middle - 1)).await,
            Equal => Some(middle as usize),
            Greater => this.call((middle + 1, right)).await,
        }
    }
}

/// As [`BinarySearch`], but after a match it looks on to the left, and so finds the first.
///
/// Its answer is that of [`first_match(list, target).ok()`](crate::search::first_match).
#[derive(Clone, Copy, Debug)]
pub struct FirstMatch<'a, T>(BinarySearch<'a, T>);

impl<'a, T: Ord> FirstMatch<'a, T> {
    /// The search for the first `target` in `list`.
    pub const fn new(list: &'a [T], target: &'a T) -> Self {
        Self(BinarySearch::new(list, target))
    }

    /// The input that searches the whole list.
    #[must_use]
    pub fn bounds(&self) -> (isize, isize) {
        self.0.bounds()
    }
}

impl<T: Ord> Recursion for FirstMatch<'_, T> {
    type Input = (isize, isize);
    type Output = Option<usize>;
    const NAME: &'static str = "search";

    async fn body(&self, this: impl Caller<Self>, (left, right): Self::Input) -> Option<usize> {
        let (middle, item) = self.0.middle(left, right)?;
        match self.0.target.cmp(item) {
            Less => this.call((left, middle - 1)).await,
            Equal => {
                let earlier = this.call((left, middle - 1)).await;
                earlier.or(Some(middle as usize))
            }
            Greater => this.call((middle + 1, right)).await,
        }
    }
}
