//! Alternating inference chains: strong links joined by weak ones.
//!
//! ```text
//! a ══ b ── c ══ d ── e ══ f
//! ```
//!
//! If `a` is false then `b` is true, `c` is false, and so on to `f`. So `a` or `f` is true, and whatever
//! has a weak link to both is false. If they are one node, that is true. If they have a weak link to
//! each other, the chain is a loop, and the same holds of the two sides of every weak link in it.
//!
//! One breadth-first search finds them all. A technique chooses the links that it may use.

use alloc::{vec, vec::Vec};
use core::iter::successors;

use smallvec::SmallVec;

use super::graph::{Basis, Graph, Links, Strong};
use super::shortlist::Shortlist;
use super::store::Store;
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Sink, Want};
use crate::explain::{self, Pattern, Rating, Step, StrongLink, Technique};
use crate::{Candidates, Cell, Digit};

/// A step may be one strong link longer for every two more candidates that it removes, up to so many.
const MOST_CREDIT: usize = 5;

/// What the chains of some techniques are like.
#[derive(Clone, Copy)]
struct Kind {
    links: Links,
    /// The fewest strong links that must be [typical](Strong::is_typical).
    typical: usize,
    /// The most strong links.
    longest: usize,
    /// The technique of a chain with two free ends, if that is wanted.
    open: Option<Technique>,
    /// That of a loop.
    closed: Option<Technique>,
}

impl Kind {
    fn of(group: &[Technique]) -> Self {
        use Technique as T;
        let (links, typical, open, closed) = match group[0] {
            T::RemotePair => (Links::Pairs, 4, T::RemotePair, None),
            T::FullXChain => (Links::Houses, 2, T::FullXChain, None),
            T::XyChain => (Links::Cells, 3, T::XyChain, None),
            T::AlsXyWing => (Links::Sets, 3, T::AlsXyWing, None),
            T::AlsChain => (Links::Sets, 4, T::AlsChain, None),
            T::NiceLoop | T::Aic => (Links::Plain, 1, T::Aic, Some(T::NiceLoop)),
            T::GroupedNiceLoop | T::GroupedAic => {
                (Links::Grouped, 1, T::GroupedAic, Some(T::GroupedNiceLoop))
            }
            _ => (Links::All, 1, T::AlsAic, Some(T::AlsNiceLoop)),
        };
        Self {
            links,
            typical,
            longest: if open == T::AlsXyWing { 3 } else { usize::MAX },
            open: Some(open).filter(|open| group.contains(open)),
            closed: closed.filter(|closed| group.contains(closed)),
        }
    }
}

/// A strong link that the search has crossed, from a false node to a true one.
#[derive(Clone, Copy)]
struct Visit {
    ends: [u32; 2],
    basis: Basis,
    /// The typical links so far, up to as many as are needed.
    typical: u8,
    /// The place in [`Search::visits`] of the link before it.
    parent: Option<u32>,
}

struct Search<'a> {
    store: &'a Store,
    graph: &'a Graph<'a>,
    kind: Kind,
    shortlist: Shortlist,
    visits: Vec<Visit>,
    /// By node, a bit for each count of typical links with which it was reached as false, and as true.
    reached: Vec<[u8; 2]>,
}

pub(crate) fn chains(store: &Store, group: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let kind = Kind::of(group);
    let graph = &Graph::new(store, kind.links, sink)?;
    let mut search = Search {
        store,
        reached: vec![[0; 2]; graph.nodes.len()],
        graph,
        kind,
        shortlist: Shortlist::new(sink),
        visits: Vec::new(),
    };
    // One end of every chain is true, so the others need not be searched from.
    let solution = store.solution.as_ref().filter(|_| sink.want != Want::All);
    for start in 0..graph.nodes.len() {
        let node = &graph.nodes[start];
        let holds = |cell| solution.is_none_or(|all| all.get(store.cell(cell)) == Some(node.digit));
        let can_strike = match kind.links {
            Links::Houses => !node.seen.is_disjoint(store.doubtful(node.digit)),
            _ => !node.seen.is_empty() || graph.single[start].is_some(),
        };
        if can_strike && node.cells.iter().any(holds) {
            search.start_at(start as u32, sink)?;
        }
    }
    search.shortlist.finish(sink)
}

impl Search<'_> {
    fn start_at(&mut self, start: u32, sink: &mut Sink<'_>) -> Flow {
        self.reached.fill([0; 2]);
        self.reached[start as usize][0] = u8::MAX;
        self.visits.clear();
        self.cross(start, start, 0, None);
        let graph = self.graph;
        let (mut level, mut length) = (0..self.visits.len(), 1);
        while !level.is_empty()
            && length < self.kind.longest
            && self.shortlist.wants(2 * (length + 1))
        {
            for parent in level.clone() {
                sink.tick()?;
                let Visit { ends, typical, .. } = self.visits[parent];
                // A chain that has come back to its start goes no further.
                for &next in graph.weak[ends[1] as usize]
                    .iter()
                    .filter(|_| ends[1] != start)
                {
                    if !self.is_reached(next, false, typical) && !self.passes(parent, next, None) {
                        self.reached[next as usize][0] |= 1 << typical;
                        self.cross(start, next, typical, Some(parent));
                    }
                }
            }
            (level, length) = (level.end..self.visits.len(), length + 1);
            for last in level.clone() {
                if usize::from(self.visits[last].typical) == self.kind.typical {
                    self.conclude(start, last);
                }
            }
        }
        Ok(())
    }

    fn is_reached(&self, node: u32, is_true: bool, typical: u8) -> bool {
        self.reached[node as usize][usize::from(is_true)] >> typical & 1 == 1
    }

    /// The visits of the chain that ends with `last`, from that back.
    fn path(&self, last: usize) -> impl Iterator<Item = Visit> {
        successors(Some(self.visits[last]), |visit| {
            Some(self.visits[visit.parent? as usize])
        })
    }

    /// Whether the chain that ends with `last` has a node already, or a set.
    fn passes(&self, last: usize, node: u32, set: Option<Basis>) -> bool {
        self.path(last)
            .any(|visit| visit.ends.contains(&node) || Some(visit.basis) == set)
    }

    /// Follows the strong links of a node that is false.
    fn cross(&mut self, start: u32, from: u32, typical: u8, parent: Option<usize>) {
        for &Strong {
            to,
            basis,
            is_typical,
        } in &self.graph.strong[from as usize]
        {
            let typical = (typical + u8::from(is_typical)).min(self.kind.typical as u8);
            let set = matches!(basis, Basis::Set(_)).then_some(basis);
            // Only the start may be passed twice, and no weak link leads back to it.
            let repeats = |last| self.passes(last, if to == start { from } else { to }, set);
            if !self.is_reached(to, true, typical) && !parent.is_some_and(repeats) {
                self.reached[to as usize][1] |= 1 << typical;
                let (ends, parent) = ([from, to], parent.map(|parent| parent as u32));
                self.visits.push(Visit {
                    ends,
                    basis,
                    typical,
                    parent,
                });
            }
        }
    }

    /// Enters the step of the chain from `start` to the visit `last`, if it has a result.
    fn conclude(&mut self, start: u32, last: usize) {
        let (graph, kind, end) = (self.graph, self.kind, self.visits[last].ends[1]);
        let (a, b) = (&graph.nodes[start as usize], &graph.nodes[end as usize]);
        let (here, there) = (graph.single[start as usize], graph.single[end as usize]);
        let (is_loop, strikes) = match a.digit == b.digit {
            true => (b.cells.is_subset(&a.seen), !a.seen.is_disjoint(&b.seen)),
            false if kind.links < Links::Plain => return,
            false => (
                here.is_some() && here == there,
                here.is_some_and(|cell| b.seen.contains(cell))
                    || there.is_some_and(|cell| a.seen.contains(cell)),
            ),
        };
        let placed = here.filter(|_| start == end);
        let (technique, is_loop) = match (kind.closed, kind.open) {
            (Some(closed), _) if is_loop || placed.is_some() => (closed, is_loop),
            (_, Some(open)) if strikes && placed.is_none() => (open, false),
            _ => return,
        };
        let mut path = SmallVec::<[Visit; 16]>::from_iter(self.path(last));
        path.reverse();
        let mut step = Step::new(technique);
        match placed {
            Some(cell) => step.placements.push((self.store.cell(cell), a.digit)),
            None => step.removals = self.removals(&path, is_loop),
        }
        let credit = (step.removals.len() + MOST_CREDIT * step.placements.len()).min(MOST_CREDIT);
        if credit == 0 {
            return;
        }
        // Which end the search began at tells something of the solution.
        if end < start {
            path.reverse();
            path.iter_mut().for_each(|visit| visit.ends.reverse());
        }
        step.rating = Rating::tenths(
            technique.rating().to_tenths() + (path.len() as u16).saturating_sub(3) / 2,
        );
        let store = self.store;
        let cost = 2 * path.len() + MOST_CREDIT - credit;
        self.shortlist.enter(cost, step, &|step| {
            let links = path
                .iter()
                .map(|visit| write(store, graph, visit, step))
                .collect();
            step.show(Pattern::Chain { links, is_loop });
        });
    }

    fn removals(&self, path: &[Visit], is_loop: bool) -> Vec<(Cell, Digit)> {
        let (store, graph, mut all) = (self.store, self.graph, Vec::new());
        let (first, last) = (path[0], path[path.len() - 1]);
        let node = |n: u32| &graph.nodes[n as usize];
        self.strike_between(&mut all, first.ends[0], last.ends[1]);
        if is_loop {
            for pair in path.windows(2) {
                self.strike_between(&mut all, pair[0].ends[1], pair[1].ends[0]);
            }
            // A set in a loop lacks one of the two digits that link it, so it has all others.
            for visit in path {
                if let Basis::Set(set) = visit.basis {
                    for other in &graph.sets[set as usize].nodes {
                        if visit.ends.iter().all(|&end| node(end).digit != other.digit) {
                            store.list(&mut all, &other.seen, other.digit);
                        }
                    }
                }
            }
        } else if self.kind.links == Links::Pairs {
            // The cells hold the two digits by turns.
            let cells = |turn| {
                path.iter()
                    .skip(turn)
                    .step_by(2)
                    .flat_map(|visit| node(visit.ends[0]).cells.iter())
            };
            let [even, odd] = [0, 1].map(|turn| Cells::from_iter(cells(turn)));
            let victims = (store.seeing_any(&even) & &store.seeing_any(&odd)) - &even - &odd;
            for digit in first.ends.map(|end| node(end).digit) {
                store.list(&mut all, &(&victims & store.places(digit)), digit);
            }
        } else if let (Links::Sets, Basis::Set(a), Basis::Set(b)) =
            (self.kind.links, first.basis, last.basis)
        {
            // One of the two outer sets is locked, so any other digit that they share serves as well.
            let [a, b] = [a, b].map(|set| &graph.sets[set as usize]);
            let inner =
                Candidates::from_iter([first.ends[1], last.ends[0]].map(|end| node(end).digit));
            for digit in (a.digits & b.digits) - inner {
                store.list(
                    &mut all,
                    &(&a.node(digit).seen & &b.node(digit).seen),
                    digit,
                );
            }
        }
        all
    }

    /// Adds the candidates that have a weak link to both nodes.
    fn strike_between(&self, all: &mut Vec<(Cell, Digit)>, a: u32, b: u32) {
        let (store, graph) = (self.store, self.graph);
        let [(a, here), (b, there)] =
            [a, b].map(|n| (&graph.nodes[n as usize], graph.single[n as usize]));
        if a.digit == b.digit {
            store.list(all, &(&a.seen & &b.seen), a.digit);
        } else if let Some(cell) = here.filter(|_| here == there) {
            for digit in store.candidates[cell] - a.digit.into() - b.digit.into() {
                store.list(all, &a.cells, digit);
            }
        } else {
            for (single, one, other) in [(here, a, b), (there, b, a)] {
                if single.is_some() {
                    store.list(all, &(&one.cells & &other.seen), other.digit);
                }
            }
        }
    }
}

/// Rests `step` on a link, and gives that as the pattern shows it.
fn write(store: &Store, graph: &Graph<'_>, visit: &Visit, step: &mut Step) -> StrongLink {
    let [a, b] = visit.ends.map(|end| &graph.nodes[end as usize]);
    let basis = match visit.basis {
        Basis::House(house) => {
            store.rest_on_house(step, house as usize, a.digit);
            explain::Basis::House(store.houses[house as usize].0)
        }
        Basis::Cell => explain::Basis::Set(store.rest_on_set(step, &a.cells)),
        Basis::Set(set) => {
            explain::Basis::Set(store.rest_on_set(step, &graph.sets[set as usize].cells))
        }
    };
    let ends = [a, b].map(|node| explain::Node {
        digit: node.digit,
        cells: store.cells(&node.cells),
    });
    StrongLink { ends, basis }
}
