//! What a stalled dynamic chain may use to go on: small patterns, then inner chains.

use alloc::{boxed::Box, vec::Vec};

use backtrack::{Meter, Stopped};
use smallvec::SmallVec;

use super::finds::Goal;
use super::graph::{Group, ImplicationGraph, Kind, Literal, Node};
use super::level::Level;
use super::search::Search;
use super::trace::{Lemma, Trace};
use crate::House;
use crate::explain::{Pattern, Step, Technique};

/// Every lemma of the easiest kind that has any, on the board as `trace` has left it.
pub(super) fn find(
    graph: &ImplicationGraph,
    trace: &Trace,
    level: Level,
    meter: &mut Meter,
) -> Result<Vec<Lemma>, Stopped> {
    let rest = Rest { graph, trace };
    let mut lemmas = rest.locked(meter)?;
    if lemmas.is_empty() {
        lemmas = rest.pairs(meter)?;
    }
    if lemmas.is_empty() && !level.inner().is_empty() {
        lemmas = rest.chains(level.inner(), meter)?;
    }
    Ok(lemmas)
}

/// The board as a trace has left it.
struct Rest<'a> {
    graph: &'a ImplicationGraph,
    trace: &'a Trace,
}

impl Rest<'_> {
    fn is_left(&self, node: Node) -> bool {
        !self.trace.holds(Literal::off(node))
    }

    fn left(&self, group: Group) -> impl Iterator<Item = Node> {
        (self.graph.members(group).iter().copied()).filter(|&node| self.is_left(node))
    }

    fn count(&self, group: Group) -> u32 {
        self.trace.tallies[group as usize].count
    }

    /// The one other node left in a group of two.
    fn other(&self, group: Group, node: Node) -> Node {
        self.trace.tallies[group as usize].xor ^ node
    }

    fn has_shrunk(&self, group: Group) -> bool {
        self.count(group) < self.graph.tallies[group as usize].count
    }

    fn lemma(&self, groups: &[Group], removals: SmallVec<[Node; 4]>) -> Lemma {
        let members = groups.iter().flat_map(|&group| self.graph.members(group));
        let mut parents: SmallVec<_> = members.copied().filter(|&n| !self.is_left(n)).collect();
        tiny_sort::unstable::sort(&mut parents);
        parents.dedup();
        Lemma {
            groups: groups.into(),
            parents,
            removals,
            length: 0,
            step: None,
        }
    }

    /// The true members of `bases` use up `covers`, whose other members are false.
    fn pattern(&self, technique: Technique, bases: &[Group], covers: &[Group]) -> Option<Lemma> {
        let graph = self.graph;
        let removals: SmallVec<_> = (covers.iter().flat_map(|&cover| self.left(cover)))
            .filter(|&node| !graph.groups(node).iter().any(|group| bases.contains(group)))
            .collect();
        if removals.is_empty() {
            return None;
        }
        let mut lemma = self.lemma(bases, removals);
        if self.trace.proving {
            let mut step = Step::new(technique);
            for &base in bases {
                graph.rest_on(&mut step, base, &|node| self.is_left(node));
            }
            for &cover in covers {
                if let Kind::House(house) = graph.kind(cover) {
                    step.houses.push(house);
                }
            }
            step.houses.dedup();
            let pattern = bases.iter().flat_map(|&base| self.left(base));
            step.candidates = pattern.map(|node| graph.candidate(node)).collect();
            if technique == Technique::XWing {
                step.show_fish(step.candidates[0].1, Vec::new());
            } else if bases.len() == 2 {
                let mut cells = Vec::from_iter(step.candidates.iter().map(|one| one.0));
                // A naked pair names each cell twice running, and a hidden pair by turns.
                cells.dedup();
                cells.truncate(2);
                let digits = step.candidates.iter().map(|one| one.1).collect();
                step.show(Pattern::Subset { cells, digits });
            }
            step.removals = lemma.removals.iter().map(|&n| graph.candidate(n)).collect();
            tiny_sort::unstable::sort(&mut step.removals);
            lemma.step = Some(Box::new(step));
        }
        Some(lemma)
    }

    /// Pointing and claiming.
    fn locked(&self, meter: &mut Meter) -> Result<Vec<Lemma>, Stopped> {
        let graph = self.graph;
        let mut lemmas = Vec::new();
        for base in (graph.all_groups()).filter(|&g| self.has_shrunk(g) && self.count(g) > 1) {
            let technique = match graph.kind(base) {
                Kind::House(House::Box(_)) => Technique::Pointing,
                Kind::House(_) => Technique::Claiming,
                _ => continue,
            };
            meter.tick()?;
            let Some(first) = self.left(base).next() else {
                continue;
            };
            for &cover in &graph.groups(first)[1..] {
                if self.count(cover) > self.count(base)
                    && self.left(base).all(|n| graph.groups(n).contains(&cover))
                {
                    lemmas.extend(self.pattern(technique, &[base], &[cover]));
                }
            }
        }
        Ok(lemmas)
    }

    /// Hidden pairs, or else naked pairs, or else X-wings. Each is a rectangle:
    ///
    /// ```text
    ///          left  right      two groups that cover them
    /// top        a     b
    /// bottom     c     d        two groups with two members left
    /// ```
    fn pairs(&self, meter: &mut Meter) -> Result<Vec<Lemma>, Stopped> {
        let graph = self.graph;
        let mut found: [Vec<Lemma>; 3] = Default::default();
        for top in (graph.all_groups()).filter(|&g| self.count(g) == 2 && self.has_shrunk(g)) {
            meter.tick()?;
            let Some(a) = self.left(top).next() else {
                continue;
            };
            let b = self.other(top, a);
            for &left in graph.groups(a).iter().filter(|&&left| left != top) {
                for c in self.left(left).filter(|&c| c != a && c != b) {
                    for &bottom in graph.groups(c).iter().filter(|&&g| self.count(g) == 2) {
                        let d = self.other(bottom, c);
                        if d == a || d == b || (bottom < top && self.has_shrunk(bottom)) {
                            continue;
                        }
                        for &right in graph
                            .groups(b)
                            .iter()
                            .filter(|g| graph.groups(d).contains(g))
                        {
                            let kinds = [top, bottom, left, right].map(|group| graph.kind(group));
                            if let Some((rank, technique)) = name_rectangle(kinds) {
                                let lemma = self.pattern(technique, &[top, bottom], &[left, right]);
                                found[rank].extend(lemma);
                            }
                        }
                    }
                }
            }
        }
        Ok((found.into_iter().find(|lemmas| !lemmas.is_empty())).unwrap_or_default())
    }

    /// The easiest chain for each removal, at the first of `levels` that has any.
    fn chains(&self, levels: &[Level], meter: &mut Meter) -> Result<Vec<Lemma>, Stopped> {
        meter.spend(u64::from(self.graph.len()) / 8, || None)?;
        let is_open = |node| self.is_left(node) && !self.trace.holds(Literal::on(node));
        let (graph, origins) = self.graph.cut(is_open);
        let mut search = Search::new(&graph, Trace::new(&graph), meter, Technique::ALL);
        let mut lemmas = Vec::new();
        for &level in levels {
            for find in search.finds(level, Goal::Removals)? {
                let mut groups = search.groups_used(&find)?;
                (groups.iter_mut()).for_each(|group| *group = origins.groups[*group as usize]);
                let removal = origins.nodes[find.result.node() as usize];
                let mut lemma = self.lemma(&groups, SmallVec::from_slice(&[removal]));
                lemma.length = find.length;
                if self.trace.proving {
                    lemma.step = Some(Box::new(search.step(&find, true)?));
                }
                lemmas.push(lemma);
            }
            if !lemmas.is_empty() {
                break;
            }
        }
        Ok(lemmas)
    }
}

/// The pattern that two bases and two covers of these kinds make, and its place in the order.
fn name_rectangle(kinds: [Kind; 4]) -> Option<(usize, Technique)> {
    use House::{Column, Row};
    use Kind::{Cell, House as In};
    match kinds {
        [In(a), In(b), Cell, Cell] if a == b => Some((0, Technique::HiddenPair)),
        [Cell, Cell, In(a), In(b)] if a == b => Some((1, Technique::NakedPair)),
        [In(Row(_)), In(Row(_)), In(Column(_)), In(Column(_))]
        | [In(Column(_)), In(Column(_)), In(Row(_)), In(Row(_))] => Some((2, Technique::XWing)),
        _ => None,
    }
}
