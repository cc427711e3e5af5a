//! Which symbols digits are printed in.

use clap::ValueEnum;
use sudoku_core::{Puzzle, Solution};

/// The values of `--print-symbols`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum PrintSymbols {
    /// As the puzzle wrote them
    Input,
    /// 1-9 and then A-Z, or numbers above side 35
    Standard,
}

/// Whether a full grid of `puzzle` reads otherwise in its own symbols than in the standard ones.
pub(super) fn are_unusual(puzzle: &Puzzle) -> bool {
    puzzle.symbols().is_some_and(|symbols| {
        let side = puzzle.side();
        let values = Vec::from_iter((0..side * side).map(|at| (at % side + 1) as u8));
        let standard = Puzzle::from_values(puzzle.layout().clone(), &values);
        standard.is_ok_and(|grid| grid.to_string() != symbols.to_line(&values))
    })
}

impl PrintSymbols {
    /// A solution of `puzzle` on one line.
    pub(super) fn line(self, puzzle: &Puzzle, solution: &Solution) -> String {
        match puzzle.symbols().filter(|_| self == Self::Input) {
            Some(symbols) => symbols.to_line(solution.values()),
            None => solution.to_string(),
        }
    }
}
