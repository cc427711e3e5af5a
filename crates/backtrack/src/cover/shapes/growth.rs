//! All the connected shapes of one size, by Redelmeier's method (1981).
//!
//! A shape grows from its least cell. Cells join a queue as they become neighbours of it, and are
//! added in the order of the queue. One that is passed over stays out, so no shape comes twice.

use alloc::vec::Vec;

use super::{Cell, Motions, Shape, ShapeError};

const LARGEST: usize = 32;

impl Shape {
    /// The polyominoes of `cells` squares, found as they are asked for. Of those that `motions` make
    /// of each other, it gives one. There are about four times as many for each further square.
    ///
    /// ```
    /// use backtrack::cover::shapes::{Motions, Shape};
    ///
    /// assert_eq!(Shape::polyominoes(4, Motions::Turn)?.count(), 7);
    /// assert_eq!(Shape::polyominoes(5, Motions::TurnAndFlip)?.count(), 12);
    /// # Ok::<(), backtrack::cover::shapes::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// `cells` is not from 1 to 32.
    pub fn polyominoes(
        cells: usize,
        motions: Motions,
    ) -> Result<impl Iterator<Item = Self>, ShapeError> {
        // Turning in space does no more to a flat shape than flipping does.
        let motions = match motions {
            Motions::Slide | Motions::Turn => motions,
            _ => Motions::TurnAndFlip,
        };
        all(cells, &[1, 2], motions)
    }

    /// The polycubes of `cells` cubes, as [`polyominoes`](Self::polyominoes) gives those of
    /// squares. There are about eight times as many for each further cube.
    ///
    /// # Errors
    /// `cells` is not from 1 to 32.
    pub fn polycubes(
        cells: usize,
        motions: Motions,
    ) -> Result<impl Iterator<Item = Self>, ShapeError> {
        all(cells, &[0, 1, 2], motions)
    }
}

fn all(
    size: usize,
    axes: &'static [usize],
    motions: Motions,
) -> Result<impl Iterator<Item = Shape>, ShapeError> {
    if !(1..=LARGEST).contains(&size) {
        return Err(ShapeError::Size(size));
    }
    let growth = Growth {
        size,
        axes,
        queue: Vec::from([Cell::default()]),
        chosen: Vec::new(),
        next: 0,
    };
    let turns = Vec::from_iter(motions.orientations().skip(1));
    Ok(growth.filter(move |shape| {
        turns
            .iter()
            .all(|&turn| *shape <= Shape::of(shape.images(turn)))
    }))
}

struct Growth {
    size: usize,
    axes: &'static [usize],
    queue: Vec<Cell>,
    /// For each cell of the shape, its place in the queue, and the queue's length before it came.
    chosen: Vec<(usize, usize)>,
    /// The place of the next cell to try.
    next: usize,
}

impl Iterator for Growth {
    type Item = Shape;

    fn next(&mut self) -> Option<Shape> {
        loop {
            let Some(&cell) = self.queue.get(self.next) else {
                let (place, length) = self.chosen.pop()?;
                self.queue.truncate(length);
                self.next = place + 1;
                continue;
            };
            self.next += 1;
            if self.chosen.len() + 1 == self.size {
                let cells = self.chosen.iter().map(|&(place, _)| self.queue[place]);
                return Some(Shape::of(cells.chain([cell]).collect()));
            }
            self.chosen.push((self.next - 1, self.queue.len()));
            for (axis, step) in self.axes.iter().flat_map(|&axis| [(axis, -1), (axis, 1)]) {
                let mut neighbour = cell;
                neighbour.0[axis] += step;
                if neighbour > Cell::default() && !self.queue.contains(&neighbour) {
                    self.queue.push(neighbour);
                }
            }
        }
    }
}
