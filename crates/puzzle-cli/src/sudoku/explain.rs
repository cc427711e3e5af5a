//! `puzzle sudoku explain`.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use anyhow::{Result, bail};
use clap::Args;
use sudoku_core::explain::Walkthrough;
use sudoku_core::{Board, Budget, ExplainError};

use super::answers::Answers;
use super::first::First;
use super::stream::{Question, Stream};
use super::teaching::{StepOptions, print_verdict, verdict};
use crate::shell::{HtmlFile, Status, Style, SvgFile, say};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku explain 4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........
  puzzle sudoku explain today.sdk --method pencil --html today.html
  puzzle sudoku explain today.sdk --svg step.svg --step 12
  puzzle sudoku explain sketch.json --draft --cap 5
  puzzle sudoku explain puzzles.txt --with w-wing --cap 7 --json

A puzzle without exactly one solution prints `none` or `many`; `puzzle sudoku why` tells more.
--html and --svg draw the first puzzle that has steps.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Explain {
    /// Show what follows on a puzzle that may have several solutions, assuming none of them
    #[arg(long)]
    draft: bool,
    #[command(flatten)]
    teaching: StepOptions,
    #[command(flatten)]
    stream: Stream,
    #[command(flatten)]
    html: HtmlFile,
    #[command(flatten)]
    svg: SvgFile,
    /// The step that --svg draws [default: the hardest]
    #[arg(long, value_name = "N", requires = "svg")]
    step: Option<NonZeroUsize>,
    #[arg(skip)]
    first: First<Walkthrough>,
}

impl Explain {
    pub(super) fn run(self) -> Result<Status> {
        let input = &self.stream.reading.input;
        self.teaching.check()?;
        self.svg.spare(input)?;
        self.html.spare(input)?;
        self.stream.run(&self)
    }

    fn write_files(&self, walkthrough: &Walkthrough) -> Result<()> {
        let (steps, narrator) = (
            walkthrough.steps(),
            self.teaching.narrator(walkthrough.start()),
        );
        if self.html.is_set() {
            let file = self.stream.reading.input.path();
            let file = file
                .filter(|path| path.is_file())
                .and_then(|path| path.file_name());
            let name = file.map_or("A Sudoku".into(), |name| name.to_string_lossy());
            let title = format!("{name}, step by step");
            self.html
                .write(narrator.html(&title, walkthrough.start(), steps))?;
        }
        if !self.svg.is_set() {
            return Ok(());
        }
        let at = match self.step.map(NonZeroUsize::get) {
            Some(step) if step > steps.len() => {
                bail!("--step {step} is past the last step, {}", steps.len())
            }
            Some(step) => Some(step - 1),
            None => (0..steps.len()).min_by_key(|&at| Reverse(steps[at].rating())),
        };
        let mut board = walkthrough.start().clone();
        let Some(at) = at else {
            return self.svg.write(board.picture().to_svg());
        };
        steps[..at].iter().try_for_each(|step| board.apply(step))?;
        self.svg.write(narrator.svg(&steps[at], &board))
    }

    fn print(&self, line: u64, walkthrough: &Walkthrough, answers: &mut Answers) {
        if self.html.is_set() || self.svg.is_set() {
            self.first.offer(line, || walkthrough.clone());
        }
        let (steps, board) = (walkthrough.steps(), walkthrough.start());
        let narrator = self.teaching.narrator(board);
        let (word, status) = match walkthrough.outcome() {
            Ok(_) => ("solved", Status::Done),
            // Only a draft gets here with several solutions, and for it they are no fault.
            Err(ExplainError::Many(_)) => ("many", Status::Done),
            Err(error) => verdict(error),
        };
        answers.raise(status);
        if answers.style == Style::Json {
            let steps = Vec::from_iter(steps.iter().map(|step| narrator.json(step))).join(",");
            return answers.print_json(line, word, format_args!(r#","steps":[{steps}]"#));
        }
        let width = steps.len().to_string().len();
        let margin = format!("\n{:width$}  ", "");
        for (number, step) in (1..).zip(steps) {
            let text = narrator.step(step).replace('\n', &margin);
            answers.print(format_args!("{number:width$}. {text}"));
        }
        match walkthrough.outcome() {
            Ok(solution) => {
                let solution = answers.grid_line(line, board.puzzle(), solution);
                answers.print(format_args!("Solved: {solution}"));
            }
            Err(ExplainError::Stopped(_)) => return answers.print(word),
            Err(error) => answers.print(format_args!("Not solved: {error}.")),
        }
        answers.end_paragraph();
    }
}

impl Question for Explain {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers) {
        let explainer = self.teaching.explainer(board, budget);
        let walkthrough = match self.draft {
            true => explainer.explain_draft(),
            false => explainer.explain_partly(),
        };
        match walkthrough.outcome() {
            Err(ExplainError::Mistakes(mistakes)) => {
                answers.raise(Status::No);
                self.teaching.print_mistakes(line, board, mistakes, answers);
                answers.end_paragraph();
            }
            Err(error @ ExplainError::NoSolution) => print_verdict(line, error, answers),
            Err(error @ ExplainError::Many(_)) if !self.draft => {
                print_verdict(line, error, answers)
            }
            Err(error @ ExplainError::Stopped(_)) if walkthrough.steps().is_empty() => {
                print_verdict(line, error, answers);
            }
            _ => self.print(line, &walkthrough, answers),
        }
    }

    fn can_draw(&self, line: u64) -> bool {
        self.first.is_settled(line)
    }

    fn draw(&self) -> Result<()> {
        let option = match (self.html.is_set(), self.svg.is_set()) {
            (true, true) => "--html and --svg",
            (true, false) => "--html",
            (false, true) => "--svg",
            (false, false) => return Ok(()),
        };
        let mut is_drawn = false;
        self.first.draw(option, |walkthrough| {
            is_drawn = true;
            self.write_files(walkthrough)
        })?;
        if !is_drawn {
            say(format_args!("{option} had no steps to draw"));
        }
        Ok(())
    }
}
