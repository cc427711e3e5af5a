//! What one cell of a picture shows, in text and in SVG.

use alloc::string::String;
use alloc::{format, vec::Vec};

use grid_bitset::{Color, Drawing, Position, TextStyle};

use crate::{Board, Candidates, Cell, Digit, Puzzle};

const GIVEN: TextStyle = TextStyle::new(Color::BLACK).bold();
const PLAYED: TextStyle = TextStyle::new(Color::GREEN);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Blank {
        given: Option<Candidates>,
        played: Candidates,
        corner: Candidates,
    },
    Given(Digit),
    Played(Digit),
    Solved(Digit),
}

impl Entry {
    pub(super) fn new(board: &Board, cell: Cell) -> Self {
        match (board.puzzle().get(cell), board.entry(cell)) {
            (Some(digit), _) => Self::Given(digit),
            (None, Some(digit)) => Self::Played(digit),
            (None, None) => Self::Blank {
                given: board.puzzle().marks(cell),
                played: board.marks(cell),
                corner: board.corner_marks(cell),
            },
        }
    }

    /// The digit alone, or nothing.
    pub(super) fn digit_text(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Blank { .. } => String::new(),
            Self::Given(digit) | Self::Played(digit) | Self::Solved(digit) => {
                puzzle.digit_text(digit)
            }
        }
    }

    /// One word, in which signs do the work of colours.
    pub(super) fn word(self, puzzle: &Puzzle) -> String {
        let list = |open: char, marks: Option<Candidates>, close: char| {
            marks.map_or(String::new(), |marks| {
                let digits: Vec<_> = marks.iter().map(|digit| puzzle.digit_text(digit)).collect();
                let gap = if puzzle.side() > 9 { "," } else { "" };
                format!("{open}{}{close}", digits.join(gap))
            })
        };
        let some = |marks: Candidates| (!marks.is_empty()).then_some(marks);
        match self {
            Self::Blank {
                given,
                played,
                corner,
            } => [
                list('{', given, '}'),
                list('[', some(played), ']'),
                list('(', some(corner), ')'),
            ]
            .concat(),
            Self::Played(_) => format!("+{}", self.digit_text(puzzle)),
            Self::Given(_) | Self::Solved(_) => self.digit_text(puzzle),
        }
    }

    /// The code that starts this entry's look in a terminal.
    pub(super) fn ansi(self) -> Option<&'static str> {
        match self {
            Self::Blank { .. } => None,
            Self::Given(_) => Some("\x1b[1m"),
            Self::Played(_) => Some("\x1b[32m"),
            Self::Solved(_) => Some("\x1b[36m"),
        }
    }

    /// Styles the digit, or adds the marks.
    pub(super) fn draw(self, puzzle: &Puzzle, at: Position, drawing: &mut Drawing) {
        match self {
            Self::Given(_) => drawing.style(at, GIVEN),
            Self::Played(_) => drawing.style(at, PLAYED),
            Self::Solved(_) => drawing.style(at, Color::BLUE),
            // No digit is allowed, which must not look like a cell that allows all.
            Self::Blank {
                given: Some(Candidates::EMPTY),
                ..
            } => drawing.fill(at, Color::RED.pale()),
            Self::Blank {
                given,
                played,
                corner,
            } => {
                let given = given.unwrap_or_default();
                for digit in given | played | corner {
                    let mut style = match (given.contains(digit), played.contains(digit)) {
                        (true, true) => PLAYED.bold(),
                        (true, false) => GIVEN,
                        (false, true) => PLAYED,
                        (false, false) => Color::GRAY.into(),
                    };
                    if corner.contains(digit) {
                        style = style.background(Color::YELLOW.pale());
                    }
                    drawing.mark(at, digit.index() as u8, puzzle.digit_text(digit), style);
                }
                drawing
            }
        };
    }
}
