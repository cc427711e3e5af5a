//! Why a model has no solution: a few constraints that cannot all hold.

use alloc::{sync::Arc, vec::Vec};

use super::model::Model;
use super::network::Network;
use super::plan::{Plan, Stream};
use super::scale::Declared;
use super::statement::Statement;
use crate::{Budget, Meter, Stopped};

impl<L> Model<L> {
    /// If there is no solution, the labels of some constraints that have none by themselves, in the order in
    /// which they were added. Without any one of them, the rest of them have a solution.
    ///
    /// Where there are several such sets, it prefers constraints that were added early. The set is empty if a
    /// variable has no value.
    ///
    /// ```
    /// use backtrack::constraint::{Model, among, relation, sum};
    ///
    /// let mut model = Model::new();
    /// let [x, y] = model.array(1..=9)?;
    /// model.add("x is less", relation(x, y, |x, y| x < y))?;
    /// model.add("y is odd", among(y, [1, 3, 5, 7, 9]))?;
    /// model.add("they make 18", sum([x, y], 18))?;
    /// assert_eq!(model.clash().unwrap(), [&"x is less", &"they make 18"]);
    /// # Ok::<(), backtrack::constraint::Error>(())
    /// ```
    #[must_use]
    pub fn clash(&self) -> Option<Vec<&L>> {
        // Only a budget makes errors, and there is none.
        self.clash_within(&Budget::unlimited()).unwrap_or_default()
    }

    /// The same as [`clash`](Self::clash), under a budget.
    ///
    /// # Errors
    /// The budget ran out. It is for all the searches together, at most two for each constraint.
    pub fn clash_within(&self, budget: &Budget) -> Result<Option<Vec<&L>>, Stopped> {
        let found = minimal(&self.declared, &self.statements, &mut budget.meter())?;
        Ok(found.map(|indices| indices.into_iter().map(|at| &self.labels[at]).collect()))
    }
}

/// Drops runs of statements, from the last, while the rest have no solution. A run that cannot go is halved.
fn minimal(
    declared: &[Declared],
    statements: &[Statement],
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Stopped> {
    let mut is_solvable = |is_kept: &[bool]| {
        meter.poll()?;
        let kept = statements
            .iter()
            .zip(is_kept)
            .filter(|one| *one.1)
            .map(|one| one.0);
        let network = Network::new(declared, &Vec::from_iter(kept), &[]);
        Stream::new(Plan::new(Arc::new(network))).advance(meter)
    };
    let mut is_kept = alloc::vec![true; statements.len()];
    if is_solvable(&is_kept)? {
        return Ok(None);
    }
    let mut runs = Vec::from_iter((!statements.is_empty()).then_some(0..statements.len()));
    while let Some(run) = runs.pop() {
        is_kept[run.clone()].fill(false);
        if is_solvable(&is_kept)? {
            is_kept[run.clone()].fill(true);
            if run.len() > 1 {
                let middle = run.start + run.len() / 2;
                runs.extend([run.start..middle, middle..run.end]);
            }
        }
    }
    Ok(Some(
        (0..statements.len()).filter(|&at| is_kept[at]).collect(),
    ))
}
