//! One deduction, as data. A chain or a trial argues by cases, which may have steps within them.

use alloc::{boxed::Box, string::String, vec::Vec};

use smallvec::SmallVec;

use super::{HouseSum, Leftover, Link, Overlap, Pattern, Rating, Technique};
use crate::{Candidates, Cell, Digit, House, Rule};

/// One deduction: what it rests on, and what it places and removes.
///
/// A pattern, such as an X-wing, rests on its [`premises`](Self::premises) alone: no way to meet
/// them all at once has a removed candidate, or lacks a placed digit. A chain or a trial argues by
/// [`cases`](Self::cases).
///
/// ```
/// use sudoku_core::{Sudoku, Technique};
///
/// let sudoku: Sudoku =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let explanation = sudoku.explain()?;
/// let step = &explanation.steps()[0];
/// assert_eq!(step.technique(), Technique::HiddenSingle);
/// let (cell, digit) = step.placements()[0];
/// assert_eq!(explanation.solution().get(cell), Some(digit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) premises: Vec<Premise>,
    pub(crate) pattern: Option<Box<Pattern>>,
    pub(crate) links: Vec<Link>,
    pub(crate) houses: Vec<House>,
    pub(crate) candidates: Vec<(Cell, Digit)>,
    pub(crate) cases: Vec<Case>,
    pub(crate) placements: Vec<(Cell, Digit)>,
    pub(crate) removals: Vec<(Cell, Digit)>,
}

/// Something that every solution meets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Premise {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit stands in one of its places in the house.
    House(House, Digit),
    /// One of these cells holds neither of the two digits beside it. If each held one of its two,
    /// each could hold the other instead, and the puzzle would have a second solution.
    Unique(Vec<(Cell, Candidates)>),
    /// One of the puzzle's rules holds.
    Rule(Rule),
    /// The puzzle's custom rule of this name holds.
    CustomRule(String),
    /// The innies and outies of some houses and cages have a known difference.
    Leftover(Box<Leftover>),
    /// Some houses, less the sums of some clues, leave a sum.
    HouseSum(Box<HouseSum>),
    /// The innies and the outies of some lines and as many boxes hold the same digits.
    Overlap(Box<Overlap>),
}

impl Step {
    /// A step at the technique's lowest rating, which so far rests on nothing and does nothing.
    pub(crate) fn new(technique: Technique) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            premises: Vec::new(),
            pattern: None,
            links: Vec::new(),
            houses: Vec::new(),
            candidates: Vec::new(),
            cases: Vec::new(),
            placements: Vec::new(),
            removals: Vec::new(),
        }
    }

    pub(crate) fn show(&mut self, pattern: Pattern) {
        self.pattern = Some(Box::new(pattern));
    }

    /// Shows the step's links as the base of a fish, and its houses as the cover.
    pub(crate) fn show_fish(&mut self, digit: Digit, fins: Vec<Cell>) {
        let base = self.links.iter().map(|link| link.house).collect();
        let cover = self.houses.clone();
        self.show(Pattern::Fish {
            digit,
            base,
            cover,
            fins,
        });
    }

    /// Rests the step on `digit` standing in one of `places`, which are all that `house` has.
    pub(crate) fn rest_on_link(&mut self, house: House, digit: Digit, places: Vec<Cell>) {
        self.premises.push(Premise::House(house, digit));
        self.links.push(Link {
            house,
            digit,
            places,
        });
    }

    /// The technique.
    #[must_use]
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is.
    #[must_use]
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// What a pattern rests on. A step with a case for each way to meet a premise has that one.
    #[must_use]
    pub fn premises(&self) -> &[Premise] {
        &self.premises
    }

    /// The parts of the pattern by name. A single, an intersection or a chain has none.
    #[must_use]
    pub fn pattern(&self) -> Option<&Pattern> {
        self.pattern.as_deref()
    }

    /// Each [`Premise::House`] in order, with the digit's places there.
    #[must_use]
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The houses in which the premises take effect, such as the crossing lines of an X-wing or
    /// the house of a naked pair.
    #[must_use]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The candidates that make up the pattern, for highlighting.
    #[must_use]
    pub fn candidates(&self) -> &[(Cell, Digit)] {
        &self.candidates
    }

    /// The argument of a chain or a trial. A pattern has none.
    ///
    /// There is one case, whose assumption is false because it ends in an impasse or in its own
    /// opposite. Or there are several, of which one must be true, and each ends in an impasse or
    /// gives the step's result.
    #[must_use]
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The digits placed. Striking them from their peers goes without saying.
    #[must_use]
    pub fn placements(&self) -> &[(Cell, Digit)] {
        &self.placements
    }

    /// The candidates removed, in reading order.
    #[must_use]
    pub fn removals(&self) -> &[(Cell, Digit)] {
        &self.removals
    }
}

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
