//! Iterates over the cells around one.

use crate::{Position, Size, Step};
use core::array;
use core::iter::FusedIterator;

/// The cells one step from a cell, from [`Size::neighbors`]. It borrows and allocates nothing.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Neighbors<const N: usize> {
    size: Size,
    from: Position,
    steps: array::IntoIter<Step, N>,
}

impl<const N: usize> Neighbors<N> {
    #[inline]
    pub(crate) fn new(size: Size, from: Position, steps: [Step; N]) -> Self {
        let steps = steps.into_iter();
        Self { size, from, steps }
    }
}

impl<const N: usize> Iterator for Neighbors<N> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        self.steps.find_map(|step| self.size.step(self.from, step))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.steps.len()))
    }
}

impl<const N: usize> FusedIterator for Neighbors<N> {}
