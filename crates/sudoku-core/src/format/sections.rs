//! The sections of SadMan's `.sdk` files, which add a game in progress to the puzzle before them.

use alloc::{format, vec::Vec};

use super::rows::Queue;
use super::symbols::{self, value};
use super::{ReadError, ReadErrorKind, Record};
use crate::{Candidates, Digit, Solution};

/// A section that holds a 9×9 grid other than the puzzle.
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

#[derive(Debug)]
struct Section {
    name: &'static str,
    kind: Kind,
    line: u64,
    rows: usize,
    /// A section of an unknown kind has begun.
    is_ended: bool,
    cells: Vec<Candidates>,
    fault: Option<ReadError>,
}

impl Section {
    fn is_open(&self) -> bool {
        !self.is_ended && self.rows < 9 && self.cells.len() < 81
    }

    fn push(&mut self, number: u64, text: &str) {
        if !text.contains(|c: char| c.is_alphanumeric() || matches!(c, '.' | ',')) {
            return;
        }
        let start = self.cells.len();
        let digits = |text: &str| -> Candidates {
            let values = text.chars().filter_map(value);
            values.filter_map(Digit::new).collect()
        };
        if self.kind == Kind::Marks {
            self.cells.extend(text.split(',').map(digits));
        } else {
            let cell = |value| Digit::new(value).into_iter().collect::<Candidates>();
            self.cells.extend(text.chars().filter_map(value).map(cell));
        }
        self.rows += 1;
        let found = self.cells.len() - start;
        let wrong_length = (found != 9 && found != 81).then(|| ReadErrorKind::row_length(found));
        if let (None, Some(kind)) = (&self.fault, symbols::stray(text, 0).or(wrong_length)) {
            self.fault = Some(ReadError::new(number, kind));
        }
    }

    fn add_to(self, record: Record) -> Result<Record, ReadError> {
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
            return Ok(match values.collect::<Option<Vec<_>>>() {
                Some(values) => record.with_solution(Solution::new(values)),
                None => record,
            });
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

/// What a line is to the sections.
#[derive(Debug, PartialEq)]
pub(super) enum Role {
    /// It is to be read like any other.
    Outside,
    /// It names a section, and so ends the grid in hand.
    Name,
    /// It has been taken.
    Inside,
}

/// The sections since the last `[Puzzle]`.
#[derive(Debug, Default)]
pub(super) struct Sections {
    /// The line of `[Puzzle]`, as long as sections may follow its grid.
    puzzle: Option<u64>,
    /// At most one of each kind.
    read: Vec<Section>,
}

impl Sections {
    /// Whether the last `[Puzzle]` may get more sections.
    pub(super) fn is_open(&self) -> bool {
        self.puzzle.is_some()
    }

    /// Whether `item` must wait for its sections.
    pub(super) fn holds(&self, item: &Result<Record, ReadError>) -> bool {
        let line = item.as_ref().map_or_else(ReadError::line, Record::line);
        self.puzzle.is_some_and(|start| line > start)
    }

    /// Takes the trimmed line `text`, if it belongs to a section. After [`Role::Name`], the caller
    /// ends its grid and calls [`enter`](Self::enter).
    pub(super) fn offer(&mut self, number: u64, text: &str, ready: &mut Queue) -> Role {
        if text.eq_ignore_ascii_case("[Puzzle]") || (self.is_open() && named(text).is_some()) {
            return Role::Name;
        }
        if let Some(section) = self.read.last_mut().filter(|section| section.is_open()) {
            if !is_name(text) {
                section.push(number, text);
                return Role::Inside;
            }
            section.is_ended = true;
        }
        if !text.is_empty() && !is_name(text) && ready.back().is_some_and(|item| self.holds(item)) {
            self.close(ready);
        }
        Role::Outside
    }

    /// Starts the section that `text` names.
    pub(super) fn enter(&mut self, line: u64, text: &str, ready: &mut Queue) {
        let Some((name, kind)) = named(text) else {
            self.close(ready);
            self.puzzle = Some(line);
            return;
        };
        self.read.retain(|section| section.kind != kind);
        self.read.push(Section {
            name,
            kind,
            line,
            rows: 0,
            is_ended: false,
            cells: Vec::new(),
            fault: None,
        });
    }

    /// Adds the sections to their puzzle, which is in `ready`.
    pub(super) fn close(&mut self, ready: &mut Queue) {
        let sections = core::mem::take(&mut self.read);
        if let Some(item) = ready.iter_mut().rfind(|item| self.holds(item)) {
            let add = |record, section: Section| section.add_to(record);
            *item = (item.clone()).and_then(|record| sections.into_iter().try_fold(record, add));
        }
        self.puzzle = None;
    }
}

fn is_name(text: &str) -> bool {
    (text.strip_prefix('[')).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

fn named(text: &str) -> Option<(&'static str, Kind)> {
    (NAMES.into_iter()).find(|(name, _)| text.eq_ignore_ascii_case(name))
}
