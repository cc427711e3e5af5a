//! The questions that a search answers: first, count, visit, and its own tree.

use core::fmt::Display;
use core::ops::ControlFlow;

use grid_bitset::Tree;

use super::{Budgeted, Observer, Problem, Recorder, Search, Unlimited};
use crate::{Budget, Count, Stopped};

impl<P: Problem, B, O: Observer<P>> Search<P, B, O> {
    /// Counts the solutions, those that this search has already found included.
    ///
    /// After `minimize`, which skips solutions, the count is only [`Count::AtLeast`].
    pub fn count(&mut self) -> Count {
        let outcome = self.run(&mut |_: &P| false);
        self.tally(outcome)
    }

    /// Counts like [`count`](Self::count), but gives [`Count::AtLeast`] on reaching `limit`.
    pub fn count_up_to(&mut self, limit: u128) -> Count {
        let mut wanted = limit.saturating_sub(self.statistics().solutions.into());
        let outcome = match wanted {
            0 => Ok(true),
            _ => self.run(&mut |_: &P| {
                wanted -= 1;
                wanted == 0
            }),
        };
        self.tally(outcome)
    }

    pub(super) fn tally(&self, paused: Result<bool, Stopped>) -> Count {
        let found = self.statistics().solutions.into();
        match paused {
            Ok(false) if !self.is_bounded => Count::Exact(found),
            Ok(_) => Count::AtLeast(found),
            Err(reason) => Count::Stopped { found, reason },
        }
    }

    pub(super) fn try_first(&mut self) -> Result<Option<P::Solution>, Stopped> {
        Ok(self
            .run(&mut |_: &P| true)?
            .then(|| self.problem().solution()))
    }

    fn try_visit<T>(
        &mut self,
        mut visitor: impl FnMut(&P) -> ControlFlow<T>,
    ) -> Result<Option<T>, Stopped> {
        let mut value = None;
        self.run(&mut |problem: &P| match visitor(problem) {
            ControlFlow::Continue(()) => false,
            ControlFlow::Break(result) => {
                value = Some(result);
                true
            }
        })?;
        Ok(value)
    }
}

impl<P: Problem, O: Observer<P>> Search<P, Unlimited, O> {
    /// The first solution, or `None` if there is none. Called again, it gives the next.
    pub fn first(&mut self) -> Option<P::Solution> {
        self.try_first().unwrap_or_default()
    }

    /// Shows each solved state to `visitor`, with no copy. Returns the value that it breaks with,
    /// or `None` if it sees them all.
    ///
    /// ```
    /// use backtrack::{Search, from_fn};
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let mut dice = Search::new(from_fn(|_| 1..=6, |_, _| true, |dice| dice.len() == 3));
    /// let lowest = dice.visit(|dice| match *dice.as_slice() {
    ///     [a, b, c] if a * b * c == 90 => Break(a),
    ///     _ => Continue(()),
    /// });
    /// assert_eq!(lowest, Some(3));
    /// ```
    pub fn visit<T>(&mut self, visitor: impl FnMut(&P) -> ControlFlow<T>) -> Option<T> {
        self.try_visit(visitor).unwrap_or_default()
    }
}

impl<P: Problem, O: Observer<P>> Search<P, Budgeted, O> {
    /// The first solution, or `None` if there is none. Called again, it gives the next.
    ///
    /// # Errors
    /// The budget ran out. The search can be [resumed](Self::resume).
    pub fn first(&mut self) -> Result<Option<P::Solution>, Stopped> {
        self.try_first()
    }

    /// Shows each solved state to `visitor`, with no copy. Returns the value that it breaks with,
    /// or `None` if it sees them all.
    ///
    /// # Errors
    /// The budget ran out. The search can be [resumed](Self::resume).
    pub fn visit<T>(
        &mut self,
        visitor: impl FnMut(&P) -> ControlFlow<T>,
    ) -> Result<Option<T>, Stopped> {
        self.try_visit(visitor)
    }
}

impl<P: Problem> Search<P> {
    /// The search tree, to draw as text, DOT or SVG. The search ends soon after `max_nodes` nodes,
    /// and the picture then says that it was cut. For other labels, use a [`Recorder`].
    #[must_use]
    pub fn tree(self, max_nodes: usize) -> Tree
    where
        P::Choice: Display,
    {
        let step = Budget::unlimited().nodes(1);
        let mut search = self
            .observe(Recorder::new(max_nodes, P::Choice::clone))
            .budget(&step);
        while search.observer.tree().omitted() == 0 && search.count().stopped().is_some() {
            search.resume(&step);
        }
        search.observer.into_tree()
    }
}
