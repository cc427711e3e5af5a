//! `puzzle magic count` and `puzzle magic list`.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use magic_square::{Census, CountError, Kind, Stopped};

use super::print::Printer;
use crate::shell::{
    Json, Output, Pace, PartOption, Progress, Status, Threads, Timeout, print_count, say,
    stopped_after,
};

const EXAMPLES: &str = "\
Examples:
  puzzle magic count 5
  puzzle magic count 5 --kind pandiagonal --part 1/4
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
    #[command(flatten)]
    threads: Threads,
}

fn order(text: &str) -> Result<usize, &'static str> {
    let order = text.parse().ok().filter(|&order| order > 0);
    order.ok_or("expected an order from 1 up, such as 4")
}

impl Selection {
    fn census(&self, progress: &Progress) -> Census<backtrack::Budgeted> {
        let mut census = Census::new(self.order).kind(self.kind);
        if self.part.is_set() {
            census = census.part(self.part.get());
        }
        census.budget(&progress.gauge().watch(self.timeout.budget()))
    }

    pub(super) fn list(self) -> Result<Status> {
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
            if pace.is_due() {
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
        let count = match self.threads.install(|| census.par_count())? {
            Err(CountError::OutOfReach { order, kind, .. }) => bail!(
                "counting all {kind} squares of order {order} is out of reach: \
                 give --timeout or --part to search anyway"
            ),
            count => count?,
        };
        drop(progress);
        if let Some(reason @ Stopped::OutOfMemory) = count.stopped() {
            return Err(reason.into());
        }
        print_count(count, "squares", self.selection.json)
    }
}
