//! Constraints that a learning search does better to have as clauses, over variables of its own.
//!
//! Each added variable says something that many conflicts have in common, such as "this group holds a 4".
//! A clause can then name that one fact in place of all the ways in which it comes about.

use alloc::vec::Vec;

use super::clauses::Literal;
use crate::constraint::bits::{Bits, low_bits, ones};

use crate::constraint::domains::Id;
use crate::constraint::lists::Lists;
use crate::constraint::network::Network;
use crate::constraint::peers::Peers;
use crate::constraint::propagators::{Filter, Kind, Sets};

/// No more is encoded once there are so many variables or literals.
const MOST_VARIABLES: usize = 1 << 15;
const MOST_LITERALS: usize = 1 << 18;

/// A network for a learning search.
pub(super) struct Encoding {
    /// The values of the network's variables, and then those of the added ones.
    pub(super) sets: Vec<Bits>,
    /// The stated filters that have not become clauses.
    pub(super) filters: Vec<Filter>,
    pub(super) clauses: Lists<Literal>,
}

fn takes(var: Id, bit: usize) -> Literal {
    Literal {
        var,
        values: 1 << bit,
    }
}

impl Encoding {
    pub(super) fn new(network: &Network, sets: Vec<Bits>) -> Self {
        let mut encoding = Self {
            sets,
            filters: Vec::new(),
            clauses: Lists::new(),
        };
        for filter in &network.stated {
            match &filter.kind {
                Kind::Sets(list, _) if list.len() <= 64 && encoding.has_room() => {
                    encoding.one_of(&filter.vars, list, &network.variables.context.peers);
                }
                _ => encoding.filters.push(filter.clone()),
            }
        }
        encoding
    }

    fn has_room(&self) -> bool {
        self.sets.len() < MOST_VARIABLES && self.clauses.items() < MOST_LITERALS
    }

    fn variable(&mut self, values: Bits) -> Id {
        self.sets.push(values);
        (self.sets.len() - 1) as Id
    }

    /// Those of `vars` that may take a value.
    fn places(&self, vars: impl Iterator<Item = Id>, bit: usize) -> Vec<Id> {
        vars.filter(|&var| self.sets[usize::from(var)] >> bit & 1 != 0)
            .collect()
    }

    /// The literal holds just when one of `places` takes the value.
    fn define(&mut self, holds: Literal, places: &[Id], bit: usize) {
        (places.iter()).for_each(|&var| self.clauses.push([holds, !takes(var, bit)]));
        self.clauses
            .push(places.iter().map(|&var| takes(var, bit)).chain([!holds]));
    }

    /// A variable chooses which of the sets a group takes.
    fn one_of(&mut self, vars: &[Id], list: &Sets, peers: &Peers) {
        if list.len() == 0 {
            return self.clauses.push([]);
        }
        let (choice, outside) = (self.variable(low_bits(list.len())), peers.shared(vars));
        let values = vars
            .iter()
            .fold(0, |all, &var| all | self.sets[usize::from(var)]);
        for bit in ones((0..list.len()).fold(values, |all, at| all | list.get(at))) {
            let values = (0..list.len()).fold(0, |all, at| all | (list.get(at) >> bit & 1) << at);
            let holds = takes(self.variable(0b11), 1);
            self.clauses.push([
                !holds,
                Literal {
                    var: choice,
                    values,
                },
            ]);
            self.clauses.push([
                holds,
                !Literal {
                    var: choice,
                    values,
                },
            ]);
            self.define(holds, &self.places(vars.iter().copied(), bit), bit);
            for var in self.places(outside.iter().copied(), bit) {
                self.clauses.push([!holds, !takes(var, bit)]);
            }
        }
    }
}
