//! `puzzle sudoku explain`.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use anyhow::{Result, bail};
use clap::Args;
use sudoku_core::explain::Explanation;
use sudoku_core::{Board, Budget, ExplainError};

use super::first::First;
use super::sheet::Sheet;
use super::stream::{Question, Stream};
use super::teaching::{Teaching, print_verdict, verdict};
use crate::shell::{HtmlFile, Status, Style, SvgFile, say};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku explain 4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........
  puzzle sudoku explain today.sdk --method pencil --html today.html
  puzzle sudoku explain today.sdk --svg step.svg --step 12
  puzzle sudoku explain puzzles.txt --with w-wing --cap 7 --json

A puzzle without exactly one solution prints `none` or `many`; `puzzle sudoku why` tells more.
--html and --svg draw the first puzzle that has steps.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Explain {
    #[command(flatten)]
    teaching: Teaching,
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
    first: First<Explanation>,
}

impl Explain {
    pub(super) fn run(self) -> Result<Status> {
        let input = &self.stream.reading.input;
        self.teaching.check()?;
        self.svg.spare(input)?;
        self.html.spare(input)?;
        self.stream.run(&self)
    }

    fn write_files(&self, explanation: &Explanation) -> Result<()> {
        let (steps, wording) = (explanation.steps(), self.teaching.wording());
        if self.html.is_set() {
            let file = self.stream.reading.input.path();
            let file = file
                .filter(|path| path.is_file())
                .and_then(|path| path.file_name());
            let name = file.map_or("A Sudoku".into(), |name| name.to_string_lossy());
            let title = format!("{name}, step by step");
            self.html.write(explanation.to_html(&title, wording))?;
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
        let mut board = explanation.start().clone();
        let Some(at) = at else {
            return self.svg.write(board.picture().to_svg());
        };
        steps[..at].iter().try_for_each(|step| board.apply(step))?;
        self.svg.write(steps[at].to_svg(&board, wording))
    }

    /// `error` says why the steps end early, if they do.
    fn print(
        &self,
        line: u64,
        explanation: &Explanation,
        error: Option<&ExplainError>,
        sheet: &mut Sheet,
    ) {
        if self.html.is_set() || self.svg.is_set() {
            self.first.offer(line, || explanation.clone());
        }
        let narrator = self.teaching.narrator(explanation.start());
        let (word, status) = error.map_or(("solved", Status::Done), verdict);
        sheet.raise(status);
        if sheet.style == Style::Json {
            let steps: Vec<_> = explanation.iter().map(|s| narrator.json(s)).collect();
            let steps = steps.join(",");
            return sheet.print_json(line, word, format_args!(r#","steps":[{steps}]"#));
        }
        let width = explanation.steps().len().to_string().len();
        let margin = format!("\n{:width$}  ", "");
        for (number, step) in (1..).zip(explanation) {
            let text = narrator.step(step).replace('\n', &margin);
            sheet.print(format_args!("{number:width$}. {text}"));
        }
        match error {
            Some(error) => sheet.print(format_args!("Not solved: {error}.")),
            None => {
                let puzzle = explanation.start().puzzle();
                let solution = sheet.grid_line(line, puzzle, explanation.solution());
                sheet.print(format_args!("Solved: {solution}"));
            }
        }
    }
}

impl Question for Explain {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, sheet: &mut Sheet) {
        match &self.teaching.explainer(board, budget).explain() {
            Ok(explanation) => self.print(line, explanation, None, sheet),
            Err(
                error @ (ExplainError::Capped {
                    so_far: Some(so_far),
                    ..
                }
                | ExplainError::Stuck {
                    so_far: Some(so_far),
                    ..
                }),
            ) => self.print(line, so_far, Some(error), sheet),
            Err(ExplainError::Mistakes(mistakes)) => {
                sheet.raise(Status::No);
                self.teaching.print_mistakes(line, board, mistakes, sheet);
            }
            Err(error) => return print_verdict(line, error, sheet),
        }
        sheet.end_paragraph();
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
        self.first.draw(option, |explanation| {
            is_drawn = true;
            self.write_files(explanation)
        })?;
        if !is_drawn {
            say(format_args!("{option} had no steps to draw"));
        }
        Ok(())
    }
}
