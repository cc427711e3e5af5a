//! The ways to go about a puzzle, and their names.

use alloc::string::String;
use core::{fmt, str::FromStr};

use grid_bitset::names;

/// A way to go about a puzzle. It prints as its name, and parses from that in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Always the easiest step first.
    #[default]
    Full,
    /// A beginner's method. It goes box by box from the one with the most givens, strikes out marks
    /// and takes singles, and makes a trial only when stuck. It ignores the choice of techniques.
    ///
    /// Its [`start`](super::Explanation::start) has every mark pencilled into each cell that had none.
    Pencil,
    /// The techniques that players know by name, in the order of the program HoDoKu:
    /// [`Technique::PLAYERS`](super::Technique::PLAYERS).
    Players,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Full, Self::Pencil, Self::Players];

    /// The name: `full`, `pencil` or `players`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Pencil => "pencil",
            Self::Players => "players",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Method`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown method {0:?}: use full, pencil or players")]
pub struct UnknownMethod(String);

impl FromStr for Method {
    type Err = UnknownMethod;

    fn from_str(name: &str) -> Result<Self, UnknownMethod> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownMethod(name.into()))
    }
}
