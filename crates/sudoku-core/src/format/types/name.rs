//! The names of the formats.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

/// A way to write puzzles. Naming one settles what the reader would otherwise call ambiguous.
///
/// It prints as its name, and parses from its name or a file extension, in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `auto`: a reader works out each record's form, and a writer picks the plainest that loses
    /// nothing of the board.
    #[default]
    Auto,
    /// `line`, `sdm`: one puzzle a line. Of several unfinished grids, the first is the puzzle.
    Line,
    /// `grid`, `ss`: one row a line. A line of the blanks that the grid uses is a row.
    Grid,
    /// `sdk`: SudoCue's and SadMan's `#` headers, then a grid.
    Sdk,
    /// `csv`, `tsv`: a table. Its first unfinished grid is the puzzle, and empty fields are
    /// blanks even where a whole row is empty.
    Csv,
    /// `pencil-marks`: a grid with each cell's candidates run together, as HoDoKu prints it.
    PencilMarks,
    /// `candidates`: one line with a place for every digit of every cell, so 729 for a 9×9.
    Candidates,
    /// `sdx`: SudoCue's game in progress, with the player's digits and marks.
    Sdx,
    /// `f-puzzles`, `json`: f-puzzles JSON, which holds every built-in rule.
    FPuzzles,
    /// `link`: an f-puzzles link.
    Link,
    /// `killer`: a killer string, short or long. It is only read.
    Killer,
    /// `solo`: a game id of Simon Tatham's Solo. It is only read.
    Solo,
    /// `opensudoku`, `xml`: OpenSudoku's XML. It is only read.
    OpenSudoku,
    /// `iss`: a constraint string of Interactive Sudoku Solver. Its links and files are read too.
    Iss,
    /// `sudokumaker`: a link or a saved file of SudokuMaker. It is only read.
    SudokuMaker,
}

/// Each format, in the enum's order, with its names. The first is the one that it prints.
const NAMES: [(Format, &[&str]); 15] = [
    (Format::Auto, &["auto"]),
    (Format::Line, &["line", "lines", "sdm"]),
    (Format::Grid, &["grid", "grids", "ss"]),
    (Format::Sdk, &["sdk"]),
    (Format::Csv, &["csv", "tsv"]),
    (
        Format::PencilMarks,
        &["pencil-marks", "pencilmarks", "pencil", "marks", "pm"],
    ),
    (Format::Candidates, &["candidates", "sukaku", "729"]),
    (Format::Sdx, &["sdx"]),
    (Format::FPuzzles, &["f-puzzles", "fpuzzles", "json"]),
    (Format::Link, &["link", "url"]),
    (Format::Killer, &["killer"]),
    (Format::Solo, &["solo"]),
    (Format::OpenSudoku, &["opensudoku", "xml"]),
    (Format::Iss, &["iss"]),
    (Format::SudokuMaker, &["sudokumaker", "sudoku-maker"]),
];

/// A name that is not that of a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format {:?}: use one of {}", .0, first_names())]
pub struct UnknownFormat(String);

impl Format {
    /// Every format, whether or not its feature is on.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Auto; NAMES.len()];
        let mut at = 0;
        while at < all.len() {
            all[at] = NAMES[at].0;
            at += 1;
        }
        all
    };

    /// The name, such as `pencil-marks`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }
}

fn first_names() -> String {
    let names: Vec<_> = NAMES.iter().map(|(_, names)| names[0]).collect();
    names.join(", ")
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let wanted = name.to_ascii_lowercase();
        let wanted = wanted.trim_start_matches('.');
        let found = NAMES.iter().find(|(_, names)| names.contains(&wanted));
        found
            .map(|&(format, _)| format)
            .ok_or_else(|| UnknownFormat(name.into()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
