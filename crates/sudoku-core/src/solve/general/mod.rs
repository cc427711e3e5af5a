//! The search for any layout and any rules, through the engine of `backtrack`.

mod branching;
mod state;

use alloc::{sync::Arc, vec::Vec};

use backtrack::{Budget, Budgeted, Count, Search, Stopped};

use super::{SolveError, Witnesses, possible};
use crate::propagate::Network;
use crate::{Candidates, Puzzle, Solution};
use state::State;

/// The nodes in the shortest run between two restarts.
const RESTART_NODES: u64 = 10_000;

/// The same for a small grid of sums. There most of the work is to refute every other grid, and a
/// restart throws that work away.
const RESTART_NODES_OF_SUMS: u64 = 1_000_000;

/// The solutions that are still to come.
pub(super) type Paused = backtrack::TrySolutions<State>;

/// A layout and its rules, ready to be searched from any candidates, as often as wanted.
#[derive(Clone)]
pub(crate) struct Compiled(Arc<Network>);

impl Compiled {
    /// The puzzle's givens and marks play no part.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::within(puzzle, &Budget::unlimited()).expect("the budget has no limit")
    }

    /// The same, but it heeds the deadline and the cancel flag of `budget`. It counts no nodes.
    pub(super) fn within(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stopped> {
        const RULES_BETWEEN_LOOKS: usize = 256;
        let mut rules = 0_usize;
        let mut look = || {
            rules += 1;
            match rules.is_multiple_of(RULES_BETWEEN_LOOKS) {
                // A new meter looks at both on its first tick.
                true => budget.clone().nodes(1).meter().tick(),
                false => Ok(()),
            }
        };
        Network::new(puzzle, &mut look).map(|network| Self(Arc::new(network)))
    }

    /// What propagation alone leaves of each cell's candidates, unless it finds a contradiction.
    pub(super) fn settle(
        &self,
        start: impl Iterator<Item = Candidates>,
        meter: &mut backtrack::Meter,
    ) -> Result<Option<alloc::vec::Vec<Candidates>>, backtrack::Stopped> {
        let mut state = State::new(Arc::clone(&self.0), start);
        loop {
            meter.tick()?;
            if let Some(cells) = state.settled() {
                return Ok(Some(
                    cells
                        .iter()
                        .map(|&bits| Candidates::from_bits(bits))
                        .collect(),
                ));
            }
            if !backtrack::Problem::apply(&mut state, &state::Step::Resume) {
                return Ok(None);
            }
        }
    }

    /// A search from each cell's candidates, in reading order.
    pub(crate) fn search(&self, start: impl Iterator<Item = Candidates>, budget: &Budget) -> Run {
        Run::new(State::new(Arc::clone(&self.0), start), budget)
    }

    /// Up to `wanted` solutions from `start`, as one of many searches on the same meter. A node here
    /// is charged as the several of the 9×9 kernel that take as long.
    pub(crate) fn first(
        &self,
        start: impl Iterator<Item = Candidates>,
        wanted: usize,
        meter: &mut backtrack::Meter,
    ) -> Result<Vec<Solution>, Stopped> {
        const STRETCH: u64 = 4;
        let cells = self.0.cells() as u64;
        meter.spend(cells, || None)?;
        let stretch = Budget::unlimited().nodes(STRETCH);
        let mut search = self.search(start, &stretch).solutions();
        let mut found = Vec::new();
        while found.len() < wanted {
            meter.spend(STRETCH * (4 + cells / 16), || None)?;
            match search.resume(&stretch).next() {
                None => break,
                Some(solution) => found.extend(solution),
            }
        }
        Ok(found)
    }

    /// Each cell's digits in the solutions from `start`.
    pub(super) fn possible_digits(
        &self,
        start: Vec<Candidates>,
        budget: &Budget,
    ) -> Result<Vec<Candidates>, Stopped> {
        let mut budget = budget.clone();
        possible::digits(start, |open, seen| {
            let mut state = State::new(Arc::clone(&self.0), open.iter().copied());
            state.branching.try_last(seen);
            let Run(mut search) = Run::new(state, &budget);
            let found = search.first()?;
            if let Some(limit) = budget.node_limit() {
                budget = budget.clone().nodes(limit - search.statistics().nodes());
            }
            Ok(found)
        })
    }
}

/// One search, with the verbs of a [`Solver`](super::Solver).
pub(crate) struct Run(Search<State, Budgeted>);

impl Run {
    fn new(state: State, budget: &Budget) -> Self {
        let is_patient = state.network.cells() <= 81 && state.network.is_mostly_sums();
        let nodes = if is_patient {
            RESTART_NODES_OF_SUMS
        } else {
            RESTART_NODES
        };
        Self(Search::new(state).restarts(nodes).budget(budget))
    }

    pub(crate) fn solve(self) -> Result<Solution, SolveError> {
        let mut solutions = self.solutions();
        let first = solutions.next().ok_or(SolveError::NoSolution)??;
        match solutions.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(SolveError::Many(Witnesses::new(&first, &second))),
        }
    }

    pub(crate) fn solve_any(mut self) -> Result<Solution, SolveError> {
        self.0.first()?.ok_or(SolveError::NoSolution)
    }

    pub(crate) fn count(mut self, limit: u128) -> Count {
        self.0.count_up_to(limit)
    }

    pub(super) fn solutions(self) -> Paused {
        self.0.solutions()
    }
}
