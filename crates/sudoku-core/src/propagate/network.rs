//! A layout and its rules, compiled once for any givens.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use backtrack::Stopped;

use super::Constraint;
use super::constraint::Kind;
use super::domains::Place;
use super::lower::{Lowering, places};
use super::peers::Peers;
use super::{distinct, leftover};
use crate::{Layout, Puzzle};

/// The words of a set of constraints that every cell keeps in full.
pub(super) const NEAR_WORDS: usize = 4;

/// The constraints of a puzzle, and for each cell those that watch it.
pub(crate) struct Network {
    pub(super) peers: Peers,
    /// Each cell's peers.
    pub(super) peer_lists: Vec<Vec<Place>>,
    /// The cheapest first, which is the order in which they run.
    pub(super) constraints: Vec<Constraint>,
    /// The constraints after so many follow from those before, and may be passed over.
    pub(super) stated: usize,
    pub(super) costs: Vec<usize>,
    /// For each cell, the set of those among the first constraints that watch it. Few puzzles have
    /// more constraints than this holds, and a fixed width makes waking them one instruction.
    pub(super) watchers: Vec<[u64; NEAR_WORDS]>,
    /// For each cell, the further words of that set with their indices, unless they are empty.
    pub(super) far_watchers: Vec<Vec<(usize, u64)>>,
}

impl Network {
    /// Compiles the layout and the rules of `puzzle`. Its givens and marks play no part.
    /// `look` is called for each rule, and may stop the work.
    pub(crate) fn new(
        puzzle: &Puzzle,
        look: &mut dyn FnMut() -> Result<(), Stopped>,
    ) -> Result<Self, Stopped> {
        let (side, layout) = (puzzle.side(), puzzle.layout());
        let groups = Vec::from_iter(puzzle.distinct_groups().map(|cells| places(&cells, side)));
        let peers = Peers::new(side * side, &groups);
        let mut lowering = Lowering::new(puzzle, &peers);
        (puzzle.rules()).try_for_each(|rule| look().map(|()| lowering.rule(rule)))?;
        for rule in puzzle.shared_rules() {
            let mut cells = rule.cells(layout);
            cells.retain(|&cell| layout.contains(cell));
            lowering.add(&cells, Kind::Custom(rule));
        }
        let stated = lowering.constraints.len();
        for (terms, total) in leftover::sums(puzzle) {
            lowering.sum(terms.into_iter(), total);
        }
        let mut constraints = lowering.constraints;
        let mut derived = constraints.split_off(stated);
        // A cage's combinations already see to it that its cells have enough digits.
        let cages: BTreeSet<_> = (constraints.iter())
            .filter(|constraint| matches!(constraint.kind, Kind::Cage(_)))
            .map(|cage| cage.places.clone())
            .collect();
        let is_classic = *layout == Layout::CLASSIC;
        for places in groups {
            let kind = match places.len() {
                cells if cells > side => Kind::Impossible,
                9 if is_classic && distinct::is_classic_house(&places) => continue,
                cells if cells == side => Kind::House,
                0..=2 => continue,
                _ if cages.contains(&places) => continue,
                _ => Kind::Distinct,
            };
            constraints.push(Constraint { places, kind });
        }
        if is_classic {
            let (places, kind) = ((0..81).collect(), Kind::Classic);
            constraints.push(Constraint { places, kind });
        }
        constraints.sort_by_key(|constraint| constraint.cost(side));
        derived.sort_by_key(|constraint| constraint.cost(side));
        let stated = constraints.len();
        constraints.append(&mut derived);
        look().map(|()| Self::wire(side, peers, constraints, stated))
    }

    fn wire(side: usize, peers: Peers, constraints: Vec<Constraint>, stated: usize) -> Self {
        let mut watchers = vec![[0; NEAR_WORDS]; side * side];
        let mut far_watchers = vec![Vec::<(usize, u64)>::new(); side * side];
        for (index, constraint) in constraints.iter().enumerate() {
            let (word, bit) = (index / 64, 1 << (index % 64));
            for &place in &constraint.places {
                let list = &mut far_watchers[usize::from(place)];
                match list.last_mut() {
                    _ if word < NEAR_WORDS => watchers[usize::from(place)][word] |= bit,
                    Some(last) if last.0 == word => last.1 |= bit,
                    _ => list.push((word, bit)),
                }
            }
        }
        let list = |place| {
            let mut list = Vec::with_capacity(3 * side);
            peers.of(place).for_each(|peer| list.push(peer));
            list
        };
        Self {
            peer_lists: (0..(side * side) as Place).map(list).collect(),
            costs: constraints.iter().map(|one| 4 + one.cost(side)).collect(),
            peers,
            stated,
            constraints,
            watchers,
            far_watchers,
        }
    }

    /// The number of cells.
    pub(crate) fn cells(&self) -> usize {
        self.watchers.len()
    }

    /// Whether most cells are in a cage or another sum.
    pub(crate) fn is_mostly_sums(&self) -> bool {
        let sums = (self.constraints[..self.stated].iter())
            .filter(|constraint| matches!(constraint.kind, Kind::Cage(_) | Kind::Sum(_)));
        4 * sums.map(|sum| sum.places.len()).sum::<usize>() > 3 * self.cells()
    }

    /// The cells to blame when the constraint with this index fails.
    pub(crate) fn scope(&self, constraint: usize) -> &[Place] {
        let constraint = &self.constraints[constraint];
        match constraint.kind {
            Kind::Classic => &[],
            _ => &constraint.places,
        }
    }
}
