//! Joins to a puzzle what follows it and belongs to it, and gives out the records in order.
//!
//! That may be its solution, a map of its regions, or a player's digits and marks. So the last
//! record is held until the next has begun, or until the input pauses.

use alloc::{collections::VecDeque, format};

use crate::format::forms::classic;
use crate::format::forms::sdk::{Headers, Section};
use crate::format::text::boxes::{self, LARGEST_REGION};
use crate::format::text::line::Line;
use crate::format::types::{Options, Outcome, ReadError, ReadErrorKind, Record, Warning};
use crate::{Board, Layout};

/// Where a record came from, as far as that bears on its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Part {
    #[default]
    Whole,
    /// Bare cells on one line.
    Line,
    /// A grid with a line for each row.
    Grid,
    /// A grid in Simple Sudoku's frame.
    Framed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    Held(Part),
    /// Given out during a pause, and kept only to know its solution.
    Given,
    Error,
    /// Given out, because a puzzle follows it.
    Released,
    /// Passed over, as the solution of the record before it.
    Solution,
}

#[derive(Debug, Default)]
pub(crate) struct Joiner {
    pub(crate) ready: VecDeque<Outcome>,
    pub(crate) headers: Headers,
    record: Option<Record>,
    last: Last,
    /// A second grid that has the givens of the first. What follows says whether it is a record of
    /// its own, the digits of a game, or the solution of a jigsaw.
    undecided: Option<Record>,
    /// A map that stood before its puzzle, as all then do.
    map: Option<(Record, Layout)>,
    are_maps_first: bool,
    /// The input has had a map, so that a pause does not end a record.
    has_maps: bool,
    /// The line of `[Puzzle]`, as long as sections may follow its grid.
    pub(crate) sections: Option<u64>,
    /// A number has stood as a title, so later ones are titles too.
    is_numbered: bool,
}

impl Joiner {
    /// Whether [`exchange`](Self::exchange) may be used.
    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.undecided.is_none()
            && self.map.is_none()
            && self.sections.is_none()
    }

    pub(crate) fn holds_grid(&self) -> bool {
        matches!(self.last, Last::Held(Part::Grid | Part::Framed))
    }

    /// Whether all has been given out, and the next line is known to be a puzzle.
    #[inline]
    pub(crate) fn is_released(&self) -> bool {
        self.last == Last::Released
    }

    /// Whether a classic record has too many blanks to be a solution or a map.
    #[inline]
    pub(crate) fn stands_alone(record: &Record) -> bool {
        let values = record.values().try_into();
        values.is_ok_and(|values| usize::from(classic::blanks(values)) > LARGEST_REGION)
    }

    /// A short cut for a line that stands alone and needs no option: holds it, and gives the last.
    #[inline]
    pub(crate) fn exchange(&mut self, record: Record) -> Option<Record> {
        let last = core::mem::replace(&mut self.last, Last::Held(Part::Line));
        self.record.replace(record).filter(|_| last != Last::Given)
    }

    /// Gives out the line that was just exchanged, because a puzzle follows it.
    pub(crate) fn release(&mut self) {
        self.ready.extend(self.record.take().map(Ok));
        self.last = Last::Released;
    }

    pub(crate) fn push(&mut self, outcome: Outcome, part: Part, options: &Options) {
        if let Err(error) = outcome.and_then(|record| self.add(record, part, options)) {
            let error = self.measured(error, options);
            self.finish(options);
            self.ready.push_back(Err(error));
            (self.record, self.map, self.last) = (None, None, Last::Error);
        }
    }

    fn add(&mut self, record: Record, part: Part, options: &Options) -> Result<(), ReadError> {
        let line = record.line();
        let mut record = options
            .lay_out(record)
            .map_err(|kind| ReadError::new(line, kind))?;
        if let Some(layout) = boxes::mapped(record.values()).filter(|_| record.is_bare()) {
            return self.add_map(
                record,
                layout.map_err(|error| ReadError::new(line, error.into())),
            );
        } else if options.side().is_none() && matches!(part, Part::Line | Part::Grid) {
            self.check_side(&record, part)?;
        }
        if self.undecided.is_none()
            && self
                .record
                .as_ref()
                .is_some_and(|last| solves(&record, last))
        {
            self.finish(options);
            (self.record, self.last) = (None, Last::Solution);
            return Ok(());
        }
        let is_framed = (part, self.last) == (Part::Framed, Last::Held(Part::Framed));
        let first = self.record.as_ref().filter(|_| is_framed);
        if let Some(board) = first.and_then(|first| game(first, self.undecided.as_ref(), &record)) {
            self.record = self.record.take().map(|record| record.with_board(board));
            (self.undecided, self.last) = (None, Last::Held(Part::Whole));
            return Ok(());
        }
        record = self.headers.attach(record);
        if [record.title(), record.author(), record.comment()]
            .iter()
            .flatten()
            .any(|text| text.contains('\u{fffd}'))
        {
            record = record.with_warning(Warning::NotUtf8);
        }
        if let Some((_, layout)) = self.map.take() {
            record = record.with_layout(layout)?;
        }
        let may_belong = |first: &Record| match is_framed {
            true => record.is_bare() && extends(&record, first),
            false => fills(&record, first) && matches!(self.last, Last::Held(_)),
        };
        if self.undecided.is_none() && self.record.as_ref().is_some_and(may_belong) {
            self.undecided = Some(record);
            return Ok(());
        }
        self.finish(options);
        (self.record, self.last) = (Some(record), Last::Held(part));
        Ok(())
    }

    fn add_map(&mut self, map: Record, layout: Result<Layout, ReadError>) -> Result<(), ReadError> {
        self.has_maps = true;
        self.are_maps_first |= self.last == Last::Nothing;
        let is_open = |record: &mut Record| !record.to_puzzle().layout().is_jigsaw();
        match self.last {
            _ if self.are_maps_first && self.map.is_none() => self.map = Some((map, layout?)),
            // It belongs to the record that could not be read.
            Last::Error => self.last = Last::Solution,
            Last::Held(_) if self.record.as_mut().is_some_and(is_open) => {
                let record = self.record.take().map(|record| record.with_layout(layout?));
                self.record = record.transpose()?;
                let jigsaw = self.record.as_ref();
                self.undecided
                    .take_if(|grid| jigsaw.is_some_and(|jigsaw| solves(grid, jigsaw)));
            }
            _ => {
                let cause = "this is a map of regions, but no puzzle waits for it: send each puzzle and its map together";
                return Err(ReadError::new(map.line(), ReadErrorKind::Ambiguous(cause)));
            }
        }
        Ok(())
    }

    /// Fails for a grid of a rare side that may be a classic one that has lost or gained cells: it
    /// has no letter, and its givens clash or it follows a classic puzzle.
    fn check_side(&self, record: &Record, part: Part) -> Result<(), ReadError> {
        let (values, side) = (record.values(), record.values().len().isqrt());
        let is_rare = match part {
            Part::Line => {
                matches!(side, 5 | 7 | 8 | 10 | 11) && values.iter().all(|&value| value <= 9)
            }
            // The first column may be the labels of a 9×9 with a row too many.
            _ => side == 10 && values.iter().step_by(side).is_sorted_by(|a, b| a < b),
        };
        let is_twice = |(at, &value): (usize, &u8)| {
            let is_peer = |other: &usize| other / side == at / side || other % side == at % side;
            value > 0 && (0..at).filter(is_peer).any(|other| values[other] == value)
        };
        let is_after_classic = self
            .record
            .as_ref()
            .is_some_and(|last| last.held_board().is_none() && part == Part::Line);
        if is_rare
            && record.is_bare()
            && (is_after_classic || values.iter().enumerate().any(is_twice))
        {
            let count = ReadErrorKind::cells_of(9, values.len());
            let cause = format!("{count}; if this is a {side}×{side} grid, set the option `size`");
            return Err(ReadError::new(record.line(), ReadErrorKind::Invalid(cause)));
        }
        Ok(())
    }

    /// A wrong count is measured against the side that was asked for, or that the last record had.
    fn measured(&self, error: ReadError, options: &Options) -> ReadError {
        let &ReadErrorKind::CellCount {
            found,
            expected: 81,
        } = error.kind()
        else {
            return error;
        };
        let last = self.record.as_ref().map(|last| last.values().len());
        let last = last.filter(|cells| found.abs_diff(*cells) < found.abs_diff(81));
        let side = options.side().or(last.map(usize::isqrt)).unwrap_or(9);
        ReadError::new(error.line(), ReadErrorKind::cells_of(side, found))
    }

    /// A line that is passed over as a title, unless it is the stump of a puzzle: digits among
    /// puzzles that have no numbers.
    pub(crate) fn push_number(&mut self, line: &Line, options: &Options) {
        let text = line.text.trim();
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.is_numbered |= self.record.is_none() || text.len() < 3;
            if !self.is_numbered {
                let error = line.error(ReadErrorKind::cells_of(9, text.len()));
                self.push(Err(error), Part::Whole, options);
            }
        }
    }

    /// A section that follows a record that could not be read belongs to its error.
    pub(crate) fn push_section(&mut self, section: Section, options: &Options) {
        match self
            .record
            .take()
            .map(|record| section.add_to(record))
            .transpose()
        {
            Ok(record) => self.record = record,
            Err(error) => self.push(Err(error), Part::Whole, options),
        }
    }

    /// Gives out what is held, because its reader may be waiting for it, unless more must follow.
    pub(crate) fn pause(&mut self, options: &Options) {
        if self.sections.is_none()
            && !(self.has_maps
                && !self.are_maps_first
                && self
                    .record
                    .as_ref()
                    .is_some_and(|r| !r.to_puzzle().layout().is_jigsaw()))
        {
            let record = self.record.clone();
            self.finish(options);
            if record.is_some() {
                (self.record, self.last) = (record, Last::Given);
            }
        }
    }

    /// Gives out what is held.
    pub(crate) fn finish(&mut self, options: &Options) {
        let held = self.record.take().filter(|_| self.last != Last::Given);
        for record in held.into_iter().chain(self.undecided.take()) {
            self.sections.take_if(|&mut start| start < record.line());
            let line = record.line();
            let record = options.add_variants(record);
            self.ready
                .push_back(record.map_err(|kind| ReadError::new(line, kind)));
        }
    }

    /// The input has ended. A map that found no puzzle is a grid like any other.
    pub(crate) fn end(&mut self, options: &Options) {
        self.finish(options);
        self.ready.extend(self.map.take().map(|(map, _)| Ok(map)));
    }
}

/// Whether `record` has all the givens of `puzzle`.
fn extends(record: &Record, puzzle: &Record) -> bool {
    let (values, givens) = (record.values(), puzzle.values());
    let agrees = |(&given, &value): (&u8, &u8)| given == 0 || given == value;
    values.len() == givens.len() && givens.iter().zip(values).all(agrees)
}

/// Whether `record` is a bare full grid that has the givens of `puzzle`, and adds something to them.
fn fills(record: &Record, puzzle: &Record) -> bool {
    record.is_filled() && record.is_bare() && !puzzle.is_filled() && extends(record, puzzle)
}

fn solves(record: &Record, puzzle: &Record) -> bool {
    fills(record, puzzle)
        && match puzzle.held_board() {
            None => {
                let mut houses = [0_u16; 27];
                for (at, digit) in record.values().iter().enumerate() {
                    for house in [at / 9, 9 + at % 9, 18 + at / 27 * 3 + at % 9 / 3] {
                        houses[house] |= 1 << digit;
                    }
                }
                houses == [0b11_1111_1110; 27]
            }
            Some(board) => {
                let mut solved = board.puzzle().clone();
                solved.values.copy_from_slice(record.values());
                solved.check().is_ok()
            }
        }
}

/// The game of Simple Sudoku's grids: the givens, the `played` digits if there are any, and `marks`.
fn game(puzzle: &Record, played: Option<&Record>, marks: &Record) -> Option<Board> {
    let state = played.unwrap_or(puzzle);
    let (mut board, marked) = (puzzle.to_board(), marks.to_puzzle());
    (marked.has_marks() && puzzle.is_bare() && extends(marks, state)).then_some(())?;
    for (cell, &value) in marked.cells().zip(state.values()) {
        // A given's cell refuses both.
        _ = match crate::Digit::new(value) {
            None => board.set_marks(
                cell,
                (marked.get(cell).map(Into::into).or(marked.marks(cell))).unwrap_or_default(),
            ),
            digit => board.set(cell, digit),
        };
    }
    Some(board)
}
