//! What a player says to justify a step on the clues of a variant.

use alloc::vec::Vec;

use crate::{Candidates, Cell, Digit, House, Rule};

/// Why the cells of a [`Pattern::Clue`](super::Pattern::Clue) lose candidates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// Binary `serde` formats store a variant's place: add new ones at the end.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Reason {
    /// The clues allow only these digits, whatever else the grid holds.
    Only(Candidates),
    /// No digit can stand beside these on such a clue, as none can beside 5 on a whisper.
    NoPartner(Candidates),
    /// The first cell's candidates go only with these digits in the others.
    Partners(Candidates),
    /// The digits rise from cell to cell, or at least do not fall.
    Rising,
    /// Neighbours take their digits from these two groups by turns, such as low and high or odd and
    /// even. The first cell's digit is in the first group.
    Alternation([Candidates; 2]),
    /// The first cell is greater than the others.
    Greater,
    /// The first cell is less than the others.
    Less,
    /// Each pair has digits of the first cell, and what those would leave the other cells: too few
    /// for them to differ.
    Crowded(Vec<[Candidates; 2]>),
    /// The rest of a sum is too large or too small for the struck digits.
    #[non_exhaustive]
    Bounds {
        /// The sum.
        equation: Equation,
        /// What it leaves each cell.
        bounds: Vec<Bound>,
    },
    /// All other cells of this sum are known to be odd or even, so the first is too.
    Parity(Equation),
    /// The clue cannot do without the digits that it [holds](super::Pattern::Clue::held).
    Holds,
    /// The clues have one of these choices of digits, with a set for each clue.
    Combinations(Vec<Vec<Candidates>>),
    /// The same, and no way to arrange those in the cells has a struck digit.
    Arrangements(Vec<Vec<Candidates>>),
    /// The cells are filled in one of these ways. Each has a digit for each cell.
    Fillings(Vec<Vec<Digit>>),
    /// A sandwich has its least and its greatest digit in one of these pairs of cells, round one of
    /// the sets of digits beside that pair.
    Crusts(Vec<([Cell; 2], Vec<Candidates>)>),
    /// The clue rules the digits out, since each of these cells lacks the digits beside it.
    RuledOut(Vec<(Cell, Candidates)>),
    /// There are so many ways to fill the cells, and none has a struck digit.
    Many(u32),
    /// The clues cannot be filled, since each of these cells lacks the digits beside it. It ends a
    /// supposition.
    Broken(Vec<(Cell, Candidates)>),
    /// These cells must differ, and have too few digits between them. It ends a supposition.
    TooFew(Vec<Cell>),
    /// The struck digits go only with these in the first cell, which has none of them.
    Lacks(Candidates),
    /// The other cells hold the same digit as the first.
    Same,
    /// The two sides of a sum cannot meet. It ends a supposition.
    #[non_exhaustive]
    OutOfReach {
        /// The sum.
        equation: Equation,
        /// Whether the terms above 0 make too little, rather than too much.
        is_short: bool,
        /// The nearest that those terms come, and the nearest that the terms below 0 come.
        sides: [i64; 2],
    },
    /// Several sums together come close to all that their houses can make. A struck digit would
    /// cost more than there is to spare.
    #[non_exhaustive]
    Spare {
        /// Each house with its terms, and as their total the limit on them.
        limits: Vec<(House, Equation)>,
        /// Whether the houses make at most so much, rather than at least.
        is_upper: bool,
        /// How far the limits go beyond the total. Below 0 it ends a supposition.
        spare: i64,
    },
}

impl Reason {
    /// Whether it says that the clues cannot be met at all.
    pub(crate) fn is_broken(&self) -> bool {
        matches!(
            self,
            Self::Broken(_)
                | Self::TooFew(_)
                | Self::OutOfReach { .. }
                | Self::Spare { spare: ..0, .. }
        )
    }
}

/// The digits of some cells, each times a coefficient, have a total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Equation {
    /// The coefficients and the cells.
    pub terms: Vec<(i64, Cell)>,
    /// The total.
    pub total: i64,
}

/// A limit on some cells of an [`Equation`]. Its sides are the terms above 0 and those below.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Bound {
    /// The cells, which are on one side.
    pub cells: Vec<Cell>,
    /// Whether they lose their large digits, rather than their small ones.
    pub is_upper: bool,
    /// Beside any one of them, the rest of its side makes at least so much, or else at most.
    pub rest: i64,
    /// The cells of the other side make at most so much, or else at least.
    pub opposite: i64,
}

/// What is left of the sum of some houses once sums that clues give are taken away: the rule of 45.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct HouseSum {
    /// The houses.
    pub houses: Vec<House>,
    /// What they sum to.
    pub whole: i64,
    /// Each clue with the equation that is taken away.
    pub clues: Vec<(Rule, Equation)>,
    /// What is left.
    pub left: Equation,
}

/// Some lines and as many boxes hold the same digits, so what each has outside the other does too:
/// the law of leftovers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Overlap {
    /// The rows or columns.
    pub lines: Vec<House>,
    /// The boxes.
    pub boxes: Vec<House>,
    /// The cells of the lines that are in none of the boxes.
    pub innies: Vec<Cell>,
    /// The cells of the boxes that are in none of the lines.
    pub outies: Vec<Cell>,
}

/// What some houses leave over once killer cages are taken from their sum.
///
/// ```text
/// ┌───────────┬───────┬───────────────┐
/// │ 12        │ 9     │ 30            │    The row sums to 45 and the cages to 51,
/// └───────────┴───────┴───────────┐   │    so the outie a is 6.
///                                 │ a │
///                                 └───┘
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Leftover {
    pub(crate) houses: Vec<House>,
    pub(crate) cages: Vec<Rule>,
    pub(crate) innies: Vec<Cell>,
    pub(crate) outies: Vec<Cell>,
    pub(crate) difference: i64,
}

impl Leftover {
    /// The houses, which share no cell.
    #[must_use]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cages, which share no cell. Each is a [`Rule::Cage`] with a sum.
    #[must_use]
    pub fn cages(&self) -> &[Rule] {
        &self.cages
    }

    /// The cells of the houses that are in none of the cages, in reading order.
    #[must_use]
    pub fn innies(&self) -> &[Cell] {
        &self.innies
    }

    /// The cells of the cages that are in none of the houses, in reading order.
    #[must_use]
    pub fn outies(&self) -> &[Cell] {
        &self.outies
    }

    /// The sum of the houses less that of the cages, which is that of the innies less that of the
    /// outies.
    #[must_use]
    pub fn difference(&self) -> i64 {
        self.difference
    }
}
