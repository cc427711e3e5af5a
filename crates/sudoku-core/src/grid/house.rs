//! Houses, the sets of cells that hold every digit once.

use core::{array, fmt};

use super::Cell;

/// A set of cells that holds every digit once. Indices count from 0, and print from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum House {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box or a jigsaw piece, in the reading order of their first cells.
    Box(usize),
    /// A diagonal that a rule makes a house.
    Diagonal(Diagonal),
    /// The cells at this place in their boxes, under [`Rule::DisjointGroups`](crate::Rule::DisjointGroups).
    DisjointGroup(usize),
    /// An extra region or a cage with a cell for every digit, in the order of
    /// [`Puzzle::rules`](crate::Puzzle::rules).
    Region(usize),
}

/// One of the two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl House {
    /// The 27 houses of a 9×9 grid with their cells: rows, columns, boxes.
    pub(crate) fn classic() -> impl Iterator<Item = (Self, [Cell; 9])> {
        (0..27).map(|house| {
            let n = house % 9;
            let (house, first, across, down) = match house / 9 {
                0 => (Self::Row(n), 9 * n, 1, 3),
                1 => (Self::Column(n), n, 9, 27),
                _ => (Self::Box(n), n / 3 * 27 + n % 3 * 3, 1, 9),
            };
            let cell = |i| Cell::at(first + i % 3 * across + i / 3 * down, 9);
            (house, array::from_fn(cell))
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, index) = match *self {
            Self::Row(index) => ("row", index),
            Self::Column(index) => ("column", index),
            Self::Box(index) => ("box", index),
            Self::Diagonal(Diagonal::Falling) => return f.write_str("the falling diagonal"),
            Self::Diagonal(Diagonal::Rising) => return f.write_str("the rising diagonal"),
            Self::DisjointGroup(index) => ("disjoint group", index),
            Self::Region(index) => ("region", index),
        };
        write!(f, "{kind} {}", index as u128 + 1)
    }
}
