//! Sources of squares that work in short turns, and a portfolio in which several take turns.

use alloc::{boxed::Box, collections::BTreeSet, vec::Vec};
use core::fmt;

use backtrack::{Budget, Budgeted, Count, Meter, Part, Problem, Search, Stopped, Turns};
use grid_bitset::Grid;

use crate::Integer;

/// How a turn ended.
pub(crate) enum Turn<T> {
    Found(Grid<T>),
    Pending,
    /// Pending, after a turn of cheap nodes.
    Brief,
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
                Turn::Pending | Turn::Brief => {}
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
    searching_with(search, part, nodes, |_| false)
}

/// The same, but a turn is brief if `is_cheap` holds for the problem at its end.
pub(crate) fn searching_with<T: Integer, P: Problem + 'static>(
    search: Search<P>,
    part: Part,
    nodes: u64,
    is_cheap: fn(&P) -> bool,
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
            Err(_) if is_cheap(search.problem()) => Turn::Brief,
            Err(_) => Turn::Pending,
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

/// The most sources of a portfolio.
const SOURCES: usize = 4;
/// The work of a turn, where a brief one counts 1.
const TURN_WORK: u64 = 64;

/// Several sources of the same squares that take turns. No square comes twice.
pub(crate) struct Portfolio<T> {
    sources: Vec<(AnySource<T>, Role)>,
    shares: [u32; SOURCES],
    /// A source that is dropped has no share here.
    turns: Turns<SOURCES>,
    /// Turns that the main source has to itself, at the start and after each of its squares.
    head_start: usize,
    lead: usize,
    from_main: usize,
    /// Whether only the main source is left, so that its squares need not be kept.
    is_alone: bool,
    seen: BTreeSet<Vec<T>>,
}

impl<T: Integer> Portfolio<T> {
    pub(crate) fn new(head_start: usize) -> Self {
        Self {
            sources: Vec::new(),
            shares: [0; SOURCES],
            turns: Turns::new([0; SOURCES]),
            head_start,
            lead: head_start,
            from_main: 0,
            is_alone: false,
            seen: BTreeSet::new(),
        }
    }

    /// Adds a source that gets `share` turns in a round. Those with the greatest shares begin.
    pub(crate) fn add(&mut self, source: AnySource<T>, role: Role, share: usize) {
        self.sources.push((source, role));
        self.shares[self.sources.len() - 1] = share.try_into().unwrap_or(u32::MAX);
        self.turns = Turns::new(self.shares);
        (0..SOURCES).for_each(|at| self.turns.charge(at, TURN_WORK));
    }

    fn drop_sources(&mut self, is_dropped: impl Fn(usize) -> bool) {
        for at in (0..self.sources.len()).filter(|&at| is_dropped(at)) {
            self.sources[at].0 = empty();
            self.turns.set_share(at, 0);
        }
    }
}

impl<T: Integer> Source<T> for Portfolio<T> {
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn<T>, Stopped> {
        let Some(due) = self.turns.due() else {
            return Ok(Turn::Done);
        };
        let main = self
            .sources
            .iter()
            .position(|&(_, role)| role == Role::Main);
        let leader = main.filter(|_| self.lead > 0);
        let at = leader.unwrap_or(due);
        let (outcome, role) = (self.sources[at].0.turn(meter)?, self.sources[at].1);
        match outcome {
            _ if leader.is_some() => self.lead -= 1,
            Turn::Brief => self.turns.charge(at, 1),
            _ => self.turns.charge(at, TURN_WORK),
        }
        match outcome {
            Turn::Done => self.drop_sources(|other| other == at || role != Role::Guess),
            Turn::Found(square) if !self.seen.contains(square.as_slice()) => {
                if role == Role::Main {
                    (self.lead, self.from_main) = (self.head_start, self.from_main + 1);
                }
                if !self.is_alone {
                    self.seen.insert(square.as_slice().to_vec());
                }
                if self.from_main >= ENOUGH || self.seen.len() * square.size().area() > MEMORY {
                    self.is_alone = true;
                    self.drop_sources(|other| Some(other) != main);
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
