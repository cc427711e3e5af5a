//! Every rule as data.

use alloc::{string::String, vec::Vec};

use super::parameters::{Dot, Edge, Groups, Heading, Indexing, Operation, Outside};
use crate::grid::{Cell, Diagonal, Digit, House};

/// A rule beyond rows, columns and boxes, with the meaning that f-puzzles gives it.
///
/// Neighbours are cells that share an edge. Digits may repeat unless a rule says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
// Binary `serde` formats store a variant's place: add new ones at the end.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Rule {
    /// No digit repeats on the diagonal.
    Diagonal(Diagonal),
    /// No digit repeats among the cells at the same place in their boxes. A jigsaw piece counts
    /// its cells in reading order.
    DisjointGroups,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Neighbours with no Kropki dot between them do not differ by 1. This is also the negative
    /// form of [`Difference`](Self::Difference).
    NonConsecutive,
    /// Neighbours with no Kropki dot between them are in none of the ratios that the puzzle's
    /// [`Ratio`](Self::Ratio) dots have, or not in the ratio 2 if it has none.
    NegativeRatio,
    /// Neighbours with no X or V between them sum to neither 10 nor 5.
    NegativeXv,
    /// No digit repeats in these cells.
    Region(Vec<Cell>),
    /// A killer cage: no digit repeats in it.
    Cage {
        /// Its cells.
        cells: Vec<Cell>,
        /// The sum of their digits, if it is given.
        sum: Option<u32>,
    },
    /// The digits along a diagonal have a sum.
    LittleKiller {
        /// The first cell, on the edge of the grid.
        first: Cell,
        /// The way that the diagonal runs from there, to another edge.
        heading: Heading,
        /// The sum.
        sum: u32,
    },
    /// The digits between 1 and the largest digit have a sum.
    Sandwich {
        /// A row or a column.
        line: House,
        /// The sum.
        sum: u32,
    },
    /// Digits rise along the line from its first cell, the bulb.
    Thermometer(Vec<Cell>),
    /// The digits on the shaft sum to the number in the bulb.
    Arrow {
        /// One cell, or several whose digits are written side by side in reading order.
        bulb: Vec<Cell>,
        /// The cells after the bulb.
        shaft: Vec<Cell>,
    },
    /// A white Kropki dot: two digits have a difference.
    Difference {
        /// The cells on either side of the dot.
        cells: [Cell; 2],
        /// The difference: 1 for a plain dot.
        by: u8,
    },
    /// A black Kropki dot: one digit is a multiple of the other.
    Ratio {
        /// The cells on either side of the dot.
        cells: [Cell; 2],
        /// The factor: 2 for a plain dot.
        by: u8,
    },
    /// The two digits sum to 10.
    X([Cell; 2]),
    /// The two digits sum to 5.
    V([Cell; 2]),
    /// The digit is odd.
    Odd(Cell),
    /// The digit is even.
    Even(Cell),
    /// The digit is less than those of its neighbours that are not minima too.
    Minimum(Cell),
    /// The digit is greater than those of its neighbours that are not maxima too.
    Maximum(Cell),
    /// The line reads the same from both ends.
    Palindrome(Vec<Cell>),
    /// The line holds a run of consecutive digits, each once, in any order.
    Renban(Vec<Cell>),
    /// A whispers line: each digit is far from the next.
    Whispers {
        /// The line.
        line: Vec<Cell>,
        /// The least difference: 5 for German whispers on a 9×9 grid.
        gap: u8,
    },
    /// The digits inside the line lie strictly between those at its two ends.
    Between(Vec<Cell>),
    /// The cells round a corner hold some digits.
    Quadruple {
        /// The cells.
        cells: Vec<Cell>,
        /// The digits. One that is listed twice stands at least twice.
        digits: Vec<Digit>,
    },
    /// The two cells of each pair hold the same digit.
    Clones(Vec<[Cell; 2]>),
    /// Each stretch of the line that lies within one box has the same sum.
    RegionSum(Vec<Cell>),
    /// An entropic, modular or parity line. With k groups of digits, any k cells in a row hold one
    /// digit of each. On a shorter line no group comes twice.
    GroupLine {
        /// The line.
        line: Vec<Cell>,
        /// The groups, which share no digit.
        groups: Groups,
    },
    /// No two digits anywhere on the line are equal or consecutive.
    Nabner(Vec<Cell>),
    /// Digits as far from the middle of the line have one sum, which is the middle digit if there
    /// is one.
    Zipper(Vec<Cell>),
    /// The digits inside the line lie outside the range of those at its two ends.
    Lockout {
        /// The line.
        line: Vec<Cell>,
        /// The least difference of the ends: usually 4 on a 9×9 grid.
        gap: u8,
    },
    /// The digits inside the line have the same sum as those at its two ends.
    DoubleArrow(Vec<Cell>),
    /// Digits never fall along the line from its first cell, the bulb.
    SlowThermometer(Vec<Cell>),
    /// The digits along the line rise or fall in equal steps, which may be 0.
    Sequence(Vec<Cell>),
    /// The line can be cut into stretches that each have a sum.
    SumLine {
        /// The line.
        line: Vec<Cell>,
        /// The sum.
        sum: u32,
        /// Whether the last cell joins the first, so that a stretch may run across the two.
        closed: bool,
    },
    /// A number outside the grid, about the row or column that is seen from there.
    Outside {
        /// What the number tells.
        clue: Outside,
        /// Where it stands.
        from: Edge,
        /// The number.
        value: u32,
    },
    /// A sandwich on any cells. No digit repeats on the line, and those that stand between its
    /// least and its greatest have a sum.
    Lunchbox {
        /// The line.
        line: Vec<Cell>,
        /// The sum.
        sum: u32,
    },
    /// The first digit is greater than the second.
    GreaterThan([Cell; 2]),
    /// The cell's digit says where the cell's own place in a house stands as a digit.
    Indexer(Cell, Indexing),
    /// Each digit in these cells says how many of them hold it.
    CountingCircles(Vec<Cell>),
    /// The digits, each times its coefficient, have a sum. A cell may be listed more than once.
    Sum {
        /// The coefficients and their cells.
        terms: Vec<(i32, Cell)>,
        /// The sum.
        total: i32,
    },
    /// Each list of cells has the same sum.
    EqualSums(Vec<Vec<Cell>>),
    /// Each list of cells holds the same digits, each as often, in any order.
    SameValues(Vec<Vec<Cell>>),
    /// A cage in which no digit repeats, and whose sum has a digital root.
    DigitalRoot {
        /// Its cells.
        cells: Vec<Cell>,
        /// The remainder of the sum by 9, with 9 for 0.
        root: u8,
    },
    /// A look-and-say cage: it holds each of some digits exactly so often.
    LookAndSay {
        /// Its cells.
        cells: Vec<Cell>,
        /// How often, and which digit. Others may stand any number of times.
        counts: Vec<(u8, Digit)>,
    },
    /// A cage of KenKen, whose digits give a result.
    KenKen {
        /// Its cells.
        cells: Vec<Cell>,
        /// What is done with the digits.
        operation: Operation,
        /// The result.
        result: u64,
    },
    /// Two cells with the digit d are never exactly d steps apart, along rows and columns.
    AntiTaxicab,
    /// Global entropy or modularity: every 2×2 square holds a digit of each group.
    GroupSquares(Groups),
    /// A negative rule for any kind of dot: no neighbours have the relation.
    NoDot {
        /// The relation.
        dot: Dot,
        /// The neighbours that may have it all the same, such as those with a dot between them.
        except: Vec<[Cell; 2]>,
    },
    /// The cell holds one of some digits. Unlike pencil marks, it can be a case of [`Any`](Self::Any).
    Among(Cell, Vec<Digit>),
    /// A rule of your own on two cells, as a table.
    Table {
        /// What to call it. It may be empty.
        name: String,
        /// The two cells, or a line on which each cell and the next are such a pair.
        line: Vec<Cell>,
        /// Whether each cell is a pair with every later one, and not only with the next.
        all_pairs: bool,
        /// The digits that the earlier and the later cell may hold together.
        allowed: Vec<[Digit; 2]>,
    },
    /// The digits along the line, from its first cell to its last, match a regular expression.
    ///
    /// A digit is `1` to `9` or a letter from `a` for 10. The rest is `.`, `[1-3]`, `[^5]`, `(…)`,
    /// `|`, `*`, `+`, `?`, `{2}`, `{2,}` and `{2,4}`. White space is passed over.
    Regex {
        /// The line.
        line: Vec<Cell>,
        /// The expression.
        pattern: String,
    },
    /// A rule of your own along a line, as an automaton that starts in state 0 and reads each digit.
    Automaton {
        /// What to call it. It may be empty.
        name: String,
        /// The line.
        line: Vec<Cell>,
        /// A state, a digit, and a state that it may lead to. There may be several, or none.
        transitions: Vec<(u16, Digit, u16)>,
        /// The states in which it may end.
        accepting: Vec<u16>,
    },
    /// All of these rules hold.
    All(Vec<Rule>),
    /// At least one of these rules holds.
    Any(Vec<Rule>),
}
