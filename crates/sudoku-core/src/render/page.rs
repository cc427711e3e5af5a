//! Sizes of paper.

use alloc::string::String;
use core::{fmt, ops::RangeInclusive, str::FromStr};

/// The lengths that an edge may have, in tenths of a millimetre.
const EDGES: RangeInclusive<u16> = 800..=12_000;

const NAMES: [(&str, PageSize); 3] = [
    ("a4", PageSize::A4),
    ("a5", PageSize::A5),
    ("letter", PageSize::LETTER),
];

/// The size of a [`Booklet`](super::Booklet)'s pages.
///
/// It parses from `a4`, `a5` or `letter` in any case, or from a width and a height, such as `6x9in`
/// or `148x210mm`.
///
/// ```
/// use sudoku_core::render::PageSize;
///
/// assert_eq!("8.5x11in".parse(), Ok(PageSize::LETTER));
/// assert_eq!(PageSize::millimetres(210, 297), Some(PageSize::A4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PageSize {
    /// In tenths of a millimetre.
    pub(super) width: u16,
    pub(super) height: u16,
}

impl PageSize {
    /// 210 by 297 mm.
    pub const A4: Self = Self::of(2100, 2970);
    /// 148 by 210 mm.
    pub const A5: Self = Self::of(1480, 2100);
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self::of(2159, 2794);
    /// What fits on both A4 and Letter.
    pub(super) const COMMON: Self = Self::of(Self::A4.width, Self::LETTER.height);

    const fn of(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// A page of any size, unless an edge is under 80 mm or over 1,200.
    #[must_use]
    pub fn millimetres(width: u16, height: u16) -> Option<Self> {
        Self::checked(width.checked_mul(10)?, height.checked_mul(10)?)
    }

    fn checked(width: u16, height: u16) -> Option<Self> {
        (EDGES.contains(&width) && EDGES.contains(&height)).then_some(Self::of(width, height))
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = [self.width, self.height].map(|edge| f32::from(edge) / 10.0);
        match NAMES.iter().find(|(_, size)| size == self) {
            Some((name, _)) => f.pad(name),
            None => f.pad(&alloc::format!("{width}x{height}mm")),
        }
    }
}

/// Text that is not a [`PageSize`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is no page size: use a4, a5, letter, or edges of 80 to 1200 mm, such as 6x9in or 148x210mm"
)]
pub struct ParsePageSizeError(String);

impl FromStr for PageSize {
    type Err = ParsePageSizeError;

    fn from_str(text: &str) -> Result<Self, ParsePageSizeError> {
        let lower = text.trim().to_ascii_lowercase();
        let measured = || {
            let units = [("mm", 10.0), ("cm", 100.0), ("in", 254.0)];
            let (edges, unit) =
                (units.iter()).find_map(|&(name, unit)| Some((lower.strip_suffix(name)?, unit)))?;
            let edge = |text: &str| Some((text.trim().parse::<f32>().ok()? * unit + 0.5) as u16);
            let (width, height) = edges.split_once(['x', '×'])?;
            Self::checked(edge(width)?, edge(height)?)
        };
        let named = NAMES.iter().find(|(name, _)| *name == lower);
        (named.map(|&(_, size)| size).or_else(measured))
            .ok_or_else(|| ParsePageSizeError(text.into()))
    }
}
