//! The kinds of clue that can be generated, by name.

use alloc::string::String;
use core::{fmt, str::FromStr};

use grid_bitset::names;

use super::families::{arrows, cages, dots, outside, runs, sandwich, steps, sums};
use super::recipe::Recipe;

macro_rules! clues {
    ($($(#[$doc:meta])* $clue:ident $name:literal => $recipe:path;)*) => {
        /// A kind of clue that a [`Generator`](crate::Generator) can draw.
        ///
        /// It prints as its name, such as `little-killer`, and parses from that in any case, with or
        /// without its hyphens.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Clue {
            $($(#[$doc])* $clue,)*
        }

        impl Clue {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$clue),*];

            /// The name, such as `little-killer`.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$clue => $name,)*
                }
            }

            pub(crate) const fn recipe(self) -> Recipe {
                match self {
                    $(Self::$clue => $recipe,)*
                }
            }
        }
    };
}

// Mixed kinds take turns in this order, so a new one goes at the end.
clues! {
    /// Thermometers of three to seven cells.
    Thermometer "thermometer" => steps::THERMOMETER;
    /// Arrows with one cell in the circle and two to four on the shaft.
    Arrow "arrow" => arrows::ARROW;
    /// White and black dots. Not all that would fit are shown.
    Kropki "kropki" => dots::KROPKI;
    /// X and V. Not all that would fit are shown.
    Xv "xv" => dots::XV;
    /// German whispers, whose gap is half the side, rounded up.
    Whispers "whispers" => steps::WHISPERS;
    /// Renban lines of three to five cells.
    Renban "renban" => runs::RENBAN;
    /// Sandwich sums.
    Sandwich "sandwich" => sandwich::SANDWICH;
    /// Sums along diagonals.
    LittleKiller "little-killer" => sums::LITTLE_KILLER;
    /// Skyscraper clues.
    Skyscraper "skyscraper" => outside::SKYSCRAPER;
    /// X-sums.
    XSum "x-sum" => outside::X_SUM;
    /// Greater-than signs.
    GreaterThan "greater-than" => dots::GREATER_THAN;
    /// Cages with a sum, difference, product or quotient. As the only kind on a grid without boxes,
    /// they cover it, which makes a KenKen.
    KenKen "kenken" => cages::KENKEN;
    /// Killer cages on some of the cells. [`killer`](crate::Generator::killer) covers them all.
    Cage "cage" => cages::KILLER;
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Clue`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown kind of clue {:?}: use one of {}", .0, names::list(Clue::ALL))]
pub struct UnknownClue(String);

impl FromStr for Clue {
    type Err = UnknownClue;

    fn from_str(name: &str) -> Result<Self, UnknownClue> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownClue(name.into()))
    }
}
