//! A board with the player's moves, which can be taken back and made again.

use alloc::vec::Vec;

use crate::model::Written;
use crate::{Board, Candidates, Cell, Digit, MoveError, Puzzle, RangeError, Step, Sudoku};

/// A [`Board`] with its history: moves, undo and redo.
///
/// Ask its [`board`](Self::board) for clashes, mistakes and hints. `save` keeps the history too, and
/// [`str::parse`] loads it.
///
/// ```
/// use sudoku_core::{Board, Cell, Digit, Game, Move};
///
/// let mut game = Game::new("1... ..2. .3.. ...4".parse::<Board>()?);
/// let (cell, two) = (Cell::new(0, 1).unwrap(), Digit::new(2).unwrap());
/// game.play(Move::FillMarks)?;
/// game.play_all([Move::Set(cell, two), Move::StrikeFromPeers(cell)])?;
/// assert!(game.undo());
/// assert_eq!((game.board().get(cell), game.board().marks(cell).len()), (None, 2));
/// assert!(game.redo());
/// assert_eq!(game.board().get(cell), Some(two));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) board: Board,
    /// In each list, the last turn is the next to be taken.
    pub(super) undo: Vec<Turn>,
    pub(super) redo: Vec<Turn>,
}

/// The cells that one undo or redo changes, in reading order, with what it writes in each.
pub(super) type Turn = Vec<(usize, Written)>;

/// Something that a player does in a [`Game`]. It need not be right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit. All marks stay, so those of its own cell show again if it is erased.
    Set(Cell, Digit),
    /// Rubs out the cell's digit.
    Erase(Cell),
    /// Replaces the cell's pencil marks.
    SetMarks(Cell, Candidates),
    /// Adds a pencil mark, or takes it away if it is there.
    ToggleMark(Cell, Digit),
    /// Replaces the cell's corner marks.
    SetCornerMarks(Cell, Candidates),
    /// Adds a corner mark, or takes it away if it is there.
    ToggleCornerMark(Cell, Digit),
    /// Strikes the cell's digit, if it has one, from both kinds of marks in its
    /// [peers](Puzzle::peers).
    StrikeFromPeers(Cell),
    /// Fills the pencil marks afresh, as [`Board::refill_marks`] does.
    FillMarks,
    /// Fills the pencil marks afresh, as [`Board::refill_marks_from_clues`] does.
    FillMarksFromClues,
    /// Takes a step, as [`Board::apply`] does.
    Step(Step),
    /// Rubs out all that the player has written. It can be undone like any other move.
    Restart,
}

impl Move {
    /// If it fails, the board is unchanged.
    fn make(&self, board: &mut Board) -> Result<(), MoveError> {
        match *self {
            Self::Set(cell, digit) => board.set(cell, Some(digit))?,
            Self::Erase(cell) => board.set(cell, None)?,
            Self::SetMarks(cell, marks) => board.set_marks(cell, marks)?,
            Self::ToggleMark(cell, digit) => {
                board.set_marks(cell, board.marks(cell) ^ digit.into())?;
            }
            Self::SetCornerMarks(cell, marks) => board.set_corner_marks(cell, marks)?,
            Self::ToggleCornerMark(cell, digit) => {
                board.set_corner_marks(cell, board.corner_marks(cell) ^ digit.into())?;
            }
            Self::StrikeFromPeers(cell) => {
                RangeError::check_cell(cell, board.puzzle().side())?;
                let digit = Candidates::from_iter(board.get(cell));
                for peer in board.puzzle().peers(cell) {
                    if board.puzzle().get(peer).is_none() {
                        board.set_marks(peer, board.marks(peer) - digit)?;
                        board.set_corner_marks(peer, board.corner_marks(peer) - digit)?;
                    }
                }
            }
            Self::FillMarks => board.refill_marks(),
            Self::FillMarksFromClues => board.refill_marks_from_clues(),
            Self::Step(ref step) => board.apply(step)?,
            Self::Restart => board.cells.fill(Written::default()),
        }
        Ok(())
    }
}

impl Game {
    /// A game with nothing to undo, from a puzzle or from a board in progress.
    #[must_use]
    pub fn new(board: impl Into<Board>) -> Self {
        Self {
            board: board.into(),
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// The board as it stands.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Makes a move, and forgets those that could be redone. One that changes nothing leaves the
    /// history as it is.
    ///
    /// # Errors
    /// The move reaches outside the grid or changes a given, or it is a step that does not fit. The
    /// game is then unchanged.
    pub fn play(&mut self, one: Move) -> Result<(), MoveError> {
        self.play_all([one])
    }

    /// Makes several moves as one, which a single [`undo`](Self::undo) takes back.
    ///
    /// # Errors
    /// As for [`play`](Self::play). None of the moves is then made.
    pub fn play_all(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), MoveError> {
        let before = self.board.cells.clone();
        let outcome = (moves.into_iter()).try_for_each(|one| one.make(&mut self.board));
        match outcome {
            Ok(()) => self.record(before),
            Err(_) => self.board.cells = before,
        }
        outcome
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        take_turn(&mut self.board, &mut self.undo, &mut self.redo)
    }

    /// Makes the last move that was taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        take_turn(&mut self.board, &mut self.redo, &mut self.undo)
    }

    /// How many moves can be taken back.
    #[must_use]
    pub fn undo_count(&self) -> usize {
        self.undo.len()
    }

    /// How many moves can be made again.
    #[must_use]
    pub fn redo_count(&self) -> usize {
        self.redo.len()
    }

    fn record(&mut self, before: Vec<Written>) {
        let cells = before.into_iter().enumerate();
        let turn = Turn::from_iter(cells.filter(|&(at, was)| was != self.board.cells[at]));
        if !turn.is_empty() {
            self.undo.push(turn);
            self.redo.clear();
        }
    }
}

/// Swaps the last turn of `from` with the board, which makes it the turn that leads back.
fn take_turn(board: &mut Board, from: &mut Vec<Turn>, to: &mut Vec<Turn>) -> bool {
    let Some(mut turn) = from.pop() else {
        return false;
    };
    for (at, written) in &mut turn {
        core::mem::swap(&mut board.cells[*at], written);
    }
    to.push(turn);
    true
}

impl From<Board> for Game {
    fn from(board: Board) -> Self {
        Self::new(board)
    }
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

impl From<Sudoku> for Game {
    fn from(sudoku: Sudoku) -> Self {
        Self::new(sudoku)
    }
}
