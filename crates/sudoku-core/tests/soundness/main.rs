//! Every step keeps the solution and passes `verify`. Also the pencil method, trials and `why`.

mod audit;
mod clues;
#[cfg(feature = "std")]
mod collections;
mod hints;
mod killers;
#[cfg(feature = "std")]
mod library;
mod pencil;
mod players;
mod random;
#[path = "../puzzle/source.rs"]
mod source;
mod why;
