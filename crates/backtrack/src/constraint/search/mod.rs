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
mod tree;
mod walk;
mod weights;

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use hashbrown::HashSet;

use super::bits::{Bits, first, is_single};
use super::network::Network;
use super::strengthen::strengthened;
use crate::{Meter, Rng, Stopped, Turns};
pub(super) use estimate::estimate;
pub(super) use fixpoint::Root;
use learn::Learner;
use tree::Tree;
use walk::Walk;

/// The work after which propagation pauses, so that a budget is heard in time.
const STRETCH: u64 = 40_000;

/// The work of a turn, and that which the tree search has on top for each variable in its first.
const TURN: u64 = 200_000;
const FIRST_TURN_PER_VARIABLE: u64 = 4_000;

/// A tree search that has done more than this part of its tree does not start again.
const MOST_DONE_TO_RESTART: f64 = 0.05;

/// The most solutions that are remembered.
const MOST_REMEMBERED: usize = 1024;

/// The fewest open variables for which a walk is tried.
const FEWEST_TO_WALK: usize = 100;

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
    set: HashSet<Arc<[u8]>>,
}

impl Found {
    fn is_full(&self) -> bool {
        self.list.len() >= MOST_REMEMBERED
    }

    /// Says whether the solution is new.
    fn add(&mut self, solution: &[u8]) -> bool {
        if self.set.contains(solution) {
            return false;
        }
        if !self.is_full() {
            self.list.push(solution.into());
            self.set.extend(self.list.last().cloned());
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
    /// The work of the tree search when it last started, and when it may start again.
    restarts: (u64, u64),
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
            restarts: (0, 0),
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
        let turns = match self.turns.take() {
            Some(mut turns) => {
                turns.charge(self.turn.0, self.work(self.turn.0) - self.turn.1);
                turns
            }
            None => self.set_up(),
        };
        self.consider_restart();
        let method = turns.due().unwrap_or(TREE);
        self.turn = (method, self.work(method), self.work(method) + TURN);
        self.turns = Some(turns);
    }

    /// Derives more constraints, and sets up the other methods.
    fn set_up(&mut self) -> Turns<3> {
        let Some(tree) = &mut self.tree else {
            return Turns::new([0; 3]);
        };
        let mut root = tree.root();
        if let Some(network) = strengthened(&self.network, &mut root) {
            self.network = Arc::new(network);
            tree.restart(&self.network, root.clone());
            self.restarts.0 = tree.work();
        }
        self.restarts.1 = 2 * tree.work();
        let (network, seed) = (&*self.network, self.options.seed.unwrap_or(0));
        let mut shares = [16, 0, 0];
        let groups = &network.variables.groups;
        let open = root.iter().filter(|&&set| !is_single(set)).count();
        if network.stated.is_empty()
            && open >= FEWEST_TO_WALK
            && groups.iter().all(|group| group.vars.len() <= 64)
        {
            // The more values a variable has, the better the walk does against the complete searches.
            let spare: u32 = root.iter().map(|set| set.count_ones() - 1).sum();
            shares[WALK] = 4 * (spare / root.len() as u32).clamp(1, 16);
            self.walk = Some(Box::new(Walk::new(
                groups,
                root.clone(),
                Rng::stream(seed, 1),
            )));
        }
        if self.options.learning != Learning::Never {
            shares[LEARNER] = 16;
            self.learner = Some(Box::new(Learner::new(network, root, &self.options)));
        }
        if self.options.learning == Learning::Always {
            shares[TREE] = 0;
        }
        Turns::new(shares)
    }

    /// The first guesses are made in ignorance, so a tree search that has not come far starts again each
    /// time that its work has doubled.
    fn consider_restart(&mut self) {
        if let Some(tree) = &mut self.tree
            && tree.work() > self.restarts.1
        {
            self.restarts.1 = 2 * tree.work();
            if tree.done() < MOST_DONE_TO_RESTART {
                tree.restart(&self.network, tree.root());
                self.restarts.0 = tree.work();
            }
        }
    }
}
