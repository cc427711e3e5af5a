//! What is asked for when the numbers are not known beforehand.

use alloc::vec::Vec;

use backtrack::Part;
use ethnum::I256;

use crate::{Grid, Integer, Kind};

/// How the squares are searched for.
#[derive(Clone, Copy)]
pub(in crate::complete) enum Method {
    /// By whatever finds the next one soonest.
    Portfolio,
    /// By the complete search alone.
    Search(Part),
}

impl Method {
    pub(super) fn part(self) -> Part {
        match self {
            Self::Portfolio => Part::WHOLE,
            Self::Search(part) => part,
        }
    }
}

#[derive(Debug)]
pub(super) struct Request<T> {
    pub(super) partial: Grid<Option<T>>,
    pub(super) kind: Kind,
    /// The cell of each blank.
    pub(super) blanks: Vec<usize>,
    /// Ascending.
    pub(super) givens: Vec<I256>,
    /// The cells of each sum.
    pub(super) sets: Vec<Vec<usize>>,
}

impl<T: Integer> Request<T> {
    /// What the blanks add up to in a square of this constant.
    pub(super) fn blank_total(&self, sum: I256) -> I256 {
        sum * self.partial.height() as i128 - self.givens.iter().sum::<I256>()
    }
}
