//! Well-known kinds of puzzle, by name.

use alloc::{string::String, vec, vec::Vec};
use core::{fmt, str::FromStr};

use grid_bitset::names;

use super::definition::Rule;
use super::error::{RuleError, RuleErrorKind};
use crate::grid::{Diagonal, Layout};

/// A kind of puzzle whose rules follow from its grid. It prints as its name, and parses from that
/// in any case, with or without its hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// `diagonal`: both diagonals.
    Diagonal,
    /// `windoku`: extra regions the size of a box, one cell from the edge and from each other.
    Windoku,
    /// `disjoint`: [`Rule::DisjointGroups`].
    Disjoint,
    /// `anti-knight`: [`Rule::AntiKnight`].
    AntiKnight,
    /// `anti-king`: [`Rule::AntiKing`].
    AntiKing,
    /// `non-consecutive`: [`Rule::NonConsecutive`].
    NonConsecutive,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::Disjoint,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
    ];

    /// The name, such as `anti-knight`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
        }
    }

    pub(crate) fn rules(self, layout: &Layout) -> Result<Vec<Rule>, RuleError> {
        Ok(match self {
            Self::Diagonal => [Diagonal::Falling, Diagonal::Rising]
                .map(Rule::Diagonal)
                .into(),
            Self::Windoku => windows(layout)
                .ok_or_else(|| RuleError::new(self.name(), RuleErrorKind::NeedsSquareBoxes))?,
            Self::Disjoint => vec![Rule::DisjointGroups],
            Self::AntiKnight => vec![Rule::AntiKnight],
            Self::AntiKing => vec![Rule::AntiKing],
            Self::NonConsecutive => vec![Rule::NonConsecutive],
        })
    }
}

fn windows(layout: &Layout) -> Option<Vec<Rule>> {
    let (size, _) = (layout.box_shape()).filter(|(height, width)| height == width)?;
    let across = size - 1;
    let window_of = |line: usize| (!line.is_multiple_of(size + 1)).then_some(line / (size + 1));
    let mut windows = vec![Vec::new(); across * across];
    for cell in layout.cells() {
        if let Some((row, column)) = window_of(cell.row()).zip(window_of(cell.column())) {
            windows[row * across + column].push(cell);
        }
    }
    Some(windows.into_iter().map(Rule::Region).collect())
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule {:?}: use one of {}", .0, names::list(Variant::ALL))]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownVariant(name.into()))
    }
}
