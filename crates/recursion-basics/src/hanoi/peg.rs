//! The three pegs, and the move of a disc between two of them.

use core::fmt;

/// One of the three pegs. Its index counts from 0; it displays, for people, as 1, 2 or 3.
///
/// ```
/// use recursion_basics::hanoi::Peg;
///
/// assert_eq!(Peg::from_index(0), Some(Peg::Left));
/// assert_eq!(Peg::from_index(3), None);
/// assert_eq!(Peg::Right.index(), 2);
/// assert_eq!(Peg::Right.to_string(), "3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    /// Index 0, shown as 1.
    Left,
    /// Index 1, shown as 2.
    Middle,
    /// Index 2, shown as 3.
    Right,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// The peg with this index, if it is 0, 1 or 2.
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        match index {
            0..=2 => Some(Self::ALL[index]),
            _ => None,
        }
    }

    /// 0, 1 or 2, from left to right.
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg that is neither this nor `other`. If they are the same, it is that peg.
    #[must_use]
    pub const fn spare(self, other: Self) -> Self {
        Self::ALL[(6 - self as usize - other as usize) % 3]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// A disc going from one peg to another. It displays as `disc 1: 1 -> 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    disc: u32,
    from: Peg,
    to: Peg,
}

impl Move {
    /// A move, legal or not. Disc 1 is the smallest.
    #[must_use]
    pub const fn new(disc: u32, from: Peg, to: Peg) -> Self {
        Self { disc, from, to }
    }

    /// The disc, from 1 for the smallest.
    #[must_use]
    pub const fn disc(self) -> u32 {
        self.disc
    }

    /// The peg that it leaves.
    #[must_use]
    pub const fn from(self) -> Peg {
        self.from
    }

    /// The peg that it lands on.
    #[must_use]
    pub const fn to(self) -> Peg {
        self.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "disc {}: {} -> {}", self.disc, self.from, self.to)
    }
}
