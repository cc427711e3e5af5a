//! Permutations, combinations and subsets.
//!
//! | To | Call |
//! |---|---|
//! | Visit all n! orders as fast as possible | [`for_each_permutation`], [`try_for_each_permutation`] |
//! | List the distinct orders, sorted | [`permutations`], [`next_permutation`] |
//! | Count and number the distinct orders | [`count_permutations`], [`rank`], [`unrank`] |
//! | Choose some of the items | [`combinations`], [`subsets`] |
//! | List the distinct choices, sorted | [`distinct_combinations`] |
//!
//! The iterators yield a `Vec` each time, and their `next_slice` lends the same items with no
//! allocation. `nth`, `last` and `count` jump rather than step. `count` stops at `usize::MAX`, and
//! `remaining` reaches `u128::MAX`.

mod combinations;
mod distinct;
mod heap;
mod lexicographic;
mod ranking;
mod subsets;
mod walk;

pub use combinations::{Combinations, combinations};
pub use distinct::{DistinctCombinations, distinct_combinations};
pub use heap::{for_each_permutation, try_for_each_permutation};
pub use lexicographic::{Permutations, next_permutation, permutations};
pub use ranking::{RankError, count_permutations, rank, unrank};
pub use subsets::{Subsets, subsets};
