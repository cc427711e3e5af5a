//! Sources of squares that work in short turns, and a portfolio in which several take turns.

use alloc::{boxed::Box, collections::BTreeSet, vec::Vec};
use core::fmt;

use backtrack::{Budget, Budgeted, Count, Meter, Part, Problem, Search, Stopped};
use grid_bitset::Grid;

use crate::Integer;

/// How a turn ended.
pub(crate) enum Turn<T> {
    Found(Grid<T>),
    Pending,
    /// Pending, and the source gives up the rest of its turns in this round.
    Passed,
    Done,
}

pub(crate) trait Source<T>: Send + Sync {
    /// Works for a short while. After an error, a later turn goes on and loses nothing.
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn<T>, Stopped>;

    /// The next square, or `None` if there are no more.
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid<T>>, Stopped> {
        loop {
            match self.turn(meter)? {
                Turn::Found(square) => return Ok(Some(square)),
                Turn::Pending | Turn::Passed => {}
                Turn::Done => return Ok(None),
            }
        }
    }

    fn count_up_to(&mut self, limit: u128, meter: &mut Meter) -> Count {
        for found in 0..limit {
            match self.next(meter) {
                Ok(Some(_)) => {}
                Ok(None) => return Count::Exact(found),
                Err(reason) => return Count::Stopped { found, reason },
            }
        }
        Count::AtLeast(limit)
    }
}

pub(crate) type AnySource<T> = Box<dyn Source<T>>;

impl<T, F: FnMut(&mut Meter) -> Result<Turn<T>, Stopped> + Send + Sync> Source<T> for F {
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn<T>, Stopped> {
        self(meter)
    }
}

pub(crate) fn empty<T>() -> AnySource<T> {
    Box::new(|_: &mut Meter| Ok(Turn::Done))
}

/// A search that visits `nodes` nodes a turn.
pub(crate) fn searching<T: Integer, P: Problem + 'static>(
    search: Search<P>,
    part: Part,
    nodes: u64,
) -> AnySource<T>
where
    P::Solution: Into<Grid<T>>,
    Search<P, Budgeted>: Send + Sync + 'static,
{
    searching_on(search, part, nodes, |_| true)
}

/// The same, but it passes unless `goes_on` holds for the problem at the end of a turn.
pub(crate) fn searching_on<T: Integer, P: Problem + 'static>(
    search: Search<P>,
    part: Part,
    nodes: u64,
    goes_on: fn(&P) -> bool,
) -> AnySource<T>
where
    P::Solution: Into<Grid<T>>,
    Search<P, Budgeted>: Send + Sync + 'static,
{
    let turn = Budget::unlimited().nodes(nodes);
    let (mut search, mut unpaid) = (search.part(part).budget(&turn), None);
    Box::new(move |meter: &mut Meter| {
        if let Some(outcome) = unpaid.take() {
            return Ok(outcome);
        }
        let before = search.statistics().nodes();
        unpaid = Some(match search.resume(&turn).first() {
            Ok(Some(square)) => Turn::Found(square.into()),
            Ok(None) => Turn::Done,
            Err(_) if goes_on(search.problem()) => Turn::Pending,
            Err(_) => Turn::Passed,
        });
        meter.spend(search.statistics().nodes() - before, || None)?;
        Ok(unpaid.take().unwrap_or(Turn::Pending))
    })
}

/// What a source of a portfolio can show.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// It gives every square once, and goes on alone when it finds them readily.
    Main,
    /// It gives every square in the end.
    Complete,
    /// It gives some squares, perhaps again and again.
    Guess,
}

/// Squares from the main source after which it needs no help.
const ENOUGH: usize = 64;
/// The most cells that are kept to tell new squares from old.
const MEMORY: usize = 1 << 22;

/// Several sources of the same squares that take turns. No square comes twice.
pub(crate) struct Portfolio<T> {
    /// Each source, and its turns in a round.
    sources: Vec<(AnySource<T>, Role, usize)>,
    current: usize,
    turns_taken: usize,
    /// Turns that the main source has to itself, at the start and after each of its squares.
    head_start: usize,
    lead: usize,
    from_main: usize,
    seen: BTreeSet<Vec<T>>,
}

impl<T: Integer> Portfolio<T> {
    pub(crate) fn new(head_start: usize) -> Self {
        let (sources, seen) = (Vec::new(), BTreeSet::new());
        Self {
            sources,
            current: 0,
            turns_taken: 0,
            head_start,
            lead: head_start,
            from_main: 0,
            seen,
        }
    }

    pub(crate) fn add(&mut self, source: AnySource<T>, role: Role, turns: usize) {
        self.sources.push((source, role, turns));
    }
}

impl<T: Integer> Source<T> for Portfolio<T> {
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn<T>, Stopped> {
        if self.sources.is_empty() {
            return Ok(Turn::Done);
        }
        let main = self
            .sources
            .iter()
            .position(|source| source.1 == Role::Main);
        let leader = main.filter(|_| self.lead > 0);
        let at = leader.unwrap_or(self.current % self.sources.len());
        let (source, role, turns) = &mut self.sources[at];
        let (outcome, role) = (source.turn(meter)?, *role);
        if leader.is_some() {
            self.lead -= 1;
        } else if self.turns_taken + 1 < *turns && !matches!(outcome, Turn::Passed) {
            self.turns_taken += 1;
        } else {
            (self.current, self.turns_taken) = (at + 1, 0);
        }
        match outcome {
            Turn::Done if role == Role::Guess => {
                self.sources.remove(at);
                (self.current, self.turns_taken) = (at, 0);
            }
            Turn::Done => self.sources.clear(),
            Turn::Found(square) if !self.seen.contains(square.as_slice()) => {
                if role == Role::Main {
                    (self.lead, self.from_main) = (self.head_start, self.from_main + 1);
                }
                if self.sources.len() > 1 || main.is_none() {
                    self.seen.insert(square.as_slice().to_vec());
                }
                if self.from_main >= ENOUGH || self.seen.len() * square.size().area() > MEMORY {
                    self.sources.retain(|source| source.1 == Role::Main);
                }
                return Ok(Turn::Found(square));
            }
            _ => {}
        }
        Ok(Turn::Pending)
    }
}

/// A source under a budget, as an iterator that yields one error when the budget runs out.
pub(crate) struct Metered<T> {
    source: AnySource<T>,
    meter: Meter,
    is_stopped: bool,
}

impl<T> Metered<T> {
    pub(crate) fn new(source: AnySource<T>, budget: &Budget) -> Self {
        Self {
            source,
            meter: budget.meter(),
            is_stopped: false,
        }
    }

    pub(crate) fn resume(&mut self, budget: &Budget) {
        (self.meter, self.is_stopped) = (budget.meter(), false);
    }
}

impl<T> Iterator for Metered<T> {
    type Item = Result<Grid<T>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_stopped {
            return None;
        }
        let next = self.source.next(&mut self.meter);
        self.is_stopped = next.is_err();
        next.transpose()
    }
}

impl<T> fmt::Debug for Metered<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Metered")
            .field("meter", &self.meter)
            .finish_non_exhaustive()
    }
}
