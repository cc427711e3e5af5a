//! `puzzle queens`.

mod count;
mod find;
mod list;
mod picture;
mod print;

use anyhow::Result;
use clap::Subcommand;

use crate::shell::Status;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Count the solutions
    Count(count::Count),
    /// Print every solution, as the column of each row's queen
    List(list::List),
    /// Print one solution, also of a large or partly filled board
    Find(find::Find),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Count(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Find(command) => command.run(),
        }
    }
}

fn side(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .or(Err("expected the number of queens, such as 8"))
}
