//! Clues that are looked at together: with their house, with one that they meet, or along a line.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Stopped};

use super::finding::Finding;
use super::grid::{Bits, Strikes, is_single, ones};
use super::parts::Test;
use super::table::{Live, count};
use super::units::{Logic, Stage};
use crate::Puzzle;

/// The most cells in two clues that meet.
const MOST_CELLS: usize = 11;

/// The links in a stretch of a line.
const STRETCH: usize = 5;

/// The most units of several parts.
const MOST_JOINTS: usize = 1_500;

/// The most that the rest of a house may ask of a clue in one short argument.
const MOST_DEMANDS: usize = 3;

/// How large a joint unit may be.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The most ways to fill its parts, each on its own, or else its cells.
    ways: u64,
    fillings: usize,
}

impl Reach {
    /// What might still come to a short list.
    pub(crate) const NEAR: Self = Self {
        ways: 2_500,
        fillings: 600,
    };
    pub(crate) const FAR: Self = Self {
        ways: 400_000,
        fillings: 10_000,
    };
}

/// What the rest of a house asks of a clue.
#[derive(Clone, Copy)]
enum Demand {
    /// In this house, this digit has no place outside the clue.
    Holds(usize, usize),
    /// This cell must keep a candidate.
    Spares(usize),
}

impl Logic {
    /// Makes the units up to this stage, if they are not made yet.
    pub(crate) fn prepare(&mut self, stage: Stage, puzzle: &Puzzle) {
        if self.stage < Stage::HouseSums {
            self.add_house_sums(puzzle);
        }
        if self.stage < stage {
            self.add_joints();
        }
    }

    /// Adds the units of several parts: stretches of lines, two that meet, and houses.
    pub(crate) fn add_joints(&mut self) {
        self.stage = Stage::Joints;
        let is_local = |&part: &usize| {
            !self.clue(part).is_global && !matches!(self.parts[part].test, Test::Only(_))
        };
        let local = Vec::from_iter((0..self.parts.len()).filter(is_local));
        let mut joints = Vec::new();
        // By part, the houses in which it has two cells or more.
        let homes = Vec::from_iter(self.parts.iter().map(|part| {
            let all = Vec::from_iter(
                part.cells
                    .iter()
                    .flat_map(|&cell| &self.grid.houses_of[cell]),
            );
            Vec::from_iter(
                (0..all.len())
                    .filter(|&n| all[..n].contains(&all[n]))
                    .map(|n| all[n]),
            )
        }));
        for (n, &a) in local.iter().enumerate() {
            for &b in local[..n].iter().take_while(|&&b| b < self.stated) {
                let [own, other] = [a, b].map(|part| &self.parts[part].cells);
                let shared = own.iter().filter(|cell| other.contains(cell)).count();
                let are_near =
                    a < self.stated && homes[a].iter().any(|house| homes[b].contains(house));
                let needed = if a < self.stated { 1 } else { 2 };
                if (shared >= needed || are_near) && own.len() + other.len() - shared <= MOST_CELLS
                {
                    joints.push((vec![b, a], None));
                }
            }
        }
        joints.truncate(MOST_JOINTS);
        for first in 0..self.stated {
            let links = 1
                + (first + 1..first + STRETCH)
                    .take_while(|&part| self.continues(part))
                    .count();
            if links == STRETCH || links > 2 && !self.continues(first) {
                joints.push((Vec::from_iter(first..first + links), None));
            }
        }
        for (house, (_, cells)) in self.grid.houses.iter().enumerate() {
            let is_inside =
                |&part: &usize| self.parts[part].cells.iter().all(|at| cells.contains(at));
            let inside = Vec::from_iter((0..self.stated).filter(is_inside));
            let is_new = |&part: &usize| (2..cells.len()).contains(&self.parts[part].cells.len());
            joints.extend(inside.iter().any(is_new).then_some((inside, Some(house))));
        }
        joints
            .into_iter()
            .for_each(|(parts, house)| self.add_unit(parts, house));
    }

    /// Lists a unit of several parts if it is within reach. The parts must have been listed.
    pub(crate) fn list_joint(
        &mut self,
        index: usize,
        reach: Reach,
        open: &[Bits],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let unit = &self.units[index];
        let own =
            |&part: &usize| (self.units[part].count(open)).map_or(u64::MAX, |ways| ways as u64);
        let ways = match unit.house {
            None => unit.parts.iter().map(own).fold(1, u64::saturating_mul),
            Some(_) => u64::MAX,
        };
        let is_due = unit.blanks(open) > 0 && ways.min(self.ways(index, open)) <= reach.ways;
        self.list(index, usize::from(is_due) * reach.fillings, open, meter)
    }

    /// What is left of a part's fillings once they meet a few demands of the cells round it.
    pub(crate) fn in_house(&self, part: usize, open: &[Bits]) -> Option<Finding> {
        let cells = &self.units[part].cells;
        let table = self.units[part].table()?;
        let live = Some(table.live(cells, open)).filter(|live| count(live) > 1)?;
        let mut demands = self.demands(part, open);
        demands.retain(|(_, meeting)| live.iter().zip(meeting).any(|(all, kept)| all & !kept != 0));
        let left = |demands: &[(Demand, Live)]| {
            let mut left = live.clone();
            for (_, meeting) in demands {
                left.iter_mut()
                    .zip(meeting)
                    .for_each(|(word, kept)| *word &= kept);
            }
            left
        };
        let struck = |live: &[u64]| {
            let mut strikes = Strikes::new();
            (count(live) > 0).then(|| table.strike(&self.grid, cells, live, open, &mut strikes));
            strikes.iter().map(|one| one.1.count_ones()).sum::<u32>()
        };
        let plain = demands.first().map(|_| struck(&live))?;
        let argument = |demands: &[(Demand, Live)]| {
            let left = left(demands);
            (struck(&left) > plain).then(|| self.by_fillings(part, &left, open, &[]))?
        };
        let mut found = argument(&demands)?;
        for at in (0..demands.len()).rev() {
            let demand = demands.remove(at);
            match argument(&demands) {
                Some(shorter) => found = shorter,
                None => demands.insert(at, demand),
            }
        }
        for &(demand, _) in &demands {
            match demand {
                Demand::Holds(house, digit) => found.links.push((house, digit)),
                Demand::Spares(cell) => found.peers.push(cell),
            }
        }
        (demands.len() <= MOST_DEMANDS).then_some(found)
    }

    /// Each demand on a listed part, with the fillings that meet it.
    fn demands(&self, part: usize, open: &[Bits]) -> Vec<(Demand, Live)> {
        let (grid, cells, mut all) = (&self.grid, &self.units[part].cells, Vec::new());
        let Some(table) = self.units[part].table() else {
            return all;
        };
        let among = |test: &dyn Fn(usize) -> bool| {
            cells
                .iter()
                .rfold(0, |all, &at| all << 1 | u64::from(test(at)))
        };
        for (house, (_, members)) in grid.houses.iter().enumerate() {
            let places = among(&|cell| grid.houses_of[cell].contains(&(house as u32)));
            if !is_single(places) {
                let outside = members.iter().filter(|cell| !cells.contains(cell));
                let confined = outside.fold(grid.all, |rest, &cell| rest & !open[cell]);
                all.extend(
                    ones(confined).map(|d| (Demand::Holds(house, d), table.having(places, d))),
                );
            }
        }
        for (peer, &digits) in open.iter().enumerate() {
            if (2..=3).contains(&digits.count_ones()) && !cells.contains(&peer) {
                let places = among(&|cell| grid.sees(cell, peer));
                if places.count_ones() >= digits.count_ones() {
                    let emptying = ones(digits).map(|digit| table.having(places, digit));
                    let emptying =
                        emptying.reduce(|a, b| a.iter().zip(b).map(|(a, b)| a & b).collect());
                    all.extend(
                        emptying.map(|set| {
                            (Demand::Spares(peer), set.iter().map(|word| !word).collect())
                        }),
                    );
                }
            }
        }
        all
    }
}
