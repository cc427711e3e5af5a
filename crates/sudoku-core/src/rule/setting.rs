//! What a rule knows of its puzzle.

use alloc::{collections::BTreeSet, vec::Vec};

use super::definition::Rule;
use crate::grid::{Cell, Layout};

/// The moves to a cell's later neighbours.
pub(super) const EDGES: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// The grid, and the other rules: a negative rule spares the cells that have a dot between them.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) rules: &'a BTreeSet<Rule>,
    pub(crate) purpose: Purpose,
}

/// What a rule's conditions are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Each rule is stated as strongly as can be.
    Search,
    /// Each link of a line is a constraint of its own. What these strike decides the ratings of
    /// variants, and so which puzzle a seed generates: it is frozen.
    Steps,
}

impl Setting<'_> {
    /// Whether numbers of several kinds stand at the ends of the rows and columns.
    pub(crate) fn mixes_outside_clues(&self) -> bool {
        let mut kinds = self.rules.iter().filter_map(|rule| match rule {
            Rule::Sandwich { .. } => Some(None),
            Rule::Outside { clue, .. } => Some(Some(clue)),
            _ => None,
        });
        let first = kinds.next();
        kinds.any(|kind| Some(kind) != first)
    }

    /// The greatest digit.
    pub(super) fn top(&self) -> i64 {
        self.layout.side() as i64
    }
}

/// Each cell with those that are one of `moves` away, in reading order.
pub(super) fn pairs_apart(layout: &Layout, moves: &[(isize, isize)]) -> Vec<[Cell; 2]> {
    let from = |cell| {
        let pair = move |&(down, right)| Some([cell, layout.step(cell, down, right)?]);
        moves.iter().filter_map(pair)
    };
    layout.cells().flat_map(from).collect()
}

/// Each cell of a line with the next.
pub(super) fn links(line: &[Cell]) -> Vec<[Cell; 2]> {
    line.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// Each cell with every later one.
pub(super) fn all_pairs(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let from = |at: usize| cells[at + 1..].iter().map(move |&later| [cells[at], later]);
    (0..cells.len()).flat_map(from).collect()
}

/// The cells of a line that are as far from its two ends, from the outside in.
pub(super) fn mirrored(line: &[Cell]) -> Vec<[Cell; 2]> {
    let pairs = line.iter().zip(line.iter().rev()).take(line.len() / 2);
    pairs.map(|(&a, &b)| [a, b]).collect()
}

/// The cells in reading order.
pub(super) fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    tiny_sort::unstable::sort(&mut cells);
    cells
}

/// The cells in reading order, each once. A line may cross itself, or close in a loop.
pub(crate) fn each_once(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = sorted(cells);
    cells.dedup();
    cells
}

/// The two cells in reading order.
pub(super) fn in_order([a, b]: [Cell; 2]) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}
