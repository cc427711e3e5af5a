//! `puzzle magic count` and `puzzle magic list`.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use magic_square::{Budgeted, Census, Completer, CountError, Grid, Kind, Stopped};

use super::advice::{Timer, size_and, watched};
use super::print::Printer;
use crate::shell::{
    Json, Output, Pace, PartOption, Progress, Status, Threads, Timeout, print_count, say,
    stopped_after,
};

const EXAMPLES: &str = "\
Examples:
  puzzle magic count 5
  puzzle magic count 5 --kind pandiagonal --part 1/4
  puzzle magic count 6 --estimate
  puzzle magic list 4 --kind most-perfect";

/// Which squares, and how to print the result.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Selection {
    /// The order: the number of rows
    #[arg(value_name = "N", value_parser = order, allow_negative_numbers = true)]
    order: usize,
    /// Only squares of this kind, such as pandiagonal
    #[arg(long, value_name = "K", default_value = "magic")]
    kind: Kind,
    #[command(flatten)]
    part: PartOption,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    json: Json,
}

#[derive(Debug, Args)]
pub(crate) struct Count {
    #[command(flatten)]
    selection: Selection,
    /// Print an estimate and its standard error instead, up to order 10
    #[arg(long, conflicts_with = "part")]
    estimate: bool,
    /// The random arrangements that the estimate starts from
    #[arg(long, value_name = "N", requires = "estimate", default_value = "200000",
        value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    samples: u64,
    /// The seed of the estimate
    #[arg(long, value_name = "S", requires = "estimate", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn order(text: &str) -> Result<usize, &'static str> {
    let order = text.parse().ok().filter(|&order| order > 0);
    order.ok_or("expected an order from 1 up, such as 4")
}

impl Selection {
    fn census(&self, progress: &Progress) -> Census<Budgeted> {
        let mut census = Census::new(self.order).kind(self.kind);
        if self.part.is_set() {
            census = census.part(self.part.get());
        }
        census.budget(&progress.gauge().watch(self.timeout.budget()))
    }

    /// The likely size of the search, and then `remedies`.
    fn advice(&self, remedies: &str) -> String {
        let empty = Grid::filled(self.order, self.order, None::<u32>);
        empty.map_or(remedies.into(), |empty| {
            size_and(&Completer::new(&empty).kind(self.kind), remedies)
        })
    }

    pub(super) fn list(self) -> Result<Status> {
        let advice = || {
            self.advice(
                "`magic complete` with some givens searches less, and --timeout sets a limit",
            )
        };
        watched(advice, |watch| self.list_until_done(watch))
    }

    fn list_until_done(&self, watch: Timer) -> Result<Status> {
        let mut watch = Some(watch);
        let (mut out, mut printer) = (Output::new(), Printer::new(self.json));
        let progress = Progress::start("squares");
        let (mut listed, mut pace) = (0, Pace::start());
        for square in self.census(&progress).solutions()? {
            if square == Err(Stopped::Deadline) {
                out.flush()?;
                return Ok(stopped_after(listed, "squares"));
            }
            printer.print(&square?, &mut out)?;
            listed += 1;
            if watch.take().is_some() | pace.is_due() {
                out.flush()?;
            }
        }
        out.flush()?;
        if listed == 0 && self.part.get().is_whole() {
            say(format_args!(
                "there is no {} square of order {}",
                self.kind, self.order
            ));
            return Ok(Status::No);
        }
        Ok(Status::Done)
    }
}

impl Count {
    pub(super) fn run(self) -> Result<Status> {
        let progress = Progress::start("squares");
        let census = self.selection.census(&progress);
        if self.estimate {
            return self.print_estimate(&census);
        }
        let count = || self.threads.install(|| census.par_count());
        // The counts of smaller orders have methods of their own, and end.
        let count = if self.selection.order > 5 {
            let advice = || {
                self.selection
                    .advice("--estimate gives the likely count instead")
            };
            watched(advice, |_watch| count())
        } else {
            count()
        };
        let count = match count? {
            Err(CountError::OutOfReach { order, kind, .. }) => bail!(
                "counting all {kind} squares of order {order} is out of reach: \
                 give --estimate for the likely count, or --timeout or --part to search anyway"
            ),
            count => count?,
        };
        drop(progress);
        if let Some(reason @ Stopped::OutOfMemory) = count.stopped() {
            return Err(reason.into());
        }
        print_count(count, "squares", self.selection.json)
    }

    fn print_estimate(&self, census: &Census<Budgeted>) -> Result<Status> {
        let (mut out, is_json) = (Output::new(), self.selection.json.is_set());
        let estimate = match self
            .threads
            .install(|| census.par_estimate(self.samples, self.seed))?
        {
            Err(CountError::Stopped(Stopped::Deadline)) => {
                writeln!(
                    out,
                    "{}",
                    if is_json {
                        r#"{"status":"stopped"}"#
                    } else {
                        "stopped"
                    }
                )?;
                out.flush()?;
                say("stopped by --timeout; fewer --samples take less time");
                return Ok(Status::Stopped);
            }
            estimate => estimate?,
        };
        let (value, error) = (estimate.value(), estimate.standard_error());
        if is_json {
            writeln!(
                out,
                r#"{{"status":"estimate","estimate":{value:e},"standard_error":{error:e}}}"#
            )?;
        } else if value < 1e15 {
            writeln!(out, "{value:.0} {error:.0}")?;
        } else {
            writeln!(out, "{value:.4e} {error:.1e}")?;
        }
        out.flush()?;
        Ok(Status::Done)
    }
}
