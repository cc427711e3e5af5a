//! Why a puzzle has no solution, or several, in words.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::Wording;
use crate::explain::Why;
use crate::{Cell, Digit};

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
        let list = |givens: &[(Cell, Digit)]| {
            let given = |&(cell, digit): &(Cell, Digit)| format!("{}={digit}", wording.cell(cell));
            Vec::from_iter(givens.iter().map(given)).join(", ")
        };
        match self {
            Self::Unique(_) => "The puzzle has exactly one solution.".into(),
            Self::NoSolution {
                givens,
                rules,
                custom_rules,
            } => {
                let cause = match givens.len() {
                    0 => "Its layout, rules and marks allow none, whatever the givens",
                    1 => "Its layout, rules and marks forbid this given: ",
                    _ => "These givens clash, and each is needed for that: ",
                };
                let custom = custom_rules
                    .iter()
                    .map(|name| format!("The rule \"{name}\" holds."));
                let clues =
                    Vec::from_iter(rules.iter().map(|rule| wording.demand(rule)).chain(custom));
                let lead = match clues.len() {
                    0 => "",
                    1 => " It takes only this clue: ",
                    _ => " It takes only these clues, and each is needed: ",
                };
                format!(
                    "The puzzle has no solution. {cause}{}.{lead}{}",
                    list(givens),
                    clues.join(" ")
                )
            }
            Self::Many { cells, givens, .. } => format!(
                "The puzzle has several solutions, which differ in {} cells: {}. {} would make it unique: {}.",
                cells.len(),
                wording.cells(cells.iter().copied()).join(", "),
                if givens.len() == 1 {
                    "This given"
                } else {
                    "These givens"
                },
                list(givens),
            ),
        }
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(Wording::FULL))
    }
}
