//! `puzzle sudoku count`.

use anyhow::Result;
use clap::Args;
use sudoku_core::{Batch, Board, Budget, Puzzle, Sudoku};

use super::answers::Answers;
use super::stream::{Question, Stream};
use crate::shell::{Status, Style};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku count puzzles.txt
  puzzle sudoku count --limit 2 < puzzles.txt
  puzzle sudoku count sparse.sdk --limit 1000000000 --timeout 10 --json
  puzzle sudoku count --estimate draft.json

A record that cannot be read prints `error`, and one that runs out of time `stopped`.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Count {
    /// Count at most N solutions of each puzzle
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = limit, allow_negative_numbers = true)]
    limit: u128,
    /// Print an estimate and its standard error, where there are too many solutions to count
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,
    /// Follow N random paths for the estimate [default: 20000 on a 9×9, and fewer on a larger grid]
    #[arg(long, value_name = "N", requires = "estimate", value_parser = clap::value_parser!(u32).range(2..))]
    samples: Option<u32>,
    /// The seed of those paths
    #[arg(long, value_name = "S", requires = "estimate", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    stream: Stream,
}

fn limit(text: &str) -> Result<u128, &'static str> {
    text.parse()
        .or(Err("expected a whole number below 2^128, such as 1000"))
}

impl Count {
    pub(super) fn run(self) -> Result<Status> {
        self.stream.run(&self)
    }

    fn print_estimate(&self, line: u64, puzzle: &Puzzle, budget: &Budget, answers: &mut Answers) {
        // A path is as long as there are cells, and each of its steps looks at them all.
        let usual = (20_000 * 9_u64.pow(4) / (puzzle.side().max(9) as u64).pow(4)).max(40) as u32;
        let Ok(estimate) = puzzle
            .solver()
            .budget(budget)
            .estimate(self.samples.unwrap_or(usual), self.seed)
        else {
            return answers.print_word(line, "stopped", Status::Stopped);
        };
        let (count, error) = (estimate.solutions(), estimate.standard_error());
        let status = match error {
            0.0 => "exact",
            _ if count.is_finite() && error.is_finite() => "estimate",
            // No path reached a solution, or the count is past the largest float.
            _ => return answers.print_word(line, "unknown", Status::Stopped),
        };
        let number = |number: f64| {
            if number < 1e7 {
                format!("{number:.0}")
            } else {
                format!("{number:.3e}")
            }
        };
        let (count, error) = (number(count), number(error.ceil()));
        match answers.style {
            Style::Json => answers.print_json(
                line,
                status,
                format_args!(r#","estimate":{count},"standard_error":{error}"#),
            ),
            _ => answers.print(format_args!("{count} {error}")),
        }
    }
}

impl Question for Count {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers) {
        if self.estimate {
            return self.print_estimate(line, board.puzzle(), budget, answers);
        }
        let count = board
            .puzzle()
            .solver()
            .budget(budget)
            .count_up_to(self.limit);
        print(line, &count, answers);
    }

    fn answer_classic(
        &self,
        lines: &[u64],
        puzzles: &[Sudoku],
        budget: &Budget,
        answers: &mut Answers,
    ) {
        if self.estimate {
            let each = lines.iter().zip(puzzles);
            return each.for_each(|(&line, &sudoku)| {
                self.print_estimate(line, &sudoku.into(), budget, answers)
            });
        }
        let counts = Batch::new().budget(budget).count_up_to(puzzles, self.limit);
        for (&line, count) in lines.iter().zip(&counts) {
            print(line, count, answers);
        }
    }

    fn remark(&self) -> String {
        format!("reached --limit {} and may have more solutions", self.limit)
    }
}

fn print(line: u64, count: &sudoku_core::Count, answers: &mut Answers) {
    let found = count.found();
    let status = if count.stopped().is_some() {
        answers.raise(Status::Stopped);
        "stopped"
    } else if count.is_exact() {
        "exact"
    } else {
        answers.remarked.push(line);
        "limit"
    };
    match answers.style {
        Style::Json => answers.print_json(line, status, format_args!(r#","count":{found}"#)),
        _ if count.stopped().is_some() => answers.print(status),
        _ => answers.print(found),
    }
}
