//! `puzzle sudoku generate`.

mod book;
mod options;
mod pattern;
mod report;
mod request;

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use sudoku_core::{Budget, GenerateError, Generator, Puzzle};

use crate::shell::{Progress, Status, pipeline, say, status};
pub(crate) use options::Generate;
use report::{Made, Report};

impl Generate {
    pub(super) fn run(self) -> Result<Status> {
        let end = self.skip.checked_add(self.count);
        let mut numbers = self.skip..end.context("--skip and -n add up to more than 2^64 - 1")?;
        // A fresh seed is short enough to type, and for JavaScript to read exactly.
        let seed = (self.seed).unwrap_or_else(|| RandomState::new().hash_one(()) >> 24);
        let (generator, template) = self.request.generator(seed)?;
        if self.seed.is_none() {
            say(format_args!("made with --seed {seed}"));
        }
        self.request.notes().for_each(say);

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
            let is_bulk = batch.len() > 1 && !self.timeout.is_set() && !self.request.full;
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

    fn make(
        &self,
        generator: &Generator<Puzzle>,
        template: &Puzzle,
        number: u64,
        budget: &Budget,
    ) -> Result<Puzzle, GenerateError> {
        let generator = generator.clone().budget(budget);
        Ok(if self.request.full {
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
                if self.request.limits_givens_beside_clues() {
                    say(
                        "some kinds of clue need several givens: allow more, or add a kind such as kropki",
                    );
                }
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
