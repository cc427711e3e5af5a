//! Sends each line to the routine that reads it, and gives out the records in order.

use alloc::string::String;

use super::any_row::{Row, has_empty_field};
use super::block::{self, Block, Replay};
use super::captions::{HeaderRuns, Table};
use super::classify::{Line, classify};
use super::document::Document;
use super::fields::Header;
use super::options::Options;
use super::previous::Previous;
use super::rows::{Queue, Rows};
use super::sections::{Role, Sections};
use super::{Format, ReadError, ReadErrorKind, Record, any_line, tokens};

#[derive(Debug, Default)]
pub(super) struct Records {
    pub(super) options: Options,
    /// Lines that may be a grid of another side, or of pencil marks. They come after `rows`.
    block: Block,
    table: Option<Table>,
    headers: HeaderRuns,
    rows: Rows,
    /// The last line that moved `rows` into `block`. A line does so only once, or lines that make no
    /// grid would pass between the two for ever.
    last_taken_back: u64,
    header: Option<Header>,
    /// The last lines were binary data, which has been reported.
    in_binary: bool,
    document: Option<Document>,
    sections: Sections,
    /// A number has stood as a title, so later ones are titles too.
    numbered: bool,
    ready: Queue,
    pub(super) previous: Previous,
    /// Something keeps a line of 81 digits from being a record as it stands.
    is_wary: bool,
}

impl Records {
    pub(super) fn configure(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.options);
        self.update_wariness();
    }

    fn update_wariness(&mut self) {
        self.is_wary = !self.options.passes_classic()
            || self.table.is_some()
            || self.previous.other_side().is_some()
            || self.sections.is_open();
    }

    /// Whether a bare puzzle on the next line would be the next record.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.rows.is_empty()
            && self.document.is_none()
            && !self.in_binary
            && self.block.is_empty()
            && !self.is_wary
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Result<Record, ReadError>> {
        loop {
            if self.sections.holds(self.ready.front()?) {
                return None;
            }
            let item = self.ready.pop_front()?;
            if let Some(item) = item.and_then(|record| self.settle(record)).transpose() {
                return Some(item.map_err(|error| self.after_error(error)));
            }
        }
    }

    /// Applies the options and the headers to a record, unless it is the solution of the last one.
    fn settle(&mut self, record: Record) -> Result<Option<Record>, ReadError> {
        let line = record.line();
        let here = |kind| ReadError::new(line, kind);
        let record = self.options.lay_out(record).map_err(here)?;
        let record = self.headers.attach(record);
        let is_admitted = self.previous.admit_any(&record);
        self.update_wariness();
        (is_admitted.then(|| self.options.add_variants(record).map_err(here))).transpose()
    }

    /// A wrong count is measured against the side that was asked for, or that the file has had.
    fn after_error(&mut self, error: ReadError) -> ReadError {
        let side = self.options.side().or(self.previous.other_side());
        self.previous = Previous::default();
        self.update_wariness();
        match (error.kind(), side) {
            (
                &ReadErrorKind::CellCount {
                    found,
                    expected: 81,
                },
                Some(side),
            ) if self.options.side().is_some()
                || found.abs_diff(side * side) < found.abs_diff(81) =>
            {
                ReadError::new(error.line(), ReadErrorKind::cells_of(side, found))
            }
            _ => error,
        }
    }

    /// The input has ended.
    pub(super) fn end(&mut self) {
        self.finish();
        if let Some(document) = self.document.take() {
            document.cut_off(&mut self.ready);
        }
        self.close_sections();
    }

    fn close_sections(&mut self) {
        self.sections.close(&mut self.ready);
        self.update_wariness();
    }

    /// Ends the grid in hand.
    fn finish(&mut self) {
        while !self.block.is_empty() {
            let mut replay = Replay::new();
            self.close_block(&mut replay);
            self.read_again(replay);
        }
        self.rows.finish(self.options.format, &mut self.ready);
    }

    pub(super) fn fail(&mut self, number: u64, kind: ReadErrorKind) {
        self.finish();
        if self
            .ready
            .back()
            .is_some_and(|item| self.sections.holds(item))
        {
            self.close_sections();
        }
        self.ready.push_back(Err(ReadError::new(number, kind)));
    }

    pub(super) fn push(&mut self, number: u64, bytes: &[u8]) {
        let line =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        let line = line.trim_start_matches('\u{feff}');
        let text = line.trim();
        if let Some(document) = self.document.take_if(|open| open.is_interrupted_by(line)) {
            document.cut_off(&mut self.ready);
        }
        if self.document.is_none() {
            // The text beside a puzzle in a table may look like anything.
            self.document = Document::open(text, self.options.format)
                .filter(|_| self.table_row(number, line).is_none());
            if self.document.is_some() {
                self.finish();
                self.close_sections();
            }
        }
        if let Some(document) = &mut self.document {
            if !document.push(number, line, &mut self.ready) {
                self.document = None;
            }
            return;
        }
        if self.passes_over(number, text) {
            return;
        }
        self.headers.offer(number, text);
        let mut replay = Replay::new();
        self.take(number, line, &mut replay);
        self.read_again(replay);
    }

    fn table_row(&self, number: u64, line: &str) -> Option<Record> {
        let read = |field: &str| match classify(number, field, None, &self.options) {
            Line::Whole(record) => record.ok(),
            _ => None,
        };
        self.table.as_ref()?.row(line, read)
    }

    fn classify(&self, number: u64, line: &str) -> Line {
        match self.table_row(number, line) {
            Some(record) => Line::Whole(Ok(record)),
            None => classify(number, line, self.header, &self.options),
        }
    }

    /// Gives a line to the block if it may belong to one, and else to the classic routines.
    fn take(&mut self, number: u64, line: &str, replay: &mut Replay) {
        let kind = self.classify(number, line);
        if self.block.is_empty() {
            if !self.start_block(number, line, &kind) {
                self.take_alone(number, line, kind);
            }
        } else if !self.block.offer(number, line, &kind, &self.options) {
            replay.push_front((number, line.into()));
            self.close_block(replay);
        } else if self.block.is_decided(&self.options) {
            self.close_block(replay);
        }
    }

    fn start_block(&mut self, number: u64, line: &str, kind: &Line) -> bool {
        let may_start = match kind {
            Line::Gap | Line::Rule | Line::Header(_) => false,
            Line::Row(row) if row.is_whole() && !self.options.takes_classic() => true,
            // Nine digits may be the candidates of a row of a smaller grid, or the givens of a
            // row of a larger table.
            Line::Row(row) if row.is_whole() => {
                !self.rows.in_grid()
                    && ((4..9).contains(&tokens::words(number, line).count())
                        || has_empty_field(line))
            }
            _ => line.contains(|c: char| c.is_alphanumeric() || c == '.'),
        };
        let is_on = block::is_used(self.options.format) && !self.in_binary;
        let row = (is_on && may_start).then(|| Row::new(number, line, &self.options));
        let Some(row) = row.flatten().filter(|row| row.starts(kind, &self.options)) else {
            return false;
        };
        // A grid of candidates may open with rows that are solved, and look like classic ones.
        let earlier = match self.rows.in_grid() {
            true if row.is_nine_marks() && number > self.last_taken_back => {
                self.last_taken_back = number;
                self.rows.take_open()
            }
            true => return false,
            false => alloc::vec::Vec::new(),
        };
        self.finish();
        for (number, line) in earlier {
            if let Some(mut row) = Row::new(number, &line, &self.options) {
                row.is_retyped = true;
                self.block.push(row, &Line::Title);
            }
        }
        self.block.push(row, kind);
        true
    }

    fn close_block(&mut self, replay: &mut Replay) {
        if !self.block.close(&self.options, &mut self.ready, replay)
            && let Some((number, line)) = replay.pop_front()
        {
            self.take_alone(number, &line, self.classify(number, &line));
        }
    }

    fn read_again(&mut self, mut replay: Replay) {
        while let Some((number, line)) = replay.pop_front() {
            self.take(number, &line, &mut replay);
        }
    }

    /// Deals with a line that is no part of a block.
    fn take_alone(&mut self, number: u64, whole_line: &str, line: Line) {
        let (format, text) = (self.options.format, whole_line.trim());
        if self.in_binary {
            let is_row =
                matches!(line, Line::Row(_)) && whole_line.len() >= 9 && whole_line.is_ascii();
            if !is_row && !matches!(line, Line::Whole(Ok(_))) {
                return;
            }
            self.in_binary = false;
        }
        match line {
            Line::Rule => self.rows.rule(),
            Line::Gap => self.rows.gap(format, &mut self.ready),
            Line::Number(row) if self.rows.in_grid() => {
                self.rows.push(row, format, &mut self.ready)
            }
            // Among puzzles that have no numbers, digits are the stump of a puzzle.
            Line::Number(_) if self.previous.is_some() && !self.numbered && is_stump(text) => {
                self.fail(number, ReadErrorKind::cell_count(text.len()));
            }
            Line::Number(_) => {
                self.numbered = true;
                self.finish();
            }
            Line::Title => self.finish(),
            Line::Header(header) => {
                self.finish();
                self.header = Some(header);
                self.table = Table::new(text, header.delimiter);
                self.update_wariness();
            }
            Line::Row(row) if !block::is_used(format) || !self.options.takes_classic() => {
                if let Some(kind) = row.into_fault() {
                    self.fail(number, kind);
                }
            }
            Line::Row(row) => self.rows.push(row, format, &mut self.ready),
            Line::Whole(Ok(record)) if format == Format::Grid => {
                self.fail(number, ReadErrorKind::row_length(record.values().len()));
            }
            Line::Whole(Ok(record)) if self.may_be_damaged(&record, text) => {
                let (found, side) = (record.values().len(), record.values().len().isqrt());
                let cause = alloc::format!(
                    "{}; if this is a {side}×{side} grid, set the option `size`",
                    ReadErrorKind::cell_count(found)
                );
                self.fail(number, ReadErrorKind::Invalid(cause));
            }
            Line::Whole(Ok(record)) => {
                self.finish();
                self.ready.push_back(Ok(record));
            }
            Line::Whole(Err(kind)) => self.fail(number, kind),
        }
    }

    fn may_be_damaged(&self, record: &Record, text: &str) -> bool {
        self.options.side().is_none()
            && !text.contains(':')
            && any_line::may_be_damaged(record, self.previous.is_classic())
    }

    /// Whether `text` belongs to a part of the file that holds no records.
    fn passes_over(&mut self, number: u64, text: &str) -> bool {
        if text.contains('\0') {
            if !core::mem::replace(&mut self.in_binary, true) {
                let form = "binary data, or UTF-16 without a byte-order mark";
                self.fail(number, ReadErrorKind::Unsupported(form));
            }
            return true;
        }
        let role = self.sections.offer(number, text, &mut self.ready);
        if role == Role::Name {
            self.finish();
            self.sections.enter(number, text, &mut self.ready);
        }
        self.update_wariness();
        role != Role::Outside
    }
}

fn is_stump(text: &str) -> bool {
    text.len() >= 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}
