//! `puzzle sudoku hint`.

use anyhow::Result;
use clap::{Args, ValueEnum};
use sudoku_core::explain::{Detail, Hint as Advice};
use sudoku_core::{Board, Budget, ExplainError, Step};

use super::answers::Answers;
use super::first::First;
use super::stream::{Question, Stream};
use super::teaching::{StepOptions, print_verdict};
use crate::shell::{Status, Style, SvgFile};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku hint 4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........
  puzzle sudoku hint game.sdx --svg hint.svg
  puzzle sudoku hint game.sdx --detail nudge
  puzzle sudoku hint game.sdx --next-digit
  puzzle sudoku hint game.sdx --all --cap 5

A saved game is taken as it stands, and its mistakes are pointed out first.";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DetailName {
    /// Where to look
    Nudge,
    /// Where to look, and what to look for
    Technique,
    /// The whole step
    Step,
}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Hint {
    /// List every step that applies now; the hardest chains take long, so set --cap
    #[arg(long)]
    all: bool,
    /// For a player who keeps no marks: the steps that the next digit needs
    #[arg(long, conflicts_with = "all")]
    next_digit: bool,
    /// How much to give away
    #[arg(long, value_enum, default_value_t = DetailName::Step)]
    detail: DetailName,
    #[command(flatten)]
    teaching: StepOptions,
    #[command(flatten)]
    stream: Stream,
    #[command(flatten)]
    svg: SvgFile,
    #[arg(skip)]
    first: First<String>,
}

impl Hint {
    pub(super) fn run(mut self) -> Result<Status> {
        self.teaching.detail = match self.detail {
            DetailName::Nudge => Detail::Nudge,
            DetailName::Technique => Detail::Technique,
            DetailName::Step => Detail::Step,
        };
        self.teaching.check()?;
        self.svg.spare(&self.stream.reading.input)?;
        self.stream.run(&self)
    }

    /// A solved board has no step.
    fn steps(&self, board: &Board, budget: &Budget) -> Result<Vec<Step>, ExplainError> {
        let explainer = self.teaching.explainer(board, budget);
        if self.next_digit {
            return explainer.steps_to_next_digit();
        } else if self.all {
            let steps = explainer.steps()?;
            // An empty list does not say why it is empty.
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        match explainer.hint()? {
            Advice::Step(step) => Ok(vec![step]),
            Advice::Mistakes(mistakes) => Err(ExplainError::Mistakes(mistakes)),
            _ => Ok(Vec::new()),
        }
    }
}

impl Question for Hint {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers) {
        let (steps, narrator) = (self.steps(board, budget), self.teaching.narrator(board));
        if self.svg.is_set() {
            self.first.offer(line, || match steps.as_deref() {
                Ok([step, ..]) => narrator.svg(step, board),
                _ => board.picture().to_svg(),
            });
        }
        match steps.as_deref() {
            Ok([]) => answers.print_word(line, "solved", Status::Done),
            Ok(steps) if answers.style == Style::Json => {
                let steps: Vec<_> = steps.iter().map(|step| narrator.json(step)).collect();
                let steps = steps.join(",");
                answers.print_json(line, "hint", format_args!(r#","steps":[{steps}]"#));
            }
            Ok(steps) => (steps.iter()).for_each(|step| answers.print(narrator.step(step))),
            Err(ExplainError::Mistakes(mistakes)) => {
                self.teaching.print_mistakes(line, board, mistakes, answers);
            }
            Err(error) => print_verdict(line, error, answers),
        }
        if self.all || self.next_digit {
            answers.end_paragraph();
        }
    }

    fn can_draw(&self, line: u64) -> bool {
        self.first.is_settled(line)
    }

    fn draw(&self) -> Result<()> {
        self.first.draw("--svg", |svg| self.svg.write(svg))
    }
}
