//! The ways to make a step, with their names and ratings.

use alloc::string::String;
use core::{fmt, str::FromStr};

use grid_bitset::names;

use super::Rating;

macro_rules! techniques {
    ($($(#[$doc:meta])* $technique:ident $name:literal $tenths:literal,)*) => {
        /// A way to place a digit or remove candidates.
        ///
        /// It prints as its name, such as `x-wing`, and parses from that in any case. Techniques sort
        /// as in [`ALL`](Self::ALL), where a later release may put a new one between two others:
        /// store the name, never the place.
        ///
        /// ```
        /// use sudoku_core::{Rating, Technique};
        ///
        /// assert_eq!("X-Wing".parse::<Technique>()?.rating(), Rating::tenths(32));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $technique,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$technique),*];

            /// The name, such as `x-wing`.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }

            /// The lowest rating that one of its steps can have.
            #[must_use]
            pub const fn rating(self) -> Rating {
                Rating::tenths(match self {
                    $(Self::$technique => $tenths,)*
                })
            }
        }
    };
}

techniques! {
    /// The only blank cell of a house takes its missing digit.
    LastCell "last-cell" 10,
    /// A digit has one place left in a house: 1.2 in a box, 1.5 in a line.
    HiddenSingle "hidden-single" 12,
    /// Pointing that leaves a hidden single, which is placed.
    DirectPointing "direct-pointing" 17,
    /// Claiming that leaves a hidden single, which is placed.
    DirectClaiming "direct-claiming" 19,
    /// A hidden pair that leaves a hidden single, which is placed.
    DirectHiddenPair "direct-hidden-pair" 20,
    /// A cell has one candidate left.
    NakedSingle "naked-single" 23,
    /// One of the puzzle's added rules forbids candidates.
    RuleElimination "rule" 24,
    /// A hidden triple that leaves a hidden single, which is placed.
    DirectHiddenTriple "direct-hidden-triple" 25,
    /// Houses less their killer cages leave one blank cell, whose digit follows: the rule of 45.
    InnieOutie "innie-outie" 25,
    /// A digit's places in a box all lie in one other house.
    Pointing "pointing" 26,
    /// A digit's places in a line all lie in one other house.
    Claiming "claiming" 28,
    /// Two cells of a house have two candidates between them.
    NakedPair "naked-pair" 30,
    /// Houses less their killer cages leave two blank cells, with a known sum or difference.
    InnieOutiePair "innie-outie-pair" 30,
    /// A digit's places in two lines lie in two crossing lines.
    XWing "x-wing" 32,
    /// Two digits have two places between them in a house.
    HiddenPair "hidden-pair" 34,
    /// Three cells of a house have three candidates between them.
    NakedTriple "naked-triple" 36,
    /// Houses less their killer cages leave three blank cells.
    InnieOutieTriple "innie-outie-triple" 36,
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish "swordfish" 38,
    /// Three digits have three places between them in a house.
    HiddenTriple "hidden-triple" 40,
    /// Two strong links on a digit, in parallel lines.
    Skyscraper "skyscraper" 40,
    /// Two strong links on a digit, in a row and a column that meet in a box.
    TwoStringKite "two-string-kite" 41,
    /// Any other two strong links on a digit.
    TurbotFish "turbot-fish" 41,
    /// A strong link, and a box whose places for the digit lie in one row and one column.
    EmptyRectangle "empty-rectangle" 43,
    /// Three cells of two candidates each, of which either end must hold a digit.
    XyWing "xy-wing" 42,
    /// An XY-wing whose pivot has the third digit too.
    XyzWing "xyz-wing" 44,
    /// Four cells must not be left with two digits that could swap. Assumes one solution.
    UniqueRectangle "unique-rectangle" 45,
    /// A unique rectangle of six or more cells. Assumes one solution.
    UniqueLoop "unique-loop" 46,
    /// Four cells of a house have four candidates between them.
    NakedQuad "naked-quad" 50,
    /// Houses less their killer cages leave four blank cells.
    InnieOutieQuad "innie-outie-quad" 50,
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish "jellyfish" 52,
    /// Four digits have four places between them in a house.
    HiddenQuad "hidden-quad" 54,
    /// Three strong links on a digit, end to end.
    ThreeStrongLinks "three-strong-links" 54,
    /// A wing of four cells and four digits.
    WxyzWing "wxyz-wing" 55,
    /// The grid must not be left with two candidates in every cell and two places for every digit.
    /// Assumes one solution.
    Bug "bug" 56,
    /// Four strong links on a digit, end to end.
    FourStrongLinks "four-strong-links" 58,
    /// A wing of five cells and five digits.
    VwxyzWing "vwxyz-wing" 62,
    /// No pair of digits for two cells that uses a candidate leaves their common peers a digit.
    AlignedPair "aligned-pair" 62,
    /// A wing of six cells and six digits.
    UvwxyzWing "uvwxyz-wing" 66,
    /// A loop of links that can be followed both ways.
    Cycle "cycle" 65,
    /// A forcing chain on one digit.
    XChain "x-chain" 66,
    /// A forcing chain through cells and houses.
    ForcingChain "forcing-chain" 70,
    /// A wing of seven cells and seven digits.
    TuvwxyzWing "tuvwxyz-wing" 75,
    /// An aligned pair with three cells.
    AlignedTriple "aligned-triple" 75,
    /// Placing a digit leaves it no place in some house.
    Nishio "nishio" 75,
    /// Every candidate of a cell leads to the same result.
    CellChains "cell-chains" 80,
    /// Every place of a digit in a house leads to the same result.
    RegionChains "region-chains" 80,
    /// Chains whose links rest on what the chain has already struck.
    DynamicChain "dynamic-chain" 85,
    /// Dynamic chains that also use pointing, claiming, pairs and X-wings.
    DynamicChainPlus "dynamic-chain-plus" 90,
    /// Dynamic chains that use other chains. Under rules that ask more than that digits differ,
    /// trials take their place.
    NestedChain "nested-chain" 95,
    /// A candidate is tried, and leads to a contradiction. The last resort, and the pencil method's
    /// "or".
    Trial "trial" 120,
    /// An X-wing with spare places in one box. Off by default.
    FinnedXWing "finned-x-wing" 34,
    /// A finned X-wing that lacks a corner. Off by default.
    SashimiXWing "sashimi-x-wing" 35,
    /// A swordfish with spare places in one box. Off by default.
    FinnedSwordfish "finned-swordfish" 40,
    /// A finned swordfish that would fall apart without its fin. Off by default.
    SashimiSwordfish "sashimi-swordfish" 41,
    /// Two cells with the same two candidates, joined by a strong link. Off by default.
    WWing "w-wing" 44,
    /// A digit's strong links split its places into two colours, one of them true. Off by default.
    SimpleColoring "simple-coloring" 45,
    /// A jellyfish with spare places in one box. Off by default.
    FinnedJellyfish "finned-jellyfish" 54,
    /// A finned jellyfish that would fall apart without its fin. Off by default.
    SashimiJellyfish "sashimi-jellyfish" 55,
    /// Two almost locked sets share a digit that only one can hold. Off by default.
    AlsXz "als-xz" 68,
    /// The pencil method's "yes or no": marks that stand in a peer are struck.
    StrikeOut "strike-out" 10,
}

impl Technique {
    /// The techniques that ratings are reckoned with, in the order that they are tried.
    pub const DEFAULT: &[Self] = Self::ALL.split_at(Self::Trial as usize + 1).0;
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
