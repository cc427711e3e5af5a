//! The shape of a step's argument, in the terms of its technique.

use alloc::vec::Vec;

use super::Reason;
use crate::{Candidates, Cell, Digit, House};

/// The parts of a [`Step`](super::Step), as a player names them.
///
/// It is there to be told and drawn. What a step proves rests on its premises alone.
///
/// ```
/// use sudoku_core::{Generator, Technique, explain::Pattern};
///
/// let explanation = Generator::new(1).needs(Technique::XyWing).generate()?.explain()?;
/// let wing = explanation.iter().find(|step| step.technique() == Technique::XyWing).unwrap();
/// let Some(Pattern::Wing { digit, .. }) = wing.pattern() else { unreachable!() };
/// assert!(wing.removals().iter().all(|removal| removal.1 == *digit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// Binary `serde` formats store a variant's place: add new ones at the end.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Pattern {
    /// As many cells as digits, which are bound to each other.
    #[non_exhaustive]
    Subset {
        /// The cells.
        cells: Vec<Cell>,
        /// The digits.
        digits: Candidates,
    },
    /// A digit's places in some houses lie in as many others, or in a fin.
    #[non_exhaustive]
    Fish {
        /// The digit.
        digit: Digit,
        /// The houses that need it.
        base: Vec<House>,
        /// The houses that it lies in.
        cover: Vec<House>,
        /// Its places in the base that are in no cover.
        fins: Vec<Cell>,
    },
    /// The step's [links](super::Step::links), end to end.
    #[non_exhaustive]
    StrongLinks {
        /// Their digit.
        digit: Digit,
        /// Whether the last one meets the first.
        is_loop: bool,
    },
    /// Two pincers, of which one holds a digit unless the pivot does.
    #[non_exhaustive]
    Wing {
        /// The cell that sees both. In a W-wing the step's link takes its place.
        pivot: Option<Cell>,
        /// The pincers.
        pincers: [Cell; 2],
        /// The digit.
        digit: Digit,
    },
    /// Almost locked sets, each joined to the next.
    #[non_exhaustive]
    Sets {
        /// The sets.
        sets: Vec<AlmostLockedSet>,
        /// The digits that join them: two sets cannot both hold one.
        restricted: Candidates,
    },
    /// Candidates in two colours, of which all of one are true.
    #[non_exhaustive]
    Colouring {
        /// The candidates of each colour.
        colours: [Vec<(Cell, Digit)>; 2],
    },
    /// Cells that must leave each of their common peers a candidate.
    #[non_exhaustive]
    Aligned {
        /// The cells.
        cells: Vec<Cell>,
        /// Those peers.
        peers: Vec<Cell>,
    },
    /// The clues of a variant that are the step's first premises, and why they strike.
    #[non_exhaustive]
    Clue {
        /// For each clue, the first and the last cell that it is drawn on, if any.
        ends: Vec<Option<[Cell; 2]>>,
        /// The cells of the clues that the step looks at.
        cells: Vec<Cell>,
        /// Other cells, which must keep a candidate.
        peers: Vec<Cell>,
        /// The digits that those cells must hold, where the step makes use of that.
        held: Candidates,
        /// The argument.
        reason: Reason,
    },
}

/// A digit's places in a house, of which one holds it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Link {
    /// The house.
    pub house: House,
    /// The digit.
    pub digit: Digit,
    /// Its places, in reading order.
    pub places: Vec<Cell>,
}

/// Cells that all differ, and have one candidate more between them than they are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct AlmostLockedSet {
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// Their candidates.
    pub digits: Candidates,
}
