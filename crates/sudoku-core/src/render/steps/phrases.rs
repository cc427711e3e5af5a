//! Lists of cells, digits and houses, in English.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::Display;

use super::Wording;
use crate::explain::Fact;
use crate::{Candidates, Cell, Digit, House};

fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match words.split_last() {
        Some((end, rest @ [_, ..])) => format!("{}{last}{end}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// "a, b and c".
pub(super) fn all(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// "a, b or c".
pub(super) fn any(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

/// Joins parts that may be lists themselves.
pub(super) fn clauses(parts: Vec<String>) -> String {
    if !parts
        .iter()
        .any(|p| p.contains(" and ") || p.contains(" or "))
    {
        all(parts)
    } else if parts.len() > 2 && parts.iter().any(|part| part.contains(',')) {
        parts.join("; ")
    } else {
        list(parts, ", and ")
    }
}

pub(super) fn capital(text: &str) -> String {
    // A cell's name keeps its case.
    if text.starts_with('r') && text[1..].starts_with(|c: char| c.is_ascii_digit()) {
        return text.into();
    }
    let mut letters = text.chars();
    let first = letters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}

impl Wording {
    pub(super) fn cell(self, cell: Cell) -> String {
        self.names.label(cell)
    }

    pub(super) fn cells(self, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    pub(super) fn house(self, house: House) -> String {
        self.names.house(house)
    }

    /// "rows 1 and 5", or "row 1 and box 5".
    pub(super) fn houses(self, houses: &[House]) -> String {
        let names: Vec<_> = houses.iter().map(|&house| self.house(house)).collect();
        for (one, many) in [("row ", "rows"), ("column ", "columns"), ("box ", "boxes")] {
            let numbers: Option<Vec<_>> = names.iter().map(|n| n.strip_prefix(one)).collect();
            if let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) {
                return format!("{many} {}", all(numbers));
            }
        }
        all(names)
    }

    pub(super) fn fact(self, fact: Fact) -> String {
        match fact {
            Fact::Is(cell, digit) => format!("{} is {digit}", self.cell(cell)),
            Fact::IsNot(cell, digit) => format!("{} is not {digit}", self.cell(cell)),
        }
    }

    /// "5 from r1c1 and r1c2, and 3 and 4 from r2c2".
    pub(super) fn struck(self, marks: &[(Cell, Digit)]) -> String {
        let mut by_cell = BTreeMap::<Cell, Candidates>::new();
        for &(cell, digit) in marks {
            by_cell.entry(cell).or_default().insert(digit);
        }
        let mut groups: Vec<(Candidates, Vec<Cell>)> = Vec::new();
        for (cell, digits) in by_cell {
            match groups.iter_mut().find(|group| group.0 == digits) {
                Some(group) => group.1.push(cell),
                None => groups.push((digits, [cell].into())),
            }
        }
        let part = |(digits, cells)| format!("{} from {}", all(digits), all(self.cells(cells)));
        clauses(groups.into_iter().map(part).collect())
    }
}
