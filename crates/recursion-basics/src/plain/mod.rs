//! Watches functions that are written with plain arguments and plain calls.
//!
//! `recursive!` compiles each body twice. A call from outside looks once at a flag of its thread.
//! If nothing is watching, it goes on in a copy whose calls are direct. Otherwise each call reports
//! to the thread's `Run`, and a limit unwinds the stack to the `Watch` that began it.

mod call;
mod lookup;
mod macros;
mod memo;
mod reporter;
mod run;
mod shown;
mod stream;
mod watch;

pub use watch::Watch;

/// What the expansion of `recursive!` names. It is no part of the API.
pub mod expansion {
    pub use super::call::{Call, out_of_line};
    pub use super::run::is_watching;
    pub use super::shown::{Fallback, Returns, Value, label};
    pub use alloc::borrow::ToOwned;
}
