//! The rule of 45 over any clues that are sums: cages, arrows, little killers and the rest.

use alloc::{boxed::Box, vec, vec::Vec};

use super::blocks::groupings;
use super::grid::{Bits, Strikes};
use super::parts::{Clue, Part, Test};
use super::sum::{End, Sum};
use super::units::{Logic, Stage};
use crate::explain::{Equation, HouseSum, Premise};
use crate::{Puzzle, Rule, Technique};

/// A sum that leaves more cells than this is kept only if its bounds say something.
const MOST_CELLS: usize = 6;
const MOST_BOUNDED: usize = 12;

/// The most blank cells of a sum that a player has in mind before supposing anything.
const MOST_IN_MIND: usize = 3;

/// The most sums that are kept, those of the fewest cells first.
const MOST_SUMS: usize = 160;

/// Some houses, less the sums of some clues.
#[derive(Clone)]
struct Remainder<'a> {
    /// By cell, its coefficient.
    weights: Vec<i64>,
    total: i64,
    /// The sums that touch the houses, each with its part, and how often it is taken away.
    sums: Vec<(usize, &'a Sum, i64)>,
}

impl Remainder<'_> {
    fn take(&mut self, at: usize, times: i64) {
        let (_, sum, taken) = &mut self.sums[at];
        (sum.terms.iter()).for_each(|&(by, cell)| self.weights[cell] -= times * by);
        self.total -= times * sum.total;
        *taken += times;
    }

    /// Takes away each sum whose positive cells, by their weights, `fit`.
    fn take_all(mut self, fit: fn(&[i64]) -> bool) -> Self {
        for at in 0..self.sums.len() {
            let positive = self.sums[at].1.terms.iter().filter(|term| term.0 > 0);
            if fit(&Vec::from_iter(positive.map(|term| self.weights[term.1]))) {
                self.take(at, 1);
            }
        }
        self
    }

    /// Takes away or adds sums, each at most once, while that leaves fewer blank cells.
    fn shortened(mut self, givens: &[u8]) -> Self {
        loop {
            let gain = |&(at, times): &(usize, i64)| {
                let blanks = self.sums[at]
                    .1
                    .terms
                    .iter()
                    .filter(|term| givens[term.1] == 0);
                let weights = blanks.map(|&(by, cell)| (self.weights[cell], times * by));
                weights
                    .map(|(weight, by)| i64::from(weight == by) - i64::from(weight == 0))
                    .sum::<i64>()
            };
            let moves = (0..self.sums.len()).flat_map(|at| [(at, 1), (at, -1)]);
            let moves = moves.filter(|&(at, times)| (self.sums[at].2 + times).abs() <= 1);
            match moves.max_by_key(gain).filter(|best| gain(best) > 0) {
                Some((at, times)) => self.take(at, times),
                None => return self,
            }
        }
    }
}

impl Logic {
    /// Adds a part for each short sum that some houses leave.
    pub(crate) fn add_house_sums(&mut self, puzzle: &Puzzle) {
        self.stage = Stage::HouseSums;
        let sums =
            Vec::from_iter(self.parts.iter().enumerate().filter_map(
                |(at, part)| match &part.test {
                    Test::Sum(sum) => Some((at, sum, 0)),
                    _ => None,
                },
            ));
        if sums.is_empty() {
            return;
        }
        let (grid, givens) = (&self.grid, puzzle.values());
        let start: Vec<Bits> = puzzle.start().map(|digits| digits.bits()).collect();
        let (mut seen, mut found) = (Vec::new(), vec![Vec::new(); MOST_BOUNDED + 1]);
        seen.extend(sums.iter().map(|sum| sum.1.terms.clone()));
        for houses in groupings(puzzle, grid) {
            let mut weights = vec![0; givens.len()];
            houses
                .iter()
                .flat_map(|&house| &grid.houses[house].1)
                .for_each(|&cell| weights[cell] = 1);
            let touches =
                |sum: &&(usize, &Sum, i64)| sum.1.terms.iter().any(|term| weights[term.1] != 0);
            let whole = (houses.len() * grid.side * (grid.side + 1) / 2) as i64;
            let block = Remainder {
                sums: sums.iter().filter(touches).copied().collect(),
                weights,
                total: whole,
            };
            let innies = block
                .clone()
                .take_all(|weights| weights.iter().all(|&one| one == 1));
            let outies = innies.clone().take_all(|weights| weights.contains(&1));
            for left in [
                innies.clone().shortened(givens),
                outies.clone().shortened(givens),
                innies,
                outies,
            ] {
                let terms = left
                    .weights
                    .iter()
                    .copied()
                    .zip(0..)
                    .filter(|term| term.0 != 0);
                let blanks = terms.clone().filter(|term| givens[term.1] == 0).count();
                if !(1..=MOST_BOUNDED).contains(&blanks) || left.sums.iter().all(|sum| sum.2 == 0) {
                    continue;
                }
                let sign = if terms.clone().any(|term| term.0 > 0) {
                    1
                } else {
                    -1
                };
                let terms = Vec::from_iter(terms.map(|(by, cell)| (sign * by, cell)));
                let (sum, mut strikes) =
                    (Sum::new(grid, &terms, sign * left.total), Strikes::new());
                for end in [End::Least, End::Greatest]
                    .into_iter()
                    .filter(|_| blanks > MOST_CELLS)
                {
                    sum.limit(end, &start, &mut strikes, None);
                }
                if (blanks <= MOST_CELLS || !strikes.is_empty()) && !seen.contains(&terms) {
                    seen.push(terms);
                    found[blanks].push((self.house_sum(&houses, whole, &left, &sum), sum));
                }
            }
        }
        for (premise, sum) in found.into_iter().flatten().take(MOST_SUMS) {
            let (clue, cells) = (
                self.clues.len(),
                sum.terms.iter().map(|term| term.1).collect(),
            );
            self.clues.push(Clue::derived(premise));
            self.add_part(Part {
                clue,
                cells,
                test: Test::Sum(sum),
            });
        }
    }

    /// Whether a supposition of this technique may use a part. A short one would otherwise stand in for
    /// every step on a longer sum of houses, and be rated below it.
    pub(crate) fn serves(&self, technique: Technique, part: usize, open: &[Bits]) -> bool {
        technique != Technique::ShortSupposition
            || part < self.stated
            || self.units[part].blanks(open) <= MOST_IN_MIND
    }

    /// The rule of a part, with its sum so many times.
    pub(crate) fn taken_away(
        &self,
        part: usize,
        sum: &Sum,
        times: i64,
    ) -> Option<(Rule, Equation)> {
        let mut equation = sum.equation(&self.grid);
        equation.terms.iter_mut().for_each(|term| term.0 *= times);
        equation.total *= times;
        match &self.clue(part).premise {
            Premise::Rule(rule) => Some((rule.clone(), equation)),
            _ => None,
        }
    }

    fn house_sum(
        &self,
        houses: &[usize],
        whole: i64,
        remainder: &Remainder<'_>,
        left: &Sum,
    ) -> Premise {
        let taken = remainder.sums.iter().filter(|sum| sum.2 != 0);
        let clues = taken.filter_map(|&(part, sum, times)| self.taken_away(part, sum, times));
        Premise::HouseSum(Box::new(HouseSum {
            houses: houses
                .iter()
                .map(|&house| self.grid.houses[house].0)
                .collect(),
            whole,
            clues: clues.collect(),
            left: left.equation(&self.grid),
        }))
    }
}
