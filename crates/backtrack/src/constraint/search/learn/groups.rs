//! All different, in a form that knows the reason for each strike.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

use super::trail::{Conflict, Reason, Trail};
use crate::constraint::bits::{Bits, first, is_single, ones};
use crate::constraint::derive::Group;
use crate::constraint::domains::Id;
use crate::constraint::lists::Lists;

/// A variable's position in a group.
#[derive(Clone, Copy, Debug)]
struct Membership {
    /// The group's first slot, which is also where its variables start among the members.
    base: u32,
    position: u8,
    is_house: bool,
}

/// Several variables that a house shares with another group.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    /// The first slots of the house and of the other group.
    bases: [u32; 2],
    /// In each of the two, the positions that are not shared.
    apart: [u64; 2],
}

/// For each group and value, the places that the value has left. A slot is a group and a bit:
/// `group << shift | bit`.
#[derive(Debug)]
pub(super) struct Groups {
    shift: u32,
    members: Vec<Id>,
    /// For each slot, a bit for each position. It heeds the changes that have been followed.
    places: Vec<u64>,
    /// The same at the start.
    first_places: Vec<u64>,
    memberships: Lists<Membership>,
    crossings: Vec<[Crossing; 2]>,
    /// For each variable, its peers in groups of two.
    partners: Lists<Id>,
    /// The changes on the trail that have been followed.
    pub(super) followed: usize,
    /// Those after which it has looked for locked values too.
    pub(super) followed_up: usize,
}

/// For each member of a house, by its slot, the first two crossings that it is in.
fn crossings(groups: &[Group], memberships: &Lists<Membership>, shift: u32) -> Vec<[Crossing; 2]> {
    let none = Crossing {
        bases: [0; 2],
        apart: [!0; 2],
    };
    let (mut all, mut apart) = (
        vec![[none; 2]; groups.len() << shift],
        vec![[!0_u64; 2]; groups.len()],
    );
    for (at, house) in groups.iter().enumerate().filter(|one| one.1.is_house()) {
        let base = at << shift;
        let each = |visit: &mut dyn FnMut(usize, &Membership, usize)| {
            for (position, &var) in house.vars.iter().enumerate() {
                for other in memberships[usize::from(var)]
                    .iter()
                    .filter(|other| other.base as usize != base)
                {
                    visit(position, other, (other.base >> shift) as usize);
                }
            }
        };
        each(&mut |_, _, group| apart[group] = [!0; 2]);
        each(&mut |position, other, group| {
            apart[group] = [
                apart[group][0] & !(1 << position),
                apart[group][1] & !(1 << other.position),
            ];
        });
        each(&mut |position, other, group| {
            let free = all[base + position]
                .iter_mut()
                .find(|own| own.apart[0] == !0);
            if let Some(free) = free.filter(|_| !is_single(!apart[group][0])) {
                *free = Crossing {
                    bases: [base as u32, other.base],
                    apart: apart[group],
                };
            }
        });
    }
    all
}

impl Groups {
    /// Also says whether a group has fewer values than variables, in which case it is left out.
    pub(super) fn new(groups: &[Group], sets: &[Bits]) -> (Self, bool) {
        let groups = groups
            .iter()
            .map(|group| Group::new(group.vars.clone(), sets));
        let (pairs, mut groups): (Vec<_>, Vec<_>) = groups.partition(|group| group.vars.len() == 2);
        let count = groups.len();
        groups.retain(|group| group.vars.len() <= group.values.count_ones() as usize);
        let is_short = groups.len() < count;
        let width = 64 - sets.iter().fold(1, |all, set| all | set).leading_zeros();
        let shift = width.next_power_of_two().ilog2();
        let (mut members, mut places) = (
            vec![0; groups.len() << shift],
            vec![0; groups.len() << shift],
        );
        let mut memberships = Vec::new();
        for (base, group) in (0..).step_by(1 << shift).zip(&groups) {
            for (position, &var) in group.vars.iter().enumerate() {
                members[base + position] = var;
                ones(sets[usize::from(var)]).for_each(|bit| places[base + bit] |= 1 << position);
                let own = Membership {
                    base: base as u32,
                    position: position as u8,
                    is_house: group.is_house(),
                };
                memberships.push((usize::from(var), own));
            }
        }
        let partners = (pairs.iter()).flat_map(|pair| {
            [0, 1].map(|side| (usize::from(pair.vars[side]), pair.vars[1 - side]))
        });
        let memberships = Lists::grouped(sets.len(), memberships.into_iter());
        let groups = Self {
            crossings: crossings(&groups, &memberships, shift),
            shift,
            members,
            first_places: places.clone(),
            places,
            memberships,
            partners: Lists::grouped(sets.len(), partners),
            followed: 0,
            followed_up: 0,
        };
        (groups, is_short)
    }

    /// The value of a slot, and the variables of its group that had it at the start.
    #[inline(always)]
    pub(super) fn slot(&self, slot: u32) -> (Bits, impl Iterator<Item = Id>) {
        let base = (slot >> self.shift << self.shift) as usize;
        let members = ones(self.first_places[slot as usize]).map(move |at| self.members[base + at]);
        (1 << (slot as usize - base), members)
    }

    /// The variables of a house that had a value at the start, and are not in a crossing.
    #[inline(always)]
    pub(super) fn apart(&self, crossing: u32, value: Bits) -> impl Iterator<Item = Id> {
        let Crossing { bases, apart } = self.crossings.as_flattened()[crossing as usize];
        let base = bases[0] as usize;
        ones(self.first_places[base + first(value)] & apart[0])
            .map(move |at| self.members[base + at])
    }

    /// If all the places `left` to a value in a house are in one crossing, the rest of the other group loses it.
    #[inline(always)]
    fn lock(&self, base: usize, bit: usize, left: u64, trail: &mut Trail) -> Result<(), Conflict> {
        let member = base + first(left);
        for (side, Crossing { bases, apart }) in self.crossings[member].iter().enumerate() {
            let other = bases[1] as usize;
            let losers =
                select_unpredictable(left & apart[0] == 0, self.places[other + bit] & apart[1], 0);
            for at in ones(losers) {
                trail.keep(
                    self.members[other + at],
                    !(1 << bit),
                    Reason::Crossing((2 * member + side) as u32),
                )?;
            }
        }
        Ok(())
    }

    /// Places each value that has one place in a house from the start.
    pub(super) fn place_hidden(&self, trail: &mut Trail) -> Result<(), Conflict> {
        for var in 0..trail.root.len() {
            for own in self.memberships[var].iter().filter(|own| own.is_house) {
                for slot in ones(trail.root[var]).map(|bit| own.base + bit as u32) {
                    if is_single(self.places[slot as usize]) {
                        trail.keep(var as Id, self.slot(slot).0, Reason::House(slot))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Follows the next change on the trail.
    #[inline(always)]
    pub(super) fn follow(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let (change, removed) = (
            trail.domains.trail[self.followed],
            trail.notes[self.followed].removed,
        );
        self.followed += 1;
        let memberships = &self.memberships[usize::from(change.var)];
        // All the places are brought up to date even after a conflict, so that they can be put back.
        let mut outcome = Ok(());
        for bit in ones(removed) {
            for own in memberships {
                let slot = own.base as usize + bit;
                let left = self.places[slot] ^ 1 << own.position;
                self.places[slot] = left;
                if is_single(left) && own.is_house && left != 0 && outcome.is_ok() {
                    let var = self.members[own.base as usize + first(left)];
                    outcome = trail.keep(var, 1 << bit, Reason::House(slot as u32));
                }
            }
        }
        outcome?;
        if change.fixed {
            let (value, reason) = (trail.get(change.var), Reason::Peer(change.var));
            for own in memberships {
                let base = own.base as usize;
                for at in ones(self.places[base + first(value)] & !(1 << own.position)) {
                    trail.keep(self.members[base + at], !value, reason)?;
                }
            }
            for &partner in &self.partners[usize::from(change.var)] {
                trail.keep(partner, !value, reason)?;
            }
        }
        Ok(())
    }

    /// Looks for locked values after the next change that has been followed.
    #[inline(always)]
    pub(super) fn follow_up(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let (var, removed) = (
            trail.var(self.followed_up),
            trail.notes[self.followed_up].removed,
        );
        self.followed_up += 1;
        for bit in ones(removed) {
            for own in &self.memberships[usize::from(var)] {
                let left = self.places[own.base as usize + bit];
                if !is_single(left) {
                    self.lock(own.base as usize, bit, left, trail)?;
                }
            }
        }
        Ok(())
    }

    /// Takes back the changes from a position on, while they are still on the trail.
    #[inline(always)]
    pub(super) fn back_to(&mut self, trail: &Trail, length: usize) {
        for position in length..self.followed {
            let memberships = &self.memberships[usize::from(trail.var(position))];
            for bit in ones(trail.notes[position].removed) {
                for own in memberships {
                    self.places[own.base as usize + bit] |= 1 << own.position;
                }
            }
        }
        self.followed = self.followed.min(length);
        self.followed_up = self.followed_up.min(length);
    }
}
