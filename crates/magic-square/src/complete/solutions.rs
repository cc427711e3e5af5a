//! The completions of a partial square as lazy iterators.

use alloc::boxed::Box;
use core::iter::FusedIterator;

use backtrack::{Budget, Stopped, TrySolutions};
use grid_bitset::Grid;

use super::source::Metered;
use super::staged::Staged;
use crate::Integer;

/// The completions from a [`Completer`](crate::Completer) with no budget.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Completions<T: Integer>(pub(super) TryCompletions<T>);

impl<T: Integer> Iterator for Completions<T> {
    type Item = Grid<T>;

    fn next(&mut self) -> Option<Grid<T>> {
        // There is no budget to run out, and a list must not seem to have ended.
        Some(self.0.next()?.expect("there is memory for the search"))
    }
}

impl<T: Integer> FusedIterator for Completions<T> {}

/// The completions from a [`Completer`](crate::Completer) under a budget.
///
/// If the budget runs out it yields one error, and then nothing until it is
/// [resumed](Self::resume).
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct TryCompletions<T: Integer>(pub(super) Listing<T>);

#[derive(Debug)]
pub(super) enum Listing<T: Integer> {
    Search(Box<TrySolutions<Staged<T>>>),
    Turns(Metered<T>),
}

impl<T: Integer> TryCompletions<T> {
    /// Goes on under a fresh budget. No completion is lost or repeated.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        match &mut self.0 {
            Listing::Search(squares) => _ = squares.resume(budget),
            Listing::Turns(squares) => squares.resume(budget),
        }
        self
    }
}

impl<T: Integer> Iterator for TryCompletions<T> {
    type Item = Result<Grid<T>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Listing::Search(squares) => squares.next(),
            Listing::Turns(squares) => squares.next(),
        }
    }
}
