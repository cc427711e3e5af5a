//! A step as JSON. [`Step::to_json`] describes the members.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, vec::Vec};

use serde::Serialize;

use crate::explain::{Case, Cause, Fact, Impasse, Inference, Leftover, Premise};
use crate::{Cell, Digit, House, Rule, Step};

/// A row and a column, from 1.
type Place = [usize; 2];
/// A row, a column and a digit.
type Mark = [usize; 3];

pub(super) fn text(step: &Step, words: &str) -> String {
    write(&StepJson::new(step, Some(words)))
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

#[derive(Serialize)]
struct StepJson<'a> {
    technique: &'static str,
    rating: f64,
    place: Vec<Mark>,
    remove: Vec<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    premises: Vec<PremiseJson<'a>>,
    houses: Vec<String>,
    candidates: Vec<Mark>,
    cases: Vec<CaseJson<'a>>,
}

/// A premise or an impasse.
#[derive(Serialize)]
#[serde(untagged)]
enum PremiseJson<'a> {
    Cell { cell: Place },
    House { house: String, digit: u8 },
    Unique { unique: Vec<Mark> },
    Rule { rule: &'a str },
    Leftover { leftover: LeftoverJson },
    HouseSum { house_sum: SumJson },
    Overlap { overlap: OverlapJson },
    Both { both: Mark },
}

#[derive(Serialize)]
struct LeftoverJson {
    houses: Vec<String>,
    cages: Vec<CageJson>,
    innies: Vec<Place>,
    outies: Vec<Place>,
    difference: i64,
}

#[derive(Serialize)]
struct SumJson {
    houses: Vec<String>,
    rules: Vec<&'static str>,
    terms: Vec<(i64, Place)>,
    total: i64,
}

#[derive(Serialize)]
struct OverlapJson {
    lines: Vec<String>,
    boxes: Vec<String>,
    innies: Vec<Place>,
    outies: Vec<Place>,
}

#[derive(Serialize)]
struct CageJson {
    cells: Vec<Place>,
    sum: u32,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    inferences: Vec<InferenceJson<'a>>,
    impasse: Option<PremiseJson<'a>>,
}

#[derive(Serialize)]
struct InferenceJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    is: Option<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_not: Option<Mark>,
    cause: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    house: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Box<StepJson<'a>>>,
    parents: &'a [usize],
}

impl<'a> StepJson<'a> {
    fn new(step: &'a Step, text: Option<&'a str>) -> Self {
        let marks = |marks: &[(Cell, Digit)]| marks.iter().copied().map(mark).collect();
        Self {
            technique: step.technique.name(),
            rating: f64::from(step.rating.to_tenths()) / 10.0,
            place: marks(&step.placements),
            remove: marks(&step.removals),
            text,
            premises: step.premises.iter().map(premise).collect(),
            houses: names(&step.houses),
            candidates: marks(&step.candidates),
            cases: step.cases.iter().map(case).collect(),
        }
    }
}

fn place(cell: Cell) -> Place {
    [cell.row() + 1, cell.column() + 1]
}

fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().copied().map(place).collect()
}

fn mark((cell, digit): (Cell, Digit)) -> Mark {
    [cell.row() + 1, cell.column() + 1, digit.get().into()]
}

fn names(houses: &[House]) -> Vec<String> {
    houses.iter().map(House::to_string).collect()
}

fn in_house(house: House, digit: Digit) -> PremiseJson<'static> {
    let (house, digit) = (house.to_string(), digit.get());
    PremiseJson::House { house, digit }
}

fn premise(premise: &Premise) -> PremiseJson<'_> {
    match *premise {
        Premise::Cell(cell) => PremiseJson::Cell { cell: place(cell) },
        Premise::House(house, digit) => in_house(house, digit),
        Premise::Unique(ref cells) => {
            let marks = |&(cell, pair): &(Cell, crate::Candidates)| {
                pair.iter().map(move |digit| mark((cell, digit)))
            };
            let unique = cells.iter().flat_map(marks).collect();
            PremiseJson::Unique { unique }
        }
        Premise::Rule(ref rule) => PremiseJson::Rule { rule: rule.name() },
        Premise::HouseSum(ref sum) => PremiseJson::HouseSum {
            house_sum: SumJson {
                houses: names(&sum.houses),
                rules: sum.clues.iter().map(|clue| clue.0.name()).collect(),
                terms: sum
                    .left
                    .terms
                    .iter()
                    .map(|&(by, cell)| (by, place(cell)))
                    .collect(),
                total: sum.left.total,
            },
        },
        Premise::Overlap(ref one) => PremiseJson::Overlap {
            overlap: OverlapJson {
                lines: names(&one.lines),
                boxes: names(&one.boxes),
                innies: places(&one.innies),
                outies: places(&one.outies),
            },
        },
        Premise::CustomRule(ref rule) => PremiseJson::Rule { rule },
        Premise::Leftover(ref one) => PremiseJson::Leftover {
            leftover: leftover(one),
        },
    }
}

fn leftover(leftover: &Leftover) -> LeftoverJson {
    let cages = leftover.cages.iter().filter_map(|rule| match rule {
        Rule::Cage { cells, sum } => Some(CageJson {
            cells: places(cells),
            sum: (*sum)?,
        }),
        _ => None,
    });
    LeftoverJson {
        houses: names(&leftover.houses),
        cages: cages.collect(),
        innies: places(&leftover.innies),
        outies: places(&leftover.outies),
        difference: leftover.difference,
    }
}

fn case(case: &Case) -> CaseJson<'_> {
    CaseJson {
        inferences: case.inferences.iter().map(inference).collect(),
        impasse: case.impasse.map(|impasse| match impasse {
            Impasse::Both(cell, digit) => PremiseJson::Both {
                both: mark((cell, digit)),
            },
            Impasse::EmptyCell(cell) => PremiseJson::Cell { cell: place(cell) },
            Impasse::NoPlace(house, digit) => in_house(house, digit),
        }),
    }
}

fn inference(inference: &Inference) -> InferenceJson<'_> {
    let (cause, house, step) = match &inference.cause {
        Cause::Assumed => ("assumed", None, None),
        Cause::Conflict => ("conflict", None, None),
        Cause::LastInCell => ("last-in-cell", None, None),
        Cause::LastInHouse(house) => ("last-in-house", Some(house.to_string()), None),
        Cause::Step(step) => ("step", None, Some(Box::new(StepJson::new(step, None)))),
    };
    let (mark, is_true) = (
        mark(inference.fact.candidate()),
        matches!(inference.fact, Fact::Is(..)),
    );
    InferenceJson {
        is: is_true.then_some(mark),
        is_not: (!is_true).then_some(mark),
        cause,
        house,
        step,
        parents: &inference.parents,
    }
}
