//! The search within one family: a pattern for each digit, and then the names.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use backtrack::Problem;

use super::naming::Naming;
use super::numeral::Numeral;

/// A square of one family, partly chosen. A solution is the value in each cell.
#[derive(Clone, Debug)]
pub(super) struct Member {
    digits: Numeral,
    /// One for each digit whose pattern is chosen.
    namings: Vec<Naming>,
}

impl Member {
    pub(super) fn new(digits: Numeral) -> Self {
        let namings = Vec::new();
        Self { digits, namings }
    }

    /// Whether there is a choice to undo.
    pub(super) fn is_begun(&self) -> bool {
        !self.namings.is_empty()
    }

    /// Whether every combination of the chosen patterns' classes has equally many cells.
    fn are_orthogonal(&self) -> bool {
        let area = self.namings[0].classes.len();
        let combinations: usize = self
            .namings
            .iter()
            .map(|naming| naming.names.len())
            .product();
        let mut counts = vec![0; combinations];
        (0..area).all(|cell| {
            let class = |all: usize, naming: &Naming| {
                all * naming.names.len() + usize::from(naming.classes[cell])
            };
            let count = &mut counts[self.namings.iter().fold(0, class)];
            *count += 1;
            *count <= area / combinations
        })
    }
}

impl Problem for Member {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = Vec<usize>;

    fn choices(&mut self) -> Range<usize> {
        if let Some(digit) = self.digits.get(self.namings.len()) {
            return 0..digit.options.len();
        }
        let open = self.namings.iter_mut().find(|naming| !naming.is_solved());
        open.map_or(0..0, Naming::choices)
    }

    fn apply(&mut self, &choice: &usize) -> bool {
        if let Some(digit) = self.digits.get(self.namings.len()) {
            self.namings.push(digit.options[choice].clone());
            let fits = self.are_orthogonal();
            self.namings.pop_if(|_| !fits);
            return fits;
        }
        let open = self.namings.iter_mut().find(|naming| !naming.is_solved());
        open.is_some_and(|naming| naming.apply(&choice))
    }

    fn undo(&mut self, choice: &usize) {
        if let Some(naming) = self
            .namings
            .iter_mut()
            .rfind(|naming| !naming.trail.is_empty())
        {
            naming.undo(choice);
        } else {
            self.namings.pop();
        }
    }

    fn is_solved(&self) -> bool {
        self.namings.len() == self.digits.len() && self.namings.iter().all(Naming::is_solved)
    }

    fn solution(&self) -> Vec<usize> {
        let mut values = vec![0; self.namings[0].classes.len()];
        for (digit, naming) in self.digits.iter().zip(&self.namings) {
            for (value, &class) in values.iter_mut().zip(&*naming.classes) {
                *value += digit.steps[usize::from(naming.names[usize::from(class)].unwrap_or(0))];
            }
        }
        values
    }
}
