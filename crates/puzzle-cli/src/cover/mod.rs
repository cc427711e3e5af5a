//! `puzzle cover`: counts, lists and samples the solutions of an exact cover problem.

mod input;
mod printer;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::Result;
use backtrack::cover::Solver;
use backtrack::{Budgeted, Count, Stopped};
use clap::{Args, Subcommand};

use crate::shell::{
    Json, Output, PartOption, Progress, Status, Threads, Timeout, print_count, say, stopped_after,
};
use input::{Loaded, ProblemInput};
use printer::Printer;

/// The nodes that a count tries on one thread before it starts more.
const GLANCE: u64 = 2000;

macro_rules! help {
    ($examples:literal) => {
        concat!(
            "\
The first line lists the primary items, then optionally `|` and the secondary items. Every other
line is an option. `x:red` colours a secondary item, `2:3|c` covers c two or three times, `|25`
after an option is its cost, and a line that starts with `|` is a comment.

Examples:",
            $examples
        )
    };
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print the number of solutions
    #[command(after_help = help!("
  puzzle cover count pentominoes.dlx --timeout 60
  puzzle cover count --from matrix rows.csv"))]
    Count {
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        part: PartOption,
    },
    /// Print each solution's options, with an empty line between solutions
    #[command(after_help = help!("
  printf 'a b c\\na b\\nc\\na\\nb c\\n' | puzzle cover list
  puzzle cover list rota.dlx --cheapest 3 --json"))]
    List {
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        part: PartOption,
        /// Print only the K cheapest solutions, in order
        #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
        cheapest: Option<NonZeroUsize>,
    },
    /// Print random solutions, of which every one is equally likely
    #[command(after_help = help!("
  puzzle cover sample dominoes.dlx -n 10 --seed 7"))]
    Sample {
        #[command(flatten)]
        search: Search,
        /// How many to draw; one may come more than once
        #[arg(
            short = 'n',
            long,
            value_name = "K",
            default_value = "1",
            allow_negative_numbers = true
        )]
        count: usize,
        /// The same seed draws the same solutions [default: a random one, which is printed]
        #[arg(long, value_name = "S", allow_negative_numbers = true)]
        seed: Option<u64>,
    },
}

fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("expected a whole number from 1 up"))
}

#[derive(Debug, Args)]
pub(crate) struct Search {
    #[command(flatten)]
    input: ProblemInput,
    /// Remember subproblems in at most this many mebibytes; 0 remembers none [default: 256]
    #[arg(long, value_name = "MIB")]
    memory: Option<usize>,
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
            Self::Count { search, part } => search.count(part),
            Self::List {
                search,
                part,
                cheapest: None,
            } => search.list(part),
            Self::List {
                search,
                part,
                cheapest: Some(count),
            } => search.cheapest(part, count),
            Self::Sample {
                search,
                count,
                seed,
            } => search.sample(count, seed),
        }
    }
}

impl Search {
    fn solver<'a>(
        &self,
        loaded: &'a Loaded,
        progress: &Progress,
    ) -> Solver<'a, String, usize, String, Budgeted> {
        let budget = progress.gauge().watch(self.timeout.budget());
        let solver = loaded.problem.solver().budget(&budget);
        match self.memory {
            Some(mebibytes) => solver.memory(mebibytes.saturating_mul(1 << 20)),
            None => solver,
        }
    }

    fn count(&self, part: PartOption) -> Result<Status> {
        let loaded = self.input.read()?;
        let progress = Progress::start("solutions");
        let solver = self.solver(&loaded, &progress).part(part.get());
        // Starting threads takes longer than a small problem does.
        let glance = solver.clone().budget(&self.timeout.budget().nodes(GLANCE));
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
        let warnings = loaded.warnings_member();
        let (status, found) = match count {
            Count::Exact(found) if self.json.is_set() && !warnings.is_empty() => ("exact", found),
            Count::Stopped { found, .. } if self.json.is_set() && !warnings.is_empty() => {
                ("stopped", found)
            }
            _ => return print_count(count, "solutions", self.json),
        };
        let mut out = Output::new();
        writeln!(out, r#"{{"status":"{status}","count":{found}{warnings}}}"#)?;
        out.flush()?;
        Ok((count.stopped()).map_or(Status::Done, |_| stopped_after(found, "solutions")))
    }

    fn list(&self, part: PartOption) -> Result<Status> {
        let loaded = self.input.read()?;
        let (mut printer, progress) = (
            Printer::new(&loaded, self.json),
            Progress::start("solutions"),
        );
        let solver = self.solver(&loaded, &progress).part(part.get());
        let end =
            solver.visit(
                |positions| match printer.print(positions.iter().map(|&&at| at), None) {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(error) => ControlFlow::Break(error),
                },
            );
        drop(progress);
        match end {
            Ok(Some(error)) => Err(error.into()),
            // One part of a solvable problem may well be empty.
            _ => printer.finish(end.map(drop), !part.get().is_whole()),
        }
    }

    fn cheapest(&self, part: PartOption, count: NonZeroUsize) -> Result<Status> {
        let loaded = self.input.read()?;
        let (progress, mut best) = (Progress::start("solutions"), Vec::new());
        let end = self
            .solver(&loaded, &progress)
            .part(part.get())
            .cheapest(count.get(), &mut best);
        drop(progress);
        let mut printer = Printer::new(&loaded, self.json);
        for (positions, cost) in &best {
            printer.print(positions.iter().copied(), Some(*cost))?;
        }
        if end.is_err() && !best.is_empty() {
            say("these are the cheapest found so far; there may be cheaper ones");
        }
        printer.finish(end, !part.get().is_whole())
    }

    fn sample(&self, count: usize, seed: Option<u64>) -> Result<Status> {
        let loaded = self.input.read()?;
        let seed = seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 24;
            say(format_args!("drawn with --seed {seed}"));
            seed
        });
        let (mut printer, progress) = (
            Printer::new(&loaded, self.json),
            Progress::start("solutions"),
        );
        let mut end = Ok(());
        for sample in self.solver(&loaded, &progress).samples(seed).take(count) {
            match sample {
                Ok(positions) => printer.print(positions.into_iter(), None)?,
                Err(reason) => end = Err(reason),
            }
        }
        drop(progress);
        printer.finish(end, count == 0)
    }
}
