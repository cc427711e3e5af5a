//! Depth-first search: each node is a guess and the propagation that follows it.

use alloc::vec::Vec;

use super::fixpoint::{Conflict, Fixpoint};
use super::method::{Event, Options};
use super::weights::Weights;
use crate::constraint::bits::{
    Bits, first, is_single, lower_half, lowest, ones, with_bit_instructions,
};
use crate::constraint::domains::Id;
use crate::constraint::network::Network;
use crate::constraint::propagators::{Filter, Kind};
use crate::{Meter, Rng, Stopped};

/// Each conflict counts this much more than the one before.
const GROWTH: f32 = 1.001;

/// The variables of a constraint that fails share this much blame, where the latest guess gets 1.
const BLAME: f32 = 4.0;

/// The second half of a guess, which is still to be tried.
#[derive(Debug)]
struct Branch {
    /// The length of the trail before the guess.
    trail: usize,
    var: Id,
    values: Bits,
    /// Its part of the whole tree.
    share: f64,
}

/// A search that can be left at any node, and lists every solution once between two restarts.
#[derive(Debug)]
pub(super) struct Tree {
    fixpoint: Fixpoint,
    branches: Vec<Branch>,
    /// Whether the current node has failed, or has been given out as a solution.
    is_spent: bool,
    /// The variable and the values of the latest guess.
    guess: Option<(Id, Bits)>,
    /// For each variable and bit, how often that guess has failed at once. It is empty during the first turn.
    failures: Vec<[u32; 64]>,
    weights: Weights,
    /// Whether to guess half of a variable's values at a time, which tells a sum more.
    halves: bool,

    preferred: Vec<Bits>,
    rng: Option<Rng>,
    /// The current node's part of the whole tree, and the part that is done.
    share: f64,
    done: f64,
    /// The work at the last restart.
    started: u64,
}

impl Tree {
    /// No set may be empty.
    pub(super) fn new(network: &Network, start: Vec<Bits>, options: &Options) -> Self {
        let mut rng = options.seed.map(Rng::new);
        let sums = network
            .stated
            .iter()
            .filter(|filter| matches!(filter.kind, Kind::Sets(..)));
        let summed: usize = sums.map(|sum| sum.vars.len()).sum();
        // Before any conflict, the best guess is a variable that is in many short constraints.
        let mut weights = Weights::new(start.len(), GROWTH, rng.as_mut());
        for Filter { vars, .. } in &network.wiring.filters {
            weights.share(vars, 1.0);
        }
        let halves = 4 * summed > 3 * start.len();
        // A strike saves less in a small tree, so until it restarts it runs idle derived filters less often.
        let mut fixpoint = Fixpoint::new(network, start);
        fixpoint.agenda.idle_cost += fixpoint.agenda.idle_cost / 2;
        Self {
            weights,
            halves,
            fixpoint,
            branches: Vec::new(),
            is_spent: false,

            guess: None,
            failures: Vec::new(),
            preferred: options.preferred.clone(),
            rng,
            share: 1.0,
            done: 0.0,
            started: 0,
        }
    }

    pub(super) fn sets(&self) -> &[Bits] {
        &self.fixpoint.domains.sets
    }

    pub(super) fn work(&self) -> u64 {
        self.fixpoint.work
    }

    /// An estimate of how much of the tree has been searched since the last restart.
    pub(super) fn done(&self) -> f64 {
        self.done
    }

    /// The same for the whole of the tree's work, once it has done a fair part of its work since the last restart.
    pub(super) fn projection(&self) -> Option<f64> {
        let run = self.work() - self.started;
        (4 * run >= self.work()).then(|| run as f64 / self.done.max(1e-30))
    }

    /// The values before the first guess that is still open. Every solution to come is within them.
    pub(super) fn root(&self) -> Vec<Bits> {
        let mut domains = self.fixpoint.domains.clone();
        domains.rewind(
            self.branches
                .first()
                .map_or(domains.trail.len(), |branch| branch.trail),
        );
        domains.sets
    }

    /// Starts again from `start`, with what it has learnt of where the conflicts are.
    pub(super) fn restart(&mut self, network: &Network, start: Vec<Bits>) {
        let work = self.fixpoint.work;
        self.weights.grow(start.len());
        self.fixpoint = Fixpoint::new(network, start);
        (self.fixpoint.work, self.started) = (work, work);
        self.branches.clear();
        (self.is_spent, self.guess, self.share, self.done) = (false, None, 1.0, 0.0);
    }

    /// Goes on until something is found out, or its work has reached `until`.
    pub(super) fn run(
        &mut self,
        network: &Network,
        until: u64,
        meter: &mut Meter,
    ) -> Result<Event, Stopped> {
        with_bit_instructions(
            #[inline(always)]
            || loop {
                if self.is_spent && self.branches.is_empty() {
                    return Ok(Event::Exhausted);
                }
                // It is never left at a root that is not settled.
                if self.fixpoint.work >= until && !self.branches.is_empty() {
                    self.failures.resize(self.sets().len(), [0; 64]);
                    return Ok(Event::Paused);
                }
                meter.spend(1, || Some(self.done))?;
                if self.step(network) {
                    return Ok(Event::Solution);
                }
            },
        )
    }

    /// Visits a node, or a stretch of one, and says whether it is a solution.
    #[inline(always)]
    fn step(&mut self, network: &Network) -> bool {
        if self.is_spent
            && let Some(branch) = self.branches.pop()
        {
            self.fixpoint.rewind(branch.trail);
            (self.is_spent, self.share) = (false, branch.share);
            self.enter(branch.var, branch.values);
        }
        match self.fixpoint.advance(network) {
            Ok(false) => return false,
            Ok(true) => {}
            Err(conflict) => {
                self.blame(network, conflict);
                (self.is_spent, self.done) = (true, self.done + self.share);
                return false;
            }
        }
        self.fixpoint.work += self.sets().len() as u64;
        let Some(var) = self.weights.pick(self.sets()) else {
            (self.is_spent, self.done) = (true, self.done + self.share);
            return true;
        };
        let values = self.first_values(var);
        let weighted = f64::from(values.count_ones()) / f64::from(self.sets()[var].count_ones());
        let (all, share) = (self.sets()[var], self.share * weighted);
        self.branches.push(Branch {
            trail: self.fixpoint.domains.trail.len(),
            var: var as Id,
            values: all ^ values,
            share: self.share - share,
        });
        self.share = share;
        self.enter(var as Id, values);
        false
    }

    #[inline(always)]
    fn enter(&mut self, var: Id, values: Bits) {
        self.guess = Some((var, values));
        let kept = self.fixpoint.domains.keep(var, values);
        debug_assert!(kept.is_ok(), "a guess leaves values on both sides");
    }

    /// The values to try first.
    #[inline(always)]
    fn first_values(&mut self, var: usize) -> Bits {
        let all = self.sets()[var];
        let preferred = all & self.preferred.get(var).unwrap_or(&0);
        let among = if preferred == 0 { all } else { preferred };
        match &mut self.rng {
            Some(rng) => {
                1 << ones(among)
                    .nth(rng.index(among.count_ones() as usize))
                    .unwrap_or(0)
            }
            None if self.halves && preferred == 0 && all.count_ones() > 3 => lower_half(all),
            None => self.failures.get(var).map_or(lowest(among), |failures| {
                // A value that fails at once is then gone before the next variable is chosen.
                let key = |bit: usize| u64::from(failures[bit]) << 6 | (63 - bit) as u64;
                1 << (63 - ones(among).map(key).fold(0, u64::max) % 64)
            }),
        }
    }

    #[inline(always)]
    fn blame(&mut self, network: &Network, conflict: Conflict) {
        let vars: &[Id] = match &conflict {
            Conflict::Peers(vars) => vars,
            &Conflict::Filter(index) => match &network.wiring.filters[index] {
                // To blame nearly all the variables takes time, and tells none from another.
                filter if 8 * filter.vars.len() > 7 * self.sets().len().max(16) => &[],
                filter => &filter.vars,
            },
        };
        self.weights.share(vars, BLAME);
        if let Some((var, values)) = self.guess {
            self.weights.bump(var.into(), 1.0);
            if let Some(failures) = self.failures.get_mut(usize::from(var)) {
                failures[first(values)] =
                    failures[first(values)].saturating_add(is_single(values).into());
            }
        }
        self.weights.fade();
    }
}
