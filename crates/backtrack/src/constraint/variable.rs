//! Variables, what a constraint compares with, and solutions.

use alloc::vec::Vec;
use core::ops::{Index, Range, RangeFrom, RangeInclusive, RangeTo, RangeToInclusive};

use super::domains::Id;
use super::error::Error;

/// A variable of a [`Model`](super::Model).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub(super) Id);

impl Var {
    /// How many variables were added to the model before this one.
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its index, if it is among the first `count` variables.
    pub(super) fn within(self, count: usize) -> Result<Id, Error> {
        match self.index() {
            variable if variable >= count => Err(Error::UnknownVariable { variable }),
            _ => Ok(self.0),
        }
    }
}

/// What a sum, product, count or element must come to: a number, a range of numbers, or the value of
/// a variable. Each of those converts into it.
///
/// ```
/// use backtrack::constraint::{Model, sum};
///
/// let mut model = Model::new();
/// let [a, b, c] = model.array(1..=6)?;
/// model.add("a number", sum([a, b, c], 10))?;
/// model.add("a range", sum([a, c], ..=6))?;
/// model.add("a variable", sum([a, b], c))?;
/// assert_eq!(model.first().unwrap().values(), [1, 4, 5]);
/// # Ok::<(), backtrack::constraint::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(pub(super) Goal);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// From the first number to the second.
    Between(i128, i128),
    Var(Var),
}

impl Target {
    fn between(low: i64, high: i64, excluded: i128) -> Self {
        Self(Goal::Between(low.into(), i128::from(high) - excluded))
    }
}

macro_rules! targets {
    ($($from:ident: $type:ty => $target:expr;)*) => {$(
        impl From<$type> for Target {
            fn from($from: $type) -> Self {
                $target
            }
        }
    )*};
}

targets! {
    var: Var => Self(Goal::Var(var));
    number: i64 => Self::between(number, number, 0);
    range: RangeInclusive<i64> => Self::between(*range.start(), *range.end(), 0);
    range: Range<i64> => Self::between(range.start, range.end, 1);
    range: RangeFrom<i64> => Self::between(range.start, i64::MAX, 0);
    range: RangeToInclusive<i64> => Self::between(i64::MIN, range.end, 0);
    range: RangeTo<i64> => Self::between(i64::MIN, range.end, 1);
}

/// A value for every variable. `solution[var]` is that of one, and panics if the model lacks it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(super) Vec<i64>);

impl Solution {
    /// The values, in the order in which the variables were added.
    #[must_use]
    pub fn values(&self) -> &[i64] {
        &self.0
    }
}

impl Index<Var> for Solution {
    type Output = i64;

    fn index(&self, var: Var) -> &i64 {
        &self.0[var.index()]
    }
}
