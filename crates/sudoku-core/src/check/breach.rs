//! A broken rule, as the checker reports it.

use alloc::{string::String, vec, vec::Vec};
use core::fmt;

use crate::rule::Context;
use crate::{Candidates, Cell, Digit, Puzzle, Rule};

/// A place where digits break a rule or a cell's given pencil marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    source: Source,
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Source {
    Marks,
    Rule(Rule),
    Custom(String),
}

impl Breach {
    /// The name of the rule, be it built in or custom, or `given pencil marks`.
    #[must_use]
    pub fn name(&self) -> &str {
        match &self.source {
            Source::Marks => "given pencil marks",
            Source::Rule(rule) => rule.name(),
            Source::Custom(name) => name,
        }
    }

    /// The rule, if it is built in.
    #[must_use]
    pub fn rule(&self) -> Option<&Rule> {
        match &self.source {
            Source::Rule(rule) => Some(rule),
            Source::Marks | Source::Custom(_) => None,
        }
    }

    /// The [cells of the rule](Rule::cells). For a minimum or a maximum, its cell and the neighbours
    /// at fault; for a rule of the whole grid, one pair or square that breaks it.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What `values`, in reading order with 0 for a blank, break: marks, rules, custom rules.
    pub(super) fn all(puzzle: &Puzzle, values: &[u8]) -> Vec<Self> {
        let (layout, side) = (puzzle.layout(), puzzle.side());
        let mut all = Vec::new();
        let mut add = |source, cells| all.push(Self { source, cells });
        for ((cell, &value), marks) in puzzle.cells().zip(values).zip(&puzzle.marks) {
            if Digit::new(value).is_some_and(|digit| !marks.contains(digit)) {
                add(Source::Marks, vec![cell]);
            }
        }
        let grid = puzzle.checker(values);
        for rule in puzzle.rules() {
            for cells in rule.kind().faults(&grid) {
                add(Source::Rule(rule.clone()), cells);
            }
        }
        let open = |&value| Digit::new(value).map_or(Candidates::up_to(side), Candidates::from);
        for rule in puzzle.custom_rules() {
            let candidates = &mut values.iter().map(open).collect::<Vec<_>>();
            if rule.propagate(&mut Context { side, candidates }).is_err() {
                add(Source::Custom(rule.name().into()), rule.cells(layout));
            }
            for cells in rule
                .groups_in(layout)
                .into_iter()
                .filter(|cells| !grid.differ(cells))
            {
                add(Source::Custom(rule.name().into()), cells);
            }
        }
        all
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.source == Source::Marks {
            "are"
        } else {
            "is"
        };
        let place = if self.cells.is_empty() { "" } else { " at " };
        write!(f, "{} {verb} broken{place}", self.name())?;
        write_list(&self.cells, ", ", f)
    }
}

pub(super) fn write_list(
    items: &[impl fmt::Display],
    gap: &str,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    (items.iter().enumerate())
        .try_for_each(|(at, item)| write!(f, "{}{item}", if at == 0 { "" } else { gap }))
}
