//! One share of a search that is spread over several processes or machines.

use core::fmt;
use core::str::FromStr;

/// Part `i` of `n`, counted from 1. The results of all `n` parts add up to those of the whole.
///
/// A search lists its subproblems in a fixed order and deals them out like cards. A part is the
/// same on every processor and thread count, but may change between releases.
///
/// ```
/// use backtrack::Part;
///
/// let part: Part = "2/3".parse()?;
/// assert_eq!(part, Part::new(2, 3)?);
/// assert!((0..8).filter(|&k| part.contains(k)).eq([1, 4, 7]));
/// # Ok::<(), backtrack::PartError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    number: u32,
    total: u32,
}

impl Part {
    /// The whole search, `1/1`. This is also the default.
    pub const WHOLE: Self = Self {
        number: 1,
        total: 1,
    };

    /// Part `number` of `total`.
    ///
    /// # Errors
    /// `number` is not from 1 to `total`.
    pub const fn new(number: u32, total: u32) -> Result<Self, PartError> {
        if total == 0 {
            Err(PartError::NoParts)
        } else if number == 0 || number > total {
            Err(PartError::OutOfRange { number, total })
        } else {
            Ok(Self { number, total })
        }
    }

    /// The parts from 1 to `total`.
    ///
    /// # Errors
    /// `total` is 0.
    pub fn all(total: u32) -> Result<impl ExactSizeIterator<Item = Self> + Clone, PartError> {
        Self::new(1, total)?;
        Ok((0..total).map(move |before| Self {
            number: before + 1,
            total,
        }))
    }

    /// Which part this is, from 1.
    #[must_use]
    pub const fn number(self) -> u32 {
        self.number
    }

    /// How many parts there are.
    #[must_use]
    pub const fn total(self) -> u32 {
        self.total
    }

    /// Whether this is the only part.
    #[must_use]
    pub const fn is_whole(self) -> bool {
        self.total == 1
    }

    /// Whether the subproblem at this position, from 0, belongs to this part.
    #[must_use]
    #[inline]
    pub const fn contains(self, subproblem: u64) -> bool {
        subproblem % self.total as u64 == self.number as u64 - 1
    }
}

impl Default for Part {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl FromStr for Part {
    type Err = PartError;

    fn from_str(text: &str) -> Result<Self, PartError> {
        let read = |digits: &str| {
            digits
                .trim()
                .parse()
                .map_err(|error: core::num::ParseIntError| match error.kind() {
                    core::num::IntErrorKind::PosOverflow => PartError::TooLarge,
                    _ => PartError::Malformed,
                })
        };
        let (number, total) = text.split_once('/').ok_or(PartError::Malformed)?;
        Self::new(read(number)?, read(total)?)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.total)
    }
}

/// Why numbers or text name no [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PartError {
    /// The text is not two whole numbers with a slash between them.
    #[error("expected a part as I/N, such as 3/16")]
    Malformed,
    /// A number does not fit 32 bits.
    #[error("a search has at most {} parts", u32::MAX)]
    TooLarge,
    /// The number of parts is 0.
    #[error("a search has at least one part")]
    NoParts,
    /// The part is 0, or past the last.
    #[error("there is no part {number}: parts count from 1 to {total}")]
    #[non_exhaustive]
    OutOfRange {
        /// The part asked for.
        number: u32,
        /// How many parts there are.
        total: u32,
    },
}
