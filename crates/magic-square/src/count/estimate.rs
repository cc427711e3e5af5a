//! Estimates the number of squares by population annealing (Hukushima and Iba, 2003).
//!
//! The *energy* of an arrangement of 1 to n² is the sum of the squared errors of its lines. A
//! population of random arrangements is cooled in steps. Each step keeps a member with a chance that
//! falls with its energy, and then lets all exchange numbers. The product of the mean chances is an
//! unbiased estimate of the share of arrangements that are magic, and independent populations give its
//! error. Only the four basic operations of IEEE 754 are used, which round alike on every platform.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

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
/// The members whose exchanges alternate, so that the processor overlaps them.
const BATCH: usize = 8;

/// A number for each of sixteen lines. The compiler turns the loops over it into vector code.
type Lines = [i16; 16];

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
    /// For each cell in turn, how often it is in each line.
    lines_of: Vec<Lines>,
    /// What each line must sum to, with numbers from 0.
    targets: Vec<Lines>,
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
    /// For each rise in energy, the chance that an exchange is made, out of 2³². The last is 0.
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
                .chain([0])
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
    errors: Vec<Lines>,
}

impl Member {
    fn energy(&self) -> u64 {
        let errors = self.errors.as_flattened().iter();
        errors
            .map(|error| u64::from(error.unsigned_abs()).pow(2))
            .sum()
    }
}

impl Annealing {
    /// The order is at most [`MAX_ORDER`], and squares of the kind may exist.
    pub(super) fn new(order: usize, kind: Kind, samples: u64, seed: u64) -> Self {
        let (area, sets) = (order * order, crate::complete::lines::all(order, kind));
        let groups = sets.len().div_ceil(16);
        let (mut lines_of, mut targets) = (vec![[0; 16]; area * groups], vec![[0; 16]; groups]);
        for (line, set) in sets.iter().enumerate() {
            targets[line / 16][line % 16] = (set.len() * (area - 1) / 2) as i16;
            for cell in set {
                lines_of[cell * groups + line / 16][line % 16] += 1;
            }
        }
        let populations = samples.div_ceil(MEMBERS).max(POPULATIONS);
        Self {
            order,
            kind,
            targets,
            lines_of,
            steps: schedule(order),
            members: samples.div_ceil(populations).max(1) as usize,
            populations,
            seed,
        }
    }

    #[inline]
    fn lines_of(&self, cell: u8) -> &[Lines] {
        &self.lines_of[usize::from(cell) * self.targets.len()..][..self.targets.len()]
    }

    fn random_member(&self, rng: &mut Rng) -> Member {
        let mut cells: Vec<_> = (0..self.order.pow(2) as u8).collect();
        rng.shuffle(&mut cells);
        let mut errors = self.targets.clone();
        let all = errors.as_flattened_mut();
        all.iter_mut().for_each(|error| *error = -*error);
        for (number, &cell) in (0..).zip(&cells) {
            for (error, times) in all.iter_mut().zip(self.lines_of(cell).as_flattened()) {
                *error += number * times;
            }
        }
        Member { cells, errors }
    }

    /// One population's estimate. A node is one member's exchanges in one step.
    pub(super) fn run(&self, population: u64, meter: &mut Meter) -> Result<f64, Stopped> {
        let (area, rng) = (self.order.pow(2), &mut Rng::stream(self.seed, population));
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
            for batch in members.chunks_mut(BATCH) {
                meter.spend(batch.len() as u64, || None)?;
                self.exchange(batch, step, rng);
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

    /// Metropolis' exchanges. Whether one is made cannot be predicted, so nothing branches on it.
    fn exchange(&self, members: &mut [Member], step: &Step, rng: &mut Rng) {
        let (area, chances) = (self.order.pow(2), &step.chances);
        for _ in 0..SWEEPS * (area - 1) {
            for Member { cells, errors } in &mut *members {
                let bits = rng.next_u64();
                let gap = 1 + (((bits >> 32 & 0xffff) as usize * step.reach) >> 16);
                let low = ((bits >> 48) as usize * (area - gap)) >> 16;
                let pair = [cells[low], cells[low + gap]];
                let lines = self.lines_of(pair[0]).iter().zip(self.lines_of(pair[1]));
                let change = |a: &Lines, b: &Lines, gap: i16| -> Lines {
                    core::array::from_fn(|line| (a[line] - b[line]) * gap)
                };
                let mut rise = 0;
                for (errors, (a, b)) in errors.iter().zip(lines.clone()) {
                    let change = change(a, b, gap as i16);
                    for (&error, change) in errors.iter().zip(change) {
                        rise += i32::from(change) * i32::from(2 * error + change);
                    }
                }
                let chance = chances[(rise.max(0) as usize).min(chances.len() - 1)];
                let gap = select_unpredictable((bits as u32) < chance, gap, 0);
                cells.swap(low, low + gap);
                for (errors, (a, b)) in errors.iter_mut().zip(lines) {
                    let change = change(a, b, gap as i16);
                    *errors = core::array::from_fn(|line| errors[line] + change[line]);
                }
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
