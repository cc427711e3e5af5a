//! N-queens: n queens on an n×n board, no two in one row, column or diagonal.
//!
//! ```
//! use backtrack::queens;
//!
//! assert_eq!(queens::count(12)?, 14_200);
//! assert_eq!(queens::count_distinct(8)?, 12);
//! println!("{}", queens::find(8)?);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! | Job | One call | With options |
//! |---|---|---|
//! | Count | [`count`], [`count_distinct`] | [`Queens`], and [`Counter`] to stop and resume |
//! | List | [`solutions`] | [`Queens`], or [`Rows`] on the engine |
//! | One solution, for sides in the millions | [`find`] | |
//! | Fill a partly filled board | [`complete()`] | [`Completer`] |
//! | Check a board | [`check`] | |
//!
//! Rows and columns count from 0. The board of side 0 has one solution, with no queen.

mod attacks;
mod builder;
mod complete;
mod counter;
mod error;
mod formula;
mod placement;
mod rows;

pub use builder::{Queens, count, count_distinct, solutions};
pub use complete::{Completer, complete};
pub use counter::Counter;
pub use error::Error;
pub use formula::find;
pub use placement::{Placement, check};
pub use rows::Rows;

/// The largest side whose solutions can be counted or listed.
pub const MAX_SEARCH_SIDE: usize = 32;

/// The largest side of a board to [`complete()`]. The search takes about 90 bytes a row, and a
/// stopped one must give them back promptly.
pub const MAX_COMPLETION_SIDE: usize = 2_000_000;

/// The largest side of any board.
pub const MAX_SIDE: usize = 100_000_000;
