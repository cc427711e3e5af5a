//! `puzzle queens find`.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use backtrack::Position;
use backtrack::queens::{self, Completer, Error, MAX_COMPLETION_SIDE, Placement};
use clap::Args;

use super::print::Form;
use crate::shell::{Output, Progress, Status, SvgFile, Threads, Timeout, say};

const EXAMPLES: &str = "\
Examples:
  puzzle queens find 1000000
  puzzle queens find 8 --queen 1,4 --queen 5,2 --board
  puzzle queens find 20 --seed 7 --svg board.svg

Prints `none` if there is no solution, and `stopped` if time runs out.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Find {
    /// The side of the board, up to 100,000,000; with --queen or --seed, up to 2,000,000
    #[arg(value_name = "N", value_parser = super::side, allow_negative_numbers = true)]
    side: usize,
    /// Keep a queen on this square, counting from 1; may be repeated
    #[arg(long = "queen", value_name = "ROW,COLUMN", value_parser = square)]
    queens: Vec<Position>,
    /// Search from this seed instead of using the formula
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    form: Form,
    #[command(flatten)]
    svg: SvgFile,
    // Accepted as in every search, though one thread does the work.
    #[command(flatten)]
    _threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

fn square(text: &str) -> Result<Position, &'static str> {
    let from_one = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    text.split_once(',')
        .and_then(|(row, column)| Some(Position::from((from_one(row)?, from_one(column)?))))
        .ok_or("expected a row and a column that count from 1, such as 1,4")
}

fn name(square: Position) -> String {
    format!("{},{}", square.row() + 1, square.column() + 1)
}

impl Find {
    pub(super) fn run(self) -> Result<Status> {
        let mut out = Output::new();
        let (word, status) = match self.search()? {
            Ok(placement) => {
                if self.svg.is_set() {
                    let drawing = placement.drawing().context("cannot draw --svg")?;
                    self.svg.write(drawing.to_svg())?;
                }
                self.form.print(&placement, &mut out)?;
                out.flush()?;
                return Ok(Status::Done);
            }
            Err(Error::NoSolution) => ("none", Status::No),
            Err(Error::Attack { first, second, .. }) => {
                say(format_args!(
                    "the queens at {} and {} attack each other",
                    name(first),
                    name(second)
                ));
                ("none", Status::No)
            }
            Err(Error::Stopped(_)) => ("stopped", Status::Stopped),
            Err(error) => bail!(error),
        };
        self.form.print_word(word, &mut out)?;
        out.flush()?;
        Ok(status)
    }

    /// The library's answer, unless the `--queen` options are at fault.
    fn search(&self) -> Result<Result<Placement, Error>> {
        let side = self.side;
        if self.queens.is_empty() && self.seed.is_none() {
            return Ok(queens::find(side));
        }
        ensure!(
            side <= MAX_COMPLETION_SIDE,
            "a board of side {side} is too large: the limit with --queen or --seed is {MAX_COMPLETION_SIDE}"
        );
        let mut given = vec![None; side];
        for &queen in &self.queens {
            let (row, column) = (queen.row(), queen.column());
            ensure!(
                row.max(column) < side,
                "--queen {} is off a board of side {side}",
                name(queen)
            );
            let earlier = given[row].replace(column);
            ensure!(
                earlier.is_none_or(|earlier| earlier == column),
                "--queen {}: that row already has a queen",
                name(queen)
            );
        }
        let progress = Progress::start("solutions");
        let budget = progress.gauge().watch(self.timeout.budget());
        Ok(Completer::new(&given)
            .seed(self.seed.unwrap_or(0))
            .budget(&budget)
            .first()
            .and_then(|found| found.ok_or(Error::NoSolution)))
    }
}
