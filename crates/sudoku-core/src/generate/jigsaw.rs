//! New jigsaw regions, grown around a full grid.
//!
//! Most ways to cut a square into regions allow no grid, and that is slow to find out. So the regions
//! start as boxes or bands, and neighbours trade cells that hold the same digit: the grid stays a
//! solution throughout. The best shape on the way is kept.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use super::{GenerateError, bands, grid};
use crate::{Layout, Puzzle, Solution};

/// The rounds of trades for each cell, and in all. A round tries as many trades as there are cells.
const ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 400;

#[derive(Clone)]
struct Regions {
    side: usize,
    grid: Vec<u8>,
    /// Each cell's region.
    labels: Vec<usize>,
    /// For each region, the cell of each digit.
    homes: Vec<Vec<usize>>,
}

/// New regions, and a grid that fits them and the template. `grid` fits the template as it is.
pub(super) fn cut(
    template: &Puzzle,
    grid: Solution,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(Layout, Solution), GenerateError> {
    let mut regions = start(template, grid, rng, meter)?;
    let may_stir = grid::is_open(template);
    regions.round(may_stir, rng, meter)?;
    let (mut least, mut best) = (regions.flaws(), regions.clone());
    for _ in 1..MOST_ROUNDS.min(ROUNDS * regions.grid.len()) {
        regions.round(may_stir, rng, meter)?;
        let flaws = regions.flaws();
        if flaws <= least {
            least = flaws;
            best.clone_from(&regions);
        }
    }
    Ok((layout(&best.labels), Solution::new(best.grid)))
}

fn layout(labels: &[usize]) -> Layout {
    Layout::jigsaw(labels).expect("each region has every digit once")
}

/// The boxes, or else bands, or else, if the template's rules allow no grid in those, the rows.
fn start(
    template: &Puzzle,
    mut grid: Solution,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Regions, GenerateError> {
    let (side, boxes) = (template.side(), template.layout());
    let label = |cell| boxes.box_of(cell).unwrap_or(cell.row());
    let mut labels = Vec::from_iter(boxes.cells().map(label));
    if !boxes.has_boxes() {
        let (bands, values) = bands::cut(side, rng);
        let mut banded = template.clone();
        banded.layout = layout(&bands);
        let filled = match grid::is_open(template) {
            true => Ok(Solution::new(values)),
            false => grid::fill(&banded, rng, meter),
        };
        if filled != Err(GenerateError::NoGrid) {
            (labels, grid) = (bands, filled?);
        }
    }
    let (grid, mut homes) = (grid.values().to_vec(), vec![vec![0; side]; side]);
    for (cell, &label) in labels.iter().enumerate() {
        homes[label][usize::from(grid[cell]) - 1] = cell;
    }
    Ok(Regions {
        side,
        grid,
        labels,
        homes,
    })
}

impl Regions {
    fn round(&mut self, may_stir: bool, rng: &mut Rng, meter: &mut Meter) -> Result<(), Stopped> {
        for _ in 0..self.side {
            meter.spend(self.side as u64, || None)?;
            (0..self.side).for_each(|_| self.trade(rng));
            if may_stir {
                self.stir(rng);
            }
        }
        Ok(())
    }

    /// The lesser looks the better. First come regions that are rectangles and walls that cross the
    /// whole grid, and then the length of the walls, of which a straight stretch counts double.
    fn flaws(&self) -> (usize, usize) {
        let side = self.side;
        let is_rectangle = |cells: &&Vec<usize>| {
            let rows = cells
                .iter()
                .fold(0_u64, |all, cell| all | 1 << (cell / side));
            let columns = cells
                .iter()
                .fold(0_u64, |all, cell| all | 1 << (cell % side));
            (rows.count_ones() * columns.count_ones()) as usize == side
        };
        let (mut plain, mut length) = (self.homes.iter().filter(is_rectangle).count(), 0);
        for (next, along) in [(side, 1), (1, side)] {
            for line in 1..side {
                let cells = (0..side).map(|at| line * next + at * along);
                let is_wall = |cell: usize| self.labels[cell] != self.labels[cell - next];
                let walls = cells.fold(0_u64, |all, cell| all << 1 | u64::from(is_wall(cell)));
                plain += usize::from(walls.count_ones() as usize == side);
                length += (walls.count_ones() + (walls & walls >> 1).count_ones()) as usize;
            }
        }
        (plain, length)
    }

    fn neighbours(&self, cell: usize) -> [Option<usize>; 4] {
        let (side, row, column) = (self.side, cell / self.side, cell % self.side);
        [
            (row > 0).then(|| cell - side),
            (column > 0).then(|| cell - 1),
            (column + 1 < side).then_some(cell + 1),
            (row + 1 < side).then_some(cell + side),
        ]
    }

    fn digit(&self, cell: usize) -> usize {
        usize::from(self.grid[cell]) - 1
    }

    /// Moves a random cell to the region beside it, which gives its cell of that digit in return.
    fn trade(&mut self, rng: &mut Rng) {
        let cell = rng.index(self.labels.len());
        let Some(beside) = self.neighbours(cell)[rng.index(4)] else {
            return;
        };
        let (digit, from, to) = (self.digit(cell), self.labels[cell], self.labels[beside]);
        let other = self.homes[to][digit];
        self.labels.swap(cell, other);
        if from != to && self.is_connected(other) && self.is_connected(cell) {
            (self.homes[from][digit], self.homes[to][digit]) = (other, cell);
        } else {
            self.labels.swap(cell, other);
        }
    }

    /// Whether all of its region can be reached from `start`. Its digits stand for its cells.
    fn is_connected(&self, start: usize) -> bool {
        let mut seen = 1u64 << self.digit(start);
        let mut waiting = seen;
        while waiting != 0 {
            let digit = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let cell = if digit == self.digit(start) {
                start
            } else {
                self.homes[self.labels[start]][digit]
            };
            for next in self.neighbours(cell).into_iter().flatten() {
                if self.labels[next] == self.labels[start] {
                    waiting |= 1 << self.digit(next) & !seen;
                    seen |= waiting;
                }
            }
        }
        seen.count_ones() as usize == self.side
    }

    /// Swaps two digits in cells that are linked through houses, which opens up new trades.
    fn stir(&mut self, rng: &mut Rng) {
        let (side, first) = (self.side, rng.index(self.side));
        let digits = [first, (first + 1 + rng.index(side - 1)) % side];
        // A region's two cells swap together, so the links are followed from region to region.
        let lines = |cell: usize| 1u128 << (cell / side) | 1 << (64 + cell % side);
        let lines = Vec::from_iter(
            self.homes
                .iter()
                .map(|homes| lines(homes[digits[0]]) | lines(homes[digits[1]])),
        );
        let (mut reached, mut before) = (lines[rng.index(side)], 0);
        while reached != before {
            before = reached;
            reached = (lines.iter()).fold(
                reached,
                |all, &own| if all & own == 0 { all } else { all | own },
            );
        }
        for (homes, _) in (self.homes.iter_mut().zip(lines)).filter(|(_, own)| own & reached != 0) {
            self.grid.swap(homes[digits[0]], homes[digits[1]]);
            homes.swap(digits[0], digits[1]);
        }
    }
}
