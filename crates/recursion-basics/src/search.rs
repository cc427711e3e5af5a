//! Binary search, in sorted slices and over ranges of integers.
//!
//! Each search takes about log₂ n comparisons. If the slice is not sorted, or the predicate not
//! monotone, the answer means nothing, but it is in bounds and comes as quickly.
//!
//! ```
//! use recursion_basics::search;
//!
//! let sorted = [5, 8, 8, 8, 13];
//! assert_eq!(search::first_match(&sorted, &8), Ok(1));
//! assert_eq!(search::first_match(&sorted, &10), Err(4));
//! assert_eq!(search::equal_range(&sorted, &8), 1..4);
//! ```

use crate::Integer;
use core::cmp::Ordering;
use core::ops::{Range, RangeInclusive};

/// The index of the first item that equals `target`. The standard `binary_search` may give any.
///
/// ```
/// assert_eq!(recursion_basics::search::first_match(&[5, 8, 8, 9], &8), Ok(1));
/// ```
///
/// # Errors
///
/// If there is none: the index at which it could be inserted in order.
#[inline]
pub fn first_match<T: Ord>(sorted: &[T], target: &T) -> Result<usize, usize> {
    first_match_by(sorted, |item| item.cmp(target))
}

/// As [`first_match`], in a slice that is sorted by `key`.
///
/// ```
/// use recursion_basics::search::first_match_by_key;
///
/// assert_eq!(first_match_by_key(&["fig", "pear", "plum"], &4, |word| word.len()), Ok(1));
/// ```
///
/// # Errors
///
/// If there is no match: the index at which one could be inserted in order.
#[inline]
pub fn first_match_by_key<'a, T, K: Ord>(
    sorted: &'a [T],
    target: &K,
    mut key: impl FnMut(&'a T) -> K,
) -> Result<usize, usize> {
    first_match_by(sorted, |item| key(item).cmp(target))
}

/// As [`first_match`], where `compare` tells how an item stands to the target.
///
/// # Errors
///
/// If there is no match: the index at which one could be inserted in order.
#[inline]
pub fn first_match_by<'a, T>(
    sorted: &'a [T],
    mut compare: impl FnMut(&'a T) -> Ordering,
) -> Result<usize, usize> {
    // No item compares equal, so the search runs on to the boundary. Unlike `partition_point`,
    // this lends the items for all of 'a.
    let (Ok(at) | Err(at)) = sorted.binary_search_by(|item| {
        if compare(item).is_lt() {
            Ordering::Less
        } else {
            Ordering::Greater
        }
    });
    match sorted.get(at).map(compare) {
        Some(Ordering::Equal) => Ok(at),
        _ => Err(at),
    }
}

/// The index of the first item that is not less than `target`, or the length.
#[inline]
pub fn lower_bound<T: Ord>(sorted: &[T], target: &T) -> usize {
    sorted.partition_point(|item| item < target)
}

/// The index of the first item that is greater than `target`, or the length.
#[inline]
pub fn upper_bound<T: Ord>(sorted: &[T], target: &T) -> usize {
    sorted.partition_point(|item| item <= target)
}

/// The indices of the items that equal `target`. If there are none, it is empty and starts where
/// one could be inserted.
pub fn equal_range<T: Ord>(sorted: &[T], target: &T) -> Range<usize> {
    let start = lower_bound(sorted, target);
    start..start + upper_bound(&sorted[start..], target)
}

/// The least number of a range for which `holds` is true, given that it stays true from there on.
///
/// The range may be a type's whole span, and `holds` is never asked about a number outside it.
///
/// ```
/// use recursion_basics::search::first_true;
///
/// assert_eq!(first_true(0..1000, |&n| n * n >= 2000), Some(45));
/// assert_eq!(first_true(i128::MIN..=i128::MAX, |&n| n > -7), Some(-6));
/// assert_eq!(first_true(0..=u8::MAX, |_| false), None);
/// ```
pub fn first_true<T: Integer>(
    range: impl FiniteRange<T>,
    mut holds: impl FnMut(&T) -> bool,
) -> Option<T> {
    let (mut low, mut high) = range.first_and_last()?;
    if !holds(&high) {
        return None;
    }
    let two = T::one() + T::one();
    while low < high {
        let middle = match high.checked_sub(&low) {
            Some(span) => low.clone() + span / two.clone(),
            // The ends are far apart on either side of zero, so their sum fits. Halving it must
            // round down, also below zero.
            None => {
                let sum = low.clone() + high.clone();
                sum.clone() / two.clone() + (sum % two.clone()).min(T::zero())
            }
        };
        if holds(&middle) {
            high = middle;
        } else {
            low = middle + T::one();
        }
    }
    Some(high)
}

/// A range with two ends: `a..b` or `a..=b`. It is sealed.
pub trait FiniteRange<T>: sealed::Ends<T> {}

impl<T: Integer> FiniteRange<T> for Range<T> {}
impl<T: Integer> FiniteRange<T> for RangeInclusive<T> {}

mod sealed {
    use super::{Integer, Range, RangeInclusive};

    pub trait Ends<T> {
        fn first_and_last(self) -> Option<(T, T)>;
    }

    impl<T: Integer> Ends<T> for Range<T> {
        fn first_and_last(self) -> Option<(T, T)> {
            (!self.is_empty()).then(|| (self.start, self.end - T::one()))
        }
    }

    impl<T: Integer> Ends<T> for RangeInclusive<T> {
        fn first_and_last(self) -> Option<(T, T)> {
            (!self.is_empty()).then(|| self.into_inner())
        }
    }
}
