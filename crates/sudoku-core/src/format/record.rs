//! One puzzle of a file, with what was written beside it.

use alloc::{borrow::Cow, boxed::Box, string::String};

use super::{ReadError, ReadErrorKind};
use crate::{Board, Puzzle, Solution, Sudoku};

/// A puzzle or a game in progress, with its place in the input and the text that goes with it.
///
/// A classic puzzle with nothing beside it holds no allocation. To write one of your own, make it
/// with `From` and the `with_` methods.
///
/// ```
/// use sudoku_core::{Sudoku, format::Record};
///
/// let record = Record::from(Sudoku::EMPTY).with_title("Monday");
/// assert_eq!((record.title(), record.to_puzzle().side()), (Some("Monday"), 9));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    line: u64,
    /// Empty if `beside` has a board.
    sudoku: Sudoku,
    beside: Option<Box<Beside>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Beside {
    /// Anything but the bare givens of a classic puzzle.
    board: Option<Box<Board>>,
    solution: Option<Solution>,
    comment: String,
    title: String,
    author: String,
    /// The rules in prose, which f-puzzles keeps.
    ruleset: String,
}

impl Record {
    #[inline]
    pub(super) fn new(line: u64, values: [u8; 81]) -> Self {
        Self {
            line,
            sudoku: Sudoku { values },
            beside: None,
        }
    }

    /// The record of a puzzle or a board that starts on `line`.
    pub(super) fn at(line: u64, board: impl Into<Board>) -> Self {
        Self {
            line,
            ..Self::from(board.into())
        }
    }

    pub(super) fn beside(mut self, solution: Option<[u8; 81]>, comment: String) -> Self {
        if solution.is_some() || !comment.is_empty() {
            let beside = self.beside.get_or_insert_default();
            (beside.solution, beside.comment) = (solution.map(Solution::classic), comment);
        }
        self
    }

    /// The line that the puzzle starts on, from 1. It is 0 if the record was not read.
    #[must_use]
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The givens, as a classic 9×9.
    ///
    /// # Errors
    /// The puzzle has another size, other boxes, given pencil marks or added rules.
    #[inline]
    pub fn to_sudoku(&self) -> Result<Sudoku, ReadError> {
        match self.held_board() {
            None => Ok(self.sudoku),
            Some(board) => (board.puzzle().to_sudoku())
                .ok_or_else(|| ReadError::new(self.line, ReadErrorKind::NotClassic)),
        }
    }

    /// A copy of the puzzle, with nothing of the player's.
    #[must_use]
    pub fn to_puzzle(&self) -> Puzzle {
        (self.held_board()).map_or_else(|| self.sudoku.into(), |board| board.puzzle().clone())
    }

    /// A copy of the puzzle with the player's digits and marks, if the file has any.
    #[must_use]
    pub fn to_board(&self) -> Board {
        self.as_board().into_owned()
    }

    /// Whether the file has nothing of a player's. For a classic puzzle this makes no board.
    #[must_use]
    #[inline]
    pub fn is_untouched(&self) -> bool {
        self.held_board().is_none_or(Board::is_untouched)
    }

    pub(super) fn as_board(&self) -> Cow<'_, Board> {
        (self.held_board()).map_or_else(|| Cow::Owned(self.sudoku.into()), Cow::Borrowed)
    }

    #[inline]
    pub(super) fn held_board(&self) -> Option<&Board> {
        self.beside.as_ref()?.board.as_deref()
    }

    /// The givens in reading order, 0 for a blank.
    #[inline]
    pub(super) fn values(&self) -> &[u8] {
        (self.held_board()).map_or(&self.sudoku.values, |board| board.puzzle().values())
    }

    /// The filled grid that is stored with the puzzle. It is the file's claim, and is not checked.
    #[must_use]
    pub fn solution(&self) -> Option<&Solution> {
        self.beside.as_ref()?.solution.as_ref()
    }

    /// The other text that goes with the puzzle, such as an id or a rating. Pieces from before and
    /// after a grid are joined by a space.
    #[must_use]
    pub fn comment(&self) -> Option<&str> {
        self.text(|beside| &beside.comment)
    }

    /// The title, in a format that has a place for one.
    #[must_use]
    pub fn title(&self) -> Option<&str> {
        self.text(|beside| &beside.title)
    }

    /// The setter, in a format that has a place for one.
    #[must_use]
    pub fn author(&self) -> Option<&str> {
        self.text(|beside| &beside.author)
    }

    /// Replaces the puzzle or the game. The line and the text stay, and so does a solution of the
    /// same size.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        let count = board.puzzle().values().len();
        let Self { sudoku, beside, .. } = board.into();
        Self { sudoku, ..self }.change(|own| {
            own.board = beside.and_then(|other| other.board);
            own.solution
                .take_if(|solution| solution.values().len() != count);
        })
    }

    /// Stores a solution with the puzzle. One of another size is left out.
    #[must_use]
    pub fn with_solution(mut self, solution: Solution) -> Self {
        if solution.values().len() == self.values().len() {
            self.beside.get_or_insert_default().solution = Some(solution);
        }
        self
    }

    /// Sets the comment. An empty one is none.
    #[must_use]
    pub fn with_comment(self, comment: impl Into<String>) -> Self {
        self.change(|beside| beside.comment = comment.into())
    }

    /// Sets the title. An empty one is none.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        self.change(|beside| beside.title = title.into())
    }

    /// Sets the setter's name. An empty one is none.
    #[must_use]
    pub fn with_author(self, author: impl Into<String>) -> Self {
        self.change(|beside| beside.author = author.into())
    }

    #[cfg(feature = "f-puzzles")]
    pub(super) fn ruleset(&self) -> Option<&str> {
        self.text(|beside| &beside.ruleset)
    }

    #[cfg(feature = "f-puzzles")]
    pub(super) fn with_ruleset(self, ruleset: &str) -> Self {
        self.change(|beside| beside.ruleset = ruleset.into())
    }

    fn text(&self, field: impl FnOnce(&Beside) -> &String) -> Option<&str> {
        Some(field(self.beside.as_ref()?).as_str()).filter(|text| !text.is_empty())
    }

    /// Keeps no empty box, so that equal records compare equal.
    fn change(mut self, change: impl FnOnce(&mut Beside)) -> Self {
        let mut beside = self
            .beside
            .take()
            .map_or_else(Beside::default, |held| *held);
        change(&mut beside);
        self.beside = (beside != Beside::default()).then(|| Box::new(beside));
        self
    }
}

impl From<Sudoku> for Record {
    fn from(sudoku: Sudoku) -> Self {
        Self::new(0, sudoku.values)
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Board::new(puzzle).into()
    }
}

impl From<Board> for Record {
    fn from(board: Board) -> Self {
        match board.puzzle().to_sudoku().filter(|_| board.is_untouched()) {
            Some(sudoku) => sudoku.into(),
            None => Self::from(Sudoku::EMPTY).change(|beside| beside.board = Some(Box::new(board))),
        }
    }
}
