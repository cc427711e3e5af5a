//! `puzzle cover`: counts and lists the solutions of an exact cover problem.

mod input;

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use backtrack::{Count, Stopped};
use clap::{Args, Subcommand};
use serde_json::json;

use crate::shell::{
    Json, Output, Pace, PartOption, Progress, Status, Threads, Timeout, print_count, say,
    stopped_after,
};
use input::{Loaded, ProblemInput};

/// The nodes that a count tries on one thread before it starts more.
const GLANCE: u64 = 2000;

const FORMAT: &str = "\
The first line lists the primary items, then optionally `|` and the secondary items. Every other
line is an option. `x:red` colours a secondary item, `2:3|c` covers c two or three times, and a
line that starts with `|` is a comment.

Examples:
  printf 'a b c\\na b\\nc\\na\\nb c\\n' | puzzle cover list
  puzzle cover count --from matrix rows.csv
  puzzle cover count pentominoes.dlx --timeout 60";

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print the number of solutions
    #[command(after_help = FORMAT)]
    Count {
        #[command(flatten)]
        search: Search,
        /// Remember subproblems in at most this many mebibytes; 0 remembers none [default: 256]
        #[arg(long, value_name = "MIB")]
        memory: Option<usize>,
    },
    /// Print each solution's options, with an empty line between solutions
    #[command(after_help = FORMAT)]
    List(Search),
}

#[derive(Debug, Args)]
pub(crate) struct Search {
    #[command(flatten)]
    input: ProblemInput,
    #[command(flatten)]
    part: PartOption,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Count { search, memory } => search.count(memory),
            Self::List(search) => search.list(),
        }
    }
}

impl Search {
    fn count(&self, mebibytes: Option<usize>) -> Result<Status> {
        let Loaded { problem, warnings } = self.input.read()?;
        let progress = Progress::start("solutions");
        let budget = progress.gauge().watch(self.timeout.budget());
        let mut solver = problem.solver().budget(&budget).part(self.part.get());
        if let Some(mebibytes) = mebibytes {
            solver = solver.memory(mebibytes.saturating_mul(1 << 20));
        }
        // Starting threads takes longer than a small problem does.
        let glance = solver.clone().budget(&budget.clone().nodes(GLANCE));
        let count = match self.threads.get() {
            1 => solver.count(),
            _ => match glance.count() {
                Count::Stopped { .. } => self.threads.install(|| solver.par_count())?,
                count => count,
            },
        };
        drop(progress);
        if let Some(reason @ Stopped::OutOfMemory) = count.stopped() {
            return Err(reason.into());
        }
        match count {
            Count::Exact(found) | Count::Stopped { found, .. }
                if self.json.is_set() && !warnings.is_empty() =>
            {
                let status = if count.is_exact() { "exact" } else { "stopped" };
                let (mut out, warnings) = (Output::new(), json!(warnings));
                writeln!(
                    out,
                    r#"{{"status":"{status}","count":{found},"warnings":{warnings}}}"#
                )?;
                out.flush()?;
                Ok(count
                    .stopped()
                    .map_or(Status::Done, |_| stopped_after(found, "solutions")))
            }
            _ => print_count(count, "solutions", self.json),
        }
    }

    fn list(&self) -> Result<Status> {
        let Loaded { problem, warnings } = self.input.read()?;
        let is_json = self.json.is_set();
        let texts = problem.options().map(|option| option.to_string());
        let texts: Vec<String> = texts.collect();
        let progress = Progress::start("solutions");
        let budget = progress.gauge().watch(self.timeout.budget());
        let solver = problem.solver().budget(&budget).part(self.part.get());

        let (mut out, mut found, mut pace) = (Output::new(), 0, Pace::start());
        let mut print = |positions: &[&usize]| {
            found += 1;
            let mut options = positions.iter().map(|&&position| &texts[position]);
            if is_json {
                let options: Vec<_> = options.collect();
                let mut solution = json!({ "options": options, "positions": positions });
                if !warnings.is_empty() {
                    solution["warnings"] = json!(warnings);
                }
                writeln!(out, "{solution}")?;
            } else {
                if found > 1 {
                    writeln!(out)?;
                }
                options.try_for_each(|option| writeln!(out, "{option}"))?;
            }
            if pace.is_due() { out.flush() } else { Ok(()) }
        };
        let end = solver.visit(|positions| match print(positions) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        });
        drop(progress);
        out.flush()?;
        match end {
            Ok(Some(error)) => Err(error.into()),
            Err(reason @ Stopped::OutOfMemory) => Err(reason.into()),
            Err(_) => Ok(stopped_after(found, "solutions")),
            // One part of a solvable problem may well be empty.
            Ok(_) if found == 0 && self.part.get().is_whole() => {
                say("there is no solution");
                Ok(Status::No)
            }
            Ok(_) => Ok(Status::Done),
        }
    }
}
