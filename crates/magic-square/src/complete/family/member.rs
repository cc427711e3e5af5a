//! The search through the families: a numeral, then a pattern for each digit, then the names.

use alloc::{sync::Arc, vec, vec::Vec};
use core::ops::Range;

use backtrack::Problem;

use super::naming::Naming;
use super::numeral::{Digit, Numeral, writes};

/// A square of one of the families, partly chosen. A solution is the value in each cell.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    numerals: Arc<[Numeral]>,
    /// Whether no square has two of the numerals.
    are_disjoint: bool,
    numeral: Option<usize>,
    /// One for each digit whose pattern is chosen.
    namings: Vec<Naming>,
}

impl Member {
    pub(super) fn new(numerals: Arc<[Numeral]>, are_disjoint: bool) -> Self {
        Self {
            numerals,
            are_disjoint,
            numeral: None,
            namings: Vec::new(),
        }
    }

    fn digits(&self) -> &[Digit] {
        self.numeral.map_or(&[], |numeral| &self.numerals[numeral])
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

    fn is_full(&self) -> bool {
        self.numeral.is_some()
            && self.namings.len() == self.digits().len()
            && self.namings.iter().all(Naming::is_solved)
    }
}

impl Problem for Member {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = Vec<usize>;

    fn choices(&mut self) -> Range<usize> {
        if self.numeral.is_none() {
            return 0..self.numerals.len();
        } else if let Some(digit) = self.digits().get(self.namings.len()) {
            return 0..digit.options.len();
        }
        let open = self.namings.iter_mut().find(|naming| !naming.is_solved());
        open.map_or(0..0, Naming::choices)
    }

    fn apply(&mut self, &choice: &usize) -> bool {
        if self.numeral.is_none() {
            self.numeral = Some(choice);
            return true;
        } else if let Some(digit) = self.digits().get(self.namings.len()) {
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
        } else if self.namings.pop().is_none() {
            self.numeral = None;
        }
    }

    /// A square that several numerals write belongs to the first.
    fn is_solved(&self) -> bool {
        let earlier = &self.numerals[..self.numeral.unwrap_or(0)];
        self.is_full()
            && (self.are_disjoint || earlier.is_empty() || {
                let values = self.solution();
                !earlier.iter().any(|digits| writes(digits, &values))
            })
    }

    fn solution(&self) -> Vec<usize> {
        let mut values = vec![0; self.namings[0].classes.len()];
        for (digit, naming) in self.digits().iter().zip(&self.namings) {
            for (value, &class) in values.iter_mut().zip(&*naming.classes) {
                *value += digit.steps[usize::from(naming.names[usize::from(class)].unwrap_or(0))];
            }
        }
        values
    }
}
