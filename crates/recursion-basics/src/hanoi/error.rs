//! What can be wrong with a position, a move or a solution.

use super::{MAX_DISCS, Move, Peg};

/// Why a position or a solution was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum HanoiError {
    /// There are more than [`MAX_DISCS`].
    #[error("a tower has at most {MAX_DISCS} discs")]
    TooManyDiscs,
    /// The n discs of a position are not numbered 1 to n.
    #[error("disc {disc} is missing: n discs must be numbered 1 to n, each once")]
    #[non_exhaustive]
    MissingDisc {
        /// The smallest number that is not there.
        disc: u32,
    },
    /// A disc of a position lies on a smaller one.
    #[error("on peg {peg}, disc {disc} lies on a smaller one")]
    #[non_exhaustive]
    OutOfOrder {
        /// The peg.
        peg: Peg,
        /// The upper disc.
        disc: u32,
    },
    /// A move of a solution breaks the rules.
    #[error("move {number} ({attempt}): {reason}")]
    #[non_exhaustive]
    Illegal {
        /// Its place in the solution, from 1.
        number: u128,
        /// The move.
        attempt: Move,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
    /// The moves are legal, but stop short.
    #[error("after the last move, disc {disc} is not on peg {goal}")]
    #[non_exhaustive]
    Unfinished {
        /// The largest disc that is out of place.
        disc: u32,
        /// Where it should be.
        goal: Peg,
    },
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The disc is not on the peg that it should leave, or does not exist.
    #[error("the disc is not on that peg")]
    NotThere,
    /// This smaller disc is on top of it.
    #[error("the disc is under disc {0}")]
    Covered(u32),
    /// It would land on this smaller disc.
    #[error("the disc would land on the smaller disc {0}")]
    OntoSmaller(u32),
    /// It leaves and lands on the same peg.
    #[error("the disc must go to another peg")]
    SamePeg,
}
