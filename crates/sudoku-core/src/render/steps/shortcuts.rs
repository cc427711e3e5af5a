//! Each view as a method of what it shows, in English.

use alloc::string::String;
use core::fmt;

use super::{Narrator, Wording};
use crate::explain::{Explanation, Hint, Mistake, Why};
use crate::{Board, Step};

impl Step {
    /// The step in words: why it holds, and what it does. A step displays as its text in
    /// [`Wording::FULL`].
    ///
    /// A pattern takes one line. A chain or a trial adds an indented line for each link. There is
    /// no final newline, and the words may change between releases.
    ///
    /// ```
    /// use sudoku_core::{Sudoku, render::{CellNames, Wording}};
    ///
    /// let sudoku: Sudoku =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// for step in sudoku.explain()? {
    ///     println!("{}", step.to_text(Wording::FULL.cell_names(CellNames::Lettered)));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_text(&self, wording: Wording) -> String {
        Narrator::new(wording).step(self)
    }

    /// The step as a JSON object on one line. Rows and columns count from 1.
    ///
    /// | Member | Holds |
    /// |---|---|
    /// | `technique`, `rating` | Such as `"x-wing"` and `3.2` |
    /// | `place`, `remove` | Lists of `[row, column, digit]` |
    /// | `text` | The step [in words](Self::to_text) |
    /// | `premises` | Each is `{"cell":[row,column]}`, `{"house":"box 2","digit":5}`, `{"unique":[[row,column,digit],…]}`, `{"rule":"killer cage"}`, `{"leftover":…}`, `{"house_sum":…}` or `{"overlap":…}` |
    /// | `houses`, `candidates` | Names such as `"row 3"`, and a list of `[row, column, digit]` |
    /// | `cases` | Each is `{"inferences":[…],"impasse":…}` |
    ///
    /// A [leftover](crate::explain::Leftover) has `houses`; `cages`, each with `cells` and a `sum`; `innies` and `outies`,
    /// which are lists of `[row, column]`; and a `difference`. A
    /// [sum of houses](crate::explain::HouseSum) has `houses`, the names of its `rules`, `terms` as
    /// `[coefficient, [row, column]]`, and a `total`. An [overlap](crate::explain::Overlap) has `lines`,
    /// `boxes`, `innies` and `outies`. A later release may add members, and
    /// kinds of premise or cause.
    ///
    /// An inference has `is` or `is_not` with a `[row, column, digit]`; `parents`, which count from
    /// 0; and a `cause`: `"assumed"`, `"conflict"`, `"last-in-cell"`, `"last-in-house"` beside a
    /// `house`, or `"step"` beside a `step` that has no `text`. An impasse is `null`,
    /// `{"both":[row,column,digit]}`, `{"cell":[row,column]}` or `{"house":"box 2","digit":5}`.
    ///
    /// ```
    /// let puzzle: sudoku_core::Puzzle = "1.....2..3.....4".parse()?;
    /// let json = puzzle.explain()?.steps()[0].to_json(sudoku_core::render::Wording::FULL);
    /// assert!(json.starts_with(r#"{"technique":"hidden-single","rating":1.2,"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_json(&self, wording: Wording) -> String {
        Narrator::new(wording).json(self)
    }

    /// A standalone SVG picture of the step on `board`, which is the board before the step.
    ///
    /// | Look | Means |
    /// |---|---|
    /// | Yellow cells | The premises |
    /// | Pale blue cells | The houses in which they take effect |
    /// | Blue marks | The pattern, or what a chain makes true |
    /// | Teal marks | The second colour, or every second almost locked set |
    /// | Yellow marks | Fins, a pivot, or the digits that join sets |
    /// | Purple and orange marks | What a chain supposes, and what it makes false |
    /// | Solid and dashed arrows | Links to a true mark and to a false one, up to 120 |
    /// | Pink cells | A contradiction |
    /// | Red, struck marks | Removed |
    /// | Green marks | Placed |
    ///
    /// The exact look may change between releases.
    ///
    /// ```
    /// let puzzle: sudoku_core::Puzzle = "1.....2..3.....4".parse()?;
    /// let explanation = puzzle.explain()?;
    /// let svg = explanation.steps()[0].to_svg(explanation.start(), Default::default());
    /// assert!(svg.starts_with("<svg"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_svg(&self, board: &Board, wording: Wording) -> String {
        Narrator::new(wording).svg(self, board)
    }
}

impl Explanation {
    /// The steps as one HTML page that needs no other file and no network. Any `title` is safe.
    ///
    /// The arrow keys step forwards and back, Home and End go to either end, Space plays, and `#12`
    /// after the address opens step 12. Steps look as in [`Step::to_svg`]. The board is stored once,
    /// so the page grows with the steps' words and not with their pictures.
    ///
    /// ```
    /// use sudoku_core::{Sudoku, render::Wording};
    ///
    /// let text = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
    /// let html = text.parse::<Sudoku>()?.explain()?.to_html("Monday", Wording::FULL);
    /// assert!(html.starts_with("<!doctype html>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_html(&self, title: &str, wording: Wording) -> String {
        Narrator::new(wording).html(title, self.start(), self.steps())
    }
}

impl Mistake {
    /// The mistake as a sentence that does not give the true digit away. A mistake displays as its
    /// text in [`Wording::FULL`].
    #[must_use]
    pub fn to_text(self, wording: Wording) -> String {
        Narrator::new(wording).mistake(self)
    }
}

impl Hint {
    /// The hint in words: a line for each mistake, or the step, with no final newline. A hint
    /// displays as its text in [`Wording::FULL`].
    #[must_use]
    pub fn to_text(&self, wording: Wording) -> String {
        Narrator::new(wording).hint(self)
    }
}

impl Why {
    /// The reason in a sentence or two. It displays as its text in [`Wording::FULL`].
    ///
    /// ```
    /// use sudoku_core::{Sudoku, render::{CellNames, Wording}};
    ///
    /// let sudoku: Sudoku = format!("{:.<81}", "5.35").parse()?;
    /// let text = sudoku.why().to_text(Wording::FULL.cell_names(CellNames::Lettered));
    /// assert!(text.ends_with("A1=5, A4=5."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_text(&self, wording: Wording) -> String {
        Narrator::new(wording).why(self)
    }
}

macro_rules! display_as_text {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.to_text(Wording::FULL))
            }
        }
    )*};
}
display_as_text!(Step, Mistake, Hint, Why);
