//! The solution with the least cost, by a series of searches that each ask for a lower one.

use alloc::{sync::Arc, vec, vec::Vec};
use core::fmt;

use super::bits::{highest, lowest};
use super::error::Error;
use super::plan::{Plan, Question, Stream};
use super::statement::Linear;
use super::variable::{Goal, Solution, Var};
use crate::{Budget, Meter, Stopped};

/// Solutions with their costs, each cheaper than the one before, from
/// [`Solver::improvements`](super::Solver::improvements). If it ends with no error, the last is the cheapest
/// there is.
///
/// If the budget runs out it yields one error, and then ends until it is [resumed](Self::resume).
#[must_use = "iterators are lazy"]
pub struct Improvements {
    plan: Plan,
    /// The cost, which the current search keeps at or below its upper end.
    cost: Linear,
    /// No solution is cheaper than this.
    floor: i128,
    /// The cost of the last solution.
    best: Option<i128>,
    /// How far below that the next search asks for. It doubles with each success.
    stride: i128,
    stream: Option<Stream>,
    /// `None` once the budget has run out.
    meter: Option<Meter>,
}

impl Improvements {
    pub(super) fn new(
        mut plan: Plan,
        terms: &[(i64, Var)],
        budget: &Budget,
    ) -> Result<Self, Error> {
        let (declared, any) = (
            &plan.network.variables.declared,
            Goal::Between(i64::MIN.into(), i64::MAX.into()),
        );
        let cost = Linear::new(terms, any, declared.len(), |var| {
            declared[usize::from(var)].magnitude()
        })?;
        let (mut preferred, mut floor) = (vec![0; declared.len()], 0);
        for &(var, by) in &cost.terms {
            let (set, scale) = (
                plan.start[usize::from(var)],
                plan.network.variables.context.scale(var),
            );
            if set != 0 {
                preferred[usize::from(var)] = if by > 0 { lowest(set) } else { highest(set) };
                floor += by * i128::from(scale.bounds(set)[usize::from(by < 0)]);
            }
        }
        plan.options.preferred = preferred;
        Ok(Self {
            stream: Some(Stream::new(plan.clone())),
            meter: Some(budget.meter()),
            best: None,
            stride: 1,
            plan,
            cost,
            floor,
        })
    }

    /// Goes on from where the search is, under a new budget.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        self.meter = Some(budget.meter());
        self
    }

    /// The next search, unless the best is known to be the cheapest.
    fn ask(&mut self) -> Option<Stream> {
        let best = self.best.filter(|&best| best > self.floor)?;
        self.cost.high = (best - self.stride).max(self.floor);
        let mut lowering = self.plan.network.variables.lowering();
        lowering.linear(&self.cost);
        let network = Some(Arc::new(self.plan.network.with(lowering.filters)));
        Some(Stream::asking(
            self.plan.clone(),
            Question {
                network,
                within: Vec::new(),
            },
        ))
    }
}

impl Iterator for Improvements {
    type Item = Result<(Solution, i64), Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.stream.as_mut()?.next(self.meter.as_mut()?) {
                Ok(Some(solution)) => {
                    let term = |&(var, by)| by * i128::from(solution[Var(var)]);
                    let cost: i128 = self.cost.terms.iter().map(term).sum();
                    self.stride *= if self.best.replace(cost).is_some() {
                        2
                    } else {
                        1
                    };
                    self.stream = self.ask();
                    return Some(Ok((solution, cost as i64)));
                }
                Ok(None) => {
                    (self.floor, self.stride) = (self.cost.high + 1, 1);
                    self.stream = self.ask();
                }
                Err(reason) => {
                    self.meter = None;
                    return Some(Err(reason));
                }
            }
        }
    }
}

impl fmt::Debug for Improvements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Improvements")
            .field("best", &self.best)
            .finish_non_exhaustive()
    }
}
