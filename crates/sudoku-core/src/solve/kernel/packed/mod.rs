//! Many searches at once, on several boards to a vector.
//!
//! Read it in this order: [`pack`], `wide` and `banded` for the vector, [`slots`] for the work on all boards,
//! and [`pool`] for the loop.

#[cfg(target_arch = "x86_64")]
mod banded;
mod pack;
mod pool;
mod slots;
mod stacks;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod wide;

pub(super) use pool::run;
#[cfg(target_arch = "x86_64")]
pub(super) use wide::Wide;
