//! The generator's own fixed logic for killers up to side 9: what an ordinary player knows.
//!
//! That is singles, the ways to fill a cage, and one or two innies or outies of a box or of up to three
//! lines. It is apart from the explainer so that a new technique changes no seed's puzzles.
//! A set of cells is a `u128`, in reading order, and a set of digits a `u64`.

use alloc::{vec, vec::Vec};
use core::iter::from_fn;

use backtrack::{Meter, Stopped};

use super::oracle::start;
use crate::{Cell, House, Puzzle};

/// The most rows or columns that are added up.
const MOST_LINES: usize = 3;
/// The most blank innies or outies.
const MOST_LEFT: u32 = 2;

/// A grid to reach, and all that is known of it but the cages.
pub(super) struct Basics<'a> {
    grid: &'a [u8],
    start: Vec<u64>,
    peers: Vec<u128>,
    houses: Vec<u128>,
    /// The sets of houses that are added up.
    blocks: Vec<u128>,
}

/// One try, with one set of cages.
struct Marks<'a> {
    grid: &'a [u8],
    peers: Vec<u128>,
    open: Vec<u64>,
    blanks: u128,
    /// The cells that have lost a digit since the cages were last looked at.
    changed: u128,
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

fn link(peers: &mut [u128], group: u128) {
    members(group).for_each(|cell| peers[cell] |= group ^ 1 << cell);
}

impl<'a> Basics<'a> {
    /// `known` has the digits that need no proof, and 0 elsewhere.
    pub(super) fn new(puzzle: &Puzzle, known: &[u8], grid: &'a [u8]) -> Self {
        let side = puzzle.side();
        let set = |cells: &[Cell]| {
            let indices = cells.iter().filter_map(|cell| cell.index(side));
            indices.fold(0, |set, cell| set | 1_u128 << cell)
        };
        let mut peers = vec![0; grid.len()];
        (puzzle.distinct_groups()).for_each(|group| link(&mut peers, set(&group)));
        let (mut houses, mut blocks) = (Vec::new(), Vec::new());
        for (house, cells) in puzzle.houses() {
            houses.push(set(&cells));
            let lines = match house {
                House::Row(n) | House::Column(n) => MOST_LINES.min(n + 1),
                _ => 1,
            };
            blocks.extend((1..=lines).map(|n| houses.iter().rev().take(n).sum::<u128>()));
        }
        Self {
            grid,
            start: start(known, &puzzle.marks).map(|set| set.bits()).collect(),
            peers,
            houses,
            blocks,
        }
    }

    /// Whether this logic fills the grid, given the sums of `cages`.
    pub(super) fn solve(&self, cages: &[Vec<usize>], meter: &mut Meter) -> Result<bool, Stopped> {
        let set = |cells: &Vec<usize>| cells.iter().fold(0, |set, cell| set | 1_u128 << cell);
        let cages = Vec::from_iter(cages.iter().map(set).filter(|&cage| cage != 0));
        let all = (1 << self.grid.len()) - 1;
        let mut marks = Marks {
            grid: self.grid,
            peers: self.peers.clone(),
            open: self.start.clone(),
            blanks: all,
            changed: all,
        };
        (cages.iter()).for_each(|&cage| link(&mut marks.peers, cage));
        let leftovers = self.blocks.iter().flat_map(|&block| {
            let touching = cages.iter().filter(|&&cage| cage & block != 0);
            let crossing: u128 = touching.filter(|&&cage| cage & !block != 0).sum();
            [crossing & block, crossing & !block]
        });
        let leftovers = Vec::from_iter(leftovers);
        while marks.changed != 0 && marks.blanks != 0 {
            meter.spend(self.grid.len() as u64, || None)?;
            marks.take_singles(&self.houses);
            let changed = core::mem::take(&mut marks.changed);
            for &cage in cages.iter().filter(|&&cage| cage & changed != 0) {
                let needed = marks.fit(cage);
                marks.claim(cage, needed);
            }
            for &cells in &leftovers {
                if cells & changed != 0 && (cells & marks.blanks).count_ones() <= MOST_LEFT {
                    marks.fit(cells);
                }
            }
        }
        Ok(marks.blanks == 0)
    }
}

impl Marks<'_> {
    fn keep(&mut self, cell: usize, digits: u64) {
        if self.open[cell] & !digits != 0 {
            self.open[cell] &= digits;
            self.changed |= 1 << cell;
        }
    }

    fn take_singles(&mut self, houses: &[u128]) {
        let mut before = 0;
        while before != self.blanks {
            before = self.blanks;
            for &house in houses {
                let (mut once, mut twice) = (0, 0);
                for cell in members(house) {
                    twice |= once & self.open[cell];
                    once |= self.open[cell];
                }
                for cell in members(house & self.blanks) {
                    if self.open[cell].is_power_of_two() || self.open[cell] & !twice != 0 {
                        self.place(cell);
                    }
                }
            }
        }
    }

    fn place(&mut self, cell: usize) {
        let digit = 1 << (self.grid[cell] - 1);
        self.open[cell] = digit;
        self.blanks ^= 1 << cell;
        self.changed |= 1 << cell;
        members(self.peers[cell]).for_each(|peer| self.keep(peer, !digit));
    }

    /// Keeps the digits of the ways in which `cells` make the sum that they have in the grid. Gives
    /// the digits that every way puts in a blank.
    fn fit(&mut self, cells: u128) -> u64 {
        let blanks = Vec::from_iter(members(cells & self.blanks));
        let sum = blanks
            .iter()
            .map(|&cell| usize::from(self.grid[cell]))
            .sum();
        let (mut kept, mut needed) = (vec![0; blanks.len()], !0);
        self.each_way(&blanks, sum, &mut Vec::new(), &mut |way| {
            kept.iter_mut().zip(way).for_each(|(all, one)| *all |= one);
            needed &= way.iter().fold(0, |used, one| used | one);
        });
        (blanks.into_iter().zip(kept)).for_each(|(cell, digits)| self.keep(cell, digits));
        needed
    }

    fn each_way(
        &self,
        cells: &[usize],
        rest: usize,
        way: &mut Vec<u64>,
        visit: &mut dyn FnMut(&[u64]),
    ) {
        let Some(&cell) = cells.get(way.len()) else {
            return visit(way);
        };
        let seen =
            (cells.iter().zip(&*way)).filter(|&(other, _)| self.peers[cell] >> other & 1 != 0);
        let digits = seen.fold(self.open[cell], |digits, (_, digit)| digits & !digit);
        let is_last = way.len() + 1 == cells.len();
        for digit in members(digits.into()).map(|index| index + 1) {
            if digit <= rest && is_last == (digit == rest) {
                way.push(1 << (digit - 1));
                self.each_way(cells, rest - digit, way, visit);
                way.pop();
            }
        }
    }

    /// Strikes each of `digits` from the cells that see all its places in `cage`.
    fn claim(&mut self, cage: u128, digits: u64) {
        for digit in members(digits.into()).map(|index| 1 << index) {
            let places = members(cage).filter(|&cell| self.open[cell] & digit != 0);
            let seeing = places.fold(self.blanks, |all, cell| all & self.peers[cell]);
            members(seeing).for_each(|cell| self.keep(cell, !digit));
        }
    }
}
