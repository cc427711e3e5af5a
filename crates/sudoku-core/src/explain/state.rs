//! The board as techniques see it: houses and peers, and each digit's places as a set of cells.
//!
//! Cells are places in reading order here. `BITS` and `WORDS` give the width of a set of them.

use alloc::{borrow::Cow, vec, vec::Vec};

use grid_bitset::BitSet;
use smallvec::SmallVec;

use super::Step;
use super::logic::{Cache, grid::Grid};

use crate::{Board, Candidates, Cell, Digit, House, Puzzle};

/// What no step changes.
#[derive(Clone, Debug)]
pub(crate) struct Geometry<const BITS: usize, const WORDS: usize> {
    pub(crate) side: usize,
    /// As in [`Puzzle::houses`]: rows, columns, boxes, then those of the rules.
    pub(crate) houses: Vec<Unit<BITS, WORDS>>,
    /// For each cell, the places of its houses in `houses`.
    pub(crate) houses_of: Vec<SmallVec<[u32; 4]>>,
    /// For each cell, the cells that must differ from it.
    pub(crate) peers: Vec<BitSet<BITS, WORDS>>,
}

/// A house with its cells.
#[derive(Clone, Debug)]
pub(crate) struct Unit<const BITS: usize, const WORDS: usize> {
    pub(crate) house: House,
    pub(crate) cells: BitSet<BITS, WORDS>,
}

impl<const BITS: usize, const WORDS: usize> Geometry<BITS, WORDS> {
    /// The puzzle must have at most `BITS` cells.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let side = puzzle.side();
        let set = |cells: Vec<Cell>| -> BitSet<BITS, WORDS> {
            cells.iter().filter_map(|cell| cell.index(side)).collect()
        };
        let mut houses = Vec::new();
        let mut houses_of = vec![SmallVec::new(); side * side];
        for (house, cells) in puzzle.houses() {
            let cells = set(cells);
            (cells.iter()).for_each(|cell| houses_of[cell].push(houses.len() as u32));
            houses.push(Unit { house, cells });
        }
        let mut peers = vec![BitSet::EMPTY; side * side];
        for group in puzzle.distinct_groups().map(set) {
            (group.iter()).for_each(|cell| peers[cell] |= group.without(cell));
        }
        Self {
            side,
            houses,
            houses_of,
            peers,
        }
    }

    /// The same at a width that is chosen at run time.
    pub(crate) fn grid(&self) -> Grid {
        let houses = (self.houses.iter()).map(|unit| (unit.house, unit.cells.iter().collect()));
        let peers = self.peers.iter().map(|peers| peers.iter().collect());
        Grid::new(
            self.side,
            houses.collect(),
            self.houses_of.clone(),
            peers.collect(),
        )
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.side)
    }

    #[inline(never)]
    pub(crate) fn cells(&self, set: BitSet<BITS, WORDS>) -> Vec<Cell> {
        set.iter().map(|index| self.cell(index)).collect()
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.side + cell.column()
    }
}

impl Geometry<128, 2> {
    /// That of a puzzle of side 11 or less. With `std`, the classic one is built only once.
    pub(crate) fn narrow(puzzle: &Puzzle) -> Cow<'static, Self> {
        #[cfg(feature = "std")]
        if puzzle.is_classic() {
            static CLASSIC: std::sync::OnceLock<Geometry<128, 2>> = std::sync::OnceLock::new();
            return Cow::Borrowed(CLASSIC.get_or_init(|| Self::new(puzzle)));
        }
        Cow::Owned(Self::new(puzzle))
    }
}

/// What steps change. A filled cell has no candidates, and is no digit's place.
#[derive(Clone, Debug)]
pub(crate) struct State<const BITS: usize, const WORDS: usize> {
    pub(crate) blanks: BitSet<BITS, WORDS>,
    /// By cell.
    pub(crate) candidates: Vec<Candidates>,
    /// By [`Digit::index`]: the blank cells that have the digit as a candidate.
    pub(crate) places: Vec<BitSet<BITS, WORDS>>,
    /// By [`Digit::index`]: the cells that hold the digit.
    pub(crate) placed: Vec<BitSet<BITS, WORDS>>,
    /// What has been worked out about the clues. It holds because candidates never come back.
    pub(crate) clues: Cache,
}

impl<const BITS: usize, const WORDS: usize> State<BITS, WORDS> {
    pub(crate) fn new(board: &Board) -> Self {
        let side = board.puzzle().side();
        let mut state = Self {
            blanks: BitSet::EMPTY,
            candidates: board.all_candidates(),
            places: vec![BitSet::EMPTY; side],
            placed: vec![BitSet::EMPTY; side],
            clues: Cache::default(),
        };
        for (index, cell) in board.puzzle().cells().enumerate() {
            if let Some(digit) = board.get(cell) {
                state.candidates[index] = Candidates::EMPTY;
                state.placed[digit.index()].insert(index);
            } else {
                state.blanks.insert(index);
                for digit in state.candidates[index] {
                    state.places[digit.index()].insert(index);
                }
            }
        }
        state
    }

    /// The same as [`new`](Self::new), and quicker where there are only givens.
    pub(crate) fn start(geometry: &Geometry<BITS, WORDS>, board: &Board) -> Self {
        if board.is_untouched() && !board.puzzle().has_marks() {
            Self::of_givens(geometry, board.puzzle().values())
        } else {
            Self::new(board)
        }
    }

    /// `values` are in reading order, 0 for a blank.
    pub(crate) fn of_givens(geometry: &Geometry<BITS, WORDS>, values: &[u8]) -> Self {
        let mut state = Self {
            blanks: BitSet::below(values.len()),
            candidates: vec![Candidates::EMPTY; values.len()],
            places: vec![BitSet::below(values.len()); geometry.side],
            placed: vec![BitSet::EMPTY; geometry.side],
            clues: Cache::default(),
        };
        for (cell, &value) in values.iter().enumerate() {
            if let Some(digit) = Digit::new(value) {
                state.blanks.remove(cell);
                state.placed[digit.index()].insert(cell);
                state.places[digit.index()] -= geometry.peers[cell];
            }
        }
        for (digit, places) in state.places.iter_mut().enumerate() {
            *places &= state.blanks;
            for cell in *places {
                state.candidates[cell].insert(Digit::from_index(digit));
            }
        }
        state
    }

    /// Each cell's candidates, or its digit if it is filled, as words.
    pub(crate) fn open_digits(&self) -> Vec<u64> {
        let mut cells = Vec::from_iter(self.candidates.iter().map(|digits| digits.bits()));
        for (digit, holders) in self.placed.iter().enumerate() {
            holders.iter().for_each(|cell| cells[cell] = 1 << digit);
        }
        cells
    }

    pub(crate) fn remove(&mut self, cell: usize, digit: Digit) {
        self.candidates[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    /// Fills `cell`, and strikes its digit from its peers.
    pub(crate) fn place(&mut self, geometry: &Geometry<BITS, WORDS>, cell: usize, digit: Digit) {
        for candidate in self.candidates[cell] {
            self.remove(cell, candidate);
        }
        for peer in self.places[digit.index()] & geometry.peers[cell] {
            self.remove(peer, digit);
        }
        self.blanks.remove(cell);
        self.placed[digit.index()].insert(cell);
    }

    pub(crate) fn apply(&mut self, geometry: &Geometry<BITS, WORDS>, step: &Step) {
        for &(cell, digit) in &step.removals {
            self.remove(geometry.index(cell), digit);
        }
        for &(cell, digit) in &step.placements {
            self.place(geometry, geometry.index(cell), digit);
        }
    }
}
