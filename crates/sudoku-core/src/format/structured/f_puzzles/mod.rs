//! The JSON of the f-puzzles editor, and the links that hold it packed.

mod grid;
mod link;
mod node;
mod rules;
mod write;

use alloc::{format, string::String, vec::Vec};

use serde_json::Value;

use super::{Fault, malformed};
use crate::format::{Format, Record, WriteError};
use crate::rule::{Diagonal, Heading};
use crate::{Rule, Solution};
use node::Node;

/// The keys of drawings and of the editor's settings.
const NOT_RULES: [&str; 9] = [
    "line",
    "cage",
    "circle",
    "rectangle",
    "text",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// The rules that a key switches on.
const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The rules that `negative` lists.
const NEGATIVES: [(&str, Rule); 2] = [("ratio", Rule::NegativeRatio), ("xv", Rule::NegativeXv)];

const HEADINGS: [(&str, Heading); 4] = [
    ("UL", Heading::UpLeft),
    ("UR", Heading::UpRight),
    ("DL", Heading::DownLeft),
    ("DR", Heading::DownRight),
];

/// A parsed object or list takes a hundred times the room of its text, so their numbers have limits.
const MOST_PARTS: [(char, usize, &str); 2] = [('{', 1 << 16, "objects"), ('[', 1 << 18, "lists")];

/// What `json` has too many of, if anything.
fn excess(json: &str) -> Option<String> {
    let mut limits = MOST_PARTS.into_iter();
    let (_, most, parts) = limits.find(|&(start, most, _)| json.matches(start).count() > most)?;
    Some(format!("the JSON has more than {most} {parts}"))
}

fn fault(cause: String) -> Fault {
    malformed("f-puzzles", cause)
}

/// Reads the payload that `text` starts with, and gives its length in bytes.
pub(super) fn read_link(line: u64, text: &str) -> Result<(Record, usize), Fault> {
    let (json, length) = link::unpack(text)?;
    Ok((read_json(line, &json)?, length))
}

pub(super) fn read_json(line: u64, text: &str) -> Result<Record, Fault> {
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
    for key in root.keys()? {
        let is_read = matches!(key, "size" | "grid" | "title" | "author" | "ruleset");
        if !is_read && !NOT_RULES.contains(&key) {
            rules::add(&mut puzzle, key, &root.get(key))?;
        }
    }
    let solution = solution(&root.get("solution"), puzzle.side());
    let record = Record::at(line, grid::board(puzzle, &cells)?)
        .with_title(root.get("title").text()?)
        .with_author(root.get("author").text()?)
        .with_ruleset(root.get("ruleset").text()?);
    Ok(solution.into_iter().fold(record, Record::with_solution))
}

/// The stored solution, if it is a filled grid. It is no rule, so anything else is passed over.
fn solution(node: &Node, side: usize) -> Option<Solution> {
    let digits: Vec<_> = node.digits(side).ok()?;
    (digits.len() == side * side).then(|| Solution::new(digits.iter().map(|digit| digit.get())))
}

/// Adds `record` to `out` on one line, as JSON or as a link.
pub(in crate::format) fn write(
    record: &Record,
    format: Format,
    out: &mut String,
) -> Result<(), WriteError> {
    let json = write::to_json(record).map_err(|what| WriteError::would_drop(format, what))?;
    if json.len() >= super::LIMIT || excess(&json).is_some() {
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
