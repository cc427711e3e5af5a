//! The JSON of the f-puzzles editor, and the links that hold it packed.

mod extras;
mod grid;
mod keys;
mod link;
mod node;
mod rules;
mod write;

use alloc::{format, string::String};

use serde_json::Value;

use crate::Symbols;
use crate::format::types::{Format, LIMIT, ReadErrorKind as Fault, Record, WriteError};
use node::{Node, fault};

/// A parsed object or list takes a hundred times the room of its text, so their numbers have limits.
const MOST_PARTS: [(char, usize, &str); 2] = [('{', 1 << 16, "objects"), ('[', 1 << 18, "lists")];

/// What `json` has too many of, if anything.
fn excess(json: &str) -> Option<String> {
    let mut limits = MOST_PARTS.into_iter();
    let (_, most, parts) = limits.find(|&(start, most, _)| json.matches(start).count() > most)?;
    Some(format!("the JSON has more than {most} {parts}"))
}

/// Reads the payload that `text` starts with, and gives its length in bytes.
pub(crate) fn read_link(line: u64, text: &str) -> Result<(Record, usize), Fault> {
    let is_json = |json: &str| excess(json).is_some() || json.parse::<Value>().is_ok();
    let (json, length) = link::unpack(text, is_json)?;
    Ok((read_json(line, &json)?, length))
}

pub(crate) fn read_json(line: u64, text: &str) -> Result<Record, Fault> {
    if let Some(cause) = excess(text) {
        return Err(fault(cause));
    }
    let value: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => fault("the JSON is cut off".into()),
        false => fault(format!("{error} of the JSON")),
    })?;
    let root = Node::root(&value);
    let cells = grid::cells(&root)?;
    let mut puzzle = grid::regions(&cells)?;
    for key in root.keys()?.filter(|key| !extras::KEYS.contains(key)) {
        rules::add(&mut puzzle, key, &root.get(key))?;
    }
    extras::add(Record::at(line, grid::board(puzzle, &cells)?), &root)
}

/// Adds `record` to `out` on one line, as JSON or as a link, with any `symbols` in a note.
pub(crate) fn write(
    record: &Record,
    format: Format,
    symbols: Option<&Symbols>,
    out: &mut String,
) -> Result<(), WriteError> {
    let json =
        write::to_json(record, symbols).map_err(|what| WriteError::would_drop(format, what))?;
    if json.len() >= LIMIT || excess(&json).is_some() {
        return Err(WriteError::would_drop(
            format,
            "what is past the limit of a record",
        ));
    }
    *out += &match format {
        Format::Link => link::to_link(&json),
        _ => json,
    };
    out.push('\n');
    Ok(())
}
