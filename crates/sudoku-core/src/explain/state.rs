//! The board as techniques see it: houses and peers, and each digit's places as a set of cells.
//!
//! Cells go by their places in reading order here, and houses by theirs in [`Geometry::houses`].

use alloc::{borrow::Cow, vec, vec::Vec};

use smallvec::SmallVec;

use super::Step;
use super::logic::{Cache, grid::Grid};
use super::width::{ByWidth, Narrow, Set, Wide, by_width};
use crate::{Board, Candidates, Cell, Digit, House, Puzzle};

/// What no step changes.
#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    pub(crate) side: usize,
    /// As in [`Puzzle::houses`]: rows, columns, boxes, then those of the rules. Their cells rise.
    pub(crate) houses: Vec<(House, Vec<usize>)>,
    /// For each cell, its houses.
    pub(crate) houses_of: Vec<SmallVec<[u32; 4]>>,
    /// The number of boxes.
    pub(crate) boxes: usize,
    /// Boxes, columns, rows, then the houses of the rules.
    pub(crate) boxes_first: Vec<usize>,
    pub(crate) shape: ByWidth<Shape<Narrow>, Shape<Wide>>,
}

/// The houses and peers as sets.
#[derive(Clone, Debug)]
pub(crate) struct Shape<S> {
    pub(crate) houses: Vec<S>,
    /// For each cell, the cells that must differ from it.
    pub(crate) peers: Vec<S>,
}

impl<S: Set> Shape<S> {
    fn new(cells: usize, houses: &[(House, Vec<usize>)], groups: &[Vec<usize>]) -> Self {
        let mut peers = vec![S::default(); cells];
        for group in groups {
            let set = S::of(group);
            for &cell in group {
                peers[cell] = peers[cell].or(&set);
                peers[cell].remove(cell);
            }
        }
        let houses = houses.iter().map(|house| S::of(&house.1)).collect();
        Self { houses, peers }
    }
}

impl Geometry {
    /// With `std`, the classic one is built only once.
    pub(crate) fn of(puzzle: &Puzzle) -> Cow<'static, Self> {
        #[cfg(feature = "std")]
        if puzzle.is_classic() {
            static CLASSIC: std::sync::OnceLock<Geometry> = std::sync::OnceLock::new();
            return Cow::Borrowed(CLASSIC.get_or_init(|| Self::new(puzzle)));
        }
        Cow::Owned(Self::new(puzzle))
    }

    fn new(puzzle: &Puzzle) -> Self {
        let side = puzzle.side();
        let list = |cells: Vec<Cell>| Vec::from_iter(cells.iter().filter_map(|c| c.index(side)));
        let mut houses = Vec::new();
        let mut houses_of = vec![SmallVec::new(); side * side];
        for (house, cells) in puzzle.houses() {
            let mut cells = list(cells);
            tiny_sort::unstable::sort(&mut cells);
            (cells.iter()).for_each(|&cell| houses_of[cell].push(houses.len() as u32));
            houses.push((house, cells));
        }
        let groups = Vec::from_iter(puzzle.distinct_groups().map(list));
        let boxes = if puzzle.layout().has_boxes() { side } else { 0 };
        let (lines, mut boxes_first) = (2 * side, Vec::with_capacity(houses.len()));
        for run in [
            lines..lines + boxes,
            side..lines,
            0..side,
            lines + boxes..houses.len(),
        ] {
            boxes_first.extend(run);
        }
        let shape = match side {
            ..=11 => ByWidth::Narrow(Shape::new(side * side, &houses, &groups)),
            _ => ByWidth::Wide(Shape::new(side * side, &houses, &groups)),
        };
        Self {
            side,
            houses,
            houses_of,
            boxes,
            boxes_first,
            shape,
        }
    }

    /// The same for the logic of clues.
    pub(crate) fn grid(&self) -> Grid {
        Grid::new(
            self.side,
            self.houses.clone(),
            self.houses_of.clone(),
            self.all_peers(),
        )
    }

    pub(crate) fn peers(&self, cell: usize) -> Vec<usize> {
        by_width!(&self.shape, |shape| shape.peers[cell].list())
    }

    pub(crate) fn all_peers(&self) -> Vec<Vec<usize>> {
        (0..self.houses_of.len())
            .map(|cell| self.peers(cell))
            .collect()
    }

    /// The peers that share no house with `cell`, as a knight's move or a cage can make them.
    pub(crate) fn loose_peers(&self, cell: usize) -> Vec<usize> {
        fn find<S: Set>(shape: &Shape<S>, cell: usize, houses: &[u32]) -> Vec<usize> {
            let mut loose = shape.peers[cell].clone();
            for &house in houses {
                loose = loose.minus(&shape.houses[house as usize]);
            }
            if loose.is_empty() {
                Vec::new()
            } else {
                loose.list()
            }
        }
        by_width!(&self.shape, |shape| find(
            shape,
            cell,
            &self.houses_of[cell]
        ))
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.side)
    }

    #[inline(never)]
    pub(crate) fn cells(&self, indices: &[usize]) -> Vec<Cell> {
        indices.iter().map(|&index| self.cell(index)).collect()
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.side + cell.column()
    }
}

/// What steps change. A filled cell has no candidates, and is no digit's place.
#[derive(Clone, Debug)]
pub(crate) struct State {
    /// By cell.
    pub(crate) candidates: Vec<Candidates>,
    /// By cell, its digit, or 0 if it is blank.
    pub(crate) values: Vec<u8>,
    pub(crate) places: ByWidth<Places<Narrow>, Places<Wide>>,
    /// What has been worked out about the clues. It holds because candidates never come back.
    pub(crate) clues: Cache,
}

/// The candidates again, as sets.
#[derive(Clone, Debug)]
pub(crate) struct Places<S> {
    pub(crate) blanks: S,
    /// By [`Digit::index`]: the blank cells that have the digit as a candidate.
    pub(crate) digits: Vec<S>,
}

impl<S: Set> Places<S> {
    /// With the candidates that `values` leave, unless `has_candidates` already.
    fn new(
        shape: &Shape<S>,
        values: &[u8],
        candidates: &mut [Candidates],
        has_candidates: bool,
    ) -> Self {
        let (mut blanks, mut digits) = (S::default(), vec![S::default(); values.len().isqrt()]);
        for (cell, &value) in values.iter().enumerate() {
            match Digit::new(value) {
                None => blanks.insert(cell),
                Some(_) if has_candidates => {}
                // For now, the cells that the digit is barred from.
                Some(digit) => digits[digit.index()] = digits[digit.index()].or(&shape.peers[cell]),
            }
        }
        if has_candidates {
            for cell in blanks.iter() {
                for digit in candidates[cell] {
                    digits[digit.index()].insert(cell);
                }
            }
        } else {
            for (digit, places) in digits.iter_mut().enumerate() {
                *places = blanks.minus(places);
                for cell in places.iter() {
                    candidates[cell].insert(Digit::from_index(digit));
                }
            }
        }
        Self { blanks, digits }
    }

    /// Fills `cell`, and strikes its digit from its peers.
    pub(crate) fn place(
        &mut self,
        shape: &Shape<S>,
        (candidates, values): (&mut [Candidates], &mut [u8]),
        cell: usize,
        digit: Digit,
    ) {
        for candidate in core::mem::take(&mut candidates[cell]) {
            self.digits[candidate.index()].remove(cell);
        }
        let places = &mut self.digits[digit.index()];
        for peer in places.and(&shape.peers[cell]).iter() {
            candidates[peer].remove(digit);
        }
        *places = places.minus(&shape.peers[cell]);
        self.blanks.remove(cell);
        values[cell] = digit.get();
    }
}

impl State {
    pub(crate) fn new(geometry: &Geometry, board: &Board) -> Self {
        let puzzle = board.puzzle();
        if board.is_untouched() && !puzzle.has_marks() {
            return Self::of_givens(geometry, puzzle.values());
        }
        let (mut candidates, mut values) = (board.all_candidates(), puzzle.values().to_vec());
        for (index, cell) in puzzle.cells().enumerate() {
            if let Some(digit) = board.get(cell) {
                (candidates[index], values[index]) = (Candidates::EMPTY, digit.get());
            }
        }
        Self::of(geometry, values, candidates, true)
    }

    pub(crate) fn of_puzzle(geometry: &Geometry, puzzle: &Puzzle) -> Self {
        match puzzle.has_marks() {
            true => Self::new(geometry, &Board::new(puzzle.clone())),
            false => Self::of_givens(geometry, puzzle.values()),
        }
    }

    /// `values` are in reading order, 0 for a blank.
    pub(crate) fn of_givens(geometry: &Geometry, values: &[u8]) -> Self {
        let candidates = vec![Candidates::EMPTY; values.len()];
        Self::of(geometry, values.to_vec(), candidates, false)
    }

    fn of(
        geometry: &Geometry,
        values: Vec<u8>,
        mut candidates: Vec<Candidates>,
        has_candidates: bool,
    ) -> Self {
        let places = match &geometry.shape {
            ByWidth::Narrow(shape) => {
                ByWidth::Narrow(Places::new(shape, &values, &mut candidates, has_candidates))
            }
            ByWidth::Wide(shape) => {
                ByWidth::Wide(Places::new(shape, &values, &mut candidates, has_candidates))
            }
        };
        Self {
            candidates,
            values,
            places,
            clues: Cache::default(),
        }
    }

    pub(crate) fn is_blank(&self, cell: usize) -> bool {
        self.values[cell] == 0
    }

    pub(crate) fn blanks(&self) -> Vec<usize> {
        by_width!(&self.places, |places| places.blanks.list())
    }

    pub(crate) fn is_filled(&self) -> bool {
        by_width!(&self.places, |places| Set::is_empty(&places.blanks))
    }

    /// Each cell's candidates, or its digit if it is filled, as words.
    pub(crate) fn open_digits(&self) -> Vec<u64> {
        let open = |(digits, &value): (&Candidates, &u8)| match value {
            0 => digits.bits(),
            _ => 1 << (value - 1),
        };
        self.candidates.iter().zip(&self.values).map(open).collect()
    }

    /// Fills `cell`, and strikes its digit from its peers.
    pub(crate) fn place(&mut self, geometry: &Geometry, cell: usize, digit: Digit) {
        let cells = (&mut self.candidates[..], &mut self.values[..]);
        by_width!(&geometry.shape, &mut self.places, |shape, places| places
            .place(shape, cells, cell, digit));
    }

    pub(crate) fn apply(&mut self, geometry: &Geometry, step: &Step) {
        for &(cell, digit) in &step.removals {
            let cell = geometry.index(cell);
            self.candidates[cell].remove(digit);
            by_width!(&mut self.places, |places| Set::remove(
                &mut places.digits[digit.index()],
                cell
            ));
        }
        for &(cell, digit) in &step.placements {
            self.place(geometry, geometry.index(cell), digit);
        }
    }
}
