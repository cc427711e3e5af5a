//! One search for the solutions of a network, in which up to three methods take turns.
//!
//! The [`Tree`] search goes first, and ends most searches before anything else is set up. If it does not,
//! more constraints are derived, and it then takes turns with a [`Learner`] and, where that can help, a
//! [`Walk`]. Each solution is remembered, so that none is given out twice. Once they are many, the tree
//! search lists the rest alone.
//!
//! Work is counted in looks at a variable, never in time, so the result is the same on every run.

mod estimate;

mod fixpoint;
mod learn;

mod method;
mod shares;
mod tree;
mod walk;
mod weights;

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use hashbrown::HashSet;

use super::bits::{Bits, first};
use super::network::Network;
use super::strengthen::strengthened;
use crate::{Meter, Rng, Stopped, Turns};
pub(super) use estimate::estimate;
pub(super) use fixpoint::Root;
use learn::Learner;
use method::Event;
pub use method::Learning;
pub(super) use method::Options;
use shares::Shares;
use tree::Tree;
use walk::Walk;

/// The work of a turn, and that which the tree search has on top for each variable in its first.
const TURN: u64 = 200_000;
const FIRST_TURN_PER_VARIABLE: u64 = 4_000;

/// Later turns are an eighth of a method's work so far, up to this, since each starts with cold caches.
const LONGEST_TURN: u64 = 10_000_000;

/// A tree search that has done more than this part of its tree does not start again.
const MOST_DONE_TO_RESTART: f64 = 0.05;

/// The first turn goes on, up to this much work, while the tree search has done more than this part of its tree.
const MOST_PATIENCE: u64 = 8_000_000;
const LEAST_DONE_TO_WAIT: f64 = 0.05;

/// The most solutions that are remembered.
const MOST_REMEMBERED: usize = 1024;

/// The methods, by their numbers in the turns.
const TREE: usize = 0;
const LEARNER: usize = 1;
const WALK: usize = 2;

/// The method that runs, with its work when it began and its work when it is to pause.
struct Turn {
    method: usize,
    start: u64,
    end: u64,
}

/// The solutions so far, each as the bits of its values.
#[derive(Default)]
struct Found {
    list: Vec<Arc<[u8]>>,
    /// `None` during the first turn, in which no solution comes twice.
    set: Option<HashSet<Arc<[u8]>>>,
}

impl Found {
    fn is_full(&self) -> bool {
        self.list.len() >= MOST_REMEMBERED
    }

    fn index(&mut self) {
        self.set = Some(self.list.iter().cloned().collect());
    }

    /// Says whether the solution is new.
    fn add(&mut self, solution: &[u8]) -> bool {
        if self.set.as_ref().is_some_and(|set| set.contains(solution)) {
            return false;
        }
        if !self.is_full() {
            self.list.push(solution.into());
            if let Some(set) = &mut self.set {
                set.extend(self.list.last().cloned());
            }
        }
        true
    }
}

/// The search between two solutions.
pub(super) struct Search {
    network: Arc<Network>,
    options: Options,
    /// `None` once there is no more solution.
    tree: Option<Tree>,
    learner: Option<Box<Learner>>,
    walk: Option<Box<Walk>>,
    /// `None` during the first turn.
    turns: Option<Turns<3>>,
    turn: Turn,
    shares: Shares,
    /// The values at the end of the first turn, from which the other methods start.
    root: Vec<Bits>,
    /// The work after which the tree search may start again.
    next_restart: u64,
    found: Found,
    solution: Vec<u8>,
}

impl Search {
    pub(super) fn new(network: Arc<Network>, start: Vec<Bits>, options: Options) -> Self {
        let first_turn = match options.learning {
            Learning::Always => 0,
            _ => TURN + FIRST_TURN_PER_VARIABLE * start.len() as u64,
        };
        Self {
            solution: alloc::vec![0; start.len()],
            tree: (!start.contains(&0)).then(|| Tree::new(&network, start, &options)),
            network,
            options,
            learner: None,
            walk: None,
            turns: None,
            turn: Turn {
                method: TREE,
                start: 0,
                end: first_turn,
            },
            shares: Shares::default(),
            root: Vec::new(),
            next_restart: 0,
            found: Found::default(),
        }
    }

    /// The bits of the values of the solution that was found last.
    pub(super) fn solution(&self) -> &[u8] {
        &self.solution
    }

    /// Looks for another solution, and says whether there is one. After an error it can go on.
    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        while let Some(tree) = &mut self.tree {
            let (until, walked) = (self.turn.end, &mut Vec::new());
            let (event, sets) = match (self.turn.method, &mut self.learner, &mut self.walk) {
                (LEARNER, Some(learner), _) => (
                    learner.run(&self.network, &self.found.list, until, meter)?,
                    learner.sets(),
                ),
                (WALK, _, Some(walk)) => {
                    let event = walk.run(until, meter)?;
                    *walked = walk.sets();
                    (event, &walked[..])
                }
                _ => (tree.run(&self.network, until, meter)?, tree.sets()),
            };
            match event {
                Event::Exhausted => (self.tree, self.learner, self.walk) = (None, None, None),
                Event::Paused => self.next_turn(),
                Event::Solution => {
                    (self.solution.iter_mut().zip(sets))
                        .for_each(|(bit, &set)| *bit = first(set) as u8);
                    if self.found.add(&self.solution) {
                        self.note_solution();
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn note_solution(&mut self) {
        if self.found.is_full() {
            (self.learner, self.walk) = (None, None);
            (self.turn.method, self.turn.end) = (TREE, u64::MAX);
        } else if self.turns.is_none() {
            // While solutions come quickly, the tree search needs no help.
            self.turn.end += 50 * self.solution.len() as u64;
        } else if self.turn.method != WALK {
            self.shares.walk = self.shares.walk.min(1);
        }
    }

    fn work(&self, method: usize) -> u64 {
        match method {
            LEARNER => self.learner.as_ref().map_or(0, |learner| learner.work()),

            WALK => self.walk.as_ref().map_or(0, |walk| walk.work()),
            _ => self.tree.as_ref().map_or(0, Tree::work),
        }
    }

    /// Derives more constraints, and lets the other methods take turns from now on.
    fn end_first_turn(&mut self) {
        let Some(tree) = &mut self.tree else { return };
        self.root = tree.root();
        if let Some(network) = strengthened(&self.network, &mut self.root) {
            self.network = Arc::new(network);
            tree.restart(&self.network, self.root.clone());
        }
        self.next_restart = 2 * tree.work();
        self.shares = Shares::new(&self.network, &self.root, self.options.learning);
        self.found.index();
        // Setting the learner up takes about a turn.
        self.turns.insert(Turns::new([1; 3])).charge(LEARNER, TURN);
    }

    fn next_turn(&mut self) {
        let (spent, walked) = (
            self.work(self.turn.method) - self.turn.start,
            self.work(WALK),
        );
        let is_promising =
            |tree: &Tree| tree.done() > LEAST_DONE_TO_WAIT && tree.work() < MOST_PATIENCE;
        match &mut self.turns {
            Some(turns) => turns.charge(self.turn.method, spent),
            None if self.options.learning != Learning::Always
                && self.tree.as_ref().is_some_and(is_promising) =>
            {
                self.turn.end = self.work(TREE) + TURN;
                return;
            }
            None => self.end_first_turn(),
        }
        let (Some(tree), Some(turns)) = (&mut self.tree, &mut self.turns) else {
            return;
        };
        let shares = self.shares.now(tree, walked);
        (0..3).for_each(|method| turns.set_share(method, shares[method]));
        // The first guesses are made in ignorance, so a tree search that has not come far starts again each
        // time that its work has doubled.
        if tree.work() > self.next_restart {
            self.next_restart = 2 * tree.work();
            if tree.done() < MOST_DONE_TO_RESTART {
                tree.restart(&self.network, tree.root());
            }
        }
        let method = turns.due().unwrap_or(TREE);
        let start = self.work(method);
        self.turn = Turn {
            method,
            start,
            end: start + (start / 8).clamp(TURN, LONGEST_TURN),
        };
        if method == LEARNER && self.learner.is_none() {
            self.learner = Some(Box::new(Learner::new(
                &self.network,
                &self.root,
                &self.options,
            )));
        } else if method == WALK && self.walk.is_none() {
            let rng = Rng::stream(self.options.seed.unwrap_or(0), 1);
            self.walk = Some(Box::new(Walk::new(
                &self.network.variables.groups,
                self.root.clone(),
                rng,
            )));
        }
    }
}
