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

impl Size {
    /// Where each of `steps` leads, leaving out those that end outside.
    ///
    /// ```
    /// use grid_bitset::{Position, Size, Step};
    ///
    /// let around = Size::new(8, 8)?.neighbors((0, 0), Step::ORTHOGONAL);
    /// assert!(around.eq([Position::new(0, 1), Position::new(1, 0)]));
    /// # Ok::<(), grid_bitset::GridError>(())
    /// ```
    #[inline]
    pub fn neighbors<const N: usize>(
        self,
        from: impl Into<Position>,
        steps: [Step; N],
    ) -> Neighbors<N> {
        let (from, steps) = (from.into(), steps.into_iter());
        Neighbors {
            size: self,
            from,
            steps,
        }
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
