//! What each rule demands, as a sentence for a reader who may not know the rule.

use alloc::{format, string::String};

use super::Wording;
use super::phrases::{all, capital, clauses};
use crate::explain::Leftover;
use crate::rule::{Diagonal, Heading};
use crate::{Cell, Rule};

impl Wording {
    /// "Row 1 sums to 45, and the 2 cages in it to 38. That leaves 7 for r1c8 and r1c9."
    pub(super) fn leftover(self, leftover: &Leftover) -> String {
        let sum = |rule: &Rule| match *rule {
            Rule::Cage { sum, .. } => sum.map_or(0, i64::from),
            _ => 0,
        };
        let (caged, difference) = (
            leftover.cages.iter().map(sum).sum::<i64>(),
            leftover.difference,
        );
        let [innies, outies] = [&leftover.innies, &leftover.outies]
            .map(|cells| all(self.cells(cells.iter().copied())));
        let (verb, them) = match leftover.houses.len() {
            1 => ("sums", "it"),
            _ => ("sum", "them"),
        };
        let cages = match leftover.cages.len() {
            1 => "the cage".into(),
            count => format!("the {count} cages"),
        };
        let (which, result) = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => (
                format!("within {them}"),
                format!("That leaves {difference} for {innies}"),
            ),
            (true, _) => (
                format!("covering {them}"),
                format!("That leaves {} for {outies}, outside", -difference),
            ),
            _ => {
                let gap = match difference {
                    0 => "as much as".into(),
                    1.. => format!("{difference} more than"),
                    _ => format!("{} less than", -difference),
                };
                (
                    format!("covering all of {them} but {innies}"),
                    format!("What is left inside must make {gap} {outies}, outside"),
                )
            }
        };
        let houses = capital(&self.houses(&leftover.houses));
        format!(
            "{houses} {verb} to {}, and {cages} {which} to {caged}. {result}.",
            caged + difference
        )
    }

    /// "The killer cage on r1c1 and r1c2 sums to 3, with no digit twice."
    pub(super) fn demand(self, rule: &Rule) -> String {
        let name = rule.name();
        let list = |cells: &[Cell]| all(self.cells(cells.iter().copied()));
        let on = |cells: &[Cell]| format!("the {name} on {}", list(cells));
        match rule {
            Rule::Diagonal(Diagonal::Falling) => "No digit repeats on the falling diagonal.".into(),
            Rule::Diagonal(Diagonal::Rising) => "No digit repeats on the rising diagonal.".into(),
            Rule::DisjointGroups => "Cells at the same place in their boxes differ.".into(),
            Rule::AntiKnight => "Cells a knight's move apart differ.".into(),
            Rule::AntiKing => "Cells a king's move apart differ.".into(),
            Rule::NonConsecutive => {
                "Neighbours with no dot between them are not consecutive.".into()
            }
            Rule::NegativeRatio => {
                "Neighbours with no dot between them are not in a black dot's ratio.".into()
            }
            Rule::NegativeXv => {
                "Neighbours with no X or V between them sum to neither 10 nor 5.".into()
            }
            Rule::Region(cells) | Rule::Cage { cells, sum: None } => {
                format!("No digit repeats in {}.", on(cells))
            }
            Rule::Cage {
                cells,
                sum: Some(sum),
            } => format!(
                "The {name} on {} sums to {sum}, with no digit twice.",
                list(cells)
            ),
            Rule::LittleKiller {
                first,
                heading,
                sum,
            } => {
                let way = match heading {
                    Heading::UpLeft => "up and left",
                    Heading::UpRight => "up and right",
                    Heading::DownLeft => "down and left",
                    Heading::DownRight => "down and right",
                };
                format!(
                    "The {name} that runs {way} from {} sums to {sum}.",
                    self.cell(*first)
                )
            }
            Rule::Sandwich { line, sum } => format!(
                "The {name} in {}, between 1 and the largest digit, sums to {sum}.",
                self.house(*line)
            ),
            Rule::Thermometer(cells) => format!("Digits rise along {}, in that order.", on(cells)),
            Rule::Arrow { bulb, shaft } => format!(
                "The digits of {} sum to its bulb, {}.",
                on(shaft),
                list(bulb)
            ),
            Rule::Difference { cells, by } => {
                format!("The digits of {} differ by {by}.", on(cells))
            }
            Rule::Ratio { cells, by } => {
                format!("One digit of {} is {by} times the other.", on(cells))
            }
            Rule::X(cells) => format!("The digits of {} sum to 10.", on(cells)),
            Rule::V(cells) => format!("The digits of {} sum to 5.", on(cells)),
            Rule::Odd(cell) => format!("{} must be odd.", self.cell(*cell)),
            Rule::Even(cell) => format!("{} must be even.", self.cell(*cell)),
            Rule::Minimum(cell) => format!(
                "The {name} on {} is less than each neighbour that is no {name}.",
                self.cell(*cell)
            ),
            Rule::Maximum(cell) => format!(
                "The {name} on {} is greater than each neighbour that is no {name}.",
                self.cell(*cell)
            ),
            Rule::Palindrome(cells) => format!(
                "The {name} on {} reads the same from both ends.",
                list(cells)
            ),
            Rule::Renban(cells) => format!(
                "The {name} on {} holds a run of consecutive digits, in any order.",
                list(cells)
            ),
            Rule::Whispers { line, gap } => format!(
                "Along the {name} line on {}, each digit differs from the next by at least {gap}.",
                list(line)
            ),
            Rule::Between(cells) => format!(
                "Along {}, the inner digits lie between those at the ends.",
                on(cells)
            ),
            Rule::Quadruple { cells, digits } => {
                format!("The {name} on {} must hold {}.", list(cells), all(digits))
            }
            Rule::Clones(pairs) => {
                let pair =
                    |&[a, b]: &[Cell; 2]| format!("{} matches {}", self.cell(a), self.cell(b));
                format!("As clones, {}.", clauses(pairs.iter().map(pair).collect()))
            }
        }
    }
}
