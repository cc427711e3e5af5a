//! What f-puzzles JSON holds besides cells and rules: its text, its solution and its drawings.

use alloc::{string::String, vec::Vec};

use super::node::Node;
use crate::format::types::{ReadErrorKind as Fault, Record, Warning};
use crate::{Digit, Solution, Symbols};

/// The keys that are not rules. The drawings come first.
#[rustfmt::skip]
pub(super) const KEYS: [&str; 19] = [
    "line", "cage", "circle", "rectangle", "text",
    "size", "grid", "title", "author", "ruleset", "solution", "metadata", "successMessage",
    "fogofwar", "foglight", "triggereffect",
    "highlightConflicts", "disabledlogic", "truecandidatesoptions",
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
        .with_ruleset(text("ruleset", "rules")?);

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

    let lines = Vec::from_iter(["renban", "whispers"].into_iter().flat_map(items));
    let is_known = |drawing: &Node| {
        let value = drawing.get("value").text().unwrap_or("");
        drawing.has("fromConstraint")
            || drawing.has("isNewConstraint")
            || (lines.iter().take(1000))
                .any(|line| line.get("lines").is_like(&drawing.get("lines")))
            || ["FOW", "FOGLIGHT"]
                .iter()
                .any(|fog| fog.eq_ignore_ascii_case(value))
            || cage_note(drawing).is_some()
    };
    if KEYS[..5]
        .iter()
        .copied()
        .flat_map(items)
        .any(|drawing| !is_known(&drawing))
    {
        record = record.with_warning(Warning::DrawnRule);
    }
    let is_unsorted = |arrow: &Node| arrow.get("cells").cells(side).is_ok_and(|c| !c.is_sorted());
    if items("arrow").iter().any(is_unsorted) {
        record = record.with_warning(Warning::PillOrder);
    }
    Ok(record)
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
