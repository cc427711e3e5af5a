//! Chains without branches: cycles, X-chains and forcing chains.

use alloc::vec::Vec;

use backtrack::Stopped;

use super::finds::{Find, Finds, Goal, Shape};
use super::graph::{Literal, Node};
use super::level::Level;
use super::search::Search;
use super::sieve::{Depth, Sieve};
use super::trace::{Links, Why};
use crate::explain::{Rating, Technique};

/// Among equally long chains, those on one digit come first, then those through cells.
fn order(links: Links, start: Node, is_cycle: bool) -> (u8, Node) {
    (links as u8, 2 * start + Node::from(!is_cycle))
}

impl Search<'_> {
    pub(super) fn simple(&mut self, finds: &mut Finds) -> Result<(), Stopped> {
        let forces = self.techniques.contains(&Technique::ForcingChain);
        let depth = if forces && finds.goal == Goal::Easiest {
            Depth::Shortest
        } else {
            Depth::Full
        };
        // Whatever such a chain removes, or rules out by placing a digit, refutes itself.
        let sieve = self.sieve(depth)?;
        if !self.graph.nodes().any(|node| sieve.refutes(node)) {
            return Ok(());
        }
        // The first gives the others a limit. The order decides nothing else.
        for (technique, links) in [
            (Technique::ForcingChain, Links::All),
            (Technique::XChain, Links::Digit),
        ] {
            if self.techniques.contains(&technique) {
                self.forcing_chains(technique, links, &sieve, finds)?;
            }
        }
        if self.techniques.contains(&Technique::Cycle) && finds.goal != Goal::Removals {
            for links in [Links::Digit, Links::Cells, Links::All] {
                for start in self.graph.nodes() {
                    if links != Links::Digit || self.is_doubtful(start) {
                        self.cycles(start, links, &sieve, finds)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn forcing_chains(
        &mut self,
        technique: Technique,
        links: Links,
        sieve: &Sieve,
        finds: &mut Finds,
    ) -> Result<(), Stopped> {
        let (graph, base) = (self.graph, technique.rating());
        for node in graph.nodes() {
            if links == Links::Digit && !self.is_doubtful(node) {
                continue;
            }
            let limit = finds.limit(base);
            let is_refuted = |node: Node| sieve.allows(sieve.refuted[node as usize], links, limit);
            let strong = links.strong(graph, node).iter();
            let mut partners = strong.filter_map(|&group| graph.partner(group, node));
            let removable = is_refuted(node).then_some(Literal::off(node));
            let placeable = finds.goal != Goal::Removals && partners.any(is_refuted);
            for result in (removable.into_iter()).chain(placeable.then_some(Literal::on(node))) {
                let limit = finds.limit(base);
                self.trace
                    .follow(graph, !result, links, limit, self.meter)?;
                if self.trace.holds(result) {
                    finds.offer(Find {
                        technique,
                        level: Level::Simple,
                        base,
                        length: self.trace.length(result),
                        order: order(links, node, false),
                        shape: Shape::Chain(links),
                        result,
                    });
                }
            }
        }
        Ok(())
    }

    fn cycles(
        &mut self,
        start: Node,
        links: Links,
        sieve: &Sieve,
        finds: &mut Finds,
    ) -> Result<(), Stopped> {
        let graph = self.graph;
        let base = match links {
            Links::All => Technique::ForcingChain.rating(),
            _ => Technique::Cycle.rating(),
        };
        let mut traced = false;
        for &group in links.strong(graph, start) {
            let Some(closing) = graph.partner(group, start) else {
                continue;
            };
            if !sieve.allows(sieve.emptied[group as usize], links, finds.limit(base)) {
                continue;
            }
            if !core::mem::replace(&mut traced, true) {
                let limit = finds.limit(base).saturating_sub(1);
                (self.trace).follow(graph, Literal::on(start), links, limit, self.meter)?;
            }
            for &weak in links.weak(graph, closing) {
                for &last in graph.members(weak) {
                    if self.trace.holds(Literal::on(last)) && last != start && last != closing {
                        let shape = Shape::Cycle {
                            links,
                            start,
                            last,
                            closing,
                            group,
                        };
                        self.offer_cycle(shape, base, sieve, finds)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn offer_cycle(
        &mut self,
        shape: Shape,
        base: Rating,
        sieve: &Sieve,
        finds: &mut Finds,
    ) -> Result<(), Stopped> {
        let Shape::Cycle {
            links,
            start,
            last,
            closing,
            ..
        } = shape
        else {
            return Ok(());
        };
        let length = self.trace.length(Literal::on(last)).saturating_add(1);
        if length > finds.limit(base) {
            return Ok(());
        }
        self.meter.spend(length.into(), || None)?;
        let ring = self.ring(last, closing);
        if ring[..ring.len() - 1].contains(&Literal::off(closing)) {
            return Ok(());
        }
        // What a ring removes refutes itself by a chain along the ring.
        let possible = |node| sieve.may_refute(node, length.saturating_add(2));
        let Some(&(node, ..)) = self.cut_by(&ring, &possible).first() else {
            return Ok(());
        };
        // A ring is told from a node that sees a refuted one, however long the refutation.
        let graph = self.graph;
        let sees_refuted = |sieve: &Sieve| graph.peers(start).any(|peer| sieve.refutes(peer));
        if sees_refuted(sieve) || sees_refuted(&*self.sieve(Depth::Full)?) {
            finds.offer(Find {
                technique: Technique::Cycle,
                level: Level::Simple,
                base,
                length,
                order: order(links, start, true),
                shape,
                result: Literal::off(node),
            });
        }
        Ok(())
    }

    /// The traced chain up to a true `last`, then a false `closing`.
    pub(super) fn ring(&self, last: Node, closing: Node) -> Vec<Literal> {
        let mut ring = Vec::with_capacity(usize::from(self.trace.length(Literal::on(last))) + 1);
        ring.push(Literal::off(closing));
        let mut next = Some(Literal::on(last));
        while let Some(literal) = next.take() {
            ring.push(literal);
            if !matches!(self.trace.whys[literal.index()], Why::Assumed) {
                (self.trace).parents(self.graph, literal, |parent| next = Some(parent));
            }
        }
        ring.reverse();
        ring
    }

    /// The nodes outside a ring's cells that see its digit whichever way round it is true, each
    /// with the places in the ring of a true fact and a false one that it sees.
    pub(super) fn cut_by(
        &self,
        ring: &[Literal],
        possible: &dyn Fn(Node) -> bool,
    ) -> Vec<(Node, usize, usize)> {
        let graph = self.graph;
        let mut cut = Vec::new();
        for (on, literal) in ring.iter().enumerate().step_by(2) {
            for node in graph.peers(literal.node()).filter(|&node| possible(node)) {
                let houses = &graph.groups(node)[1..];
                let digit = graph.candidate(node).1;
                let sees = |other: Node| {
                    graph.candidate(other).1 == digit
                        && graph
                            .groups(other)
                            .iter()
                            .any(|house| houses.contains(house))
                };
                if let Some(off) = (1..ring.len()).step_by(2).find(|&at| sees(ring[at].node()))
                    && (ring.iter()).all(|link| graph.cell(link.node()) != graph.cell(node))
                {
                    cut.push((node, on, off));
                }
            }
        }
        tiny_sort::unstable::sort(&mut cut);
        cut.dedup_by_key(|&mut (node, ..)| node);
        cut
    }
}
