//! Reads a constraint string: its grid first, then its givens and rules.

use alloc::{format, vec::Vec};

use super::items::{Item, parse};
use super::translator::Translator;
use crate::format::types::ReadErrorKind as Fault;
use crate::format::variants::regions::by_label;
use crate::rule::Dot;
use crate::{Candidates, Cell, Layout, Puzzle, Rule};

/// Rows and columns are single characters.
const LONGEST_SIDE: usize = 35;

pub(crate) fn read(text: &str) -> Result<Puzzle, Fault> {
    let text = text.replace(char::is_whitespace, "");
    let items = parse(&text)?;
    let named = |name: &'static str| items.iter().filter(move |item| item.name == name);
    let first = named("Shape").next().map_or(Ok(9), side)?;
    for shape in named("Shape") {
        if side(shape)? != first {
            return Err(shape.fault("the grid has another shape already"));
        }
    }
    let side = first;
    let usual = Layout::new(side)?;
    let mut layout = if named("NoBoxes").count() > 0 {
        Layout::without_boxes(side)?
    } else {
        usual.clone()
    };
    let mut regions = Vec::new();
    for jigsaw in named("Jigsaw") {
        let labels = Vec::from_iter(jigsaw.arguments().last().unwrap_or(&"").chars());
        match pieces(jigsaw, &labels, side)? {
            all if all.len() == side && !layout.has_boxes() => layout = Layout::jigsaw(&labels)?,
            some => regions.extend(some),
        }
    }
    let mut puzzle = Puzzle::new(layout.clone());
    regions
        .into_iter()
        .try_for_each(|cells| puzzle.add_rule(Rule::Region(cells)))?;

    let mut translator = Translator::new(layout, usual);
    for item in &items {
        let rules = match item.name {
            "Shape" | "NoBoxes" | "Jigsaw" | "AntiConsecutive" => continue,
            // Every house has all the digits anyway.
            "RegionSameValues" => continue,
            "RegionSize" if item.arguments() == [format!("{side}")] => continue,
            "StrictKropki" => [Rule::NonConsecutive, Rule::NegativeRatio].into(),
            "StrictXV" => [Rule::NegativeXv].into(),
            _ => translator.rules(item, (0, 0))?,
        };
        for rule in rules {
            add(&mut puzzle, rule).map_err(|error| item.fault(error))?;
        }
    }
    if named("AntiConsecutive").count() > 0 {
        puzzle.add_negatives([(Dot::Difference(1), Vec::new())].into())?;
    }
    Ok(puzzle)
}

/// Adds a choice of digits as a given or as given pencil marks, and any other rule as it is.
fn add(puzzle: &mut Puzzle, rule: Rule) -> Result<(), Fault> {
    let Rule::Among(cell, ref digits) = rule else {
        return Ok(puzzle.add_rule(rule)?);
    };
    let digits = Candidates::from_iter(digits.iter().copied());
    match digits
        .single()
        .filter(|&digit| puzzle.get(cell).is_none_or(|given| given == digit))
    {
        Some(digit) => puzzle.set(cell, Some(digit))?,
        None => puzzle.set_marks(
            cell,
            Some(puzzle.marks(cell).map_or(digits, |marks| marks & digits)),
        )?,
    }
    Ok(())
}

/// The side of a square Sudoku with the digits from 1 to that side. Any other shape is refused.
fn side(shape: &Item<'_>) -> Result<usize, Fault> {
    let arguments = shape.arguments();
    let argument = |at: usize| arguments.get(at).copied().unwrap_or("");
    let size = argument(0)
        .split_once('x')
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns): (usize, usize) =
        size.ok_or_else(|| shape.fault("expected a size such as 6x6"))?;
    let refusal = match argument(1).strip_prefix("1-").unwrap_or(argument(1)) {
        _ if rows != columns => "the grid must be square".into(),
        _ if !(1..=LONGEST_SIDE).contains(&rows) => {
            format!("the side must be from 1 to {LONGEST_SIDE}")
        }
        _ if !matches!(argument(2), "" | "Sudoku") => {
            "the grid must have the rules of Sudoku".into()
        }
        top if !top.is_empty() && top.parse() != Ok(rows) => {
            format!("the digits must be 1 to {rows}")
        }
        _ => return Ok(rows),
    };
    Err(Fault::UnknownRule(format!(
        "Shape {}: {refusal}",
        arguments.join(" ")
    )))
}

/// The pieces that have a cell for each digit. One label may stand for all the other cells.
fn pieces(jigsaw: &Item<'_>, labels: &[char], side: usize) -> Result<Vec<Vec<Cell>>, Fault> {
    if labels.len() != side * side {
        return Err(jigsaw.fault(format!(
            "found {} cells, but the grid has {}",
            labels.len(),
            side * side
        )));
    }
    let labelled = |(at, &label): (usize, &char)| (Cell::at(at, side), Some(label as usize));
    let pieces = by_label(&mut labels.iter().enumerate().map(labelled));
    let (whole, rest): (Vec<_>, Vec<_>) = pieces.into_iter().partition(|cells| cells.len() == side);
    match &rest[..] {
        [odd, _, ..] => Err(jigsaw.fault(format!(
            "the piece of {} has {} cells, not {side}",
            odd[0],
            odd.len()
        ))),
        _ => Ok(whole),
    }
}
