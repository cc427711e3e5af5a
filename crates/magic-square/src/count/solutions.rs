//! The iterators over the squares of a census.

use alloc::{boxed::Box, collections::VecDeque};
use core::iter::FusedIterator;

use backtrack::TrySolutions;

use super::classes::{Classes, Least};
use super::lines::Lines;
use super::methods::portfolio;
use crate::complete::source::Metered;
use crate::{Budget, Grid, Position, Stopped};

/// The squares of a [`Census`](crate::Census), in Frénicle form.
///
/// # Panics
/// If there is no memory for the search of a large order. [`TrySquares`] gives an error instead.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Squares(pub(super) TrySquares);

impl Iterator for Squares {
    type Item = Grid<u32>;

    fn next(&mut self) -> Option<Grid<u32>> {
        // There is no budget to run out, and a list must not seem to have ended.
        Some(self.0.next()?.expect("there is memory for the search"))
    }
}

impl FusedIterator for Squares {}

/// The squares of a [`Census`](crate::Census) under a budget.
///
/// If the budget runs out it yields one error, and then nothing until it is
/// [resumed](Self::resume).
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct TrySquares(Source);

#[derive(Debug)]
enum Source {
    Lines(Box<TrySolutions<Lines>>),
    Seeds(Box<Seeds>),
    Turns(Metered<u32>),
}

/// One search after another, for each place of the 1.
#[derive(Debug)]
struct Seeds {
    classes: Classes,
    /// The places whose search has not begun.
    waiting: VecDeque<Position>,
    current: Option<TrySolutions<Least>>,
    /// The nodes of the current search that earlier budgets paid for.
    paid: u64,
    is_stopped: bool,
}

impl TrySquares {
    pub(super) fn new(classes: Classes) -> Self {
        Self(match Lines::new(classes.order, classes.kind) {
            Some(lines) => Source::Lines(Box::new(classes.run(lines).solutions())),
            None if classes.takes_turns() => {
                Source::Turns(Metered::new(portfolio(&classes), &classes.budget))
            }
            None => Source::Seeds(Box::new(Seeds {
                waiting: classes.seeds().collect(),
                classes,
                current: None,
                paid: 0,
                is_stopped: false,
            })),
        })
    }

    /// Goes on under a fresh budget. No square is lost or repeated.
    ///
    /// Above order 32 the setup of a search takes nodes too, as a [`Completer`](crate::Completer)'s
    /// does. One that was stopped begins again, so the budget must be enough for all of it.
    pub fn resume(&mut self, budget: &Budget) -> &mut Self {
        match &mut self.0 {
            Source::Lines(squares) => _ = squares.resume(budget),
            Source::Seeds(seeds) => seeds.resume(budget),
            Source::Turns(squares) => squares.resume(budget),
        }
        self
    }
}

impl Iterator for TrySquares {
    type Item = Result<Grid<u32>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Source::Lines(squares) => squares.next(),
            Source::Turns(squares) => squares.next(),
            Source::Seeds(seeds) if seeds.is_stopped => None,
            Source::Seeds(seeds) => {
                let next = seeds.search();
                seeds.is_stopped = next.is_err();
                next.transpose()
            }
        }
    }
}

impl Seeds {
    fn search(&mut self) -> Result<Option<Grid<u32>>, Stopped> {
        loop {
            if let Some(squares) = &mut self.current {
                if let Some(square) = squares.next() {
                    return Ok(Some(crate::frenicle_form(&square?)));
                }
                let nodes = squares.search().statistics().nodes();
                self.classes.charge(nodes - self.paid);
                (self.current, self.paid) = (None, 0);
            }
            let Some(&seed) = self.waiting.front() else {
                return Ok(None);
            };
            self.current = Some(self.classes.search(seed)?.solutions());
            self.waiting.pop_front();
        }
    }

    fn resume(&mut self, budget: &Budget) {
        (self.classes.budget, self.is_stopped) = (budget.clone(), false);
        if let Some(squares) = &mut self.current {
            self.paid = squares.resume(budget).search().statistics().nodes();
        }
    }
}
