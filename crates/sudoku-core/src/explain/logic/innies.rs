//! Innies and outies, or the rule of 45: a block of houses less its cages leaves a short sum.

use alloc::{boxed::Box, vec, vec::Vec};

use super::blocks::{Block, Blocks};
use super::finding::Finding;
use super::grid::{Bits, Grid, Strikes, is_single, ones, strike};
use super::sum::{End, Sum};
use super::units::{FEW, Logic};
use crate::explain::{Leftover, Premise, Reason, Step, Technique};
use crate::{Cell, Digit, Rating, Rule};

/// The most ways to fill all the cells but the most open. It admits five empty cells of a 9×9 grid.
const MOST_WAYS: u64 = 10_000;

/// A block with a choice of the cages that are taken from it.
pub(crate) struct Remainder<'a> {
    block: &'a Block,
    taken: Vec<usize>,
    /// Innies count 1 and outies -1. They are in reading order.
    terms: Vec<(usize, i64)>,
    /// The tenths that it adds to the rating.
    extra: u16,
}

impl<'a> Remainder<'a> {
    /// Those with `size` blank innies and outies, the plainest first.
    pub(crate) fn all(blocks: &'a Blocks, size: usize, open: &[Bits]) -> Vec<Self> {
        let (mut all, mut choices) = (Vec::new(), Vec::new());
        let blanks = |cells: &[usize]| cells.iter().filter(|&&cell| !is_single(open[cell])).count();
        for block in &blocks.blocks {
            // Three choices of cages: only innies, only outies, and of each cage the side with fewer blanks.
            let mut left = [blanks(&block.free); 3];
            choices.clear();
            let is_short = block.shares.iter().all(|share| {
                let (inside, outside) = (blanks(&share.inside), blanks(&share.outside));
                let is_lighter = (outside, share.outside.len()) < (inside, share.inside.len());
                let is_taken = [share.outside.is_empty(), true, is_lighter];
                for (left, is_taken) in left.iter_mut().zip(is_taken) {
                    *left += if is_taken { outside } else { inside };
                }
                choices.push(is_taken);
                left[2] <= size
            });
            let first = all.len();
            for choice in (0..3).filter(|&choice| is_short && left[choice] == size) {
                let one = Self::of(block, &|share| choices[share][choice], open);
                if !one.taken.is_empty()
                    && all[first..]
                        .iter()
                        .all(|other: &Self| other.taken != one.taken)
                {
                    all.push(one);
                }
            }
        }
        tiny_sort::stable::sort_by_key(&mut all, |one| {
            (one.extra, one.terms.len(), one.block.houses.len())
        });
        all
    }

    pub(crate) fn rating(&self, technique: Technique) -> Rating {
        Rating::tenths(technique.rating().to_tenths() + self.extra)
    }

    /// `is_taken` goes by the place of a share in the block.
    fn of(block: &'a Block, is_taken: &dyn Fn(usize) -> bool, open: &[Bits]) -> Self {
        let (mut taken, mut terms) = (Vec::new(), Vec::new());
        let mut add =
            |cells: &[usize], sign| cells.iter().for_each(|&cell| terms.push((cell, sign)));
        for (at, share) in block.shares.iter().enumerate() {
            if is_taken(at) {
                taken.push(share.cage);
                add(&share.outside, -1);
            } else {
                add(&share.inside, 1);
            }
        }
        add(&block.free, 1);
        tiny_sort::unstable::sort(&mut terms);
        let has = |sign| {
            terms
                .iter()
                .any(|term| term.1 == sign && !is_single(open[term.0]))
        };
        let extra = u16::from(block.houses.len() > 1) + u16::from(has(1) && has(-1));
        Self {
            block,
            taken,
            terms,
            extra,
        }
    }

    /// Its step, unless every candidate has a part in some way to make the total.
    pub(crate) fn step(
        &self,
        technique: Technique,
        logic: &Logic,
        blocks: &Blocks,
        open: &[Bits],
    ) -> Option<Step> {
        let (grid, houses) = (&logic.grid, &self.block.houses);
        let cages = self.taken.iter().map(|&cage| &blocks.cages[cage]);
        let whole = houses.len() * grid.side * (grid.side + 1) / 2;
        let difference = whole as i64 - cages.clone().map(|cage| i64::from(cage.1)).sum::<i64>();
        let fillings = Fillings::new(grid, open, &self.terms, difference)?;
        let mut strikes = Strikes::new();
        for (&(cell, _), kept) in self.terms.iter().zip(&fillings.kept) {
            strike(&mut strikes, open, cell, !kept);
        }
        strikes.first()?;
        let reason = match fillings.first {
            mut ways if ways.len() <= FEW => {
                tiny_sort::unstable::sort(&mut ways);
                Reason::Fillings(ways)
            }
            _ => (self.by_bounds(grid, difference, open, &strikes))
                .unwrap_or(Reason::Many(fillings.count)),
        };
        let cells = self.terms.iter().map(|term| term.0).collect();
        let found = Finding::new(Vec::new(), cells, reason, strikes);
        let with = |sign| {
            let own = self.terms.iter().filter(|term| term.1 == sign);
            own.map(|term| grid.cell(term.0)).collect()
        };
        let rule = |(cells, sum): &(Vec<Cell>, u32)| Rule::Cage {
            cells: cells.clone(),
            sum: Some(*sum),
        };
        let premise = Premise::Leftover(Box::new(Leftover {
            houses: houses.clone(),
            cages: cages.map(rule).collect(),
            innies: with(1),
            outies: with(-1),
            difference,
        }));
        let mut step = logic.step_on(Some(premise), technique, found, open, &|_| true);
        step.houses.clone_from(houses);
        step.rating = self.rating(technique);
        Some(step)
    }

    /// The least and the greatest sums, if they account for all the `strikes`.
    fn by_bounds(
        &self,
        grid: &Grid,
        difference: i64,
        open: &[Bits],
        strikes: &Strikes,
    ) -> Option<Reason> {
        let sign = self.terms.iter().map(|term| term.1).max()?;
        let terms = Vec::from_iter(self.terms.iter().map(|&(cell, by)| (sign * by, cell)));
        let sum = Sum::new(grid, &terms, sign * difference);
        let (mut struck, mut bounds) = (Strikes::new(), Vec::new());
        for end in [End::Least, End::Greatest] {
            sum.limit(end, open, &mut struck, Some((grid, &mut bounds)));
        }
        let equation = sum.equation(grid);
        super::grid::covers(&struck, strikes).then_some(Reason::Bounds { equation, bounds })
    }
}

/// The search for every way to fill a few cells so that they make a total.
struct Fillings<'a> {
    grid: &'a Grid,
    open: &'a [Bits],
    terms: &'a [(usize, i64)],
    /// The places in `terms`, the least open first. So a filled cell is visited once, and the most
    /// open takes what is left of the total.
    order: Vec<usize>,
    /// By term, its digit from 0 in the way in hand.
    chosen: Vec<usize>,
    /// By term, its digits in any way.
    kept: Vec<Bits>,
    count: u32,
    /// One more way than can be shown, if there are so many.
    first: Vec<Vec<Digit>>,
}

impl<'a> Fillings<'a> {
    /// It gives nothing if there is no way, or if there are too many to try.
    fn new(
        grid: &'a Grid,
        open: &'a [Bits],
        terms: &'a [(usize, i64)],
        total: i64,
    ) -> Option<Self> {
        let size = |at: usize| u64::from(open[terms[at].0].count_ones());
        let mut order = Vec::new();
        for at in 0..terms.len() {
            order.insert(order.partition_point(|&other| size(other) <= size(at)), at);
        }
        let sizes = order.split_last()?.1.iter().map(|&at| size(at));
        (sizes.fold(1, u64::saturating_mul) <= MOST_WAYS).then_some(())?;
        let mut all = Self {
            grid,
            open,
            terms,
            order,
            chosen: vec![0; terms.len()],
            kept: vec![0; terms.len()],
            count: 0,
            first: Vec::new(),
        };
        all.extend(0, total);
        (all.count > 0).then_some(all)
    }

    fn extend(&mut self, depth: usize, rest: i64) {
        let Some(&next) = self.order.get(depth) else {
            (self.kept.iter_mut().zip(&self.chosen)).for_each(|(kept, digit)| *kept |= 1 << digit);
            self.count += 1;
            if self.first.len() <= FEW {
                (self.first).push(self.chosen.iter().copied().map(Digit::from_index).collect());
            }
            return;
        };
        let (cell, sign) = self.terms[next];
        let mut digits = self.open[cell];
        for &at in &self.order[..depth] {
            digits &= !(u64::from(self.grid.sees(cell, self.terms[at].0)) << self.chosen[at]);
        }
        if depth + 1 == self.terms.len() {
            digits &= match rest * sign {
                last @ 1..=64 => 1 << (last - 1),
                _ => 0,
            };
        }
        for digit in ones(digits) {
            self.chosen[next] = digit;
            self.extend(depth + 1, rest - sign * (digit as i64 + 1));
        }
    }
}
