//! The cells that a rule is about, and those that it keeps different.

use alloc::{vec, vec::Vec};
use core::iter::successors;

use super::{Diagonal, Rule};
use crate::{Cell, House, Layout};

impl Rule {
    /// The cells that the rule is drawn on, in its own order: an arrow's bulb comes before its
    /// shaft. A rule for the whole grid, such as anti-knight, has none.
    #[must_use]
    pub fn cells(&self, layout: &Layout) -> Vec<Cell> {
        let side = layout.side();
        let along = |place: &dyn Fn(usize) -> Option<Cell>| {
            let cells = (0..side).filter_map(place);
            cells.filter(|&cell| layout.contains(cell)).collect()
        };
        match self {
            Self::DisjointGroups
            | Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::NegativeRatio
            | Self::NegativeXv => Vec::new(),
            Self::Diagonal(Diagonal::Falling) => along(&|n| Cell::new(n, n)),
            Self::Diagonal(Diagonal::Rising) => along(&|n| Cell::new(n, side - 1 - n)),
            &Self::Sandwich { line, .. } => along(&|n| match line {
                House::Row(row) => Cell::new(row, n),
                House::Column(column) => Cell::new(n, column),
                _ => None,
            }),
            &Self::LittleKiller { first, heading, .. } => {
                let (down, right) = heading.offset();
                successors(Some(first), |&cell| layout.step(cell, down, right)).collect()
            }
            Self::Region(cells)
            | Self::Cage { cells, .. }
            | Self::Thermometer(cells)
            | Self::Palindrome(cells)
            | Self::Renban(cells)
            | Self::Whispers { line: cells, .. }
            | Self::Between(cells)
            | Self::Quadruple { cells, .. } => cells.clone(),
            Self::Arrow { bulb, shaft } => [&bulb[..], shaft].concat(),
            Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::X(cells)
            | Self::V(cells) => cells.to_vec(),
            &(Self::Odd(cell) | Self::Even(cell) | Self::Minimum(cell) | Self::Maximum(cell)) => {
                vec![cell]
            }
            Self::Clones(pairs) => pairs.concat(),
        }
    }

    /// The sets of cells in which this rule lets no digit repeat. Each names a cell once.
    pub(crate) fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        let moves: &[(isize, isize)] = match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(1, -1), (1, 1)],
            Self::DisjointGroups => {
                let boxes = layout.box_cells();
                let group = |place| boxes.iter().map(|cells| cells[place]).collect();
                return (0..boxes.len()).map(group).collect();
            }
            Self::Diagonal(_)
            | Self::Region(_)
            | Self::Cage { .. }
            | Self::Thermometer(_)
            | Self::Renban(_) => {
                let mut cells = self.cells(layout);
                cells.sort_unstable();
                cells.dedup();
                return vec![cells];
            }
            _ => return Vec::new(),
        };
        let pairs = |cell| {
            let pair = move |&(down, right)| Some(vec![cell, layout.step(cell, down, right)?]);
            moves.iter().filter_map(pair)
        };
        layout.cells().flat_map(pairs).collect()
    }
}
