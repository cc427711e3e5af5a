//! The small types that rules are made of.

use alloc::vec::Vec;

use crate::grid::{Candidates, Cell, Digit, House, Layout};

/// The way that a little killer's arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Heading {
    /// ↖
    UpLeft,
    /// ↗
    UpRight,
    /// ↙
    DownLeft,
    /// ↘
    DownRight,
}

impl Heading {
    /// The rows down and the columns right of one step.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

/// A place outside the grid, at one end of a row or a column. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Edge {
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
    /// Left of this row.
    Left(usize),
    /// Right of this row.
    Right(usize),
}

impl Edge {
    /// The rows down and the columns right of one step into the grid.
    pub(crate) fn inward(self) -> (isize, isize) {
        match self {
            Self::Top(_) => (1, 0),
            Self::Bottom(_) => (-1, 0),
            Self::Left(_) => (0, 1),
            Self::Right(_) => (0, -1),
        }
    }

    /// The row or the column.
    pub(crate) fn house(self) -> House {
        match self {
            Self::Top(column) | Self::Bottom(column) => House::Column(column),
            Self::Left(row) | Self::Right(row) => House::Row(row),
        }
    }

    /// Its cells, the nearest first. There are none if the grid has no such line.
    pub(crate) fn cells(self, layout: &Layout) -> Vec<Cell> {
        let last = layout.side() - 1;
        let cell = |n| match self {
            Self::Top(column) => Cell::new(n, column),
            Self::Bottom(column) => Cell::new(last - n, column),
            Self::Left(row) => Cell::new(row, n),
            Self::Right(row) => Cell::new(row, last - n),
        };
        (0..=last)
            .filter_map(cell)
            .filter(|&cell| layout.contains(cell))
            .collect()
    }
}

/// What a number outside the grid tells of the digits that are seen from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Outside {
    /// The sum of the first X digits, where X is the first digit.
    XSum,
    /// How many digits are greater than all before them.
    Skyscraper,
    /// The first digit that is less than one before it.
    HiddenSkyscraper,
    /// The digit at place N, where N is the first digit.
    NumberedRoom,
}

/// What the digit of an [`Indexer`](super::Rule::Indexer) stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Indexing {
    /// A row: v in row r and column c puts r in row v of that column.
    Row,
    /// A column: v in row r and column c puts c in column v of that row.
    Column,
    /// A place in the box, in reading order: v at place i puts i at place v.
    Box,
}

/// What a cage of [`KenKen`](super::Rule::KenKen) does with its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Operation {
    /// It adds them.
    Sum,
    /// It takes the others from the greatest.
    Difference,
    /// It multiplies them.
    Product,
    /// It divides the greatest by the others, with no remainder.
    Quotient,
}

/// A relation of two neighbours that a dot or a letter marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Dot {
    /// They differ by this much.
    Difference(u8),
    /// One is so many times the other.
    Ratio(u8),
    /// They have this sum.
    Sum(u8),
}

/// A way to sort the digits into groups.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Groups {
    /// Low, middle and high digits. There are as many low as high ones.
    Entropy,
    /// The digits with the same remainder by this number, so odd and even ones for 2.
    Modulo(u8),
    /// These groups.
    Listed(Vec<Vec<Digit>>),
}

impl Groups {
    /// Each group's digits on a grid of `side`.
    pub(crate) fn sets(&self, side: usize) -> Vec<Candidates> {
        let all = Candidates::up_to(side);
        match *self {
            Self::Entropy => {
                let outer = (side + 1) / 3;
                let (low, not_high) = (Candidates::up_to(outer), Candidates::up_to(side - outer));
                [low, not_high - low, all - not_high].into()
            }
            Self::Modulo(by) => (1..=by)
                .map(|first| {
                    all.iter()
                        .filter(|digit| digit.get() % by == first % by)
                        .collect()
                })
                .collect(),
            Self::Listed(ref groups) => groups
                .iter()
                .map(|group| group.iter().copied().collect())
                .collect(),
        }
    }
}
