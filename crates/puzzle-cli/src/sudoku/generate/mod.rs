//! `puzzle sudoku generate`.

mod book;
mod order;
mod pattern;
mod report;

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use clap::Args;
use sudoku_core::format::Format;
use sudoku_core::{Budget, GenerateError, Generator, Puzzle, Rating, Solution};

use crate::shell::{
    HtmlFile, Json, Progress, Status, SvgFile, Threads, Timeout, pipeline, say, status,
};
use book::Book;
use order::Order;
use report::Report;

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
    count: u64,
    /// Make the same puzzles every time [default: a fresh seed, said on standard error]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Leave out the first N puzzles of the seed, without making them
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(allow_negative_numbers = true)]
    skip: u64,
    #[command(flatten)]
    order: Order,
    /// Write line, grid, sdk, csv, pencil-marks, candidates, sdx, f-puzzles, link or iss
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Format>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    svg: SvgFile,
    #[command(flatten)]
    html: HtmlFile,
    #[command(flatten)]
    book: Book,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

/// A new puzzle. Its solution and rating are worked out only if they will be shown.
struct Made {
    number: u64,
    puzzle: Puzzle,
    solution: Option<Solution>,
    rating: Option<Rating>,
}

impl Generate {
    pub(super) fn run(self) -> Result<Status> {
        let end = self.skip.checked_add(self.count);
        let mut numbers = self.skip..end.context("--skip and -n add up to more than 2^64 - 1")?;
        // A fresh seed is short enough to type, and for JavaScript to read exactly.
        let seed = (self.seed).unwrap_or_else(|| RandomState::new().hash_one(()) >> 24);
        let (generator, template) = self.order.generator(seed)?;
        if self.seed.is_none() {
            say(format_args!("made with --seed {seed}"));
        }
        self.order.notes().for_each(say);

        let progress = Progress::start("puzzles");
        let gauge = progress.gauge();
        let mut report = Report::new(&self, seed);
        let fill = |batch: &mut Vec<u64>, size| batch.extend(numbers.by_ref().take(size));
        let work = |batch: &[u64]| {
            let budget = || match self.timeout.get() {
                Some(_) => gauge.watch(self.timeout.budget()),
                None => gauge.watch(generator.default_budget()),
            };
            let mut made = Vec::with_capacity(batch.len());
            // Puzzles that come many to a batch are quick, and quicker still when made together.
            let is_bulk = batch.len() > 1 && !self.timeout.is_set() && !self.order.full;
            let mut bulk =
                is_bulk.then(|| generator.puzzles_in(batch[0]..batch[0] + batch.len() as u64));
            let failure = batch.iter().find_map(|&number| {
                let puzzle = (bulk.as_mut().and_then(Iterator::next))
                    .unwrap_or_else(|| self.make(&generator, &template, number, &budget()));
                let next = puzzle.map(|puzzle| self.describe(number, puzzle, budget));
                next.map(|next| made.push(next)).err()
            });
            (made, failure)
        };
        pipeline::run(self.threads.get(), fill, work, |(made, failure)| {
            let done = report.add(made)?;
            if let Some(error) = failure {
                // The other threads may be deep in searches whose results are no longer wanted.
                status::exit(report.finish().and_then(|()| self.give_up(error, done)));
            }
            gauge.set_count(done);
            gauge.set_fraction(done as f64 / self.count as f64);
            Ok(())
        });
        drop(progress);
        report.finish().map(|()| Status::Done)
    }

    fn shows_ratings(&self) -> bool {
        (self.json.is_set() || self.html.is_set()) && !self.order.full
    }

    fn make(
        &self,
        generator: &Generator<Puzzle>,
        template: &Puzzle,
        number: u64,
        budget: &Budget,
    ) -> Result<Puzzle, GenerateError> {
        let generator = generator.clone().budget(budget);
        Ok(if self.order.full {
            let (grid, mut filled) = (generator.grid(number)?, template.clone());
            for cell in template.cells() {
                filled
                    .set(cell, grid.get(cell))
                    .expect("the grid is the template's");
            }
            filled
        } else {
            generator.puzzle(number)?
        })
    }

    fn describe(&self, number: u64, puzzle: Puzzle, budget: impl Fn() -> Budget) -> Made {
        let (mut solution, mut rating) = (None, None);
        if self.shows_ratings() {
            solution = puzzle.solver().budget(&budget()).solve_any().ok();
            rating = puzzle.explainer().budget(&budget()).rate().ok();
            if solution.is_none() {
                say(format_args!(
                    "ran out of time for the solution of number {number}"
                ));
            }
        }
        Made {
            number,
            puzzle,
            solution,
            rating,
        }
    }

    /// Says why there is no puzzle after the `done` that were made.
    fn give_up(&self, error: GenerateError, done: u64) -> Result<Status> {
        match error {
            GenerateError::Stopped(_) => {
                let count = self.count;
                say(format_args!(
                    "{error}; made {done} of {count}, and --timeout can allow longer"
                ));
                Ok(Status::Stopped)
            }
            GenerateError::NoGrid
            | GenerateError::TooFewGivens { .. }
            | GenerateError::TooHard { .. }
            | GenerateError::ClueDoesNotFit(_)
            | GenerateError::TechniqueUnused(_)
            | GenerateError::PatternLeavesLines(..) => {
                say(error);
                Ok(Status::No)
            }
            _ => Err(error.into()),
        }
    }
}
