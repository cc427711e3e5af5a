//! The search through a lattice for a point whose numbers are distinct and in range.

use alloc::{sync::Arc, vec::Vec};
use core::ops::RangeInclusive;

use backtrack::{Meter, Problem};
use ethnum::I256;
use grid_bitset::Grid;

use super::lattice::Lattice;
use super::levels::{Level, levels, total};
use super::request::Request;
use crate::complete::sorted;
use crate::{CompleteError, Integer, Kind, WideSum};

#[derive(Clone, Debug)]
pub(super) struct Point<T> {
    request: Arc<Request<T>>,
    levels: Arc<[Level]>,
    depth: usize,
    /// The number in each blank, which is final once its level is chosen.
    numbers: Vec<I256>,
    /// The givens and the final numbers, ascending.
    used: Vec<I256>,
    greatest: I256,
    /// The most choices of a level.
    reach: usize,
}

/// The multiples in a range, from the middle outwards.
#[derive(Debug)]
pub(super) struct Outwards {
    /// The next ones below and above, and how many are left on each side.
    next: [I256; 2],
    left: [usize; 2],
    side: usize,
}

impl Iterator for Outwards {
    type Item = I256;

    fn next(&mut self) -> Option<I256> {
        self.side ^= usize::from(self.left[self.side ^ 1] > 0);
        self.left[self.side] = self.left[self.side].checked_sub(1)?;
        let multiple = self.next[self.side];
        self.next[self.side] += 2 * self.side as i128 - 1;
        Some(multiple)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.left[0].saturating_add(self.left[1]);
        (len, Some(len).filter(|&len| len < usize::MAX))
    }
}

impl<T: Integer> Point<T> {
    /// The search for numbers in `range`, or `None` if it is plain that there are none. The lattice
    /// must have distinct numbers somewhere.
    pub(super) fn new(
        request: &Arc<Request<T>>,
        mut lattice: Lattice,
        range: RangeInclusive<I256>,
        meter: &mut Meter,
    ) -> Result<Option<Self>, CompleteError> {
        let (count, mut used) = (request.blanks.len(), request.givens.clone());
        let from_least = (0..).map(|k: i128| *range.start() + k);
        let least: Vec<_> = from_least
            .filter(|number| used.binary_search(number).is_err())
            .take(count + 1)
            .collect();
        let blanks_of = |set: &Vec<usize>| {
            set.iter()
                .filter_map(|cell| request.blanks.binary_search(cell).ok())
                .collect()
        };
        let sets: Vec<_> = request.sets.iter().map(blanks_of).collect();
        let is_fixed = |&blank: &usize| lattice.basis.iter().all(|vector| vector[blank] == 0);
        let fixed: Vec<_> = (0..count)
            .filter(is_fixed)
            .map(|blank| lattice.origin[blank])
            .collect();
        if !fixed.iter().all(|number| range.contains(number)) {
            return Ok(None);
        }
        for number in fixed {
            sorted::insert(&mut used, number);
        }
        // Whether a square is simple depends on a few more equations, which a few more choices break.
        let is_capped = request.kind == Kind::Simple && *range.start() < 0;
        Ok(
            levels(&mut lattice, &sets, &least, meter)?.map(|levels| Self {
                request: Arc::clone(request),
                levels: levels.into(),
                depth: 0,
                numbers: lattice.origin,
                used,
                greatest: *range.end(),
                reach: if is_capped {
                    4 * request.partial.size().area()
                } else {
                    usize::MAX
                },
            }),
        )
    }

    fn step(&mut self, times: I256) {
        for &(blank, step) in &self.levels[self.depth].steps {
            self.numbers[blank] += if step == 1 {
                times
            } else {
                times * I256::from(step)
            };
        }
    }
}

impl<T: Integer> Problem for Point<T> {
    type Choice = I256;
    type Choices = Outwards;
    type Solution = Grid<T>;

    fn choices(&mut self) -> Outwards {
        let mut choices = Outwards {
            next: [I256::ZERO; 2],
            left: [0; 2],
            side: 0,
        };
        let Some(level) = self.levels.get(self.depth) else {
            return choices;
        };
        // Each limit asks that `slack + slope · multiple` is at least 0.
        let floors = level
            .bounds
            .iter()
            .map(|b| (total(&b.terms, &self.numbers) - b.floor, b.slope));
        let ceilings = level
            .decided
            .iter()
            .map(|&(blank, step)| (self.greatest - self.numbers[blank], -step));
        let (mut low, mut high) = (I256::MIN, I256::MAX);
        for (slack, slope) in floors.chain(ceilings) {
            let most = if slope.abs() == 1 {
                slack
            } else {
                slack.div_euclid(slope.abs().into())
            };
            if slope > 0 {
                low = low.max(-most);
            } else {
                high = high.min(most);
            }
        }
        if low <= high {
            let (pivot, step) = level.decided[0];
            let rest: I256 = level.line.iter().map(|&blank| self.numbers[blank]).sum();
            let even = (rest / level.line.len() as i128 - self.numbers[pivot]) / I256::from(step);
            let middle = if (low..=high).contains(&even) {
                even
            } else {
                (low + high) >> 1
            };
            let left =
                [middle - low, high - middle + 1].map(|len| len.try_into().unwrap_or(usize::MAX));
            (choices.next, choices.left) = (
                [middle - 1, middle],
                left.map(|len: usize| len.min(self.reach)),
            );
        }
        choices
    }

    fn apply(&mut self, &times: &I256) -> bool {
        let levels = Arc::clone(&self.levels);
        let level = &levels[self.depth];
        let after = |&(blank, step): &(usize, i64)| self.numbers[blank] + times * I256::from(step);
        let added = level
            .decided
            .iter()
            .take_while(|term| sorted::insert(&mut self.used, after(term)))
            .count();
        if added < level.decided.len() {
            level.decided[..added]
                .iter()
                .for_each(|term| sorted::remove(&mut self.used, &after(term)));
            return false;
        }
        self.step(times);
        self.depth += 1;
        let differ = |twins: &Vec<usize>| {
            let mut numbers: Vec<_> = twins.iter().map(|&blank| self.numbers[blank]).collect();
            numbers.sort_unstable();
            numbers.is_sorted_by(|a, b| a < b)
        };
        let fits = level.twins.iter().all(differ);
        if !fits {
            self.undo(&times);
        }
        fits
    }

    fn undo(&mut self, &times: &I256) {
        self.depth -= 1;
        for &(blank, _) in &self.levels[self.depth].decided {
            sorted::remove(&mut self.used, &self.numbers[blank]);
        }
        self.step(-times);
    }

    fn is_solved(&self) -> bool {
        let kind = self.request.kind;
        let is_linear =
            self.request.partial.height() > 2 && !matches!(kind, Kind::Simple | Kind::Bimagic);
        self.depth == self.levels.len() && (is_linear || kind.holds(&self.solution()))
    }

    fn solution(&self) -> Grid<T> {
        let mut blanks = self
            .numbers
            .iter()
            .filter_map(|&number| WideSum(number).to_cell());
        self.request
            .partial
            .map(|given| given.or_else(|| blanks.next()).unwrap_or(T::zero()))
    }
}
