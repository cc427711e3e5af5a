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
use shares::Shares;
use tree::Tree;
use walk::Walk;

/// The work after which propagation pauses, so that a budget is heard in time.
const STRETCH: u64 = 40_000;

/// The work of a turn, and that which the tree search has on top for each variable in its first.
const TURN: u64 = 200_000;
const FIRST_TURN_PER_VARIABLE: u64 = 4_000;

/// A tree search that has done more than this part of its tree does not start again.
const MOST_DONE_TO_RESTART: f64 = 0.05;

/// The first turn goes on, up to this much work, while the tree search has done more than this part of its tree.
const MOST_PATIENCE: u64 = 8_000_000;
const LEAST_DONE_TO_WAIT: f64 = 0.05;

/// The most solutions that are remembered.
const MOST_REMEMBERED: usize = 1024;

/// When a search learns from its conflicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Learning {
    /// Once a plain search has run for about a millisecond, the two take turns.
    #[default]
    Auto,
    /// Never. The search then needs little memory.
    Never,
    /// From the start, and with no turns for a plain search until a thousand solutions are found.
    Always,
}

/// What a caller may choose.
#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub(super) learning: Learning,
    pub(super) seed: Option<u64>,
    /// For each variable, or for none, the values to try first.
    pub(super) preferred: Vec<Bits>,
}

/// Why a method has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Event {
    Solution,
    /// There is no solution but those that have been found.
    Exhausted,
    /// Its turn is over.
    Paused,
}

/// The methods, by their numbers in the turns.
const TREE: usize = 0;
const LEARNER: usize = 1;
const WALK: usize = 2;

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
    /// The method whose turn it is, its work when that began, and its work when that will end.
    turn: (usize, u64, u64),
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
            turn: (TREE, 0, first_turn),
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
            let (until, walked);
            until = self.turn.2;
            let (event, sets) = match (self.turn.0, &mut self.learner, &mut self.walk) {
                (LEARNER, Some(learner), _) => (
                    learner.run(&self.network, &self.found.list, until, meter)?,
                    learner.sets(),
                ),
                (WALK, _, Some(walk)) => {
                    let event = walk.run(until, meter)?;
                    walked = walk.sets();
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
            (self.learner, self.walk, self.turn) = (None, None, (TREE, 0, u64::MAX));
        } else if self.turns.is_none() {
            // While solutions come quickly, the tree search needs no help.
            self.turn.2 += 50 * self.solution.len() as u64;
        } else if self.turn.0 != WALK {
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

    fn next_turn(&mut self) {
        let (spent, walked) = (self.work(self.turn.0) - self.turn.1, self.work(WALK));
        let Some(tree) = &mut self.tree else { return };
        let turns = match &mut self.turns {
            Some(turns) => turns,
            None if tree.done() > LEAST_DONE_TO_WAIT
                && tree.work() < MOST_PATIENCE
                && self.options.learning != Learning::Always =>
            {
                self.turn.2 = tree.work() + TURN;
                return;
            }
            None => {
                let mut root = tree.root();
                if let Some(network) = strengthened(&self.network, &mut root) {
                    self.network = Arc::new(network);
                    tree.restart(&self.network, root.clone());
                }
                self.next_restart = 2 * tree.work();
                self.shares = Shares::new(&self.network, &root, self.options.learning);
                self.found.index();
                self.root = root;
                let mut turns = Turns::new([1; 3]);
                turns.charge(
                    LEARNER,
                    if self.options.learning == Learning::Always {
                        0
                    } else {
                        TURN
                    },
                );
                self.turns.insert(turns)
            }
        };
        turns.charge(
            self.turn.0,
            if self.turn.1 == 0 && self.turn.0 == TREE {
                0
            } else {
                spent
            },
        );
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
        self.turn = (method, self.work(method), self.work(method) + TURN);
        if method == LEARNER && self.learner.is_none() {
            self.learner = Some(Box::new(Learner::new(
                &self.network,
                self.root.clone(),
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
