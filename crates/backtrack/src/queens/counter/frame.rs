//! Frames: the queens on the four edges of the board, one frame for each symmetric family.
//!
//! ```text
//! . . Q . . . . .     top
//! . - - - - - - .
//! . - - - - - - Q     right
//! . - - - - - - .
//! Q - - - - - - .     left
//! . - - - - - - .
//! . - - - - - - .
//! . . . . . Q . .     bottom
//! ```
//!
//! Every solution has one frame, and symmetric frames have equally many solutions. So an eighth of
//! the frames is searched, and only their inner squares.

use alloc::vec::Vec;

use crate::{Meter, Stopped};

/// A row of the board that has no queen of the frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) index: u32,
    /// The squares that the frame does not attack. Bit 0 is column 1.
    pub(super) open: u32,
}

/// The edge queens of a board of side 2 or more. A queen in a corner serves two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frame {
    /// The last row and column.
    last: u8,
    top: u8,
    left: u8,
    right: u8,
    bottom: u8,
}

impl Frame {
    /// The least frame of each family, in order. At most 150,000 are tried.
    pub(super) fn all(side: u8) -> Vec<Self> {
        let mut frames = Vec::new();
        let last = side - 1;
        for top in 0..=last / 2 {
            // In a least frame no queen is nearer to a corner than the top one.
            let places = top..=last - top;
            for left in places.clone() {
                for right in places.clone() {
                    let frame = |bottom| Self {
                        last,
                        top,
                        left,
                        right,
                        bottom,
                    };
                    let tried = places.clone().map(frame);
                    frames.extend(tried.filter(|f| f.is_peaceful() && f.images().all(|i| *f <= i)));
                }
            }
        }
        frames
    }

    fn queens(self) -> [(u8, u8); 4] {
        [
            (0, self.top),
            (self.left, 0),
            (self.right, self.last),
            (self.last, self.bottom),
        ]
    }

    fn is_peaceful(self) -> bool {
        let queens = self.queens();
        (1..4).all(|i| {
            queens[..i]
                .iter()
                .all(|&q| q == queens[i] || !attacks(q, queens[i]))
        })
    }

    fn quarter_turn(self) -> Self {
        Self {
            last: self.last,
            top: self.last - self.left,
            left: self.bottom,
            right: self.top,
            bottom: self.last - self.right,
        }
    }

    fn transposed(self) -> Self {
        Self {
            last: self.last,
            top: self.left,
            left: self.top,
            right: self.bottom,
            bottom: self.right,
        }
    }

    fn images(self) -> impl Iterator<Item = Self> {
        let turns = core::iter::successors(Some(self), |frame| Some(frame.quarter_turn()));
        turns.take(4).flat_map(|frame| [frame, frame.transposed()])
    }

    /// How many of the eight symmetries leave the frame as it is: 1, 2 or 4. They are all turns,
    /// since a queen and its mirror image attack each other.
    pub(super) fn symmetries(self) -> u8 {
        self.images().filter(|&image| image == self).count() as u8
    }

    /// The rows that still need a queen, from the top.
    pub(super) fn rows(self) -> Vec<Row> {
        let inner = (1_u64 << (self.last - 1)) - 1;
        let row = |index: u8| {
            let attacked = self.queens().iter().fold(0, |attacked, &(row, column)| {
                let (queen, distance) = (1_u64 << column, row.abs_diff(index));
                attacked | queen | queen << distance | queen >> distance
            });
            Row {
                index: index.into(),
                open: (inner & !(attacked >> 1)) as u32,
            }
        };
        (1..self.last)
            .filter(|&index| index != self.left && index != self.right)
            .map(row)
            .collect()
    }

    /// A count of the solutions in this frame that a turn by 1/`order` of a circle leaves as
    /// they are. The order is 2 or 4, and the frame itself has that symmetry.
    pub(super) fn symmetric(self, order: u8) -> Symmetric {
        let taken = self
            .queens()
            .iter()
            .fold(Lines::default(), |taken, &queen| {
                taken.union(self.lines(queen))
            });
        let orbits =
            |row| (1..self.last).filter_map(move |column| self.orbit((row, column), order));
        Symmetric {
            by_row: (0..=self.last).map(|row| orbits(row).collect()).collect(),
            stack: Vec::from([taken]),
            found: 0,
        }
    }

    /// The row, column and diagonals of a square. Rows take bits from 0, and columns from 32.
    fn lines(self, (row, column): (u8, u8)) -> Lines {
        Lines(
            1 << row | 1 << (32 + column),
            1 << (row + column) | 1 << (64 + self.last + row - column),
        )
    }

    /// The lines of a square and its images under turns, unless they attack each other.
    fn orbit(self, start: (u8, u8), order: u8) -> Option<Lines> {
        let turn = |(row, column)| (column, self.last - row);
        let (mut square, mut lines) = (start, Lines::default());
        loop {
            lines = lines.add(self.lines(square))?;
            square = if order == 4 {
                turn(square)
            } else {
                turn(turn(square))
            };
            if square == start {
                return Some(lines);
            }
        }
    }
}

/// Counts symmetric solutions by placing a queen together with its images.
pub(super) struct Symmetric {
    /// The lines of each square of a row, with those of its images.
    by_row: Vec<Vec<Lines>>,
    /// The partial boards still to be filled.
    stack: Vec<Lines>,
    found: u128,
}

impl Symmetric {
    /// Counts, or goes on counting.
    pub(super) fn count(&mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        while let Some(&taken) = self.stack.last() {
            meter.tick()?;
            self.stack.pop();
            match self.by_row.get((taken.0 as u32).trailing_ones() as usize) {
                Some(orbits) => self
                    .stack
                    .extend(orbits.iter().filter_map(|&orbit| taken.add(orbit))),
                None => self.found += 1,
            }
        }
        Ok(self.found)
    }
}

/// A set of rows and columns, and a set of diagonals.
#[derive(Clone, Copy, Default)]
struct Lines(u64, u128);

impl Lines {
    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }

    /// The union, if no line is in both.
    fn add(self, other: Self) -> Option<Self> {
        (self.0 & other.0 == 0 && self.1 & other.1 == 0).then(|| self.union(other))
    }
}

fn attacks(a: (u8, u8), b: (u8, u8)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}
