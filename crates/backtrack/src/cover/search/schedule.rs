//! Shares the time between a search and a sweep, until one of them has the answer.
//!
//! Either can be exponentially faster than the other, and nothing cheap tells which. The search
//! goes first, for about as long as it takes to set a sweep up. After that the one with less work
//! in sight gets most of the time, and a sweep that runs long spends a little of it on finding a
//! better order. All this goes by counts, so the same one wins on every machine.

use alloc::boxed::Box;

use super::order::pairs;
use super::sweep::{NODE, Outcome, Steps, Sweep, Tally};
use super::{Matrix, SetUpMeter};
use crate::{Meter, Stopped, Turns};

/// The shortest turn, in work.
const SHORTEST: u64 = 128 * NODE;
/// The shares of the sweep and the search while the sweep seems the faster, and while the search
/// does. The search is never put off for long, as it cannot foresee what its memo will save.
const SWEEP_LEADS: Turns<2> = Turns::new([8, 1]);
const SEARCH_LEADS: Turns<2> = Turns::new([1, 128]);
/// The sweep is set up once the search seems to take this many times as long as that does.
const SET_UP_RATIO: u64 = 1 << 10;
/// A sweep looks for a better order once it has run this many times as long as that takes. Each
/// look tries this many times as many orders as the last.
const REORDER_RATIO: u64 = 16;

pub(crate) enum Turn<T: Tally> {
    /// The search is to go on until it has visited this many nodes in all.
    Search(u64),
    /// The sweep has finished.
    Swept(T, T::Value),
}

/// How far a search has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct SearchProgress {
    pub(crate) nodes: u64,
    pub(crate) fraction: f64,
}

enum Stage<T: Tally> {
    /// The sweep is not set up.
    Waiting,
    Sweeping(Box<Sweep<T>>),
    SearchOnly,
}

pub(crate) struct Schedule<T: Tally> {
    stage: Stage<T>,
    /// Where the current turns end: first the sweep's, in work, and then the search's, in nodes.
    sweep_until: u64,
    search_until: u64,
    /// The work of a node, and the nodes that take as long as setting the sweep up.
    node_work: u64,
    set_up: u64,
    /// The orders that the next look for a better one is to try.
    starts: u64,
    /// Whether a budget has stopped `steps`. That cannot be paused, so it is stopped only once.
    was_stopped: bool,
}

impl<T: Tally> Schedule<T> {
    pub(crate) fn new(matrix: &Matrix, may_sweep: bool) -> Self {
        // A node may have to remove all the options of an item.
        let node_work = NODE * (1 + matrix.most_options(1 << 10) / 64);
        let set_up = 1 + pairs(matrix).saturating_mul(4) / node_work;
        let (stage, search_until) = match may_sweep {
            true => (Stage::Waiting, set_up),
            false => (Stage::SearchOnly, u64::MAX),
        };
        Self {
            stage,
            sweep_until: 0,
            search_until,
            node_work,
            set_up,
            starts: REORDER_RATIO,
            was_stopped: false,
        }
    }

    /// Chooses an order. `None` if memory runs out.
    fn steps(
        &mut self,
        matrix: &Matrix,
        starts: u64,
        meter: &Meter,
    ) -> Result<Option<Steps>, Stopped> {
        let watched = (!core::mem::replace(&mut self.was_stopped, true)).then_some(meter);
        let steps = match Steps::new(matrix, starts as usize, &mut SetUpMeter::new(watched)) {
            Err(Stopped::OutOfMemory) => None,
            steps => Some(steps?),
        };
        self.was_stopped = false;
        Ok(steps)
    }

    /// Sets the sweep up, or gives it a better order if it is time to look for one.
    fn prepare(&mut self, matrix: &Matrix, meter: &Meter) -> Result<(), Stopped> {
        let price = (self.set_up * self.node_work).saturating_mul(self.starts);
        match &self.stage {
            Stage::Waiting => {
                let sweep = self.steps(matrix, 0, meter)?.and_then(Sweep::new);
                self.stage =
                    sweep.map_or(Stage::SearchOnly, |sweep| Stage::Sweeping(Box::new(sweep)));
            }
            Stage::Sweeping(sweep) if sweep.work / REORDER_RATIO > price => {
                let steps = self.steps(matrix, self.starts, meter)?;
                if let (Stage::Sweeping(sweep), Some(steps)) = (&mut self.stage, steps) {
                    sweep.reconsider(steps);
                }
                self.starts = self.starts.saturating_mul(REORDER_RATIO);
            }
            _ => {}
        }
        Ok(())
    }

    /// Lets the sweep have its turn, if it is due, in at most `bytes`.
    pub(crate) fn next(
        &mut self,
        matrix: &Matrix,
        meter: &mut Meter,
        search: SearchProgress,
        bytes: usize,
    ) -> Result<Turn<T>, Stopped> {
        let is_due = search.nodes >= self.search_until;
        let searched = search.nodes.saturating_mul(self.node_work);
        let is_small = search.nodes < self.set_up.saturating_mul(64)
            && (search.nodes as f64) < search.fraction * SET_UP_RATIO as f64 * self.set_up as f64;
        if is_due && is_small && self.node_work == NODE && matches!(self.stage, Stage::Waiting) {
            self.search_until = search.nodes.saturating_mul(2);
            return Ok(Turn::Search(self.search_until));
        }
        if is_due {
            self.prepare(matrix, meter)?;
        }
        if let Stage::Sweeping(sweep) = &mut self.stage {
            if is_due {
                let (steady, worst) = sweep.forecast();
                let to_search = searched as f64 * (1.0 / search.fraction - 1.0);
                let turn = SHORTEST.max(searched.saturating_add(sweep.work) / 8);
                // The sweep's work is taken to be the geometric mean of its two guesses.
                let [sweep_turn, search_turn] = match steady * worst <= to_search * to_search {
                    // A young sweep has few states, so its guesses are soon out of date.
                    true => SWEEP_LEADS.round(turn.min(SHORTEST.max(sweep.work))),
                    false => SEARCH_LEADS.round(turn),
                };
                self.sweep_until = sweep.work.saturating_add(sweep_turn);
                self.search_until = search
                    .nodes
                    .saturating_add(search_turn.div_ceil(self.node_work));
            }
            match sweep.run(matrix, meter, self.sweep_until, bytes)? {
                Outcome::Paused => {}
                Outcome::Abandoned => self.stage = Stage::SearchOnly,
                Outcome::Finished(value) => {
                    let tally = core::mem::take(&mut sweep.tally);
                    self.stage = Stage::SearchOnly;
                    return Ok(Turn::Swept(tally, value));
                }
            }
        }
        if matches!(self.stage, Stage::SearchOnly) {
            self.search_until = u64::MAX;
        }
        Ok(Turn::Search(self.search_until))
    }
}
