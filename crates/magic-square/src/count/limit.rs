//! How far a count goes, and on which threads.

use crate::Count;

/// How a count runs.
#[derive(Clone, Copy)]
pub(super) enum Counting {
    /// On this thread, until it has found so many.
    UpTo(u128),
    #[cfg(feature = "rayon")]
    Pool,
}

impl Counting {
    pub(super) const ALL: Self = Self::UpTo(u128::MAX);

    pub(super) fn limit(self) -> u128 {
        match self {
            Self::UpTo(limit) => limit,
            #[cfg(feature = "rayon")]
            Self::Pool => u128::MAX,
        }
    }

    /// The same way of counting, with another limit if it has one.
    pub(super) fn map_limit(self, change: impl FnOnce(u128) -> u128) -> Self {
        match self {
            Self::UpTo(limit) => Self::UpTo(change(limit)),
            #[cfg(feature = "rayon")]
            Self::Pool => Self::Pool,
        }
    }
}

/// A count that ended as `count` did, with another number.
pub(super) fn recounted(count: Count, found: u128) -> Count {
    match count.stopped() {
        Some(reason) => Count::Stopped { found, reason },
        None if count.is_exact() => Count::Exact(found),
        None => Count::AtLeast(found),
    }
}
