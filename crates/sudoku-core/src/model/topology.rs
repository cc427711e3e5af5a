//! Which cells of a puzzle must differ: its houses, its other distinct groups, and each cell's peers.

use alloc::{vec, vec::Vec};

use super::Puzzle;
use crate::grid::{Cell, House};

/// For each cell in reading order, the distinct groups that it is in, by their rising places in
/// [`Puzzle::distinct_groups`].
pub(crate) struct Topology(Vec<Vec<usize>>);

impl Topology {
    /// Whether the cells at two places in reading order share a group.
    pub(crate) fn differ(&self, a: usize, b: usize) -> bool {
        self.0[a]
            .iter()
            .any(|group| self.0[b].binary_search(group).is_ok())
    }
}

impl Puzzle {
    /// Every house with its cells in reading order: rows, columns, boxes, then those of the rules.
    #[must_use]
    pub fn houses(&self) -> Vec<(House, Vec<Cell>)> {
        let (mut houses, mut regions) = (self.plain_houses(), 0);
        for kind in self
            .rules()
            .map(|rule| rule.kind())
            .filter(|kind| kind.house(0, 0).is_some())
        {
            let groups = kind.distinct_groups(self.layout()).into_iter().enumerate();
            for (group, cells) in groups.filter(|(_, cells)| cells.len() == self.side()) {
                let house = kind.house(group, regions);
                regions += usize::from(matches!(house, Some(House::Region(_))));
                houses.extend(house.map(|house| (house, cells)));
            }
        }
        houses
    }

    /// The cells that must differ from `cell`, in reading order: those of its houses, of its cages and
    /// lines that let no digit repeat, and those a forbidden knight's or king's move away.
    #[must_use]
    pub fn peers(&self, cell: Cell) -> Vec<Cell> {
        let groups = self.distinct_groups().filter(|group| group.contains(&cell));
        let mut peers = Vec::from_iter(groups.flatten().filter(|&other| other != cell));
        tiny_sort::unstable::sort(&mut peers);
        peers.dedup();
        peers
    }

    /// Every set of cells in which no digit repeats: rows, columns, boxes, then those of the rules.
    pub(crate) fn distinct_groups(&self) -> impl Iterator<Item = Vec<Cell>> {
        let built_in = self
            .rules()
            .flat_map(|rule| rule.distinct_groups(self.layout()));
        let custom = self
            .custom_rules()
            .flat_map(|rule| rule.groups_in(self.layout()));
        (self.plain_houses().into_iter())
            .map(|(_, cells)| cells)
            .chain(built_in)
            .chain(custom)
    }

    pub(crate) fn topology(&self) -> Topology {
        let mut groups = vec![Vec::new(); self.values.len()];
        for (group, cells) in self.distinct_groups().enumerate() {
            (cells.iter().filter_map(|cell| cell.index(self.side())))
                .for_each(|at| groups[at].push(group));
        }
        Topology(groups)
    }

    fn plain_houses(&self) -> Vec<(House, Vec<Cell>)> {
        let side = self.side();
        let line = move |first: usize, gap: usize| {
            (0..side).map(|i| Cell::at(first + i * gap, side)).collect()
        };
        let mut houses = Vec::with_capacity(3 * side);
        for n in 0..side {
            houses.push((House::Row(n), line(n * side, 1)));
        }
        for n in 0..side {
            houses.push((House::Column(n), line(n, side)));
        }
        houses.extend((0..).map(House::Box).zip(self.layout().box_cells()));
        houses
    }
}
