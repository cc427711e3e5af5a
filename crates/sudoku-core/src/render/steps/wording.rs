//! The choices in how steps are told: the names of cells, and the method's own words.

use alloc::format;
use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use crate::Cell;
use crate::explain::Detail;

/// The alphabet without I, which looks like 1.
const LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// How cells and rows are named. It prints and parses as `r2c2` or `B2`.
///
/// ```
/// use sudoku_core::{Cell, render::CellNames};
///
/// let cell = Cell::new(8, 1).unwrap();
/// assert_eq!(CellNames::Numbered.label(cell), "r9c2");
/// assert_eq!(CellNames::Lettered.label(cell), "J2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellNames {
    /// `r2c2`.
    #[default]
    Numbered,
    /// `B2`. Rows are lettered A to Z without I, then AA, AB and so on.
    Lettered,
}

impl CellNames {
    /// Every way.
    pub const ALL: &[Self] = &[Self::Numbered, Self::Lettered];

    /// The name of this way: `r2c2` or `B2`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Numbered => "r2c2",
            Self::Lettered => "B2",
        }
    }

    /// What `cell` is called.
    #[must_use]
    pub fn label(self, cell: Cell) -> String {
        match self {
            Self::Numbered => cell.to_string(),
            Self::Lettered => format!("{}{}", self.row(cell.row()), cell.column() + 1),
        }
    }

    /// The number or the letters of a row below 64.
    pub(super) fn row(self, row: usize) -> String {
        let letter = |n: usize| char::from(LETTERS[n % LETTERS.len()]);
        match (self, row / LETTERS.len()) {
            (Self::Numbered, _) => (row + 1).to_string(),
            (Self::Lettered, 0) => letter(row).into(),
            (Self::Lettered, round) => [letter(round - 1), letter(row)].iter().collect(),
        }
    }
}

impl fmt::Display for CellNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`CellNames`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown cell names {0:?}: use r2c2 or B2")]
pub struct UnknownCellNames(String);

impl FromStr for CellNames {
    type Err = UnknownCellNames;

    fn from_str(text: &str) -> Result<Self, UnknownCellNames> {
        match text.to_ascii_lowercase().as_str() {
            "r2c2" | "r1c1" | "rc" | "numbered" => Ok(Self::Numbered),
            "b2" | "a1" | "lettered" => Ok(Self::Lettered),
            _ => Err(UnknownCellNames(text.into())),
        }
    }
}

/// How a step is written.
///
/// ```
/// use sudoku_core::render::{Narrator, Notation, Wording};
///
/// let puzzle: sudoku_core::Puzzle = "1.....2..3.....4".parse()?;
/// let narrator = Narrator::new(Wording::FULL.notation(Notation::Eureka)).puzzle(&puzzle);
/// assert!(narrator.step(&puzzle.explain()?.steps()[0]).starts_with("Hidden single: r"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// In sentences.
    #[default]
    Words,
    /// On one line, as on the players' forums, with chains in Eureka notation.
    ///
    /// A [`Narrator`](super::Narrator) that [knows the puzzle](super::Narrator::puzzle) to have a
    /// side of 9 or less shortens `r1c2,r1c3` to `r1c23`, and the digits `2,3` to `23`.
    Eureka,
}

/// How steps are told, in words and in pictures. The default is [`FULL`](Self::FULL).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Wording {
    pub(super) names: CellNames,
    pub(super) is_pencil: bool,
    pub(super) detail: Detail,
    pub(super) notation: Notation,
}

impl Wording {
    /// For the full method: each step under its technique and rating, and cells as `r2c2`.
    pub const FULL: Self = Self {
        names: CellNames::Numbered,
        is_pencil: false,
        detail: Detail::Step,
        notation: Notation::Words,
    };

    /// For the pencil method: each step under one of its three questions, and cells as `B2`.
    /// Pictures show every mark that has not been struck yet.
    pub const PENCIL: Self = Self {
        names: CellNames::Lettered,
        is_pencil: true,
        detail: Detail::Step,
        notation: Notation::Words,
    };

    /// Writes steps this way.
    pub const fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Names cells this way.
    pub const fn cell_names(self, names: CellNames) -> Self {
        Self { names, ..self }
    }

    /// Gives away only so much of a step or a mistake, in words, JSON and pictures. A page of a whole
    /// solution always has whole steps.
    ///
    /// Short of the whole step, the JSON has `text` and the `houses` and `cells` of its
    /// [`Focus`](crate::explain::Focus). From [`Detail::Technique`] on it has the `technique` and any
    /// `digit` too. A picture shades the focus.
    pub const fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }
}
