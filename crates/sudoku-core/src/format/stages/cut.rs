//! Cuts lines into blocks: a document that ends by its own syntax, a line that is a record, or the
//! rows between those.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use super::join::{Joiner, Part};
use super::recognise::{self, Recognised};
use super::rows::Rows;
use crate::format::characters::cell_count;
use crate::format::forms::list::{self, Lists, Piece};
use crate::format::forms::one_line::PUZZLE_LIKE;
use crate::format::forms::{classic, json::Json, open_sudoku::Xml, sdk::Section, table::Table};
use crate::format::text::line::Line;
use crate::format::text::row::{Row, Shape};
use crate::format::text::tidy;
use crate::format::types::{Options, Outcome, ReadErrorKind};
use crate::format::variants::iss;

/// The most lines of one row of a table, whose quoted fields may hold line breaks.
const MOST_QUOTED: usize = 100;

/// A block that has begun, and gets every line until its own syntax ends it.
#[derive(Debug)]
enum Document {
    Json(Json),
    Xml(Xml),
    Iss(iss::File),
    Section(Section),
    /// A row of the table that is still inside quotes.
    Quoted(Vec<Line>),
    /// Data that is not text. It has been reported.
    Binary,
}

#[derive(Debug, Default)]
pub(crate) struct Cutter {
    options: Options,
    /// With these options, a line of 81 digits is a record as it stands.
    is_wary: bool,
    document: Option<Box<Document>>,
    lists: Lists,
    table: Option<Table>,
    rows: Rows,
    pub(crate) joiner: Joiner,
}

impl Cutter {
    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.options);
        self.is_wary = !self.options.passes_classic();
    }

    /// Whether a bare classic puzzle on the next line would be the next record.
    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        !self.is_wary
            && self.document.is_none()
            && !self.lists.is_open()
            && self.rows.is_empty()
            && self.joiner.is_idle()
    }

    /// Whether such a puzzle with text beside it would be too.
    #[inline]
    pub(crate) fn is_idle_for_text(&self) -> bool {
        self.is_idle() && !self.table.as_ref().is_some_and(Table::has_captions)
    }

    pub(crate) fn emit(&mut self, outcome: Outcome, part: Part) {
        self.rows.read(true, &self.options, &mut self.joiner);
        self.joiner.push(outcome, part, &self.options);
    }

    /// No further line is at hand. A grid that has begun may belong to the last record, and so may
    /// one that has not, if the input `is_flowing`.
    pub(crate) fn pause(&mut self, is_flowing: bool) {
        self.rows.read(false, &self.options, &mut self.joiner);
        if !(self.rows.has_begun() || (is_flowing && self.joiner.holds_grid())) {
            self.joiner.pause(&self.options);
        }
    }

    pub(crate) fn end(&mut self) {
        self.close_document();
        self.unfold(None);
        self.rows.read(true, &self.options, &mut self.joiner);
        self.joiner.end(&self.options);
    }

    pub(crate) fn push(&mut self, number: u64, bytes: &[u8]) {
        if self.document.is_none() && !self.lists.is_open() && self.options.takes_classic() {
            if let Some(row) = Row::classic(number, bytes).filter(|_| self.options.takes_rows()) {
                self.table.take_if(|_| row.classic.is_some());
                return self.rows.push(row, &self.options, &mut self.joiner);
            }
            let is_bare = !self.is_wary && self.table.is_none() && self.joiner.sections.is_none();
            if let Some(record) = is_bare.then(|| classic::read(number, bytes)).flatten() {
                self.rows.read(true, &self.options, &mut self.joiner);
                self.joiner.headers = Default::default();
                return self.joiner.push(Ok(record), Part::Line, &self.options);
            }
        }
        let text = String::from_utf8_lossy(bytes);
        let line = Line::new(number, text.trim_start_matches('\u{feff}'));
        if self.is_interrupted_by(&line) {
            self.close_document();
        }
        if self.document.is_none() && self.open(&line) {
            return;
        }
        let (mut records, mut others) = (Vec::new(), Vec::new());
        let goes_on = match self.document.as_deref_mut() {
            None => return self.read_text(line),
            Some(Document::Binary) => true,
            Some(Document::Iss(file)) => return file.push(&line.text),
            Some(Document::Json(json)) => json.push(&line, &mut records, &mut others),
            Some(Document::Xml(xml)) => xml.push(number, &line.text, &mut records),
            Some(Document::Section(section)) => match section.push(&line) {
                true => true,
                false => return self.close_document(),
            },
            Some(Document::Quoted(lines)) => {
                lines.push(line);
                let text = Vec::from_iter(lines.iter().map(|line| &*line.text)).join("\n");
                let row = lines[0].with(text);
                let is_whole = self
                    .table
                    .as_mut()
                    .is_some_and(|t| t.fields(&row.text).is_some());
                others.extend(is_whole.then_some(row));
                !is_whole
            }
        };
        self.document.take_if(|_| !goes_on);
        self.take(records, others);
    }

    /// Whether the open document was cut off before `line`.
    fn is_interrupted_by(&self, line: &Line) -> bool {
        let is_record = || matches!(recognise::record(line, &self.options), Some(Ok(_)));
        match self.document.as_deref() {
            None | Some(Document::Xml(_)) => false,
            Some(Document::Json(json)) => json.is_interrupted_by(&line.text),
            Some(Document::Iss(file)) => file.is_interrupted_by(&line.text),
            Some(Document::Section(_)) => Section::is_interrupted_by(&line.text),
            Some(Document::Quoted(lines)) => {
                let is_row = line.text.matches('"').count().is_multiple_of(2) && is_record();
                is_row
                    || lines.len() >= MOST_QUOTED
                    || lines.iter().map(|line| line.text.len()).sum::<usize>() > 1 << 20
            }
            Some(Document::Binary) => {
                let is_row = || {
                    line.text.len() >= 9
                        && Row::new(line.clone(), &self.options).shape == Shape::Cells
                };
                line.text.is_ascii() && !line.text.contains('\0') && (is_record() || is_row())
            }
        }
    }

    /// Starts the document that `line` opens, if any, and says whether that has used up the line.
    fn open(&mut self, line: &Line) -> bool {
        let (text, options) = (line.text.trim(), &self.options);
        let has_quote = !text.matches('"').count().is_multiple_of(2);
        let (document, is_used) = if text.contains('\0') {
            let form = "binary data, or UTF-16 without a byte-order mark";
            self.emit(
                Err(line.error(ReadErrorKind::Unsupported(form))),
                Part::Whole,
            );
            (Document::Binary, true)
        } else if text.eq_ignore_ascii_case("[Puzzle]") {
            self.rows.read(true, options, &mut self.joiner);
            self.joiner.finish(options);
            self.joiner.sections = Some(line.number);
            return true;
        } else if let Some(section) = self.joiner.sections.and_then(|_| Section::open(line)) {
            self.rows.read(true, options, &mut self.joiner);
            (Document::Section(section), true)
        } else if has_quote
            && self
                .table
                .as_mut()
                .is_some_and(|table| table.fields(text).is_none())
        {
            (Document::Quoted(vec![line.clone()]), true)
        } else if let Some(outcome) = self.table_row(line) {
            // The text beside a puzzle in a table may look like anything.
            self.emit(outcome, Part::Whole);
            return true;
        } else if text.starts_with("<?xml") || text.starts_with("<opensudoku") {
            (Document::Xml(Xml::default()), false)
        } else if let Some(json) = Json::open(line, self.options.format) {
            (Document::Json(json), false)
        } else if let Some(file) = iss::File::open(line) {
            (Document::Iss(file), false)
        } else {
            return false;
        };
        self.document = Some(Box::new(document));
        is_used
    }

    fn table_row(&mut self, line: &Line) -> Option<Outcome> {
        (self.table.as_mut()?).row(line, |field| recognise::record(field, &self.options))
    }

    fn close_document(&mut self) {
        let (mut records, mut others) = (Vec::new(), Vec::new());
        match self.document.take().map(|document| *document) {
            None | Some(Document::Binary) => {}
            Some(Document::Json(mut json)) => json.finish("", &mut records, &mut others),
            Some(Document::Iss(file)) => records.push(file.finish()),
            Some(Document::Xml(xml)) => xml.cut_off(&mut records),
            Some(Document::Section(section)) => self.joiner.push_section(section, &self.options),
            Some(Document::Quoted(lines)) => others = lines,
        }
        self.take(records, others);
    }

    /// Takes the records of a document, and the lines that it turned out not to own.
    fn take(&mut self, records: Vec<Outcome>, others: Vec<Line>) {
        (records.into_iter()).for_each(|outcome| self.emit(outcome, Part::Whole));
        for line in others {
            match self.table_row(&line) {
                Some(outcome) => self.emit(outcome, Part::Whole),
                None => self.read_text(line),
            }
        }
    }

    /// Reads a line outside any document. Lists are unfolded first.
    fn read_text(&mut self, mut line: Line) {
        self.joiner.headers.offer(&line);
        if self.lists.is_open() && !self.lists.go_on_in(&line.text) {
            self.unfold(None);
        }
        line.text = tidy::without_tags(&line.text).unwrap_or(line.text);
        line.text = tidy::without_hashes(&line.text).unwrap_or(line.text);
        let is_code = !tidy::is_comment(&line.text);
        // A bracket after a whole puzzle is part of its comment.
        let is_after_puzzle = || {
            let before = line.with(line.text.split(list::OPENING).next().unwrap_or(""));
            matches!(recognise::record(&before, &self.options), Some(Ok(_)))
        };
        let opens = || list::is_unclosed(&line.text) && !is_after_puzzle();
        if is_code && (self.lists.is_open() || opens()) {
            return self.unfold(Some(&line));
        }
        let outcome = recognise::record(&line, &self.options);
        let is_puzzle = |text: &str| cell_count(text) >= PUZZLE_LIKE;
        let is_all =
            matches!(&outcome, Some(Ok(record)) if !record.comment().is_some_and(is_puzzle));
        if is_code && list::is_closed(&line.text, is_all) {
            return self.unfold(Some(&line));
        }
        self.read_line(line, outcome);
    }

    /// Gives `line` to the lists, or ends them.
    fn unfold(&mut self, line: Option<&Line>) {
        let mut lists = core::mem::take(&mut self.lists);
        let mut take = |piece| match piece {
            Piece::End => self.rows.read(true, &self.options, &mut self.joiner),
            Piece::Line(line) => {
                let outcome = recognise::record(&line, &self.options);
                self.read_line(line, outcome);
            }
            Piece::Fault(error) => self.emit(Err(error), Part::Whole),
            Piece::Code(line) => {
                if let Some(outcome) = recognise::record(&line, &self.options) {
                    self.emit(outcome, Part::Whole);
                }
            }
        };
        match line {
            Some(line) => lists.push(line, &mut take),
            None => lists.finish(&mut take),
        }
        self.lists = lists;
    }

    fn read_line(&mut self, line: Line, outcome: Option<Outcome>) {
        let part = if line.text.contains(':') {
            Part::Whole
        } else {
            Part::Line
        };
        match recognise::line(
            line,
            outcome,
            self.table.as_mut(),
            self.rows.last(),
            &self.options,
        ) {
            Recognised::Record(outcome) => self.emit(outcome, part),
            Recognised::Header(table) => {
                self.rows.read(true, &self.options, &mut self.joiner);
                self.table = Some(table);
            }
            Recognised::Row(row) => {
                self.table
                    .take_if(|_| row.shape == Shape::Cells && row.alone.is_none() && row.fits(9));
                self.rows.push(row, &self.options, &mut self.joiner);
            }
        }
    }
}
