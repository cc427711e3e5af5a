#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod build;
mod classify;
mod complete;
mod count;
pub mod cube;
mod existence;
mod forms;
mod integer;
pub mod kin;
mod kind;
mod kind_with_sum;
pub mod latin;
mod read;
pub mod rectangle;
mod square;

pub use backtrack::{
    self, Budget, Budgeted, CancelFlag, Count, Meter, Part, PartError, Progress, Stopped, Unlimited,
};
pub use build::{
    BuildError, Construction, Method, SiameseWalk, UnknownMethod, WalkRule, WalkStep,
    magic_constant,
};
pub use classify::{Classification, classify};
pub use complete::{CompleteError, Completer, Completions, Extent, TryCompletions, complete};
pub use count::{Census, CountError, CountEstimate, Squares, TrySquares, count};
pub use forms::{complement, frenicle_form, is_equivalent, path_drawing};
pub use grid_bitset::{self, Drawing, Grid, GridError, Line, Position, Size, Step, Symmetry};
pub use integer::{Integer, WideSum};
pub use kind::{Kind, UnknownKind};
pub use read::{
    ParseError, ParseErrorKind, ParseWarning, ParseWarningKind, Record, parse, parse_all,
    parse_all_partial, parse_partial, parse_partial_records, parse_records,
};
pub use square::{MagicSquare, NotMagic};
