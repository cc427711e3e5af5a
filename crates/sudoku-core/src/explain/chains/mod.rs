//! Chains: assume a candidate true or false, and follow what that forces.
//!
//! The board becomes an [`ImplicationGraph`]. A [`Trace`] follows one assumption through it, at one
//! [`Level`] of reasoning. A [`Search`] compares the lengths of what all traces prove, and traces the
//! winner again to write out its proof.

mod argument;
mod branching;
mod conflicts;
mod cycle;
mod finds;
mod graph;
mod lemmas;
mod level;
mod search;
mod sieve;
mod simple;
mod trace;

use alloc::{boxed::Box, rc::Rc, vec::Vec};

use self::finds::Goal;
use self::graph::ImplicationGraph;
use self::level::Level;
use self::search::Search;
use self::sieve::Sieve;
use self::trace::Trace;
use super::patterns::with_sets;
use super::sink::{Flow, Position, Sink, Want};
use super::width::by_width;
use super::{Technique, patterns};
use crate::Candidates;

/// What the searches on one position hand on to each other.
struct Built {
    graph: ImplicationGraph,
    trace: Trace,
    sieve: Option<Rc<Sieve>>,
}

/// Nested chains are blind to clues, and would take very long to fail where there are any.
pub(super) fn nested(at: Position<'_>, sink: &mut Sink<'_>) -> Flow {
    if super::clues::has_clues(at) {
        return Ok(());
    }
    find(&[Technique::NestedChain], at, sink)
}

/// Offers `sink` the easiest chain of `techniques`, which must be of one family, or under
/// [`Want::All`] the easiest for each result. Of nested chains only the first depth that has any
/// counts.
pub(super) fn find(techniques: &[Technique], at: Position<'_>, sink: &mut Sink<'_>) -> Flow {
    let Built {
        graph,
        trace,
        sieve,
    } = match sink.chains.take().map(|built| built.downcast()) {
        Some(Ok(built)) => *built,
        _ => {
            let graph = ImplicationGraph::new(at.geometry, at.state, sink.meter)?;
            let trace = Trace::new(&graph);
            Built {
                graph,
                trace,
                sieve: None,
            }
        }
    };
    let prove = sink.wants_reasons();
    let goal = match sink.want {
        Want::All => Goal::Each,
        _ => Goal::Easiest,
    };
    let levels = techniques
        .first()
        .map_or(&[][..], |&first| Level::of(first));
    // In a variant a trial takes the place of the deepest nesting, which can take minutes.
    let depth = if at.puzzle.has_rules() { 2 } else { usize::MAX };
    let levels = &levels[..levels.len().min(depth)];
    let mut doubtful = Candidates::up_to(at.geometry.side);
    if at.solution.is_some() && matches!(levels, [Level::Simple | Level::Nishio]) {
        if levels == [Level::Nishio] {
            doubtful = by_width!(&at.state.places, |places| sink
                .memory
                .changed_digits(&places.digits));
        }
        for digit in doubtful {
            if !with_sets!(at, |sets| patterns::is_doubtful(sets, digit, sink)) {
                doubtful.remove(digit);
            }
        }
    }
    let mut search = Search::new(&graph, trace, sink.meter, techniques);
    (search.doubtful, search.sieve) = (doubtful, sieve);
    let mut steps = Vec::new();
    for &level in levels {
        for find in search.finds(level, goal)? {
            steps.push(search.step(&find, prove)?);
        }
        if !steps.is_empty() {
            break;
        }
    }
    if steps.is_empty() {
        let Search { trace, sieve, .. } = search;
        sink.chains = Some(Box::new(Built {
            graph,
            trace,
            sieve,
        }));
    }
    steps.into_iter().try_for_each(|step| sink.offer(step))
}
