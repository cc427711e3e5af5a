//! Difficulty in words, and the effort of all the steps together.

use alloc::string::String;
use core::{fmt, ops::RangeInclusive, str::FromStr};

use grid_bitset::names;

use super::{Explanation, Rating};

/// A named range of [ratings](Rating), the same for every size and all rules.
///
/// It prints as its name, such as `hard`, and parses from that in any case.
///
/// ```
/// use sudoku_core::{Generator, Level};
///
/// let sudoku = Generator::new(1).level("hard".parse()?).generate()?;
/// assert_eq!(sudoku.rate()?.level(), Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Up to 2.4: singles, and one clue at a time.
    Easy,
    /// 2.5 to 3.5: pointing, claiming, pairs, X-wings, innies and outies.
    Medium,
    /// 3.6 to 4.5: triples, small wings, unique rectangles, and clues that meet.
    Hard,
    /// 4.6 to 7.9: suppositions, quads, large wings, and chains that do not branch.
    Expert,
    /// From 8.0: chains that branch, long suppositions and trials.
    Extreme,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The name, such as `hard`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The ratings of this level.
    #[must_use]
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            Self::Easy => (0, 24),
            Self::Medium => (25, 35),
            Self::Hard => (36, 45),
            Self::Expert => (46, 79),
            Self::Extreme => (80, u16::MAX),
        };
        Rating::tenths(least)..=Rating::tenths(most)
    }
}

impl Rating {
    /// The level that has this rating.
    #[must_use]
    pub fn level(self) -> Level {
        let mut levels = Level::ALL.iter().copied();
        (levels.find(|level| level.ratings().contains(&self))).unwrap_or(Level::Extreme)
    }

    /// The effort of one step with this rating: 2 to the power of the rating less 1, rounded. So a
    /// hidden single is 1, a naked pair 4 and a forcing chain 64. Ratings above 20.0 count as 20.0.
    #[must_use]
    pub fn effort(self) -> u64 {
        /// 2 to the power of 0.0, 0.1 and so on, in billionths.
        const POWERS: [u64; 10] = [
            1_000_000_000,
            1_071_773_463,
            1_148_698_355,
            1_231_144_413,
            1_319_507_911,
            1_414_213_562,
            1_515_716_567,
            1_624_504_793,
            1_741_101_127,
            1_866_065_983,
        ];
        let tenths = self.to_tenths().clamp(10, 200) - 10;
        ((POWERS[usize::from(tenths % 10)] << (tenths / 10)) + POWERS[0] / 2) / POWERS[0]
    }
}

impl Explanation {
    /// The sum of the [effort](Rating::effort) of every step. It tells a puzzle with one hard step
    /// from one with a dozen, which have the same rating.
    ///
    /// ```
    /// let text = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
    /// let singles = text.parse::<sudoku_core::Sudoku>()?.explain()?;
    /// assert_eq!(singles.effort(), 51);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn effort(&self) -> u64 {
        self.iter().map(|step| step.rating().effort()).sum()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not that of a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level {:?}: use one of {}", .0, names::list(Level::ALL))]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        names::find(Self::ALL, name).ok_or_else(|| UnknownLevel(name.into()))
    }
}
