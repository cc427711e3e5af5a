//! One puzzle of a file, with what was written beside it.

use alloc::{borrow::Cow, boxed::Box, string::String, vec::Vec};

use super::error::{ReadError, ReadErrorKind};
use super::warning::Warning;
use crate::{Board, Layout, Puzzle, Rule, Solution, Sudoku, Symbols};

pub(crate) type Outcome = Result<Record, ReadError>;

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
    beside: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Extras {
    /// Anything but the bare givens of a classic puzzle.
    board: Option<Box<Board>>,
    solution: Option<Solution>,
    comment: String,
    title: String,
    author: String,
    rules_text: String,
    /// The drawings and the fog of f-puzzles that belong to no rule, as a JSON object.
    drawings: String,
    warnings: Vec<Warning>,
}

impl Record {
    #[inline]
    pub(crate) fn new(line: u64, values: [u8; 81]) -> Self {
        Self {
            line,
            sudoku: Sudoku { values },
            beside: None,
        }
    }

    /// The record of a puzzle or a board that starts on `line`.
    pub(crate) fn at(line: u64, board: impl Into<Board>) -> Self {
        Self {
            line,
            ..Self::from(board.into())
        }
    }

    pub(crate) fn beside(mut self, solution: Option<Solution>, comment: String) -> Self {
        if solution.is_some() || !comment.is_empty() {
            let beside = self.beside.get_or_insert_default();
            (beside.solution, beside.comment) = (solution, comment);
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

    pub(crate) fn as_board(&self) -> Cow<'_, Board> {
        (self.held_board()).map_or_else(|| Cow::Owned(self.sudoku.into()), Cow::Borrowed)
    }

    #[inline]
    pub(crate) fn held_board(&self) -> Option<&Board> {
        self.beside.as_ref()?.board.as_deref()
    }

    /// The givens in reading order, 0 for a blank.
    #[inline]
    pub(crate) fn values(&self) -> &[u8] {
        (self.held_board()).map_or(&self.sudoku.values, |board| board.puzzle().values())
    }

    pub(crate) fn is_filled(&self) -> bool {
        !self.values().contains(&0)
    }

    /// Whether there is nothing but givens in their boxes.
    pub(crate) fn is_bare(&self) -> bool {
        (self.held_board()).is_none_or(|board| {
            board.is_untouched() && !board.puzzle().has_marks() && !board.puzzle().has_rules()
        })
    }

    /// [`Puzzle::symbols`], without a copy of the puzzle.
    #[must_use]
    #[inline]
    pub fn symbols(&self) -> Option<&Symbols> {
        self.held_board()?.puzzle().symbols()
    }

    /// The reasons to doubt that this is all that the text meant, each once.
    #[must_use]
    #[inline]
    pub fn warnings(&self) -> &[Warning] {
        self.beside.as_ref().map_or(&[], |beside| &beside.warnings)
    }

    pub(crate) fn with_warning(self, warning: Warning) -> Self {
        let is_new = !self.warnings().contains(&warning);
        self.change(|beside| beside.warnings.extend(is_new.then_some(warning)))
    }

    /// Gives the puzzle the regions of a map.
    pub(crate) fn with_layout(self, layout: Layout) -> Outcome {
        let mut board = self.to_board();
        let puzzle = board.puzzle_mut();
        if puzzle.side() != layout.side() || puzzle.has_rule(&Rule::DisjointGroups) {
            let cause = "the map of regions beside this puzzle does not fit it";
            return Err(ReadError::new(
                self.line,
                ReadErrorKind::Invalid(cause.into()),
            ));
        }
        puzzle.layout = layout;
        Ok(self.with_board(board))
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

    /// The rules in the setter's own words, in a format that has a place for them. They may say more
    /// than the rules that were read.
    #[must_use]
    pub fn rules_text(&self) -> Option<&str> {
        self.text(|beside| &beside.rules_text)
    }

    /// Sets the rules in words. An empty text is none.
    #[must_use]
    pub fn with_rules_text(self, text: impl Into<String>) -> Self {
        self.change(|beside| beside.rules_text = text.into())
    }

    #[cfg(feature = "f-puzzles")]
    pub(crate) fn drawings(&self) -> Option<&str> {
        self.text(|beside| &beside.drawings)
    }

    #[cfg(feature = "f-puzzles")]
    pub(crate) fn with_drawings(self, drawings: String) -> Self {
        self.change(|beside| beside.drawings = drawings)
    }

    fn text(&self, field: impl FnOnce(&Extras) -> &String) -> Option<&str> {
        Some(field(self.beside.as_ref()?).as_str()).filter(|text| !text.is_empty())
    }

    /// Keeps no empty box, so that equal records compare equal.
    fn change(mut self, change: impl FnOnce(&mut Extras)) -> Self {
        let mut beside = self
            .beside
            .take()
            .map_or_else(Extras::default, |held| *held);
        change(&mut beside);
        self.beside = (beside != Extras::default()).then(|| Box::new(beside));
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
        let is_plain = board.is_untouched() && board.puzzle().symbols().is_none();
        match board.puzzle().to_sudoku().filter(|_| is_plain) {
            Some(sudoku) => sudoku.into(),
            None => Self::from(Sudoku::EMPTY).change(|beside| beside.board = Some(Box::new(board))),
        }
    }
}
