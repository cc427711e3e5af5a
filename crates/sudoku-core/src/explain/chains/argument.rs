//! Traces a chosen chain again, and writes it out as a step with its cases.

use alloc::{vec, vec::Vec};

use backtrack::Stopped;
use smallvec::SmallVec;

use super::finds::{Find, Shape};
use super::graph::{Group, Kind, Literal, Node};
use super::lemmas;
use super::level::Level;
use super::search::Search;
use super::trace::{LONGEST, Why};
use crate::explain::{Case, Cause, Impasse, Inference, Step};

impl Search<'_> {
    /// The step of a chain. Without `prove` it has only its rating and its results.
    pub(super) fn step(&mut self, find: &Find, prove: bool) -> Result<Step, Stopped> {
        let graph = self.graph;
        let mut step = Step::new(find.technique);
        step.rating = find.rating();
        if let Shape::Cycle {
            links,
            start,
            last,
            closing,
            group,
        } = find.shape
        {
            (self.trace).follow(graph, Literal::on(start), links, find.length, self.meter)?;
            let ring = self.ring(last, closing);
            let cut = self.cut_by(&ring, &|_| true);
            step.removals = cut
                .iter()
                .map(|&(node, ..)| graph.candidate(node))
                .collect();
            if prove {
                step.cases = self.both_ways(&ring, group, &cut);
                step.show(super::cycle::pattern(&step.cases, ring.len()));
            }
        } else {
            let results = match find.result.is_on() {
                true => &mut step.placements,
                false => &mut step.removals,
            };
            results.push(graph.candidate(find.result.node()));
            if prove {
                if let Shape::Split(group) = find.shape {
                    graph.rest_on(&mut step, group, &|_| true);
                }
                self.trace.proving = true;
                for assumption in self.assumptions(find) {
                    let ends = self.retrace(find, assumption)?;
                    step.cases.push(self.case(&ends));
                }
                self.trace.proving = false;
            }
        }
        let facts = step.cases.iter().flat_map(|case| &case.inferences);
        step.candidates = facts.map(|link| link.fact.candidate()).collect();
        tiny_sort::unstable::sort(&mut step.candidates);
        step.candidates.dedup();
        (step.candidates).retain(|candidate| !step.removals.contains(candidate));
        Ok(step)
    }

    /// The groups of which a chain, not a cycle, needs one member to be true.
    pub(super) fn groups_used(&mut self, find: &Find) -> Result<Vec<Group>, Stopped> {
        let mut groups = Vec::new();
        if let Shape::Split(group) = find.shape {
            groups.push(group);
        }
        for assumption in self.assumptions(find) {
            let ends = self.retrace(find, assumption)?;
            for literal in self.trace.ancestors(self.graph, &ends).to_vec() {
                match self.trace.whys[literal.index()] {
                    Why::Last(group) => groups.push(group),
                    Why::Lemma(at) => groups.extend(&self.trace.lemmas[at as usize].groups),
                    _ => {}
                }
            }
        }
        Ok(groups)
    }

    fn assumptions(&self, find: &Find) -> Vec<Literal> {
        match find.shape {
            Shape::Either(node) => vec![Literal::on(node), Literal::off(node)],
            Shape::Split(group) => (self.graph.members(group).iter())
                .map(|&node| Literal::on(node))
                .collect(),
            _ => vec![!find.result],
        }
    }

    /// Traces one case, and gives what it ends in: the result, or two opposite facts.
    fn retrace(
        &mut self,
        find: &Find,
        assumption: Literal,
    ) -> Result<SmallVec<[Literal; 2]>, Stopped> {
        let graph = self.graph;
        // A tighter limit could end the trace before the round of lemmas that the chain needs.
        let limit = match find.level > Level::Dynamic {
            true => LONGEST,
            false => find.length.min(LONGEST),
        };
        let mut clash = None;
        if let Shape::Chain(links) = find.shape {
            self.trace
                .follow(graph, assumption, links, limit, self.meter)?;
        } else {
            clash = (self.trace).run(
                graph,
                assumption,
                find.level,
                limit,
                lemmas::find,
                self.meter,
            )?;
        }
        Ok(match (find.shape, clash) {
            (Shape::Clash, Some(clash)) => SmallVec::from_buf([clash, !clash]),
            _ => SmallVec::from_slice(&[find.result]),
        })
    }

    /// What the trace needs to reach `ends`, in the order that it was found.
    fn case(&mut self, ends: &[Literal]) -> Case {
        let graph = self.graph;
        let mut needed = vec![false; graph.literals()];
        needed[self.trace.trail[0].index()] = true;
        (self.trace.ancestors(graph, ends).iter()).for_each(|end| needed[end.index()] = true);
        let mut places = vec![0; graph.literals()];
        let mut inferences = Vec::new();
        for &literal in self.trace.trail.iter().filter(|fact| needed[fact.index()]) {
            places[literal.index()] = inferences.len();
            let mut parents = SmallVec::<[usize; 2]>::new();
            (self.trace).parents(graph, literal, |parent| {
                parents.push(places[parent.index()])
            });
            tiny_sort::stable::sort_by(&mut parents, |a, b| b.cmp(a));
            inferences.push(Inference {
                fact: graph.fact(literal),
                cause: self.cause(self.trace.whys[literal.index()]),
                parents,
            });
        }
        let (cell, digit) = graph.candidate(ends[0].node());
        Case {
            inferences,
            impasse: (ends.len() == 2).then_some(Impasse::Both(cell, digit)),
        }
    }

    fn cause(&self, why: Why) -> Cause {
        match why {
            Why::Assumed => Cause::Assumed,
            Why::Conflict(_) => Cause::Conflict,
            Why::Last(group) => match self.graph.kind(group) {
                Kind::House(house) => Cause::LastInHouse(house),
                _ => Cause::LastInCell,
            },
            Why::Lemma(at) => {
                let step = self.trace.lemmas[at as usize].step.clone();
                Cause::Step(step.expect("a proving trace keeps the steps of its lemmas"))
            }
        }
    }

    /// A cycle's two cases: forwards from its true start, and backwards from its false start
    /// through the `closing` group. Each then strikes all that the cycle cuts.
    fn both_ways(
        &self,
        ring: &[Literal],
        closing: Group,
        cut: &[(Node, usize, usize)],
    ) -> Vec<Case> {
        let link = |literal, why, parent: Option<usize>| Inference {
            fact: self.graph.fact(literal),
            cause: self.cause(why),
            parents: parent.into_iter().collect(),
        };
        // The link that ends at each place of the ring, which serves in both directions.
        let why = |at: usize| match at % ring.len() {
            0 => Why::Last(closing),
            at if at % 2 == 1 => Why::Conflict(ring[at - 1].node()),
            at => self.trace.whys[ring[at].index()],
        };
        let mut forwards = vec![link(ring[0], Why::Assumed, None)];
        let mut backwards = vec![link(!ring[0], Why::Assumed, None)];
        for at in 1..ring.len() {
            let back = ring.len() - at;
            forwards.push(link(ring[at], why(at), Some(at - 1)));
            backwards.push(link(!ring[back], why(back + 1), Some(at - 1)));
        }
        for &(node, on, off) in cut {
            let strike = |parent| link(Literal::off(node), Why::Conflict(node), Some(parent));
            forwards.push(strike(on));
            backwards.push(strike(ring.len() - off));
        }
        let case = |inferences| Case {
            inferences,
            impasse: None,
        };
        vec![case(forwards), case(backwards)]
    }
}
