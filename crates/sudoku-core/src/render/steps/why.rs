//! Why a puzzle has no solution, or several, in words.

use alloc::{format, string::String, vec::Vec};

use super::phrases::{Phraser, sentences};
use crate::explain::Why;
use crate::{Cell, Digit};

impl Phraser<'_> {
    pub(super) fn why(&self, why: &Why) -> String {
        let list = |givens: &[(Cell, Digit)]| {
            let given = |&(cell, digit): &_| format!("{}={}", self.cell(cell), self.digit(digit));
            Vec::from_iter(givens.iter().map(given)).join(", ")
        };
        match why {
            Why::Unique(_) => self.one_solution(),
            Why::NoSolution {
                givens,
                rules,
                custom_rules,
            } => {
                let cause = match givens.len() {
                    0 => self.rules_clash(),
                    1 => self.given_is_forbidden(&list(givens)),
                    _ => self.givens_clash(&list(givens)),
                };
                let custom = custom_rules.iter().map(|name| self.custom_rule_holds(name));
                let clues =
                    Vec::from_iter(rules.iter().map(|rule| self.demand(rule)).chain(custom));
                let named = || self.clues_clash(clues.len() as i64, &clues.join(" "));
                sentences([cause, (!clues.is_empty()).then(named).unwrap_or_default()])
            }
            Why::Many { cells, givens, .. } => self.several_solutions(
                cells.len() as i64,
                &self.cells(cells).join(", "),
                givens.len() as i64,
                &list(givens),
            ),
        }
    }
}
