//! The tools for one's own recursion, and the textbook forms that are written with them.

#[cfg(feature = "std")]
mod events;
#[cfg(feature = "std")]
mod lecture;
#[cfg(feature = "std")]
mod plain;
mod record;
mod runner;
mod textbook;
mod traits;
