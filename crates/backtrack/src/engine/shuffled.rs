//! A problem whose choices come in a seeded random order.

use smallvec::SmallVec;

use super::Problem;
use crate::Rng;

/// Wraps a problem so that the choices of each state are tried in a random order.
///
/// The same seed gives the same order everywhere. Each state's choices are collected, so they must
/// fit in memory. The first solution is random, but not every one is equally likely.
///
/// ```
/// use backtrack::{Search, Shuffled, from_fn};
///
/// let orders = from_fn(|_| 0..9, |list, next| !list.contains(next), |list| list.len() == 9);
/// let first = |seed| Search::new(Shuffled::new(orders.clone(), seed)).first();
/// assert_eq!(first(1), first(1));
/// assert_ne!(first(1), first(2));
/// ```
#[derive(Clone, Debug)]
pub struct Shuffled<P> {
    problem: P,
    rng: Rng,
}

impl<P: Problem> Shuffled<P> {
    /// Shuffles the choices of `problem` by `seed`.
    pub fn new(problem: P, seed: u64) -> Self {
        Self {
            problem,
            rng: Rng::new(seed),
        }
    }

    /// The problem inside.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// Gives the problem back.
    pub fn into_problem(self) -> P {
        self.problem
    }
}

/// The choices of one state, last first.
#[derive(Clone, Debug)]
pub struct ShuffledChoices<C>(SmallVec<[C; 10]>);

impl<C> Iterator for ShuffledChoices<C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        self.0.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<P: Problem> Problem for Shuffled<P> {
    type Choice = P::Choice;
    type Choices = ShuffledChoices<P::Choice>;
    type Solution = P::Solution;

    #[inline]
    fn choices(&mut self) -> Self::Choices {
        let mut choices = ShuffledChoices(self.problem.choices().into_iter().collect());
        self.rng.shuffle(&mut choices.0);
        choices
    }

    #[inline]
    fn apply(&mut self, choice: &P::Choice) -> bool {
        self.problem.apply(choice)
    }

    #[inline]
    fn undo(&mut self, choice: &P::Choice) {
        self.problem.undo(choice);
    }

    #[inline]
    fn is_solved(&self) -> bool {
        self.problem.is_solved()
    }

    fn solution(&self) -> P::Solution {
        self.problem.solution()
    }

    fn restart(&mut self) {
        self.problem.restart();
    }
}
