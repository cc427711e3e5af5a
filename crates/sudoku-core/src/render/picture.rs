//! A grid of givens and solved digits, and the ways to write it.

use alloc::string::{String, ToString};
use core::fmt;

use grid_bitset::{Drawing, Grid};

use super::{entry::Entry, shapes};
use crate::{Board, Cell, Digit, Layout, Puzzle, Solution, Sudoku};

/// A picture of a puzzle, solved or not. It prints as a boxed grid, with no final newline.
///
/// | | Text | SVG |
/// |---|---|---|
/// | A given | `5` | Bold black |
/// | A digit of the [solution](Self::solution) | `5` | Blue |
/// | The player's digit | `+5` | Green |
/// | Given pencil marks | `{12}` | Small, bold |
/// | The player's marks | `[12]` | Small, green |
/// | The player's corner marks | `(12)` | Small, on yellow |
/// | Rules | One a line, below the grid | Cages, lines, dots and clues; words below the grid for the rest |
///
/// Renbans are pink, whispers green, palindromes tan and between lines blue. A key below the grid
/// names the colours of other lines.
///
/// The exact look may change between releases. Each form costs time in proportion to what it shows.
///
/// ```
/// use sudoku_core::Sudoku;
///
/// let sudoku: Sudoku =
///     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........".parse()?;
/// assert!(sudoku.picture().to_string().starts_with("\
/// ┌───────┬───────┬───────┐
/// │ 4 . . │ . 3 . │ . . . │
/// │ . . . │ 6 . . │ 8 . . │"));
///
/// let svg = sudoku.picture().solution(&sudoku.solve()?).to_svg();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    puzzle: Puzzle,
    entries: Grid<Entry>,
}

impl Sudoku {
    /// A picture of the givens.
    pub fn picture(&self) -> Picture {
        Board::new(*self).picture()
    }
}

impl Puzzle {
    /// A picture of the boxes, givens, given pencil marks and rules.
    pub fn picture(&self) -> Picture {
        Board::new(self.clone()).picture()
    }
}

impl Board {
    /// A picture of the puzzle, with the player's digits and marks set apart.
    #[expect(clippy::missing_panics_doc, reason = "there is an entry for each cell")]
    pub fn picture(&self) -> Picture {
        let puzzle = self.puzzle().clone();
        let entries = puzzle.cells().map(|cell| Entry::new(self, cell)).collect();
        let entries = Grid::from_vec(puzzle.side(), puzzle.side(), entries).expect("a full grid");
        Picture { puzzle, entries }
    }
}

impl Solution {
    /// A picture with every digit drawn alike, in the boxes of [`Layout::new`]. To show the
    /// puzzle's own boxes, rules and givens, start from its picture and add [`Picture::solution`].
    #[expect(clippy::missing_panics_doc, reason = "a solution fills a valid grid")]
    pub fn picture(&self) -> Picture {
        let layout = Layout::new(self.side()).expect("a valid side");
        let filled = Puzzle::from_values(layout, self.values()).expect("a full grid");
        Board::new(filled).picture()
    }
}

impl Picture {
    /// Fills every cell that is not given from `solution`. The player's digits stay where they are
    /// right. A solution of another size changes nothing.
    pub fn solution(mut self, solution: &Solution) -> Self {
        if solution.side() == self.entries.height() {
            let digits = solution.values().iter().copied().filter_map(Digit::new);
            for (entry, digit) in self.entries.iter_mut().zip(digits) {
                if !matches!(entry, Entry::Given(_)) && *entry != Entry::Played(digit) {
                    *entry = Entry::Solved(digit);
                }
            }
        }
        self
    }

    /// The text for a terminal that shows colour: givens are bold, solved digits cyan and the
    /// player's green.
    #[must_use]
    pub fn to_ansi_text(&self) -> String {
        let mut text = String::new();
        let mut entries = self.entries.iter();
        // Until the cells run out, every cell is one word and all other words are borders.
        for word in self.to_string().split_inclusive(' ') {
            let is_cell = word.starts_with(|c: char| !matches!(c, ' ' | '\n' | '─'..='╿'));
            let entry = is_cell.then(|| entries.next()).flatten();
            match entry.and_then(|entry| entry.ansi()) {
                Some(code) => text.extend([code, word, "\x1b[0m"]),
                None => text.push_str(word),
            }
        }
        text
    }

    /// A standalone SVG document.
    #[must_use]
    pub fn to_svg(&self) -> String {
        self.drawing(|_| true).to_svg()
    }

    /// The grid, its rules and its digits, with the styles and marks of the chosen entries.
    pub(super) fn drawing(&self, is_chosen: impl Fn(Entry) -> bool) -> Drawing {
        let mut drawing = self.boxed(|entry| entry.digit_text(&self.puzzle));
        drawing.mark_slots(self.puzzle.side() as u8);
        shapes::draw_rules(&self.puzzle, &mut drawing);
        for (at, entry) in self.entries.cells().filter(|(_, entry)| is_chosen(**entry)) {
            entry.draw(&self.puzzle, at, &mut drawing);
        }
        drawing
    }

    fn boxed(&self, text: impl Fn(Entry) -> String) -> Drawing {
        let mut drawing = Drawing::new(&self.entries.map(|&entry| text(entry)));
        drawing.regions(|at| {
            self.puzzle
                .layout()
                .box_of(Cell::new(at.row(), at.column())?)
        });
        drawing
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.boxed(|entry| entry.word(&self.puzzle));
        f.write_str(&grid.to_ruled_text())?;
        for rule in self.puzzle.rules() {
            write!(f, "\n{}", rule.kind().legend(self.puzzle.layout()))?;
        }
        (self.puzzle.custom_rules())
            .try_for_each(|rule| write!(f, "\n{}", rule.name().replace(char::is_control, " ")))
    }
}

#[cfg(test)]
mod tests {
    use grid_bitset::Color;

    use super::*;

    /// A grid, and the puzzle that gives only its main diagonal.
    fn diagonal() -> (Sudoku, Solution) {
        let full = core::array::from_fn(|at| ((at / 9 * 3 + at / 27 + at) % 9 + 1) as u8);
        let values = core::array::from_fn(|at| if at % 10 == 0 { full[at] } else { 0 });
        (Sudoku { values }, Solution::classic(full))
    }

    #[test]
    fn colour_marks_each_digit_as_given_or_solved_and_changes_nothing_else() {
        let (sudoku, solution) = diagonal();
        let picture = sudoku.picture().solution(&solution);
        let ansi = picture.to_ansi_text();
        let starts = ansi.split("\x1b[").skip(1).step_by(2);
        let bold = starts.map(|code| code.starts_with("1m"));
        assert!(bold.eq((0..81).map(|at| at % 10 == 0)));
        let codes = ["\x1b[1m", "\x1b[36m", "\x1b[0m"];
        let bare = codes.iter().fold(ansi, |text, code| text.replace(code, ""));
        assert_eq!(bare, solution.picture().to_string());
    }

    #[test]
    fn svg_sets_solved_digits_apart() {
        let (sudoku, solution) = diagonal();
        let blue = Color::BLUE.to_string();
        let svg = sudoku.picture().solution(&solution).to_svg();
        assert_eq!(svg.matches(&blue).count(), 72);
        assert_eq!(sudoku.picture().to_svg().matches("</text>").count(), 9);
    }
}
