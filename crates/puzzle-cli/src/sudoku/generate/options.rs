//! The command's arguments.

use clap::Args;
use sudoku_core::format::Format;

use super::book::Book;
use super::request::Request;
use crate::shell::{HtmlFile, Json, SvgFile, Threads, Timeout};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku generate --level hard
  puzzle sudoku generate --clues thermometer,kropki --level medium --svg today.svg
  puzzle sudoku generate -n 100 --rating 3.0..4.5 --symmetry half-turn
  puzzle sudoku generate --needs x-wing --svg practice.svg
  puzzle sudoku generate --seed 2024 --skip 364 --json
  puzzle sudoku generate -n 8 --killer --html killers.html --title Killers
  puzzle sudoku generate --size 6 --rule anti-knight | puzzle sudoku solve

A terminal gets boxed grids, and a pipe or a file one line for each puzzle. Where a line of digits
would drop a rule or the boxes, the line is f-puzzles JSON, which the other commands read.
The run ends at the first puzzle that cannot be made. Without --timeout, each has a fixed amount of
work, which is some seconds for a 9×9. --svg draws the first puzzle.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("html", |html| {
    html.help("Also write a web page to print, with the puzzles and then their solutions")
}))]
pub(crate) struct Generate {
    /// Make N puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(allow_negative_numbers = true)]
    pub(super) count: u64,
    /// Make the same puzzles every time [default: a fresh seed, said on standard error]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Leave out the first N puzzles of the seed, without making them
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(allow_negative_numbers = true)]
    pub(super) skip: u64,
    #[command(flatten)]
    pub(super) request: Request,
    /// Write line, grid, sdk, csv, pencil-marks, candidates, sdx, f-puzzles, link or iss
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    pub(super) to: Option<Format>,
    #[command(flatten)]
    pub(super) json: Json,
    #[command(flatten)]
    pub(super) svg: SvgFile,
    #[command(flatten)]
    pub(super) html: HtmlFile,
    #[command(flatten)]
    pub(super) book: Book,
    #[command(flatten)]
    pub(super) threads: Threads,
    #[command(flatten)]
    pub(super) timeout: Timeout,
}

impl Generate {
    pub(super) fn shows_ratings(&self) -> bool {
        (self.json.is_set() || self.html.is_set()) && !self.request.full
    }
}
