//! Streams the puzzles of `INPUT` through a command that answers each one, in order.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use clap::Args;
use sudoku_core::format::{ReadError, Record, Warning};
use sudoku_core::{Board, Budget, Sudoku};

use super::answers::Answers;
use super::notices::Notices;
use super::reading::{Reading, no_puzzle};
use super::symbols::PrintSymbols;
use crate::shell::{
    Gauge, Json, Output, Progress, Source, Status, Style, Threads, Timeout, pipeline, say, status,
};

/// A command with one answer for each puzzle. Only [`answer`](Self::answer) must be written.
pub(super) trait Question: Sync {
    /// Answers the board that starts on `line` of the input, on the calling thread.
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers);

    /// Answers a run of classic puzzles that nobody has played, for which there may be a quicker
    /// way than to make boards of them.
    fn answer_classic(
        &self,
        lines: &[u64],
        puzzles: &[Sudoku],
        budget: &Budget,
        answers: &mut Answers,
    ) {
        for (&line, &puzzle) in lines.iter().zip(puzzles) {
            self.answer(line, &puzzle.into(), budget, answers);
        }
    }

    /// Whether a run of classic puzzles may share one timeout, because
    /// [`answer_classic`](Self::answer_classic) gives those that it stops another of their own.
    fn retries_when_stopped(&self) -> bool {
        false
    }

    /// What to say of the puzzles in [`Answers::remarked`], as in "3 puzzles …". It is said for the
    /// first of them, and once more with their number.
    fn remark(&self) -> String {
        String::new()
    }

    /// Whether the puzzles up to `line` settle what [`draw`](Self::draw) writes.
    fn can_draw(&self, _line: u64) -> bool {
        true
    }

    /// Writes the files that were asked for, after the last answer.
    fn draw(&self) -> Result<()> {
        Ok(())
    }
}

/// The arguments of every command that answers puzzles.
#[derive(Debug, Args)]
pub(super) struct Stream {
    #[command(flatten)]
    pub(super) reading: Reading,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

/// A record and its line, or why it could not be read.
enum Entry {
    Classic(u64, Sudoku),
    Other(u64, Box<Board>, Vec<Warning>),
    Error(ReadError),
}

/// Drops the text beside a puzzle, which could be megabytes for each entry of a batch.
#[inline]
fn entry(record: Result<Record, ReadError>, symbols: Option<PrintSymbols>) -> Entry {
    match record {
        Ok(record) => match record.to_sudoku() {
            Ok(sudoku)
                if record.is_untouched()
                    && record.symbols().is_none()
                    && record.warnings().is_empty() =>
            {
                Entry::Classic(record.line(), sudoku)
            }
            _ => {
                let mut board = record.to_board();
                if symbols == Some(PrintSymbols::Standard) {
                    board.set_symbols(None);
                }
                Entry::Other(record.line(), Box::new(board), record.warnings().to_vec())
            }
        },
        Err(error) => Entry::Error(error),
    }
}

impl Stream {
    pub(super) fn has_timeout(&self) -> bool {
        self.timeout.is_set()
    }

    /// The budget for one puzzle that starts now.
    pub(super) fn budget(&self) -> Budget {
        self.timeout.budget()
    }

    /// Prints the answer to every record.
    pub(super) fn run(&self, question: &impl Question) -> Result<Status> {
        let Source {
            name,
            length,
            is_keyboard,
            bytes,
        } = self.reading.open()?;
        // Time spent waiting for a typist is not work.
        let progress = (!is_keyboard).then(|| Progress::start("puzzles"));
        let gauge = progress.as_ref().map(Progress::gauge).unwrap_or_default();
        let read = AtomicU64::new(0);
        let mut reader = self.reading.reader(Tally { bytes, read: &read })?;
        let style = Style::new(self.json);
        let mut report = Report::new(name, question.remark());
        let symbols = self.reading.grid_symbols();
        let is_unasked = self.reading.is_standard_unasked();

        let entry = |record| entry(record, self.reading.print_symbols);
        let fill = |batch: &mut Vec<Entry>, size| {
            batch.extend(reader.next().map(entry));
            // Any other puzzle may be slow, so it ends the batch and another thread takes the next.
            while batch.len() < size
                && !matches!(batch.last(), Some(Entry::Other(..)))
                && let Some(record) = reader.next_buffered()
            {
                batch.push(entry(record));
            }
        };
        let work = |batch: &[Entry]| {
            let answers = Answers::new(style, symbols, batch.len());
            self.work(question, batch, answers, &gauge)
        };
        pipeline::run(self.threads.get(), fill, work, |answers| {
            report.add(&answers)?;
            if let Some(line) = answers.other_symbols.filter(|_| is_unasked) {
                report.notices.other_symbols(line);
            }
            if Output::is_closed() && question.can_draw(answers.last_line) {
                // The input may never end.
                status::exit(question.draw().map(|()| Status::Done));
            }
            gauge.set_count(report.records);
            // The reader takes a small file in a few gulps, far ahead of the work.
            if let Some(length) = length.filter(|&length| length > 1 << 20) {
                gauge.set_fraction(read.load(Relaxed) as f64 / length as f64);
            }
            Ok(())
        });
        drop(progress);
        let status = report.finish()?;
        question.draw().map(|()| status)
    }

    fn work(
        &self,
        question: &impl Question,
        batch: &[Entry],
        mut answers: Answers,
        gauge: &Gauge,
    ) -> Answers {
        // Each puzzle has the whole timeout to itself, so a slow one does not cost the others.
        let is_alone = self.timeout.is_set() && !question.retries_when_stopped();
        let group = if is_alone { 1 } else { batch.len() };
        // Slow puzzles come one to a batch, and only they are worth watching.
        let budget = || match batch {
            [_] => gauge.watch(self.timeout.budget()),
            _ => self.timeout.budget(),
        };
        let (mut lines, mut puzzles) = (Vec::with_capacity(group), Vec::with_capacity(group));
        for (at, entry) in batch.iter().enumerate() {
            match entry {
                Entry::Classic(line, puzzle) => {
                    lines.push(*line);
                    puzzles.push(*puzzle);
                    if lines.len() == group
                        || !matches!(batch.get(at + 1), Some(Entry::Classic(..)))
                    {
                        question.answer_classic(&lines, &puzzles, &budget(), &mut answers);
                        lines.clear();
                        puzzles.clear();
                    }
                }
                Entry::Other(line, board, warnings) => {
                    answers
                        .warnings
                        .extend(warnings.iter().map(|&w| (*line, w)));
                    question.answer(*line, board, &budget(), &mut answers);
                    answers.answered_warnings = answers.warnings.len();
                }
                Entry::Error(error) => answers.print_error(error),
            }
        }
        answers.last_line = match batch.last() {
            Some(Entry::Classic(line, _) | Entry::Other(line, ..)) => *line,
            Some(Entry::Error(error)) => error.line(),
            None => 0,
        };
        answers
    }
}

/// Prints sheets, and keeps the totals of the run.
struct Report {
    name: String,
    remark: String,
    output: Output,
    notices: Notices,
    status: Status,
    records: u64,
    remarked: u64,
}

impl Report {
    fn new(name: String, remark: String) -> Self {
        Self {
            notices: Notices::new(&name),
            name,
            remark,
            output: Output::new(),
            status: Status::Done,
            records: 0,
            remarked: 0,
        }
    }

    fn add(&mut self, answers: &Answers) -> io::Result<()> {
        let Self { name, remark, .. } = self;
        self.output.write_all(&answers.text)?;
        self.output.flush()?;
        for error in &answers.errors {
            say(format_args!("{name}, {error}"));
        }
        for &(line, warning) in &answers.warnings {
            self.notices.warn(line, warning);
        }
        if let (0, Some(line)) = (self.remarked, answers.remarked.first()) {
            say(format_args!("{name}, line {line}: the puzzle {remark}"));
        }
        self.status = self.status.max(answers.status);
        self.records += answers.records;
        self.remarked += answers.remarked.len() as u64;
        Ok(())
    }

    fn finish(self) -> Result<Status> {
        let Self {
            name,
            remark,
            remarked,
            ..
        } = self;
        if self.records == 0 {
            return Err(no_puzzle(&name));
        }
        self.notices.finish();
        if remarked > 1 {
            say(format_args!("{name}: in all, {remarked} puzzles {remark}"));
        }
        Ok(self.status)
    }
}

/// Counts the bytes read, for the progress bar.
struct Tally<'a, R> {
    bytes: R,
    read: &'a AtomicU64,
}

impl<R: Read> Read for Tally<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.read.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}
