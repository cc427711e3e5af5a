//! Variables and all-different groups in one form, that of exact cover.
//!
//! An item is a list of up to 64 candidates of which at most one is taken: the values of a variable, or the
//! places of a value in a group. A variable's item is required, which means that one must be. So are those
//! of a house.

use alloc::{vec, vec::Vec};

use super::literal::{Candidate, Candidates, PADDING};
use crate::constraint::bits::{low_bits, ones};
use crate::constraint::derive::Group;
use crate::constraint::domains::Id;
use crate::constraint::lists::Lists;

/// The number of an item. The first has no members and is not required.
pub(super) type Item = u32;

/// Members are kept in blocks, and most items fit in one. The end of a loop over them is then easy to predict.
const BLOCK: usize = 8;

/// The items of a candidate that are kept where they are quickest to reach.
const NEAR: usize = 4;

/// A candidate's place in an item.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Membership(u32);

impl Membership {
    #[inline(always)]
    pub(super) fn item(self) -> usize {
        self.0 as usize / 64
    }

    #[inline(always)]
    pub(super) fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

#[derive(Debug)]
pub(super) struct Items {
    pub(super) members: Lists<[Candidate; BLOCK]>,
    pub(super) is_required: Vec<bool>,
    /// For each candidate, its first memberships, filled up with those of the first item.
    pub(super) near: Vec<[Membership; NEAR]>,
    /// For each candidate, the others. It is `None` if no candidate has any.
    far: Option<Lists<Membership>>,
}

impl Items {
    /// Also gives the members of each item, a bit for each.
    pub(super) fn new(candidates: &Candidates, groups: &[Group]) -> (Self, Vec<u64>) {
        let (mut members, mut is_required, mut sets) = (Lists::new(), Vec::new(), Vec::new());
        let (mut near, mut far) = (vec![[Membership(0); NEAR]; candidates.len()], Vec::new());
        let mut add = |list: &[Candidate], required: bool| {
            for (own, &member) in (64 * sets.len() as u32..).zip(list) {
                match near[member as usize].iter_mut().find(|free| free.0 == 0) {
                    Some(free) => *free = Membership(own),
                    None => far.push((member as usize, Membership(own))),
                }
            }
            let pad = |own: &[_]| core::array::from_fn(|at| *own.get(at).unwrap_or(&PADDING));
            members.push(list.chunks(BLOCK).map(pad));
            is_required.push(required);
            sets.push(low_bits(list.len()));
        };
        add(&[], false);
        let mut list = Vec::new();
        for var in 0..candidates.sets.len() {
            list.clear();
            list.extend(candidates.of(var as Id, !0));
            add(&list, true);
        }
        for group in groups {
            let group = Group::new(group.vars.clone(), &candidates.sets);
            if group.vars.len() > group.values.count_ones() as usize {
                // It has too few values, and an item that cannot be met says so.
                add(&[], true);
                continue;
            }
            for bit in ones(group.values) {
                list.clear();
                (group.vars.iter()).for_each(|&var| list.extend(candidates.of(var, 1 << bit)));
                if list.len() > 1 || group.is_house() {
                    add(&list, group.is_house());
                }
            }
        }
        let far = (!far.is_empty()).then(|| Lists::grouped(near.len(), far.into_iter()));
        let items = Self {
            members,
            is_required,
            near,
            far,
        };
        (items, sets)
    }

    /// The members of an item, with some padding.
    #[inline(always)]
    pub(super) fn padded(&self, item: usize) -> &[Candidate] {
        self.members[item].as_flattened()
    }

    #[inline(always)]
    pub(super) fn far(&self, candidate: Candidate) -> &[Membership] {
        self.far
            .as_ref()
            .map_or(&[], |far| &far[candidate as usize])
    }

    /// Visits all the memberships of a candidate.
    #[inline(always)]
    pub(super) fn each(&self, candidate: Candidate, mut visit: impl FnMut(Membership)) {
        self.near[candidate as usize]
            .into_iter()
            .for_each(&mut visit);
        self.far(candidate).iter().copied().for_each(visit);
    }
}
