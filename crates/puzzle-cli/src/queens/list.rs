//! `puzzle queens list`.

use std::cell::Cell;
use std::io::Write;

use anyhow::Result;
use backtrack::queens::Rows;
use backtrack::{Observer, Recorder, Search};
use clap::{ArgGroup, Args};

use super::picture::board;
use super::print::Form;
use crate::shell::{
    HtmlFile, Output, Pace, PartOption, Progress, Status, SvgFile, Threads, Timeout, say,
};

/// Enough for the whole search of nine queens.
const TREE_NODES: usize = 10_000;

const EXAMPLES: &str = "\
Examples:
  puzzle queens list 8
  puzzle queens list 8 --distinct --board
  puzzle queens list 4 --tree --svg search.svg
  puzzle queens list 6 --html search.html";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("svg", |svg| svg.help("Also draw the search in FILE")))]
#[command(group = ArgGroup::new("drawn").args(["tree", "svg", "html"]).multiple(true))]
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
    html: HtmlFile,
    /// Draw only the top N levels of the search, with the solutions below them
    #[arg(
        long,
        value_name = "N",
        requires = "drawn",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = crate::recursion::levels)]
    depth: Option<usize>,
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
        let mut rows = Rows::new(self.side)?;
        if self.distinct {
            rows = rows.distinct();
        }
        let nodes = Cell::new(0_usize);
        let mut recorder = Recorder::new(TREE_NODES, |column: &usize| {
            nodes.set(nodes.get().saturating_add(1));
            column + 1
        });
        // The top levels have their results only at the end of the search.
        let is_drawn = || self.depth.is_none() && nodes.get() > TREE_NODES;
        if let Some(levels) = self.depth {
            recorder = recorder.levels(levels);
        }
        let status = if self.html.is_set() {
            let recorder = recorder.pictures(&rows, |rows| board(rows, self.side));
            self.draw(rows, recorder, &is_drawn, &mut out)?
        } else if self.tree || self.svg.is_set() {
            self.draw(rows, recorder, &is_drawn, &mut out)?
        } else {
            self.list(rows, (), &|| true, &mut out)?
        };
        out.flush()?;
        Ok(status)
    }

    /// Lists the solutions, and then draws the search that found them.
    fn draw<F, D>(
        &self,
        rows: Rows,
        mut recorder: Recorder<F, D>,
        is_drawn: &dyn Fn() -> bool,
        out: &mut Output,
    ) -> Result<Status>
    where
        Recorder<F, D>: Observer<Rows>,
    {
        let status = self.list(rows, &mut recorder, is_drawn, out)?;
        if self.html.is_set() {
            let title = format!("Queens on {0}×{0}: a column for each row", self.side);
            self.html.write(recorder.to_html(&title))?;
        }
        if self.svg.is_set() {
            self.svg.write(recorder.tree().to_svg())?;
        }
        if self.tree {
            writeln!(out, "\n{}", recorder.tree())?;
        }
        Ok(status)
    }

    /// Lists the solutions. If no one reads them any more, it goes on only until the tree `is_drawn`.
    fn list(
        &self,
        rows: Rows,
        observer: impl Observer<Rows>,
        is_drawn: &dyn Fn() -> bool,
        out: &mut Output,
    ) -> Result<Status> {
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
            if Output::is_closed() && is_drawn() {
                break;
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
