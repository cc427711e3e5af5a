//! The argument of a chain or a trial: assumptions, and what follows from them.

use alloc::{boxed::Box, vec::Vec};

use smallvec::SmallVec;

use super::Step;
use crate::{Cell, Digit, House};

/// A statement about one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Fact {
    /// The cell holds the digit.
    Is(Cell, Digit),
    /// The cell does not hold the digit.
    IsNot(Cell, Digit),
}

/// An assumption, and what follows from it. A digit that it places is struck from the cell's peers,
/// whether or not an inference says so.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// Never empty.
    pub(crate) inferences: Vec<Inference>,
    pub(crate) impasse: Option<Impasse>,
}

/// One link of a [`Case`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Inference {
    pub(crate) fact: Fact,
    pub(crate) cause: Cause,
    pub(crate) parents: SmallVec<[usize; 2]>,
}

/// Why a fact follows from those before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Cause {
    /// It is the case's assumption.
    Assumed,
    /// Its parent puts another digit in the same cell, or the same digit in a peer.
    Conflict,
    /// It is the cell's last candidate.
    LastInCell,
    /// It is the digit's last place in the house.
    LastInHouse(House),
    /// It is a result of this step, on the board as the case has left it. The step's other results
    /// hold from here on too.
    Step(Box<Step>),
}

/// How a [`Case`] comes to a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Impasse {
    /// The cell both holds the digit and does not.
    Both(Cell, Digit),
    /// The cell has no candidate left.
    EmptyCell(Cell),
    /// The digit has no place left in the house.
    NoPlace(House, Digit),
}

impl Fact {
    /// The cell and the digit that it is about.
    #[must_use]
    pub const fn candidate(self) -> (Cell, Digit) {
        let (Self::Is(cell, digit) | Self::IsNot(cell, digit)) = self;
        (cell, digit)
    }

    /// The opposite statement.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Is(cell, digit) => Self::IsNot(cell, digit),
            Self::IsNot(cell, digit) => Self::Is(cell, digit),
        }
    }
}

impl Case {
    /// What is assumed.
    #[must_use]
    pub fn assumption(&self) -> Fact {
        self.inferences[0].fact
    }

    /// The assumption, then each fact after those that it rests on.
    #[must_use]
    pub fn inferences(&self) -> &[Inference] {
        &self.inferences
    }

    /// The contradiction that the case ends in, if it does.
    #[must_use]
    pub fn impasse(&self) -> Option<Impasse> {
        self.impasse
    }
}

impl Inference {
    /// What follows.
    #[must_use]
    pub fn fact(&self) -> Fact {
        self.fact
    }

    /// Why it follows.
    #[must_use]
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The places in [`Case::inferences`] of the facts that it follows from, the nearest first.
    #[must_use]
    pub fn parents(&self) -> &[usize] {
        &self.parents
    }
}
