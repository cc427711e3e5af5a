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
        /// Each with its two ends, in the order that they are passed.
        chain: Vec<StrongLink>,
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
        /// The digits that those cells must hold, each with its places, where the step makes use of that.
        held: Vec<Node>,
        /// The argument.
        reason: Reason,
    },
    /// Strong links in a row. The second end of each cannot be true with the first end of the next.
    #[non_exhaustive]
    Chain {
        /// The links.
        links: Vec<StrongLink>,
        /// Whether the last joins the first in the same way.
        is_loop: bool,
    },
    /// Two [colourings](Self::Colouring), of which some colours see each other.
    #[non_exhaustive]
    Clusters {
        /// The candidates of each colour of each.
        clusters: [[Vec<(Cell, Digit)>; 2]; 2],
    },
    /// A cell, each of whose candidates would lock a set.
    #[non_exhaustive]
    Blossom {
        /// The cell.
        stem: Cell,
        /// Each of its candidates, with the set.
        petals: Vec<(Digit, AlmostLockedSet)>,
        /// The digits that all the sets have, so that one of them holds each.
        digits: Candidates,
    },
    /// Cells in the step's two [houses](super::Step::houses), which need all of their digits.
    #[non_exhaustive]
    SueDeCoq {
        /// Those that count for both houses.
        crossing: Vec<Cell>,
        /// The others, for each house.
        wings: [Vec<Cell>; 2],
        /// For each house, the digits that these cells hold there.
        digits: [Candidates; 2],
    },
    /// Two patterns that share most of their cells.
    #[non_exhaustive]
    Dual {
        /// The patterns.
        parts: Vec<Pattern>,
    },
}

/// Two statements of a chain, of which at least one is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct StrongLink {
    /// The statements.
    pub ends: [Node; 2],
    /// Why one is true.
    pub basis: Basis,
}

/// The statement that one of some cells holds a digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
}

/// Why a [`StrongLink`] holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Basis {
    /// Its ends are all the places of their digit in this house.
    House(House),
    /// Its ends are two digits of this set, which lacks only one. The set may be a single cell.
    Set(AlmostLockedSet),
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
