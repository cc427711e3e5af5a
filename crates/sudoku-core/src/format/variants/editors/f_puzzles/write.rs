//! Writes a board as f-puzzles JSON.

use alloc::{format, string::String, vec::Vec};

use serde_json::{Map, Value, json};

use super::drawings;
use super::grid::usual_region;
use super::keys::{
    HEADINGS, NEGATIVES, OTHER_RULES, SWITCHES, key_of, name, name_near, name_outside, names,
    script_name,
};
use crate::format::types::Record;
use crate::{Board, Candidates, Cell, House, Layout, Rule, Symbols};

/// The document on one line, or else the name of what it could not hold. One that is `for_players`
/// has the rules in words, if the record has none of its own.
pub(in super::super) fn to_json(
    record: &Record,
    symbols: Option<&Symbols>,
    for_players: bool,
) -> Result<String, String> {
    let board = &*record.as_board();
    let puzzle = board.puzzle();
    let (layout, side) = (puzzle.layout(), puzzle.side());
    if let Some(rule) = puzzle.custom_rules().next() {
        return Err(format!("the custom rule {:?}", rule.name()));
    }
    let usual = Layout::new(side).unwrap_or_default();
    let cells = puzzle.cells().map(|cell| cell_object(board, &usual, cell));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    let mut document: Map<_, _> = (record
        .drawings()
        .and_then(|json| serde_json::from_str(json).ok()))
    .unwrap_or_default();
    let is_drawn_by_us = |rule: &Rule| needs_drawing(rule, layout);
    let needs_words = for_players && (puzzle.has_rules() || layout.is_jigsaw());
    let words = needs_words.then(|| drawings::ruleset(puzzle, &is_drawn_by_us));
    document.insert("grid".into(), cells.chunks(side).collect());
    for (key, text) in [
        ("title", record.title()),
        ("author", record.author()),
        ("ruleset", record.rules_text().or(words.as_deref())),
    ] {
        if let Some(text) = text {
            document.insert(key.into(), text.into());
        }
    }
    if let Some(solution) = record.solution() {
        document.insert("solution".into(), solution.values().into());
    }
    let mut items = Vec::from_iter(drawings::of_marks(puzzle).filter(|_| for_players));
    if let Some(symbols) = symbols {
        let texts = Candidates::up_to(side)
            .iter()
            .map(|digit| symbols.symbol(digit));
        let note = format!("symbols: {}", Vec::from_iter(texts).join(" "));
        items.push(("cage", json!({ "cells": [], "value": note })));
    }
    let mut lists = Vec::from_iter(
        items
            .into_iter()
            .map(|(key, item)| (String::from(key), item)),
    );
    for rule in puzzle.rules() {
        if let Some((key, _)) = SWITCHES.iter().find(|(_, other)| other == rule) {
            document.insert((*key).into(), true.into());
            continue;
        }
        let own = item(rule, layout)
            .map(|(key, item)| (key.into(), item))
            .or_else(|| script_item(rule, layout));
        lists.push(own.unwrap_or_else(|| (OTHER_RULES.into(), json!(rule))));
        if is_drawn_by_us(rule) {
            lists.extend(
                drawings::of_rule(puzzle, rule)
                    .into_iter()
                    .map(|(key, item)| (key.into(), item)),
            );
        }
    }
    for (key, item) in lists {
        if let Value::Array(items) = document.entry(key).or_insert(json!([])) {
            items.push(item);
        }
    }
    // `size` comes first, as in the editor: a payload is known by how that packs.
    let rest = format!("{}", Value::Object(document));
    Ok(format!("{{\"size\":{side},{}", &rest[1..]))
}

fn cell_object(board: &Board, usual: &Layout, cell: Cell) -> Result<Value, String> {
    let (puzzle, mut object) = (board.puzzle(), json!({}));
    if let Some(digit) = board.get(cell) {
        object["value"] = digit.get().into();
    }
    if puzzle.get(cell).is_some() {
        object["given"] = true.into();
    }
    let region = puzzle.layout().box_of(cell);
    if puzzle.layout() != usual && region != Some(usual_region(usual, cell)) {
        object["region"] = region.into();
    }
    if puzzle.marks(cell) == Some(Candidates::EMPTY) {
        return Err(format!("given pencil marks that leave {cell} no digit"));
    }
    for (key, marks) in [
        ("givenPencilMarks", puzzle.marks(cell).unwrap_or_default()),
        ("centerPencilMarks", board.marks(cell)),
        ("cornerPencilMarks", board.corner_marks(cell)),
    ] {
        if !marks.is_empty() {
            object[key] = marks.iter().map(|digit| digit.get()).collect();
        }
    }
    Ok(object)
}

/// The key of the list that `rule` goes in, and its item there, if it has one.
fn item(rule: &Rule, layout: &Layout) -> Option<(&'static str, Value)> {
    if let Some((name, _)) = NEGATIVES.iter().find(|(_, other)| other == rule) {
        return Some(("negative", (*name).into()));
    }
    let line = |cells| json!({"lines": [names(cells)]});
    let single = |&cell| json!({"cell": name(cell)});
    let group = |cells, value: Option<String>| match value {
        Some(value) => json!({"cells": names(cells), "value": value}),
        None => json!({"cells": names(cells)}),
    };
    let unless = |by: u8, plain| (by != plain).then(|| format!("{by}"));
    Some(match rule {
        Rule::Region(cells) => ("extraregion", group(cells, None)),
        // These would be read as clues with no number.
        Rule::Cage { sum: Some(0), .. } | Rule::LittleKiller { sum: 0, .. } => return None,
        Rule::Cage { cells, sum } => ("killercage", group(cells, sum.map(|sum| format!("{sum}")))),
        Rule::LittleKiller {
            first,
            heading,
            sum,
        } => {
            let (down, right) = heading.offset();
            let direction = HEADINGS.iter().find(|(_, other)| other == heading);
            let item = json!({
                "cell": name_near(*first, -down, -right),
                "cells": names(&rule.cells(layout)),
                "direction": direction.map(|(name, _)| name),
                "value": format!("{sum}"),
            });
            ("littlekillersum", item)
        }
        Rule::Sandwich { line, sum } => {
            let (down, right) = if matches!(line, House::Row(_)) {
                (0, -1)
            } else {
                (-1, 0)
            };
            let cell = name_near(rule.cells(layout)[0], down, right);
            (
                "sandwichsum",
                json!({"cell": cell, "value": format!("{sum}")}),
            )
        }
        Rule::Arrow { bulb, .. } if bulb.len() > 64 => return None,
        Rule::Arrow { bulb, shaft } => {
            let distance = |cell: &&Cell| {
                cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
            };
            let start = bulb.iter().min_by_key(distance);
            let line: Vec<_> = start.into_iter().chain(shaft).copied().collect();
            (
                "arrow",
                json!({"cells": names(bulb), "lines": [names(&line)]}),
            )
        }
        Rule::Thermometer(cells) => ("thermometer", line(cells)),
        Rule::Palindrome(cells) => ("palindrome", line(cells)),
        Rule::Renban(cells) => ("renban", line(cells)),
        Rule::Between(cells) => ("betweenline", line(cells)),
        Rule::Whispers { line: cells, gap } => {
            let mut item = line(cells);
            if let Some(gap) = unless(*gap, layout.side().div_ceil(2) as u8) {
                item["value"] = gap.into();
            }
            ("whispers", item)
        }
        Rule::Difference { cells, by } => ("difference", group(cells, unless(*by, 1))),
        Rule::Ratio { cells, by } => ("ratio", group(cells, unless(*by, 2))),
        Rule::X(cells) => ("xv", group(cells, Some("X".into()))),
        Rule::V(cells) => ("xv", group(cells, Some("V".into()))),
        Rule::Odd(cell) => ("odd", single(cell)),
        Rule::Even(cell) => ("even", single(cell)),
        Rule::Minimum(cell) => ("minimum", single(cell)),
        Rule::Maximum(cell) => ("maximum", single(cell)),
        Rule::Quadruple { cells, digits } => {
            let values: Vec<_> = digits.iter().map(|digit| digit.get()).collect();
            (
                "quadruple",
                json!({"cells": names(cells), "values": values}),
            )
        }
        Rule::Clones(pairs) => {
            let half = |side: usize| pairs.iter().map(|pair| name(pair[side])).collect::<Value>();
            ("clone", json!({"cells": half(0), "cloneCells": half(1)}))
        }
        Rule::DigitalRoot { cells, root } => ("cage", group(cells, Some(format!("DR{root}")))),
        Rule::Lockout { line: cells, gap } if usize::from(*gap) == layout.side() / 2 => {
            ("lockout", line(cells))
        }
        _ => return None,
    })
}

/// The same for a rule of the userscript.
fn script_item(rule: &Rule, layout: &Layout) -> Option<(String, Value)> {
    let key = key_of(script_name(rule, layout.side())?);
    let item = match *rule {
        Rule::Outside { from, value, .. } => {
            json!({"cell": name_outside(from, layout.side()), "value": format!("{value}")})
        }
        Rule::Indexer(cell, _) => json!({"cells": [name(cell)]}),
        _ => json!({"lines": [names(&rule.cells(layout))]}),
    };
    Some((key, item))
}

/// Whether the editor has no drawing of its own for the rule.
fn needs_drawing(rule: &Rule, layout: &Layout) -> bool {
    item(rule, layout).is_none_or(|(key, _)| ["renban", "whispers", "lockout"].contains(&key))
}
