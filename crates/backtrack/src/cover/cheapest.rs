//! The cheapest solutions.

use alloc::vec::Vec;

use super::search::Best;
use super::solutions::unstopped;
use super::{Problem, Solver};
use crate::{Budgeted, Stopped, Unlimited};

impl<I, O: Clone, C> Problem<I, O, C> {
    /// The `count` cheapest solutions in order, each with its cost, or all if there are fewer.
    ///
    /// Among solutions of one cost, the choice and the order are the same on every processor.
    ///
    /// ```
    /// use backtrack::cover::Problem;
    ///
    /// let mut rota = Problem::new();
    /// rota.add_primary("Mon")?;
    /// rota.add_primary("Tue")?;
    /// rota.add_costed_option("Ada", ["Mon", "Tue"], 90)?;
    /// rota.add_costed_option("Bob", ["Mon"], 30)?;
    /// rota.add_costed_option("Cy", ["Tue"], 50)?;
    /// assert_eq!(rota.cheapest(5), [(vec!["Bob", "Cy"], 80), (vec!["Ada"], 90)]);
    /// # Ok::<(), backtrack::cover::Error>(())
    /// ```
    ///
    /// # Panics
    /// The working copy does not fit in memory: see [`Solver`].
    #[must_use]
    pub fn cheapest(&self, count: usize) -> Vec<(Vec<O>, u128)> {
        self.solver().cheapest(count)
    }
}

impl<I, O: Clone, C, B> Solver<'_, I, O, C, B> {
    fn try_cheapest(&self, count: usize, out: &mut Vec<(Vec<O>, u128)>) -> Result<(), Stopped> {
        out.clear();
        if count == 0 {
            return Ok(());
        }
        let mut best = Best::new(self.plan.table, count);
        let end = best.find(&self.plan, &mut self.plan.meter(&self.budget));
        let id = |at: u32| self.problem.ids[at as usize].clone();
        let solutions = best.solutions.into_iter();
        out.extend(
            solutions.map(|(cost, positions)| (positions.into_iter().map(id).collect(), cost)),
        );
        end
    }
}

impl<I, O: Clone, C> Solver<'_, I, O, C, Unlimited> {
    /// The `count` cheapest solutions, as [`Problem::cheapest`] gives them. Forced options count in
    /// the cost. In a [part](Self::part), every solution is visited, which is far slower.
    ///
    /// # Panics
    /// The working copy does not fit in memory: see [`Solver`].
    #[must_use]
    pub fn cheapest(&self, count: usize) -> Vec<(Vec<O>, u128)> {
        let mut best = Vec::new();
        unstopped(self.try_cheapest(count, &mut best));
        best
    }
}

impl<I, O: Clone, C> Solver<'_, I, O, C, Budgeted> {
    /// Replaces what `best` holds with the `count` cheapest solutions, as [`Problem::cheapest`]
    /// gives them.
    ///
    /// # Errors
    /// The budget ran out, and `best` holds the cheapest of those found so far. Another call starts
    /// from the beginning.
    pub fn cheapest(&self, count: usize, best: &mut Vec<(Vec<O>, u128)>) -> Result<(), Stopped> {
        self.try_cheapest(count, best)
    }
}
