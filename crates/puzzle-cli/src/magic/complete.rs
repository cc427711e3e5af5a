//! `puzzle magic complete`.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use clap::Args;
use magic_square::{
    Budgeted, CompleteError, Completer, Drawing, Extent, Grid, Integer, Kind, ParseErrorKind,
    Stopped, grid_bitset::Color, parse_all_partial, parse_partial_records,
};

use super::advice::{Timer, size_and, watched};
use super::numbers::Numbers;
use super::print::{Printer, admit_picture};
use super::text::{Warning, warn};
use crate::shell::{
    Input, Json, Output, Pace, PartOption, Progress, Status, SvgFile, Threads, Timeout, Warnings,
    json_member, say,
};

const EXAMPLES: &str = "\
Examples:
  puzzle magic complete '2 7 . / . . . / . . .'
  puzzle magic complete '7 . . / . 6 . / . . .' --sum 18
  puzzle magic complete '22 12 18 87 / . . . . / . . . . / . . . .' --sum auto
  puzzle magic complete '. . . / . . . / . . .' --pool primes..200
  puzzle magic complete '1 . . . / . . . . / . . . . / . . . .' --kind pandiagonal --count";

const REMEDIES: &str = "more givens shorten it, --part shares it out, and --timeout limits it";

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
    #[command(flatten)]
    numbers: Numbers,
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
    /// The `warnings` member for the JSON of the current square.
    warned: String,
    /// Whether it has been said which signs the numbers of a free sum have.
    is_scope_told: bool,
}

/// The word that stands for a missing answer, the status, and the message.
type Failure = (&'static str, Status, String);

fn fits<T: Integer>(text: &str) -> bool {
    let mut errors = parse_all_partial::<T>(text).filter_map(Result::err);
    !errors.any(|error| matches!(error.kind(), ParseErrorKind::OutOfRange { .. }))
}

impl Complete {
    pub(super) fn run(self) -> Result<Status> {
        self.svg.spare(&self.input)?;
        let (name, text) = super::text::read(&self.input)?;
        let needs_more = !fits::<i128>(&text) || self.numbers.list::<i128>().is_err();
        if needs_more && fits::<u128>(&text) {
            self.complete_all::<u128>(&name, &text)
        } else {
            self.complete_all::<i128>(&name, &text)
        }
    }

    fn complete_all<T: Integer + FromStr>(&self, name: &str, text: &str) -> Result<Status> {
        // A fault is told as for signed numbers, unless the list is fine and only too large for them.
        let list = (self.numbers.list::<T>())
            .map_err(|e| self.numbers.list::<i128>().err().unwrap_or(e))?;
        let list = list.as_deref();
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
            warned: String::new(),
            is_scope_told: false,
        };
        let (mut status, mut warnings) = (Status::Done, Warnings::new(name));
        let mut is_advised = false;
        for (at, record) in first.into_iter().chain(squares).enumerate() {
            let (mut warned, line) = (warn(&record, &mut warnings), record.line());
            let mut square = record.into_grid();
            if square
                .as_mut()
                .is_ok_and(|partial| self.numbers.blank_zeros(partial, list))
            {
                let message = "0 is not one of the square's numbers, so it was taken for a blank";
                warnings.add(Warning::ZeroIsBlank, line, message);
                warned.push(format!("line {line}: {message}"));
            }
            answers.warned = json_member(&warned);
            let (word, outcome, message) = match square {
                Err(error) if *error.kind() == ParseErrorKind::NoSquare => bail!("{name}: {error}"),
                Err(error) => ("error", Status::BadInput, error.to_string()),
                Ok(partial) => {
                    let completer = self.numbers.completer(&partial, list).kind(self.kind);
                    let completer = completer.part(self.part.get()).budget(&budget);
                    let advice = || size_and(&completer, REMEDIES);
                    let search = |watch| self.complete(&partial, &completer, watch, &mut answers);
                    let Err(error) = watched(advice, search) else {
                        continue;
                    };
                    let (word, outcome, mut message) =
                        self.failure(error.downcast()?, &partial, list);
                    if outcome == Status::Stopped && !std::mem::replace(&mut is_advised, true) {
                        message += &format!("; {}", size_and(&completer, "more givens shorten it"));
                    }
                    if several {
                        message = format!("square {}: {message}", at + 1);
                    }
                    (word, outcome, message)
                }
            };
            if self.json.is_set() {
                let object = serde_json::json!({ "status": word, "message": message }).to_string();
                writeln!(
                    answers.out,
                    "{}{}}}",
                    &object[..object.len() - 1],
                    answers.warned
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

    fn failure<T: Integer>(
        &self,
        error: CompleteError,
        partial: &Grid<Option<T>>,
        list: Option<&[T]>,
    ) -> Failure {
        // That there is no end answers the question how many there are.
        let endless = if self.count {
            Status::Done
        } else {
            Status::BadInput
        };
        match error {
            CompleteError::Stopped(Stopped::Deadline) => {
                ("stopped", Status::Stopped, "stopped by --timeout".into())
            }
            CompleteError::NoSolution => {
                let tried = self.numbers.tried(partial, list, self.kind);
                let part = if self.part.get().is_whole() {
                    ""
                } else {
                    " in this part"
                };
                ("none", Status::No, format!("{error}{part} {tried}"))
            }
            CompleteError::NoImpliedSum => {
                ("endless", endless, format!("{error}; --sum S chooses one"))
            }
            CompleteError::Endless => (
                "endless",
                endless,
                format!("{error}; --pool limits the numbers"),
            ),
            CompleteError::UnknownNumber { .. } | CompleteError::Repeated { .. }
                if self.numbers.are_normal() =>
            {
                (
                    "error",
                    Status::BadInput,
                    format!("{error}; --numbers sets others, and --sum S or --sum auto allows any"),
                )
            }
            _ => ("error", Status::BadInput, error.to_string()),
        }
    }

    fn complete<T: Integer>(
        &self,
        partial: &Grid<Option<T>>,
        completer: &Completer<T, Budgeted>,
        watch: Timer,
        answers: &mut Answers,
    ) -> Result<()> {
        admit_picture(&self.svg, partial.height())?;
        if self.numbers.are_free() && (self.count || self.all) {
            match completer.extent()? {
                Extent::Endless if self.all && completer.constant()?.is_some() => {
                    bail!(CompleteError::Endless)
                }
                Extent::Positive if !std::mem::replace(&mut answers.is_scope_told, true) => {
                    say(
                        "these are the completions of positive numbers; with 0 and below they are endless",
                    );
                }
                _ => {}
            }
        }
        if self.count {
            let count = self.threads.install(|| completer.par_count())??;
            if let Some(reason) = count.stopped() {
                bail!(CompleteError::from(reason));
            }
            ensure!(
                count.is_exact(),
                "there are more than {} completions, the most that a count holds",
                count.found()
            );
            if self.json.is_set() {
                writeln!(
                    answers.out,
                    r#"{{"status":"exact","count":{count}{}}}"#,
                    answers.warned
                )?;
            } else {
                writeln!(answers.out, "{count}")?;
            }
        } else if self.all {
            let (mut pace, mut watch) = (Pace::start(), Some(watch));
            for square in completer.solutions()? {
                answers
                    .printer
                    .print(&square.map_err(CompleteError::from)?, &mut answers.out)?;
                if watch.take().is_some() | pace.is_due() {
                    answers.out.flush()?;
                }
            }
            ensure!(watch.is_none(), CompleteError::NoSolution);
        } else {
            let square = completer.first()?.ok_or(CompleteError::NoSolution)?;
            answers.printer.print(&square, &mut answers.out)?;
            let mut cells = partial.iter().zip(square.iter());
            if self.numbers.are_free()
                && cells.any(|(given, &number)| given.is_none() && number <= T::zero())
                && !std::mem::replace(&mut answers.is_scope_told, true)
            {
                answers.out.flush()?;
                say("positive numbers gave no completion, so 0 and below were tried too");
            }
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
