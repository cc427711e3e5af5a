//! `puzzle magic complete`.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use magic_square::{
    Budget, CompleteError, Completer, Drawing, Grid, Integer, Kind, ParseErrorKind, Stopped,
    grid_bitset::Color, parse_all_partial, parse_partial_records,
};

use super::print::{Printer, admit_picture};
use super::text::{Warning, warn};
use crate::shell::{
    Input, Json, Output, Pace, PartOption, Progress, Status, SvgFile, Threads, Timeout, Warnings,
    say,
};

const EXAMPLES: &str = "\
Examples:
  puzzle magic complete '2 7 . / . . . / . . .'
  puzzle magic complete '1 . . . / . . . . / . . . . / . . . .' --kind pandiagonal --count
  puzzle magic complete '. . . / . . . / . . .' --numbers 5,17,29,47,59,71,89,101,113";

/// More numbers than any square that can be completed has.
const MOST_NUMBERS: usize = 1 << 20;

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Complete {
    #[command(flatten)]
    input: Input,
    /// Print every completion
    #[arg(long, conflicts_with_all = ["count", "svg"])]
    all: bool,
    /// Print the number of completions
    #[arg(long, conflicts_with = "svg")]
    count: bool,
    /// The kind of square, such as pandiagonal
    #[arg(long, value_name = "K", default_value = "magic")]
    kind: Kind,
    /// All the square's numbers, givens included, such as 0..15 or 1,1,2,5..10 [default: 1 to n²]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    numbers: Option<String>,
    #[command(flatten)]
    part: PartOption,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    svg: SvgFile,
    #[command(flatten)]
    json: Json,
}

/// Where the answers go.
struct Answers {
    out: Output,
    printer: Printer,
}

fn fits<T: Integer>(text: &str) -> bool {
    let mut errors = parse_all_partial::<T>(text).filter_map(Result::err);
    !errors.any(|error| matches!(error.kind(), ParseErrorKind::OutOfRange { .. }))
}

/// Makes blanks of the zeros, and tells whether it did. One among other blanks is meant as a number.
fn blank_zeros<T: Integer>(partial: &mut Grid<Option<T>>) -> bool {
    let zeros = partial
        .iter()
        .filter(|&&cell| cell == Some(T::zero()))
        .count();
    let are_blanks = zeros > usize::from(partial.iter().any(Option::is_none));
    for cell in partial.iter_mut().filter(|_| are_blanks) {
        cell.take_if(|number| number.is_zero());
    }
    are_blanks
}

impl Complete {
    pub(super) fn run(self) -> Result<Status> {
        self.svg.spare(&self.input)?;
        let (name, text) = super::text::read(&self.input)?;
        let needs_more = !fits::<i128>(&text) || self.numbers::<i128>().is_err();
        if needs_more && fits::<u128>(&text) {
            self.complete_all::<u128>(&name, &text)
        } else {
            self.complete_all::<i128>(&name, &text)
        }
    }

    fn numbers<T: Integer + FromStr>(&self) -> Result<Option<Vec<T>>> {
        let Some(list) = &self.numbers else {
            return Ok(None);
        };
        let read = |word: &str| {
            let fault = || anyhow!("--numbers: {word:?} is not a whole number of 128 bits");
            word.parse::<T>().map_err(|_| fault())
        };
        let mut numbers = Vec::new();
        let words = list.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
        for word in words.filter(|word| !word.is_empty()) {
            let (first, last) = word.split_once("..").unwrap_or((word, word));
            let (first, last) = (read(first)?, read(last)?);
            ensure!(first <= last, "--numbers: the range {word} runs backwards");
            let range = std::iter::successors(Some(first), |&x| (x < last).then(|| x + T::one()));
            numbers.extend(range.take(MOST_NUMBERS));
            ensure!(
                numbers.len() < MOST_NUMBERS,
                "--numbers: more numbers than any square has"
            );
        }
        Ok(Some(numbers))
    }

    fn complete_all<T: Integer + FromStr>(&self, name: &str, text: &str) -> Result<Status> {
        // A fault is told as for signed numbers, unless the list is fine and only too large for them.
        let numbers = self
            .numbers::<T>()
            .map_err(|e| self.numbers::<i128>().err().unwrap_or(e))?;
        let mut squares = parse_partial_records::<T>(text).peekable();
        let first = squares.next();
        let several = squares.peek().is_some();
        if self.svg.is_set() && several {
            bail!(
                "--svg draws one square, but {name} holds {}",
                1 + squares.count()
            );
        }
        let progress = Progress::start("squares");
        let budget = progress.gauge().watch(self.timeout.budget());
        let mut answers = Answers {
            out: Output::new(),
            printer: Printer::new(self.json),
        };
        let mut status = Status::Done;
        let mut warnings = Warnings::new(name);
        for (at, record) in first.into_iter().chain(squares).enumerate() {
            warn(&record, &mut warnings);
            let line = record.line();
            let mut square = record.into_square();
            if let Ok(partial) = &mut square
                && !numbers.as_ref().is_some_and(|all| all.contains(&T::zero()))
                && blank_zeros(partial)
            {
                let message = "0 is not one of the square's numbers, so it was taken for a blank";
                warnings.add(Warning::ZeroIsBlank, line, message);
            }
            let (word, outcome, message) = match square {
                Err(error) if *error.kind() == ParseErrorKind::NoSquare => bail!("{name}: {error}"),
                Err(error) => ("error", Status::BadInput, error.to_string()),
                Ok(partial) => {
                    let Err(error) =
                        self.complete(&partial, numbers.as_deref(), &budget, &mut answers)
                    else {
                        continue;
                    };
                    let place = if several {
                        format!("square {}: ", at + 1)
                    } else {
                        String::new()
                    };
                    match error.downcast::<CompleteError>()? {
                        CompleteError::Stopped(Stopped::Deadline) => (
                            "stopped",
                            Status::Stopped,
                            format!("{place}stopped by --timeout"),
                        ),
                        error @ CompleteError::NoSolution => {
                            ("none", Status::No, format!("{place}{error}"))
                        }
                        error @ CompleteError::UnknownNumber { .. } if numbers.is_none() => (
                            "error",
                            Status::BadInput,
                            format!("{place}{error}; --numbers sets others"),
                        ),
                        error => ("error", Status::BadInput, format!("{place}{error}")),
                    }
                }
            };
            if self.json.is_set() {
                writeln!(
                    answers.out,
                    "{}",
                    serde_json::json!({ "status": word, "message": message })
                )?;
            } else if self.count {
                writeln!(answers.out, "{word}")?;
            } else if several {
                // A word in the place of the square keeps the answers in step with the input.
                answers
                    .printer
                    .print(&Grid::filled(1, 1, word)?, &mut answers.out)?;
            }
            answers.out.flush()?;
            say(format_args!("{name}: {message}"));
            status = status.max(outcome);
        }
        answers.out.flush()?;
        warnings.finish();
        Ok(status)
    }

    fn complete<T: Integer>(
        &self,
        partial: &Grid<Option<T>>,
        numbers: Option<&[T]>,
        budget: &Budget,
        answers: &mut Answers,
    ) -> Result<()> {
        admit_picture(&self.svg, partial.height())?;
        let mut completer = Completer::new(partial)
            .kind(self.kind)
            .part(self.part.get())
            .budget(budget);
        if let Some(numbers) = numbers {
            completer = completer.numbers(numbers.iter().copied());
        }
        if self.count {
            let count = self.threads.install(|| completer.par_count())??;
            if let Some(reason) = count.stopped() {
                bail!(CompleteError::from(reason));
            } else if self.json.is_set() {
                writeln!(answers.out, r#"{{"status":"exact","count":{count}}}"#)?;
            } else {
                writeln!(answers.out, "{count}")?;
            }
        } else if self.all {
            let (mut pace, mut found) = (Pace::start(), false);
            for square in completer.solutions()? {
                answers
                    .printer
                    .print(&square.map_err(CompleteError::from)?, &mut answers.out)?;
                found = true;
                if pace.is_due() {
                    answers.out.flush()?;
                }
            }
            ensure!(found, CompleteError::NoSolution);
        } else {
            let square = completer.first()?.ok_or(CompleteError::NoSolution)?;
            answers.printer.print(&square, &mut answers.out)?;
            if self.svg.is_set() {
                let mut drawing = Drawing::new(&square);
                for (at, _) in partial.cells().filter(|(_, given)| given.is_none()) {
                    drawing.fill(at, Color::GREEN.pale());
                }
                self.svg.write(drawing.to_svg())?;
            }
        }
        Ok(answers.out.flush()?)
    }
}
