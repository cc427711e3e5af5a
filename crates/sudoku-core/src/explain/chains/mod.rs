//! Chains: assume a candidate true or false, and follow what that forces.
//!
//! The board becomes a [`ImplicationGraph`]. A [`Trace`] follows one assumption through it, at one [`Level`] of
//! reasoning. A [`Search`] compares the lengths of what all traces prove, and traces the winner
//! again to write out its proof.

mod argument;
mod branching;
mod finds;
mod graph;
mod lemmas;
mod sieve;
mod simple;
mod trace;

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

use self::finds::{Find, Finds, Goal};
use self::graph::ImplicationGraph;
use self::trace::Trace;
use super::sink::{Flow, Position, Sink, Want};
use super::{Rating, Technique};

/// What a chain may use. From `Dynamic` on, each level has all that those before it have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    /// One line of the links that the board has.
    Simple,
    /// One digit, with the links that open on the way.
    Nishio,
    /// A simple chain from each member of a group.
    Multiple,
    /// Every digit, with the links that open on the way.
    Dynamic,
    /// Pointing, claiming, pairs and X-wings.
    Plus,
    WithSimple,
    WithMultiple,
    WithDynamic,
    WithPlus,
    WithNested,
}

impl Level {
    /// The levels of a technique, in the order to try them. A pattern has none.
    fn of(technique: Technique) -> &'static [Self] {
        use Technique as T;
        match technique {
            T::Cycle | T::XChain | T::ForcingChain => &[Self::Simple],
            T::Nishio => &[Self::Nishio],
            T::CellChains | T::RegionChains => &[Self::Multiple],
            T::DynamicChain => &[Self::Dynamic],
            T::DynamicChainPlus => &[Self::Plus],
            T::NestedChain => &[
                Self::WithSimple,
                Self::WithMultiple,
                Self::WithDynamic,
                Self::WithPlus,
                Self::WithNested,
            ],
            _ => &[],
        }
    }

    /// The level's technique, or one of them.
    fn technique(self) -> Technique {
        match self {
            Self::Simple => Technique::ForcingChain,
            Self::Nishio => Technique::Nishio,
            Self::Multiple => Technique::CellChains,
            Self::Dynamic => Technique::DynamicChain,
            Self::Plus => Technique::DynamicChainPlus,
            _ => Technique::NestedChain,
        }
    }

    /// The rating before the length counts.
    fn base(self) -> Rating {
        match self {
            Self::WithMultiple => Rating::tenths(100),
            Self::WithDynamic | Self::WithPlus | Self::WithNested => Rating::tenths(105),
            _ => self.technique().rating(),
        }
    }

    /// The levels of its inner chains, in the order to try them.
    fn inner(self) -> &'static [Self] {
        match self {
            Self::WithSimple => &[Self::Simple],
            Self::WithMultiple => &[Self::Simple, Self::Multiple],
            Self::WithDynamic => &[Self::Dynamic],
            Self::WithPlus => &[Self::Plus],
            Self::WithNested => &[Self::WithSimple],
            _ => &[],
        }
    }
}

/// Nested chains are blind to clues, and would take very long to fail where there are any.
pub(super) fn nested<const BITS: usize, const WORDS: usize>(
    at: Position<'_, BITS, WORDS>,
    sink: &mut Sink<'_>,
) -> Flow {
    if super::clues::has_clues(at) {
        return Ok(());
    }
    find(&[Technique::NestedChain], at, sink)
}

/// Offers `sink` the easiest chain of `techniques`, which must be of one family, or under
/// [`Want::All`] the easiest for each result. Of nested chains only the first depth that has any
/// counts.
pub(super) fn find<const BITS: usize, const WORDS: usize>(
    techniques: &[Technique],
    at: Position<'_, BITS, WORDS>,
    sink: &mut Sink<'_>,
) -> Flow {
    let graph = ImplicationGraph::new(at.geometry, at.state, sink.meter)?;
    let prove = sink.wants_reasons();
    let goal = match sink.want {
        Want::All => Goal::Each,
        _ => Goal::Easiest,
    };
    let mut search = Search::new(&graph, sink.meter, techniques);
    let mut steps = Vec::new();
    for &level in techniques
        .first()
        .map_or(&[][..], |&first| Level::of(first))
    {
        for find in search.finds(level, goal)? {
            steps.push(search.step(&find, prove)?);
        }
        if !steps.is_empty() {
            break;
        }
    }
    steps.into_iter().try_for_each(|step| sink.offer(step))
}

/// A search for chains on one board.
struct Search<'a> {
    graph: &'a ImplicationGraph,
    trace: Trace,
    meter: &'a mut Meter,
    /// Those that may be used, where a level has several.
    techniques: &'a [Technique],
}

impl<'a> Search<'a> {
    fn new(graph: &'a ImplicationGraph, meter: &'a mut Meter, techniques: &'a [Technique]) -> Self {
        Self {
            graph,
            trace: Trace::new(graph),
            meter,
            techniques,
        }
    }

    /// The chains of one level, the easiest first.
    fn finds(&mut self, level: Level, goal: Goal) -> Result<Vec<Find>, Stopped> {
        let mut finds = Finds::new(self.graph, goal);
        match level {
            Level::Simple => self.simple(&mut finds)?,
            Level::Multiple => self.splits(level, &mut finds)?,
            Level::Nishio => self.clashes(level, &mut finds)?,
            _ if goal == Goal::Removals => self.clashes(level, &mut finds)?,
            _ => self.splits(level, &mut finds)?,
        }
        Ok(finds.into_sorted())
    }
}
