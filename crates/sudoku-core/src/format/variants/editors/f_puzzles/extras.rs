//! What f-puzzles JSON holds besides cells and rules: its text, its solution and its drawings.

use alloc::{format, string::String, vec::Vec};

use serde_json::{Map, Value};

use super::super::node::Node;
use super::drawings::MARKS;
use super::keys::HISTORY_KEY;
use super::keys::{key_of, script_name};
use super::rules::digital_root;
use crate::format::types::{ReadErrorKind as Fault, Record, Warning};
use crate::{Digit, Solution, Symbols};

/// The keys that are not rules. The drawings come first.
#[rustfmt::skip]
pub(super) const KEYS: [&str; 20] = [
    "line", "cage", "circle", "rectangle", "text",
    "size", "grid", "title", "author", "ruleset", "solution", "metadata", "successMessage",
    "fogofwar", "foglight", "triggereffect",
    "highlightConflicts", "disabledlogic", "truecandidatesoptions", HISTORY_KEY,
];

pub(super) fn add(mut record: Record, root: &Node) -> Result<Record, Fault> {
    let side = record.values().len().isqrt();
    let items = |key| Vec::from_iter(root.get(key).items().into_iter().flatten());
    let cages = items("cage");
    // SudokuPad keeps notes in `metadata`, and in cages with a value such as `title: Foo`.
    let note = |name: &str| {
        let mut notes = cages.iter().filter_map(cage_note);
        let caged = notes.find_map(|(key, text)| (key == name).then_some(text));
        caged.unwrap_or(root.get("metadata").get(name).text().unwrap_or(""))
    };
    let text =
        |key, name| (root.get(key).text()).map(|own| if own.is_empty() { note(name) } else { own });
    record = (record.with_title(text("title", "title")?))
        .with_author(text("author", "author")?)
        .with_rules_text(text("ruleset", "rules")?);

    // A solution is no rule, so one that is not a filled grid is passed over.
    let written = text("solution", "solution")
        .ok()
        .map(|text| digits(text, side));
    let solution = written.or_else(|| root.get("solution").digits(side).ok());
    if let Some(digits) = solution.filter(|digits| digits.len() == side * side) {
        record = record.with_solution(Solution::new(digits.into_iter().map(Digit::get)));
    }
    if let Some(symbols) = symbols(note("symbols"), side) {
        let mut board = record.to_board();
        board.set_symbols(Some(symbols));
        record = record.with_board(board);
    }
    Ok(with_drawings(record, root))
}

/// Keeps the fog, and the drawings that stand for no rule that was read. Those may be rules themselves.
fn with_drawings(record: Record, root: &Node) -> Record {
    let puzzle = record.to_puzzle();
    let items = |key| Vec::from_iter(root.get(key).items().into_iter().flatten());
    let names = puzzle
        .rules()
        .flat_map(|rule| [Some(rule.name()), script_name(rule, puzzle.side())]);
    let mut sources = Vec::new();
    for source in names.flatten().chain([MARKS]).map(key_of) {
        sources.extend((!sources.contains(&source)).then_some(source));
    }
    // Older scripts did not say which rule a line came from, or did not mark it at all.
    let keys = [
        "renban",
        "whispers",
        "entropicline",
        "regionsumline",
        "slowthermometer",
        "lockout",
    ];
    let lines = Vec::from_iter(keys.into_iter().flat_map(items).take(1000));
    let is_read = |drawing: &Node| {
        let source = key_of(drawing.get("fromConstraint").text().unwrap_or(""));
        sources.contains(&source)
            || !source.is_empty() && !root.get(&source).is_off()
            || drawing.has("isNewConstraint")
            || lines
                .iter()
                .any(|line| line.get("lines").is_like(&drawing.get("lines")))
            || digital_root(drawing).is_some()
            || cage_note(drawing).is_some()
    };
    let is_fog = |drawing: &Node| {
        let value = drawing.get("value").text().unwrap_or("");
        ["FOW", "FOGLIGHT"]
            .iter()
            .any(|fog| fog.eq_ignore_ascii_case(value))
    };
    let (mut kept, mut may_be_rule) = (Map::new(), false);
    for key in KEYS[..5]
        .iter()
        .chain(&["fogofwar", "foglight", "triggereffect"])
    {
        let others = Vec::from_iter(items(key).into_iter().filter(|drawing| !is_read(drawing)));
        may_be_rule |= KEYS[..5].contains(key) && !others.iter().all(is_fog);
        if !others.is_empty() {
            kept.insert(
                (*key).into(),
                others
                    .iter()
                    .map(|drawing| drawing.value().clone())
                    .collect(),
            );
        }
    }
    let record = if may_be_rule {
        record.with_warning(Warning::DrawnRule)
    } else {
        record
    };
    if kept.is_empty() {
        record
    } else {
        record.with_drawings(format!("{}", Value::Object(kept)))
    }
}

fn cage_note<'a>(cage: &Node<'a>) -> Option<(&'a str, &'a str)> {
    let (name, text) = cage.get("value").text().ok()?.split_once(':')?;
    (name.starts_with(char::is_alphabetic) && !name.contains(' ')).then_some((name, text.trim()))
}

/// A solution as text: a symbol for each cell, or else numbers with something between them.
fn digits(text: &str, side: usize) -> Vec<Digit> {
    let values: Vec<_> = match text.len() == side * side {
        true => text.chars().map(|symbol| symbol.to_digit(36)).collect(),
        false => text.split([',', ' ']).map(|n| n.parse().ok()).collect(),
    };
    let in_range = values.into_iter().flatten().filter(|&v| v as usize <= side);
    in_range
        .filter_map(|value| Digit::new(value as u8))
        .collect()
}

/// The symbols that `Board::save` listed.
fn symbols(text: &str, side: usize) -> Option<Symbols> {
    let words = Vec::from_iter(text.split_whitespace());
    let characters = String::from_iter(words.iter().copied());
    (words.len() == side).then(|| match words[0] {
        _ if characters.chars().count() == side => Symbols::of(characters.chars()),
        "0" => Symbols::NUMBERS_FROM_ZERO,
        _ => Symbols::NUMBERS,
    })
}
