//! `puzzle magic`.

mod advice;
mod check;
mod complete;
mod count;
mod cube;
mod latin;
mod make;
mod numbers;
mod print;
mod text;

use anyhow::Result;
use clap::Subcommand;

use crate::shell::Status;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Build a square, by a method or of a kind, or a cube or a rectangle
    Make(make::Make),
    /// Tell the constant and kinds of a square, or the lines that fail
    Check(check::Check),
    /// Count the squares of an order, up to rotation and reflection
    Count(count::Count),
    /// Print those squares, in Frénicle form
    List(count::Selection),
    /// Fill the blanks of a partial square
    Complete(complete::Complete),
    /// Build a Latin square, or a set of orthogonal ones
    Latin(latin::Latin),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Make(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::List(selection) => selection.list(),
            Self::Complete(command) => command.run(),
            Self::Latin(command) => command.run(),
        }
    }
}
