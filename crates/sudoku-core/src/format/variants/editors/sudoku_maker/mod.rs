//! The JSON of the SudokuMaker editor, as its links and its saved files hold it.
//!
//! Its maker publishes no specification. The types are those that yusitnikov/puzzletv lists.

mod places;
mod rules;

use alloc::{format, vec::Vec};

use super::node::Node;
use crate::format::types::{ReadErrorKind as Fault, Record, Warning};
use crate::format::variants::regions::by_label;
use crate::{Board, Layout, Puzzle, Rule, Solution};

const REGIONS: u64 = 1;
const DRAWINGS: [(u64, &str); 3] = [(2000, "lines"), (2001, "cages"), (2002, "symbols")];
const ROWS_AND_COLUMNS: u64 = 2003;

pub(super) fn read(line: u64, root: &Node) -> Result<Record, Fault> {
    let document = root.get("puzzle");
    let list = document.get("constraints");
    let mut constraints = Vec::new();
    for constraint in list.items()? {
        let kind = constraint.get("type");
        if !constraint.get("disabled").is_true()? {
            constraints.push((
                kind.number()?
                    .ok_or_else(|| kind.expected("a whole number"))?,
                constraint,
            ));
        }
    }
    let of_kind = |wanted: u64| {
        constraints
            .iter()
            .filter(move |one| one.0 == wanted)
            .map(|one| &one.1)
    };
    let side = side(&document, of_kind(ROWS_AND_COLUMNS).next())?;
    let mut puzzle = regions(&Vec::from_iter(of_kind(REGIONS)), side)?;
    rules::add(&mut puzzle, &constraints)?;

    let cells = document.get("cells");
    let found = cells.items()?.len();
    if found > side * side {
        return Err(cells.fault(format!(
            "found {found} cells, but the grid has {}",
            side * side
        )));
    }
    let mut written = Vec::new();
    for (cell, node) in puzzle.cells().zip(cells.items()?) {
        if node.get("value").number::<u64>()?.is_some() {
            let digit = node.get("value").digit(side)?;
            puzzle.set(cell, node.get("given").is_true()?.then_some(digit))?;
            written.push((cell, digit));
        }
    }
    // A setter leaves the solution in the grid. Fewer digits are a game in progress.
    let (mut board, is_solved) = (Board::new(puzzle), written.len() == side * side);
    for &(cell, digit) in written.iter().filter(|_| !is_solved) {
        if board.get(cell).is_none() {
            board
                .set(cell, Some(digit))
                .map_err(|error| cells.fault(error))?;
        }
    }
    let text = |key| document.get(key).text();
    let mut record = Record::at(line, board)
        .with_title(text("name")?)
        .with_author(text("author")?)
        .with_rules_text(text("comment")?);
    if is_solved {
        record = record.with_solution(Solution::new(written.iter().map(|one| one.1.get())));
    }
    let is_drawn =
        |&(kind, key): &(u64, &str)| of_kind(kind).any(|drawing| !drawing.get(key).is_off());
    Ok(if DRAWINGS.iter().any(is_drawn) {
        record.with_warning(Warning::DrawnRule)
    } else {
        record
    })
}

/// The side of a square grid with the digits from 1 to that side in each row and column.
fn side(document: &Node, rows_and_columns: Option<&Node>) -> Result<usize, Fault> {
    let size = document.get("size").number()?;
    let number = |key, usual| Ok::<_, Fault>(document.get(key).number()?.unwrap_or(usual));
    let is_custom = document.get("type").is("custom");
    let width: usize = number("width", size.unwrap_or(9))?;
    let usual = if is_custom { size.unwrap_or(9) } else { width };
    let (height, digits) = (
        number("height", usual)?,
        (number("minDigit", 1)?, number("maxDigit", usual)?),
    );
    let refusal = if width != height {
        format!("a grid of {width} by {height}: it must be square")
    } else if digits != (1, width) {
        format!(
            "the digits {} to {}: they must be 1 to {width}",
            digits.0, digits.1
        )
    } else if rows_and_columns.map_or(is_custom, |rule| !rule.get("areas").is_off()) {
        "a custom grid: digits must not repeat in its whole rows and columns".into()
    } else {
        return Ok(Layout::without_boxes(width)?.side());
    };
    Err(Fault::UnknownRule(refusal))
}

/// The empty puzzle. The first map that covers the grid gives its boxes, and all else extra regions.
fn regions(maps: &[&Node], side: usize) -> Result<Puzzle, Fault> {
    let (mut layout, mut extra) = (Layout::without_boxes(side)?, Vec::new());
    for map in maps.iter().map(|map| map.get("regions")) {
        let label = |node: Node| {
            if node.is(-1) {
                Ok(None)
            } else {
                node.number::<usize>()
            }
        };
        let labels: Vec<_> = map.items()?.map(label).collect::<Result<_, _>>()?;
        if labels.len() != side * side {
            return Err(map.fault(format!(
                "found {} cells, but the grid has {}",
                labels.len(),
                side * side
            )));
        }
        match Layout::jigsaw(&labels) {
            Ok(boxes) if !layout.has_boxes() && !labels.contains(&None) => layout = boxes,
            _ => extra.extend(by_label(&mut layout.cells().zip(labels))),
        }
    }
    let mut puzzle = Puzzle::new(layout);
    extra
        .into_iter()
        .try_for_each(|cells| puzzle.add_rule(Rule::Region(cells)))?;
    Ok(puzzle)
}
