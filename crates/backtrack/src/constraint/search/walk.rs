//! Local search for a model that only keeps values apart: gives every variable a value, then repairs the
//! faults one variable at a time.
//!
//! Each step takes a fault at random and finds the change of one variable that mends it at the least cost
//! in repeated values. A change for the worse is made only now and then, as in annealing, and a variable
//! that has just changed is left alone, as in tabu search. This fills a large, loose model quickly, where
//! a tree search finds out about an early mistake far too late. It can never show that there is no
//! solution.

use alloc::{vec, vec::Vec};

use super::method::Event;
use crate::constraint::bits::{Bits, first, is_single, ones};
use crate::constraint::derive::Group;
use crate::constraint::lists::Lists;
use crate::{Meter, Rng, Stopped};

/// A variable rests for this many steps after a change.
const TABU: u64 = 3;
/// The steps that count as one node of the budget.
const STEPS_PER_NODE: u64 = 32;
/// The looks at a variable that take as long as one step.
const WORK_PER_STEP: u64 = 60;
/// A change that adds `n` repeats is made once in `2^(chill × n)` times. Loose models settle best when cold
/// and tight ones when warm, so the walk takes these in turn.
const CHILLS: [u32; 4] = [3, 2, 3, 4];
/// How long each chill lasts.
const STEPS_PER_VARIABLE: u64 = 256;

/// A value for each variable, and the faults. A slot is a group and a bit: `group << shift | bit`.
#[derive(Debug)]
pub(super) struct Walk {
    sets: Vec<Bits>,
    /// The houses come first.
    groups: Vec<Group>,
    shift: u32,
    /// For each variable, the first slot of each of its groups.
    bases: Lists<usize>,
    /// For each slot of a house, the positions in it that may take the value, a bit for each.
    places: Vec<u64>,
    /// The bit of each variable's value.
    values: Vec<usize>,
    /// For each slot, how many variables of the group have the value.
    counts: Vec<u8>,
    /// The slots of values that a house lacks, or that another group repeats.
    faults: Vec<usize>,
    /// Where each faulty slot is in `faults`.
    fault_index: Vec<u32>,
    /// For each variable, the step from which it may change again.
    free_at: Vec<u64>,
    step: u64,
    /// Whether the current values were given out as a solution.
    is_spent: bool,
    rng: Rng,
}

impl Walk {
    /// Starts from a greedy choice. No group has more than 64 variables.
    pub(super) fn new(groups: &[Group], sets: Vec<Bits>, mut rng: Rng) -> Self {
        let mut groups = Vec::from_iter(
            groups
                .iter()
                .map(|group| Group::new(group.vars.clone(), &sets)),
        );
        tiny_sort::stable::sort_by_key(&mut groups, |group| !group.is_house());
        let width = 64 - sets.iter().fold(1, |all, set| all | set).leading_zeros();
        let shift = width.next_power_of_two().ilog2();
        let members = (groups.iter().enumerate()).flat_map(|(at, group)| {
            group
                .vars
                .iter()
                .map(move |&var| (usize::from(var), at << shift))
        });
        let bases = Lists::grouped(sets.len(), members);
        let mut places = vec![0; groups.partition_point(Group::is_house) << shift];
        for (house, places) in groups.iter().zip(places.chunks_mut(1 << shift)) {
            for (position, &var) in house.vars.iter().enumerate() {
                ones(sets[usize::from(var)]).for_each(|bit| places[bit] |= 1 << position);
            }
        }
        let mut counts = vec![0_u8; groups.len() << shift];
        let choose = |(var, &set): (usize, &Bits)| {
            let repeats = |bit| {
                bases[var]
                    .iter()
                    .filter(|&base| counts[base + bit] > 0)
                    .count()
            };
            let bit = ones(set)
                .min_by_key(|&bit| (repeats(bit), rng.next_u64()))
                .unwrap_or(0);
            bases[var].iter().for_each(|base| counts[base + bit] += 1);
            bit
        };
        let values = sets.iter().enumerate().map(choose).collect();
        let mut walk = Self {
            free_at: vec![0; sets.len()],
            fault_index: vec![0; counts.len()],
            faults: Vec::new(),
            step: 0,
            is_spent: false,
            sets,
            groups,
            shift,
            bases,
            places,
            values,
            counts,
            rng,
        };
        (0..walk.counts.len()).for_each(|slot| walk.note(slot, false));
        walk
    }

    pub(super) fn work(&self) -> u64 {
        self.step * WORK_PER_STEP
    }

    /// The current values, as sets.
    pub(super) fn sets(&self) -> Vec<Bits> {
        self.values.iter().map(|bit| 1 << bit).collect()
    }

    /// Walks on until there is no fault, or its work has reached `until`. It leaves a solution again, but
    /// may come back to it.
    pub(super) fn run(&mut self, until: u64, meter: &mut Meter) -> Result<Event, Stopped> {
        let spell = STEPS_PER_VARIABLE * self.sets.len() as u64;
        while self.work() < until {
            meter.tick()?;
            if core::mem::take(&mut self.is_spent) {
                self.kick();
            }
            let chill = CHILLS[(self.step / spell % CHILLS.len() as u64) as usize];
            for _ in 0..STEPS_PER_NODE {
                let Some(&slot) = self.rng.choose(&self.faults) else {
                    self.step += self.sets.len() as u64;
                    self.is_spent = true;
                    return Ok(Event::Solution);
                };
                self.step += 1;
                if let Some((cost, var, bit)) = self.best_repair(slot)
                    && (cost <= 0 || self.rng.next_u64().trailing_zeros() >= chill * cost as u32)
                {
                    self.change(var, bit);
                }
            }
        }
        Ok(Event::Paused)
    }

    /// Changes some open variable, whatever it costs.
    fn kick(&mut self) {
        let open = Vec::from_iter((0..self.sets.len()).filter(|&var| !is_single(self.sets[var])));
        if let Some(&var) = self.rng.choose(&open) {
            let others = self.sets[var] & !(1 << self.values[var]);
            let bit = ones(others).nth(self.rng.index(others.count_ones() as usize));
            self.change(var, bit.unwrap_or(first(others)));
        }
    }

    /// The cheapest change that mends a fault. The variable that has rested longest wins a tie.
    fn best_repair(&self, slot: usize) -> Option<(i32, usize, usize)> {
        let (vars, bit) = (
            &self.groups[slot >> self.shift].vars,
            slot & ((1 << self.shift) - 1),
        );
        let is_free = |&var: &usize| self.free_at[var] <= self.step;
        let rate = |var: usize, new: usize| {
            let old = self.values[var];
            let change = |&base: &usize| {
                i32::from(self.counts[base + new] > 0) - i32::from(self.counts[base + old] > 1)
            };
            (self.bases[var].iter().map(change).sum::<i32>(), var, new)
        };
        let rank = |&(cost, var, _): &(i32, usize, usize)| {
            (i64::from(cost) << 48) + self.free_at[var] as i64
        };
        if let Some(&places) = self.places.get(slot) {
            let takers = ones(places).map(|position| usize::from(vars[position]));
            return takers
                .filter(is_free)
                .map(|var| rate(var, bit))
                .min_by_key(rank);
        }
        let holders = vars
            .iter()
            .map(|&var| usize::from(var))
            .filter(|&var| self.values[var] == bit);
        let changes =
            |var: usize| ones(self.sets[var] & !(1 << bit)).map(move |new| rate(var, new));
        holders.filter(is_free).flat_map(changes).min_by_key(rank)
    }

    fn change(&mut self, var: usize, new: usize) {
        let old = core::mem::replace(&mut self.values[var], new);
        self.free_at[var] = self.step + TABU + 1;
        for group in 0..self.bases[var].len() {
            for (bit, by) in [(old, -1), (new, 1)] {
                let slot = self.bases[var][group] + bit;
                let was_faulty = self.is_faulty(slot);
                self.counts[slot] = self.counts[slot].wrapping_add_signed(by);
                self.note(slot, was_faulty);
            }
        }
    }

    fn is_faulty(&self, slot: usize) -> bool {
        match self.places.get(slot) {
            Some(&places) => self.counts[slot] == 0 && places != 0,
            None => self.counts[slot] > 1,
        }
    }

    /// Brings `faults` up to date for one slot.
    #[inline]
    fn note(&mut self, slot: usize, was_faulty: bool) {
        match (was_faulty, self.is_faulty(slot)) {
            (false, true) => {
                self.fault_index[slot] = self.faults.len() as u32;
                self.faults.push(slot);
            }
            (true, false) => {
                let at = self.fault_index[slot];
                self.faults.swap_remove(at as usize);
                if let Some(&moved) = self.faults.get(at as usize) {
                    self.fault_index[moved] = at;
                }
            }
            _ => {}
        }
    }
}
