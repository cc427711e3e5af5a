//! A game in progress.

use alloc::{vec, vec::Vec};

use super::{Candidates, Cell, Digit, Puzzle, RangeError, Sudoku, Symbols};

/// A puzzle with the player's digits and pencil marks, which are kept apart from the givens.
///
/// The player may be wrong: nothing here checks a digit against the rules. [`clashes`](Self::clashes)
/// and [`breaches`](Self::breaches) find what breaks a rule, [`mistakes`](Self::mistakes) what differs
/// from the solution, and [`check`](Self::check) whether the game is won. [`str::parse`] loads a
/// saved game. A [`Game`](crate::Game) adds undo and redo.
///
/// ```
/// use sudoku_core::{Board, Cell, Digit, Layout, Puzzle};
///
/// let mut board = Board::new(Puzzle::new(Layout::new(4)?));
/// let (first, second) = (Cell::new(0, 0).unwrap(), Cell::new(0, 1).unwrap());
/// board.set(first, Digit::new(3))?;
/// assert_eq!((board.get(first), board.puzzle().get(first)), (Digit::new(3), None));
/// assert_eq!(board.candidates(second).len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    puzzle: Puzzle,
    /// In reading order. The player has written nothing in a given's cell.
    pub(crate) cells: Vec<Written>,
}

/// All that the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Written {
    pub(crate) entry: Option<Digit>,
    pub(crate) marks: Candidates,
    pub(crate) corner_marks: Candidates,
}

/// Why the player cannot write this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell or a digit is outside the grid's range.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// The cell holds a given.
    #[error("{0} holds a given")]
    Given(Cell),
    /// A step would leave the cell with no candidate.
    #[error("{0} would have no candidate left")]
    LastCandidate(Cell),
}

impl Board {
    /// The start of a game.
    #[must_use]
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        let cells = vec![Written::default(); puzzle.values.len()];
        Self { puzzle, cells }
    }

    /// The puzzle, with nothing of the player's.
    #[must_use]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The caller must put no given where the player has written.
    pub(crate) fn puzzle_mut(&mut self) -> &mut Puzzle {
        &mut self.puzzle
    }

    /// Changes the puzzle's [`symbols`](Puzzle::symbols).
    pub fn set_symbols(&mut self, symbols: Option<Symbols>) {
        self.puzzle.set_symbols(symbols);
    }

    /// The digit in `cell`, be it a given or the player's.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.get(cell).or(self.entry(cell))
    }

    /// The digit that the player wrote in `cell`.
    #[must_use]
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.written(cell).entry
    }

    /// Writes the player's digit in `cell`, or rubs it out with `None`. All marks stay.
    ///
    /// # Errors
    /// The cell is outside the grid or holds a given, or the digit is above the side.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), MoveError> {
        self.write(cell, digit.into_iter().collect())?.entry = digit;
        Ok(())
    }

    /// The player's pencil marks in `cell`: the digits that they think it may hold. No marks means
    /// that they have ruled nothing out.
    #[must_use]
    pub fn marks(&self, cell: Cell) -> Candidates {
        self.written(cell).marks
    }

    /// Replaces the player's pencil marks in `cell`.
    ///
    /// ```
    /// use sudoku_core::{Board, Cell, Digit};
    ///
    /// let mut board: Board = "1.....2..3.....4".parse()?;
    /// let (cell, two) = (Cell::new(0, 1).unwrap(), Digit::new(2).unwrap());
    /// board.set_marks(cell, board.marks(cell) ^ two.into())?; // toggles the mark
    /// assert_eq!(board.marks(cell).single(), Some(two));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The cell is outside the grid or holds a given, or a mark is above the side.
    pub fn set_marks(&mut self, cell: Cell, marks: Candidates) -> Result<(), MoveError> {
        self.write(cell, marks)?.marks = marks;
        Ok(())
    }

    /// The player's corner marks in `cell`. They are notes, and rule nothing out.
    #[must_use]
    pub fn corner_marks(&self, cell: Cell) -> Candidates {
        self.written(cell).corner_marks
    }

    /// Replaces the player's corner marks in `cell`.
    ///
    /// # Errors
    /// The cell is outside the grid or holds a given, or a mark is above the side.
    pub fn set_corner_marks(&mut self, cell: Cell, marks: Candidates) -> Result<(), MoveError> {
        self.write(cell, marks)?.corner_marks = marks;
        Ok(())
    }

    /// What `cell` may hold as the board stands: its digit if it has one, or else its pencil marks
    /// (all digits if it has none) less the digits of its [peers](Puzzle::peers).
    #[must_use]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        let Some(index) = cell.index(self.puzzle.side()) else {
            return Candidates::EMPTY;
        };
        if let Some(digit) = self.get(cell) {
            return digit.into();
        }
        let peers = self.puzzle.peers(cell);
        self.marked(index)
            - peers
                .into_iter()
                .filter_map(|peer| self.get(peer))
                .collect()
    }

    /// Pencils in every blank cell's [`candidates`](Self::candidates). A cell that has none keeps
    /// its marks. No mark that is gone comes back: [`refill_marks`](Self::refill_marks) starts afresh.
    pub fn fill_marks(&mut self) {
        let all = self.all_candidates();
        for (index, cell) in self.puzzle.cells().enumerate() {
            if self.get(cell).is_none() && !all[index].is_empty() {
                self.cells[index].marks = all[index];
            }
        }
    }

    /// Rubs out all pencil marks, and pencils into each blank cell the digits that none of its peers
    /// holds. Corner marks stay.
    pub fn refill_marks(&mut self) {
        (self.cells.iter_mut()).for_each(|cell| cell.marks = Candidates::EMPTY);
        self.fill_marks();
    }

    /// Whether no cell is blank.
    #[must_use]
    pub fn is_filled(&self) -> bool {
        self.puzzle.cells().all(|cell| self.get(cell).is_some())
    }

    /// Whether the player has written nothing.
    #[must_use]
    pub fn is_untouched(&self) -> bool {
        self.cells.iter().all(|cell| *cell == Written::default())
    }

    /// [`candidates`](Self::candidates) for every cell, in reading order.
    pub(crate) fn all_candidates(&self) -> Vec<Candidates> {
        let side = self.puzzle.side();
        let own = |(index, cell)| self.get(cell).map_or(self.marked(index), Candidates::from);
        let mut all: Vec<_> = self.puzzle.cells().enumerate().map(own).collect();
        for group in self.puzzle.distinct_groups() {
            let taken: Candidates = group.iter().filter_map(|&cell| self.get(cell)).collect();
            for cell in group.into_iter().filter(|&cell| self.get(cell).is_none()) {
                all[cell.row() * side + cell.column()] -= taken;
            }
        }
        all
    }

    /// The digits that both the given marks and the player's allow.
    pub(crate) fn marked(&self, index: usize) -> Candidates {
        match self.cells[index].marks {
            Candidates::EMPTY => self.puzzle.marks[index],
            marks => self.puzzle.marks[index] & marks,
        }
    }

    fn written(&self, cell: Cell) -> Written {
        (cell.index(self.puzzle.side())).map_or(Written::default(), |index| self.cells[index])
    }

    fn write(&mut self, cell: Cell, digits: Candidates) -> Result<&mut Written, MoveError> {
        let index = RangeError::check_digits(cell, digits, self.puzzle.side())?;
        match self.puzzle.get(cell) {
            Some(_) => Err(MoveError::Given(cell)),
            None => Ok(&mut self.cells[index]),
        }
    }
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

impl From<Sudoku> for Board {
    fn from(sudoku: Sudoku) -> Self {
        Self::new(sudoku)
    }
}
