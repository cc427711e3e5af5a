//! Sums of clues, added together and bounded house by house.
//!
//! Two little killers that cross in a box can each be far from its greatest sum while their total is
//! close to its own, since the box has only one 9 and one 8 for both. A beam search looks for such
//! totals. Each cell then has a weight, and each house makes the most with its largest digits on its
//! heaviest cells. What the houses can make beyond the total is all there is to spare.

use alloc::{boxed::Box, vec, vec::Vec};

use backtrack::{Meter, Stopped};

use super::finding::Finding;
use super::grid::{Bits, Strikes, is_single, ones};
use super::parts::{Clue, Test};
use super::sum::Sum;
use super::total::{Added, SIDE, Share};
use super::units::Logic;
use crate::House;
use crate::explain::{Equation, HouseSum, Premise, Reason};

/// The most sums that are added, and that are chosen from.
const MOST_ADDED: usize = 16;
const MOST_SUMMANDS: usize = 64;

/// Of the totals of each number of sums, so many are grown further, and so many kept.
const BEAM: usize = 16;
const KEPT: usize = 3;

/// A total with more to spare on an empty grid is not kept.
const MOST_SPARE: i64 = 12;

/// A supposition follows the totals with the least to spare for each of their sums, of those that
/// have too many blanks to be listed.
const FOLLOWED: usize = 4;
const LEAST_BLANKS: usize = 7;

/// Where a sum that may be added comes from.
#[derive(Clone, Copy)]
enum Source {
    Part(usize),
    /// A diagonal or an extra region.
    House(usize),
}

/// Some sums, each added or taken away.
#[derive(Clone)]
struct Choice {
    /// The sets of those that are added, and of those that are taken away.
    signs: [u64; 2],
    weights: [i16; SIDE * SIDE],
    total: i64,
    /// By partition and house, the most that it makes on an empty grid.
    most: [[i32; SIDE]; 4],
    /// The least to spare under any partition, and that partition.
    spare: (i64, usize),
}

struct Beam<'a> {
    logic: &'a Logic,
    /// The rows, the columns, the boxes and the disjoint groups, as far as there are any.
    partitions: Vec<Vec<usize>>,
    /// Each with the set of the houses that it touches in each partition.
    summands: Vec<(Source, Sum, [u64; 4])>,
}

impl<'a> Beam<'a> {
    fn new(logic: &'a Logic) -> Self {
        let (grid, mut partitions, mut sums) = (&logic.grid, vec![Vec::new(); 4], Vec::new());
        for (index, (house, cells)) in grid.houses.iter().enumerate() {
            match house {
                House::Box(_) => partitions[0].push(index),
                House::Row(_) => partitions[1].push(index),
                House::Column(_) => partitions[2].push(index),
                House::DisjointGroup(_) => partitions[3].push(index),
                House::Diagonal(_) | House::Region(_) => {
                    let terms = Vec::from_iter(cells.iter().map(|&cell| (1, cell)));
                    let whole = (grid.side * (grid.side + 1) / 2) as i64;
                    sums.push((Source::House(index), Sum::new(grid, &terms, whole)));
                }
            }
        }
        partitions.retain(|houses| houses.len() == grid.side);
        for (index, part) in logic.parts[..logic.stated].iter().enumerate() {
            if let Test::Sum(sum) = &part.test
                && sum.terms.iter().all(|term| term.0.abs() <= 10)
            {
                sums.push((Source::Part(index), sum.clone()));
            }
        }
        let mut summands = Vec::new();
        for (source, sum) in sums.into_iter().take(MOST_SUMMANDS) {
            let mut touched = [0; 4];
            for (touched, houses) in touched.iter_mut().zip(&partitions) {
                for (at, &house) in houses.iter().enumerate() {
                    let is_in = |term: &(i64, usize)| grid.houses[house].1.contains(&term.1);
                    *touched |= u64::from(sum.terms.iter().any(is_in)) << at;
                }
            }
            summands.push((source, sum, touched));
        }
        Self {
            logic,
            partitions,
            summands,
        }
    }

    /// `choice` with one more summand, which is added if `side` is 0.
    fn grown(&self, choice: &Choice, summand: usize, side: usize) -> Choice {
        let ((_, sum, touched), mut grown) = (&self.summands[summand], choice.clone());
        let sign = [1, -1][side];
        grown.signs[side] |= 1 << summand;
        grown.total += sign * sum.total;
        for &(by, cell) in &sum.terms {
            grown.weights[cell] += (sign * by) as i16;
        }
        grown.spare = (i64::MAX, 0);
        for (partition, houses) in self.partitions.iter().enumerate() {
            for at in ones(touched[partition]) {
                // With the digits in the order of the weights, each pair adds its heavier one.
                let (mut weights, mut most) = ([0; SIDE], 0);
                for (n, &cell) in self.logic.grid.houses[houses[at]].1.iter().enumerate() {
                    let own = i32::from(grown.weights[cell]);
                    most += own + weights[..n].iter().map(|&w| own.max(w)).sum::<i32>();
                    weights[n] = own;
                }
                grown.most[partition][at] = most;
            }
            let most = i64::from(grown.most[partition].iter().sum::<i32>());
            grown.spare = grown.spare.min((most - grown.total, partition));
        }
        grown
    }

    /// The tightest totals of two sums, of three and so on.
    fn search(&self, meter: &mut Meter) -> Result<Vec<Choice>, Stopped> {
        let nothing = Choice {
            signs: [0; 2],
            weights: [0; SIDE * SIDE],
            total: 0,
            most: [[0; SIDE]; 4],
            spare: (0, 0),
        };
        let moves = 0..2 * self.summands.len();
        let alone = Vec::from_iter(moves.map(|n| self.grown(&nothing, n / 2, n % 2)));
        let (mut beam, mut kept) = (alone.clone(), Vec::new());
        for _ in 2..=MOST_ADDED {
            let mut next: Vec<Choice> = Vec::new();
            for choice in &beam {
                meter.spend(alone.len() as u64 / 4, || None)?;
                for (n, single) in alone.iter().enumerate() {
                    if (choice.signs[0] | choice.signs[1]) >> (n / 2) & 1 == 1 {
                        continue;
                    }
                    let grown = self.grown(choice, n / 2, n % 2);
                    let place = next.partition_point(|other| other.spare.0 <= grown.spare.0);
                    // Together they must say more than apart.
                    if place < BEAM
                        && grown.spare.0 < choice.spare.0 + single.spare.0
                        && next.iter().all(|other| other.signs != grown.signs)
                    {
                        next.insert(place, grown);
                        next.truncate(BEAM);
                    }
                }
            }
            let tight = next.iter().filter(|one| one.spare.0 <= MOST_SPARE);
            kept.extend(tight.take(KEPT).cloned());
            beam = next;
        }
        Ok(kept)
    }

    /// The total of a choice and its premise, unless it says nothing or has houses on both sides.
    fn added(&self, choice: &Choice, clue: usize) -> Option<(Added, Premise)> {
        let (grid, mut shares) = (&self.logic.grid, Vec::new());
        for &house in &self.partitions[choice.spare.1] {
            let mut terms: Vec<(i64, usize)> = Vec::new();
            for &cell in &grid.houses[house].1 {
                let weight = choice.weights[cell].into();
                terms.insert(terms.partition_point(|t| t.0 >= weight), (weight, cell));
            }
            let is_used = terms.iter().any(|term| term.0 != 0);
            shares.extend(is_used.then_some(Share::new(house, terms)));
        }
        let is_uneven = |share: &Share| share.terms[0].0 != share.terms[grid.side - 1].0;
        shares.iter().any(is_uneven).then_some(())?;
        let is_house = |n: usize| matches!(self.summands[n].0, Source::House(_));
        let [added, taken] = choice.signs.map(u64::count_ones);
        let sign = match choice.signs.map(|set| ones(set).any(is_house)) {
            [true, true] => return None,
            [false, true] => -1,
            [false, false] if taken > added => -1,
            _ => 1,
        };
        let (mut houses, mut whole, mut clues) = (Vec::new(), 0, Vec::new());
        for (set, times) in choice.signs.into_iter().zip([-sign, sign]) {
            for (source, sum, _) in ones(set).map(|n| &self.summands[n]) {
                match *source {
                    Source::House(house) => {
                        houses.push(grid.houses[house].0);
                        whole += sum.total;
                    }
                    Source::Part(part) => clues.extend(self.logic.taken_away(part, sum, times)),
                }
            }
        }
        let cells = Vec::from_iter((0..grid.peers.len()).filter(|&at| choice.weights[at] != 0));
        let term = |&cell: &usize| (sign * i64::from(choice.weights[cell]), grid.cell(cell));
        let premise = Premise::HouseSum(Box::new(HouseSum {
            houses,
            whole,
            clues,
            left: Equation {
                terms: cells.iter().map(term).collect(),
                total: sign * choice.total,
            },
        }));
        let mut scope = Vec::new();
        (shares.iter()).for_each(|share| scope.extend(&grid.houses[share.house].1));
        let added = Added {
            clue,
            count: (added + taken) as usize,
            cells,
            scope,
            shares,
            total: choice.total,
            sign,
        };
        Some((added, premise))
    }
}

impl Logic {
    /// Looks for the totals, once. Those of the fewest sums come first.
    pub(crate) fn add_clues_up(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        if self.added.is_some() || self.grid.side > SIDE {
            return Ok(());
        }
        let (beam, mut all, mut clues) = (Beam::new(self), Vec::new(), Vec::new());
        for choice in beam.search(meter)? {
            if let Some((added, premise)) = beam.added(&choice, self.clues.len() + all.len()) {
                all.push(added);
                clues.push(Clue::derived(premise));
            }
        }
        self.clues.extend(clues);
        self.added = Some(all);
        Ok(())
    }

    pub(crate) fn added(&self) -> &[Added] {
        self.added.as_deref().unwrap_or_default()
    }

    /// The places of the totals that a supposition follows.
    pub(crate) fn tightest(&self, open: &[Bits]) -> Vec<usize> {
        let mut best: Vec<(i64, usize)> = Vec::new();
        for (index, added) in self.added().iter().enumerate() {
            let blanks = added.cells.iter().filter(|&&at| !is_single(open[at]));
            if blanks.count() >= LEAST_BLANKS {
                let own = (added.spare(open) * 60 / added.count as i64, index);
                best.insert(best.partition_point(|&other| other < own), own);
            }
        }
        best.iter().take(FOLLOWED).map(|one| one.1).collect()
    }

    /// The argument by which a total makes these strikes.
    pub(crate) fn by_spare(&self, added: &Added, open: &[Bits], strikes: Strikes) -> Finding {
        let limit = |share: &Share| {
            let mut terms = Vec::new();
            for &(weight, cell) in share.terms.iter().filter(|term| term.0 != 0) {
                terms.push((added.sign * weight, self.grid.cell(cell)));
            }
            let total = added.sign * share.most(&share.digits(open));
            (self.grid.houses[share.house].0, Equation { terms, total })
        };
        let reason = Reason::Spare {
            limits: added.shares.iter().map(limit).collect(),
            is_upper: added.sign > 0,
            spare: added.spare(open),
        };
        Finding {
            clue: Some(added.clue),
            ..Finding::new(Vec::new(), added.cells.clone(), reason, strikes)
        }
    }
}
