//! A number of solutions that knows whether it is final.

use core::fmt;

use crate::Stopped;

/// The result of counting solutions.
///
/// ```
/// use backtrack::{Count, Stopped};
///
/// assert_eq!(Count::Exact(92).exact(), Some(92));
/// let cut = Count::Stopped { found: 40, reason: Stopped::Nodes };
/// assert_eq!((cut.exact(), cut.found()), (None, 40));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub enum Count {
    /// The search ran to its end, and there are exactly this many.
    Exact(u128),
    /// Counting reached the caller's limit, or `u128::MAX`. There may be more.
    AtLeast(u128),
    /// The budget ran out.
    Stopped {
        /// The solutions counted until then.
        found: u128,
        /// What ran out.
        reason: Stopped,
    },
}

impl Count {
    /// The number of solutions, if it is final.
    #[must_use]
    pub const fn exact(self) -> Option<u128> {
        match self {
            Self::Exact(count) => Some(count),
            _ => None,
        }
    }

    /// Whether the count is final.
    #[must_use]
    pub const fn is_exact(self) -> bool {
        self.exact().is_some()
    }

    /// The solutions counted, which is a lower bound unless the count is exact.
    #[must_use]
    pub const fn found(self) -> u128 {
        match self {
            Self::Exact(found) | Self::AtLeast(found) | Self::Stopped { found, .. } => found,
        }
    }

    /// Why the budget ended the count, if it did.
    #[must_use]
    pub const fn stopped(self) -> Option<Stopped> {
        match self {
            Self::Stopped { reason, .. } => Some(reason),
            _ => None,
        }
    }
}

/// Adds the counts of two parts of a search. The sum is exact only if both are, and never wraps.
impl core::ops::Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = self.found().checked_add(other.found());
        let found = sum.unwrap_or(u128::MAX);
        match self.stopped().or(other.stopped()) {
            Some(reason) => Self::Stopped { found, reason },
            None if self.is_exact() && other.is_exact() && sum.is_some() => Self::Exact(found),
            None => Self::AtLeast(found),
        }
    }
}

impl core::iter::Sum for Count {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::Exact(0), |sum, part| sum + part)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(count) => count.fmt(f),
            Self::AtLeast(found) => write!(f, "at least {found}"),
            Self::Stopped { found, reason } => write!(f, "at least {found} ({reason})"),
        }
    }
}
