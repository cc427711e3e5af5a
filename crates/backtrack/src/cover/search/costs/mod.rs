//! The cheapest solutions, by branch and bound or from the sweep's diagram, whichever ends first.
//!
//! Branch and bound tries the options in the order of their reduced costs. A search with no cap
//! runs until it has enough solutions to give a bound. The others have a cap on the reduced costs,
//! which rises from one to the next, so that none spends long below a costly choice near the root.
//! If that takes much longer than finding the prices did, it tries harder for better prices.

mod prices;

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::bound::Bound;
use super::schedule::{Schedule, SearchProgress, Turn};
use super::set_up::reserve;
use super::sweep::Diagram;
use super::walk::Pause;
use super::{Matrix, Plan, Search, SetUpMeter, Share, Table};
use crate::{Meter, Part, Stopped};
use prices::{Prices, SCALE, STAGES};

/// The nodes for which one search runs before another may.
const SLICE: u64 = 1 << 10;
/// The passes that the first prices take, and how many times as many the next do.
const PASSES: u64 = 8;
/// No sum of reduced costs comes near this.
const NO_CAP: i128 = i128::MAX / 4;

/// The cheapest solutions so far: the cost of each, and the positions of its options.
pub(crate) struct Best<'a> {
    table: &'a Table,
    /// How many are wanted, which is not 0.
    count: usize,
    /// A set, because each round of the search finds those of the earlier rounds again.
    pub(crate) solutions: BTreeSet<(u128, Vec<u32>)>,
}

impl<'a> Best<'a> {
    pub(crate) fn new(table: &'a Table, count: usize) -> Self {
        let solutions = BTreeSet::new();
        Self {
            table,
            count,
            solutions,
        }
    }

    fn cost(&self, positions: &[u32]) -> u128 {
        positions
            .iter()
            .map(|&at| u128::from(self.table.cost(at)))
            .sum()
    }

    /// The cost that a solution must beat, once there are enough.
    fn to_beat(&self) -> Option<u128> {
        let last = self.solutions.last()?;
        (self.solutions.len() >= self.count).then_some(last.0)
    }

    fn offer(&mut self, positions: &[u32]) {
        let cost = self.cost(positions);
        if self.to_beat().is_none_or(|highest| cost < highest) {
            self.solutions.insert((cost, positions.to_vec()));
            if self.solutions.len() > self.count {
                self.solutions.pop_last();
            }
        }
    }

    /// Finds the cheapest solutions of `plan`.
    pub(crate) fn find(&mut self, plan: &Plan, meter: &mut Meter) -> Result<(), Stopped> {
        // A bound would change the tree, and with it the solutions that belong to a part.
        if !plan.part.is_whole() {
            let mut search = plan.start(Some(meter))?;
            while let Some(positions) = search.next(meter)? {
                self.offer(positions);
            }
            return Ok(());
        }
        let matrix = plan.matrix(Some(meter))?;
        let mut passes = PASSES;
        let mut priced = Priced::new(&matrix, self, passes, meter)?;
        let mut schedule: Schedule<Diagram> = plan.schedule(&matrix);
        let (mut progress, mut may_improve) = (SearchProgress::default(), true);
        'prices: loop {
            let is_full = self.to_beat().is_some();
            let mut uncapped = (!is_full)
                .then(|| priced.round(NO_CAP, meter))
                .transpose()?;
            let mut capped = priced.round(priced.first_cap(), meter)?;
            loop {
                let until = match schedule.next(&matrix, meter, progress, plan.memory)? {
                    Turn::Search(until) => until,
                    Turn::Swept(diagram, root) => {
                        let (table, count) = (self.table, self.count);
                        let cost = |option: u32| table.cost(matrix.positions[option as usize]);
                        let offer = |options: &[u32]| self.offer(&matrix.solution(options));
                        return diagram.cheapest(root, count, cost, meter, offer);
                    }
                };
                let slice = SLICE.min(until - progress.nodes);
                if let Some(round) = &mut uncapped {
                    if priced.run(round, self, meter, slice)? {
                        return Ok(());
                    }
                    uncapped.take_if(|_| self.to_beat().is_some());
                }
                if priced.run(&mut capped, self, meter, slice)? {
                    if priced.allowance(self) <= capped.cap {
                        return Ok(());
                    }
                    capped = priced.round(NO_CAP.min(capped.cap + capped.cap / 2 + 1), meter)?;
                }
                // Further rounds may follow, so no more than half is taken to be done.
                let fraction = capped.search.progress().fraction / 2.0;
                progress = SearchProgress {
                    nodes: progress.nodes + slice,
                    fraction,
                };

                // A node takes about as long as 64 entries of a pass.
                let entries = matrix.table.entries.len() as u64;
                if may_improve
                    && progress.nodes > entries.saturating_mul(passes * PASSES * STAGES) / 64
                {
                    passes *= PASSES;
                    let next = Priced::new(&matrix, self, passes, meter)?;
                    may_improve = next.prices.base - priced.prices.base > capped.cap / 16;
                    if may_improve {
                        priced = next;
                        continue 'prices;
                    }
                }
            }
        }
    }
}

/// A matrix whose options ascend by reduced cost.
struct Priced {
    matrix: Arc<Matrix>,
    prices: Prices,
}

/// One search under one cap.
struct Round<'a> {
    search: Search,
    bound: Bound<'a>,
    cap: i128,
}

impl Priced {
    fn new(matrix: &Matrix, best: &Best, passes: u64, meter: &Meter) -> Result<Self, Stopped> {
        let set_up = &mut SetUpMeter::new(Some(meter));
        let mut costs = reserve(matrix.positions.len())?;
        costs.extend(matrix.positions.iter().map(|&at| best.table.cost(at)));
        let mut prices = Prices::new(matrix, &costs, passes, set_up)?;
        prices.base += best.cost(&matrix.forced) as i128 * SCALE;
        let mut options = reserve(costs.len())?;
        options.extend(0..matrix.table.options());
        tiny_sort::stable::sort_by_key(&mut options, |&option| {
            (prices.reduced[option as usize], option)
        });
        tiny_sort::unstable::sort(&mut prices.reduced);
        let matrix = Arc::new(matrix.with_options(&options, set_up)?);
        Ok(Self { matrix, prices })
    }

    /// A cap that lets in about one option for each item.
    fn first_cap(&self) -> i128 {
        let reduced = &self.prices.reduced;
        let cheap = reduced.get(self.matrix.primaries.min(reduced.len() / 4));
        cheap.map_or(0, |&cheap| cheap / 4).max(SCALE / 2)
    }

    fn round(&self, cap: i128, meter: &Meter) -> Result<Round<'_>, Stopped> {
        let mut set_up = SetUpMeter::new(Some(meter));
        let bound = Bound {
            reduced: &self.prices.reduced,
            allowance: cap,
            spent: set_up.filled(self.matrix.depth() + 1, 0)?,
        };
        let search = Search::new(self.matrix.clone(), Share::of(Part::WHOLE), &mut set_up)?;
        Ok(Round { search, bound, cap })
    }

    /// The most that the reduced costs of a solution that is still wanted can add up to.
    fn allowance(&self, best: &Best) -> i128 {
        let most = |cost: u128| (cost as i128 - 1) * SCALE - self.prices.base;
        best.to_beat().map_or(NO_CAP, most)
    }

    /// Searches `nodes` more nodes, and says whether the round is over.
    fn run(
        &self,
        round: &mut Round,
        best: &mut Best,
        meter: &mut Meter,
        nodes: u64,
    ) -> Result<bool, Stopped> {
        let until = round.search.walk.nodes + nodes;
        loop {
            round.bound.allowance = round.cap.min(self.allowance(best));
            match round.search.run_bounded(meter, &mut round.bound, until)? {
                _ if round.bound.allowance < 0 => return Ok(true),
                Pause::Solution => best.offer(round.search.solution()),
                pause => return Ok(pause == Pause::End),
            }
        }
    }
}
