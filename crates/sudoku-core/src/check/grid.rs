//! Checking a grid against the rules, without solving it.

use alloc::vec::Vec;
use core::fmt;

use super::breach::{Breach, write_list};
use crate::{Board, Candidates, Cell, Digit, House, Puzzle, Sudoku};

/// A digit that stands more than once in a house.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    house: House,
    digit: Digit,
    cells: Vec<Cell>,
}

impl Clash {
    /// The house that holds the digit too often.
    #[must_use]
    pub fn house(&self) -> House {
        self.house
    }

    /// The repeated digit.
    #[must_use]
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The two or more cells that hold it, in reading order.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} repeats {} in ", self.house, self.digit)?;
        write_list(&self.cells, ", ", f)
    }
}

/// Why a grid is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// Digits are repeated in houses, and no other rule is broken. Cells may be blank too.
    #[error(fmt = write_clashes)]
    Clashes(Vec<Clash>),
    /// Rules other than those of the houses are broken. Cells may be blank too.
    #[error(fmt = write_breaches)]
    #[non_exhaustive]
    Breaches {
        /// The broken rules: at least one.
        breaches: Vec<Breach>,
        /// The digits that are repeated in houses, if any.
        clashes: Vec<Clash>,
    },
    /// No rule is broken, but these cells are blank.
    #[error(fmt = write_blanks)]
    Blanks(Vec<Cell>),
}

fn write_clashes(clashes: &[Clash], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write_list(clashes, "; ", f)
}

fn write_breaches(
    breaches: &[Breach],
    clashes: &[Clash],
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    clashes
        .iter()
        .try_for_each(|clash| write!(f, "{clash}; "))?;
    write_list(breaches, "; ", f)
}

fn write_blanks(cells: &[Cell], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("still blank: ")?;
    write_list(cells, ", ", f)
}

impl Sudoku {
    /// Every repeated digit, by row, then column, then box. Blank cells are passed over.
    ///
    /// ```
    /// let sudoku: sudoku_core::Sudoku = format!("5..5{}", ".".repeat(77)).parse()?;
    /// assert_eq!(sudoku.clashes()[0].to_string(), "row 1 repeats 5 in r1c1, r1c4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn clashes(&self) -> Vec<Clash> {
        clashes(House::classic(), |cell| self.get(cell))
    }

    /// Checks that the grid is filled and keeps the rules.
    ///
    /// # Errors
    /// It has clashes, or else blanks. The error lists them all.
    pub fn check(&self) -> Result<(), CheckError> {
        let blanks = self.cells().filter(|&cell| self.get(cell).is_none());
        verdict(self.clashes(), Vec::new(), blanks.collect())
    }
}

impl Puzzle {
    /// Every given that is repeated in a house, in the order of [`houses`](Self::houses). For the
    /// other rules, see [`breaches`](Self::breaches).
    #[must_use]
    pub fn clashes(&self) -> Vec<Clash> {
        clashes(self.houses(), |cell| self.get(cell))
    }

    /// Every rule that the givens already break, whatever the blank cells come to hold. A digit
    /// that is repeated in a house is a [clash](Self::clashes), and is not listed again.
    ///
    /// Each rule is looked at alone and with no search, so a puzzle with no breach may still have
    /// no solution.
    ///
    /// ```
    /// use sudoku_core::{Cell, Digit, Layout, Puzzle, Rule};
    ///
    /// let mut puzzle = Puzzle::new(Layout::CLASSIC);
    /// let cells = vec![Cell::new(0, 0).unwrap(), Cell::new(0, 1).unwrap()];
    /// puzzle.set(cells[0], Digit::new(8))?;
    /// puzzle.add_rule(Rule::Cage { cells, sum: Some(7) })?;
    /// assert_eq!(puzzle.breaches()[0].to_string(), "killer cage is broken at r1c1, r1c2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn breaches(&self) -> Vec<Breach> {
        Breach::all(self, &self.values)
    }

    /// Checks that the givens fill the grid and keep all rules and given pencil marks.
    ///
    /// # Errors
    /// There are clashes or breaches, or else blanks. The error lists them all.
    pub fn check(&self) -> Result<(), CheckError> {
        let blanks = self.cells().filter(|&cell| self.get(cell).is_none());
        verdict(self.clashes(), self.breaches(), blanks.collect())
    }
}

impl Board {
    /// [`Puzzle::clashes`] for the givens and the player's digits together.
    #[must_use]
    pub fn clashes(&self) -> Vec<Clash> {
        self.standing().clashes()
    }

    /// [`Puzzle::breaches`] for the givens and the player's digits together.
    #[must_use]
    pub fn breaches(&self) -> Vec<Breach> {
        self.standing().breaches()
    }

    /// Checks that the player has solved the puzzle. Their marks play no part.
    ///
    /// ```
    /// use sudoku_core::{Board, CheckError};
    ///
    /// let board: Board = "1.....2..3.....4".parse()?;
    /// assert!(matches!(board.check(), Err(CheckError::Blanks(cells)) if cells.len() == 12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There are clashes or breaches, or else blanks. The error lists them all.
    pub fn check(&self) -> Result<(), CheckError> {
        self.standing().check()
    }

    /// The puzzle with the player's digits as givens.
    fn standing(&self) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        let value = |cell| self.get(cell).map_or(0, Digit::get);
        puzzle.values = puzzle.cells().map(value).collect();
        puzzle
    }
}

fn clashes(
    houses: impl IntoIterator<Item = (House, impl AsRef<[Cell]>)>,
    get: impl Fn(Cell) -> Option<Digit>,
) -> Vec<Clash> {
    let mut clashes = Vec::new();
    for (house, members) in houses {
        let members = members.as_ref().iter().copied();
        let mut seen = Candidates::EMPTY;
        let digits = members.clone().filter_map(&get);
        let repeated: Candidates = digits.filter(|&digit| !seen.insert(digit)).collect();
        clashes.extend(repeated.iter().map(|digit| {
            Clash {
                house,
                digit,
                cells: members
                    .clone()
                    .filter(|&cell| get(cell) == Some(digit))
                    .collect(),
            }
        }));
    }
    clashes
}

fn verdict(
    clashes: Vec<Clash>,
    breaches: Vec<Breach>,
    blanks: Vec<Cell>,
) -> Result<(), CheckError> {
    if !breaches.is_empty() {
        Err(CheckError::Breaches { breaches, clashes })
    } else if !clashes.is_empty() {
        Err(CheckError::Clashes(clashes))
    } else if !blanks.is_empty() {
        Err(CheckError::Blanks(blanks))
    } else {
        Ok(())
    }
}
