//! The JSON of two editors, f-puzzles and SudokuMaker, and the links that hold it packed.

mod f_puzzles;
mod link;
mod node;
mod sudoku_maker;

use alloc::{format, string::String};

use serde_json::Value;

use crate::format::types::{Format, LIMIT, ReadErrorKind as Fault, Record, Warning, WriteError};
use crate::{Budget, Symbols};
pub(crate) use f_puzzles::HISTORY_KEY;
use node::Node;

/// A parsed object or list takes a hundred times the room of its text, so their numbers have limits.
const MOST_PARTS: [(char, usize, &str); 2] = [('{', 1 << 16, "objects"), ('[', 1 << 18, "lists")];

/// How far to look for a solution besides the stored one. Where a rule is missing, one soon turns up.
const SEARCH_NODES: u64 = 20_000;
const LONGEST_SEARCHED_SIDE: usize = 16;

/// What `json` has too many of, if anything.
fn excess(json: &str) -> Option<String> {
    let mut limits = MOST_PARTS.into_iter();
    let (_, most, parts) = limits.find(|&(start, most, _)| json.matches(start).count() > most)?;
    Some(format!("the JSON has more than {most} {parts}"))
}

/// Reads the payload that `text` starts with, and gives its length in bytes.
pub(crate) fn read_link(line: u64, text: &str) -> Result<(Record, usize), Fault> {
    let is_json = |json: &str| excess(json).is_some() || json.parse::<Value>().is_ok();
    // This is how `{"formatVersion"` packs.
    let editor = if text.starts_with("N4IgZg") {
        "SudokuMaker"
    } else {
        "f-puzzles"
    };
    let (json, length) =
        link::unpack(text, is_json).map_err(|cause| Fault::malformed(editor, cause))?;
    Ok((read_json(line, &json)?, length))
}

pub(crate) fn read_json(line: u64, text: &str) -> Result<Record, Fault> {
    let is_sudoku_maker = text.contains("\"formatVersion\"");
    let editor = if is_sudoku_maker {
        "SudokuMaker"
    } else {
        "f-puzzles"
    };
    if let Some(cause) = excess(text) {
        return Err(Fault::malformed(editor, cause));
    }
    let value: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Fault::malformed(editor, "the JSON is cut off"),
        false => Fault::malformed(editor, format!("{error} of the JSON")),
    })?;
    let read = if is_sudoku_maker {
        sudoku_maker::read
    } else {
        f_puzzles::read
    };
    read(line, &Node::root(&value, editor)).map(with_solution_checked)
}

/// Warns if the rules that were read do not single out the stored solution.
fn with_solution_checked(record: Record) -> Record {
    let Some(solution) = record.solution() else {
        return record;
    };
    let (puzzle, values) = (record.to_puzzle(), solution.values());
    let mut solved = puzzle.clone();
    solved.values = values.into();
    let keeps_givens = puzzle
        .values()
        .iter()
        .zip(values)
        .all(|(&given, &digit)| given == 0 || given == digit);
    let has_others = || {
        let solver = (puzzle.solver()).budget(&Budget::unlimited().nodes(SEARCH_NODES));
        (solver.solutions().map_while(Result::ok)).any(|other| other != *solution)
    };
    if !keeps_givens || solved.check().is_err() {
        record.with_warning(Warning::WrongSolution)
    } else if puzzle.side() <= LONGEST_SEARCHED_SIDE && has_others() {
        record.with_warning(Warning::OtherSolutions)
    } else {
        record
    }
}

/// Adds `record` to `out` on one line, as f-puzzles JSON or as a link, with any `symbols` in a note.
pub(crate) fn write(
    record: &Record,
    format: Format,
    symbols: Option<&Symbols>,
    out: &mut String,
) -> Result<(), WriteError> {
    let json = f_puzzles::to_json(record, symbols, format == Format::Link)
        .map_err(|what| WriteError::would_drop(format, what))?;
    let json = within_limits(json, format)?;
    *out += &match format {
        Format::Link => link::to_link(&json),
        _ => json,
    };
    out.push('\n');
    Ok(())
}

/// The JSON that [`write`] made of a board, with the history of its game.
pub(crate) fn with_history(
    board: &str,
    history: &impl serde::Serialize,
) -> Result<String, WriteError> {
    let members = board.trim_end().strip_suffix('}').unwrap_or(board);
    let history = serde_json::to_string(history).expect("every key is a string");
    let json = format!("{members},\"{HISTORY_KEY}\":{history}}}\n");
    within_limits(json, Format::FPuzzles)
}

/// Refuses to write what could not be read again.
fn within_limits(json: String, format: Format) -> Result<String, WriteError> {
    match json.len() < LIMIT && excess(&json).is_none() {
        true => Ok(json),
        false => Err(WriteError::would_drop(
            format,
            "what is past the limit of a record",
        )),
    }
}
