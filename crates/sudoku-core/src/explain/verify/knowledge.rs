//! The checker's own picture of a board: which cells must differ, and what is known of each.

use alloc::{vec, vec::Vec};

use smallvec::SmallVec;

use super::VerifyError;
use crate::explain::Fact;
use crate::{Board, Candidates, Cell, Digit, House, Puzzle, RangeError};

/// The houses of a puzzle, and the groups of cells in which no digit repeats.
pub(super) struct Map<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) groups: Vec<Vec<Cell>>,
    pub(super) houses: Vec<(House, Vec<Cell>)>,
    /// For each cell, the places of its groups in `groups`.
    groups_of: Vec<SmallVec<[usize; 4]>>,
}

impl<'a> Map<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let mut map = Self {
            puzzle,
            groups: puzzle.distinct_groups().collect(),
            houses: puzzle.houses(),
            groups_of: vec![SmallVec::new(); puzzle.cells().len()],
        };
        for (group, cells) in map.groups.iter().enumerate() {
            for &cell in cells {
                let at = map.at(cell);
                map.groups_of[at].push(group);
            }
        }
        map
    }

    /// The place in reading order of a cell that the grid has.
    pub(super) fn at(&self, cell: Cell) -> usize {
        cell.row() * self.puzzle.side() + cell.column()
    }

    pub(super) fn has_cell(&self, cell: Cell) -> Result<(), VerifyError> {
        RangeError::check_cell(cell, self.puzzle.side())?;
        Ok(())
    }

    pub(super) fn has(&self, cell: Cell, digit: Digit) -> Result<(), VerifyError> {
        RangeError::check_digits(cell, digit.into(), self.puzzle.side())?;
        Ok(())
    }

    pub(super) fn house(&self, house: House) -> Result<&[Cell], VerifyError> {
        let found = self.houses.iter().find(|(other, _)| *other == house);
        Ok(&found.ok_or(VerifyError::NoHouse(house))?.1)
    }

    /// Whether two candidates cannot both be true.
    pub(super) fn conflict(&self, (a, x): (Cell, Digit), (b, y): (Cell, Digit)) -> bool {
        let shared = |group| self.groups_of[self.at(b)].contains(group);
        if a == b {
            x != y
        } else {
            x == y && self.groups_of[self.at(a)].iter().any(shared)
        }
    }
}

/// What is known. It only grows, and may contradict itself.
#[derive(Clone)]
pub(super) struct Knowledge<'a> {
    pub(super) map: &'a Map<'a>,
    /// For each cell, the digits that are not ruled out.
    pub(super) open: Vec<Candidates>,
    /// For each cell, the digits that it is known to hold.
    pub(super) held: Vec<Candidates>,
}

impl<'a> Knowledge<'a> {
    pub(super) fn new(map: &'a Map<'a>, board: &Board) -> Self {
        let puzzle = map.puzzle;
        let marks = |cell| {
            let given = (puzzle.marks(cell)).unwrap_or(Candidates::up_to(puzzle.side()));
            match (board.get(cell), board.marks(cell)) {
                (Some(digit), _) => digit.into(),
                (None, Candidates::EMPTY) => given,
                (None, own) => given & own,
            }
        };
        let mut known = Self {
            map,
            open: puzzle.cells().map(marks).collect(),
            held: vec![Candidates::EMPTY; puzzle.cells().len()],
        };
        (puzzle.cells())
            .filter_map(|cell| Some(Fact::Is(cell, board.get(cell)?)))
            .for_each(|fact| known.learn(fact));
        known
    }

    pub(super) fn open(&self, cell: Cell) -> Candidates {
        self.open[self.map.at(cell)]
    }

    /// By cell, the digit that it is known to hold, or 0.
    pub(super) fn values(&self) -> Vec<u8> {
        let value = |held: &Candidates| held.first().map_or(0, Digit::get);
        self.held.iter().map(value).collect()
    }

    /// The cells of a house that hold the digit, or still may.
    pub(super) fn places(&self, house: House, digit: Digit) -> Result<Vec<Cell>, VerifyError> {
        let cells = self.map.house(house)?;
        self.map.has(cells[0], digit)?;
        let open = |&cell: &Cell| self.open(cell).contains(digit);
        Ok(cells.iter().copied().filter(open).collect())
    }

    pub(super) fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(cell, digit) => self.held[self.map.at(cell)].contains(digit),
            Fact::IsNot(cell, digit) => !self.open(cell).contains(digit),
        }
    }

    /// A digit that is placed is struck from the cell's peers too.
    pub(super) fn learn(&mut self, fact: Fact) {
        let (map, (cell, digit)) = (self.map, fact.candidate());
        let at = map.at(cell);
        if let Fact::IsNot(..) = fact {
            self.open[at].remove(digit);
            return;
        }
        self.held[at].insert(digit);
        self.open[at] &= Candidates::from(digit);
        let peers = map.groups_of[at]
            .iter()
            .flat_map(|&group| &map.groups[group]);
        for &peer in peers.filter(|&&peer| peer != cell) {
            self.open[map.at(peer)].remove(digit);
        }
    }
}
