//! The ways to make a step, with their names and ratings, and the order in which they are tried.

use alloc::string::String;
use core::{cmp::Ordering, fmt, str::FromStr};

use grid_bitset::names;

use super::Rating;
use super::registry::registry;

macro_rules! types {
    (|$($_argument:ident),*| $($(#[$about:meta])* $family:ident { $(
        $(#[doc = $doc:literal])*
        $technique:ident $name:literal $title:literal $tenths:literal $(with $first:ident)?
        => $_finder:expr;
    )* })*) => {
        /// A way to place a digit or remove candidates.
        ///
        /// It prints as its name, such as `x-wing`, and parses from that in any case. Techniques sort
        /// as in [`ALL`](Self::ALL), where a later release may put a new one between two others:
        /// store the name, never the place.
        ///
        /// ```
        /// use sudoku_core::{Rating, Technique, explain::Family};
        ///
        /// let technique: Technique = "X-Wing".parse()?;
        /// assert_eq!((technique.rating(), technique.family()), (Rating::tenths(32), Family::Fish));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($($(#[doc = $doc])* $technique,)*)*
        }

        /// Techniques that argue alike.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $($(#[$about])* $family,)*
        }

        const REGISTERED: &[Technique] = &[$($(Technique::$technique,)*)*];

        impl Technique {
            /// The name, such as `x-wing`.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$technique => $name,)*)*
                }
            }

            /// The name as a heading, such as `X-wing`.
            #[must_use]
            pub const fn title(self) -> &'static str {
                match self {
                    $($(Self::$technique => $title,)*)*
                }
            }

            /// What it is, in a sentence or two.
            #[must_use]
            pub const fn description(self) -> &'static str {
                match self {
                    $($(Self::$technique => concat!($($doc),*),)*)*
                }
                .trim_ascii_start()
            }

            /// The family that it belongs to.
            #[must_use]
            pub const fn family(self) -> Family {
                match self {
                    $($(Self::$technique => Family::$family,)*)*
                }
            }

            /// The lowest rating that one of its steps can have.
            #[must_use]
            pub const fn rating(self) -> Rating {
                Rating::tenths(match self {
                    $($(Self::$technique => $tenths,)*)*
                })
            }

            /// The technique whose search finds this one's steps too, or else itself.
            pub(crate) const fn searched_with(self) -> Self {
                match self {
                    $($(Self::$technique => [$(Self::$first,)? self][0],)*)*
                }
            }
        }
    };
}
registry!(types);

impl Technique {
    /// The techniques that ratings are reckoned with, in the order that they are tried.
    pub const DEFAULT: &[Self] = &[
        Self::LastCell,
        Self::HiddenSingle,
        Self::DirectPointing,
        Self::DirectClaiming,
        Self::DirectHiddenPair,
        Self::NakedSingle,
        Self::RuleElimination,
        Self::DirectHiddenTriple,
        Self::InnieOutie,
        Self::Pointing,
        Self::Claiming,
        Self::SeenPlaces,
        Self::NakedPair,
        Self::InnieOutiePair,
        Self::ClueFillings,
        Self::XWing,
        Self::Leftovers,
        Self::HiddenPair,
        Self::ClueInHouse,
        Self::NakedTriple,
        Self::InnieOutieTriple,
        Self::CluePair,
        Self::Swordfish,
        Self::HouseSum,
        Self::HiddenTriple,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::TurbotFish,
        Self::EmptyRectangle,
        Self::XyWing,
        Self::XyzWing,
        Self::InnieOutieQuad,
        Self::ShortSupposition,
        Self::UniqueRectangle,
        Self::UniqueLoop,
        Self::NakedQuad,
        Self::ManyFillings,
        Self::Jellyfish,
        Self::HiddenQuad,
        Self::ThreeStrongLinks,
        Self::WxyzWing,
        Self::Bug,
        Self::FourStrongLinks,
        Self::AddedClues,
        Self::VwxyzWing,
        Self::AlignedPair,
        Self::UvwxyzWing,
        Self::Cycle,
        Self::XChain,
        Self::ForcingChain,
        Self::Supposition,
        Self::TuvwxyzWing,
        Self::AlignedTriple,
        Self::Nishio,
        Self::JointFillings,
        Self::LongSupposition,
        Self::CellChains,
        Self::RegionChains,
        Self::DynamicChain,
        Self::DynamicChainPlus,
        Self::NestedChain,
        Self::Trial,
    ];

    /// The techniques of [`Method::Players`](super::Method::Players), in the order that they are tried.
    /// Those for the clues of variants stand among the others by their difficulty.
    pub const PLAYERS: &[Self] = &[
        Self::LastCell,
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::RuleElimination,
        Self::InnieOutie,
        Self::LockedPair,
        Self::LockedTriple,
        Self::Pointing,
        Self::Claiming,
        Self::SeenPlaces,
        Self::NakedPair,
        Self::NakedTriple,
        Self::HiddenPair,
        Self::HiddenTriple,
        Self::InnieOutiePair,
        Self::ClueFillings,
        Self::Leftovers,
        Self::ClueInHouse,
        Self::InnieOutieTriple,
        Self::CluePair,
        Self::HouseSum,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::XWing,
        Self::Swordfish,
        Self::Jellyfish,
        Self::RemotePair,
        Self::Bug,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::TurbotFish,
        Self::EmptyRectangle,
        Self::WWing,
        Self::XyWing,
        Self::XyzWing,
        Self::UniqueRectangle,
        Self::IncompleteRectangle,
        Self::UniqueRectangle6,
        Self::HiddenRectangle,
        Self::AvoidableRectangle,
        Self::FinnedXWing,
        Self::SashimiXWing,
        Self::FinnedSwordfish,
        Self::SashimiSwordfish,
        Self::FinnedJellyfish,
        Self::SashimiJellyfish,
        Self::ShortSupposition,
        Self::ManyFillings,
        Self::InnieOutieQuad,
        Self::SueDeCoq,
        Self::SimpleColoring,
        Self::MultiColoring,
        Self::FullXChain,
        Self::XyChain,
        Self::AddedClues,
        Self::NiceLoop,
        Self::Aic,
        Self::GroupedNiceLoop,
        Self::GroupedAic,
        Self::AlsXz,
        Self::AlsXyWing,
        Self::AlsChain,
        Self::DeathBlossom,
        Self::FrankenXWing,
        Self::FrankenSwordfish,
        Self::AlsNiceLoop,
        Self::AlsAic,
        Self::Supposition,
        Self::JointFillings,
        Self::LongSupposition,
        Self::CellChains,
        Self::RegionChains,
        Self::DynamicChain,
        Self::DynamicChainPlus,
        Self::Trial,
    ];

    /// Every technique: the [default](Self::DEFAULT) ones, the others from the easiest, and last the
    /// pencil method's own.
    pub const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::LastCell; REGISTERED.len()], 0);
        while index < all.len() {
            all[PLACES[index]] = REGISTERED[index];
            index += 1;
        }
        all
    };

    /// What [`ALL`](Self::ALL) is sorted by.
    const fn key(self) -> usize {
        let mut place = 0;
        while place < Self::DEFAULT.len() {
            if Self::DEFAULT[place] as usize == self as usize {
                return place;
            }
            place += 1;
        }
        match self {
            Self::StrikeOut => usize::MAX,
            _ => (self.rating().to_tenths() as usize + 1) * REGISTERED.len() + self as usize,
        }
    }
}

/// By variant, the place in [`Technique::ALL`].
const PLACES: [usize; REGISTERED.len()] = {
    let (mut keys, mut places) = ([0; REGISTERED.len()], [0; REGISTERED.len()]);
    let mut index = 0;
    while index < keys.len() {
        keys[index] = REGISTERED[index].key();
        let mut other = 0;
        while other < index {
            places[if keys[other] < keys[index] {
                index
            } else {
                other
            }] += 1;
            other += 1;
        }
        index += 1;
    }
    places
};

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        PLACES[*self as usize].cmp(&PLACES[*other as usize])
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown technique {:?}: use one of {}", .0, names::list(Technique::ALL))]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownTechnique(name.into()))
    }
}
