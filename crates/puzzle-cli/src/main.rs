//! The `puzzle` program: arguments, files and progress around the libraries.
//!
//! Each command group is a folder with a `Command` and its `run`. What they share is in `shell`.

mod completions;
mod cover;
mod magic;
mod queens;
mod recursion;
mod shell;
mod sudoku;

use clap::{Args, CommandFactory, Parser, Subcommand};

const AFTER_HELP: &str = "\
Examples:
  puzzle sudoku solve puzzles.txt
  puzzle sudoku generate -n 5 --rating 3..4.5
  puzzle magic make 7
  puzzle queens count 12
  puzzle cover count problem.dlx
  puzzle recursion fib 5 --method naive --tree

Exit status:
  0  Done
  1  The answer is no
  2  Bad input or usage
  3  Stopped by --timeout
Where several apply, 2 wins over 3, and 3 over 1.";

/// Sudoku, magic squares, N-queens, exact cover and the classic recursions.
#[derive(Debug, Parser)]
#[command(name = "puzzle", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    group: Group,
}

// Declaring the options of every group would take longer than solving a small problem.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Group {
    /// Count and list the solutions of an exact cover problem
    Cover(Verb<cover::Command>),
    /// Make, check, complete and count magic squares
    Magic(Verb<magic::Command>),
    /// Count, list and find ways to place N queens
    Queens(Verb<queens::Command>),
    /// Run, count and draw the classic recursions
    Recursion(Verb<recursion::Command>),
    /// Solve, explain, rate, generate and convert Sudoku
    Sudoku(Verb<sudoku::Command>),
    /// Print the completion script for a shell
    Completions(completions::Completions),
}

// Only arguments can be deferred, so a group's commands are wrapped as such.
#[derive(Debug, Args)]
struct Verb<C: Subcommand> {
    #[command(subcommand)]
    command: C,
}

fn main() {
    let words = recursion::shield_lists(std::env::args_os().collect());
    let arguments: Arguments = shell::command_line::parse(words);
    shell::status::exit(match arguments.group {
        Group::Completions(command) => command.run(Arguments::command()),
        Group::Cover(verb) => verb.command.run(),
        Group::Magic(verb) => verb.command.run(),
        Group::Queens(verb) => verb.command.run(),
        Group::Recursion(verb) => verb.command.run(),
        Group::Sudoku(verb) => verb.command.run(),
    })
}
