//! A step in words: its heading, its argument case by case, and what it does.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::fmt;

use super::phrases::capital;
use super::{Wording, reasons::Reasons};
use crate::explain::{Case, Cause, Fact, Impasse, Inference, Premise};
use crate::{Step, Technique};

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
        let mut page = Page {
            wording,
            text: String::new(),
        };
        page.step(self, 0);
        page.text
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(Wording::FULL))
    }
}

/// The technique as a heading, such as "XY-wing".
fn title(technique: Technique) -> String {
    let name = technique.name();
    match technique {
        Technique::Bug => "BUG".into(),
        Technique::AlsXz => "ALS-XZ".into(),
        Technique::XChain => "X-chain".into(),
        Technique::TwoStringKite => "Two-string kite".into(),
        _ => match name.strip_suffix("-wing") {
            Some(rest) => match rest.split_once('-') {
                Some((kind, _)) => format!("{} X-wing", capital(kind)),
                None => format!("{}-wing", rest.to_ascii_uppercase()),
            },
            None => capital(&name.replace('-', " ").replace("innie ", "innie-")),
        },
    }
}

struct Page {
    wording: Wording,
    text: String,
}

impl Page {
    fn line(&mut self, depth: usize, words: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.extend((0..depth).map(|_| "  "));
        self.text.push_str(words);
    }

    fn heading(&self, step: &Step, depth: usize) -> String {
        match (self.wording.is_pencil, step.technique) {
            (true, Technique::StrikeOut | Technique::NakedSingle | Technique::RuleElimination) => {
                "Yes or no?".into()
            }
            (true, Technique::HiddenSingle | Technique::LastCell) => "True or false?".into(),
            (true, Technique::Trial) => "Or?".into(),
            _ if depth > 0 => format!("{}:", title(step.technique)),
            _ => format!("{} ({}):", title(step.technique), step.rating),
        }
    }

    fn step(&mut self, step: &Step, depth: usize) {
        let heading = self.heading(step, depth);
        let reasons = Reasons::new(step, self.wording);
        let (why, result) = (reasons.why(), self.result(step));
        if step.cases.is_empty() {
            return self.line(depth, &format!("{heading} {why} {result}"));
        }
        self.line(depth, &format!("{heading} {why}"));
        for case in &step.cases {
            self.case(step, case, depth + 1);
        }
        self.line(depth + 1, &result);
    }

    fn result(&self, step: &Step) -> String {
        let wording = self.wording;
        let placed = |&(cell, digit)| wording.fact(Fact::Is(cell, digit));
        let mut parts: Vec<_> = step.placements.iter().map(placed).collect();
        if !step.removals.is_empty() {
            let verb = match wording.is_pencil {
                true => "strike",
                false => "remove",
            };
            parts.push(format!("{verb} {}", wording.struck(&step.removals)));
        }
        let lead = match step.cases.len() {
            0 if matches!(step.premises[..], [Premise::Unique(_), ..]) => "To avoid that,",
            0 | 1 => "So",
            _ if step.cases.iter().any(|case| case.impasse.is_some()) => "So",
            2 => "Either way,",
            _ => "In every case,",
        };
        if parts.is_empty() {
            return "There is nothing to strike.".into();
        }
        format!("{lead} {}.", parts.join("; "))
    }

    /// A line for each digit placed, with the marks that it strikes.
    fn case(&mut self, step: &Step, case: &Case, depth: usize) {
        let wording = self.wording;
        let mut strikes = vec![Vec::new(); case.inferences.len()];
        for inference in &case.inferences {
            if let Some(parent) = striker(inference) {
                strikes[parent].push(inference.fact.candidate());
            }
        }
        let mut told = None;
        let (inferences, impasse) = plain_ending(case);
        for (inference, strikes) in inferences.iter().zip(strikes) {
            let fact = wording.fact(inference.fact);
            let (indent, mut words) = match &inference.cause {
                Cause::Assumed => (0, format!("Suppose {fact}.")),
                Cause::Conflict if striker(inference).is_some() => continue,
                Cause::Conflict => (1, format!("Then {fact}.")),
                Cause::LastInCell => (1, format!("Then {fact}, its last {}.", wording.mark())),
                Cause::LastInHouse(house) => {
                    let (house, digit) = (wording.house(*house), inference.fact.candidate().1);
                    let words = format!("Then {fact}, the last place for {digit} in {house}.");
                    (1, words)
                }
                Cause::Step(inner) => {
                    if told.replace(inner) != Some(inner) {
                        self.step(inner, depth + 1);
                    }
                    if !strikes.is_empty() {
                        self.text += &format!(" That strikes {}.", wording.struck(&strikes));
                    }
                    continue;
                }
            };
            if !strikes.is_empty() {
                words += &format!(" That strikes {}.", wording.struck(&strikes));
            }
            self.line(depth + indent, &words);
        }
        if let Some(ending) = self.ending(step, impasse) {
            self.line(depth + 1, &ending);
        }
    }

    fn ending(&self, step: &Step, impasse: Option<Impasse>) -> Option<String> {
        let wording = self.wording;
        let fault = match impasse {
            Some(Impasse::Both(cell, digit)) => {
                format!("{} both is and is not {digit}", wording.cell(cell))
            }
            Some(Impasse::EmptyCell(cell)) => {
                format!("{} has no {} left", wording.cell(cell), wording.mark())
            }
            Some(Impasse::NoPlace(house, digit)) => {
                format!("{digit} has no place left in {}", wording.house(house))
            }
            None if step.cases.len() == 1 => {
                return Some("That contradicts what was supposed.".to_string());
            }
            None => return None,
        };
        Some(format!("Now {fault}, which cannot be."))
    }
}

/// The inferences to tell, and the impasse. Where a chain ends by placing a mark that it has struck,
/// a person sees an empty cell, or a digit with no place.
fn plain_ending(case: &Case) -> (&[Inference], Option<Impasse>) {
    if let Some(Impasse::Both(cell, digit)) = case.impasse
        && let Some((last, before)) = case.inferences.split_last()
        && last.fact == Fact::Is(cell, digit)
    {
        match last.cause {
            Cause::LastInCell => return (before, Some(Impasse::EmptyCell(cell))),
            Cause::LastInHouse(house) => return (before, Some(Impasse::NoPlace(house, digit))),
            _ => {}
        }
    }
    (&case.inferences, case.impasse)
}

/// The place of the inference whose digit strikes this one's mark.
fn striker(inference: &Inference) -> Option<usize> {
    let is_struck = inference.cause == Cause::Conflict;
    inference.parents.first().copied().filter(|_| is_struck)
}
