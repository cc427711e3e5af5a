//! Taking a step on a board.

use alloc::vec::Vec;

use super::{Step, Technique};
use crate::{Board, Candidates, MoveError, RangeError};

impl Board {
    /// Takes a step: writes its digits, strikes them from their peers' pencil marks, and leaves each
    /// cell that loses a candidate marked with the rest. It does not check the step's argument.
    ///
    /// ```
    /// use sudoku_core::{Board, Hint};
    ///
    /// let mut board: Board = "1.....2..3.....4".parse()?;
    /// while let Hint::Step(step) = board.hint()? {
    ///     board.apply(&step)?;
    /// }
    /// board.check()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The step reaches outside the grid, changes a given, or takes a cell's last candidate. The
    /// board is then unchanged.
    pub fn apply(&mut self, step: &Step) -> Result<(), MoveError> {
        let side = self.puzzle().side();
        for &(cell, digit) in step.removals.iter().chain(&step.placements) {
            RangeError::check_digits(cell, digit.into(), side)?;
            if self.puzzle().get(cell).is_some() {
                return Err(MoveError::Given(cell));
            }
        }
        let mut marked = Vec::new();
        for removals in step.removals.chunk_by(|a, b| a.0 == b.0) {
            let cell = removals[0].0;
            // Striking out is the work that `candidates` takes as done.
            let before = match (step.technique, self.marks(cell)) {
                (Technique::StrikeOut, Candidates::EMPTY) => {
                    (self.puzzle().marks(cell)).unwrap_or(Candidates::up_to(side))
                }
                (Technique::StrikeOut, marks) => marks,
                _ => self.candidates(cell),
            };
            let after = before - removals.iter().map(|&(_, digit)| digit).collect();
            if after.is_empty() {
                return Err(MoveError::LastCandidate(cell));
            }
            marked.push((cell, after));
        }
        for (cell, marks) in marked {
            self.set_marks(cell, marks)?;
        }
        for &(cell, digit) in &step.placements {
            self.set(cell, Some(digit))?;
            for peer in self.puzzle().peers(cell) {
                let mut marks = self.marks(peer);
                // No marks would mean that any digit may stand there.
                if marks.remove(digit) && !marks.is_empty() {
                    self.set_marks(peer, marks)?;
                }
            }
        }
        Ok(())
    }
}
