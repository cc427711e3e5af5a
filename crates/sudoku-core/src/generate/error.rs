//! Why no puzzle was made.

use backtrack::Stopped;

use super::Symmetry;
use super::need::reason;
use crate::{Cell, Clue, House, Level, RangeError, Rating, Technique};

/// No puzzle meets the request, or the budget ran out before one was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The budget ran out. Such puzzles may be rare, or there may be none.
    #[error("no such puzzle was found before the budget ran out: {0}")]
    Stopped(Stopped),
    /// The rules, givens and marks of the template allow no full grid.
    #[error("no grid meets these rules")]
    NoGrid,
    /// So few givens never leave just one solution.
    #[error("a puzzle of this kind needs at least {needed} givens, and at most {most} are allowed")]
    #[non_exhaustive]
    TooFewGivens {
        /// The most that the request allows.
        most: usize,
        /// No puzzle has fewer.
        needed: usize,
    },
    /// The range of givens is empty, or has no number that the grid, symmetry and pattern allow.
    #[error("the range of givens has no number that the grid, the symmetry and the pattern allow")]
    Givens,
    /// The range of ratings is empty, or lies between a full grid's 0.0 and the easiest step's 1.0.
    #[error("the range of ratings is empty: a puzzle is rated 1.0 or more")]
    Ratings,
    /// Puzzles of this size are never so hard.
    #[error("no puzzle of this size is rated above {hardest}")]
    #[non_exhaustive]
    TooHard {
        /// No puzzle is rated higher.
        hardest: Rating,
    },
    /// The technique is rated above the range of ratings.
    #[error("{0} is rated {rating} or more, which is above the range of ratings", rating = .0.rating())]
    TechniqueAboveRange(Technique),
    /// The technique is never a step in a puzzle with these rules. The message says why.
    #[error("no puzzle with these rules needs the technique {0}{reason}", reason = reason(*.0))]
    TechniqueUnused(Technique),
    /// A cell of the pattern is outside the grid.
    #[error("the pattern does not fit: {0}")]
    PatternOutside(RangeError),
    /// The pattern lacks a cell that the template has a given in.
    #[error("the pattern lacks {0}, where the template has a given")]
    PatternLacksGiven(Cell),
    /// The pattern has this cell, but not all of its images.
    #[error("the pattern does not have the symmetry {1} at {0}")]
    PatternNotSymmetric(Cell, Symmetry),
    /// The pattern leaves two lines empty that could swap their digits.
    #[error("the pattern leaves {0} and {1} empty, so they could be swapped in any solution")]
    PatternLeavesLines(House, House),
    /// New regions were asked for on a grid that cannot have them.
    #[error("jigsaw regions need a side of 3 or more, and no disjoint groups")]
    Jigsaw,
    /// The range of ratings has none of the level's.
    #[error("the range of ratings has none of the level {0}, which starts at {least}", least = .0.ratings().start())]
    RatingsOutsideLevel(Level),
    /// The grid is too small for such a clue, or its rules or the other clues leave no room for one.
    #[error("no {0} clue fits a grid of this size and with these rules")]
    ClueDoesNotFit(Clue),
}

impl From<Stopped> for GenerateError {
    fn from(reason: Stopped) -> Self {
        Self::Stopped(reason)
    }
}
