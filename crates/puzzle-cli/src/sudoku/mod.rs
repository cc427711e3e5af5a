//! `puzzle sudoku`: a file for each subcommand, around one way to stream puzzles.

mod answers;
mod canon;
mod convert;
mod count;
mod explain;
mod first;
mod generate;
mod hint;
mod notices;
mod rate;
mod reading;
mod solve;
mod stream;
mod symbols;
mod teaching;
mod why;

use anyhow::Result;
use clap::Subcommand;

use crate::shell::Status;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print each puzzle's solution, `none` or `many`
    Solve(Box<solve::Solve>),
    /// Print each puzzle's number of solutions
    Count(count::Count),
    /// Solve each puzzle as a person does, step by step
    Explain(Box<explain::Explain>),
    /// Print the easiest next step, or the player's mistakes
    Hint(Box<hint::Hint>),
    /// Print each puzzle's difficulty, such as 4.2
    Rate(Box<rate::Rate>),
    /// Say why a puzzle has no solution, or several
    Why(why::Why),
    /// Make new puzzles of any difficulty, size and kind
    Generate(Box<generate::Generate>),
    /// Print the minlex form, which equivalent puzzles share
    Canon(canon::Canon),
    /// Write the puzzles in another format
    Convert(convert::Convert),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Why(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Canon(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
