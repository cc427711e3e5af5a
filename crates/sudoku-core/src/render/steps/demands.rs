//! What each rule demands, as a sentence for a reader who may not know the rule.

use alloc::{format, string::String};

use super::Wording;
use super::phrases::{all, capital};
use crate::explain::Leftover;
use crate::rule::{Rule, Words};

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
        rule.kind().demand(&Words {
            cell: &|cell| self.cell(cell),
            house: &|house| self.house(house),
            ..Words::PLAIN
        })
    }
}
