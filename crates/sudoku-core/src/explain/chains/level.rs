//! The levels of reasoning, from simple chains to nested ones.

use crate::explain::{Rating, Technique};

/// What a chain may use. From `Dynamic` on, each level has all that those before it have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    /// One line of the links that the board has.
    Simple,
    /// One digit, with the links that open on the way.
    Nishio,
    /// A simple chain from each member of a group.
    Multiple,
    /// Every digit, with the links that open on the way.
    Dynamic,
    /// Pointing, claiming, pairs and X-wings.
    Plus,
    WithSimple,
    WithMultiple,
    WithDynamic,
    WithPlus,
    WithNested,
}

impl Level {
    /// The levels of a technique, in the order to try them. A pattern has none.
    pub(super) fn of(technique: Technique) -> &'static [Self] {
        use Technique as T;
        match technique {
            T::Cycle | T::XChain | T::ForcingChain => &[Self::Simple],
            T::Nishio => &[Self::Nishio],
            T::CellChains | T::RegionChains => &[Self::Multiple],
            T::DynamicChain => &[Self::Dynamic],
            T::DynamicChainPlus => &[Self::Plus],
            T::NestedChain => &[
                Self::WithSimple,
                Self::WithMultiple,
                Self::WithDynamic,
                Self::WithPlus,
                Self::WithNested,
            ],
            _ => &[],
        }
    }

    /// The level's technique, or one of them.
    pub(super) fn technique(self) -> Technique {
        match self {
            Self::Simple => Technique::ForcingChain,
            Self::Nishio => Technique::Nishio,
            Self::Multiple => Technique::CellChains,
            Self::Dynamic => Technique::DynamicChain,
            Self::Plus => Technique::DynamicChainPlus,
            _ => Technique::NestedChain,
        }
    }

    /// The rating before the length counts.
    pub(super) fn base(self) -> Rating {
        match self {
            Self::WithMultiple => Rating::tenths(100),
            Self::WithDynamic | Self::WithPlus | Self::WithNested => Rating::tenths(105),
            _ => self.technique().rating(),
        }
    }

    /// The levels of its inner chains, in the order to try them.
    pub(super) fn inner(self) -> &'static [Self] {
        match self {
            Self::WithSimple => &[Self::Simple],
            Self::WithMultiple => &[Self::Simple, Self::Multiple],
            Self::WithDynamic => &[Self::Dynamic],
            Self::WithPlus => &[Self::Plus],
            Self::WithNested => &[Self::WithSimple],
            _ => &[],
        }
    }
}
