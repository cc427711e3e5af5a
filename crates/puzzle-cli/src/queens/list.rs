//! `puzzle queens list`.

use std::io::Write;

use anyhow::Result;
use backtrack::queens::Rows;
use backtrack::{Observer, Recorder, Search};
use clap::Args;

use super::print::Form;
use crate::shell::{Output, Pace, PartOption, Progress, Status, SvgFile, Threads, Timeout, say};

/// Enough for the whole search of nine queens.
const TREE_NODES: usize = 10_000;

const EXAMPLES: &str = "\
Examples:
  puzzle queens list 8
  puzzle queens list 8 --distinct --board
  puzzle queens list 4 --tree --svg search.svg";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("svg", |svg| svg.help("Also draw the search in FILE")))]
pub(crate) struct List {
    /// The side of the board, up to 32
    #[arg(value_name = "N", value_parser = super::side, allow_negative_numbers = true)]
    side: usize,
    /// Print only the first of the solutions that are turns or reflections of each other
    #[arg(long)]
    distinct: bool,
    /// Draw the search after the solutions, up to 10,000 nodes
    #[arg(long, conflicts_with = "json")]
    tree: bool,
    #[command(flatten)]
    form: Form,
    #[command(flatten)]
    svg: SvgFile,
    #[command(flatten)]
    part: PartOption,
    // Accepted as in every search. One thread keeps up with the output.
    #[command(flatten)]
    _threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

impl List {
    pub(super) fn run(self) -> Result<Status> {
        let mut out = Output::new();
        let status = if self.tree || self.svg.is_set() {
            let mut recorder = Recorder::new(TREE_NODES, |column: &usize| column + 1);
            let status = self.list(&mut recorder, &mut out)?;
            if self.svg.is_set() {
                self.svg.write(recorder.tree().to_svg())?;
            }
            if self.tree {
                writeln!(out, "\n{}", recorder.tree())?;
            }
            status
        } else {
            self.list((), &mut out)?
        };
        out.flush()?;
        Ok(status)
    }

    fn list(&self, observer: impl Observer<Rows>, out: &mut Output) -> Result<Status> {
        let mut rows = Rows::new(self.side)?;
        if self.distinct {
            rows = rows.distinct();
        }
        let progress = Progress::start("solutions");
        let budget = progress.gauge().watch(self.timeout.budget());
        let search = Search::new(rows)
            .part(self.part.get())
            .observe(observer)
            .budget(&budget);
        let (mut listed, mut pace) = (0_u64, Pace::start());
        for solution in search.solutions() {
            let Ok(solution) = solution else {
                out.flush()?;
                say(format_args!(
                    "stopped by --timeout after {listed} solutions"
                ));
                return Ok(Status::Stopped);
            };
            if self.form.board && listed > 0 {
                writeln!(out)?;
            }
            self.form.print(&solution, out)?;
            listed += 1;
            if pace.is_due() {
                out.flush()?;
            }
        }
        drop(progress);
        // One part of a solvable board may well be empty.
        if listed == 0 && self.part.get().is_whole() {
            say("there is no solution");
            return Ok(Status::No);
        }
        Ok(Status::Done)
    }
}
