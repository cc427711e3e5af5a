//! A step as JSON.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use super::Wording;
use crate::explain::{Case, Cause, Fact, Impasse, Inference, Leftover, Premise};
use crate::{Cell, Digit, House, Rule, Step};

impl Step {
    /// The step as a JSON object on one line. Rows and columns count from 1.
    ///
    /// | Member | Holds |
    /// |---|---|
    /// | `technique`, `rating` | Such as `"x-wing"` and `3.2` |
    /// | `place`, `remove` | Lists of `[row, column, digit]` |
    /// | `text` | The step [in words](Self::to_text) |
    /// | `premises` | Each is `{"cell":[row,column]}`, `{"house":"box 2","digit":5}`, `{"unique":[[row,column,digit],…]}`, `{"rule":"killer cage"}` or `{"leftover":…}` |
    /// | `houses`, `candidates` | Names such as `"row 3"`, and a list of `[row, column, digit]` |
    /// | `cases` | Each is `{"inferences":[…],"impasse":…}` |
    ///
    /// A [leftover](Leftover) has `houses`; `cages`, each with `cells` and a `sum`; `innies` and `outies`,
    /// which are lists of `[row, column]`; and a `difference`. A later release may add members, and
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
        object(
            self,
            &format!(r#","text":{}"#, string(&self.to_text(wording))),
        )
    }
}

/// A JSON string that is also safe inside an HTML script.
pub(super) fn string(text: &str) -> String {
    let mut json = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => json.extend(['\\', letter]),
            '\n' => json.push_str("\\n"),
            '\0'..' ' | '<' | '\u{2028}' | '\u{2029}' => {
                json += &format!("\\u{:04x}", u32::from(letter));
            }
            _ => json.push(letter),
        }
    }
    json + "\""
}

pub(super) fn array<T>(
    items: impl IntoIterator<Item = T>,
    json: impl FnMut(T) -> String,
) -> String {
    format!(
        "[{}]",
        items.into_iter().map(json).collect::<Vec<_>>().join(",")
    )
}

fn object(step: &Step, text: &str) -> String {
    let marks = |marks: &[(Cell, Digit)]| array(marks.iter().copied(), mark);
    format!(
        r#"{{"technique":"{}","rating":{},"place":{},"remove":{}{text},"premises":{},"houses":{},"candidates":{},"cases":{}}}"#,
        step.technique,
        step.rating,
        marks(&step.placements),
        marks(&step.removals),
        array(&step.premises, premise),
        array(&step.houses, |house| format!(r#""{house}""#)),
        marks(&step.candidates),
        array(&step.cases, case),
    )
}

fn mark((cell, digit): (Cell, Digit)) -> String {
    format!("[{},{},{digit}]", cell.row() + 1, cell.column() + 1)
}

fn cell(cell: Cell) -> String {
    format!(r#"{{"cell":[{},{}]}}"#, cell.row() + 1, cell.column() + 1)
}

fn house(house: House, digit: Digit) -> String {
    format!(r#"{{"house":"{house}","digit":{digit}}}"#)
}

fn premise(premise: &Premise) -> String {
    match premise {
        Premise::Cell(at) => cell(*at),
        Premise::House(at, digit) => house(*at, *digit),
        Premise::Unique(cells) => {
            let marks =
                (cells.iter()).flat_map(|&(cell, pair)| pair.iter().map(move |d| (cell, d)));
            format!(r#"{{"unique":{}}}"#, array(marks, mark))
        }
        Premise::Rule(rule) => format!(r#"{{"rule":{}}}"#, string(rule.name())),
        Premise::CustomRule(name) => format!(r#"{{"rule":{}}}"#, string(name)),
        Premise::Leftover(one) => format!(r#"{{"leftover":{}}}"#, leftover(one)),
    }
}

fn leftover(leftover: &Leftover) -> String {
    let cells = |cells: &[Cell]| {
        array(cells, |at| {
            format!("[{},{}]", at.row() + 1, at.column() + 1)
        })
    };
    let cages = leftover.cages.iter().filter_map(|rule| match rule {
        Rule::Cage { cells, sum } => Some((cells, (*sum)?)),
        _ => None,
    });
    format!(
        r#"{{"houses":{},"cages":{},"innies":{},"outies":{},"difference":{}}}"#,
        array(&leftover.houses, |house| format!(r#""{house}""#)),
        array(cages, |(own, sum)| format!(
            r#"{{"cells":{},"sum":{sum}}}"#,
            cells(own)
        )),
        cells(&leftover.innies),
        cells(&leftover.outies),
        leftover.difference,
    )
}

fn case(case: &Case) -> String {
    let impasse = match case.impasse {
        None => "null".into(),
        Some(Impasse::Both(cell, digit)) => format!(r#"{{"both":{}}}"#, mark((cell, digit))),
        Some(Impasse::EmptyCell(at)) => cell(at),
        Some(Impasse::NoPlace(at, digit)) => house(at, digit),
    };
    let inferences = array(&case.inferences, inference);
    format!(r#"{{"inferences":{inferences},"impasse":{impasse}}}"#)
}

fn inference(inference: &Inference) -> String {
    let verb = match inference.fact {
        Fact::Is(..) => "is",
        Fact::IsNot(..) => "is_not",
    };
    let cause = match &inference.cause {
        Cause::Assumed => r#""assumed""#.into(),
        Cause::Conflict => r#""conflict""#.into(),
        Cause::LastInCell => r#""last-in-cell""#.into(),
        Cause::LastInHouse(house) => format!(r#""last-in-house","house":"{house}""#),
        Cause::Step(step) => format!(r#""step","step":{}"#, object(step, "")),
    };
    format!(
        r#"{{"{verb}":{},"cause":{cause},"parents":{}}}"#,
        mark(inference.fact.candidate()),
        array(&inference.parents, ToString::to_string),
    )
}
