//! The generator's own fixed logic, which bounds the work on large grids.
//!
//! It knows naked and hidden singles, and the sum of a cage with one or two blank cells. It is apart
//! from the solvers so that they can grow stronger without changing a seed's puzzles.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Stopped};

use super::givens::Givens;
use crate::{Candidates, Cell, Puzzle, Rule};

/// A puzzle's geometry, with cells by index and digits as bits.
pub(super) struct Singles {
    side: usize,
    marks: Vec<Candidates>,
    /// The sets of cells in which no digit repeats.
    groups: Vec<Vec<usize>>,
    groups_of: Vec<Vec<usize>>,
    cages: Vec<(Vec<usize>, u32)>,
}

fn bit(value: u8) -> u64 {
    value.checked_sub(1).map_or(0, |index| 1 << index)
}

impl Singles {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let side = puzzle.side();
        let indices =
            |cells: &[Cell]| Vec::from_iter(cells.iter().filter_map(|cell| cell.index(side)));
        let groups = Vec::from_iter(puzzle.distinct_groups().map(|cells| indices(&cells)));
        let mut groups_of = vec![Vec::new(); side * side];
        for (group, cells) in groups.iter().enumerate() {
            cells.iter().for_each(|&cell| groups_of[cell].push(group));
        }
        let cages = puzzle.rules().filter_map(|rule| match rule {
            Rule::Cage { cells, sum } => Some((indices(cells), (*sum)?)),
            _ => None,
        });
        Self {
            side,
            marks: puzzle.marks.clone(),
            cages: cages.collect(),
            groups,
            groups_of,
        }
    }

    /// The marks of `cell` that stand neither in it nor in a peer.
    pub(super) fn candidates(&self, values: &[u8], cell: usize) -> u64 {
        let peers = self.groups_of[cell]
            .iter()
            .flat_map(|&group| &self.groups[group]);
        peers.fold(self.marks[cell].bits(), |open, &peer| {
            open & !bit(values[peer])
        })
    }

    /// The full `grid` as givens, of which one can go if this logic brings it back.
    pub(super) fn givens<'a>(&'a self, grid: &'a [u8]) -> impl Givens + 'a {
        Deduced {
            singles: self,
            grid,
            values: grid.to_vec(),
        }
    }

    /// Each blank cell's candidates, and none for the others.
    fn open_digits(&self, values: &[u8]) -> Vec<u64> {
        let used =
            |cells: &Vec<usize>| cells.iter().fold(0, |used, &cell| used | bit(values[cell]));
        let used = Vec::from_iter(self.groups.iter().map(used));
        let mut open = vec![0; values.len()];
        for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
            open[cell] = (self.groups_of[cell].iter())
                .fold(self.marks[cell].bits(), |open, &group| open & !used[group]);
        }
        for (cells, sum) in &self.cages {
            let rest = sum
                - cells
                    .iter()
                    .map(|&cell| u32::from(values[cell]))
                    .sum::<u32>();
            let mut blanks = cells.iter().filter(|&&cell| values[cell] == 0);
            match [blanks.next(), blanks.next(), blanks.next()] {
                [Some(&cell), None, _] => open[cell] &= bit(rest as u8),
                [Some(&a), Some(&b), None] => {
                    // Bit i becomes bit rest - 2 - i, so that the two digits sum to the rest.
                    let partners =
                        |digits: u64| (u128::from(digits).reverse_bits() >> (129 - rest)) as u64;
                    open[a] &= partners(open[b]);
                    open[b] &= partners(open[a]);
                }
                _ => {}
            }
        }
        open
    }

    /// Whether `target` gets filled, starting from `values`, whose solution is `grid`.
    fn reaches(
        &self,
        mut values: Vec<u8>,
        grid: &[u8],
        target: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        while values[target] == 0 {
            meter.spend(values.len() as u64 / 32 + 1, || None)?;
            let open = self.open_digits(&values);
            let mut has_moved = false;
            let mut place = |cell: usize| (values[cell], has_moved) = (grid[cell], true);
            (0..open.len())
                .filter(|&cell| open[cell].is_power_of_two())
                .for_each(&mut place);
            for house in self.groups.iter().filter(|cells| cells.len() == self.side) {
                let (mut once, mut twice) = (0, 0);
                for &cell in house {
                    twice |= once & open[cell];
                    once |= open[cell];
                }
                if once != twice {
                    (house.iter().copied())
                        .filter(|&cell| open[cell] & !twice != 0)
                        .for_each(&mut place);
                }
            }
            if !has_moved {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

struct Deduced<'a> {
    singles: &'a Singles,
    grid: &'a [u8],
    values: Vec<u8>,
}

impl Givens for Deduced<'_> {
    fn remove(&mut self, cell: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        meter.tick()?;
        self.values[cell] = 0;
        let is_proved = self
            .singles
            .candidates(&self.values, cell)
            .is_power_of_two()
            || self
                .singles
                .reaches(self.values.clone(), self.grid, cell, meter)?;
        if !is_proved {
            self.restore(cell);
        }
        Ok(is_proved)
    }

    fn restore(&mut self, cell: usize) {
        self.values[cell] = self.grid[cell];
    }
}
