//! The verbs of a model, and the builder of their settings.

use alloc::{sync::Arc, vec, vec::Vec};
use core::fmt;
use core::marker::PhantomData;

use super::bits::Bits;
use super::error::Error;
use super::model::Model;
use super::network::Network;
use super::optimize::Improvements;
use super::plan::{Plan, Question, Stream};
use super::scale::Scale;
use super::search::Learning;
use super::solutions::{Counter, Solutions, TrySolutions};
use super::variable::{Solution, Var};
use crate::{Budget, Budgeted, Count, Part, Stopped, Unlimited};

impl<L> Model<L> {
    /// One solution, if there is any.
    #[must_use]
    pub fn first(&self) -> Option<Solution> {
        self.solver().first()
    }

    /// The solutions, found as they are asked for.
    ///
    /// The order is the same on every processor, but may change between releases.
    pub fn solutions(&self) -> Solutions {
        self.solver().solutions()
    }

    /// Counts the solutions, as [`Solver::count`] does.
    pub fn count(&self) -> Count {
        self.solver().count()
    }

    /// Counts until it reaches `limit`, as [`Solver::count_up_to`] does.
    pub fn count_up_to(&self, limit: u128) -> Count {
        self.solver().count_up_to(limit)
    }

    /// Counts the solutions on the current rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Count {
        self.solver().par_count()
    }

    /// The solution with the least cost, as [`Solver::minimize`] gives it.
    ///
    /// # Errors
    /// The cost can overflow, or has a variable of another model.
    pub fn minimize(
        &self,
        cost: impl IntoIterator<Item = (i64, Var)>,
    ) -> Result<Option<(Solution, i64)>, Error> {
        self.solver().minimize(cost)
    }

    /// For each variable, the values that it has in some solution, as [`Solver::possible_values`] gives them.
    #[must_use]
    pub fn possible_values(&self) -> Vec<Vec<i64>> {
        self.solver().possible_values()
    }

    /// Compiles the model, for searches with a budget, a seed, a part or fewer values.
    pub fn solver(&self) -> Solver {
        let statements = Vec::from_iter(&self.statements);
        let network = Arc::new(Network::new(&self.declared, &statements, &self.shortcuts));
        Solver {
            plan: Plan::new(network),
            budget: Budget::unlimited(),
            mode: PhantomData,
        }
    }
}

/// A compiled model with the settings of a search, from [`Model::solver`]. Each verb starts afresh, with the
/// whole budget.
///
/// A clone shares the compiled model, so one solver can serve many searches from different values.
///
/// ```
/// use backtrack::constraint::{Model, all_different};
/// use backtrack::{Budget, Count, Part};
///
/// let mut model = Model::new();
/// let seats = model.variables(5, 1..=5)?;
/// model.add("one each", all_different(seats.clone()))?;
/// let solver = model.solver().budget(&Budget::unlimited().nodes(1000)).restrict(seats[0], [1, 2])?;
/// let halves = Part::all(2)?.map(|part| solver.clone().part(part).count());
/// assert_eq!(halves.sum::<Count>(), Count::Exact(48));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solver<B = Unlimited> {
    plan: Plan,
    budget: Budget,
    mode: PhantomData<B>,
}

impl<B> Solver<B> {
    /// Limits each verb. A node is a guess or a conflict with the propagation that follows it, or a few dozen
    /// steps of local search.
    ///
    /// [`solutions`](Solver::solutions), [`counter`](Self::counter) and [`improvements`](Self::improvements)
    /// can be resumed once they are stopped.
    pub fn budget(self, budget: &Budget) -> Solver<Budgeted> {
        Solver {
            plan: self.plan,
            budget: budget.clone(),
            mode: PhantomData,
        }
    }

    /// Searches only one part. Every solution is in exactly one of the parts.
    pub fn part(mut self, part: Part) -> Self {
        self.plan.part = part;
        self
    }

    /// Tries values in a random order. A seed gives the same solutions in the same order on every machine,
    /// within one release. They are not all equally likely to come first.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.options.seed = Some(seed);
        self
    }

    /// Chooses when the search learns from its conflicts. That changes no answer but the order of solutions.
    pub fn learning(mut self, learning: Learning) -> Self {
        self.plan.options.learning = learning;
        self
    }

    /// Allows a variable only values among `values`.
    ///
    /// # Errors
    /// The variable is of another model.
    pub fn restrict(
        mut self,
        var: Var,
        values: impl IntoIterator<Item = i64>,
    ) -> Result<Self, Error> {
        let id = var.within(self.plan.start.len())?;
        self.plan.start[var.index()] &= self
            .plan
            .network
            .variables
            .context
            .scale(id)
            .bits_of(values);
        Ok(self)
    }

    /// Restricts the variables, in order, each to a mask in which bit i is the value `first + i`. Variables
    /// past the last mask are left as they are.
    #[doc(hidden)]
    pub fn restrict_masks(mut self, first: i64, masks: impl IntoIterator<Item = u64>) -> Self {
        let scales = &self.plan.network.variables.context.scales;
        for ((set, scale), mask) in self.plan.start.iter_mut().zip(scales).zip(masks) {
            *set &= Scale::Dense(first).convert(mask, scale);
        }
        self
    }

    /// Counts the solutions, one at a time.
    pub fn count(&self) -> Count {
        self.counter().count()
    }

    /// Counts until it reaches `limit`, and then gives [`Count::AtLeast`]. A limit of 2 tests for a unique
    /// solution.
    pub fn count_up_to(&self, limit: u128) -> Count {
        self.counter().count_up_to(limit)
    }

    /// Counts like [`count`](Self::count), on the current rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Count {
        self.counter().par_count()
    }

    /// Estimates the number of solutions, whatever the part, from about `samples` random paths down the
    /// search tree. They go in 40 rounds or more, each of which is one of the estimate's probes. A count that
    /// as many nodes can finish is exact, with an error of 0.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn estimate(&self, samples: u32, seed: u64) -> Result<crate::Estimate, Stopped> {
        let (mut whole, short) = (self.plan.clone(), self.budget.clone().nodes(samples.into()));
        whole.part = Plan::new(Arc::clone(&whole.network)).part;
        match Counter::new(whole, &short).count().exact() {
            Some(count) => Ok(crate::Estimate::exact(count as f64)),
            None => super::search::estimate(
                &self.plan.network,
                &self.plan.start,
                samples,
                seed,
                &mut self.budget.meter(),
            ),
        }
    }

    /// A count that keeps its place, so that it can go on after its budget has run out.
    pub fn counter(&self) -> Counter {
        Counter::new(self.plan.clone(), &self.budget)
    }

    /// The solution with the least cost, and that cost, if there is a solution. The cost is the sum of the
    /// values, each times its coefficient. To maximise, negate the coefficients.
    ///
    /// # Errors
    /// The cost can overflow or has a variable of another model, or the budget ran out. To keep the best so
    /// far, use [`improvements`](Self::improvements).
    pub fn minimize(
        &self,
        cost: impl IntoIterator<Item = (i64, Var)>,
    ) -> Result<Option<(Solution, i64)>, Error> {
        Ok(self.improvements(cost)?.last().transpose()?)
    }

    /// Ever cheaper solutions, as [`minimize`](Self::minimize) finds them.
    ///
    /// # Errors
    /// The cost can overflow, or has a variable of another model.
    pub fn improvements(
        &self,
        cost: impl IntoIterator<Item = (i64, Var)>,
    ) -> Result<Improvements, Error> {
        Improvements::new(self.plan.clone(), &Vec::from_iter(cost), &self.budget)
    }

    /// One solution vouches for a value of every variable, and a value found impossible stays struck.
    fn try_possible_values(&self) -> Result<Vec<Vec<i64>>, Stopped> {
        let (mut open, mut meter) = (self.plan.start.clone(), self.budget.meter());
        let mut seen: Vec<Bits> = vec![0; open.len()];
        for var in 0..open.len() {
            while open[var] & !seen[var] != 0 && !open.contains(&0) {
                let (mut plan, mut within) = (self.plan.clone(), open.clone());
                plan.options.preferred = seen.iter().map(|seen| !seen).collect();
                within[var] &= !seen[var];
                let mut stream = Stream::asking(
                    plan,
                    Question {
                        within,
                        network: None,
                    },
                );
                if stream.advance(&mut meter)? {
                    (seen.iter_mut().zip(stream.bits())).for_each(|(seen, bit)| *seen |= 1 << bit);
                } else {
                    open[var] = seen[var];
                }
            }
        }
        let scales = &self.plan.network.variables.context.scales;
        Ok(scales
            .iter()
            .zip(seen)
            .map(|(scale, seen)| scale.values(seen).collect())
            .collect())
    }
}

impl Solver<Unlimited> {
    /// One solution, if there is any.
    #[must_use]
    pub fn first(&self) -> Option<Solution> {
        self.solutions().next()
    }

    /// The solutions, found as they are asked for.
    pub fn solutions(&self) -> Solutions {
        Solutions(TrySolutions::new(self.plan.clone(), &self.budget))
    }

    /// For each variable, the values that it has in some solution, rising. With no solution all lists are
    /// empty.
    ///
    /// It takes at most one search for each value, however many solutions there are.
    #[must_use]
    pub fn possible_values(&self) -> Vec<Vec<i64>> {
        // Only a budget makes errors, and there is none.
        self.try_possible_values().unwrap_or_default()
    }
}

impl Solver<Budgeted> {
    /// One solution, if there is any.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn first(&self) -> Result<Option<Solution>, Stopped> {
        self.solutions().next().transpose()
    }

    /// The solutions, found as they are asked for, and then one error if the budget runs out.
    pub fn solutions(&self) -> TrySolutions {
        TrySolutions::new(self.plan.clone(), &self.budget)
    }

    /// For each variable, the values that it has in some solution, rising.
    ///
    /// # Errors
    /// The budget ran out. It is for all the searches together, at most one for each value.
    pub fn possible_values(&self) -> Result<Vec<Vec<i64>>, Stopped> {
        self.try_possible_values()
    }
}

impl<B> Clone for Solver<B> {
    fn clone(&self) -> Self {
        Self {
            plan: self.plan.clone(),
            budget: self.budget.clone(),
            mode: PhantomData,
        }
    }
}

impl<B> fmt::Debug for Solver<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("budget", &self.budget)
            .field("part", &self.plan.part)
            .field("seed", &self.plan.options.seed)
            .field("learning", &self.plan.options.learning)
            .finish_non_exhaustive()
    }
}
