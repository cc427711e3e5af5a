//! OpenSudoku's XML, a game at a time: collections (version 1) and exported folders (versions 2 and 3).

use alloc::{format, string::String, vec::Vec};

use quick_xml::events::{BytesStart, Event};

use crate::format::types::{LIMIT, Outcome, ReadError, ReadErrorKind as Fault, Record};
use crate::{Board, Candidates, Digit, Layout, Puzzle};

/// A tag that is still open after this many bytes has lost its end.
const LONGEST_TAG: usize = 16 << 10;

fn fault(cause: String) -> Fault {
    Fault::malformed("OpenSudoku", cause)
}

/// A document that is being read.
#[derive(Debug, Default)]
pub(crate) struct Xml {
    /// Markup whose end has not come yet.
    pending: String,
    /// The line that `pending` starts on.
    line: u64,
    root: Root,
    /// The text since the last tag.
    text: String,
    title: String,
    author: String,
}

#[derive(Debug, Default, PartialEq)]
enum Root {
    #[default]
    Awaited,
    Open,
    /// Of another kind of document, which has been reported.
    Other(String),
    Closed,
}

impl Xml {
    /// Takes a line, adds the games that are ready to `out`, and says whether more must follow.
    pub(crate) fn push(&mut self, number: u64, line: &str, out: &mut Vec<Outcome>) -> bool {
        if self.pending.is_empty() {
            self.line = number;
        }
        self.pending.extend([line, "\n"]);
        let (end, limit) = match &self.pending {
            markup if markup.starts_with("<!--") => ("-->", LIMIT),
            markup if markup.starts_with("<![") => ("]]>", LIMIT),
            _ => (">", LONGEST_TAG),
        };
        if line.contains(end) || self.line == number || self.pending.len() > limit {
            self.read_pending(out);
        }
        self.root != Root::Closed || !self.pending.is_empty()
    }

    /// The input has ended inside the document.
    pub(crate) fn cut_off(self, out: &mut Vec<Outcome>) {
        if !matches!(self.root, Root::Other(_)) {
            let cause = "the XML is cut off before </opensudoku>".into();
            out.push(Err(ReadError::new(self.line, fault(cause))));
        }
    }

    fn read_pending(&mut self, out: &mut Vec<Outcome>) {
        let pending = core::mem::take(&mut self.pending);
        let mut rest = pending.as_str();
        while !rest.is_empty() {
            let Some((length, result)) = self.read_piece(rest) else {
                self.pending = rest.into();
                return;
            };
            let result = result.map_err(|kind| ReadError::new(self.line, kind));
            out.extend(result.transpose());
            self.line += rest[..length].matches('\n').count() as u64;
            rest = &rest[length..];
        }
        // The last line break has been counted, and no line may follow it.
        self.line -= 1;
    }

    /// Reads the text or the markup that `rest` starts with, and gives its length, unless its end
    /// is still to come.
    fn read_piece(&mut self, rest: &str) -> Option<(usize, Result<Option<Record>, Fault>)> {
        let next_tag = rest.bytes().skip(1).position(|byte| byte == b'<');
        let next_tag = next_tag.map(|at| at + 1);
        if !rest.starts_with('<') {
            let text = &rest[..next_tag.unwrap_or(rest.len())];
            self.add_text(&quick_xml::escape::unescape(text).unwrap_or(text.into()));
            return Some((text.len(), Ok(None)));
        }
        // No tag holds a `<`, so one with a lost quote does not swallow the next.
        let is_tag = !rest.starts_with("<!--") && !rest.starts_with("<![");
        let end = next_tag.filter(|_| is_tag);
        let markup = &rest[..end.unwrap_or(rest.len())];
        let mut reader = quick_xml::Reader::from_str(markup);
        reader.config_mut().allow_unmatched_ends = true;
        let event = match reader.read_event() {
            Ok(event) => event,
            Err(_) if end.is_none() && rest.len() <= if is_tag { LONGEST_TAG } else { LIMIT } => {
                return None;
            }
            Err(_) if matches!(self.root, Root::Other(_)) => return Some((markup.len(), Ok(None))),
            Err(error) => return Some((markup.len(), Err(fault(format!("{error}"))))),
        };
        let length = reader.buffer_position() as usize;
        let inside = markup[..length].trim_matches(['<', '/', '>']);
        let name = inside.split_whitespace().next().unwrap_or("");
        let result = match event {
            Event::Start(tag) => self.start(name, &tag),
            Event::Empty(tag) => {
                let result = self.start(name, &tag);
                self.end(name);
                result
            }
            Event::End(_) => {
                self.end(name);
                Ok(None)
            }
            Event::CData(_) => {
                self.add_text(&markup["<![CDATA[".len()..length - "]]>".len()]);
                Ok(None)
            }
            _ => Ok(None),
        };
        Some((length, result))
    }

    fn add_text(&mut self, text: &str) {
        if self.text.len() < LONGEST_TAG {
            self.text.push_str(text);
        }
    }

    fn start(&mut self, name: &str, tag: &BytesStart) -> Result<Option<Record>, Fault> {
        self.text.clear();
        match (&self.root, name) {
            (Root::Other(_), _) => {}
            (root, "opensudoku" | "opensudoku2") => {
                let was_open = *root == Root::Open;
                (self.root, self.title, self.author) = (Root::Open, String::new(), String::new());
                if was_open {
                    return Err(fault("the document before this one is cut off".into()));
                }
            }
            (Root::Awaited | Root::Closed, _) => {
                self.root = Root::Other(name.into());
                return Err(Fault::Unsupported("XML other than OpenSudoku's"));
            }
            (_, "folder") => self.title = attribute(tag, "name")?.unwrap_or_default(),
            (_, "game") => {
                let data = attribute(tag, "data")?.or(attribute(tag, "cells_data")?);
                let board = board(&data.ok_or_else(|| fault("a game has no data".into()))?)?;
                let record = Record::at(self.line, board).with_title(&self.title);
                let note = attribute(tag, "note")?.or(attribute(tag, "user_note")?);
                return Ok(Some(
                    record
                        .with_author(&self.author)
                        .with_comment(note.unwrap_or_default()),
                ));
            }
            // The words about a collection have no attributes.
            _ if tag.attributes().next().is_none() => {}
            _ => return Err(fault(format!("unknown element <{name:.40}>"))),
        }
        Ok(None)
    }

    fn end(&mut self, name: &str) {
        match (&self.root, name) {
            (Root::Other(root), _) if root == name => self.root = Root::Closed,
            (Root::Open, "opensudoku" | "opensudoku2") => self.root = Root::Closed,
            (Root::Open, "name") => self.title = self.text.trim().into(),
            (Root::Open, "author") => self.author = self.text.trim().into(),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Fault> {
    let found = (tag.try_get_attribute(name)).map_err(|error| fault(format!("{error}")))?;
    let Some(found) = found else { return Ok(None) };
    let value = found.normalized_value(quick_xml::XmlVersion::Implicit1_0);
    Ok(Some(
        value.map_err(|error| fault(format!("{error}")))?.into(),
    ))
}

/// Reads a game's data: 81 digits, or `version: n` and some fields for each cell.
fn board(data: &str) -> Result<Board, Fault> {
    if let Some(saved) = data.trim().strip_prefix("version:") {
        let (version, fields) =
            (saved.trim().split_once(char::is_whitespace)).unwrap_or((saved, ""));
        return saved_game(version.trim(), fields);
    }
    let value = |symbol: char| match symbol {
        '.' => Ok(0),
        '0'..='9' => Ok(symbol as u8 - b'0'),
        _ => Err(fault(format!("{symbol:?} in a game is not a digit"))),
    };
    let symbols = data.chars().filter(|symbol| !symbol.is_whitespace());
    let values = symbols.map(value).collect::<Result<Vec<_>, _>>()?;
    if values.len() != 81 {
        return Err(fault(format!(
            "found {} cells, but a game has 81",
            values.len()
        )));
    }
    Ok(Puzzle::from_values(Layout::CLASSIC, &values)?.into())
}

/// A cell is `digit|marks|editable|`. Version 4 puts corner marks before the centre marks, and
/// version 5 a colour after both.
fn saved_game(version: &str, fields: &str) -> Result<Board, Fault> {
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            return Err(fault(format!(
                "unknown version {version:.20} of a game's data"
            )));
        }
    };
    // Version 2 doubles some bars.
    let fields = fields
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty());
    let fields: Vec<_> = fields.collect();
    if fields.len() != 81 * width {
        let (found, expected) = (fields.len(), 81 * width);
        return Err(fault(format!(
            "found {found} fields, but a game has {expected}"
        )));
    }
    let digit = |text: &str| {
        text.parse()
            .ok()
            .filter(|&value| value <= 9)
            .map(Digit::new)
    };
    let marks = |text: &str| match (version, text) {
        (_, "-") => Some(Candidates::EMPTY),
        ("1", _) => text
            .split_terminator(',')
            .map(|mark| digit(mark)?)
            .collect(),
        _ => (text.parse().ok().filter(|&bits| bits < 1 << 9)).map(Candidates::from_bits),
    };
    let mut puzzle = Puzzle::new(Layout::CLASSIC);
    let mut played = Vec::new();
    for (cell, fields) in puzzle.cells().zip(fields.chunks(width)) {
        let wrong = |what: &str| fault(format!("cannot read the {what} of {cell}"));
        let digit = digit(fields[0]).ok_or_else(|| wrong("digit"))?;
        let (corner, centre) = if width > 3 {
            (fields[1], fields[2])
        } else {
            ("-", fields[1])
        };
        let (corner, centre) = marks(corner)
            .zip(marks(centre))
            .ok_or_else(|| wrong("marks"))?;
        match fields[width - 1] {
            "0" if digit.is_some() => puzzle.set(cell, digit)?,
            "0" | "1" => played.push((cell, digit, centre, corner)),
            _ => return Err(wrong("last field")),
        }
    }
    let mut board = Board::new(puzzle);
    for (cell, digit, centre, corner) in played {
        (board.set(cell, digit))
            .and(board.set_marks(cell, centre))
            .and(board.set_corner_marks(cell, corner))
            .map_err(|error| fault(format!("{error}")))?;
    }
    Ok(board)
}
