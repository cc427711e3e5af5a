#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod arrange;
mod factorial;
mod fibonacci;
mod gcd;
pub mod hanoi;
mod integer;
#[cfg(feature = "std")]
mod plain;
pub mod search;
pub mod textbook;
mod tools;

pub use factorial::{binomial, factorial};
pub use fibonacci::{FibonacciNumbers, fibonacci, fibonacci_mod, fibonacci_numbers};
pub use gcd::{Bezout, Coefficient, extended_gcd, gcd, lcm};
pub use grid_bitset::{self, Tree};
pub use integer::{Integer, OverflowError};
#[cfg(feature = "std")]
pub use plain::Watch;
#[cfg(feature = "std")]
#[doc(hidden)]
pub use plain::expansion as __private;
pub use tools::{
    Caller, Counted, Event, Events, Memo, Memory, Recorder, Recording, Recursion, RunError, Runner,
};
