//! `puzzle recursion`.

mod big;
mod deadline;
mod fib;
mod listings;
mod numbers;
mod pictures;
mod search;
mod view;

use anyhow::Result;
use clap::Subcommand;

use crate::shell::{Output, Status};
pub(crate) use search::shield_lists;
pub(crate) use view::levels;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print N!, with all its digits
    Factorial(numbers::Factorial),
    /// Print the greatest common divisor of two whole numbers
    Gcd(numbers::Gcd),
    /// Print the Nth Fibonacci number, or compare the ways to it
    Fib(fib::Fib),
    /// Find an item in a sorted list by halving
    Search(search::Search),
    /// Print the moves of the Towers of Hanoi
    Hanoi(listings::Hanoi),
    /// Print every arrangement of a word's letters
    Permute(listings::Permute),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        let mut out = Output::new();
        let status = match self {
            Self::Factorial(command) => command.run(&mut out),
            Self::Gcd(command) => command.run(&mut out),
            Self::Fib(command) => command.run(&mut out),
            Self::Search(command) => command.run(&mut out),
            Self::Hanoi(command) => command.run(&mut out),
            Self::Permute(command) => command.run(&mut out),
        };
        std::io::Write::flush(&mut out)?;
        status
    }
}

/// Parses a whole number from 0 to `MAX`.
fn up_to<const MAX: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number <= MAX);
    number.ok_or_else(|| format!("expected a whole number from 0 to the limit of {MAX}"))
}
