//! What `.sdk` files add to a grid: `#` headers before it, and SadMan's sections after it.

use alloc::{collections::VecDeque, format, string::String, vec::Vec};

use crate::format::characters::value;
use crate::format::text::line::Line;
use crate::format::types::{Outcome, ReadError, ReadErrorKind, Record};
use crate::{Candidates, Digit, Solution};

/// How far below its last header a grid may start: after a section's name, a gap or a frame.
const REACH: u64 = 4;

/// The runs of headers whose grids have not been read yet.
#[derive(Debug, Default)]
pub(crate) struct Headers(VecDeque<Run>);

#[derive(Debug, Default)]
struct Run {
    last_line: u64,
    /// Each code, such as `A` for the author, and its text.
    entries: Vec<(char, String)>,
}

impl Headers {
    /// The runs that are kept. Lines are held back in smaller numbers.
    const MOST: usize = 1 << 10;

    /// Keeps `line` if it is a header.
    pub(crate) fn offer(&mut self, line: &Line) {
        let mut rest = line.text.trim().strip_prefix('#').unwrap_or("").chars();
        let Some(code) = rest.next().filter(|&code| "ABCDHLNSTU".contains(code)) else {
            return;
        };
        if self
            .0
            .back()
            .is_none_or(|run| line.number > run.last_line + 2)
        {
            self.0.drain(..self.0.len().saturating_sub(Self::MOST));
            self.0.push_back(Run::default());
        }
        if let Some(run) = self.0.back_mut() {
            run.last_line = line.number;
            if run.entries.iter().all(|entry| entry.0 != code) {
                run.entries.push((code, rest.as_str().into()));
            }
        }
    }

    /// Gives `record` the text of the headers just above it, and forgets all before it.
    pub(crate) fn attach(&mut self, mut record: Record) -> Record {
        let passed = self
            .0
            .iter()
            .take_while(|run| run.last_line <= record.line());
        let (passed, line) = (passed.count(), record.line());
        for run in self
            .0
            .drain(..passed)
            .filter(|run| line <= run.last_line + REACH)
        {
            for (code, text) in &run.entries {
                // Alone, `#Difficult` is a remark and not the description `ifficult`.
                let is_header = run.entries.len() > 1 || !text.starts_with(char::is_lowercase);
                record = match code {
                    'A' if is_header => record.with_author(text.trim()),
                    'D' if is_header => record.with_title(text.trim()),
                    'C' if is_header => record.with_comment(text.trim()),
                    _ => record,
                };
            }
        }
        record
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// The givens and the player's digits.
    State,
    /// The player's marks, with commas between the cells.
    Marks,
    Solution,
    Colours,
}

const NAMES: [(&str, Kind); 5] = [
    ("[State]", Kind::State),
    ("[PencilMarks]", Kind::Marks),
    ("[Solution]", Kind::Solution),
    ("[Colours]", Kind::Colours),
    ("[Colors]", Kind::Colours),
];

/// A section that holds a 9×9 grid other than the puzzle.
#[derive(Debug)]
pub(crate) struct Section {
    name: &'static str,
    kind: Kind,
    line: u64,
    rows: usize,
    cells: Vec<Candidates>,
    fault: Option<ReadError>,
}

impl Section {
    /// The section that `line` names.
    pub(crate) fn open(line: &Line) -> Option<Self> {
        let is_named = |(name, _): &(&str, Kind)| line.text.trim().eq_ignore_ascii_case(name);
        NAMES.into_iter().find(is_named).map(|(name, kind)| Self {
            name,
            kind,
            line: line.number,
            rows: 0,
            cells: Vec::new(),
            fault: None,
        })
    }

    /// Whether `text` names another section.
    pub(crate) fn is_interrupted_by(text: &str) -> bool {
        (text.trim().strip_prefix('[')).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    }

    /// Takes a line, and says whether more must follow.
    pub(crate) fn push(&mut self, line: &Line) -> bool {
        let (text, start) = (&line.text, self.cells.len());
        if !text.contains(|c: char| c.is_alphanumeric() || matches!(c, '.' | ',')) {
            return true;
        }
        let digits = |text: &str| {
            text.chars()
                .filter_map(value)
                .filter_map(Digit::new)
                .collect()
        };
        let cell = |value| Digit::new(value).into_iter().collect();
        self.cells.extend::<Vec<Candidates>>(match self.kind {
            Kind::Marks => text.split(',').map(digits).collect(),
            _ => text.chars().filter_map(value).map(cell).collect(),
        });
        self.rows += 1;
        let (found, expected) = (self.cells.len() - start, 9);
        let length =
            (found != 9 && found != 81).then_some(ReadErrorKind::RowLength { found, expected });
        let fault = line.whole().stray().or(length).map(|kind| line.error(kind));
        self.fault = self.fault.take().or(fault);
        self.rows < 9 && self.cells.len() < 81
    }

    pub(crate) fn add_to(self, record: Record) -> Outcome {
        let invalid = |cause| {
            let kind = ReadErrorKind::Invalid(format!("{} {cause}", self.name));
            Err(ReadError::new(self.line, kind))
        };
        if self.kind == Kind::Colours || self.rows == 0 {
            return Ok(record);
        } else if record.values().len() != 81 {
            return invalid("is read only for a 9×9 puzzle".into());
        } else if let Some(fault) = self.fault {
            return Err(fault);
        } else if self.cells.len() != 81 {
            return invalid(format!("has {} cells, not 81", self.cells.len()));
        }
        if self.kind == Kind::Solution {
            let values = self.cells.iter().map(|set| set.single().map(Digit::get));
            let solution = values.collect::<Option<Vec<_>>>().map(Solution::new);
            return Ok(solution.into_iter().fold(record, Record::with_solution));
        }
        let mut board = record.to_board();
        for (cell, &set) in board.puzzle().cells().zip(&self.cells) {
            let fits = match (self.kind, board.puzzle().get(cell)) {
                (Kind::State, Some(given)) => set.is_empty() || set.contains(given),
                (Kind::State, None) => board.set(cell, set.single()).is_ok(),
                (_, Some(_)) => true,
                (_, None) => board.set_marks(cell, set).is_ok(),
            };
            if !fits {
                return invalid(format!("differs from the given in {cell}"));
            }
        }
        Ok(record.with_board(board))
    }
}
