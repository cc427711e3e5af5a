//! Estimates the number of squares by population annealing (Hukushima and Iba, 2003).
//!
//! The *energy* of an arrangement of 1 to n² is the sum of the squared errors of its lines. A
//! population of random arrangements is cooled in steps. Each step keeps a member with a chance that
//! falls with its energy, and then lets all exchange numbers. The product of the mean chances is an
//! unbiased estimate of the share of arrangements that are magic, and independent populations give its
//! error. Only the four basic operations of IEEE 754 are used, which round alike on every platform.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use crate::{Grid, Kind};

/// The largest order that is estimated.
pub(super) const MAX_ORDER: usize = 10;
/// There are at least so many populations, of at most so many members.
const POPULATIONS: u64 = 32;
const MEMBERS: u64 = 2000;
/// How much colder each step is than the last.
const COOLING: f64 = 1.15;
/// The exchanges that a member tries in a step, for each cell.
const SWEEPS: usize = 4;

/// The likely number of squares, from [`Census::estimate`](crate::Census::estimate).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountEstimate {
    pub(super) value: f64,
    pub(super) standard_error: f64,
}

impl CountEstimate {
    /// The estimate, which is right on average.
    #[must_use]
    pub const fn value(&self) -> f64 {
        self.value
    }

    /// Its standard error. It is 0 if the squares were counted exactly.
    #[must_use]
    pub const fn standard_error(&self) -> f64 {
        self.standard_error
    }

    /// The mean of independent estimates, unless most of them met no square.
    pub(super) fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let value = values.iter().sum::<f64>() / count;
        let deviations = values.iter().map(|x| (x / value - 1.0) * (x / value - 1.0));
        let variance = deviations.sum::<f64>() / (count * (count - 1.0));
        let root = (0..64).fold(1.0, |root, _| 0.5 * (root + variance / root));
        let standard_error = root * value;
        (2 * values.iter().filter(|&&x| x > 0.0).count() > values.len()).then_some(Self {
            value,
            standard_error,
        })
    }
}

fn power(mut base: f64, mut exponent: u64) -> f64 {
    let mut product = 1.0;
    while exponent > 0 {
        product *= if exponent & 1 == 1 { base } else { 1.0 };
        (base, exponent) = (base * base, exponent / 2);
    }
    product
}

pub(super) struct Annealing {
    order: usize,
    kind: Kind,
    /// For each cell, how often it is in each line.
    lines_of: Vec<Vec<i16>>,
    /// For each pair of cells, the lines that an exchange changes, with 1 or −1.
    changes: Vec<Vec<(usize, i32)>>,
    /// What each line must sum to, with numbers from 0.
    targets: Vec<i32>,
    steps: Vec<Step>,
    members: usize,
    pub(super) populations: u64,
    seed: u64,
}

/// One step of the cooling.
struct Step {
    /// What it multiplies a weight by, for each unit of energy.
    ratio: f64,
    /// How far apart the numbers of an exchange may be.
    reach: usize,
    /// For each rise in energy, the chance that an exchange is made, out of 2³².
    chances: Vec<u32>,
}

/// At a coldness c, an arrangement of energy e has the weight (1 + c)^−e.
fn schedule(order: usize) -> Vec<Step> {
    let (area, mut last) = (order * order, 0.0);
    // Greater rises than this are too rare to matter.
    let greatest_rise = 8 * area * area * order;
    let colder = |&coldness: &f64| (coldness < 2.0).then_some(coldness * COOLING);
    let step = |coldness: f64| {
        let fall = 1.0 / (1.0 + coldness);
        let chances =
            core::iter::successors(Some(f64::from(u32::MAX)), |chance| Some(chance * fall));
        Step {
            ratio: (1.0 + core::mem::replace(&mut last, coldness)) * fall,
            // The numbers of an exchange are about as far apart as the errors are large.
            reach: (2..area)
                .take_while(|&k| (k * k) as f64 * coldness < 2.0)
                .last()
                .unwrap_or(1),
            chances: chances
                .map(|chance| chance as u32)
                .take_while(|&chance| chance > 0)
                .take(greatest_rise)
                .collect(),
        }
    };
    core::iter::successors(Some(1.0 / (area * area * order) as f64), colder)
        .map(step)
        .collect()
}

struct Member {
    /// The cell of each number, and the error of each line.
    cells: Vec<u8>,
    errors: Vec<i32>,
}

impl Member {
    fn energy(&self) -> u64 {
        self.errors
            .iter()
            .map(|&error| (error * error) as u64)
            .sum()
    }
}

impl Annealing {
    /// The order is at most [`MAX_ORDER`], and squares of the kind may exist.
    pub(super) fn new(order: usize, kind: Kind, samples: u64, seed: u64) -> Self {
        let (area, sets) = (order * order, crate::complete::lines::all(order, kind));
        let times = |cell| {
            sets.iter()
                .map(|set| set.iter().filter(|&&c| c == cell).count() as i16)
                .collect()
        };
        let lines_of: Vec<Vec<_>> = (0..area).map(times).collect();
        let change = |pair: usize| {
            let both = lines_of[pair / area].iter().zip(&lines_of[pair % area]);
            both.map(|(a, b)| i32::from(a - b))
                .enumerate()
                .filter(|&(_, sign)| sign != 0)
                .collect()
        };
        let populations = samples.div_ceil(MEMBERS).max(POPULATIONS);
        Self {
            order,
            kind,
            changes: (0..area * area).map(change).collect(),
            targets: sets
                .iter()
                .map(|set| (set.len() * (area - 1) / 2) as i32)
                .collect(),
            lines_of,
            steps: schedule(order),
            members: samples.div_ceil(populations).max(1) as usize,
            populations,
            seed,
        }
    }

    fn random_member(&self, rng: &mut Rng) -> Member {
        let mut cells: Vec<_> = (0..self.lines_of.len() as u8).collect();
        rng.shuffle(&mut cells);
        let mut errors: Vec<_> = self.targets.iter().map(|target| -target).collect();
        for (number, &cell) in (0..).zip(&cells) {
            for (error, &times) in errors.iter_mut().zip(&self.lines_of[usize::from(cell)]) {
                *error += number * i32::from(times);
            }
        }
        Member { cells, errors }
    }

    /// One population's estimate. A node is one member's exchanges in one step.
    pub(super) fn run(&self, population: u64, meter: &mut Meter) -> Result<f64, Stopped> {
        let (area, rng) = (self.lines_of.len(), &mut Rng::stream(self.seed, population));
        let mut members: Vec<_> = (0..self.members).map(|_| self.random_member(rng)).collect();
        let mut estimate =
            (1..=area).map(|k| k as f64).product::<f64>() / if area > 1 { 8.0 } else { 1.0 };
        for step in &self.steps {
            let chances: Vec<_> = members
                .iter()
                .map(|member| power(step.ratio, member.energy()))
                .collect();
            let mean = chances.iter().sum::<f64>() / chances.len() as f64;
            estimate *= mean;
            if estimate == 0.0 {
                return Ok(0.0);
            }
            resample(&mut members, &chances, mean, rng);
            for member in &mut members {
                meter.tick()?;
                self.stir(member, step, rng);
            }
        }
        let is_square = |member: &&Member| {
            let mut numbers = vec![0_u8; area];
            (1..)
                .zip(&member.cells)
                .for_each(|(number, &cell)| numbers[usize::from(cell)] = number);
            member.energy() == 0
                && Grid::from_vec(self.order, self.order, numbers)
                    .is_ok_and(|grid| self.kind.holds(&grid))
        };
        Ok(estimate * members.iter().filter(is_square).count() as f64 / members.len() as f64)
    }

    /// Metropolis' exchanges.
    fn stir(&self, member: &mut Member, Step { reach, chances, .. }: &Step, rng: &mut Rng) {
        let area = member.cells.len();
        for _ in 0..SWEEPS * area {
            let bits = rng.next_u64();
            let gap = 1 + (((bits >> 32 & 0xffff) as usize * reach) >> 16);
            let low = ((bits >> 48) as usize * area) >> 16;
            let Some(&other) = member.cells.get(low + gap) else {
                continue;
            };
            let changes = &self.changes[usize::from(member.cells[low]) * area + usize::from(other)];
            let step = gap as i32;
            let rises = changes
                .iter()
                .map(|&(line, sign)| sign * step * (2 * member.errors[line] + sign * step));
            let rise: i32 = rises.sum();
            if rise <= 0
                || chances
                    .get(rise as usize)
                    .is_some_and(|&chance| (bits as u32) < chance)
            {
                member.cells.swap(low, low + gap);
                changes
                    .iter()
                    .for_each(|&(line, sign)| member.errors[line] += sign * step);
            }
        }
    }
}

/// Gives each member as many copies as its chance is above the mean, on average.
fn resample(members: &mut [Member], chances: &[f64], mean: f64, rng: &mut Rng) {
    let (mut position, mut copied) = (rng.below(1 << 32) as f64 / (1_u64 << 32) as f64, 0);
    let (mut dead, mut copies) = (Vec::new(), Vec::new());
    for (at, chance) in chances.iter().enumerate() {
        position += chance / mean;
        match position as usize - core::mem::replace(&mut copied, position as usize) {
            0 => dead.push(at),
            count => copies.extend(core::iter::repeat_n(at, count - 1)),
        }
    }
    for (to, from) in dead.into_iter().zip(copies) {
        if let Ok([to, from]) = members.get_disjoint_mut([to, from]) {
            to.cells.copy_from_slice(&from.cells);
            to.errors.copy_from_slice(&from.errors);
        }
    }
}
