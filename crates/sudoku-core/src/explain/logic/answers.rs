//! What units have answered before. The suppositions on one board ask each the same few questions.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::grid::{Bits, Strikes, strike};
use super::units::Logic;

/// There are 2 to this power of slots.
const SLOT_BITS: u32 = 13;

/// The most words of questions, and the most strikes, that are kept before all are forgotten.
const MOST_KEPT: usize = 1 << 17;

/// It serves one [`Logic`], whose lists must not change meanwhile.
pub(super) struct Answers {
    /// Whether a sum with many fillings goes by its bounds alone.
    is_brief: bool,
    /// By hash, a place in `answers`, which may be that of another question or past the end.
    slots: Vec<u32>,
    answers: Vec<Answer>,
    /// The candidates of each question's cells, end to end.
    questions: Vec<Bits>,
    strikes: Vec<(usize, Bits)>,
    /// Every digit in every cell, so that an answer holds whatever the other cells have left.
    bare: Vec<Bits>,
}

struct Answer {
    unit: usize,
    /// Where its question starts.
    question: usize,
    strikes: Range<usize>,
    is_met: bool,
}

impl Answers {
    pub(super) fn new(logic: &Logic, is_brief: bool) -> Self {
        Self {
            is_brief,
            slots: vec![0; 1 << SLOT_BITS],
            answers: Vec::new(),
            questions: Vec::new(),
            strikes: Vec::new(),
            bare: vec![logic.grid.all; logic.grid.peers.len()],
        }
    }

    /// The same as [`Logic::infer`].
    pub(super) fn infer(
        &mut self,
        logic: &Logic,
        unit: usize,
        open: &[Bits],
        strikes: &mut Strikes,
    ) -> bool {
        let cells = &logic.units[unit].cells;
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = (cells.iter()).fold(mix(0, unit as u64), |hash, &cell| mix(hash, open[cell]));
        let slot = (hash >> (64 - SLOT_BITS)) as usize;
        let is_known = self
            .answers
            .get(self.slots[slot] as usize)
            .is_some_and(|answer| {
                let asked = &self.questions[answer.question..];
                answer.unit == unit
                    && cells
                        .iter()
                        .zip(asked)
                        .all(|(&cell, &bits)| open[cell] == bits)
            });
        if !is_known {
            self.slots[slot] = self.ask(logic, unit, open);
        }
        let answer = &self.answers[self.slots[slot] as usize];
        for &(cell, digits) in &self.strikes[answer.strikes.clone()] {
            strike(strikes, open, cell, digits);
        }
        answer.is_met
    }

    /// Adds an answer, and gives its place.
    fn ask(&mut self, logic: &Logic, unit: usize, open: &[Bits]) -> u32 {
        if self.questions.len().max(self.strikes.len()) > MOST_KEPT {
            self.answers.clear();
            self.questions.clear();
            self.strikes.clear();
        }
        let (cells, mut strikes) = (&logic.units[unit].cells, Strikes::new());
        let (question, first) = (self.questions.len(), self.strikes.len());
        for &cell in cells {
            self.questions.push(open[cell]);
            self.bare[cell] = open[cell];
        }
        let is_met = logic.infer(unit, self.is_brief, &mut self.bare, &mut strikes);
        for &cell in cells {
            self.bare[cell] = logic.grid.all;
        }
        self.strikes.extend_from_slice(&strikes);
        let strikes = first..self.strikes.len();
        self.answers.push(Answer {
            unit,
            question,
            strikes,
            is_met,
        });
        self.answers.len() as u32 - 1
    }
}
