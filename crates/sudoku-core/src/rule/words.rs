//! Lists of cells and digits in a rule's sentences.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::Display;

use crate::grid::{Cell, Digit, House};

/// What cells, houses and digits are called.
pub(crate) struct Words<'a> {
    pub(crate) cell: &'a dyn Fn(Cell) -> String,
    pub(crate) house: &'a dyn Fn(House) -> String,
    pub(crate) digit: &'a dyn Fn(Digit) -> String,
}

impl Words<'_> {
    /// As they print.
    pub(crate) const PLAIN: Words<'static> = Words {
        cell: &|cell| cell.to_string(),
        house: &|house| house.to_string(),
        digit: &|digit| digit.to_string(),
    };

    pub(super) fn cell(&self, cell: Cell) -> String {
        (self.cell)(cell)
    }

    /// "r1c1, r1c2 and r1c3".
    pub(super) fn cells(&self, cells: &[Cell]) -> String {
        joined(cells.iter().map(|&cell| self.cell(cell)).collect(), "and")
    }

    /// "the arrow on r1c1 and r1c2".
    pub(super) fn on(&self, name: &str, cells: &[Cell]) -> String {
        format!("the {name} on {}", self.cells(cells))
    }

    /// "The arrow on r1c1 and r1c2".
    pub(super) fn subject(&self, name: &str, cells: &[Cell]) -> String {
        format!("The {name} on {}", self.cells(cells))
    }

    /// "1, 2 and 3", or with another last `word`.
    pub(super) fn digits(&self, digits: &[Digit], word: &str) -> String {
        joined(
            digits.iter().map(|&digit| (self.digit)(digit)).collect(),
            word,
        )
    }
}

/// "a, b and c", or with another last `word`.
pub(super) fn joined(parts: Vec<String>, word: &str) -> String {
    match parts.split_last() {
        Some((end, rest @ [_, ..])) => format!("{} {word} {end}", rest.join(", ")),
        _ => parts.concat(),
    }
}

/// "a b c".
pub(super) fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// A name that a user gave, on one line, or else the kind's own.
pub(super) fn named(name: &str, kind: &str) -> String {
    match name.trim() {
        "" => kind.into(),
        name => format!("\"{}\"", name.replace(char::is_control, " ")),
    }
}
