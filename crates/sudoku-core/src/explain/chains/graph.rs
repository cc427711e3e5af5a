//! The board as chains see it: numbered candidates, and groups of which exactly one is true.
//!
//! A cell's candidates are a group, and so are a digit's places in a house. Nothing after this
//! file knows a size or a layout, and memory grows only as the candidates do.

use alloc::{vec, vec::Vec};
use core::ops::Not;

use backtrack::{Meter, Stopped};

use crate::explain::logic::grid::ones;
use crate::explain::state::{Geometry, State};
use crate::explain::{Fact, Premise, Step};
use crate::{Candidates, Cell, Digit, House};

/// A candidate's number. They run by cell, then by digit.
pub(super) type Node = u32;
/// A group's number. They run through cells, then houses, then pairs.
pub(super) type Group = u32;

/// A [`Fact`] about a numbered candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u32);

impl Literal {
    pub(super) fn on(node: Node) -> Self {
        Self(2 * node)
    }

    pub(super) fn off(node: Node) -> Self {
        Self(2 * node + 1)
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn node(self) -> Node {
        self.0 / 2
    }

    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 0
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// What holds a group together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cell,
    House(House),
    /// One digit in two peers that share no house. Both may be false.
    Pair,
}

/// How many of a group's members are left, and the XOR of their numbers, which names a last one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub(super) count: u32,
    pub(super) xor: Node,
}

/// Lists of numbers, end to end.
#[derive(Debug)]
struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        let items = Vec::with_capacity(items);
        Self { starts, items }
    }

    #[inline]
    fn get(&self, list: u32) -> &[u32] {
        let ends = &self.starts[list as usize..list as usize + 2];
        &self.items[ends[0] as usize..ends[1] as usize]
    }
}

#[derive(Debug)]
pub(super) struct ImplicationGraph {
    candidates: Vec<(Cell, Digit)>,
    kinds: Vec<Kind>,
    members: Lists,
    /// By node: its cell, its box, its lines, then the rest.
    groups: Lists,
    /// By group. A pair counts as too large ever to have a last member.
    pub(super) tallies: Vec<Tally>,
}

/// For a graph cut from another, the numbers that its nodes and groups had there.
pub(super) struct Origins {
    pub(super) nodes: Vec<Node>,
    pub(super) groups: Vec<Group>,
}

impl ImplicationGraph {
    pub(super) fn new(
        geometry: &Geometry,
        state: &State,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let side = geometry.side;
        let blanks = state.blanks();
        let count = blanks
            .iter()
            .map(|&cell| state.candidates[cell].len())
            .sum();
        let mut graph = Self::with_capacity(count, 4 * blanks.len());
        let mut nodes = vec![0; side * side * side];
        for &cell in &blanks {
            let name = geometry.cell(cell);
            for digit in state.candidates[cell] {
                nodes[digit.index() * side * side + cell] = graph.len();
                graph.members.items.push(graph.len());
                graph.candidates.push((name, digit));
            }
            graph.close(Kind::Cell, 1);
        }
        let (lines, others) = geometry.houses.split_at(2 * side);
        let mut places = vec![0_u64; side];
        for (house, cells) in others.iter().chain(lines) {
            meter.spend(side as u64 / 8, || None)?;
            let mut missing = Candidates::up_to(side);
            places.fill(0);
            for (n, &cell) in cells.iter().enumerate() {
                if let Some(digit) = Digit::new(state.values[cell]) {
                    missing.remove(digit);
                }
                for digit in state.candidates[cell] {
                    places[digit.index()] |= 1 << n;
                }
            }
            for digit in missing.iter().map(Digit::index) {
                let nodes = &nodes[digit * side * side..];
                for n in ones(places[digit]) {
                    graph.members.items.push(nodes[cells[n]]);
                }
                graph.close(Kind::House(*house), 2);
            }
        }
        for &cell in &blanks {
            for peer in geometry.loose_peers(cell) {
                if peer < cell || !state.is_blank(peer) {
                    continue;
                }
                meter.tick()?;
                for digit in state.candidates[cell] & state.candidates[peer] {
                    let pair = [cell, peer].map(|at| nodes[digit.index() * side * side + at]);
                    graph.members.items.extend(pair);
                    graph.close(Kind::Pair, 2);
                }
            }
        }
        Ok(graph.indexed())
    }

    /// The graph of the nodes that are still `open`. No group may have a true member among the others
    /// and an open one too.
    pub(super) fn cut(&self, open: impl Fn(Node) -> bool) -> (Self, Origins) {
        let nodes: Vec<_> = self.nodes().filter(|&node| open(node)).collect();
        let mut graph = Self::with_capacity(nodes.len(), self.kinds.len());
        let mut numbers = vec![None; self.candidates.len()];
        for &node in &nodes {
            numbers[node as usize] = Some(graph.len());
            graph.candidates.push(self.candidate(node));
        }
        let mut groups = Vec::with_capacity(self.kinds.len());
        for group in self.all_groups() {
            let members = self.members(group).iter();
            (graph.members.items).extend(members.filter_map(|&node| numbers[node as usize]));
            let kind = self.kind(group);
            if graph.close(kind, if kind == Kind::Cell { 1 } else { 2 }) {
                groups.push(group);
            }
        }
        (graph.indexed(), Origins { nodes, groups })
    }

    fn with_capacity(nodes: usize, groups: usize) -> Self {
        Self {
            candidates: Vec::with_capacity(nodes),
            kinds: Vec::with_capacity(groups),
            members: Lists::with_capacity(groups, 4 * nodes),
            groups: Lists::with_capacity(nodes, 0),
            tallies: Vec::with_capacity(groups),
        }
    }

    /// Makes a group of the members added since the last one, if there are at least `fewest`.
    fn close(&mut self, kind: Kind, fewest: usize) -> bool {
        let start = self.members.starts[self.kinds.len()] as usize;
        let members = &self.members.items[start..];
        if members.len() < fewest {
            self.members.items.truncate(start);
            return false;
        }
        self.tallies.push(Tally {
            count: match kind {
                Kind::Pair => u32::MAX,
                _ => members.len() as u32,
            },
            xor: members.iter().fold(0, |xor, node| xor ^ node),
        });
        self.kinds.push(kind);
        self.members.starts.push(self.members.items.len() as u32);
        true
    }

    /// Lists each node's groups, by a counting sort.
    fn indexed(mut self) -> Self {
        let mut starts = vec![0; self.candidates.len() + 1];
        (self.members.items.iter()).for_each(|&node| starts[node as usize] += 1);
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut items = vec![0; self.members.items.len()];
        for group in self.all_groups().rev() {
            for &node in self.members(group) {
                starts[node as usize] -= 1;
                items[starts[node as usize] as usize] = group;
            }
        }
        self.groups = Lists { starts, items };
        self
    }

    pub(super) fn len(&self) -> u32 {
        self.candidates.len() as u32
    }

    pub(super) fn literals(&self) -> usize {
        2 * self.candidates.len()
    }

    pub(super) fn nodes(&self) -> core::ops::Range<Node> {
        0..self.len()
    }

    pub(super) fn all_groups(&self) -> core::ops::Range<Group> {
        0..self.kinds.len() as Group
    }

    #[inline]
    pub(super) fn members(&self, group: Group) -> &[Node] {
        self.members.get(group)
    }

    #[inline]
    pub(super) fn groups(&self, node: Node) -> &[Group] {
        self.groups.get(node)
    }

    pub(super) fn kind(&self, group: Group) -> Kind {
        self.kinds[group as usize]
    }

    /// The group of the node's cell.
    pub(super) fn cell(&self, node: Node) -> Group {
        self.groups(node)[0]
    }

    /// The node that is true if `node` is false, when `group` has only those two.
    pub(super) fn partner(&self, group: Group, node: Node) -> Option<Node> {
        let tally = self.tallies[group as usize];
        (tally.count == 2).then_some(tally.xor ^ node)
    }

    /// The other nodes with the same digit in a peer, some of them twice.
    pub(super) fn peers(&self, node: Node) -> impl Iterator<Item = Node> {
        (self.groups(node)[1..].iter())
            .flat_map(|&group| self.members(group))
            .copied()
            .filter(move |&peer| peer != node)
    }

    pub(super) fn candidate(&self, node: Node) -> (Cell, Digit) {
        self.candidates[node as usize]
    }

    pub(super) fn fact(&self, literal: Literal) -> Fact {
        let (cell, digit) = self.candidate(literal.node());
        if literal.is_on() {
            Fact::Is(cell, digit)
        } else {
            Fact::IsNot(cell, digit)
        }
    }

    /// Rests `step` on one member of a cell's or a house's group being true. Only those that are
    /// `left` can be.
    pub(super) fn rest_on(&self, step: &mut Step, group: Group, left: &dyn Fn(Node) -> bool) {
        let members = self.members(group);
        let (cell, digit) = self.candidate(members[0]);
        if let Kind::House(house) = self.kind(group) {
            let places = members.iter().filter(|&&node| left(node));
            step.rest_on_link(house, digit, places.map(|&n| self.candidate(n).0).collect());
        } else {
            step.premises.push(Premise::Cell(cell));
        }
    }
}
