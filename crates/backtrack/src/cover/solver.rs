//! The verbs of a problem, and the builder of their settings.

use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::Hash;
use core::marker::PhantomData;
use core::ops::ControlFlow;

use hashbrown::HashMap;

use super::error::{Error, quote};
use super::search::Plan;
use super::solutions::unstopped;
use super::{Counter, Problem, Solutions, TrySolutions};
use crate::{Budget, Budgeted, Count, Part, Stopped, Unlimited};

const DEFAULT_MEMORY: usize = 256 << 20;

impl<I, O, C> Problem<I, O, C> {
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

    /// The ids of one solution's options, if there is a solution.
    ///
    /// # Panics
    /// The working copy does not fit in memory: see [`Solver`].
    #[must_use]
    pub fn first(&self) -> Option<Vec<O>>
    where
        O: Clone,
    {
        self.solutions().next()
    }

    /// The solutions, found as they are asked for. Each is the ids of its options.
    ///
    /// # Panics
    /// At the first call of `next`, if the working copy does not fit in memory: see [`Solver`].
    pub fn solutions(&self) -> Solutions<'_, O> {
        self.solver().solutions()
    }

    /// Starts a search with a budget, forced options, a part or another memory cap.
    pub fn solver(&self) -> Solver<'_, I, O, C> {
        Solver {
            problem: self,
            budget: Budget::unlimited(),
            plan: Plan {
                table: &self.table,
                forced: Vec::new(),
                part: Part::default(),
                memory: DEFAULT_MEMORY,
            },
            mode: PhantomData,
        }
    }
}

/// A problem with the settings of a search, from [`Problem::solver`].
///
/// Each search first copies the problem into its working form, in time and memory proportional
/// to the entries: about 20 bytes each, beside the problem's own 8. The search itself can take
/// exponential time.
///
/// If the copy does not fit in memory, a count or a search with a budget ends with
/// [`Stopped::OutOfMemory`]. With no budget, `first`, `solutions` and `visit` have no way to say
/// that, and panic; [`Budget::unlimited`] is enough to get the error.
///
/// ```
/// use backtrack::{Budget, Count, Part, cover};
///
/// let (problem, _) = cover::read("a b c\na\nb\nc\na b\nb c")?;
/// let budget = Budget::unlimited().nodes(1000);
/// let halves = Part::all(2)?.map(|part| problem.solver().budget(&budget).part(part).count());
/// assert_eq!(halves.sum::<Count>(), Count::Exact(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solver<'a, I, O, C = super::NoColor, B = Unlimited> {
    pub(super) problem: &'a Problem<I, O, C>,
    pub(super) budget: Budget,
    pub(super) plan: Plan<'a>,
    mode: PhantomData<B>,
}

impl<'a, I, O, C, B> Solver<'a, I, O, C, B> {
    /// Limits each search. A node is one option tried or ruled out, or one remembered subproblem
    /// that is taken a step further.
    ///
    /// A stopped iterator can be [resumed](TrySolutions::resume). So can a count, through
    /// [`counter`](Self::counter).
    pub fn budget(self, budget: &Budget) -> Solver<'a, I, O, C, Budgeted> {
        Solver {
            problem: self.problem,
            budget: budget.clone(),
            plan: self.plan,
            mode: PhantomData,
        }
    }

    /// Searches only one part. Every solution is in exactly one of the parts.
    pub fn part(mut self, part: Part) -> Self {
        self.plan.part = part;
        self
    }

    /// Caps the bytes in which subproblems are remembered, for all threads together.
    ///
    /// The default is 256 MiB, which is taken only as it is needed. With 0, nothing is remembered.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.plan.memory = bytes;
        self
    }

    /// Keeps only the solutions that have all these options. If they clash, there is none.
    ///
    /// A call looks at every option of the problem once, so force many in one call.
    ///
    /// # Errors
    /// An id belongs to no option, or to several.
    pub fn force(mut self, ids: impl IntoIterator<Item = O>) -> Result<Self, Error>
    where
        O: Debug + Eq + Hash,
    {
        let ids: Vec<O> = ids.into_iter().collect();
        let mut found: HashMap<&O, bool> = ids.iter().map(|id| (id, false)).collect();
        for (position, id) in self.problem.ids.iter().enumerate() {
            if let Some(found) = found.get_mut(id) {
                if core::mem::replace(found, true) {
                    return Err(Error::AmbiguousOption(quote(id)));
                }
                self.plan.forced.push(position as u32);
            }
        }
        if let Some(id) = ids.iter().find(|id| !found[id]) {
            return Err(Error::UnknownOption(quote(id)));
        }
        tiny_sort::unstable::sort(&mut self.plan.forced);
        self.plan.forced.dedup();
        Ok(self)
    }

    /// Counts the solutions. A count past `u128::MAX` is [`Count::AtLeast`] that.
    ///
    /// Where different choices leave the same subproblem, as in tilings, it is counted once and
    /// remembered within the [`memory`](Self::memory) cap. If the items have an order in which few
    /// are partly settled at a time, the count finds it, whatever order they were added in.
    pub fn count(&self) -> Count {
        self.counter().count()
    }

    /// Counts like [`count`](Self::count), on the current rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_count(&self) -> Count {
        self.counter().par_count()
    }

    /// A count that keeps its place, so that it can go on after its budget has run out.
    pub fn counter(&self) -> Counter<'a> {
        Counter::new(self.plan.clone(), &self.budget)
    }

    /// Counts until it reaches `limit`, and then gives [`Count::AtLeast`]. A limit of 2 tests for
    /// a unique solution.
    ///
    /// This visits each solution, so [`count`](Self::count) is faster where there are very many.
    pub fn count_up_to(&self, limit: u128) -> Count {
        if limit == 0 {
            return Count::AtLeast(0);
        }
        let mut found = 0;
        let end = self.try_visit(|_| {
            found += 1;
            if found == limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        match end {
            Ok(None) => Count::Exact(found),
            Ok(Some(())) => Count::AtLeast(found),
            Err(reason) => Count::Stopped { found, reason },
        }
    }

    fn try_solutions(&self) -> TrySolutions<'a, O> {
        TrySolutions::new(self.plan.clone(), &self.budget, &self.problem.ids)
    }

    fn try_visit<T>(
        &self,
        mut visitor: impl FnMut(&[&'a O]) -> ControlFlow<T>,
    ) -> Result<Option<T>, Stopped> {
        let (mut meter, mut ids) = (self.plan.meter(&self.budget), Vec::new());
        let mut search = self.plan.start(Some(&meter))?;
        while let Some(positions) = search.next(&mut meter)? {
            ids.clear();
            ids.extend(positions.iter().map(|&at| &self.problem.ids[at as usize]));
            if let ControlFlow::Break(value) = visitor(&ids) {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }
}

impl<'a, I, O, C> Solver<'a, I, O, C, Unlimited> {
    /// The ids of one solution's options, if there is a solution.
    ///
    /// # Panics
    /// The working copy does not fit in memory: see [`Solver`].
    #[must_use]
    pub fn first(&self) -> Option<Vec<O>>
    where
        O: Clone,
    {
        self.solutions().next()
    }

    /// The solutions, found as they are asked for. Each is the ids of its options.
    ///
    /// # Panics
    /// At the first call of `next`, if the working copy does not fit in memory: see [`Solver`].
    pub fn solutions(&self) -> Solutions<'a, O> {
        Solutions(self.try_solutions())
    }

    /// Lends each solution to `visitor`, with no allocation for each. Returns the value that it
    /// breaks with, or `None` if it sees them all.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let (problem, _) = backtrack::cover::read("a b\na\nb\na b")?;
    /// let single = problem.solver().visit(|ids| match ids {
    ///     [id] => ControlFlow::Break(**id),
    ///     _ => ControlFlow::Continue(()),
    /// });
    /// assert_eq!(single, Some(2));
    /// # Ok::<(), backtrack::cover::ReadError>(())
    /// ```
    ///
    /// # Panics
    /// The working copy does not fit in memory: see [`Solver`].
    pub fn visit<T>(&self, visitor: impl FnMut(&[&'a O]) -> ControlFlow<T>) -> Option<T> {
        unstopped(self.try_visit(visitor))
    }
}

impl<'a, I, O, C> Solver<'a, I, O, C, Budgeted> {
    /// The ids of one solution's options, if there is a solution.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn first(&self) -> Result<Option<Vec<O>>, Stopped>
    where
        O: Clone,
    {
        self.solutions().next().transpose()
    }

    /// The solutions, found as they are asked for, and then one error if the budget runs out.
    pub fn solutions(&self) -> TrySolutions<'a, O> {
        self.try_solutions()
    }

    /// Lends each solution to `visitor`, with no allocation for each. Returns the value that it
    /// breaks with, or `None` if it sees them all.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn visit<T>(
        &self,
        visitor: impl FnMut(&[&'a O]) -> ControlFlow<T>,
    ) -> Result<Option<T>, Stopped> {
        self.try_visit(visitor)
    }
}

impl<I, O, C, B> Clone for Solver<'_, I, O, C, B> {
    fn clone(&self) -> Self {
        Self {
            budget: self.budget.clone(),
            plan: self.plan.clone(),
            ..*self
        }
    }
}

impl<I, O, C, B> Debug for Solver<'_, I, O, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("problem", self.problem)
            .field("budget", &self.budget)
            .field("part", &self.plan.part)
            .field("forced", &self.plan.forced)
            .field("memory", &self.plan.memory)
            .finish()
    }
}
