//! What a batch of puzzles has to print, gathered on its own thread.

use std::fmt::{self, Display};
use std::io::Write;

use sudoku_core::format::{ReadError, Warning};
use sudoku_core::{Puzzle, Solution};

use super::notices::message;
use super::symbols::{PrintSymbols, are_unusual};
use crate::shell::{Status, Style, json_member};

/// The answers to some consecutive records.
#[derive(Debug)]
pub(super) struct Answers {
    pub(super) style: Style,
    /// For standard output.
    pub(super) text: Vec<u8>,
    /// The worst status so far.
    pub(super) status: Status,
    pub(super) records: u64,
    /// Where the last of them starts in the input.
    pub(super) last_line: u64,
    pub(super) errors: Vec<ReadError>,
    /// The lines of the puzzles that the command has a remark on.
    pub(super) remarked: Vec<u64>,
    /// The reader's warnings so far, each with the line of its record.
    pub(super) warnings: Vec<(u64, Warning)>,
    /// How many of them belong to records that have their answer.
    pub(super) answered_warnings: usize,
    symbols: PrintSymbols,
    /// The line of the first puzzle whose solution was printed in other symbols than its own.
    pub(super) other_symbols: Option<u64>,
}

impl Answers {
    pub(super) fn new(style: Style, symbols: PrintSymbols, records: usize) -> Self {
        Self {
            style,
            text: Vec::with_capacity(records * 82),
            status: Status::Done,
            records: records as u64,
            last_line: 0,
            errors: Vec::new(),
            remarked: Vec::new(),
            warnings: Vec::new(),
            answered_warnings: 0,
            symbols,
            other_symbols: None,
        }
    }

    /// Adds `text` and a line break.
    #[inline]
    pub(super) fn print(&mut self, text: impl Display) {
        writeln!(self.text, "{text}").expect("a vector takes any text");
    }

    /// Adds a solution on one line, as it displays. The formatting machinery would cost a tenth
    /// of an easy solve, so single digits go round it.
    #[inline]
    pub(super) fn print_solution(&mut self, solution: &Solution) {
        match <&[u8; 81]>::try_from(solution.values()) {
            Ok(values) => {
                self.text.extend(values.iter().map(|value| b'0' + value));
                self.text.push(b'\n');
            }
            Err(_) => self.print(solution),
        }
    }

    /// A solution of the `puzzle` that starts on `line`, in the symbols to print.
    pub(super) fn grid_line(&mut self, line: u64, puzzle: &Puzzle, solution: &Solution) -> String {
        if self.symbols == PrintSymbols::Standard && self.other_symbols.is_none() {
            self.other_symbols = are_unusual(puzzle).then_some(line);
        }
        self.symbols.line(puzzle, solution)
    }

    /// Sets an answer of several lines apart from the next. JSON needs no gap.
    pub(super) fn end_paragraph(&mut self) {
        if self.style != Style::Json {
            self.text.push(b'\n');
        }
    }

    /// Adds a record's JSON object. `rest` is its further members, each after a comma.
    pub(super) fn print_json(&mut self, line: u64, status: &str, rest: fmt::Arguments<'_>) {
        let own = self.warnings[self.answered_warnings..].iter();
        let warnings = json_member(&Vec::from_iter(own.map(|&(_, warning)| message(warning))));
        self.print(format_args!(
            r#"{{"line":{line},"status":"{status}"{rest}{warnings}}}"#
        ));
    }

    /// Adds an answer that is one word, such as `none`.
    pub(super) fn print_word(&mut self, line: u64, word: &str, status: Status) {
        self.raise(status);
        match self.style {
            Style::Json => self.print_json(line, word, format_args!("")),
            _ => self.print(word),
        }
    }

    /// Adds a record that could not be read.
    pub(super) fn print_error(&mut self, error: &ReadError) {
        self.raise(Status::BadInput);
        if self.style == Style::Json {
            let cause = serde_json::Value::from(error.kind().to_string());
            self.print_json(error.line(), "error", format_args!(r#","error":{cause}"#));
        } else {
            self.print("error");
        }
        self.errors.push(error.clone());
    }

    pub(super) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}
