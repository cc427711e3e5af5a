//! The search for any layout and any rules: a puzzle's model, handed to `backtrack::constraint`.

use alloc::vec::Vec;

use backtrack::{Budget, Budgeted, Meter, Stopped, constraint};

use super::Backend;
use super::sweep::Sweep;
use crate::propagate::{Lowering, Purpose};
use crate::{Candidates, Layout, Puzzle, Solution};

/// A layout and its rules, ready to be searched from any candidates, as often as wanted.
#[derive(Clone)]
pub(crate) struct Compiled(constraint::Solver);

impl Compiled {
    /// The puzzle's givens and marks play no part.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::within(puzzle, &Budget::unlimited()).expect("the budget has no limit")
    }

    /// The same, but it heeds the deadline and the cancel flag of `budget`. It counts no nodes.
    pub(super) fn within(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stopped> {
        const RULES_BETWEEN_LOOKS: usize = 256;
        let mut lowering = Lowering::new(puzzle, Purpose::Search);
        for (count, rule) in (1_usize..).zip(puzzle.rules()) {
            if count.is_multiple_of(RULES_BETWEEN_LOOKS) {
                // A new meter looks at both on its first tick.
                budget.clone().nodes(1).meter().tick()?;
            }
            lowering.rule(rule);
        }
        puzzle
            .shared_rules()
            .for_each(|rule| _ = lowering.custom_rule(rule));
        let Lowering {
            mut model,
            vars,
            groups,
            ..
        } = lowering;
        if *puzzle.layout() == Layout::CLASSIC {
            (model.add_shortcut(groups.into_iter().take(27), vars, Sweep(Backend::best())))
                .expect("the houses and cells are the model's own");
        }
        Ok(Self(model.solver()))
    }

    /// A search from each cell's candidates, in reading order.
    pub(super) fn search(
        &self,
        start: impl Iterator<Item = Candidates>,
        budget: &Budget,
    ) -> constraint::Solver<Budgeted> {
        self.0
            .clone()
            .restrict_masks(1, start.map(Candidates::bits))
            .budget(budget)
    }

    /// Up to `wanted` solutions from `start`, as one of many searches on the same meter. A node here
    /// is charged as the several of the 9×9 kernel that take as long.
    pub(crate) fn first(
        &self,
        start: impl Iterator<Item = Candidates>,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Solution>, Stopped> {
        const STRETCH: u64 = 4;
        let (stretch, mut cells) = (Budget::unlimited().nodes(STRETCH), 0);
        let mut search = self
            .search(start.inspect(|_| cells += 1), &stretch)
            .solutions();
        meter.spend(cells, || None)?;
        let mut found = Vec::new();
        while found.len() < wanted {
            meter.spend(STRETCH * (4 + cells / 16), || None)?;
            match search.resume(&stretch).next() {
                None => break,
                Some(values) => found.extend(values.map(solution)),
            }
        }
        Ok(found)
    }
}

/// The grid that a solution of the model stands for.
pub(super) fn solution(values: constraint::Solution) -> Solution {
    Solution::new(values.values().iter().map(|&digit| digit as u8))
}
