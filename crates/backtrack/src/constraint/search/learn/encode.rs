//! Constraints that a learning search does better to have as clauses, some over variables of its own.
//!
//! Each added variable says something that many conflicts have in common, such as "this group holds a 4".
//! A clause can then name that one fact in place of all the ways in which it comes about.

use alloc::vec::Vec;

use super::literal::{Candidates, Literal};
use crate::constraint::bits::{Bits, low_bits, ones};
use crate::constraint::domains::Id;
use crate::constraint::lists::Lists;
use crate::constraint::network::Network;
use crate::constraint::peers::Peers;
use crate::constraint::propagators::{Filter, Kind, Relation, Sets};

/// No more is encoded once there are so many variables or literals.
const MOST_VARIABLES: usize = 1 << 15;
const MOST_LITERALS: usize = 1 << 18;

/// A network for a learning search.
pub(super) struct Encoding {
    /// Those of the network's variables, and then those of the added ones.
    pub(super) candidates: Candidates,
    /// The stated filters that have not become clauses.
    pub(super) filters: Vec<Filter>,
    pub(super) clauses: Lists<Literal>,
}

impl Encoding {
    pub(super) fn new(network: &Network, sets: &[Bits]) -> Self {
        let mut encoding = Self {
            candidates: Candidates::new(sets),
            filters: Vec::new(),
            clauses: Lists::new(),
        };
        for filter in &network.stated {
            let has_room = encoding.candidates.sets.len() < MOST_VARIABLES
                && encoding.clauses.items() < MOST_LITERALS;
            match &filter.kind {
                Kind::Sets(list, _) if has_room && list.len() <= 64 => {
                    encoding.one_of(&filter.vars, list, &network.variables.context.peers);
                }
                Kind::Pair(relation) if has_room => encoding.pair(&filter.vars, relation),
                _ => encoding.filters.push(filter.clone()),
            }
        }
        encoding
    }

    fn set(&self, var: Id) -> Bits {
        self.candidates.sets[usize::from(var)]
    }

    /// One of these variables takes one of the values beside it.
    fn clause(&mut self, parts: &[(Id, Bits)]) {
        let mut clause = Vec::new();
        for &(var, values) in parts {
            self.candidates.write(var, values, &mut clause);
        }
        self.clauses.push(clause);
    }

    /// Each value of either variable needs one of those that go with it.
    fn pair(&mut self, vars: &[Id], relation: &Relation) {
        for side in 0..2 {
            for value in ones(self.set(vars[side])).map(|bit| 1 << bit) {
                let partners = relation.supports(value, side);
                self.clause(&[(vars[side], !value), (vars[1 - side], partners)]);
            }
        }
    }

    /// A variable chooses which of the sets a group takes.
    fn one_of(&mut self, vars: &[Id], list: &Sets, peers: &Peers) {
        if list.len() == 0 {
            return self.clause(&[]);
        }
        let (choice, outside) = (
            self.candidates.add(low_bits(list.len())),
            peers.shared(vars),
        );
        let values = vars.iter().fold(0, |all, &var| all | self.set(var));
        for bit in ones((0..list.len()).fold(values, |all, at| all | list.get(at))) {
            let with = (0..list.len()).fold(0, |all, at| all | (list.get(at) >> bit & 1) << at);
            let (value, held) = (1 << bit, self.candidates.add(0b11));
            let (lacks, holds) = ((held, 0b01), (held, 0b10));
            self.clause(&[lacks, (choice, with)]);
            self.clause(&[holds, (choice, !with)]);
            self.clause(&Vec::from_iter(
                vars.iter().map(|&var| (var, value)).chain([lacks]),
            ));
            for (vars, unless) in [(vars, holds), (&outside, lacks)] {
                for &var in vars {
                    if self.set(var) & value != 0 {
                        self.clause(&[unless, (var, !value)]);
                    }
                }
            }
        }
    }
}
