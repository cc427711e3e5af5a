//! The names that reading and writing share.

use alloc::{format, string::String};

use serde_json::Value;

use crate::rule::{Diagonal, Edge, Groups, Heading, Indexing, Outside};
use crate::{Cell, Rule};

/// The list of the rules that have no key of their own, each in its serde form. Other programs pass it over.
pub(super) const OTHER_RULES: &str = "sudokucore";

/// The history of a saved game, which only `Game` reads.
pub(crate) const HISTORY_KEY: &str = "sudokucorehistory";

/// The rules that a key switches on.
pub(super) const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The rules that `negative` lists.
pub(super) const NEGATIVES: [(&str, Rule); 2] =
    [("ratio", Rule::NegativeRatio), ("xv", Rule::NegativeXv)];

pub(super) const HEADINGS: [(&str, Heading); 4] = [
    ("UL", Heading::UpLeft),
    ("UR", Heading::UpRight),
    ("DL", Heading::DownLeft),
    ("DR", Heading::DownRight),
];

/// What the userscript of David Clamage calls a rule that it adds to the editor.
pub(super) fn script_name(rule: &Rule, side: usize) -> Option<&'static str> {
    Some(match *rule {
        Rule::Renban(_) => "Renban",
        Rule::Whispers { gap, .. } if usize::from(gap) == side.div_ceil(2) => "German Whispers",
        Rule::Whispers { gap, .. } if usize::from(gap) + 1 == side.div_ceil(2) => "Dutch Whispers",
        Rule::GroupLine {
            groups: Groups::Entropy,
            ..
        } => "Entropic Line",
        Rule::GroupLine {
            groups: Groups::Modulo(3),
            ..
        } => "Modular Line",
        Rule::RegionSum(_) => "Region Sum Line",
        Rule::Nabner(_) => "Nabner",
        Rule::DoubleArrow(_) => "Double Arrow",
        Rule::Zipper(_) => "Zipper Line",
        Rule::SlowThermometer(_) => "Slow Thermometer",
        Rule::Indexer(_, Indexing::Row) => "Row Indexer",
        Rule::Indexer(_, Indexing::Column) => "Column Indexer",
        Rule::Indexer(_, Indexing::Box) => "Box Indexer",
        Rule::Outside {
            clue: Outside::XSum,
            value: 1..,
            ..
        } => "X Sum",
        Rule::Outside {
            clue: Outside::Skyscraper,
            value: 1..,
            ..
        } => "Skyscraper",
        _ => return None,
    })
}

/// The key of a rule that has this name in a script.
pub(super) fn key_of(script_name: &str) -> String {
    script_name.replace(' ', "").to_ascii_lowercase()
}

/// The name of the place `down` rows and `right` columns from `cell`, which may be off the grid.
pub(super) fn name_near(cell: Cell, down: isize, right: isize) -> String {
    let row = (cell.row() + 1).saturating_add_signed(down);
    let column = (cell.column() + 1).saturating_add_signed(right);
    format!("R{row}C{column}")
}

pub(super) fn name(cell: Cell) -> String {
    name_near(cell, 0, 0)
}

pub(super) fn names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(name).collect()
}

pub(super) fn name_outside(edge: Edge, side: usize) -> String {
    let (row, column) = match edge {
        Edge::Top(column) => (0, column + 1),
        Edge::Bottom(column) => (side + 1, column + 1),
        Edge::Left(row) => (row + 1, 0),
        Edge::Right(row) => (row + 1, side + 1),
    };
    format!("R{row}C{column}")
}
