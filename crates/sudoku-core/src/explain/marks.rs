//! The pencil marks that a player reads off each clue alone.

use alloc::vec::Vec;

use backtrack::Budget;

use super::logic::grid::{Bits, Strikes};
use super::logic::units::Logic;
use super::state::Geometry;
use crate::{Board, Candidates};

impl Board {
    /// As [`refill_marks`](Self::refill_marks), and each cell also loses what one of its own clues
    /// rules out. No clue builds on what another has struck, so the solving is left to the player.
    ///
    /// A clue that the player's digits have broken is passed over.
    ///
    /// ```
    /// use sudoku_core::{Board, Cell, Puzzle, Rule};
    ///
    /// let (mut puzzle, cells) = (Puzzle::default(), [0, 1].map(|at| Cell::new(0, at).unwrap()));
    /// puzzle.add_rule(Rule::Cage { cells: cells.into(), sum: Some(3) })?;
    /// let mut board = Board::new(puzzle);
    /// board.refill_marks_from_clues();
    /// assert!(board.marks(cells[0]).iter().map(|digit| digit.get()).eq([1, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn refill_marks_from_clues(&mut self) {
        self.refill_marks();
        if !self.puzzle().has_rules() {
            return;
        }
        let grid = Geometry::of(self.puzzle()).grid();
        // A cell with no candidate tells its clues nothing.
        let or_all = |digits: Candidates| match digits.bits() {
            0 => grid.all,
            bits => bits,
        };
        let open = Vec::from_iter(self.all_candidates().into_iter().map(or_all));
        let kept = Logic::new(self.puzzle(), grid).by_each_clue(&open);
        for (cell, kept) in self.cells.iter_mut().zip(kept) {
            if cell.marks.bits() & kept != 0 {
                cell.marks &= Candidates::from_bits(kept);
            }
        }
    }
}

impl Logic {
    /// What is left of `open` when each clue, starting from it, has struck from its own cells.
    fn by_each_clue(&mut self, open: &[Bits]) -> Vec<Bits> {
        _ = self.list_parts(open, &mut Budget::unlimited().meter());
        let (mut kept, mut own) = (open.to_vec(), open.to_vec());
        // Each part of a rule for the whole grid counts as a clue.
        let are_one = |&a: &usize, &b: &usize| {
            self.parts[a].clue == self.parts[b].clue && !self.clue(a).is_global
        };
        for parts in Vec::from_iter(0..self.parts.len()).chunk_by(are_one) {
            let holds = self.settle(parts, &mut own);
            for &cell in parts.iter().flat_map(|&part| &self.parts[part].cells) {
                kept[cell] &= if holds { own[cell] } else { open[cell] };
                own[cell] = open[cell];
            }
        }
        kept
    }

    /// Lets some parts strike from their cells until none can, and says whether they can be met.
    fn settle(&self, parts: &[usize], open: &mut [Bits]) -> bool {
        let mut has_struck = true;
        while core::mem::take(&mut has_struck) {
            for &part in parts {
                let mut strikes = Strikes::new();
                if !self.infer(part, false, open, &mut strikes) {
                    return false;
                }
                for (cell, digits) in strikes {
                    if self.parts[part].cells.contains(&cell) {
                        (open[cell], has_struck) = (open[cell] & !digits, true);
                    }
                    if open[cell] == 0 {
                        return false;
                    }
                }
            }
        }
        true
    }
}
