//! `puzzle sudoku rate`.

use anyhow::Result;
use clap::{Args, ValueEnum};
use sudoku_core::{Board, Budget, ExplainError, Rating, Sudoku};

use super::answers::Answers;
use super::stream::{Question, Stream};
use super::teaching::{TechniqueOptions, print_verdict};
use crate::shell::{Status, Style};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku rate puzzles.txt
  puzzle sudoku rate puzzles.txt --cap 7 --timeout 1 --json
  puzzle sudoku rate puzzles.txt --scale level

A rating is that of the hardest step, on Sukaku Explainer's scale. A puzzle without exactly one
solution prints `none` or `many`, one above --cap `capped`, and one beyond the techniques `stuck`.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Scale {
    /// The hardest step, such as 4.2
    Explainer,
    /// easy, medium, hard, expert or extreme
    Level,
    /// A whole number for all the steps together
    Effort,
}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Rate {
    /// How to say the difficulty
    #[arg(long, value_enum, default_value_t = Scale::Explainer)]
    scale: Scale,
    #[command(flatten)]
    technique_options: TechniqueOptions,
    #[command(flatten)]
    stream: Stream,
}

impl Rate {
    pub(super) fn run(self) -> Result<Status> {
        self.stream.run(&self)
    }

    /// `rated` has the effort too, if that is the scale.
    fn print(&self, line: u64, rated: &Result<(Rating, u64), ExplainError>, answers: &mut Answers) {
        let (rating, effort) = match rated {
            Ok(rated) => rated,
            Err(error) => return print_verdict(line, error, answers),
        };
        if answers.style == Style::Json {
            let more = match self.scale {
                Scale::Explainer => String::new(),
                Scale::Level => format!(r#","level":"{}""#, rating.level()),
                Scale::Effort => format!(r#","effort":{effort}"#),
            };
            return answers.print_json(line, "rated", format_args!(r#","rating":{rating}{more}"#));
        }
        match self.scale {
            Scale::Explainer => answers.print(rating),
            Scale::Level => answers.print(rating.level()),
            Scale::Effort => answers.print(effort),
        }
    }
}

impl Question for Rate {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers) {
        let explainer = self
            .technique_options
            .set(board.puzzle().explainer(), budget);
        let rated = match self.scale {
            Scale::Effort => (explainer.explain()).map(|steps| (steps.rating(), steps.effort())),
            _ => explainer.rate().map(|rating| (rating, 0)),
        };
        self.print(line, &rated, answers);
    }

    fn answer_classic(
        &self,
        lines: &[u64],
        puzzles: &[Sudoku],
        budget: &Budget,
        answers: &mut Answers,
    ) {
        let is_plain = self.technique_options.is_default() && !self.stream.has_timeout();
        for (&line, &puzzle) in lines.iter().zip(puzzles) {
            if is_plain && self.scale != Scale::Effort {
                self.print(line, &puzzle.rate().map(|rating| (rating, 0)), answers);
            } else {
                self.answer(line, &puzzle.into(), budget, answers);
            }
        }
    }
}
