//! `puzzle magic latin`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use magic_square::latin;

use super::count::order;
use super::print::Printer;
use crate::shell::{Json, Output, Status, say};

const EXAMPLES: &str = "\
Examples:
  puzzle magic latin 9 --seed 1
  puzzle magic latin 8 --orthogonal 7
  puzzle magic latin 12 --semi-magic

Exits with 1 if no such set exists, and with 2 if there is no construction for it.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Latin {
    /// The order: the number of rows
    #[arg(value_name = "N", value_parser = order, allow_negative_numbers = true)]
    order: usize,
    /// Print K squares, every two of them orthogonal
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..), default_value = "1")]
    orthogonal: u32,
    /// Print the semi-magic square of an orthogonal pair
    #[arg(long, conflicts_with = "orthogonal")]
    semi_magic: bool,
    /// Make a uniformly random square from this seed, or shuffle a set
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    json: Json,
}

impl Latin {
    pub(super) fn run(self) -> Result<Status> {
        let (order, count) = (
            self.order,
            if self.semi_magic {
                2
            } else {
                self.orthogonal as usize
            },
        );
        let squares = match (count, self.seed) {
            (1, None) => latin::cyclic(order).map(|square| vec![square]),
            (1, Some(seed)) => latin::random(order, seed).map(|square| vec![square]),
            (_, None) => latin::orthogonal_set(order, count),
            (_, Some(seed)) => latin::shuffled_orthogonal_set(order, count, seed),
        };
        let squares = match squares {
            Err(error) if error.is_impossible() => {
                say(error);
                return Ok(Status::No);
            }
            squares => squares?,
        };
        let (mut out, mut printer) = (Output::new(), Printer::new(self.json));
        if self.semi_magic {
            printer.print(&latin::semi_magic(&squares[0], &squares[1])?, &mut out)?;
        } else {
            squares
                .iter()
                .try_for_each(|square| printer.print(square, &mut out))?;
        }
        out.flush()?;
        Ok(Status::Done)
    }
}
