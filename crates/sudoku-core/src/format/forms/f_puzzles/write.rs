//! Writes a board as f-puzzles JSON.

use alloc::{format, string::String, vec::Vec};

use serde_json::{Map, Value, json};

use super::grid::usual_region;
use super::keys::{HEADINGS, NEGATIVES, SWITCHES};
use crate::format::types::Record;
use crate::{Board, Candidates, Cell, House, Layout, Rule, Symbols};

/// The document on one line, or else the name of what it could not hold.
pub(super) fn to_json(record: &Record, symbols: Option<&Symbols>) -> Result<String, String> {
    let board = &*record.as_board();
    let puzzle = board.puzzle();
    let (layout, side) = (puzzle.layout(), puzzle.side());
    if let Some(rule) = puzzle.custom_rules().next() {
        return Err(format!("the custom rule {:?}", rule.name()));
    }
    let usual = Layout::new(side).unwrap_or_default();
    let cells = puzzle.cells().map(|cell| cell_object(board, &usual, cell));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    let mut document = Map::new();
    document.insert("grid".into(), cells.chunks(side).collect());
    for (key, text) in [
        ("title", record.title()),
        ("author", record.author()),
        ("ruleset", record.ruleset()),
    ] {
        if let Some(text) = text {
            document.insert(key.into(), text.into());
        }
    }
    if let Some(solution) = record.solution() {
        document.insert("solution".into(), solution.values().into());
    }
    if let Some(symbols) = symbols {
        let texts = Candidates::up_to(side)
            .iter()
            .map(|digit| symbols.text(digit));
        let note = format!("symbols: {}", Vec::from_iter(texts).join(" "));
        document.insert("cage".into(), json!([{ "cells": [], "value": note }]));
    }
    for rule in puzzle.rules() {
        if let Some((key, _)) = SWITCHES.iter().find(|(_, other)| other == rule) {
            document.insert((*key).into(), true.into());
            continue;
        }
        for (key, item) in [Some(item(rule, layout)?), drawing(rule)]
            .into_iter()
            .flatten()
        {
            if let Value::Array(items) = document.entry(key).or_insert(json!([])) {
                items.push(item);
            }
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

/// The name of the place `down` rows and `right` columns from `cell`, which may be off the grid.
fn name_near(cell: Cell, down: isize, right: isize) -> String {
    let row = (cell.row() + 1).saturating_add_signed(down);
    let column = (cell.column() + 1).saturating_add_signed(right);
    format!("R{row}C{column}")
}

fn name(cell: Cell) -> String {
    name_near(cell, 0, 0)
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(name).collect()
}

/// The key of the list that `rule` goes in, and its item there.
fn item(rule: &Rule, layout: &Layout) -> Result<(&'static str, Value), String> {
    if let Some((name, _)) = NEGATIVES.iter().find(|(_, other)| other == rule) {
        return Ok(("negative", (*name).into()));
    }
    let line = |cells| json!({"lines": [names(cells)]});
    let single = |&cell| json!({"cell": name(cell)});
    let group = |cells, value: Option<String>| match value {
        Some(value) => json!({"cells": names(cells), "value": value}),
        None => json!({"cells": names(cells)}),
    };
    let unless = |by: u8, plain| (by != plain).then(|| format!("{by}"));
    Ok(match rule {
        Rule::Region(cells) => ("extraregion", group(cells, None)),
        Rule::Cage { sum: Some(0), .. } => return Err("a killer cage with the sum 0".into()),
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
        Rule::Arrow { bulb, .. } if bulb.len() > 64 => {
            return Err("an arrow with more than 64 cells in its bulb".into());
        }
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
        _ => return Err(format!("the rule {:?}", rule.name())),
    })
}

/// A coloured line for a rule that the editor draws only with a script added.
fn drawing(rule: &Rule) -> Option<(&'static str, Value)> {
    let (cells, colour) = match rule {
        Rule::Renban(cells) => (cells, "#D98CE0"),
        Rule::Whispers { line, .. } => (line, "#6CCB70"),
        _ => return None,
    };
    let line =
        json!({"lines": [names(cells)], "outlineC": colour, "width": 0.3, "isNewConstraint": true});
    Some(("line", line))
}
