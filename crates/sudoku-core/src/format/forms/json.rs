//! Finds where a JSON object ends, however many lines it takes, and whether it is an editor's.

use alloc::{string::String, vec::Vec};

use super::encoded;
use crate::format::text::line::Line;
use crate::format::types::{Format, LIMIT, Outcome, ReadErrorKind};
use crate::format::variants::editors;

/// Objects that are being read. Several may follow each other on a line.
#[derive(Debug, Default)]
pub(crate) struct Json {
    /// What stands before the opening brace on its line.
    before: Line,
    /// From the opening brace on, and cut short once it is past the limit.
    text: String,
    /// The braces that are open.
    depth: usize,
    /// The last byte that is not a space.
    last: u8,
    is_named: bool,
}

/// Whether `json` is f-puzzles' or SudokuMaker's, whole or damaged. Any other JSON may hold plain puzzles.
fn is_of_editor(json: &str) -> bool {
    let json = json.replace(char::is_whitespace, "");
    let marks = [
        r#""grid":[[{"#,
        r#""R1C"#,
        r#""given":true"#,
        r#""cloneCells""#,
        r#""formatVersion""#,
    ];
    let has_no_cells = json
        .matches(|c: char| c == '.' || c.is_ascii_digit())
        .count()
        < 16;
    marks.iter().any(|mark| json.contains(mark)) || (json.contains(r#""size""#) && has_no_cells)
}

impl Json {
    /// The object that `line` opens.
    pub(crate) fn open(line: &Line, format: Format) -> Option<Self> {
        let (text, is_named) = (
            line.text.trim(),
            matches!(format, Format::FPuzzles | Format::SudokuMaker),
        );
        let inside = text[text.find('{')? + 1..].trim_start();
        let is_object = inside.is_empty() || inside.starts_with('"');
        let is_meant = text.starts_with(['{', '[']) || is_named || is_of_editor(text);
        (is_object && is_meant && !text.starts_with(['#', '%', '/'])).then(|| Self {
            is_named,
            ..Self::default()
        })
    }

    /// Whether `line` starts another record, so that this object was cut off.
    pub(crate) fn is_interrupted_by(&self, line: &str) -> bool {
        let word = line.bytes().take_while(|b| !b" \t,\"{}[]".contains(b));
        let is_object = line.starts_with('{')
            && (line.contains("\"grid\"")
                || line.contains("\"formatVersion\"")
                || !b"[,:".contains(&self.last));
        is_object || word.count() >= 9
    }

    /// Takes a line, and says whether more must follow. Records go to `out`, and the lines of any
    /// other object to `others`.
    pub(crate) fn push(
        &mut self,
        line: &Line,
        out: &mut Vec<Outcome>,
        others: &mut Vec<Line>,
    ) -> bool {
        let mut rest = &*line.text;
        loop {
            if self.depth == 0 {
                let (before, object) = rest.split_at(rest.find('{').unwrap_or(0));
                (self.before, rest) = (line.with(before), object);
                self.text.clear();
            }
            let (inside, after) = rest.split_at(self.length_inside(rest));
            let was_short = self.text.len() <= LIMIT;
            if was_short {
                self.text.extend([inside, "\n"]);
            }
            let is_too_long = was_short && self.text.len() > LIMIT;
            if self.depth > 0 && !(is_too_long && self.is_other()) {
                return true;
            }
            rest = after.trim_start_matches([',', ' ', '\t']);
            let is_last = !rest.starts_with('{');
            self.finish(if is_last { after } else { "" }, out, others);
            if is_last {
                return false;
            }
        }
    }

    fn is_other(&self) -> bool {
        let has_cells = self
            .text
            .matches(|c: char| c == '.' || c.is_ascii_digit())
            .count()
            >= 81;
        !is_of_editor(&self.text) && (has_cells || !self.is_named)
    }

    /// Ends the object, which `after` follows on its line.
    pub(crate) fn finish(&mut self, after: &str, out: &mut Vec<Outcome>, others: &mut Vec<Line>) {
        let Line {
            number,
            text: before,
            ..
        } = &self.before;
        if self.is_other() {
            let text = [before, self.text.trim_end_matches('\n'), after].concat();
            return others.extend(
                (*number..)
                    .zip(text.lines())
                    .map(|(at, text)| Line::new(at, text)),
            );
        }
        let record = match self.text.len() {
            0..=LIMIT => editors::read_json(*number, &self.text),
            _ => Err(ReadErrorKind::TooLong),
        };
        let (before, after) = (before.trim_end_matches('['), after.trim_start_matches(']'));
        let record = record.map(|record| encoded::with_fields(record, before, after));
        out.push(record.map_err(|kind| self.before.error(kind)));
    }

    /// Follows the braces of `line` up to the one that ends the object. No string spans lines.
    fn length_inside(&mut self, line: &str) -> usize {
        let (mut in_string, mut escaped) = (false, false);
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                self.last = byte;
            }
            if self.depth == 0 && byte == b'}' {
                return at + 1;
            }
        }
        line.len()
    }
}
