//! The cheapest solution, by branch and bound.

use super::walk::Goal;
use super::{Budgeted, Observer, Problem, Search, Unlimited};
use crate::Stopped;

impl<P: Problem, O: Observer<P>> Search<P, Unlimited, O> {
    /// The first solution of the least cost, and that cost, by branch and bound.
    ///
    /// For a solved state, `bound` gives its cost. For any other it gives a cost that no solution
    /// below can beat, and the higher that is, the more is pruned. A state whose bound cannot be
    /// ordered, such as NaN, is pruned. To maximise, wrap the value in [`core::cmp::Reverse`].
    /// Only improvements count as solutions in the statistics. Like every question, this looks only
    /// at the part of the tree that earlier ones have left.
    ///
    /// ```
    /// use backtrack::{Search, from_fn};
    ///
    /// // The fewest coins that make 6.
    /// let sum = |coins: &[u32]| coins.iter().sum::<u32>();
    /// let change = from_fn(|_| [4, 3, 1], |c, next| sum(c) + next <= 6, |c| sum(c) == 6);
    /// let best = Search::new(change).minimize(|coins| coins.as_slice().len());
    /// assert_eq!(best, Some((vec![3, 3], 2)));
    /// ```
    pub fn minimize<C: PartialOrd>(
        &mut self,
        bound: impl FnMut(&P) -> C,
    ) -> Option<(P::Solution, C)> {
        self.minimize_with(bound, all_choices, skips_none)
    }

    /// As [`minimize`](Self::minimize), for a problem that can use the best cost so far. Once there
    /// is one, two more functions get it:
    ///
    /// - `choices` takes the place of [`Problem::choices`], and may leave out those that lead to
    ///   nothing cheaper.
    /// - `skips_rest` is asked before each choice is tried, as the best cost may have fallen since
    ///   the choices were listed. `true` skips that choice and the rest of the state's.
    ///
    /// ```
    /// use backtrack::{Search, from_fn};
    ///
    /// // Three different numbers whose product is a multiple of 360, with the least sum.
    /// let sum = |list: &[u32]| list.iter().sum::<u32>();
    /// let fits = |list: &[u32], next: &u32| list.len() < 3 && !list.contains(next);
    /// let is_solved = |list: &[u32]| list.len() == 3 && list.iter().product::<u32>() % 360 == 0;
    /// let best = Search::new(from_fn(|_| 1..400, fits, is_solved)).minimize_with(
    ///     |state| sum(state.as_slice()),
    ///     |_, &best| 1..best,
    ///     |state, next, &best| sum(state.as_slice()) + next >= best,
    /// );
    /// assert_eq!(best, Some((vec![5, 8, 9], 22)));
    /// ```
    pub fn minimize_with<C: PartialOrd>(
        &mut self,
        bound: impl FnMut(&P) -> C,
        choices: impl FnMut(&mut P, &C) -> P::Choices,
        skips_rest: impl FnMut(&P, &P::Choice, &C) -> bool,
    ) -> Option<(P::Solution, C)> {
        let mut best = None;
        self.try_minimize(
            &mut best,
            Hooks {
                bound,
                choices,
                skips_rest,
            },
        )
        .ok()?;
        best
    }
}

impl<P: Problem, O: Observer<P>> Search<P, Budgeted, O> {
    /// Improves `best` by branch and bound, with `bound` as for a search with no budget. Start from
    /// `None`, or from a solution that you know. After `Ok`, no solution is cheaper.
    ///
    /// # Errors
    /// The budget ran out, and `best` is the best so far. To go on, [resume](Self::resume) and
    /// call this again with the same `best`.
    pub fn minimize<C: PartialOrd>(
        &mut self,
        best: &mut Option<(P::Solution, C)>,
        bound: impl FnMut(&P) -> C,
    ) -> Result<(), Stopped> {
        self.minimize_with(best, bound, all_choices, skips_none)
    }

    /// As [`minimize`](Self::minimize), with `choices` and `skips_rest` as for a search with no
    /// budget.
    ///
    /// # Errors
    /// The budget ran out, and `best` is the best so far.
    pub fn minimize_with<C: PartialOrd>(
        &mut self,
        best: &mut Option<(P::Solution, C)>,
        bound: impl FnMut(&P) -> C,
        choices: impl FnMut(&mut P, &C) -> P::Choices,
        skips_rest: impl FnMut(&P, &P::Choice, &C) -> bool,
    ) -> Result<(), Stopped> {
        self.try_minimize(
            best,
            Hooks {
                bound,
                choices,
                skips_rest,
            },
        )
    }
}

impl<P: Problem, B, O: Observer<P>> Search<P, B, O> {
    fn try_minimize<C: PartialOrd>(
        &mut self,
        best: &mut Option<(P::Solution, C)>,
        hooks: Hooks<
            impl FnMut(&P) -> C,
            impl FnMut(&mut P, &C) -> P::Choices,
            impl FnMut(&P, &P::Choice, &C) -> bool,
        >,
    ) -> Result<(), Stopped> {
        self.is_bounded = true;
        self.run(&mut Cheapest {
            record: best,
            hooks,
        })
        .map(drop)
    }
}

pub(super) fn all_choices<P: Problem, C>(problem: &mut P, _: &C) -> P::Choices {
    problem.choices()
}

pub(super) fn skips_none<P: Problem, C>(_: &P, _: &P::Choice, _: &C) -> bool {
    false
}

/// The functions that the caller gives.
#[derive(Clone, Copy)]
pub(super) struct Hooks<F, G, H> {
    pub(super) bound: F,
    pub(super) choices: G,
    pub(super) skips_rest: H,
}

/// Where the best solution is kept.
pub(super) trait Record<S> {
    type Cost: PartialOrd;

    /// See [`Goal::prepare`].
    fn prepare(&mut self, _rank: usize) {}

    /// The cost that a solution must be below.
    fn to_beat(&self) -> Option<&Self::Cost>;

    /// A cost that a solution must not be above.
    #[inline(always)]
    fn to_match(&self) -> Option<&Self::Cost> {
        None
    }

    fn improve(&mut self, solution: S, cost: Self::Cost);
}

impl<S, C: PartialOrd> Record<S> for Option<(S, C)> {
    type Cost = C;

    #[inline(always)]
    fn to_beat(&self) -> Option<&C> {
        self.as_ref().map(|(_, cost)| cost)
    }

    fn improve(&mut self, solution: S, cost: C) {
        *self = Some((solution, cost));
    }
}

/// The goal of branch and bound.
pub(super) struct Cheapest<'a, R, F, G, H> {
    pub(super) record: &'a mut R,
    pub(super) hooks: Hooks<F, G, H>,
}

impl<P, R, F, G, H> Goal<P> for Cheapest<'_, R, F, G, H>
where
    P: Problem,
    R: Record<P::Solution>,
    F: FnMut(&P) -> R::Cost,
    G: FnMut(&mut P, &R::Cost) -> P::Choices,
    H: FnMut(&P, &P::Choice, &R::Cost) -> bool,
{
    fn prepare(&mut self, rank: usize) {
        self.record.prepare(rank);
    }

    #[inline(always)]
    fn choices(&mut self, problem: &mut P) -> P::Choices {
        match self.record.to_beat() {
            Some(cost) => (self.hooks.choices)(problem, cost),
            None => problem.choices(),
        }
    }

    #[inline(always)]
    fn skips_rest(&mut self, problem: &P, choice: &P::Choice) -> bool {
        let cost = self.record.to_beat();
        cost.is_some_and(|cost| (self.hooks.skips_rest)(problem, choice, cost))
    }

    #[inline(always)]
    fn admits(&mut self, problem: &P) -> bool {
        let bound = (self.hooks.bound)(problem);
        let beats = match self.record.to_beat() {
            Some(cost) => bound < *cost,
            None => bound.partial_cmp(&bound).is_some(),
        };
        beats && self.record.to_match().is_none_or(|cost| bound <= *cost)
    }

    fn pauses_at(&mut self, problem: &P) -> bool {
        self.record
            .improve(problem.solution(), (self.hooks.bound)(problem));
        false
    }
}
