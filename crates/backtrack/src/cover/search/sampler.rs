//! Draws uniformly random solutions.
//!
//! If the sweep finishes first, a solution is a random path through its diagram. Otherwise the
//! search has counted the solutions, and one is drawn by its rank in the search's order. One more
//! search fetches a whole batch of ranks, and passes over every remembered subtree that has none.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::schedule::{Schedule, SearchProgress, Turn};
use super::sweep::{Diagram, WeightedDiagram};
use super::{Matrix, Memo, Plan, Search, SetUpMeter, Share};
use crate::{Count, Meter, Part, Rng, Stopped};

/// The ranks in the first batch. Each batch has `GROWTH` times as many as the last.
const FIRST_BATCH: usize = 1 << 10;
const GROWTH: usize = 64;
/// The most options in the solutions of one batch, if each is as long as can be.
const MOST_OPTIONS: usize = 1 << 24;

pub(crate) struct Sampler {
    matrix: Arc<Matrix>,
    part: Part,
    memory: usize,
    rng: Rng,
    stage: Stage,
}

enum Stage {
    Counting(Box<(Search, Memo, Schedule<Diagram>)>),
    Paths(WeightedDiagram),
    Ranks(Box<Ranks>),
}

struct Ranks {
    count: u128,
    search: Option<Search>,
    memo: Memo,
    /// The size of the next batch.
    batch: usize,
    /// The ranks that are drawn and not yet given out, last first.
    drawn: Vec<u128>,
    /// The different ranks of the batch, ascending, and the solutions of the first so many.
    wanted: Vec<u128>,
    solutions: Vec<Vec<u32>>,
}

impl Sampler {
    pub(crate) fn new(plan: &Plan, meter: Option<&Meter>, seed: u64) -> Result<Self, Stopped> {
        let search = plan.start(meter)?;
        let matrix = search.matrix.clone();
        let (memo, schedule) = (Memo::new(&matrix, plan.memory), plan.schedule(&matrix));
        Ok(Self {
            matrix,
            part: plan.part,
            memory: plan.memory,
            rng: Rng::new(seed),
            stage: Stage::Counting(Box::new((search, memo, schedule))),
        })
    }

    /// The positions of a random solution's options, ascending, if there is a solution.
    pub(crate) fn draw(&mut self, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stopped> {
        loop {
            match &mut self.stage {
                Stage::Counting(counting) => self.stage = count(counting, meter, self.memory)?,
                Stage::Paths(weighted) => {
                    meter.tick()?;
                    let options = weighted.draw(&mut self.rng);
                    return Ok(options.map(|options| self.matrix.solution(&options)));
                }
                Stage::Ranks(ranks) if ranks.count == 0 => return Ok(None),
                Stage::Ranks(ranks) => {
                    meter.tick()?;
                    if ranks.drawn.is_empty() {
                        ranks.draw_batch(&mut self.rng, self.matrix.depth());
                    }
                    return ranks.next(&self.matrix, self.part, meter);
                }
            }
        }
    }
}

/// Counts, and returns the stage that follows.
fn count(
    (search, memo, schedule): &mut (Search, Memo, Schedule<Diagram>),
    meter: &mut Meter,
    memory: usize,
) -> Result<Stage, Stopped> {
    loop {
        // A search with more solutions than it has ranks leaves all the time to the sweep.
        let progress = match search.has_overflowed() {
            true => SearchProgress {
                nodes: u64::MAX,
                fraction: 0.0,
            },
            false => search.progress(),
        };
        let until = match schedule.next(
            &search.matrix,
            meter,
            progress,
            memory.saturating_sub(memo.bytes()),
        )? {
            Turn::Swept(diagram, root) => {
                return WeightedDiagram::new(diagram, root).map(Stage::Paths);
            }
            Turn::Search(_) if search.has_overflowed() => return Err(Stopped::OutOfMemory),
            Turn::Search(until) => until,
        };
        match search.count(meter, memo, until) {
            Some(Count::Stopped { reason, .. }) => return Err(reason),
            Some(Count::Exact(count)) => {
                return Ok(Stage::Ranks(Box::new(Ranks {
                    count,
                    search: None,
                    memo: core::mem::take(memo),
                    batch: FIRST_BATCH,
                    drawn: Vec::new(),
                    wanted: Vec::new(),
                    solutions: Vec::new(),
                })));
            }
            Some(_) => *memo = Memo::off(),
            None => {}
        }
    }
}

impl Ranks {
    fn draw_batch(&mut self, rng: &mut Rng, depth: usize) {
        let batch = self.batch.min(MOST_OPTIONS / (depth + 16) + 1);
        self.batch = batch * GROWTH;
        self.drawn
            .extend((0..batch).map(|_| below(rng, self.count)));
        self.drawn.reverse();
        // Once every solution is wanted, they are all kept.
        if self.wanted.len() as u128 == self.count {
            return;
        }
        self.wanted = match self.count <= batch as u128 {
            true => (0..self.count).collect(),
            false => self.drawn.clone(),
        };
        self.wanted.sort_unstable();
        self.wanted.dedup();
        self.solutions.clear();
        self.search = None;
    }

    fn next(
        &mut self,
        matrix: &Arc<Matrix>,
        part: Part,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u32>>, Stopped> {
        let rank = self.drawn.last().copied().unwrap_or(0);
        let place = self.wanted.partition_point(|&wanted| wanted < rank);
        while self.solutions.len() <= place {
            let search = match &mut self.search {
                Some(search) => search,
                None => {
                    self.memo.forget_below(0);
                    let search =
                        Search::new(matrix.clone(), Share::of(part), &mut SetUpMeter::new(None))?;
                    self.search.insert(search)
                }
            };
            let rank = self.wanted[self.solutions.len()];
            let Some(solution) = search.seek(rank, meter, &mut self.memo)? else {
                return Ok(None);
            };
            self.solutions.push(solution.to_vec());
        }
        self.drawn.pop();
        Ok(Some(self.solutions[place].clone()))
    }
}

/// A number below `end`, which is not 0. Each is equally likely.
fn below(rng: &mut Rng, end: u128) -> u128 {
    loop {
        let bits = u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64());
        let number = bits.unbounded_shr((end - 1).leading_zeros());
        if number < end {
            return number;
        }
    }
}
