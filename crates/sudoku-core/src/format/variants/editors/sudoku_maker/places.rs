//! Cells, edges, corners and places outside the grid, each of which the JSON gives as one number.

use alloc::{format, vec::Vec};

use super::super::node::Node;
use crate::Cell;
use crate::format::types::ReadErrorKind as Fault;
use crate::rule::{Edge, Heading};

/// The side of the grid.
#[derive(Clone, Copy)]
pub(super) struct Places(pub(super) usize);

impl Places {
    /// What `find` makes of the row and the column of a number, in rows of `width`.
    fn read<T>(
        self,
        node: &Node,
        what: &str,
        width: usize,
        find: impl Fn(isize, isize) -> Option<T>,
    ) -> Result<T, Fault> {
        let id = node.number::<u16>()?.map(usize::from);
        (id.and_then(|id| find((id / width) as isize, (id % width) as isize)))
            .ok_or_else(|| node.expected(&format!("{what} of the {0}×{0} grid", self.0)))
    }

    fn at(self, row: isize, column: isize) -> Option<Cell> {
        Cell::new(row.try_into().ok()?, column.try_into().ok()?)
            .filter(|cell| cell.index(self.0).is_some())
    }

    pub(super) fn cells(self, list: &Node) -> Result<Vec<Cell>, Fault> {
        list.items()?
            .map(|node| self.read(&node, "a cell", self.0, |row, column| self.at(row, column)))
            .collect()
    }

    /// The lists that have any cell.
    pub(super) fn lines(self, lists: &Node) -> Result<Vec<Vec<Cell>>, Fault> {
        lists
            .items()?
            .filter(|list| !list.is_off())
            .map(|list| self.cells(&list))
            .collect()
    }

    /// Each row has the edges left of its cells, and then those below them.
    pub(super) fn edge(self, node: &Node) -> Result<[Cell; 2], Fault> {
        self.read(node, "an inner edge", 2 * self.0, |row, column| {
            match column - self.0 as isize {
                ..0 => Some([self.at(row, column - 1)?, self.at(row, column)?]),
                column => Some([self.at(row, column)?, self.at(row + 1, column)?]),
            }
        })
    }

    /// The cells round a corner, which are fewer than four on the border.
    pub(super) fn corner(self, node: &Node) -> Result<Vec<Cell>, Fault> {
        self.read(node, "a corner", self.0 + 1, |row, column| {
            let round =
                [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, left)| self.at(row - up, column - left));
            Some(Vec::from_iter(round.into_iter().flatten())).filter(|cells| !cells.is_empty())
        })
    }

    /// The places outside count in a grid with a border of one cell.
    pub(super) fn outside(self, node: &Node) -> Result<Edge, Fault> {
        let far = self.0 as isize + 1;
        self.read(
            node,
            "a place beside a row or a column",
            self.0 + 2,
            |row, column| {
                let line = |number: isize| (1..far).contains(&number).then(|| number as usize - 1);
                match (line(row), line(column)) {
                    (Some(row), None) => Some(if column == 0 {
                        Edge::Left(row)
                    } else {
                        Edge::Right(row)
                    }),
                    (None, Some(column)) if row == 0 => Some(Edge::Top(column)),
                    (None, Some(column)) if row == far => Some(Edge::Bottom(column)),
                    _ => None,
                }
            },
        )
    }

    /// Where a diagonal from a place outside enters the grid, and the way that it runs.
    pub(super) fn diagonal(self, node: &Node, is_rising: bool) -> Result<(Cell, Heading), Fault> {
        let headings = if is_rising {
            [Heading::UpRight, Heading::DownLeft]
        } else {
            [Heading::DownRight, Heading::UpLeft]
        };
        self.read(
            node,
            "a place at the end of a diagonal",
            self.0 + 2,
            |row, column| {
                let entry = |heading: Heading| {
                    Some((
                        self.at(
                            row - 1 + heading.offset().0,
                            column - 1 + heading.offset().1,
                        )?,
                        heading,
                    ))
                };
                headings.into_iter().find_map(entry)
            },
        )
    }
}
