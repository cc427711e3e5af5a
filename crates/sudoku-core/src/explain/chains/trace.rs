//! Follows one assumption breadth first, and keeps why each fact holds and how long its proof is.

use alloc::{boxed::Box, vec, vec::Vec};
use core::hint::select_unpredictable;

use backtrack::{Meter, Stopped};
use smallvec::SmallVec;

use super::conflicts::Conflicts;
use super::graph::{Group, ImplicationGraph, Literal, Node, Tally};
use super::level::Level;
use crate::explain::Step;

/// The number of facts in a proof, those of its inner chains included.
pub(super) type Length = u16;
/// The length of what does not follow. Saturating sums keep it.
pub(super) const NEVER: Length = Length::MAX;
/// Longer proofs count as this long.
pub(super) const LONGEST: Length = NEVER - 1;

/// The groups whose last member a chain may infer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// Houses, and the chain keeps to one digit.
    Digit,
    Cells,
    All,
}

impl Links {
    /// The groups in which a true `node` makes the others false.
    #[inline]
    pub(super) fn weak(self, graph: &ImplicationGraph, node: Node) -> &[Group] {
        &graph.groups(node)[usize::from(self == Self::Digit)..]
    }

    /// The groups in which a false `node` may make another true.
    #[inline(always)]
    pub(super) fn strong(self, graph: &ImplicationGraph, node: Node) -> &[Group] {
        match self {
            Self::Cells => &graph.groups(node)[..1],
            _ => self.weak(graph, node),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Why {
    Assumed,
    /// This node is true.
    Conflict(Node),
    /// The rest of this group is false.
    Last(Group),
    /// By this one of [`Trace::lemmas`].
    Lemma(u32),
}

/// A pattern or an inner chain that strikes candidates under the assumption.
#[derive(Debug)]
pub(super) struct Lemma {
    /// The groups of which it needs one member to be true.
    pub(super) groups: SmallVec<[Group; 8]>,
    /// The members of those groups that were false when it was found.
    pub(super) parents: SmallVec<[Node; 12]>,
    pub(super) removals: SmallVec<[Node; 4]>,
    pub(super) length: Length,
    /// Only if the trace is [`Trace::proving`].
    pub(super) step: Option<Box<Step>>,
}

/// Finds what a stalled trace may use to go on. That may take further traces.
type FindLemmas = fn(&ImplicationGraph, &Trace, Level, &mut Meter) -> Result<Vec<Lemma>, Stopped>;

#[derive(Debug)]
pub(super) struct Trace {
    /// By literal.
    pub(super) lengths: Vec<Length>,
    /// By literal, for those that follow.
    pub(super) whys: Vec<Why>,
    /// What follows, each after what it rests on.
    pub(super) trail: Vec<Literal>,
    /// By group. Only dynamic levels keep them.
    pub(super) tallies: Vec<Tally>,
    pub(super) lemmas: Vec<Lemma>,
    /// Whether lemmas need their steps.
    pub(super) proving: bool,
    conflicts: Conflicts,
    /// By literal: the last walk that met it.
    met: Vec<u64>,
    walk: u64,
    /// What the last walk met, and room for more.
    ancestors: Vec<Literal>,
}

impl Trace {
    pub(super) fn new(graph: &ImplicationGraph) -> Self {
        Self {
            lengths: vec![NEVER; graph.literals()],
            whys: vec![Why::Assumed; graph.literals()],
            trail: Vec::with_capacity(graph.literals()),
            tallies: graph.tallies.clone(),
            lemmas: Vec::new(),
            proving: false,
            conflicts: Conflicts::new(graph),
            met: vec![0; graph.literals()],
            walk: 0,
            ancestors: vec![Literal::at(0); graph.literals() + 1],
        }
    }

    #[inline]
    pub(super) fn length(&self, literal: Literal) -> Length {
        self.lengths[literal.index()]
    }

    #[inline]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.length(literal) != NEVER
    }

    #[inline(always)]
    fn add(&mut self, literal: Literal, why: Why, length: Length) {
        self.lengths[literal.index()] = length;
        self.whys[literal.index()] = why;
        self.trail.push(literal);
    }

    fn restart(&mut self, assumption: Literal, meter: &mut Meter) -> Result<(), Stopped> {
        meter.spend(
            (1 + self.trail.len() / 16 + self.lengths.len() / 1024) as u64,
            || None,
        )?;
        self.lengths.fill(NEVER);
        self.trail.clear();
        self.add(assumption, Why::Assumed, 1);
        Ok(())
    }

    /// Finds the shortest chain to each fact that has one of at most `limit` facts, over the links
    /// that the board has now.
    pub(super) fn follow(
        &mut self,
        graph: &ImplicationGraph,
        assumption: Literal,
        links: Links,
        limit: Length,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        self.restart(assumption, meter)?;
        if assumption.is_on() {
            self.strike::<false>(graph, assumption.node(), links);
        }
        let mut head = 0;
        while let Some(&literal) = self.trail.get(head) {
            head += 1;
            if literal.is_on() {
                continue;
            }
            let length = self.length(literal);
            if length >= limit {
                break;
            }
            for &group in links.strong(graph, literal.node()) {
                let tally = graph.tallies[group as usize];
                let node = tally.xor ^ literal.node();
                if self.is_new(tally.count == 2, Literal::on(node), literal) {
                    self.add(Literal::on(node), Why::Last(group), length + 1);
                    self.strike::<false>(graph, node, links);
                }
            }
        }
        Ok(())
    }

    /// Makes false what conflicts with a true `node`. With `CLASH` it stops at a true one.
    #[inline(always)]
    fn strike<const CLASH: bool>(
        &mut self,
        graph: &ImplicationGraph,
        node: Node,
        links: Links,
    ) -> bool {
        let length = self.length(Literal::on(node)).min(LONGEST - 1) + 1;
        let span = self.conflicts.of(graph, node, links != Links::Digit);
        for first in span.clone().step_by(64) {
            let part = first..span.end.min(first + 64);
            // Which are new is a toss-up, so that is found without a branch.
            let is_new = |&other: &Node| u64::from(!self.holds(Literal::off(other)));
            let others = self.conflicts.nodes[part].iter().rev();
            let mut new = others.fold(0, |new, other| new << 1 | is_new(other));
            while new != 0 {
                let other = self.conflicts.nodes[first + new.trailing_zeros() as usize];
                new &= new - 1;
                self.add(Literal::off(other), Why::Conflict(node), length);
                if CLASH && self.holds(Literal::on(other)) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether `literal` both `follows` and does not yet hold. That is rare, though each half alone
    /// is a toss-up, so it takes one branch: `known`, which holds, stands in for what does not follow.
    #[inline(always)]
    fn is_new(&self, follows: bool, literal: Literal, known: Literal) -> bool {
        !self.holds(select_unpredictable(follows, literal, known))
    }

    /// Follows the assumption as far as `level` allows. A dynamic level also uses the links that
    /// open on the way, and stops at the first fact whose opposite holds, which it returns.
    pub(super) fn run(
        &mut self,
        graph: &ImplicationGraph,
        assumption: Literal,
        level: Level,
        limit: Length,
        find_lemmas: FindLemmas,
        meter: &mut Meter,
    ) -> Result<Option<Literal>, Stopped> {
        let links = match level {
            Level::Simple | Level::Multiple => {
                self.follow(graph, assumption, Links::All, limit, meter)?;
                return Ok(None);
            }
            Level::Nishio => Links::Digit,
            _ => Links::All,
        };
        self.restart(assumption, meter)?;
        self.tallies.copy_from_slice(&graph.tallies);
        self.lemmas.clear();
        if assumption.is_on() {
            self.strike::<true>(graph, assumption.node(), links);
        }
        let mut head = 0;
        // The facts so far whose proofs are short enough to extend all lie before this place.
        let mut short = self.trail.len();
        loop {
            while head < short {
                let (literal, known) = (self.trail[head], self.trail.len());
                head += 1;
                if literal.is_on() {
                    continue;
                }
                if self.promote(graph, literal.node(), links, limit, meter)? {
                    return Ok(self.trail.last().copied());
                }
                for at in known..self.trail.len() {
                    let literal = self.trail[at];
                    if self.strike::<true>(graph, literal.node(), links) {
                        return Ok(self.trail.last().copied());
                    }
                    if self.length(literal) < limit || level > Level::Dynamic {
                        short = self.trail.len();
                    }
                }
            }
            if level <= Level::Dynamic {
                return Ok(None);
            }
            for lemma in find_lemmas(graph, self, level, meter)? {
                self.adopt(graph, lemma, meter)?;
            }
            if self.trail[head..]
                .iter()
                .all(|&new| self.length(new) > limit)
            {
                return Ok(None);
            }
            short = self.trail.len();
        }
    }

    /// Counts a false `node` out of its groups, and makes each last member true. It stops at a
    /// false one.
    #[inline]
    fn promote(
        &mut self,
        graph: &ImplicationGraph,
        node: Node,
        links: Links,
        limit: Length,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        for &group in links.strong(graph, node) {
            let tally = &mut self.tallies[group as usize];
            tally.count -= 1;
            tally.xor ^= node;
            let (is_last, last) = (tally.count == 1, Literal::on(tally.xor));
            if !self.is_new(is_last, last, Literal::off(node)) {
                continue;
            }
            let length = self.length(Literal::off(node)).min(LONGEST - 1) + 1;
            self.add(last, Why::Last(group), length);
            if graph.tallies[group as usize].count > 2 {
                let mut longest = 0;
                self.parents(graph, last, |parent| {
                    longest = longest.max(self.length(parent))
                });
                self.lengths[last.index()] = longest.min(LONGEST - 1) + 1;
                // Past the limit it does not matter by how much.
                if longest < limit {
                    self.measure(graph, last, meter)?;
                }
            }
            if self.holds(!last) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn adopt(
        &mut self,
        graph: &ImplicationGraph,
        lemma: Lemma,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let why = Why::Lemma(self.lemmas.len() as u32);
        let removals = lemma.removals.clone();
        self.lemmas.push(lemma);
        for literal in removals.into_iter().map(Literal::off) {
            if !self.holds(literal) {
                self.add(literal, why, 1);
                self.measure(graph, literal, meter)?;
            }
        }
        Ok(())
    }

    /// Sets the length of a fact with several parents, whose proofs may overlap.
    fn measure(
        &mut self,
        graph: &ImplicationGraph,
        literal: Literal,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut length = self.ancestors(graph, &[literal]).len();
        meter.spend(length as u64 / 32, || None)?;
        if !self.lemmas.is_empty() {
            for ancestor in &self.ancestors[..length] {
                if let Why::Lemma(lemma) = self.whys[ancestor.index()] {
                    length += usize::from(self.lemmas[lemma as usize].length);
                }
            }
        }
        self.lengths[literal.index()] = length.min(LONGEST.into()) as Length;
        Ok(())
    }

    /// Visits the facts that `literal` follows from.
    #[inline]
    pub(super) fn parents(
        &self,
        graph: &ImplicationGraph,
        literal: Literal,
        mut visit: impl FnMut(Literal),
    ) {
        match self.whys[literal.index()] {
            Why::Assumed => {}
            Why::Conflict(node) => visit(Literal::on(node)),
            Why::Last(group) => (graph.members(group).iter())
                .filter(|&&node| node != literal.node())
                .for_each(|&node| visit(Literal::off(node))),
            Why::Lemma(lemma) => (self.lemmas[lemma as usize].parents.iter())
                .for_each(|&node| visit(Literal::off(node))),
        }
    }

    /// The distinct `ends`, and all that they rest on.
    pub(super) fn ancestors(&mut self, graph: &ImplicationGraph, ends: &[Literal]) -> &[Literal] {
        self.walk += 1;
        let mut met = core::mem::take(&mut self.met);
        let mut ancestors = core::mem::take(&mut self.ancestors);
        let mut count = 0;
        let mut meet = |ancestors: &mut [Literal], literal: Literal| {
            ancestors[count] = literal;
            count +=
                usize::from(core::mem::replace(&mut met[literal.index()], self.walk) != self.walk);
            count
        };
        let (mut head, mut tail) = (0, 0);
        ends.iter()
            .for_each(|&end| tail = meet(&mut ancestors, end));
        while head < tail {
            let literal = ancestors[head];
            head += 1;
            match self.whys[literal.index()] {
                // All members, but the one that is true stands for itself, which has been met.
                Why::Last(group) => {
                    for &node in graph.members(group) {
                        let parent = select_unpredictable(
                            node == literal.node(),
                            literal,
                            Literal::off(node),
                        );
                        tail = meet(&mut ancestors, parent);
                    }
                }
                _ => self.parents(graph, literal, |parent| tail = meet(&mut ancestors, parent)),
            }
        }
        (self.met, self.ancestors) = (met, ancestors);
        &self.ancestors[..tail]
    }
}
