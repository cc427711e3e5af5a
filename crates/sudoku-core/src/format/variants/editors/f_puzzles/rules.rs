//! Reads the rules of f-puzzles JSON.
//!
//! The meanings follow those of David Clamage's SudokuSolver, whose script for the editor also
//! defines `renban`, `whispers`, and most of the keys from `regionsumline` on.

use alloc::{format, vec, vec::Vec};

use super::super::node::{Node, cell_at};
use super::keys::{HEADINGS, NEGATIVES, OTHER_RULES, SWITCHES};
use crate::format::types::ReadErrorKind as Fault;
use crate::rule::{Edge, Groups, Indexing, Outside};
use crate::{Candidates, Cell, Layout, Puzzle, Rule};

/// Turns one item of a list into rules. A clue whose number was never typed in gives none.
type Read = fn(&Node, &Layout) -> Result<Vec<Rule>, Fault>;

/// Adds the rules that the document has under `key`.
pub(super) fn add(puzzle: &mut Puzzle, key: &str, node: &Node) -> Result<(), Fault> {
    if let Some((_, rule)) = SWITCHES.into_iter().find(|(name, _)| *name == key) {
        if node.is_true()? {
            puzzle.add_rule(rule)?;
        }
        return Ok(());
    }
    let Some(read) = reader(key) else {
        return node
            .is_off()
            .then_some(())
            .ok_or_else(|| Fault::UnknownRule(key.into()));
    };
    // A list of drawings that is malformed has no rule in it.
    if key == "cage" && node.items().is_err() {
        return Ok(());
    }
    for item in node.items()? {
        for rule in read(&item, puzzle.layout())? {
            puzzle.add_rule(rule).map_err(|error| item.fault(error))?;
        }
    }
    Ok(())
}

fn reader(key: &str) -> Option<Read> {
    Some(match key {
        "negative" => negative,
        "extraregion" => region,
        "killercage" => cage,
        "littlekillersum" => little_killer,
        "sandwichsum" => sandwich,
        "arrow" => arrow,
        "whispers" => whispers,
        "xv" => xv,
        "quadruple" => quadruple,
        "clone" => clones,
        "thermometer" => |item, layout| lines(item, layout, Rule::Thermometer),
        "palindrome" => |item, layout| lines(item, layout, Rule::Palindrome),
        "renban" => |item, layout| lines(item, layout, Rule::Renban),
        "betweenline" => |item, layout| lines(item, layout, Rule::Between),
        "odd" => |item, layout| single(item, layout, Rule::Odd),
        "even" => |item, layout| single(item, layout, Rule::Even),
        "minimum" => |item, layout| single(item, layout, Rule::Minimum),
        "maximum" => |item, layout| single(item, layout, Rule::Maximum),
        "difference" => |item, layout| {
            let (cells, by) = (
                pair(item, layout)?,
                item.get("value").number()?.unwrap_or(1),
            );
            Ok(vec![Rule::Difference { cells, by }])
        },
        "ratio" => |item, layout| {
            let (cells, by) = (
                pair(item, layout)?,
                item.get("value").number()?.unwrap_or(2),
            );
            Ok(vec![Rule::Ratio { cells, by }])
        },
        "regionsumline" => |item, layout| lines(item, layout, Rule::RegionSum),
        "entropicline" => |item, layout| {
            lines(item, layout, |line| Rule::GroupLine {
                line,
                groups: Groups::Entropy,
            })
        },
        "modularline" => |item, layout| {
            lines(item, layout, |line| Rule::GroupLine {
                line,
                groups: Groups::Modulo(3),
            })
        },
        "nabner" => |item, layout| lines(item, layout, Rule::Nabner),
        "doublearrow" => |item, layout| lines(item, layout, Rule::DoubleArrow),
        "zipperline" => |item, layout| lines(item, layout, Rule::Zipper),
        "slowthermometer" => |item, layout| lines(item, layout, Rule::SlowThermometer),
        "germanwhispers" => whispers,
        "dutchwhispers" => |item, layout| {
            lines(item, layout, |line| Rule::Whispers {
                line,
                gap: layout.side().div_ceil(2) as u8 - 1,
            })
        },
        "lockout" => |item, layout| {
            lines(item, layout, |line| Rule::Lockout {
                line,
                gap: layout.side() as u8 / 2,
            })
        },
        "rowindexer" => |item, layout| indexers(item, layout, Indexing::Row),
        "columnindexer" => |item, layout| indexers(item, layout, Indexing::Column),
        "boxindexer" => |item, layout| indexers(item, layout, Indexing::Box),
        "xsum" => |item, layout| outside(item, layout, Outside::XSum),
        "skyscraper" => |item, layout| outside(item, layout, Outside::Skyscraper),
        "poweroftwo" => |item, layout| {
            let powers = Candidates::up_to(layout.side())
                .iter()
                .filter(|digit| digit.get().is_power_of_two());
            item.allow(&["cell"])?;
            Ok(vec![Rule::Among(
                item.get("cell").cell(layout.side())?,
                powers.collect(),
            )])
        },
        "cage" => |item, layout| match digital_root(item) {
            Some(root) => Ok(vec![Rule::DigitalRoot {
                cells: item.get("cells").cells(layout.side())?,
                root,
            }]),
            None => Ok(Vec::new()),
        },
        OTHER_RULES => |item, _| {
            Ok(vec![
                serde::Deserialize::deserialize(item.value()).map_err(|error| item.fault(error))?,
            ])
        },
        _ => return None,
    })
}

fn negative(item: &Node, _: &Layout) -> Result<Vec<Rule>, Fault> {
    let text = item.text()?;
    if text == "foglight" {
        return Ok(Vec::new());
    }
    let (_, rule) = (NEGATIVES.into_iter().find(|(name, _)| *name == text))
        .ok_or_else(|| Fault::UnknownRule(format!("negative {text}")))?;
    Ok(vec![rule])
}

fn single(item: &Node, layout: &Layout, rule: fn(Cell) -> Rule) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cell"])?;
    Ok(vec![rule(item.get("cell").cell(layout.side())?)])
}

fn pair(item: &Node, layout: &Layout) -> Result<[Cell; 2], Fault> {
    item.allow(&["cells", "value"])?;
    (item.get("cells").cells(layout.side())?.try_into())
        .map_err(|cells: Vec<_>| item.fault(format!("found {} cells, but it needs 2", cells.len())))
}

/// The branches of a line. Each is a rule of its own.
fn branches(item: &Node, layout: &Layout) -> Result<Vec<Vec<Cell>>, Fault> {
    let lines = item.get("lines");
    if !item.has("lines") {
        return Err(lines.expected("a list"));
    }
    let branches = lines.items()?.map(|line| line.cells(layout.side()));
    branches.collect()
}

fn lines(
    item: &Node,
    layout: &Layout,
    rule: impl Fn(Vec<Cell>) -> Rule,
) -> Result<Vec<Rule>, Fault> {
    item.allow(&["lines"])?;
    Ok(branches(item, layout)?.into_iter().map(rule).collect())
}

fn whispers(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["lines", "value"])?;
    let gap = (item.get("value").number()?).unwrap_or(layout.side().div_ceil(2) as u8);
    let rule = |line| Rule::Whispers { line, gap };
    Ok(branches(item, layout)?.into_iter().map(rule).collect())
}

fn arrow(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cells", "lines"])?;
    let bulb = item.get("cells").cells(layout.side())?;
    if bulb.len() > layout.cells().len().min(64) {
        return Err(item.fault(format!("a bulb cannot have {} cells", bulb.len())));
    }
    let mut rules = Vec::new();
    for line in branches(item, layout)? {
        let [first, shaft @ ..] = &line[..] else {
            continue;
        };
        if !bulb.contains(first) {
            return Err(item.fault(format!(
                "a line starts at {first}, which is not in the bulb"
            )));
        }
        if !shaft.is_empty() {
            rules.push(arrow_rule(&bulb, shaft, layout.side()));
        }
    }
    Ok(rules)
}

/// A pill counts in the order of its list. Where that is not reading order, it takes a sum to say so:
/// above side 9, one for each choice of the later cells whose digits have two figures.
fn arrow_rule(pill: &[Cell], shaft: &[Cell], side: usize) -> Rule {
    // No shaft sums to a longer pill, in any order.
    if pill.is_sorted() || pill.len() > if side > 9 { 5 } else { 9 } {
        let (bulb, shaft) = (pill.into(), shaft.into());
        return Rule::Arrow { bulb, shaft };
    }
    let (all, short) = (Candidates::up_to(side), Candidates::up_to(9));
    let mut cases = Vec::new();
    for wide in 0..1 << (pill.len() - 1) {
        let (mut parts, mut terms, mut by) = (Vec::new(), Vec::new(), -1);
        for (at, &cell) in pill.iter().enumerate().rev() {
            terms.insert(0, (by, cell));
            if at > 0 {
                let is_wide = wide >> (at - 1) & 1 != 0;
                let digits = if is_wide { all - short } else { short };
                parts.push(Rule::Among(cell, digits.iter().collect()));
                by *= if is_wide { 100 } else { 10 };
            }
        }
        terms.extend(shaft.iter().map(|&cell| (1, cell)));
        let sum = Rule::Sum { terms, total: 0 };
        if side <= 9 {
            return sum;
        }
        parts.push(sum);
        cases.push(Rule::All(parts));
    }
    Rule::Any(cases)
}

/// The number of a drawn cage such as `DR3`.
pub(super) fn digital_root(cage: &Node) -> Option<u8> {
    let root = cage.get("value").text().ok()?.trim().strip_prefix("DR")?;
    root.parse().ok().filter(|root| {
        (1..=9).contains(root) && !cage.get("cells").is_off() && !cage.has("fromConstraint")
    })
}

fn indexers(item: &Node, layout: &Layout, indexing: Indexing) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cells"])?;
    let cells = item.get("cells").cells(layout.side())?;
    Ok(cells
        .into_iter()
        .map(|cell| Rule::Indexer(cell, indexing))
        .collect())
}

fn region(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cells"])?;
    Ok(vec![Rule::Region(item.get("cells").cells(layout.side())?)])
}

fn cage(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cells", "value"])?;
    let cells = item.get("cells").cells(layout.side())?;
    let sum = item.get("value").number()?.filter(|&sum| sum > 0);
    Ok(vec![Rule::Cage { cells, sum }])
}

fn little_killer(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cell", "cells", "direction", "value"])?;
    let (direction, side) = (item.get("direction"), layout.side());
    let text = direction.text()?.trim().to_ascii_uppercase();
    let (_, heading) = (HEADINGS.into_iter().find(|(name, _)| *name == text))
        .ok_or_else(|| direction.expected("UL, UR, DL or DR"))?;
    let ((row, column), (down, right)) = (item.get("cell").place()?, heading.offset());
    let next = (
        row.saturating_add_signed(down),
        column.saturating_add_signed(right),
    );
    let first = cell_at(next.0, next.1, side)
        .ok_or_else(|| item.fault(format!("{text} from R{row}C{column} is outside the grid")))?;
    let mut listed = item.get("cells").cells(side)?;
    let Some(sum) = item.get("value").number()?.filter(|&sum| sum > 0) else {
        return Ok(Vec::new());
    };
    let rule = Rule::LittleKiller {
        first,
        heading,
        sum,
    };
    let mut diagonal = rule.cells(layout);
    tiny_sort::unstable::sort(&mut listed);
    tiny_sort::unstable::sort(&mut diagonal);
    if !listed.is_empty() && listed != diagonal {
        return Err(item.fault(format!(
            "its cells are not those {text} from R{row}C{column}"
        )));
    }
    Ok(vec![rule])
}

/// The place of a clue outside the grid.
fn edge(item: &Node, layout: &Layout) -> Result<Edge, Fault> {
    item.allow(&["cell", "value"])?;
    let (cell, side) = (item.get("cell"), layout.side());
    let is_inside = |number| (1..=side).contains(&number);
    Ok(match cell.place()? {
        (row, 0) if is_inside(row) => Edge::Left(row - 1),
        (0, column) if is_inside(column) => Edge::Top(column - 1),
        (row, column) if is_inside(row) && column == side + 1 => Edge::Right(row - 1),
        (row, column) if is_inside(column) && row == side + 1 => Edge::Bottom(column - 1),
        _ => return Err(cell.expected("a place beside a row or a column")),
    })
}

fn sandwich(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    let (line, sum) = (edge(item, layout)?.house(), item.get("value").number()?);
    Ok(Vec::from_iter(sum.map(|sum| Rule::Sandwich { line, sum })))
}

fn outside(item: &Node, layout: &Layout, clue: Outside) -> Result<Vec<Rule>, Fault> {
    let (from, value) = (
        edge(item, layout)?,
        item.get("value").number()?.filter(|&value| value > 0),
    );
    Ok(Vec::from_iter(value.map(|value| Rule::Outside {
        clue,
        from,
        value,
    })))
}

fn xv(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    let (cells, value) = (pair(item, layout)?, item.get("value"));
    match value.text()?.trim() {
        "X" | "x" => Ok(vec![Rule::X(cells)]),
        "V" | "v" => Ok(vec![Rule::V(cells)]),
        "" => Ok(Vec::new()),
        _ => Err(value.expected("X or V")),
    }
}

fn quadruple(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cells", "values"])?;
    let cells = item.get("cells").cells(layout.side())?;
    let digits = item.get("values").digits(layout.side())?;
    Ok(vec![Rule::Quadruple { cells, digits }])
}

fn clones(item: &Node, layout: &Layout) -> Result<Vec<Rule>, Fault> {
    item.allow(&["cells", "cloneCells"])?;
    let cells = item.get("cells").cells(layout.side())?;
    let copies = item.get("cloneCells").cells(layout.side())?;
    if cells.len() != copies.len() {
        let (cells, copies) = (cells.len(), copies.len());
        return Err(item.fault(format!(
            "it has {cells} cells, but their clone has {copies}"
        )));
    }
    let pairs = cells.into_iter().zip(copies).map(Into::into);
    Ok(vec![Rule::Clones(pairs.collect())])
}
