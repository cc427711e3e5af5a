//! Brief names for clues.

use alloc::{string::String, vec::Vec};

use crate::explain::{Pattern, Premise};
use crate::render::steps::phrases::Phraser;
use crate::{Cell, Rule, Step};

impl Phraser<'_> {
    /// A brief name for each clue of the step.
    pub(in crate::render::steps) fn clue_names(&self, step: &Step) -> Vec<String> {
        let Some(Pattern::Clue { ends, .. }) = step.pattern() else {
            return Vec::new();
        };
        let name = |(premise, ends): (&Premise, &Option<[Cell; 2]>)| match premise {
            Premise::Rule(rule) => self.clue_name(rule, *ends),
            Premise::CustomRule(name) => {
                self.custom_rule_name(&name.replace(char::is_control, " "))
            }
            _ => self.that_sum(),
        };
        step.premises.iter().zip(ends).map(name).collect()
    }

    pub(super) fn clue_name(&self, rule: &Rule, ends: Option<[Cell; 2]>) -> String {
        match (rule, ends) {
            (_, None) => self.grid_rule_name(rule),
            (&Rule::Cage { sum: Some(sum), .. }, Some([first, _])) => {
                self.cage_name(sum.into(), first)
            }
            (&Rule::LittleKiller { sum, .. }, Some([first, last])) => {
                self.little_killer_name(sum.into(), first, last)
            }
            (&Rule::Sandwich { sum, line }, _) => self.sandwich_name(sum.into(), line),
            (&Rule::Outside { value, .. }, Some([first, last])) => {
                self.outside_name(value.into(), rule, first, last)
            }
            (Rule::Any(_), Some([first, last])) => self.choice_name(first, last),
            (_, Some([first, last])) if first == last => self.cell_clue_name(rule, first),
            (_, Some([first, last])) => self.line_clue_name(rule, first, last),
        }
    }
}
