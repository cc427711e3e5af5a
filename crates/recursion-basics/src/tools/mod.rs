//! Runs a recursive function that is written once: plainly, counted, memoised, recorded or deep.

mod engine;
mod error;
mod event;
mod heap;
mod log;
mod memo;
mod record;
mod recursion;
mod runner;
mod stream;
mod table;

pub use error::RunError;
pub use event::{Event, Events};
pub use log::Recording;
pub use memo::{Memo, Memory};
pub use record::Recorder;
pub use recursion::{Caller, Recursion};
pub use runner::{Counted, Runner};
#[cfg(feature = "std")]
pub(crate) use {
    engine::{Limits, stack_position},
    event::Notice,
    log::Log,
    table::{EntryIndex, Recalled, Table},
};
